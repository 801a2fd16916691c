"""The daily puzzle: one position for everyone on a calendar date, and a run of days."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.puzzle_run import STAGES, Attempt
from chomp_app.puzzles import Puzzle, shapes_within, sole_winning_bite

if TYPE_CHECKING:
    from collections.abc import Callable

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
        length = (31, 28 + is_leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month]
        if day < length:
            return f"{year}-{month + 1:02d}-{day + 1:02d}"
        day, year, month = day - length, year + (month == 11), (month + 1) % 12


class Daily(Attempt):
    """A day is counted from 1970-01-01. `run` is the days in a row, up to `last_solved`."""

    def __init__(self, day: int) -> None:
        self.misses = self.run = self.last_solved = 0
        self._today = day
        self.set(daily_puzzle(day), "fresh")

    def turn_to(self, day: int) -> None:
        self._today = day
        if day != self.puzzle.number:
            self.set(daily_puzzle(day), "fresh")
            self.misses = 0

    def bite(self, bite: Bite, rest: Bar) -> None:
        was_open, day = self.is_open(), self.puzzle.number
        self.misses += was_open and bite != self.puzzle.solution
        super().bite(bite, rest)
        if was_open and day > self.last_solved:
            self.run, self.last_solved = self.days_in_a_row() + 1, day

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

    def save_fields(self) -> list[tuple[str, object]]:
        return [
            ("daily", self.puzzle.number),
            ("daily_state", self.stage),
            ("daily_misses", self.misses),
            ("daily_run", self.run),
            ("daily_solved", self.last_solved),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        day, stage = fields.number("daily", 0), fields.choice("daily_state", STAGES, "fresh")
        counts = [fields.number("daily_" + key, 0) for key in ("misses", "run", "solved")]

        def put_in_force() -> None:
            self.misses, self.run, self.last_solved = counts
            if day < self._today:
                self.misses = 0
            else:
                self.set(self.puzzle if day == self.puzzle.number else daily_puzzle(day), stage)

        return put_in_force
