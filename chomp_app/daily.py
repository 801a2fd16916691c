"""The daily puzzle: one position for everyone on a calendar date, and a run of days."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.puzzle_run import STAGES, Attempt
from chomp_app.puzzles import Puzzle, shapes_within, sole_winning_bite

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

_SIZE = (7, 8)
_CYCLE = 367  # A prime, and more than the days of a year.


def daily_puzzle(day: int) -> Puzzle:
    """Deal the shapes into piles, one for each day of the cycle, so that no two days can agree."""
    pile = shapes_within(*_SIZE)[day * 101 % _CYCLE :: _CYCLE]
    ranked = sorted([(sum(shape), shape) for shape in pile if sum(shape) >= 8])
    found = [shape for _, shape in ranked if sole_winning_bite(shape, False)][:2]
    shape = found[day // _CYCLE % len(found)]
    return Puzzle("daily", day, shape)


def date_of(day: int) -> str:
    """Write a day as 2026-12-25. MicroPython has no calendar."""
    year, month = 1970, 0
    while True:
        is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
        february = 29 if is_leap else 28
        length = (31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month]
        if day < length:
            return f"{year}-{month + 1:02d}-{day + 1:02d}"
        day -= length
        month = (month + 1) % 12
        if month == 0:
            year += 1


class Daily(Attempt):
    """A day is counted from 1970-01-01. `run` is the days in a row, up to `last_solved`."""

    def __init__(self, day: int) -> None:
        self.misses = 0
        self.run = 0
        self.last_solved = 0
        self._today = day
        self.set(daily_puzzle(day), "fresh")

    @classmethod
    def create(cls, router: Any) -> Daily:
        return cls(router.today)

    def enter(self) -> None:
        self.turn_to(self.router.today)

    def turn_to(self, day: int) -> None:
        self._today = day
        if day != self.puzzle.number:
            self.set(daily_puzzle(day), "fresh")
            self.misses = 0

    def bite(self, bite: Bite, rest: Bar) -> None:
        was_open = self.is_open()
        day = self.puzzle.number
        if was_open and bite != self.puzzle.solution:
            self.misses += 1
        super().bite(bite, rest)
        if was_open and day > self.last_solved:
            self.run = self.days_in_a_row() + 1
            self.last_solved = day

    def days_in_a_row(self) -> int:
        return self.run if self._today - self.last_solved <= 1 else 0

    def is_won(self) -> bool:
        return self.stage == "solved" and self.last_solved >= self.puzzle.number

    def name(self, say: Say) -> str:
        return say("daily_name")

    def status(self, say: Say) -> tuple[str, str]:
        message, detail = super().status(say)
        return message, detail + ("" if self.is_open() else " " + say("daily_tomorrow"))

    def result(self, say: Say) -> str:
        """Tell how it went, with nothing of the position or its answer."""
        marks = "🟥" * min(self.misses, 9) + ("🟩" if self.is_won() else "⬛")
        return say(
            "daily_result", date=date_of(self.puzzle.number), marks=marks, run=self.days_in_a_row()
        )

    def link_fields(self) -> list[tuple[str, object]]:
        return [("puzzle", "daily")]

    def link_lead(self, say: Say) -> str:
        return "" if self.is_open() else self.result(say)

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if fields.peek("puzzle").lower() == "daily":
            fields.text("puzzle")
        return super().read_link(fields)

    def save_fields(self) -> list[tuple[str, object]]:
        return [
            ("daily", self.puzzle.number),
            ("daily_state", self.stage),
            ("daily_misses", self.misses),
            ("daily_run", self.run),
            ("daily_solved", self.last_solved),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        day = fields.number("daily", 0)
        stage = fields.choice("daily_state", STAGES, "fresh")
        misses = fields.number("daily_misses", 0)
        run = fields.number("daily_run", 0)
        last_solved = fields.number("daily_solved", 0)

        def put_in_force() -> None:
            self.run = run
            self.last_solved = last_solved
            if day < self._today:
                self.misses = 0
            else:
                self.misses = misses
                self.set(self.puzzle if day == self.puzzle.number else daily_puzzle(day), stage)

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """Two runs of days that meet become one. Today's puzzle is taken where it got further."""
        other = Daily(self._today)
        other.read_save(fields)()

        def put_in_force() -> None:
            older, newer = (other, self) if other.last_solved < self.last_solved else (self, other)
            day_before_run = newer.last_solved - newer.run
            if older.last_solved >= day_before_run:
                day_before_run = min(day_before_run, older.last_solved - older.run)
            self.run = newer.last_solved - day_before_run
            self.last_solved = newer.last_solved
            if other.puzzle.number == self.puzzle.number:
                self.misses = max(self.misses, other.misses)
                if STAGES.index(other.stage) > STAGES.index(self.stage):
                    self.set(self.puzzle, other.stage)

        return put_in_force

    def _pick_level(self, level: str) -> None:
        """A level leads back to practice."""
        practice = self.router.open("puzzles")
        if level != practice.puzzle.level:
            practice.choose_level(level)
        self.router.switch("puzzles")

    def _level(self) -> str:
        return ""

    def _counts(self, say: Say) -> list[tuple[str, str]]:
        return [("tally", say("daily_run", run=self.days_in_a_row()))]
