"""The rules of Battleship.

A *cell* is (row, col), counted from 0, and is named A1 to J10. A *fleet* is a list of ships.
A *sea* hides a fleet and answers shots. Its *chart* is what those answers have told the shooter.
"""

from __future__ import annotations

from gamekit.fields import whole_number
from gamekit.language import excerpt
from more_games.battleship.texts import TEXTS

SIDE = 10
ROW_LETTERS = "ABCDEFGHIJ"
CELLS = [(row, col) for row in range(SIDE) for col in range(SIDE)]
UNKNOWN, MISS, HIT, SUNK, EMPTY = "unknown", "miss", "hit", "sunk", "empty"


class Rules:
    def __init__(self, name: str, sizes: list[int], may_touch: bool, hit_earns_shot: bool) -> None:
        self.name = name
        self.sizes = sizes
        self.may_touch = may_touch
        self.hit_earns_shot = hit_earns_shot


RULES = {
    "polish": Rules("polish", [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], may_touch=False, hit_earns_shot=True),
    "classic": Rules("classic", [5, 4, 3, 3, 2], may_touch=True, hit_earns_shot=False),
}


def is_on_board(cell: tuple[int, int]) -> bool:
    return 0 <= cell[0] < SIDE and 0 <= cell[1] < SIDE


def cell_number(cell: tuple[int, int]) -> int:
    """Count cells in reading order."""
    return cell[0] * SIDE + cell[1]


def cell_name(cell: tuple[int, int]) -> str:
    return ROW_LETTERS[cell[0]] + str(cell[1] + 1)


def read_cell(text: str) -> tuple[int, int]:
    name = text.strip().upper()
    row = ROW_LETTERS.find(name[:1])
    number = whole_number(name[1:].strip()) or 0
    cell = (row, number - 1)
    if not is_on_board(cell):
        raise TEXTS.refusal("not_a_cell", text=excerpt(text))
    return cell


class Ship:
    """A ship runs right or down from its `bow`. A one-cell ship counts as horizontal."""

    def __init__(self, bow: tuple[int, int], size: int, is_vertical: bool = False) -> None:
        self.bow = bow
        self.size = size
        self.is_vertical = is_vertical and size > 1
        row, col = bow
        self.location = [(row + i, col) if is_vertical else (row, col + i) for i in range(size)]
        self.hits: list[tuple[int, int]] = []

    @property
    def location_around_ship(self) -> list[tuple[int, int]]:
        (top, left), (bottom, right) = self.location[0], self.location[-1]
        box = [
            (row, col) for row in range(top - 1, bottom + 2) for col in range(left - 1, right + 2)
        ]
        return [cell for cell in box if is_on_board(cell) and cell not in self.location]

    def is_sunk(self) -> bool:
        return len(self.hits) == self.size


def find_fault(ship: Ship, others: list[Ship], rules: Rules) -> str:
    """Name the text that tells why a ship cannot lie there. A legal spot gives ""."""
    if not all(is_on_board(cell) for cell in ship.location):
        return "off_board"
    taken = [cell for other in others for cell in other.location]
    if any(cell in taken for cell in ship.location):
        return "overlaps"
    if not rules.may_touch and any(cell in taken for cell in ship.location_around_ship):
        return "touches"
    return ""


def check_fleet(fleet: list[Ship], rules: Rules) -> None:
    if sorted([ship.size for ship in fleet], reverse=True) != rules.sizes:
        raise TEXTS.refusal("wrong_sizes", sizes=", ".join(map(str, rules.sizes)))
    for index, ship in enumerate(fleet):
        if fault := find_fault(ship, fleet[:index], rules):
            raise TEXTS.refusal("bad_ship", number=index + 1, cause=TEXTS.refusal(fault))


class Chart:
    """All that a shooter knows. It holds no ship, so the computer that gets it cannot peek.

    `marks` is by cell number. EMPTY is a cell that was never shot but cannot hold a ship.
    """

    def __init__(self, rules: Rules, marks: list[str], afloat: list[int]) -> None:
        self.rules = rules
        self.marks = marks
        self.afloat = afloat

    def note(self, cells: list[tuple[int, int]], mark: str) -> None:
        for cell in cells:
            if is_on_board(cell) and (mark != EMPTY or self.marks[cell_number(cell)] == UNKNOWN):
                self.marks[cell_number(cell)] = mark


class Sea:
    def __init__(self, fleet: list[Ship], rules: Rules) -> None:
        check_fleet(fleet, rules)
        self.fleet = [Ship(ship.bow, ship.size, ship.is_vertical) for ship in fleet]
        self.chart = Chart(rules, [UNKNOWN] * len(CELLS), rules.sizes[:])
        self.shots: list[tuple[tuple[int, int], str]] = []

    def shoot(self, cell: tuple[int, int]) -> str:
        """Answer MISS, HIT or SUNK. A second shot at a cell is refused, and changes nothing."""
        chart = self.chart
        if not is_on_board(cell):
            raise TEXTS.refusal("not_a_cell", text=cell)
        if chart.marks[cell_number(cell)] not in (UNKNOWN, EMPTY):
            raise TEXTS.refusal("shot_already", cell=cell_name(cell))
        answer = MISS
        for ship in self.fleet:
            if cell in ship.location:
                ship.hits.append(cell)
                answer = SUNK if ship.is_sunk() else HIT
                self._note_hit(ship, cell)
        chart.note([cell], answer)
        self.shots.append((cell, answer))
        return answer

    def is_cleared(self) -> bool:
        return not self.chart.afloat

    def _note_hit(self, ship: Ship, cell: tuple[int, int]) -> None:
        chart = self.chart
        if ship.is_sunk():
            chart.note(ship.location, SUNK)
            chart.afloat.remove(ship.size)
        if not chart.rules.may_touch:
            row, col = cell
            corners = [(row + down, col + right) for down in (-1, 1) for right in (-1, 1)]
            chart.note(ship.location_around_ship if ship.is_sunk() else corners, EMPTY)
