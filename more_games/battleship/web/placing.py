"""Move and turn ships by drag, tap or keyboard, before the battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.seeded import Random
from gamekit.web import dom
from gamekit.web.drag import Drag
from gamekit.web.grid import CELL, position
from more_games.battleship.core import Ship, cell_name
from more_games.battleship.fleets import random_fleet

if TYPE_CHECKING:
    from gamekit.web.dom import Event
    from gamekit.web.grid import Grid
    from more_games.battleship.ui import BattleshipPage


class Placing:
    """A chosen ship is held by one of its cells, the *grip*, and that cell goes where it is put."""

    def __init__(self, page: BattleshipPage, grid: Grid) -> None:
        self._page = page
        self._grid = grid
        self._index: int | None = None
        self._grip = 0
        self._ghost: Ship | None = None
        Drag(grid.holder, self._lift, lambda cell, _right, _down: self._preview(cell), self._drop)
        dom.on_click("shuffle", self._shuffle)
        dom.on_click("rotate", self._rotate)
        grid.holder.addEventListener("keydown", self._on_key)
        dom.on_child(
            grid.holder, "focusin", CELL + ":focus-visible", lambda c: self._preview(position(c))
        )

    def let_go(self) -> None:
        self._index = self._ghost = None

    def has_ship(self) -> bool:
        return self._index is not None

    def highlights(self) -> dict[tuple[int, int], str]:
        if self._index is None:
            return {}
        classes = dict.fromkeys(self._fleet()[self._index].location, "chosen")
        if self._ghost:
            kind = " clash" if self._page.match.find_fault(self._index, self._ghost) else " ghost"
            classes.update({cell: classes.get(cell, "") + kind for cell in self._ghost.location})
        return classes

    def choose(self, cell: tuple[int, int]) -> None:
        index = self._ship_at(cell)
        if index is not None and index != self._index:
            self._lift(cell)
        elif self._index is not None and cell == self._fleet()[self._index].location[self._grip]:
            self._rotate()
        else:
            self._drop(cell)

    def _fleet(self) -> list[Ship]:
        return self._page.match.fleets[self._page.match.player]

    def _ship_at(self, cell: tuple[int, int]) -> int | None:
        return next((n for n, ship in enumerate(self._fleet()) if cell in ship.location), None)

    def _lift(self, cell: tuple[int, int]) -> bool:
        index = self._ship_at(cell)
        if index is None or not self._page.is_placing():
            return False
        self._index, self._grip, self._ghost = (
            index,
            self._fleet()[index].location.index(cell),
            None,
        )
        self._page.remark("ship_chosen", cell=cell_name(cell))
        return True

    def _held_at(self, index: int, cell: tuple[int, int]) -> Ship:
        ship = self._fleet()[index]
        return _laid(cell, self._grip, ship.size, ship.is_vertical)

    def _preview(self, cell: tuple[int, int] | None) -> None:
        if self._index is None:
            return
        ghost = self._held_at(self._index, cell) if cell else None
        if (ghost and ghost.bow) != (self._ghost and self._ghost.bow):
            self._ghost = ghost
            self._explain(self._page.match.find_fault(self._index, ghost) if ghost else "off_board")

    def _drop(self, cell: tuple[int, int] | None) -> None:
        if self._index is None:
            return
        self._ghost = None
        if cell:
            self._put(self._index, self._held_at(self._index, cell))
        else:
            self._explain("off_board")

    def _rotate(self) -> None:
        """Turn about the grip, or failing that, slide along the new line until the ship fits."""
        if self._index is None:
            return
        index, ship = self._index, self._fleet()[self._index]
        pivot = ship.location[self._grip]
        for grip in [self._grip] + list(range(ship.size)) + [self._grip]:
            turned = _laid(pivot, grip, ship.size, not ship.is_vertical)
            if not self._page.match.find_fault(index, turned):
                self._grip = grip
                break
        self._put(index, turned)

    def _put(self, index: int, ship: Ship) -> None:
        fault = self._page.match.find_fault(index, ship)
        self._ghost = ship if fault else None
        if fault:
            self._explain(fault)
            return
        self._page.match.move_ship(index, ship)
        self._page.save()
        self._page.remark("ship_moved", bow=cell_name(ship.bow), stern=cell_name(ship.location[-1]))

    def _explain(self, fault: str) -> None:
        self._page.remark("cannot_lie" if fault else "fits", cause=self._page.say(fault or "fits"))

    def _shuffle(self) -> None:
        match = self._page.match
        match.fleets[match.player] = random_fleet(match.rules, Random(dom.new_seed()))
        self._page.changed()

    def _on_key(self, event: Event) -> None:
        if event.key == "Escape" and self.has_ship():
            self._page.changed()
        elif event.key in {"r", "R"} and not dom.has_modifier(event):
            self._lift(self._grid.cursor)
            self._rotate()


def _laid(cell: tuple[int, int], grip: int, size: int, is_vertical: bool) -> Ship:
    bow = (cell[0] - grip, cell[1]) if is_vertical else (cell[0], cell[1] - grip)
    return Ship(bow, size, is_vertical)
