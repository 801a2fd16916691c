"""The solver's answers as CSV, which is the same in every language."""

import csv
import io
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

from chomp_app.grundy import grundy_values
from chomp_app.terminal.dialogue import DIALOGUE, explain
from chomp_app.terminal.solving import _line, _print_lost, _run_listing, _solution, read_shape
from chomp_solver import count_shapes

if TYPE_CHECKING:
    from gamekit.jobs import Job

_LONGEST_LINE = 20_000
_PADDING = ',; \t\r\n"\ufeff'  # What a spreadsheet puts around a lone cell.


def standard_input() -> TextIO:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return sys.stdin


def print_solutions(lines: Iterable[str], lang: str, grundy: bool) -> bool:
    """A line that is refused gets a row too, and the others go on. Tell whether none was."""
    columns = ["position", "outcome", "winning_bites"] + (["grundy"] if grundy else [])
    table = csv.DictWriter(sys.stdout, columns, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    reader = _PositionReader()
    is_clean = True
    for number, line in enumerate(lines, 1):
        try:
            if text := reader.position_in(line):
                table.writerow(_solution_row(text, lang, grundy))
        except ValueError as error:
            cause = explain(error, lang)
            print(DIALOGUE.say(lang, "on_line", number=number, cause=cause), file=sys.stderr)
            table.writerow({"outcome": "refused"})
            is_clean = False
        sys.stdout.flush()  # A program may wait for each answer before it asks again.
    return is_clean


def _solution_row(text: str, lang: str, grundy: bool) -> dict[str, object]:
    """Lists are in brackets, or a spreadsheet would take 5,3 for a number and 4-9 for a date."""
    shape = read_shape(text)
    bites, value = _solution(shape, lang, grundy)
    return {
        "position": [length for length in shape if length],
        "outcome": "won" if bites else "lost",
        "winning_bites": [[row + 1, col + 1] for row, col in bites],
        "grundy": value,
    }


def print_lost(text: str, lang: str) -> None:
    outer = read_shape(text)
    names = _row_names(outer)
    _print_lost(outer, lambda lost: _line(_padded(lost, len(names))), lang, _line(names))


def print_grundy_values(text: str, lang: str) -> None:
    outer = read_shape(text)
    valued = grundy_values(outer)
    names = _row_names(outer)
    count = count_shapes(outer)

    def listing() -> "Job[None]":
        for done, (shape, value) in enumerate(valued):
            sys.stdout.write(_line([*_padded(shape, len(names)), value]))
            yield done / count

    sys.stdout.write(_line([*names, "grundy"]))
    _run_listing(listing(), lang)


def _row_names(outer: list[int]) -> list[str]:
    return [f"row{number}" for number, length in enumerate(outer, 1) if length]


def _padded(shape: list[int], rows: int) -> list[int]:
    return shape + [0] * (rows - len(shape))


class _PositionReader:
    """A line is a position, unless a header has named the columns that hold one."""

    def __init__(self) -> None:
        self._separator = ","
        self._names: list[str] = []

    def position_in(self, line: str) -> str:
        """Give "" for a blank line, a comment or a header."""
        if len(line) > _LONGEST_LINE:
            raise DIALOGUE.refusal("long_line", limit=_LONGEST_LINE)
        line = re.sub(r"(?<=\d)\.0\b", "", line.strip("\ufeff\r\n"))  # pandas may write 5 as 5.0.
        if not line.strip(_PADDING) or line.lstrip().startswith("# "):
            return ""
        separator = max(",;\t", key=line.count)
        names = _cells(line, separator)
        if any(map(_names_a_position, names)):
            self._separator = separator
            self._names = names
            return ""
        if len(self._names) < 2:
            return line.strip(_PADDING)
        cells = _cells(line, self._separator)
        if any(cells[len(self._names) :]):
            raise DIALOGUE.refusal("extra_cells")
        own = [pair for pair in zip(self._names, cells) if _names_a_position(pair[0])]
        own.sort(key=lambda pair: int("0" + re.sub(r"\D", "", pair[0])))  # By row.
        return " ".join(cell.strip() or "0" for _, cell in own) or "0"  # That is refused.


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _names_a_position(name: str) -> bool:
    return bool(re.fullmatch(r"positions?|row ?\d+", name.strip().lower()))
