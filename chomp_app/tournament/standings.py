"""The standings, as text for the terminal and as CSV."""

import csv
import io
import re
import textwrap
from collections import Counter
from typing import NamedTuple

from chomp_app.board.notation import write_shape
from chomp_app.bots.report import translatable
from chomp_app.tournament.games import Game
from chomp_app.tournament.player import Player
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt

_MONTH = "(jan|feb|mar|apr|ma[yj]|jun|jul|aug|sep|o[ck]t|nov|dec)"
_MONTH += "(r?uar[yi]|ch|s|il|[eiy]|usti?|t|t?ember|ober)?"
# What a spreadsheet might take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    rf"[\s=+\-@].*|[\d\W]+(e[+-]?\d+|[ap]m|{_MONTH}[\d\W]*)?|{_MONTH}\W*\d[\d\W]*"
    "|true|false|sant|falskt",
    re.IGNORECASE,
)
_LAST_LINES_OF_A_FAULT = 8
_LONGEST_LINE = 200


class Standing(NamedTuple):
    """The forfeited games are among the lost."""

    rank: int
    bot: str
    won: int
    lost: int
    forfeited: int


def standings(names: list[str], games: list[Game]) -> list[Standing]:
    """The most wins come first, and then the fewest forfeits. Equals share a rank."""
    won = Counter(game.winner for game in games)
    losses = [(name, game) for game in games for name in game.names if name != game.winner]
    lost = Counter(name for name, _ in losses)
    forfeited = Counter(name for name, game in losses if game.is_forfeit)
    merits = {name: (-won[name], forfeited[name]) for name in names}
    in_order = sorted(merits.values())
    return sorted(
        Standing(in_order.index(merits[name]) + 1, name, won[name], lost[name], forfeited[name])
        for name in names
    )


def as_text(table: list[Standing], players: list[Player], lang: str) -> str:
    rows = [[TEXTS.say(lang, key) for key in Standing._fields]]
    rows += [[str(value) for value in standing] for standing in table]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = []
    for rank, name, *counts in rows:
        cells = [count.rjust(width) for count, width in zip(counts, widths[2:])]
        lines.append("  ".join([rank.rjust(widths[0]), name.ljust(widths[1]), *cells]))
    faults = [_first_fault(player, lang) for player in players if player.first_fault]
    if faults:
        lines += ["", TEXTS.say(lang, "first_faults"), *faults]
    return "\n".join(lines)


def as_csv(table: list[Standing]) -> bytes:
    """Excel reads UTF-8 only after a BOM."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(Standing._fields)
    for standing in table:
        name = "'" + standing.bot if _NOT_TEXT.fullmatch(standing.bot) else standing.bot
        writer.writerow(standing._replace(bot=name))
    return text.getvalue().encode("utf-8-sig")


def _first_fault(player: Player, lang: str) -> str:
    fault = player.first_fault
    assert fault
    words = TEXTS.say(lang, fault.key, **translatable(fault.values)).expandtabs().split("\n")
    lines = words[:1] + words[1:][-_LAST_LINES_OF_A_FAULT:]
    if fault.shape:
        lines.insert(0, TEXTS.say(lang, "bot_rows", position=write_shape(fault.shape)))
    elif not player.can_load:
        lines.insert(0, TEXTS.say(lang, "cannot_load"))
    shown = "\n".join(excerpt(line, _LONGEST_LINE) for line in lines)
    return f"\n{player.name}:\n" + textwrap.indent(shown, "  ")
