"""A *trap* is a lost shape: whoever is left one loses. Some belong to a family with a rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_solver import transposed

if TYPE_CHECKING:
    from gamekit.language import Say

FAMILIES = ("equal_arms", "two_rows", "three_rows", "corner")
_TAUGHT = ("equal_arms", "two_rows")  # The lessons teach these.


def key_of(shape: list[int]) -> str:
    """Name a shape and its mirror image alike, by the wider of the two."""
    return write_shape(max(shape, transposed(shape)))


def shape_of(key: str) -> list[int]:
    return [int(length) for length in key.split(",")]


def by_size(keys: list[str]) -> list[str]:
    return sorted(keys, key=lambda key: (sum(shape_of(key)), key))


def family_of(shape: list[int]) -> str:
    """Give the family of a shape or of its mirror image, or "" if neither has one."""
    return _family_as_it_lies(shape) or _family_as_it_lies(transposed(shape))


def is_taught(shape: list[int]) -> bool:
    return family_of(shape) in _TAUGHT


def name_of(shape: list[int], say: Say, dividend: int = 0) -> str:
    """Give a trap a plain name to go with its picture, as inside a sentence."""
    if shape == [1]:
        return say("trap_poison")
    if dividend:
        return say("trap_divisors", numbers=_corners(shape, dividend, say))
    family = family_of(shape)
    if family == "two_rows" and len(shape) > 2:
        return say("trap_two_columns")
    return say("trap_" + family) if family else say("trap_blocks", count=sum(shape))


def describe(shape: list[int], say: Say, dividend: int = 0) -> str:
    """Say exactly what a trap is, for a programmer or for somebody who sees no picture."""
    if dividend or is_taught(shape):
        return name_of(shape, say, dividend)
    return say("trap_rows", rows=write_shape(shape))


def _corners(shape: list[int], dividend: int, say: Say) -> str:
    """Every number that is left divides one that stands in an outer corner."""
    from chomp_app.board.divisors import divisor_bar

    rows = zip(divisor_bar(dividend), shape, shape[1:] + [0])
    numbers = sorted([int(labels[length - 1]) for labels, length, below in rows if length > below])
    *first, last = [str(number) for number in numbers]
    return ", ".join(first) + say("and") + last if first else last


def _family_as_it_lies(shape: list[int]) -> str:
    width = shape[0]
    height = len(shape)
    blocks_off_the_arms = sum(shape) - (width + height - 1)
    if blocks_off_the_arms == 0 and width == height:
        return "equal_arms"
    if shape == [width, width - 1]:
        return "two_rows"
    if shape == [width, width - 2, 2]:
        return "three_rows"
    if blocks_off_the_arms == 1 and width == height + 1 and width % 2 == 1:
        return "corner"
    return ""
