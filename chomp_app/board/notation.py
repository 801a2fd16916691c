"""Read blocks, positions and names as people type them. Every box and command reads them here."""

from __future__ import annotations

from chomp_app.board.spelling import plain
from chomp_app.texts import TEXTS
from chomp_core import POISON, has_block
from gamekit.fields import whole_number
from gamekit.language import excerpt

_LONGEST_INPUT = 100
_LONGEST_NAME = 20
_WRAPPING = "[]()\"' \t\r\n"


def _read_pair(text: str, separators: str) -> tuple[int, int] | None:
    """Read two numbers with spaces or one separator between them."""
    if len(text) > _LONGEST_INPUT:
        return None
    parts = text.split()
    for separator in separators:
        if separator in text:
            parts = text.split(separator)
    numbers = [whole_number(part.strip()) for part in parts]
    if len(numbers) != 2 or numbers[0] is None or numbers[1] is None:
        return None
    return numbers[0], numbers[1]


def read_bite(text: str, bar: list[list[str]], size: tuple[int, int]) -> tuple[int, int]:
    """Turn '23', '2 3', '2,3' or '2-3' into (1, 2), if that block of `bar` can be eaten."""
    text = text.strip()
    if text.upper() == POISON:
        raise TEXTS.refusal("poisoned")
    pair = _read_pair(" ".join(text) if len(text) == 2 else text, ",-")
    if pair is None and whole_number(text) is None:
        raise TEXTS.refusal("not_a_number")
    if pair is None and max(size) > 9:
        raise TEXTS.refusal("needs_dash")
    rows, cols = size
    if pair is None or not (1 <= pair[0] <= rows and 1 <= pair[1] <= cols):
        raise TEXTS.refusal("not_on_bar", rows=rows, cols=cols)
    row, col = pair[0] - 1, pair[1] - 1
    if (row, col) == (0, 0):
        raise TEXTS.refusal("poisoned")
    if not has_block(bar, row, col):
        raise TEXTS.refusal("already_eaten")
    return row, col


def read_rectangle(text: str) -> tuple[int, int]:
    """Turn '6x7' into (6, 7)."""
    size = _read_pair(plain(text).strip(_WRAPPING), "x")
    if size is None:
        raise TEXTS.refusal("not_a_size", text=excerpt(text))
    if 0 in size:
        raise TEXTS.refusal("empty_size")
    return size


def read_size(text: str, longest_side: int) -> tuple[int, int]:
    """Read the size of a bar that can be played on."""
    size = read_rectangle(text)
    if size == (1, 1):
        raise TEXTS.refusal("only_poison")
    if max(size) > longest_side:
        raise TEXTS.refusal("too_large", limit=longest_side)
    return size


def read_shape(text: str, longest_side: int) -> list[int]:
    """Turn '5,3,2' into the row lengths [5, 3, 2]."""
    lengths = read_lengths(text[: 5 * longest_side + _LONGEST_INPUT])
    if not lengths:
        raise TEXTS.refusal("not_a_shape", text=excerpt(text))
    if any(lengths[row] > lengths[row - 1] for row in range(1, len(lengths))):
        raise TEXTS.refusal("row_too_long")
    shape = [length for length in lengths if length]
    if sum(shape) < 2:
        raise TEXTS.refusal("only_poison" if shape else "empty_size")
    if max(len(shape), shape[0]) > longest_side:
        raise TEXTS.refusal("too_large", limit=longest_side)
    return shape


def read_lengths(text: str) -> list[int] | None:
    """Read numbers as people and programs list them: '5,3,2', '5;3;2', '5 3 2' or '[5, 3, 2]'."""
    parts = plain(text).replace(",", " ").replace(";", " ").strip(_WRAPPING).split()
    numbers = [whole_number(part) for part in parts]
    lengths = [number for number in numbers if number is not None]
    return lengths if len(lengths) == len(numbers) else None


def is_size(text: str) -> bool:
    return "x" in plain(text)


def read_position(text: str, longest_side: int) -> list[int]:
    """Read a size, as in '4x5', or row lengths, as in '5,3,2' or '[5, 3, 2]'."""
    if is_size(text):
        rows, cols = read_size(text, longest_side)
        return [cols] * rows
    return read_shape(text, longest_side)


def write_position(shape: list[int]) -> str:
    """A whole bar is written as its size, so each position has a comma or an x."""
    return f"{len(shape)}x{shape[0]}" if shape[0] == shape[-1] else write_shape(shape)


def one_line(text: str, longest: int) -> str:
    return excerpt(" ".join(text.split())[:longest], longest).strip()


def clean_name(text: str) -> str:
    return one_line(text, _LONGEST_NAME)


def write_shape(shape: list[int], separator: str = ",") -> str:
    return separator.join([str(length) for length in shape])
