"""The entrants and the standings, as the terminal prints them."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from chomp_app.tournament import words
from chomp_app.tournament.results import Standing

if TYPE_CHECKING:
    from chomp_app.tournament.cpython.contestant import Contestant
    from chomp_app.tournament.cpython.entrants import Entrants
    from chomp_app.tournament.results import Results
    from gamekit.language import Say


def entrants_text(entrants: Entrants, say: Say) -> str:
    width = max((len(entrant.name) for entrant in entrants.all), default=0)
    lines = [say("entrants")] if entrants.all else []
    lines += [f"  {entrant.name.ljust(width)}  {entrant.path}" for entrant in entrants.all]
    lines += [say(cause, name=name) for name, cause in entrants.left_out]
    return "\n".join(lines)


def results_text(results: Results, bots: list[Contestant], say: Say) -> str:
    names = words.real_names(results, say)
    rows = [[say("column_" + key) for key in Standing._fields]]
    rows += [
        [str(value) for value in row._replace(bot=names[row.bot])] for row in results.standings()
    ]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = []
    for rank, name, *counts in rows:
        cells = [count.rjust(width) for count, width in zip(counts, widths[2:])]
        lines.append("  ".join([rank.rjust(widths[0]), name.ljust(widths[1]), *cells]))
    paragraphs = ["\n".join(lines)] + ([say("first_faults")] if results.faults else [])
    for bot, fault in sorted(results.faults.items()):
        fault_words = words.fault_words(fault, bots[bot].can_load, say)
        paragraphs.append(f"{names[bot]}:\n" + textwrap.indent(fault_words, "  "))
    return "\n\n".join(paragraphs + words.notes(results, names, say))
