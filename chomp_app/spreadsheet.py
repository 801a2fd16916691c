"""Write a table as CSV, so that a spreadsheet takes no name or answer for anything but text."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

_MONTHS = (
    "january february march april may june july august september october november december "
    "januari februari mars maj juni juli augusti oktober"
)
_TRUTH_VALUES = ("true", "false", "sant", "falskt")
_FORMULA_SIGNS = "=+-@"


def write_csv(rows: Sequence[Sequence[object]], language: str) -> str:
    """Excel reads UTF-8 only after a BOM, and splits at the separator of its own language."""
    separator, foreign = (";", ",") if language == "sv" else (",", ";")
    lines = [separator.join([_cell(value, separator, foreign) for value in row]) for row in rows]
    return "\ufeff" + "\r\n".join(lines) + "\r\n"


def _cell(value: object, separator: str, foreign: str) -> str:
    if not isinstance(value, str):
        return str(value)
    text = "'" + value if _may_be_misread(value) else value
    # An Excel of another language begins a new cell at these, whatever the quotes.
    for sign in (foreign, "\n"):
        first, *rest = text.split(sign)
        text = sign.join([first] + ["'" + part if _is_formula(part) else part for part in rest])
    if any(sign in text for sign in (separator, '"', "\n", "\r")):
        return '"' + text.replace('"', '""') + '"'
    return text


def _is_formula(text: str) -> bool:
    start = text.lstrip(' \t"')
    return bool(start) and start[0] in _FORMULA_SIGNS


def _may_be_misread(text: str) -> bool:
    """Tell whether it looks like a formula, a number, a date, a time or a truth value."""
    if _is_formula(text) or text[:1].isspace() or text.lower() in _TRUTH_VALUES:
        return True
    if not any(digit in text for digit in "0123456789"):
        return False
    letters = "".join([char for char in text.lower() if "a" <= char <= "z"])
    is_month = len(letters) >= 3 and any(month.startswith(letters) for month in _MONTHS.split())
    return is_month or (letters in {"", "e", "am", "pm"} and not text[0].isalpha())
