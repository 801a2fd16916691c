"""The solver's answers as CSV, which is the same in every language."""

import csv
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from chomp_app.grundy import grundy_values
from chomp_app.terminal.dialogue import DIALOGUE, explain
from chomp_app.terminal.solving import (
    list_lost_shapes,
    read_shape,
    run_listing,
    solution,
    terminal_line,
)
from chomp_solver import count_shapes
from gamekit.language import Refusal

if TYPE_CHECKING:
    from gamekit.jobs import Job


def print_solutions(texts: Iterable[tuple[int, str | Refusal]], lang: str, grundy: bool) -> bool:
    """A line that is refused gets a row too, and the others go on. Tell whether none was."""
    columns = ["position", "outcome", "winning_bites"] + (["grundy"] if grundy else [])
    table = csv.DictWriter(sys.stdout, columns, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    is_clean = True
    for number, text in texts:
        try:
            if isinstance(text, Refusal):
                raise text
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
    bites, value = solution(shape, lang, grundy)
    return {
        "position": [length for length in shape if length],
        "outcome": "won" if bites else "lost",
        "winning_bites": [[row + 1, col + 1] for row, col in bites],
        "grundy": value,
    }


def print_lost(text: str, lang: str) -> None:
    outer = read_shape(text)
    names = _row_names(outer)
    list_lost_shapes(
        outer, lambda lost: terminal_line(_padded(lost, len(names))), lang, terminal_line(names)
    )


def print_grundy_values(text: str, lang: str) -> None:
    outer = read_shape(text)
    valued = grundy_values(outer)
    names = _row_names(outer)
    count = count_shapes(outer)

    def listing() -> "Job[None]":
        for done, (shape, value) in enumerate(valued):
            sys.stdout.write(terminal_line([*_padded(shape, len(names)), value]))
            yield done / count

    sys.stdout.write(terminal_line([*names, "grundy"]))
    run_listing(listing(), lang)


def _row_names(outer: list[int]) -> list[str]:
    return [f"row{number}" for number, length in enumerate(outer, 1) if length]


def _padded(shape: list[int], rows: int) -> list[int]:
    return shape + [0] * (rows - len(shape))
