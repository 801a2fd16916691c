"""A worksheet: the same positions for the same seed and level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.notation import write_shape
from chomp_app.puzzles import Puzzle, next_puzzle
from chomp_app.texts import TEXTS
from gamekit.fields import whole_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields

POSITIONS = 6
# The sizes of the blank bars at each level. Each is printed twice.
BLANK_BARS = {
    "easy": ((2, 4), (3, 3), (3, 4)),
    "medium": ((2, 6), (4, 4), (4, 6)),
    "hard": ((3, 7), (5, 5), (6, 7)),
}


class Worksheet:
    def __init__(self) -> None:
        self.level, self.seed = "easy", 1

    def set_level(self, level: str) -> None:
        self.level = level

    def set_seed(self, text: str) -> None:
        seed = whole_number(text.strip())
        if seed is None:
            raise TEXTS.refusal("not_a_seed")
        self.seed = seed

    def save_fields(self) -> list[tuple[str, object]]:
        return [("sheet", self.seed), ("sheet_level", self.level)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        level, seed = (
            fields.choice("sheet_level", sorted(BLANK_BARS), "easy"),
            fields.number("sheet", 1),
        )

        def put_in_force() -> None:
            self.level, self.seed = level, seed

        return put_in_force

    def puzzles(self) -> list[Puzzle]:
        found: list[Puzzle] = []
        for index in range(POSITIONS):
            seen = [write_shape(puzzle.shape, "") for puzzle in found]
            puzzle = next_puzzle(self.level, 100 * self.seed + 10 * index, seen)
            found += [puzzle] if puzzle else []
        return sorted(found, key=lambda puzzle: (sum(puzzle.shape), puzzle.shape))
