"""A worksheet: the same positions for the same seed and level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.mode import Mode
from chomp_app.notation import write_shape
from chomp_app.puzzles import Puzzle, next_puzzle
from chomp_app.teaching import texts
from chomp_app.texts import TEXTS
from chomp_core import POISON
from gamekit.fields import whole_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

POSITIONS = 6
# The sizes of the blank bars at each level. Each is printed twice.
BLANK_BARS = {
    "easy": ((2, 4), (3, 3), (3, 4)),
    "medium": ((2, 6), (4, 4), (4, 6)),
    "hard": ((3, 7), (5, 5), (6, 7)),
}


class Worksheet(Mode):
    """It is for paper, so its board is empty, and the page hides that."""

    texts = texts.TEXTS

    def __init__(self) -> None:
        self.level = "easy"
        self.seed = 1
        self._bar = [[POISON]]

    def set_level(self, level: str) -> None:
        self.level = level

    def set_seed(self, text: str) -> None:
        seed = whole_number(text.strip())
        if seed is None:
            raise TEXTS.refusal("not_a_seed")
        self.seed = seed

    def bar(self) -> Bar:
        return self._bar

    def size(self) -> tuple[int, int]:
        return 1, 1

    def status(self, say: Say) -> tuple[str, str]:
        return say("sheet_title", level=say("level_" + self.level), seed=self.seed), ""

    def bite(self, bite: Bite, rest: Bar) -> None:
        raise TEXTS.refusal("already_eaten")

    def link_fields(self) -> list[tuple[str, object]]:
        return self.save_fields()

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if fields.has("level") and not fields.has("puzzle"):
            raise texts.TEXTS.refusal("not_sheet_level")
        has_sheet = fields.has("sheet") or fields.has("sheet_level")
        return self.read_save(fields) if has_sheet else super().read_link(fields)

    def save_fields(self) -> list[tuple[str, object]]:
        return [("sheet", self.seed), ("sheet_level", self.level)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        level = fields.choice("sheet_level", sorted(BLANK_BARS), "easy")
        seed = fields.number("sheet", 1)

        def put_in_force() -> None:
            self.level = level
            self.seed = seed

        return put_in_force

    def puzzles(self) -> list[Puzzle]:
        found: list[Puzzle] = []
        for index in range(POSITIONS):
            seen = [write_shape(puzzle.shape, "") for puzzle in found]
            puzzle = next_puzzle(self.level, 100 * self.seed + 10 * index, seen)
            if puzzle:
                found.append(puzzle)
        return sorted(found, key=lambda puzzle: (sum(puzzle.shape), puzzle.shape))
