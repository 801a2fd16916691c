"""A solved puzzle, played to its end: the computer is in the trap that the player left."""

from __future__ import annotations

from chomp_app.road.practice import Practice


class PlayOut(Practice):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.start_over()

    def begin_in(self, trap: list[int]) -> None:
        self._begin(trap, "first")

    def go_on(self) -> None:
        """After today's puzzle, the practice puzzle may still be unanswered, and must stay."""
        run = self.router.open("puzzles")
        if not run.is_open():
            run.go_on()
        self.router.switch("puzzles")

    def has_better_example(self) -> bool:
        return False

    def has_link(self) -> bool:
        """The puzzle has one, and this game by itself would mean nothing to a friend."""
        return False
