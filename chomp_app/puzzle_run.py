"""Puzzles one after another, with a streak of those solved at the first try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.puzzles import LEVELS, Puzzle
from chomp_app.texts import TEXTS
from chomp_core import block_label
from chomp_solver import after_bite
from gamekit.fields import LARGEST_NUMBER

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

_STAGES = ("fresh", "missed", "shown", "solved")
# A streak of this length moves the player up a level.
_PROMOTIONS = {("easy", 3): "medium", ("medium", 7): "hard"}


class PuzzleRun:
    stage: str

    def __init__(self, first_number: int) -> None:
        self.streak = self.best_streak = 0
        self._set(Puzzle("easy", first_number), "fresh")

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.stage == "solved":
            return
        if bite != self.puzzle.solution:
            self._fail("missed")
            answer = self._label(self.puzzle.refutation(bite))
            raise TEXTS.refusal("puzzle_wrong", block=self._label(bite), answer=answer)
        self.streak += self.stage == "fresh"
        self.best_streak = max(self.best_streak, self.streak)
        self.stage, self._bar = "solved", rest

    def show_answer(self) -> None:
        self._fail("shown")

    def go_on(self) -> None:
        """Take the next puzzle. Skipping one ends the streak."""
        level = self.puzzle.level
        if self.stage != "solved":
            self.streak = 0
        self.choose_level(_PROMOTIONS.get((level, self.streak), level))

    def choose_level(self, level: str) -> None:
        self._set(Puzzle(level, self.puzzle.number % LARGEST_NUMBER + 1), "fresh")

    def bar(self) -> Bar:
        return self._bar

    def size(self) -> tuple[int, int]:
        return self.puzzle.size

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.puzzle.solution, "win")] if self.stage == "shown" else []

    def status(self, say: Say) -> tuple[str, str]:
        message = say("puzzle_solved" if self.stage == "solved" else "puzzle_task")
        if self.is_open():
            return message, say("puzzle_name", number=self.puzzle.number)
        return message, say("puzzle_why", block=self._label(self.puzzle.solution))

    def is_open(self) -> bool:
        return self.stage in {"fresh", "missed"}

    def wish(self) -> None:
        return None

    def link_fields(self) -> list[tuple[str, object]]:
        return [("puzzle", self.puzzle.number), ("level", self.puzzle.level)]

    def open_link(self, fields: Fields) -> None:
        puzzle = _read_puzzle(fields)
        fields.finish()
        if (puzzle.level, puzzle.number) != (self.puzzle.level, self.puzzle.number):
            self._set(puzzle, "fresh")

    def save_fields(self) -> list[tuple[str, object]]:
        progress: list[tuple[str, object]] = [("state", self.stage), ("streak", self.streak)]
        return self.link_fields() + progress + [("best_streak", self.best_streak)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        puzzle, stage = _read_puzzle(fields), fields.choice("state", _STAGES, "fresh")
        streaks = fields.number("streak", 0), fields.number("best_streak", 0)

        def put_in_force() -> None:
            self._set(puzzle, stage)
            self.streak, self.best_streak = streaks

        return put_in_force

    def _set(self, puzzle: Puzzle, stage: str) -> None:
        self.puzzle, self.stage = puzzle, stage
        shape = after_bite(puzzle.shape, *puzzle.solution) if stage == "solved" else puzzle.shape
        self._bar = [labels[:length] for labels, length in zip(puzzle.bar(), shape)]

    def _label(self, bite: Bite) -> str:
        return block_label(bite[0], bite[1], *self.size())

    def _fail(self, stage: str) -> None:
        self.stage, self.streak = stage, 0


def _read_puzzle(fields: Fields) -> Puzzle:
    return Puzzle(fields.choice("level", sorted(LEVELS), "easy"), fields.number("puzzle", 1))
