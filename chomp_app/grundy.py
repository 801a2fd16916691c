"""A position's Grundy value: the least whole number that is not the value of any bite's result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.surveys import members
from chomp_solver import BadShape, Shapes, Sieve
from gamekit.jobs import finish

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gamekit.jobs import Job

MOST_SHAPES_FOR_GRUNDY = 2_704_156  # Those within 12x12.


def grundy_value(lengths: Sequence[int]) -> int:
    return finish(find_grundy_value(lengths))


def find_grundy_value(lengths: Sequence[int]) -> Job[int]:
    shapes = _shapes_inside(lengths)
    blocks = _valued_blocks(shapes)
    most_rounds = sum(lengths)  # A value is at most the number of bites.
    while True:
        value, first, last, lost = next(blocks)
        for share in shapes.pause(first, last):
            yield (value + share) / most_rounds
        if last == shapes.size - 1 and lost & 1:  # The position itself is the last shape.
            return value


def grundy_values(lengths: Sequence[int]) -> Iterator[tuple[list[int], int]]:
    """Yield every shape that fits inside `lengths` with its value, the lowest values first."""
    return _valued(_shapes_inside(lengths))


def _valued(shapes: Shapes) -> Iterator[tuple[list[int], int]]:
    blocks = _valued_blocks(shapes)
    waiting = shapes.size - 1  # The empty shape has no value.
    while waiting:
        value, first, last, lost = next(blocks)
        for number in members(first, last, lost):
            waiting -= 1
            yield shapes.shape(number), value


def _valued_blocks(shapes: Shapes) -> Iterator[tuple[int, int, int, int]]:
    """The lost shapes have value 0. With those taken away, the lost ones have 1, and so on."""
    sieve = Sieve(shapes)
    unvalued = sieve.everything()
    value = 0
    while True:
        for first, last, lost in sieve.lost_blocks(unvalued):
            yield value, first, last, lost
        value += 1


def _shapes_inside(lengths: Sequence[int]) -> Shapes:
    shapes = Shapes(lengths)
    if shapes.size > MOST_SHAPES_FOR_GRUNDY:
        raise BadShape("many_for_grundy", "12x12")
    return shapes
