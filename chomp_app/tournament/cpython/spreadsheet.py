"""The standings as CSV."""

import csv
import io
import re

from chomp_app.tournament.results import Results, Standing

_MONTH = "(jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)"
_MONTH += "(r?uar[yi]|ch|s|il|[eiy]|usti?|t|t?ember|ober)?"
# What a spreadsheet might take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"[\s=+\-@].*|[\d\W]+(e[+-]?\d+|[ap]m|{_MONTH}[\d\W]*)?|{_MONTH}\W*\d[\d\W]*"
    "|true|false|sant|falskt",
    re.IGNORECASE,
)


def as_csv(results: Results, names: list[str], lang: str) -> bytes:
    """Excel reads UTF-8 only after a BOM, and splits at the separator of its own language."""
    separator, foreign = (";", ",") if lang == "sv" else (",", ";")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(Standing._fields)
    for standing in results.standings():
        writer.writerow(standing._replace(bot=_as_text(names[standing.bot], foreign)))
    return text.getvalue().encode("utf-8-sig")


def is_our_csv(text: str) -> bool:
    """A teacher who has added a column has made the file their own."""
    return re.split("[,;]", text.partition("\n")[0].strip()) == list(Standing._fields)


def _as_text(name: str, foreign: str) -> str:
    """An Excel of another language splits a name at its own separator, whatever the quotes."""
    name = re.sub(rf'(?<={foreign})(?=[\s"]*[=+\-@])', "'", name)
    return "'" + name if _NOT_TEXT.fullmatch(name) else name
