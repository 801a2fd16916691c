"""Drag things across a board with a mouse, a finger or a pen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from gamekit.web.grid import CELL, position

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element, Event

_SLOP_PX = 10  # A press that moves no more than this is a click.


class Drag:
    """`lift(cell)` is asked once the pointer moves, and may refuse. Then `carry` follows it.

    `carry` gets the cell under the pointer and the distance so far. `drop` gets the last cell.
    Off the board the cell is None.
    """

    def __init__(
        self,
        holder: Element,
        lift: Callable[[tuple[int, int]], bool],
        carry: Callable[[tuple[int, int] | None, float, float], object],
        drop: Callable[[tuple[int, int] | None], object],
    ) -> None:
        self._holder = holder
        self._lift = lift
        self._carry = carry
        self._drop = drop
        self._press: tuple[tuple[int, int], float, float] | None = None
        self._pressed: Element = None
        self._is_dragging = self._has_dragged = False
        holder.addEventListener("pointerdown", self._on_down)
        holder.addEventListener("click", self._on_click, True)
        dom.claim_swipes(holder, lambda: self._is_dragging)
        js.window.addEventListener("pointermove", self._on_move)
        js.window.addEventListener("pointerup", self._on_up)
        js.window.addEventListener("pointercancel", self._on_up)

    def _on_down(self, event: Event) -> None:
        cell = event.target.closest(CELL)
        if cell and event.isPrimary and event.button == 0 and not self._is_dragging:
            self._press = (position(cell), event.pageX, event.pageY)
            self._pressed = cell
            self._has_dragged = False

    def _on_move(self, event: Event) -> None:
        if not (self._press and event.isPrimary):
            return
        cell, x, y = self._press
        right, down = event.pageX - x, event.pageY - y
        if not self._is_dragging and max(abs(right), abs(down)) > _SLOP_PX:
            self._is_dragging = self._has_dragged = self._lift(cell)
            self._holder.classList.toggle("dragging", self._is_dragging)
            if not self._is_dragging:
                self._press = None
        if self._is_dragging:
            self._carry(self._cell_under(event), right, down)

    def _on_up(self, event: Event) -> None:
        if not event.isPrimary:
            return
        is_click = self._press and event.type == "pointerup" and event.pointerType == "mouse"
        was_dragging = self._is_dragging
        self._is_dragging = False
        self._press = None
        if was_dragging:
            self._holder.classList.remove("dragging")
            self._drop(self._cell_under(event) if event.type == "pointerup" else None)
        elif is_click and not self._pressed.contains(event.target):
            self._pressed.click()  # A mouse that slips over a cell's edge clicks no cell itself.

    def _on_click(self, event: Event) -> None:
        """The end of a drag is also a click, which must not count. A key's click has no detail."""
        if self._has_dragged and event.detail:
            event.stopPropagation()
        self._has_dragged = False

    def _cell_under(self, event: Event) -> tuple[int, int] | None:
        box = self._holder.getBoundingClientRect()
        down, right = event.clientY - box.top, event.clientX - box.left
        if not (0 <= down < box.height and 0 <= right < box.width):
            return None
        rows = self._holder.childElementCount
        cols = self._holder.firstElementChild.childElementCount
        return int(down / box.height * rows), int(right / box.width * cols)
