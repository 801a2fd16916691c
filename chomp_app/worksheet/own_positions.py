"""A teacher's own list of positions or sizes, as it is typed, pasted or written in a link."""

from __future__ import annotations

from chomp_app.board.notation import TIMES, is_size, read_position, write_shape
from chomp_app.match import size_of, write_size
from chomp_app.worksheet.texts import TEXTS
from gamekit.language import Refusal, excerpt

MOST_POSITIONS = 12
LONGEST_SIDE = 12  # A longer bar's blocks would be too small for a pencil.
LONGEST_LIST = 1000


def read_positions(text: str) -> list[list[int]]:
    if len(text) > LONGEST_LIST:
        raise TEXTS.refusal("list_too_long", limit=LONGEST_LIST)
    items = _items(text)
    if len(items) > MOST_POSITIONS:
        raise TEXTS.refusal("too_many_positions", limit=MOST_POSITIONS)
    shapes = []
    for number, item in enumerate(items, 1):
        try:
            shapes.append(read_position(item, LONGEST_SIDE))
        except Refusal as cause:
            text = excerpt(item)
            raise TEXTS.refusal("bad_position", number=number, text=text, cause=cause) from None
    return shapes


def write_positions(shapes: list[list[int]], separator: str = ";") -> str:
    """A whole bar is written as its size, so each has a comma or an x."""
    return separator.join(
        [write_size(size_of(s)) if s[0] == s[-1] else write_shape(s) for s in shapes]
    )


def _items(text: str) -> list[str]:
    """Spaces and semicolons divide positions, unless they are all that divides a line's numbers."""
    for end in "/])":
        text = text.replace(end, "\n")
    items = []
    for line in map(_closed_up, text.split("\n")):
        words = line.replace(";", " ").split()
        if "," not in line and not is_size(line):
            words = [" ".join(words)]
        for word in words:
            parts = word.strip(",.").split(",")
            items += parts if all(map(is_size, parts)) else [",".join(parts)]
    return [item for item in items if item]


def _closed_up(line: str) -> str:
    """Take away brackets, and the spaces in '5, 3, 2' and '3 x 4'."""
    line = " ".join(line.replace("[", " ").replace("(", " ").split())
    for sign in "," + TIMES:
        line = line.replace(" " + sign, sign).replace(sign + " ", sign)
    return line.strip(",.")
