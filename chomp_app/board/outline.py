"""A position that is shaped by hand: a block that is there goes, and one that is gone returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_core import COLS, ROWS, create_chocolate_bar

if TYPE_CHECKING:
    from chomp_app.match import Bite
    from gamekit.language import Say


class Outline:
    """The board shows `whole`, on which `marks` makes the blocks outside the shape pale."""

    def __init__(self, shape: list[int], size: tuple[int, int]) -> None:
        self.size = (max(size[0], ROWS), max(size[1], COLS))  # Room to grow.
        self.whole = create_chocolate_bar(*self.size)
        self._lengths = shape + [0] * (self.size[0] - len(shape))

    def toggle(self, block: Bite) -> None:
        row, col = block
        is_there = col < self._lengths[row]
        for index, length in enumerate(self._lengths):
            if is_there and index >= row:
                self._lengths[index] = min(length, col)
            elif not is_there and index <= row:
                self._lengths[index] = max(length, col + 1)

    def shape(self) -> list[int]:
        return [length for length in self._lengths if length]

    def marks(self) -> list[tuple[Bite, str]]:
        rows, cols = self.size
        return [
            ((row, col), "gone") for row in range(rows) for col in range(self._lengths[row], cols)
        ]

    def status(self, say: Say) -> tuple[str, str]:
        return say("shape_title", shape=write_shape(self.shape())), say("shape_help")
