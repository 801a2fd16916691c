"""Puzzles one after another, with a streak of those solved at the first try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.notation import write_shape
from chomp_app.puzzles import LEVELS, Puzzle, next_puzzle, read_puzzle
from chomp_app.texts import TEXTS
from chomp_core import block_label
from chomp_solver import after_bite

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

STAGES = ("fresh", "missed", "shown", "solved")
# A streak of this length moves the player up a level.
_PROMOTIONS = {("easy", 3): "medium", ("medium", 7): "hard"}


class Attempt:
    """One puzzle on the board."""

    stage: str

    def set(self, puzzle: Puzzle, stage: str) -> None:
        self.puzzle, self.stage = puzzle, stage
        shape = after_bite(puzzle.shape, *puzzle.solution) if stage == "solved" else puzzle.shape
        self._bar = [labels[:length] for labels, length in zip(puzzle.bar(), shape)]

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.stage == "solved":
            return
        if bite != self.puzzle.solution:
            self.fail("shown" if self.stage == "shown" else "missed")
            answer = self._label(self.puzzle.refutation(bite))
            raise TEXTS.refusal("puzzle_wrong", block=self._label(bite), answer=answer)
        self.stage, self._bar = "solved", rest

    def show_answer(self) -> None:
        if self.is_open():
            self.fail("shown")

    def fail(self, stage: str) -> None:
        self.stage = stage

    def is_open(self) -> bool:
        return self.stage in {"fresh", "missed"}

    def bar(self) -> Bar:
        return self._bar

    def size(self) -> tuple[int, int]:
        return self.puzzle.size

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.puzzle.solution, "win")] if self.stage == "shown" else []

    def name(self, say: Say) -> str:
        return say("puzzle_name", number=self.puzzle.number)

    def status(self, say: Say) -> tuple[str, str]:
        message = say("puzzle_task" if self.is_open() else "puzzle_" + self.stage)
        if self.is_open():
            return message, self.name(say)
        return message, say("puzzle_why", block=self._label(self.puzzle.solution))

    def wish(self) -> None:
        return None

    def _label(self, bite: Bite) -> str:
        return block_label(bite[0], bite[1], *self.size())


class PuzzleRun(Attempt):
    """`_seen` holds the shapes met in this round of their level, `_spent` those ever answered."""

    def __init__(self, first_number: int) -> None:
        self.streak = self.best_streak = 0
        self._seen: list[str] = []
        self._spent: list[str] = []
        self.set(Puzzle("easy", first_number), "fresh")

    def bite(self, bite: Bite, rest: Bar) -> None:
        counts = self.stage == "fresh" and not self._is_spent()
        super().bite(bite, rest)
        self._spend()
        self.streak += counts
        self.best_streak = max(self.best_streak, self.streak)

    def fail(self, stage: str) -> None:
        self.stage, self.streak = stage, 0
        self._spend()

    def go_on(self) -> None:
        """Take the next puzzle. Skipping a new one ends the streak."""
        level = self.puzzle.level
        if not self._is_spent():
            self.streak = 0
        self.choose_level(_PROMOTIONS.get((level, self.streak), level))

    def choose_level(self, level: str) -> None:
        self._note_seen()
        puzzle = next_puzzle(level, self.puzzle.number, self._seen)
        if puzzle is None:  # The level is used up, and a new round of it begins.
            _, fewest, most = LEVELS[level]
            self._seen = [key for key in self._seen if not fewest <= _blocks(key) <= most]
            puzzle = next_puzzle(level, self.puzzle.number, [write_shape(self.puzzle.shape, "")])
        self.set(puzzle or self.puzzle, "fresh")

    def name(self, say: Say) -> str:
        is_again = self.stage == "fresh" and self._is_spent()
        return super().name(say) + (" " + say("puzzle_again")) * is_again

    def link_fields(self) -> list[tuple[str, object]]:
        return self.puzzle.fields()

    def open_link(self, fields: Fields) -> None:
        puzzle = read_puzzle(fields)
        fields.finish()
        if puzzle.fields() != self.puzzle.fields():
            self.set(puzzle, "fresh")

    def save_fields(self) -> list[tuple[str, object]]:
        return self.link_fields() + [
            ("state", self.stage),
            ("streak", self.streak),
            ("best_streak", self.best_streak),
            ("seen", ",".join(self._seen)),
            ("spent", ",".join(self._spent)),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        puzzle, stage = read_puzzle(fields), fields.choice("state", STAGES, "fresh")
        streaks = fields.number("streak", 0), fields.number("best_streak", 0)
        seen, spent = fields.items("seen"), fields.items("spent")

        def put_in_force() -> None:
            self.set(puzzle, stage)
            self.streak, self.best_streak = streaks
            self._seen, self._spent = seen, spent
            if stage != "fresh":
                self._spend()

        return put_in_force

    def _is_spent(self) -> bool:
        return write_shape(self.puzzle.shape, "") in self._spent

    def _spend(self) -> None:
        self._note_seen()
        if not self._is_spent():
            self._spent.append(write_shape(self.puzzle.shape, ""))

    def _note_seen(self) -> None:
        key = write_shape(self.puzzle.shape, "")
        self._seen += [key] * (key not in self._seen)


def _blocks(key: str) -> int:
    return sum(ord(digit) - ord("0") for digit in key)
