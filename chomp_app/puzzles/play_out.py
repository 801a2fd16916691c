"""A solved puzzle, played to its end: the computer is in the trap that the player left."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.computer.bout import TrapBout
from chomp_app.puzzles.texts import TEXTS

if TYPE_CHECKING:
    from chomp_app.puzzles.run import PuzzleRun


class PlayOut(TrapBout):
    texts = TEXTS
    computer = "first"

    def begin_in(self, trap: list[int]) -> None:
        self.begin(trap, "first")
        self.router.switch("play_out")

    def go_on(self) -> None:
        """After today's puzzle, the practice puzzle may still be unanswered, and must stay."""
        run = cast("PuzzleRun", self.router.open("puzzles"))
        if not run.is_open():
            run.go_on()
        self.router.switch("puzzles")

    def has_link(self) -> bool:
        """The puzzle has one, and this game by itself would mean nothing to a friend."""
        return False
