"""The standings as CSV."""

import re

from chomp_app.spreadsheet import write_csv
from chomp_app.tournament.results import Results, Standing


def as_csv(results: Results, names: list[str], lang: str) -> bytes:
    rows = [standing._replace(bot=names[standing.bot]) for standing in results.standings()]
    return write_csv([Standing._fields, *rows], lang).encode()


def is_our_csv(text: str) -> bool:
    """A teacher who has added a column has made the file their own."""
    return re.split("[,;]", text.partition("\n")[0].strip()) == list(Standing._fields)
