"""Whole fleets: draw one at random, and write one down."""

from __future__ import annotations

from gamekit.language import excerpt
from gamekit.seeded import Random
from more_games.battleship.core import SIDE, Rules, Ship, cell_number, check_fleet
from more_games.battleship.texts import TEXTS

# One Polish try in 3,900 is legal, so all of these fail about once in 10**22 draws.
_MOST_TRIES = 200_000
_ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyz"
_CODES = len(_ALPHABET) ** 2


def random_fleet(rules: Rules, random: Random, tries: int = _MOST_TRIES) -> list[Ship]:
    """Draw uniformly from all legal fleets, by starting over at the first clash.

    Retrying only the ship that clashed would favour some fleets, and a shooter could use that.
    """
    gap = 0 if rules.may_touch else 1
    for _ in range(tries):
        boxes: list[tuple[int, int, int, int]] = []
        for size in rules.sizes:
            spot = random.below(2 * SIDE * (SIDE + 1 - size))
            line = spot // 2 % SIDE
            start = spot // (2 * SIDE)
            if spot % 2:
                top, bottom = start, start + size + gap
                left, right = line, line + 1 + gap
            else:
                top, bottom = line, line + 1 + gap
                left, right = start, start + size + gap
            for its_top, its_left, its_bottom, its_right in boxes:
                if top < its_bottom and its_top < bottom and left < its_right and its_left < right:
                    break
            else:
                boxes.append((top, left, bottom, right))
                continue
            break
        else:
            return [
                Ship((top, left), size, bottom - top > right - left)
                for size, (top, left, bottom, right) in zip(rules.sizes, boxes)
            ]
    return [Ship((2 * (n % 5), 5 * (n // 5)), size) for n, size in enumerate(rules.sizes)]


def write_fleet(fleet: list[Ship]) -> str:
    """Give two characters a ship, and two of checksum. It hides the fleet from a glance only."""
    spots = [2 * cell_number(ship.bow) + (1 if ship.is_vertical else 0) for ship in fleet]
    check = _checksum(spots)
    veil = Random(check)
    codes = [check] + [(spot + veil.below(_CODES)) % _CODES for spot in spots]
    return "".join(_ALPHABET[code // 36] + _ALPHABET[code % 36] for code in codes)


def read_fleet(text: str, rules: Rules) -> list[Ship]:
    digits = [_ALPHABET.find(char) for char in text[:100].lower()]
    if len(digits) == 2 * len(rules.sizes) + 2 and -1 not in digits:
        check, *codes = [36 * digits[at] + digits[at + 1] for at in range(0, len(digits), 2)]
        veil = Random(check)
        spots = [(code - veil.below(_CODES)) % _CODES for code in codes]
        if _checksum(spots) == check:
            fleet = [
                Ship(divmod(spot // 2, SIDE), size, spot % 2 == 1)
                for spot, size in zip(spots, rules.sizes)
            ]
            check_fleet(fleet, rules)
            return fleet
    raise TEXTS.refusal("not_a_fleet", text=excerpt(text))


def fleet_from_cells(ships: object, rules: Rules) -> list[Ship]:
    """Read a fleet that came as JSON: a list of ships, each a list of [row, col]."""
    if not isinstance(ships, list):
        raise TEXTS.refusal("wrong_sizes", sizes=", ".join(map(str, rules.sizes)))
    fleet = []
    for number, cells in enumerate(ships, 1):
        if not (isinstance(cells, list) and cells and all(_is_pair(cell) for cell in cells)):
            raise TEXTS.refusal("bad_ship", number=number, cause=TEXTS.refusal("not_cells"))
        location = sorted((row, col) for row, col in cells)
        bow, stern = location[0], location[-1]
        ship = Ship(bow, len(location), is_vertical=bow[0] != stern[0])
        if ship.location != location:
            raise TEXTS.refusal("bad_ship", number=number, cause=TEXTS.refusal("not_straight"))
        fleet.append(ship)
    check_fleet(fleet, rules)
    return fleet


def _is_pair(cell: object) -> bool:
    return isinstance(cell, list) and len(cell) == 2 and all(type(n) is int for n in cell)


def _checksum(spots: list[int]) -> int:
    check = 0
    for spot in spots:
        check = (check * 211 + spot + 1) % 1291
    return check
