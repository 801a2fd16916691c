"""A teacher's own list of positions, as it is typed, pasted or written in a link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import is_size, read_position, write_position
from chomp_app.board.spelling import plain_pieces
from chomp_app.texts import TEXTS
from gamekit.fields import whole_number
from gamekit.language import Refusal, excerpt

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Position = TypeVar("Position")

MOST_POSITIONS = 12
LONGEST_SIDE = 12  # A longer bar's blocks would be too small for a pencil.
LONGEST_LIST = 1000


def read_positions(text: str) -> list[list[int]]:
    return read_list(text, lambda item: read_position(item, LONGEST_SIDE), MOST_POSITIONS)


def write_positions(shapes: list[list[int]], separator: str = ";") -> str:
    return separator.join([write_position(shape) for shape in shapes])


def read_list(text: str, read_item: Callable[[str], Position], most: int) -> list[Position]:
    if len(text) > LONGEST_LIST:
        raise TEXTS.refusal("list_too_long", limit=LONGEST_LIST)
    items = [item for line in text.split("\n") for item in items_in(line)]
    if len(items) > most:
        raise TEXTS.refusal("too_many_positions", limit=most)
    positions = []
    for number, item in enumerate(items, 1):
        try:
            positions.append(read_item(item))
        except Refusal as cause:
            text = excerpt(item)
            raise TEXTS.refusal("bad_position", number=number, text=text, cause=cause) from None
    return positions


def items_in(line: str) -> list[str]:
    """Spaces and semicolons divide positions, unless they are all that divides some numbers."""
    items = []
    for piece in "/".join(plain_pieces(line)).split("/"):
        _refuse_lone_number(piece)
        for part in map(_closed_up, piece.replace("]", ")").split(")")):
            words = part.replace(";", " ").split()
            if all(whole_number(word) is not None for word in words):
                words = [" ".join(words)]
            for word in words:
                sizes = word.strip(",.").split(",")
                items += sizes if all(map(is_size, sizes)) else [",".join(sizes)]
    return [item for item in items if item]


def _refuse_lone_number(piece: str) -> None:
    """In '3 (3,2)' and '(1) 4x5', nobody can tell whether the first is a label or a row."""
    for part in piece.split(";"):
        words = [word.strip("()[].:") for word in _closed_up(part).split()]
        lone = [word for word in words if whole_number(word) is not None]
        if lone and any("," in word or is_size(word) for word in words):
            raise TEXTS.refusal("label_or_row", number=lone[0])


def _closed_up(text: str) -> str:
    """Take away opening brackets, and the spaces in '5, 3, 2' and '3 x 4'."""
    text = " ".join(text.replace("[", " ").replace("(", " ").split())
    for sign in ",x":
        text = text.replace(" " + sign, sign).replace(sign + " ", sign)
    return text.strip(",.")
