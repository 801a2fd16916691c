"""How each day's puzzles went. The run is worked out from that, so no clock can spoil it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields

    Result = tuple[str, int]  # An outcome, and the number of misses.

# A puzzle is "solved" once it was "shown" a bite, "helped" once it was "hinted", and else "won".
UNFINISHED = ("fresh", "missed", "hinted", "shown")
OUTCOMES = UNFINISHED + ("solved", "helped", "won")


class Days:
    """A day is counted from 1970-01-01. An earlier release's single puzzle counts for the run."""

    section = "daily"
    save_parts: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (It is never changed.)

    def __init__(self) -> None:
        self._days: dict[int, list[Result]] = {}
        self._singles: dict[int, list[Result]] = {}
        # Every click saves the results and draws the run, and there may be years of them.
        self._text = ""
        self._counted: set[int] = set()

    def results(self, day: int) -> list[Result]:
        return self._days.get(day, [("fresh", 0)] * 3)[:]

    def note(self, day: int, results: list[Result]) -> None:
        """A day only ever moves on, so two saves can be added in any order."""
        days = self._singles if len(results) == 1 else self._days
        days[day] = max(results, days.get(day, results), key=_progress)
        if _counts(results):
            self._counted.add(day)
        self._text = ""

    def left(self, day: int) -> int:
        return _left(self.results(day))

    def counts(self, day: int) -> bool:
        return day in self._counted

    def run(self, today: int) -> int:
        """Today may still be open, and whoever has flown west may have done tomorrow's."""
        last_days = [today - 1, today, today + 1] if self.left(today) else [today, today + 1]
        return max([self._run_up_to(day) for day in last_days])

    def reminder(self, today: int) -> Phrase | None:
        if not self.left(today):
            return None
        run = self.run(today)
        return Phrase("waiting_run" if run else "waiting", run=run)

    def save_fields(self) -> list[tuple[str, object]]:
        self._text = self._text or ",".join(
            [
                str(day) + "".join([f":{outcome}:{misses}" for outcome, misses in results])
                for day, results in sorted(self._singles.items()) + sorted(self._days.items())
            ]
        )
        return [("daily_days", self._text)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        """Nothing is ever taken away, so reading a save is merging it."""
        for key in ("daily", "daily_wrong"):  # They tell of the single puzzle, which is gone.
            fields.text(key)
        days = [_read_day(entry) for entry in fields.items("daily_days")]

        def put_in_force() -> None:
            for day, results in days:
                self.note(day, results)

        return put_in_force

    merge_save = read_save

    def _run_up_to(self, day: int) -> int:
        run = 0
        while self.counts(day - run):
            run += 1
        return run


def _left(results: list[Result]) -> int:
    return len([outcome for outcome, _ in results if outcome in UNFINISHED])


def _counts(results: list[Result]) -> bool:
    """A day joins the run when it is finished, unless every answer was shown."""
    return not _left(results) and any(outcome != "solved" for outcome, _ in results)


def _progress(results: list[Result]) -> tuple[bool, list[tuple[int, int]]]:
    return _counts(results), [(OUTCOMES.index(outcome), misses) for outcome, misses in results]


def _read_day(entry: str) -> tuple[int, list[Result]]:
    words = entry.split(":")
    numbers = [number for number in map(whole_number, words[::2]) if number is not None]
    outcomes = [word for word in words[1::2] if word in OUTCOMES]
    if len(words) not in {3, 7} or len(numbers) + len(outcomes) < len(words):
        raise TEXTS.refusal("not_a_result", text=excerpt(entry))
    return numbers[0], list(zip(outcomes, numbers[1:]))
