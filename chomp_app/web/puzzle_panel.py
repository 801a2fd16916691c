"""Puzzles, with a streak of those solved at the first try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.puzzles import LEVELS, Puzzle
from chomp_app.web.panel import Panel
from chomp_core import block_label, chomp
from gamekit.fields import LARGEST_NUMBER
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields

_STATES = ("fresh", "missed", "shown", "solved")
# A streak of this length moves the player up a level.
_PROMOTIONS = {("easy", 3): "medium", ("medium", 7): "hard"}


class PuzzlePanel(Panel):
    def __init__(self, page: ChompPage) -> None:
        super().__init__(page)
        self._puzzle = Puzzle("easy", 1 + dom.new_seed() % 9000)
        self._state = "fresh"
        self._streak = self._best_streak = 0
        dom.on_change("level", self._next)
        dom.on_click("next-puzzle", self._skip_or_go_on)
        dom.on_click("show-answer", lambda: self._fail("shown"))

    def bar(self) -> list[list[str]]:
        bar = self._puzzle.bar()
        return chomp(bar, *self._puzzle.solution) if self._state == "solved" else bar

    def size(self) -> tuple[int, int]:
        return self._puzzle.size

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        return [(self._puzzle.solution, "win")] if self._state == "shown" else []

    def status(self) -> tuple[str, str]:
        say = self.page.say
        message = say("puzzle_solved" if self._state == "solved" else "puzzle_task")
        if self._state in {"shown", "solved"}:
            return message, say("puzzle_why", block=self._label(self._puzzle.solution))
        return message, say("puzzle_name", number=self._puzzle.number)

    def draw(self) -> None:
        dom.by_id("level").value = self._puzzle.level
        dom.set_text("streak", str(self._streak))
        dom.set_text("best-streak", str(self._best_streak))
        dom.enable("show-answer", self._state in {"fresh", "missed"})

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        if self._state == "solved":
            return
        if bite == self._puzzle.solution:
            self._streak += self._state == "fresh"
            self._best_streak = max(self._best_streak, self._streak)
            self._state = "solved"
            self.page.changed()
            return
        self._fail("missed")
        answer = self._label(self._puzzle.refutation(bite))
        self.page.remark("puzzle_wrong", block=self._label(bite), answer=answer)

    def link_fields(self) -> list[tuple[str, object]]:
        return [("puzzle", self._puzzle.number), ("level", self._puzzle.level)]

    def read_link(self, fields: Fields) -> Callable[[], None]:
        puzzle = _read_puzzle(fields)
        is_same = (puzzle.level, puzzle.number) == (self._puzzle.level, self._puzzle.number)
        state = self._state if is_same else "fresh"
        return lambda: self._set(puzzle, state, self._streak, self._best_streak)

    def save_fields(self) -> list[tuple[str, object]]:
        progress: list[tuple[str, object]] = [("state", self._state), ("streak", self._streak)]
        return self.link_fields() + progress + [("best_streak", self._best_streak)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        puzzle, state = _read_puzzle(fields), fields.choice("state", _STATES, "fresh")
        streak, best_streak = fields.number("streak", 0), fields.number("best_streak", 0)
        return lambda: self._set(puzzle, state, streak, best_streak)

    def _set(self, puzzle: Puzzle, state: str, streak: int, best_streak: int) -> None:
        self._puzzle, self._state = puzzle, state
        self._streak, self._best_streak = streak, best_streak

    def _label(self, bite: tuple[int, int]) -> str:
        return block_label(bite[0], bite[1], *self.size())

    def _fail(self, state: str) -> None:
        self._state = state
        self._streak = 0
        self.page.changed()

    def _skip_or_go_on(self) -> None:
        level = self._puzzle.level
        is_solved = self._state == "solved"
        self._next(_PROMOTIONS.get((level, self._streak), level) if is_solved else level)

    def _next(self, level: str) -> None:
        if self._state != "solved":
            self._streak = 0
        self._puzzle = Puzzle(level, self._puzzle.number % LARGEST_NUMBER + 1)
        self._state = "fresh"
        self.page.changed()


def _read_puzzle(fields: Fields) -> Puzzle:
    return Puzzle(fields.choice("level", sorted(LEVELS), "easy"), fields.number("puzzle", 1))
