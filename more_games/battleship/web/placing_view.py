"""Report how the player moves ships: by drag, tap or keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.drag import Drag
from gamekit.web.grid import CELL, position
from more_games.battleship.placing import Placing

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Event
    from gamekit.web.grid import Grid


class PlacingView:
    def __init__(self, grid: Grid, place: Callable[..., None], let_go: Callable[[], None]) -> None:
        self._grid = grid
        self._place = place
        self._let_go = let_go
        self._hovered: tuple[int, int] | None = None
        Drag(grid.holder, self._lift, self._carry, lambda cell: place(Placing.drop, cell))
        dom.on_click("rotate", lambda: place(Placing.rotate))
        grid.holder.addEventListener("keydown", self._on_key)
        dom.on_child(grid.holder, "focusin", CELL + ":focus-visible", self._on_focus)

    def _has_ship(self) -> bool:
        return bool(self._grid.holder.querySelector(".chosen"))

    def _lift(self, cell: tuple[int, int]) -> bool:
        self._hovered = cell
        self._place(Placing.lift, cell)
        return bool(self._grid.cell(*cell).classList.contains("chosen"))

    def _carry(self, cell: tuple[int, int] | None, _right: float, _down: float) -> None:
        if cell != self._hovered:
            self._hovered = cell
            self._place(Placing.preview, cell)

    def _on_focus(self, cell: Event) -> None:
        if self._has_ship():
            self._place(Placing.preview, position(cell))

    def _on_key(self, event: Event) -> None:
        if event.key == "Escape" and self._has_ship():
            self._let_go()
        elif (event.key in {"r", "R"} or event.code == "KeyR") and not dom.has_modifier(event):
            self._place(Placing.rotate_at, self._grid.cursor)
