"""Move and turn ships before the battle. Each step answers with a remark on how it went."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from more_games.battleship.core import Ship, cell_name

if TYPE_CHECKING:
    from more_games.battleship.match import Match


class Placing:
    """A chosen ship is held by one of its cells, the *grip*, and that cell goes where it is put."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._index: int | None = None
        self._grip = 0
        self._ghost: Ship | None = None
        self._previewed: tuple[int, int] | None = None

    def has_ship(self) -> bool:
        return self._index is not None

    def highlights(self) -> dict[tuple[int, int], str]:
        if self._index is None:
            return {}
        classes = dict.fromkeys(self._fleet()[self._index].location, "chosen")
        if self._ghost:
            kind = " clash" if self._match.find_fault(self._index, self._ghost) else " ghost"
            classes.update({cell: classes.get(cell, "") + kind for cell in self._ghost.location})
        return classes

    def choose(self, cell: tuple[int, int]) -> Phrase | None:
        """Choosing the chosen ship turns it, unless the keyboard shows a slide to that cell."""
        index = self._ship_at(cell)
        if index is None:
            return self.drop(cell)
        if index != self._index:
            return self.lift(cell)
        is_slide = cell == self._previewed and cell != self._fleet()[index].location[self._grip]
        return self.drop(cell) if is_slide else self.rotate_at(cell)

    def lift(self, cell: tuple[int, int]) -> Phrase | None:
        index = self._ship_at(cell)
        if index is None:
            return None
        self._index = index
        self._ghost = None
        self._previewed = None
        self._grip = self._fleet()[index].location.index(cell)
        return Phrase("ship_chosen", cell=cell_name(cell))

    def preview(self, cell: tuple[int, int] | None) -> Phrase | None:
        if self._index is None:
            return None
        self._previewed = cell
        ghost = self._ghost = self._held_at(self._index, cell) if cell else None
        return _verdict(self._match.find_fault(self._index, ghost) if ghost else "off_board")

    def drop(self, cell: tuple[int, int] | None) -> Phrase | None:
        if self._index is None or cell is None:
            return self.preview(None)
        if cell == self._fleet()[self._index].location[self._grip]:
            return self.lift(cell)  # An unsteady tap is a drag that ends where it began.
        return self._put(self._index, self._held_at(self._index, cell))

    def rotate(self) -> Phrase | None:
        """Turn about the grip. Failing that, slide along the new line, or use another cell."""
        if self._index is None:
            return None
        index = self._index
        ship = self._fleet()[self._index]
        held = ship.location[self._grip]
        for pivot in [held] + ship.location:
            for grip in [self._grip] + list(range(ship.size)):
                turned = _laid(pivot, grip, ship.size, not ship.is_vertical)
                if not self._match.find_fault(index, turned):
                    self._grip = grip
                    return self._put(index, turned)
        return self._put(index, _laid(held, self._grip, ship.size, not ship.is_vertical))

    def rotate_at(self, cell: tuple[int, int]) -> Phrase | None:
        self.lift(cell)
        return self.rotate()

    def _fleet(self) -> list[Ship]:
        return self._match.fleets[self._match.player]

    def _ship_at(self, cell: tuple[int, int]) -> int | None:
        return next((n for n, ship in enumerate(self._fleet()) if cell in ship.location), None)

    def _held_at(self, index: int, cell: tuple[int, int]) -> Ship:
        ship = self._fleet()[index]
        return _laid(cell, self._grip, ship.size, ship.is_vertical)

    def _put(self, index: int, ship: Ship) -> Phrase:
        fault = self._match.find_fault(index, ship)
        self._ghost = ship if fault else None
        self._previewed = None
        if fault:
            return _verdict(fault)
        self._match.move_ship(index, ship)
        if ship.size == 1:
            return Phrase("boat_moved", cell=cell_name(ship.bow))
        return Phrase("ship_moved", bow=cell_name(ship.bow), stern=cell_name(ship.location[-1]))


def _verdict(fault: str) -> Phrase:
    return Phrase("cannot_lie", cause=Phrase(fault)) if fault else Phrase("fits")


def _laid(cell: tuple[int, int], grip: int, size: int, is_vertical: bool) -> Ship:
    row, col = cell
    bow = (row - grip, col) if is_vertical else (row, col - grip)
    return Ship(bow, size, is_vertical)
