"""The daily puzzle: one position for everyone on a calendar date, and a run of days."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.computer.puzzle import Puzzle, shapes_within, sole_winning_bite
from chomp_app.puzzles.attempt import Attempt
from chomp_app.puzzles.days import Days, read_days
from chomp_core import block_label
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from chomp_app.puzzles.run import PuzzleRun
    from gamekit.fields import Fields
    from gamekit.language import Say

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
    """The puzzle's number is its day, counted from 1970-01-01."""

    def __init__(self, day: int) -> None:
        self._days = Days()
        self._wrong_bites: list[str] = []  # Today's, so that each is one miss.
        self.misses = 0
        self.set(daily_puzzle(day), "fresh")

    @classmethod
    def create(cls, router: Host) -> Daily:
        return cls(router.today)

    def enter(self) -> None:
        self.turn_to(self.router.today)

    def turn_to(self, day: int) -> None:
        if day != self.puzzle.number:
            self._wrong_bites = []
            self._show(daily_puzzle(day))

    def bite(self, bite: Bite, rest: Bar) -> None:
        was_open = self.is_open()
        block = block_label(bite[0], bite[1], *self.size())
        if was_open and bite != self.puzzle.solution and block not in self._wrong_bites:
            self._wrong_bites.append(block)
            self.misses += 1
        super().bite(bite, rest)
        self._days.note(self.puzzle.number, "won" if was_open else "solved", self.misses)

    def fail(self, stage: str) -> None:
        super().fail(stage)
        self._days.note(self.puzzle.number, stage, self.misses)

    def days_in_a_row(self) -> int:
        """Today may still be open, and whoever has flown west may have solved tomorrow's."""
        today = self.puzzle.number
        days = [today - 1, today, today + 1] if self.is_open() else [today, today + 1]
        return max([self._days.run_up_to(day) for day in days])

    def ending_shown(self) -> str:
        return super().ending_shown() if self.is_won() else ""

    def is_won(self) -> bool:
        return self._days.is_won(self.puzzle.number)

    def name(self, say: Say) -> str:
        return say("daily_name")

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
            ("daily_wrong", ",".join(self._wrong_bites)),
            ("daily_days", self._days.text()),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        wrong_bites = self._read_wrong_bites(fields)
        days = read_days(fields)

        def put_in_force() -> None:
            self._days = days
            self._wrong_bites = wrong_bites
            self._show(self.puzzle)

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        wrong_bites = self._read_wrong_bites(fields)
        days = read_days(fields)

        def put_in_force() -> None:
            self._days.add(days)
            self._wrong_bites = sorted(set(self._wrong_bites + wrong_bites))
            self._show(self.puzzle)

        return put_in_force

    def _read_wrong_bites(self, fields: Fields) -> list[str]:
        is_of_today = fields.text("daily") == str(self.puzzle.number)
        blocks = fields.items("daily_wrong")
        return blocks if is_of_today else []

    def _show(self, puzzle: Puzzle) -> None:
        outcome, self.misses = self._days.result(puzzle.number)
        self.set(puzzle, "solved" if outcome == "won" else outcome)

    def note_date(self, today: int) -> None:
        if today != self.puzzle.number:
            self.turn_to(today)
            self.router.remark = Phrase("daily_new_day")

    def pick_level(self, level: str) -> None:
        """A level leads back to practice."""
        cast("PuzzleRun", self.router.open("puzzles")).go_to_level(level)
        self.router.switch("puzzles")

    def level_shown(self) -> str:
        return ""

    def counts(self, say: Say) -> list[tuple[str, str]]:
        tomorrow = "" if self.is_open() else say("daily_tomorrow")
        return [("tally", say("daily_run", run=self.days_in_a_row())), ("tomorrow", tomorrow)]
