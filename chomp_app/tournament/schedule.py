"""Who plays whom, and from which positions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_solver import after_bite
from gamekit.seeded import Random

if TYPE_CHECKING:
    from chomp_app.tournament.results import Shape

# A bar, and how many bites are taken from it first. Whole squares and bars with two rows reward
# a known rule, small bars a short search, and large ones a full search.
_VARIED = (
    ((4, 5), 0),
    ((6, 7), 2),
    ((5, 5), 0),
    ((3, 5), 1),
    ((2, 8), 0),
    ((5, 6), 2),
    ((4, 6), 2),
    ((6, 7), 0),
    ((3, 7), 1),
    ((5, 7), 1),
)
USUAL_GAMES = 2 * len(_VARIED)
_GROUP = 12


def varied_starts(count: int, seed: int) -> list[Shape]:
    random = Random(seed)
    starts = []
    for number in range(count):
        (rows, cols), bites = _VARIED[number % len(_VARIED)]
        shape = [cols] * rows
        for _ in range(bites):
            # These leave the first row and column, so the game is never all but over.
            bite = 1 + random.below(rows - 1), 2 + random.below(cols - 2)
            if bite[1] < shape[bite[0]]:
                shape = list(after_bite(shape, *bite))
        starts.append(shape)
    return starts


def pairs_in_order(count: int) -> list[tuple[int, int]]:
    """Pair all with all, in rounds in which nobody plays twice.

    A page has no room for a large class at once, so that plays two groups at a time.
    """
    group = count if count <= 2 * _GROUP else _GROUP
    pairs = [(low, high) for low in range(count) for high in range(low + 1, count)]
    return sorted(pairs, key=lambda pair: (pair[0] // group, pair[1] // group, sum(pair) % count))
