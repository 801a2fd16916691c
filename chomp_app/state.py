"""All of Chomp's page: the game, and the other modes that take turns with it to own the bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.mode import rule_refusal
from chomp_app.play import PlayState

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.course import Course
    from chomp_app.mode import Bar, Bite, Mode
    from chomp_app.puzzle_run import PuzzleRun
    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch
    from gamekit.state import Task

MODES = ("play", "puzzles", "learn")


class ChompState(PlayState):
    """A mode's code is imported only when it is opened, so that the page starts sooner."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.mode = "play"
        self._puzzles: PuzzleRun | None = None
        self._course: Course | None = None

    def puzzles(self) -> PuzzleRun:
        if self._puzzles is None:
            from chomp_app.puzzle_run import PuzzleRun

            self._puzzles = PuzzleRun(1 + self.random.below(9000))
        return self._puzzles

    def course(self) -> Course:
        if self._course is None:
            from chomp_app.course import Course

            self._course = Course()
        return self._course

    def shown(self) -> Mode:
        if self.mode == "puzzles":
            return self.puzzles()
        return self.course() if self.mode == "learn" else self

    def switch(self, mode: str) -> None:
        self.mode = mode
        self.shown()  # So that the mode's first position is in the save.

    def take_bite(self, bite: Bite, rest: Bar) -> None:
        self.shown().bite(bite, rest)

    def refuse_bite(self, bite: Bite, error: ValueError) -> None:
        raise rule_refusal(bite, error)

    def task(self) -> Task | None:
        return self.shown().wish()

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self.mode = "play"

    def open_link(self, fields: Fields) -> None:
        if fields.has("puzzle"):
            self.puzzles().open_link(fields)
            self.mode = "puzzles"
        else:
            super().open_link(fields)

    def link_fields(self) -> list[tuple[str, object]]:
        return self.puzzles().link_fields() if self.mode == "puzzles" else super().link_fields()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        mode = fields.choice("mode", MODES, "play")
        steps = [super().read_extras(fields)]
        if fields.has("puzzle"):
            steps.append(self.puzzles().read_save(fields))
        if fields.has("lesson"):
            steps.append(self.course().read_save(fields))

        def put_in_force() -> None:
            for step in steps:
                step()
            self.mode = mode

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("mode", self.mode)]
        pairs += self._course.save_fields() if self._course else []
        pairs += super().extra_fields()
        return pairs + (self._puzzles.save_fields() if self._puzzles else [])
