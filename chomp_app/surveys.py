"""What one pass of the sieve tells about all the shapes inside a position.

Each `find_` function is a job, for callers that show progress or must pause.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_solver import Shapes, Sieve, check_size
from gamekit.jobs import finish

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from gamekit.jobs import Job

    Opening = tuple[int, int, int, int]


def opening_table(rows: int, cols: int) -> list[Opening]:
    """List (rows, cols, row, col) for each winning opening of every bar within a size, sorted."""
    return finish(find_opening_table(rows, cols))


def find_opening_table(rows: int, cols: int) -> Job[list[Opening]]:
    check_size(rows, cols)
    short, long = sorted([rows, cols])
    shapes = Shapes([long] * short)
    table = []
    for number in (yield from shapes.lost_among(_once_bitten(shapes.starts))):
        table += _openings_that_leave(shapes.shape(number), short, long)
    if rows > cols:
        table = [(width, height, col, row) for height, width, row, col in table]
    return sorted(table)


def _once_bitten(starts: list[list[int]]) -> Iterator[int]:
    """Number, in order, the shapes that an opening can leave: whole rows, then equal cut ones."""
    for width in range(1, len(starts[0]) - 1):
        whole_rows = 0
        for top in range(len(starts)):
            whole_rows += starts[top][width]
            yield whole_rows
            below = starts[top + 1 :]
            for cut in range(1, width if below else 0):
                number = whole_rows
                for row in below:
                    number += row[cut]
                    yield number


def _openings_that_leave(shape: list[int], rows: int, cols: int) -> list[Opening]:
    height, width = len(shape), shape[0]
    if shape[-1] < width:
        return [(height, width, shape.count(width), shape[-1])]
    # A whole bar is what a bite in the first row or column leaves of a wider or taller one.
    wider = [(height, more, 0, width) for more in range(width + 1, cols + 1)]
    return wider + [(more, width, height, 0) for more in range(height + 1, rows + 1)]


def lost_shapes(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Yield every lost shape that fits inside `lengths`, as it is found."""
    shapes = Shapes(lengths)
    return (
        shapes.shape(number)
        for first, last, lost in Sieve(shapes).lost_blocks()
        for number in members(first, last, lost)
    )


def find_lost_shapes(lengths: Sequence[int], take: Callable[[list[int]], object]) -> Job[None]:
    """Hand each lost shape to `take`, since there can be too many to keep."""
    shapes = Shapes(lengths)
    for first, last, lost in Sieve(shapes).lost_blocks():
        for number in members(first, last, lost):
            take(shapes.shape(number))
        yield from shapes.pause(first, last)


def members(first: int, last: int, bits: int) -> Iterator[int]:
    """List a set's numbers in order. Going by bytes avoids copying it once for each."""
    if not bits:
        return
    data = bits.to_bytes((last - first) // 8 + 1, "big")
    number = last + 1 - 8 * len(data)
    for byte in data:
        if byte:
            for offset in range(8):
                if (byte << offset) & 0x80:
                    yield number + offset
        number += 8
