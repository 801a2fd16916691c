"""The results as one page for a projector. It needs no script and no other file."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.match import size_of, write_size
from chomp_app.tournament import words
from chomp_app.tournament.results import Game, Results, Standing
from chomp_core import block_label
from gamekit.fields import LINK_VERSION, write_fields

if TYPE_CHECKING:
    from gamekit.language import Say

_STYLE = """
:root { color-scheme: light dark; --paper: #faf3e8; --ink: #33200f; --accent: #a3261c; --win: #e0a400; }
@media (prefers-color-scheme: dark) { :root { --paper: #1d1612; --ink: #f5e9da; --accent: #f2a65a; --win: #8a5a00; } }
body { margin: 0; padding: 1vh 2vw; background: var(--paper); color: var(--ink); font: 1rem/1.3 system-ui, sans-serif; }
h1, h2 { margin: 0 1rem 0 0; color: var(--accent); font: 700 clamp(1.4rem, 4vh, 3rem) Palatino, Georgia, serif; }
header { display: flex; flex-wrap: wrap; align-items: baseline; }
p { margin: 0.4rem 0; }
a { color: inherit; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0 0.4em; border-bottom: 1px solid #8885; white-space: nowrap; }
#table { margin: auto; font-size: clamp(0.75rem, min(58vh / (var(--rows) + 2), 47vw / (var(--rows) + 10)), 2.2rem); text-align: center; }
#table thead th { padding: 0.2em; vertical-align: bottom; }
#table thead span { display: inline-block; max-inline-size: 6em; overflow: hidden; text-overflow: ellipsis; vertical-align: bottom; }
#table.roomy { font-size: max(0.75rem, 2vw); }
#table ~ p { text-align: center; }
#table.crowded thead span { writing-mode: vertical-rl; rotate: 180deg; }
#table tbody th { position: sticky; left: 0; max-width: 9em; background: var(--paper); overflow: hidden; text-align: left; text-overflow: ellipsis; }
#table .score { padding: 0; border: 1px solid #8885; background: color-mix(in srgb, var(--win) var(--share), #0000); }
#table a { display: block; min-width: 1.8em; text-decoration: none; }
#table a:hover { outline: 2px solid; }
#table .self { background: #8883; }
section { display: none; font-size: clamp(1rem, 2.4vh, 1.6rem); text-align: left; }
section:target { display: block; scroll-margin-top: 100vh; }
body:has(section:target) > main { display: none; }
section td { padding-block: 0.1em; }
code { font-size: 0.75em; white-space: normal; overflow-wrap: anywhere; user-select: all; }
@media (max-width: 40rem) {
  #table a { min-width: 2.4em; line-height: 2.4; }
  section tr { display: grid; grid-template-columns: 1fr 1fr 1fr 5em; border-bottom: 1px solid #8885; }
  section :is(th, td) { border: 0; white-space: normal; overflow-wrap: anywhere; }
  section tr > :last-child { grid-column: 1 / -1; }
}
"""  # noqa: E501
_SELF = '<td class="self"></td>'
_MOST_WIDE_COLUMNS = 4


def cross_table(results: Results, site: str, lang: str, say: Say) -> str:
    """`site` is the address of Chomp's page, to which each game's link leads."""
    names = words.real_names(results, say)
    order = [standing.bot for standing in results.standings()]
    sections = [
        _pairing(_anchor(place, lower), results.games(bot, order[lower]), names, site, say)
        for place, bot in enumerate(order)
        for lower in range(place + 1, len(order))
        if results.has_met(bot, order[lower])
    ]
    title = say("tournament_title")
    return f"""<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{_STYLE}</style>
<main>
<header><h1>{title}</h1><p>{say("how_to_read", games=results.games_for_a_pair)}</p></header>
{_table(results, names, say)}
{"".join(f"<p>{escape(note)}</p>" for note in words.notes(results, names, say))}
</main>
{"".join(sections)}</html>
"""


def is_our_page(text: str) -> bool:
    return bool(re.search(r'<table id="table" class="\w+" style="--rows: \d+">', text))


def _table(results: Results, names: list[str], say: Say) -> str:
    table = results.standings()
    labels = [say("column_" + key) for key in Standing._fields] + [names[row.bot] for row in table]
    heads = [f"<th><span>{escape(label)}</span></th>" for label in labels]
    kind = "crowded" if len(table) > _MOST_WIDE_COLUMNS else "roomy"
    rows = []
    for place, (rank, bot, won, lost, forfeited) in enumerate(table):
        cells = [f'<td>{rank}</td><th scope="row">{escape(names[bot])}</th>']
        cells.append(f"<td><b>{won}</b></td><td>{lost}</td><td>{forfeited}</td>")
        for other_place, other in enumerate(table):
            if not results.has_met(bot, other.bot):
                cells.append(_SELF)
                continue
            wins = results.wins(bot, other.bot)
            title = escape(f"{names[bot]} – {names[other.bot]}")
            link = f'<a href="#{_anchor(place, other_place)}" title="{title}">{wins}</a>'
            share = 100 * wins // results.games_for_a_pair
            cells.append(f'<td class="score" style="--share: {share}%">{link}</td>')
        rows.append(f"<tr>{''.join(cells)}</tr>\n")
    return (
        f'<table id="table" class="{kind}" style="--rows: {len(table) + 1}">\n'
        f"<thead><tr>{''.join(heads)}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody></table>"
    )


def _pairing(anchor: str, games: list[Game], names: list[str], site: str, say: Say) -> str:
    first, second = (names[bot] for bot in games[0].players)
    keys = ("start", "starter", "winner", "replay", "code")
    heads = "".join(f"<th>{say('column_' + key)}</th>" for key in keys)
    replay = say("column_replay")
    rows = []
    for game in games:
        fields = _fields_of(game)
        wound_back = write_fields([*fields, ("at", 0 if game.bites else "")], LINK_VERSION)
        cells = (
            words.start_words(game.start),
            escape(names[game.players[0]]),
            escape(words.winner_words(game, names, say)),
            f'<a href="{escape(site)}#{escape(wound_back)}" target="_blank">{replay}</a>',
            f"<code>{escape(write_fields(fields, LINK_VERSION))}</code>",
        )
        rows.append("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>\n")
    return f"""<section id="{anchor}">
<header><h2>{escape(say("pairing", first=first, second=second))}</h2>
<a href="#">{say("back_to_table")}</a></header>
<table><tr>{heads}</tr>
{"".join(rows)}</table>
<p>{say("game_code_help")}</p>
</section>
"""


def _fields_of(game: Game) -> list[tuple[str, object]]:
    size = size_of(game.start)
    is_whole = game.start[0] == game.start[-1]
    moves = ",".join([block_label(row, col, *size) for row, col in game.bites])
    start = "" if is_whole else write_shape(game.start)
    return [("size", write_size(size)), ("start", start), ("moves", moves)]


def _anchor(place: int, other_place: int) -> str:
    return f"games-{min(place, other_place) + 1}-{max(place, other_place) + 1}"
