"""“Find the winning bite”: the positions of a level and a number, for worksheets and links."""

from __future__ import annotations

from chomp_app.board.notation import write_shape
from chomp_solver import winning_bites
from gamekit.fields import LARGEST_NUMBER
from gamekit.seeded import Random

# The level's bar, and the fewest and most blocks that a puzzle leaves of it.
LEVELS = {"easy": ((3, 4), 4, 8), "medium": ((4, 6), 10, 16), "hard": ((6, 7), 20, 34)}
_NUMBERS_TRIED = 6


class Puzzle:
    """A shape with exactly one winning bite."""

    def __init__(self, shape: list[int]) -> None:
        self.shape = shape
        self.solution = winning_bites(shape)[0]


def next_puzzle(level: str, number: int, seen: list[str]) -> Puzzle | None:
    """Find a puzzle whose shape is not in `seen`, if the level has one."""
    for step in range(_NUMBERS_TRIED):
        shape = drawn_shape(level, (number + step) % LARGEST_NUMBER + 1)
        if write_shape(shape, "") not in seen:
            return Puzzle(shape)
    # Few are left, and a rare one may have no number for thousands of tries.
    for shape in shapes_within(*_bar_size(level)):
        if write_shape(shape, "") not in seen and _suits(shape, level):
            return Puzzle(shape)
    return None


def shapes_within(rows: int, cols: int) -> list[list[int]]:
    """List every shape that fits in a bar, in a fixed order."""
    shapes = tallest = [[length] for length in range(1, cols + 1)]
    for _ in range(rows - 1):
        tallest = [shape + [length] for shape in tallest for length in range(1, shape[-1] + 1)]
        shapes = shapes + tallest
    return shapes


def sole_winning_bite(shape: list[int], may_be_plain: bool) -> tuple[int, int] | None:
    """Making an L with equal arms is *plain*: it is the first trick that anyone learns."""
    bites = winning_bites(shape) if min(shape[0], len(shape)) >= 2 else []
    return bites[0] if len(bites) == 1 and (may_be_plain or bites[0] != (1, 1)) else None


def _bar_size(level: str) -> tuple[int, int]:
    size, _fewest, _most = LEVELS[level]
    return size


def _suits(shape: list[int], level: str) -> bool:
    (rows, cols), fewest, most = LEVELS[level]
    fits = fewest <= sum(shape) <= most and len(shape) <= rows and shape[0] <= cols
    return fits and sole_winning_bite(shape, level == "easy") is not None


def drawn_shape(level: str, number: int) -> list[int]:
    random = Random(number)
    rows, cols = _bar_size(level)
    while True:
        lengths = sorted([random.below(cols + 1) for _ in range(rows)], reverse=True)
        shape = [length for length in lengths if length]
        if _suits(shape, level):
            return shape
