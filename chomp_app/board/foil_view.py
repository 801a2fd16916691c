"""What is drawn on the foil around the blocks: the ruler, and the place of the last bite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_core import row_lengths
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite


class FoilView:
    def __init__(self) -> None:
        self._frame = (0, 0)
        self._last: tuple[Bar, Bite] | None = None

    def draw_frame(self, rows: int, cols: int) -> None:
        """The style sheet shows the ruler only where the blocks are too small for their labels."""
        if (rows, cols) == self._frame:
            return
        self._frame = (rows, cols)
        dom.by_id("tray").style.cssText = f"--rows: {rows}; --cols: {cols}"
        for name, count in (("ruler-rows", rows), ("ruler-cols", cols)):
            dom.fill(name, [str(number + 1) for number in range(count)])

    def draw_last_bite(self, last: tuple[Bar, Bite] | None) -> None:
        if last == self._last:
            return
        self._last = last
        mark = dom.by_id("last-bite")
        mark.hidden = not last
        if last:
            bar, (row, col) = last
            shape = outline(row_lengths(bar), (row, col))
            mark.style.cssText = f"--row: {row}; --col: {col}; clip-path: {shape}"
            mark.dataset.label = bar[row][col]


def outline(before: list[int], bite: Bite) -> str:
    """Give the edge of what a bite eats, in CSS."""
    row, col = bite
    corners = [(row, col)]
    for index, length in enumerate(before):
        if index >= row and length > col:
            corners += [(index, length), (index + 1, length)]
    bottom, _ = corners[-1]
    corners.append((bottom, col))
    points = [f"calc({x} * var(--block)) calc(var(--top) + {y} * var(--down))" for y, x in corners]
    return "polygon(" + ", ".join(points) + ")"
