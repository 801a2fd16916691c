"""How each day's puzzle went. The run of days is worked out from that, so no clock can spoil it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.puzzles.attempt import STAGES
from chomp_app.puzzles.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import excerpt

if TYPE_CHECKING:
    from gamekit.fields import Fields

    Result = tuple[str, int]  # An outcome, and the number of misses.

# From the least far on. "solved" is with the answer shown, and "won" is without.
OUTCOMES = STAGES + ("won",)


class Days:
    """A day is counted from 1970-01-01."""

    def __init__(self) -> None:
        self.results: dict[int, Result] = {}
        self._text = ""  # Every click saves, and there may be years of results.

    def result(self, day: int) -> Result:
        return self.results.get(day, ("fresh", 0))

    def note(self, day: int, outcome: str, misses: int) -> None:
        """A day's result only ever moves on, so two saves can be added in any order."""
        known, known_misses = self.result(day)
        self.results[day] = (max(outcome, known, key=OUTCOMES.index), max(misses, known_misses))
        self._text = ""

    def add(self, other: Days) -> None:
        for day, (outcome, misses) in other.results.items():
            self.note(day, outcome, misses)

    def is_won(self, day: int) -> bool:
        outcome, _ = self.result(day)
        return outcome == "won"

    def run_up_to(self, day: int) -> int:
        run = 0
        while self.is_won(day - run):
            run += 1
        return run

    def text(self) -> str:
        if not self._text:
            days = sorted(self.results.items())
            self._text = ",".join([f"{day}:{outcome}:{misses}" for day, (outcome, misses) in days])
        return self._text


def read_days(fields: Fields) -> Days:
    days = Days()
    for entry in fields.items("daily_days"):
        day_text, _, rest = entry.partition(":")
        outcome, _, misses_text = rest.partition(":")
        day = whole_number(day_text)
        misses = whole_number(misses_text)
        if day is None or misses is None or outcome not in OUTCOMES:
            raise TEXTS.refusal("not_a_result", text=excerpt(entry))
        days.note(day, outcome, misses)
    return days
