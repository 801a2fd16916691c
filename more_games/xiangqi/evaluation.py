"""What each piece is worth on each point. A soldier at home is worth about 60."""

from __future__ import annotations

from more_games.xiangqi.board import (
    ADVISOR,
    BLACK,
    BOTH,
    CANNON,
    CHARIOT,
    ELEPHANT,
    GENERAL,
    HORSE,
    KIND,
    POINTS,
    RED,
    SOLDIER,
    home_rank,
)

# By rank from one's own edge, and by file from the edge to the centre.
_CHARIOT_RANKS = (-15, 0, 0, 5, 25, 30, 35, 20, 25, 20)
_CHARIOT_FILES = (-15, 10, 5, 20, 10)
_HORSE_RANKS = (-30, -20, 0, 5, 20, 35, 50, 55, 45, 0)
_HORSE_FILES = (-30, -5, 10, 10, 5)
_CANNON_RANKS = (0, 0, 5, 0, 0, 0, 5, 0, 5, 15)
_CANNON_FILES = (0, 0, 5, 10, 10)
_SOLDIER_RANKS = (0, 0, 0, 0, 15, 65, 90, 100, 100, 10)
_SOLDIER_FILES = (-20, 0, 15, 35, 45)
_FIGHTING_FORCE = {CHARIOT: 4, HORSE: 2, CANNON: 2}
_FULL_FORCE = 16


def piece_values(pieces: list[int]) -> list[list[int]]:
    """Return values[piece][point], suited to what is left on the board. They last one search."""
    force = {
        side: sum(_FIGHTING_FORCE.get(p & KIND, 0) for p in pieces if p & side) / _FULL_FORCE
        for side in (RED, BLACK)
    }
    crowding = (force[RED] + force[BLACK]) / 2
    values = [[0] * 90] * 24
    for piece in set(pieces) - {0}:
        side = piece & BOTH
        danger = force[side ^ BOTH]
        half = [_value(piece & KIND, r, f, crowding, danger) for r in range(10) for f in range(5)]
        values[piece] = [int(half[home_rank(p, side) * 5 + min(p % 9, 8 - p % 9)]) for p in POINTS]
    return values


def _value(kind: int, rank: int, file: int, crowding: float, danger: float) -> float:
    """`crowding` is the share of all fighting pieces that is left, and `danger` the enemy's."""
    place: float
    if kind == CHARIOT:
        return 1000 + (_CHARIOT_RANKS[rank] + _CHARIOT_FILES[file]) * (0.5 + crowding / 2)
    if kind == HORSE:
        chokes_palace = (rank, file) == (1, 4)
        guards_mating_point = (rank, file) in ((8, 2), (7, 3))
        place = _HORSE_RANKS[rank] + _HORSE_FILES[file]
        if guards_mating_point:
            place += 25
        value = 470 - 60 * crowding + place
        return value - 50 if chokes_palace else value
    if kind == CANNON:
        aims_at_general = file == 4 and 1 <= rank <= 6
        place = _CANNON_RANKS[rank] + _CANNON_FILES[file]
        if aims_at_general:
            place += 25 * crowding
        return 430 + 40 * crowding + place
    if kind == SOLDIER:
        if 5 <= rank < 9:
            place = _SOLDIER_FILES[file]
        elif file == 4:
            place = 20 * crowding
        else:
            place = 0
        return 95 - 40 * crowding + _SOLDIER_RANKS[rank] + place
    if kind == GENERAL:
        place = -45 * rank
        if file != 4:
            place -= 20
        return place * (0.25 + danger)
    is_linked = file == 4
    is_astray = (kind == ADVISOR and rank == 2) or (kind == ELEPHANT and (file == 0 or rank == 4))
    value = 110 + 70 * danger
    if is_linked:
        value += 20
    if is_astray:
        value -= 15
    return value
