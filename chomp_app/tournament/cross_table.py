"""The results as one page for a projector. It needs no script and no other file."""

from collections import defaultdict
from html import escape

from chomp_app.board.notation import write_shape
from chomp_app.match import size_of, write_size
from chomp_app.tournament.games import Game
from chomp_app.tournament.standings import Standing
from chomp_app.tournament.texts import TEXTS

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


def cross_table(
    table: list[Standing], games: list[Game], notes: list[str], site: str, lang: str
) -> str:
    """`site` is the address of Chomp's page, to which each game's link leads."""
    places = {standing.bot: place for place, standing in enumerate(table)}
    pairings: dict[tuple[int, int], list[Game]] = defaultdict(list)
    for game in games:
        higher, lower = sorted(places[name] for name in game.names)
        pairings[higher, lower].append(game)
    title = TEXTS.say(lang, "title")
    guide = TEXTS.say(lang, "how_to_read", games=len(pairings[0, 1]))
    sections = [_pairing(pair, pairings[pair], site, lang) for pair in sorted(pairings)]
    return f"""<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{_STYLE}</style>
<main>
<header><h1>{title}</h1><p>{guide}</p></header>
{_table(table, pairings, lang)}
{"".join(f"<p>{escape(note)}</p>" for note in notes)}
</main>
{"".join(sections)}</html>
"""


def _table(table: list[Standing], pairings: dict[tuple[int, int], list[Game]], lang: str) -> str:
    labels = [TEXTS.say(lang, key) for key in Standing._fields] + [row.bot for row in table]
    heads = [f"<th><span>{escape(label)}</span></th>" for label in labels]
    kind = "crowded" if len(table) > _MOST_WIDE_COLUMNS else "roomy"
    rows = []
    for place, (rank, name, won, lost, forfeited) in enumerate(table):
        cells = [f'<td>{rank}</td><th scope="row">{escape(name)}</th>']
        cells.append(f"<td><b>{won}</b></td><td>{lost}</td><td>{forfeited}</td>")
        for other in range(len(table)):
            pair = min(place, other), max(place, other)
            cells.append(_score(name, pair, pairings[pair]) if other != place else _SELF)
        rows.append(f"<tr>{''.join(cells)}</tr>\n")
    return (
        f'<table id="table" class="{kind}" style="--rows: {len(table) + 1}">\n'
        f"<thead><tr>{''.join(heads)}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody></table>"
    )


def _score(name: str, pair: tuple[int, int], games: list[Game]) -> str:
    won = sum(game.winner == name for game in games)
    label = escape(" – ".join(sorted(games[0].names, key=lambda other: other != name)))
    link = f'<a href="#{_anchor(pair)}" title="{label}">{won}</a>'
    return f'<td class="score" style="--share: {100 * won // len(games)}%">{link}</td>'


def _pairing(pair: tuple[int, int], games: list[Game], site: str, lang: str) -> str:
    first, second = games[0].names
    keys = ("start", "starter", "winner", "replay", "code")
    heads = "".join(f"<th>{TEXTS.say(lang, key)}</th>" for key in keys)
    rows = []
    for game in games:
        is_whole = game.start[0] == game.start[-1]
        start = write_size(size_of(game.start)) if is_whole else write_shape(game.start)
        winner = game.winner or TEXTS.say(lang, "nobody")
        if game.winner and game.is_forfeit:
            winner = TEXTS.say(lang, "by_forfeit", name=winner)
        address = escape(f"{site}#{game.replay}")
        link = f'<a href="{address}" target="_blank">{TEXTS.say(lang, "replay")}</a>'
        code = f"<code>{escape(game.code)}</code>"
        cells = (start, escape(game.names[0]), escape(winner), link, code)
        rows.append("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>\n")
    return f"""<section id="{_anchor(pair)}">
<header><h2>{escape(TEXTS.say(lang, "pairing", first=first, second=second))}</h2>
<a href="#">{TEXTS.say(lang, "back")}</a></header>
<table><tr>{heads}</tr>
{"".join(rows)}</table>
<p>{TEXTS.say(lang, "code_help")}</p>
</section>
"""


def _anchor(pair: tuple[int, int]) -> str:
    return f"games-{pair[0] + 1}-{pair[1] + 1}"
