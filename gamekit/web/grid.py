"""Make a board one tab stop with arrow keys: the ARIA grid pattern."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element, Event

CELL = "[data-row]"
ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_FAR = 1000
_JUMPS = {"Home": (0, -_FAR), "End": (0, _FAR), "PageUp": (-_FAR, 0), "PageDown": (_FAR, 0)}


def position(cell: Element) -> tuple[int, int]:
    return int(cell.getAttribute("data-row")), int(cell.getAttribute("data-col"))


class Grid:
    """The holder's children are rows, and theirs are cells. Rows may differ in length."""

    def __init__(self, holder: Element, choose: Callable[[int, int], object] | None) -> None:
        self.holder = holder
        self.cursor = (0, 0)
        self.is_upside_down = False
        self._tab_stop: Element = None
        if choose:
            dom.on_child(holder, "click", CELL, lambda cell: choose(*position(cell)))
        dom.on_child(holder, "focusin", CELL, lambda cell: self.move_to(*position(cell), False))
        holder.addEventListener("keydown", self._on_key)

    def build(self, rows: int, cols: int) -> list[Element]:
        """Fill the holder with buttons, and return them in reading order."""
        cells = []
        for row in range(rows):
            row_element = dom.add(self.holder, "div", "row")
            row_element.role = "row"
            for col in range(cols):
                cell = dom.add(row_element, "button")
                cell.role = "gridcell"
                cell.tabIndex = -1
                cell.setAttribute("data-row", row)
                cell.setAttribute("data-col", col)
                cells.append(cell)
        self.move_to(0, 0, False)
        return cells

    def cell(self, row: int, col: int) -> Element:
        return self.holder.children.item(row).children.item(col)

    def has_focus(self) -> bool:
        return bool(self.holder.contains(js.document.activeElement))

    def move_to(self, row: int, col: int, focus: bool) -> None:
        """Put the tab stop on the nearest cell that exists."""
        row = max(0, min(row, self.holder.childElementCount - 1))
        col = max(0, min(col, self.holder.children.item(row).childElementCount - 1))
        if self._tab_stop:
            self._tab_stop.tabIndex = -1
        self.cursor = (row, col)
        self._tab_stop = self.cell(row, col)
        self._tab_stop.tabIndex = 0
        if focus:
            self._tab_stop.focus()

    def _on_key(self, event: Event) -> None:
        if event.repeat and event.key == "Enter":  # Holding it down would play move after move.
            event.preventDefault()
        step = ARROWS.get(event.key) or _JUMPS.get(event.key)
        if not step or event.altKey or event.metaKey:
            return
        event.preventDefault()
        down, right = step
        if event.ctrlKey and event.key in {"Home", "End"}:
            down = right  # As far up or down as sideways, which ends in a corner.
        if self.is_upside_down and not event.ctrlKey:
            down = -down
        row, col = self.cursor
        self.move_to(row + down, col + right, True)
