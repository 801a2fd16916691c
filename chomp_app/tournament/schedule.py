"""Who plays whom, and from which positions."""

from chomp_solver import after_bite
from gamekit.seeded import Random

Shape = list[int]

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


def rounds(count: int) -> list[list[tuple[int, int]]]:
    """Pair all with all, so that nobody plays twice in a round, and each is first about as often.

    A round can then be played at once, and still every bot meets the others in a fixed order.
    """
    by_round: list[list[tuple[int, int]]] = [[] for _ in range(count)]
    for low in range(count):
        for high in range(low + 1, count):
            pair = (low, high) if (low + high) % 2 else (high, low)
            by_round[(low + high) % count].append(pair)
    return by_round
