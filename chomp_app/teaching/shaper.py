"""Shape a start position: a block that is there goes, and one that is gone comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.notation import write_shape
from chomp_core import COLS, ROWS, create_chocolate_bar, row_lengths

if TYPE_CHECKING:
    from chomp_app.match import Match
    from chomp_app.mode import Bar, Bite, Say


class Shaper:
    def __init__(self, match: Match) -> None:
        self._size = (max(match.size[0], ROWS), max(match.size[1], COLS))  # Room to grow.
        self._whole = create_chocolate_bar(*self._size)
        self.lengths = row_lengths(match.bar) + [0] * (self._size[0] - len(match.bar))

    def bite(self, bite: Bite, rest: Bar) -> None:
        row, col = bite
        is_there = col < self.lengths[row]
        for index, length in enumerate(self.lengths):
            if is_there and index >= row:
                self.lengths[index] = min(length, col)
            elif not is_there and index <= row:
                self.lengths[index] = max(length, col + 1)

    def text(self) -> str:
        return write_shape([length for length in self.lengths if length])

    def bar(self) -> Bar:
        return self._whole

    def size(self) -> tuple[int, int]:
        return self._size

    def marks(self) -> list[tuple[Bite, str]]:
        rows, cols = self._size
        return [
            ((row, col), "gone") for row in range(rows) for col in range(self.lengths[row], cols)
        ]

    def status(self, say: Say) -> tuple[str, str]:
        return say("shape_title", shape=self.text()), say("shape_help")

    def wish(self) -> None:
        return None
