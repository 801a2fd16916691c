"""Which positions are puzzles, how hard each is, and which three a day gets."""

from __future__ import annotations

from chomp_app.board.traps import is_taught, key_of, shape_of
from chomp_solver import transposed

# Each puzzle is one bite from one of these traps, which the lessons or the road teach.
# Those of the first line are an L or two rows, and each later line is a bite further from that.
TRAPS = (
    ("3,2", "3,1,1", "4,3", "5,4", "4,1,1,1", "5,1,1,1,1", "6,5", "6,1,1,1,1,1"),
    ("4,2,2", "5,2,1,1"),
    ("5,3,2", "6,2,2,2", "6,2,2,1,1", "6,3,1,1,1", "7,2,1,1,1,1"),
    ("5,5,3", "5,5,2,2", "6,3,3", "6,4,2"),
    ("7,4,3", "7,5,2"),
)
LONGEST_SIDE = 9  # More would be too small for a finger.
PILE = 183  # With its mirror images, a pile lasts 366 days.
_STRIDE = 71  # It shares no factor with PILE, and keeps like positions days apart.
_ranked: list[list[int]] = []


def difficulty(shape: list[int], bites_ahead: int) -> int:
    """Count 100 for each bite that the player must look ahead, and 1 for each to choose from."""
    return 100 * bites_ahead + sum(shape) - 1


def look_ahead(trap: list[int]) -> int:
    """Count the player's bites until an L or two rows are left, from the one that leaves `trap`."""
    lines = [line for line, keys in enumerate(TRAPS) if key_of(trap) in keys]
    return 1 if is_taught(trap) else 1 + min(lines + [len(TRAPS)])


def positions_of(day: int) -> list[list[int]]:
    """Take one from each of three piles. A pile comes round again as its mirror images."""
    three = [ranked()[pile * PILE + (day + pile) * _STRIDE % PILE] for pile in range(3)]
    return [transposed(shape) if (day + pile) % 2 else shape for pile, shape in enumerate(three)]


def ranked() -> list[list[int]]:
    """List the three piles, easiest first. No position is a mirror image of one in the list."""
    if not _ranked:
        found: dict[bytes, tuple[int, list[int]]] = {}
        for line, keys in enumerate(TRAPS):
            side, most_blocks = (LONGEST_SIDE, 31) if line else (7, 19)
            for key in keys:
                for shape in parents(shape_of(key), side, most_blocks):
                    mirror = transposed(shape)
                    if shape != mirror and not (line and _has_shortcut(shape, mirror)):
                        rank = difficulty(shape, 1 + line)
                        found.setdefault(bytes(max(shape, mirror)), (rank, shape))
        in_order = sorted(found.values())
        harder = [shape for rank, shape in in_order if rank >= difficulty([1], 2)]
        _ranked.extend([shape for _, shape in in_order[:PILE]] + harder[: 2 * PILE])
    return _ranked


def parents(trap: list[int], side: int, most_blocks: int) -> list[list[int]]:
    """List the shapes that one bite turns into a trap. A run of its equal rows has grown back."""
    found = []
    rows = trap + [0] * (side - len(trap))
    for top, width in enumerate(rows):
        heads = [rows[:top]]
        row = top
        while heads and row < side and rows[row] == width:
            tail = trap[row + 1 :]
            room = most_blocks - sum(tail)
            heads = [
                head + [length]
                for head in heads
                for length in range(
                    width + 1, min(head[-1] if head else side, room - sum(head)) + 1
                )
            ]
            found += [head + tail for head in heads]
            row += 1
    return found


def _has_shortcut(rows: list[int], columns: list[int]) -> bool:
    """Tell whether a bite of a thick shape leaves an L, two rows or two columns that are a trap."""
    return rows[0] in {columns[0], rows[1] + 1} or columns[0] == columns[1] + 1
