"""What is drawn on and around the bar's blocks: the preview, marks, tooth marks and crumbs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_core import has_block, row_lengths
from gamekit.web import dom
from gamekit.web.grid import CELL, Grid, position

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.web.dom import Element, Event


class BarView:
    def __init__(self, print_bar: Callable[[Bar], None]) -> None:
        self._print_bar = print_bar
        self._holder = dom.by_id("gameboardHolder")
        self._grid = Grid(self._holder, None)  # chomp_ui.py listens for the clicks.
        self._grid.cursor = (1, 1)
        self._bar: Bar = []
        self._size = (0, 0)
        self._marked: list[Element] = []
        self._holder.addEventListener("pointerover", self._on_pointer)
        self._holder.addEventListener("pointerleave", lambda _event: self._preview(None))
        self._holder.addEventListener("focusout", lambda _event: self._preview(None))
        dom.on_child(self._holder, "focusin", CELL + ":focus-visible", self._preview)

    def draw(
        self, bar: Bar, size: tuple[int, int], marks: list[tuple[Bite, str]], say: Say
    ) -> None:
        if (bar, size) != (self._bar, self._size):
            self._rebuild(bar, size)
        for block in self._marked:
            block.removeAttribute("data-mark")
            block.ariaLabel = None
        self._marked = []
        self._grid.cell(0, 0).ariaLabel = say("poison_block")
        for (row, col), kind in marks:
            for block in self._blocks_from(row, col) if kind == "aim" else []:
                self._mark(block, "aimed")
            block = self._grid.cell(row, col)
            self._mark(block, kind)
            if kind != "aim":
                block.ariaLabel = bar[row][col] + ", " + say("mark_" + kind)

    def _mark(self, block: Element, kind: str) -> None:
        block.setAttribute("data-mark", kind)
        self._marked.append(block)

    def _rebuild(self, bar: Bar, size: tuple[int, int]) -> None:
        had_focus = self._grid.has_focus()
        self._drop_crumbs(self._bar if size == self._size else [], bar)
        self._bar, self._size = bar, size
        dom.by_id("wrapper").style.cssText = f"--rows: {size[0]}; --cols: {size[1]}"
        self._holder.className = "long-labels" if max(size) > 9 else ""
        self._print_bar(bar)
        for block in dom.find_all(CELL, self._holder):
            block.tabIndex = -1  # The bar is one tab stop, with arrow keys inside it.
        lengths = row_lengths(bar) + [0]
        for row, length in enumerate(lengths[:-1]):
            if length < size[1]:
                self._grid.cell(row, length - 1).classList.add("bitten-right")
            for col in range(lengths[row + 1], length if row + 1 < size[0] else 0):
                self._grid.cell(row, col).classList.add("bitten-below")
        self._grid.move_to(self._grid.cursor[0], self._grid.cursor[1], had_focus)

    def _drop_crumbs(self, before: Bar, after: Bar) -> None:
        """Let what was just eaten fade away, as one strip a row."""
        layer = dom.by_id("crumbs")
        layer.replaceChildren()
        for row, labels in enumerate(before):
            left = len(after[row]) if has_block(after, row, 0) else 0
            if left < len(labels):
                area = f"{row + 1} / {left + 1} / auto / {len(labels) + 1}"
                dom.add(layer, "span").style.gridArea = area

    def _blocks_from(self, row: int, col: int) -> list[Element]:
        return dom.find_all(f".row:nth-child(n+{row + 1}) > :nth-child(n+{col + 1})", self._holder)

    def _on_pointer(self, event: Event) -> None:
        self._preview(event.target.closest(CELL))

    def _preview(self, chosen: Element) -> None:
        """Show what a bite at `chosen` would eat."""
        for block in dom.find_all(".doomed", self._holder):
            block.classList.remove("doomed")
        if chosen and position(chosen) != (0, 0):
            for block in self._blocks_from(*position(chosen)):
                block.classList.add("doomed")
