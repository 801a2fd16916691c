"""Read a list of positions, as it is typed, printed by a program or saved from a table."""

import csv
import io
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from chomp_app.terminal.dialogue import DIALOGUE
from gamekit.language import Refusal, excerpt

_LONGEST_LINE = 20_000
_PADDING = ',; \t"[]'  # What stands around a spreadsheet's lone cell, or a list in a list.


def standard_input() -> TextIO:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return sys.stdin


def positions_in(lines: Iterable[str]) -> Iterator[tuple[int, str | Refusal]]:
    """Give each position's line number, with its text or with what is wrong with the line."""
    header = None
    is_first = True
    for number, line in _unwrapped(lines):
        if "\0" in line:  # As in UTF-16, which Windows PowerShell writes.
            raise DIALOGUE.refusal("list_not_utf8")
        if len(line) > _LONGEST_LINE:
            yield number, DIALOGUE.refusal("long_line", limit=_LONGEST_LINE)
        elif _is_open(line):
            yield number, DIALOGUE.refusal("open_bracket")
        elif not header and (header := _header_in(line)):
            is_first = False
        elif line.strip(_PADDING) and not line.lstrip().startswith("# "):
            if is_first and _is_other_header(line):  # Its columns could be taken for rows.
                raise DIALOGUE.refusal("unknown_header", text=excerpt(line))
            is_first = False
            plain = re.sub(r"(?<=\d)\.0\b", "", line)  # pandas may write 5 as 5.0.
            yield number, header.position_in(plain) if header else _whole_line(plain)


def _unwrapped(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """NumPy and pprint wrap a long list, so join lines until its bracket closes."""
    text, first = "", 0
    for number, line in enumerate(lines, 1):
        if text and not _goes_on(text, line):
            yield first, text
            text = ""
        first = first if text else number
        text += line.rstrip("\n")
        if _is_open(text) and len(text) <= _LONGEST_LINE:
            text += " "
        else:
            yield first, text
            text = ""
    if text:
        yield first, text


def _is_open(text: str) -> bool:
    return text.rfind("[") > text.rfind("]") and not text.startswith("# ")


def _goes_on(text: str, line: str) -> bool:
    """Tell a wrapped line from the position after a forgotten bracket."""
    if line.lstrip().startswith(("[", "#")):
        return not text.strip(_PADDING)
    return line.startswith((" ", "\t", "]")) or text.rstrip().endswith((",", "["))


def _whole_line(line: str) -> str | Refusal:
    text = line.strip(_PADDING)
    return DIALOGUE.refusal("empty_cell") if re.search(r"[,;\t] *[,;\t]", text) else text


class _Header:
    """`columns` are the places of the cells that hold the position, from its top row down."""

    def __init__(self, separator: str, width: int, columns: list[int]) -> None:
        self._separator = separator
        self._width = width
        self._columns = columns

    def position_in(self, line: str) -> str | Refusal:
        if self._width == 1:
            return _whole_line(line)
        cells = _cells(line, self._separator) + [""] * self._width
        if any(cells[self._width :]):
            return DIALOGUE.refusal("extra_cells")
        return " ".join(cells[column] or "0" for column in self._columns)


def _header_in(line: str) -> _Header | None:
    separator = _separator_of(line)
    names = [name.lower() for name in _cells(line.removeprefix("# "), separator)]  # As from NumPy.
    rows = {
        int(match[1]): column
        for column, name in enumerate(names)
        if (match := re.fullmatch(r"row[ _]?([0-9]{1,4})", name))
    }
    for name in ("position", "positions"):
        if name in names:
            return _Header(separator, len(names), [names.index(name)])
    for number in range(1, max(rows, default=0)):
        if number not in rows:
            raise DIALOGUE.refusal("missing_column", number=number)
    return _Header(separator, len(names), [rows[row] for row in sorted(rows)]) if rows else None


def _is_other_header(line: str) -> bool:
    """Tell whether it has several names, or begins as pandas does above an index."""
    cells = _cells(line, _separator_of(line))
    names = [cell for cell in cells if cell[:1].isalpha()]
    return len(names) > 1 or (cells[0] == "" and (bool(names) or cells[1:2] == ["0"]))


def _separator_of(line: str) -> str:
    return max(",;\t", key=line.count)


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]
