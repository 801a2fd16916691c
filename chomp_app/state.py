"""All of Chomp's page: the game, and the other modes that take turns with it to own the bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far_play import FarPlayState
from chomp_app.mode import rule_refusal
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.course import Course
    from chomp_app.daily import Daily
    from chomp_app.mode import Bar, Bite, Mode, Say
    from chomp_app.puzzle_run import Attempt, PuzzleRun
    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch
    from gamekit.state import Task

MODES = ("play", "puzzles", "daily", "learn")
_VERSION_2_KEYS = ("far", "start", "shape")


class ChompState(FarPlayState):
    """A mode's code is imported only when it is opened, so that the page starts sooner."""

    def __init__(self, seed: int, today: int = 0) -> None:
        super().__init__(seed)
        self.today = today  # The calendar date, in days since 1970-01-01.
        self.is_muted = False
        self._daily: Daily | None = None
        self.mode = "play"
        self._puzzles: PuzzleRun | None = None
        self._course: Course | None = None

    def puzzles(self) -> PuzzleRun:
        if self._puzzles is None:
            from chomp_app.puzzle_run import PuzzleRun

            self._puzzles = PuzzleRun(1 + self.random.below(9000))
        return self._puzzles

    def daily(self) -> Daily:
        if self._daily is None:
            from chomp_app.daily import Daily

            self._daily = Daily(self.today)
        return self._daily

    def attempt(self) -> Attempt:
        return self.daily() if self.mode == "daily" else self.puzzles()

    def course(self) -> Course:
        if self._course is None:
            from chomp_app.course import Course

            self._course = Course()
        return self._course

    def shown(self) -> Mode:
        if self.mode in {"puzzles", "daily"}:
            return self.attempt()
        return self.course() if self.mode == "learn" else self

    def switch(self, mode: str) -> None:
        self.mode = mode
        self.shown()  # So that the mode's first position is in the save.
        if mode == "daily":
            self.daily().turn_to(self.today)

    def choose_puzzle_level(self, level: str) -> None:
        if self.mode == "puzzles" or level != self.puzzles().puzzle.level:
            self.puzzles().choose_level(level)
        self.mode = "puzzles"

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted

    def preview(self, label: str) -> None:
        self.remark = Phrase("tap_again", block=label)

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
        if fields.peek("puzzle").lower() == "daily":
            fields.text("puzzle")
            fields.finish()
            self.switch("daily")
        elif fields.has("puzzle"):
            self.puzzles().open_link(fields)
            self.mode = "puzzles"
        else:
            super().open_link(fields)

    def link_fields(self) -> list[tuple[str, object]]:
        if self.mode == "daily":
            return self.daily().link_fields()
        return self.puzzles().link_fields() if self.mode == "puzzles" else super().link_fields()

    def link_version(self) -> int:
        is_new = any(key in _VERSION_2_KEYS and value != "" for key, value in self.link_fields())
        return 2 if is_new or self.mode == "daily" else 1

    def link_lead(self, say: Say) -> str:
        if self.mode != "daily" or self.daily().is_open():
            return ""
        return self.daily().result(say)

    def note_shared(self) -> None:
        if self.mode == "play":
            super().note_shared()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        mode = fields.choice("mode", MODES, "play")
        is_muted = fields.flag("muted")
        steps = [super().read_extras(fields)]
        if fields.has("puzzle"):
            steps.append(self.puzzles().read_save(fields))
        if fields.has("daily"):
            steps.append(self.daily().read_save(fields))
        if fields.has("lesson"):
            steps.append(self.course().read_save(fields))

        def put_in_force() -> None:
            for step in steps:
                step()
            self.mode, self.is_muted = mode, is_muted

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("mode", self.mode), ("muted", "1" * self.is_muted)]
        pairs += self._daily.save_fields() if self._daily else []
        pairs += self._course.save_fields() if self._course else []
        pairs += super().extra_fields()
        return pairs + (self._puzzles.save_fields() if self._puzzles else [])
