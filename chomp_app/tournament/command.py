"""The `tournament` command."""

import argparse
import os
import re
import sys
from pathlib import Path

from chomp_app.board.notation import read_position
from chomp_app.match import LONGEST_SIDE_IN_PAGE
from chomp_app.terminal.progress import Progress
from chomp_app.tournament.cross_table import cross_table
from chomp_app.tournament.entrants import check_count, find_entrants
from chomp_app.tournament.games import Game, play_all
from chomp_app.tournament.player import Player
from chomp_app.tournament.schedule import USUAL_GAMES, Shape, varied_starts
from chomp_app.tournament.standings import as_csv, as_text, standings
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt
from gamekit.site.layout import IS_INSTALLED, ROOT

_MOST_GAMES = 1000
_MOST_SECONDS = 3600
_OWN_SITE = "http://127.0.0.1:1234/" if IS_INSTALLED else (ROOT / "index.html").as_uri()


def parse_options(words: list[str]) -> argparse.Namespace:
    def seconds(text: str) -> float:
        return float(text.replace(",", "."))

    parser = argparse.ArgumentParser(
        prog=f"{Path(sys.argv[0]).name} tournament",
        description="Let every bot in a folder play every other. This is not a sandbox: each bot "
        "can do whatever you can on this computer, so read them first.",
    )
    parser.add_argument("folder", nargs="*", help="with .py files, or sub-folders with a mybot.py")
    parser.add_argument(
        "--size",
        nargs="+",
        action="extend",
        default=[],
        help="sizes or positions to start from, as in 4x5 3x6 5,3,2 (a varied set)",
    )
    parser.add_argument("--games", type=int, help=f"for each pair of bots ({USUAL_GAMES})")
    parser.add_argument("--seconds", type=seconds, default=4, help="for a bite (%(default)s)")
    parser.add_argument(
        "--seed", type=int, default=1, help="another gives other games (%(default)s)"
    )
    parser.add_argument("--csv", metavar="FILE", type=_path, help="write the standings")
    parser.add_argument("--html", metavar="FILE", type=_path, help="write a cross table")
    parser.add_argument("--site", metavar="URL", help="where its links lead (this copy of Chomp)")
    parser.add_argument("--lang", type=str.lower, choices=TEXTS.languages())
    options = parser.parse_args(words)
    options.folder = " ".join(options.folder)  # Its name may have been typed without quotes.
    if not options.folder and len(options.size) > 1:
        options.folder = options.size.pop()  # --size takes every word that follows it.
    if not options.folder:
        parser.error("a tournament needs the folder that holds the bots")
    options.command = "tournament"
    return options


def run(options: argparse.Namespace, lang: str) -> None:
    def remark(key: str, **values: object) -> None:
        print(TEXTS.say(lang, key, **values), file=sys.stderr, flush=True)

    starts = _read_starts(options.size)
    count = max(USUAL_GAMES, 2 * len(starts)) if options.games is None else options.games
    _check(options, count)
    entrants, left_out = find_entrants(_path(options.folder))
    for name in left_out:
        remark("left_out", name=name)
    check_count(entrants, options.folder)
    if count % 2:
        remark("odd_games")
    used = (count + 1) // 2
    if used < len(starts):
        remark("unused_sizes", games=2 * len(starts))
    players = [Player(name, file, options.seed, options.seconds) for name, file in entrants.items()]
    remark("beginning", bots=len(players), games=count * len(players) * (len(players) - 1) // 2)
    progress = _Progress(sys.stderr, lang)
    try:
        games = play_all(
            players, starts or varied_starts(used, options.seed), count, progress.report
        )
    except KeyboardInterrupt:
        progress.erase()
        remark("stopped")
        raise
    progress.erase()
    _present(options, players, games, _notes(players, left_out, lang), lang)


def _notes(players: list[Player], left_out: list[str], lang: str) -> list[str]:
    """Give what a reader of the standings should know about who took part."""
    names = {
        "uses_solver": [player.name for player in players if player.uses_solver],
        "not_entered": left_out,
    }
    return [TEXTS.say(lang, key, names=", ".join(names[key])) for key in names if names[key]]


def _present(
    options: argparse.Namespace,
    players: list[Player],
    games: list[Game],
    notes: list[str],
    lang: str,
) -> None:
    table = standings([player.name for player in players], games)
    files = {}
    if options.csv:
        files[options.csv] = as_csv(table)
    if options.html:
        site = (options.site or _OWN_SITE).partition("#")[0]
        files[options.html] = cross_table(table, games, notes, site, lang).encode()
    # A file that cannot be written must not cost the other results.
    failures = [_write(file, data, lang) for file, data in files.items()]
    print("\n\n".join([as_text(table, players, lang), *notes]), flush=True)
    if any(failures):
        sys.exit("\n".join(filter(None, failures)))
    if files:
        print("\n" + TEXTS.say(lang, "written", names=", ".join(map(str, files))), file=sys.stderr)


class _Progress(Progress):
    def words(self, percent: int) -> str:
        return TEXTS.say(self.lang, "playing", percent=percent)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _read_starts(texts: list[str]) -> list[Shape]:
    """One word may hold several sizes, as in '4x5,3x6'. Each game must open in the page."""
    starts = []
    for text in texts:
        if text.strip(",; ").isdigit():  # Probably a part of '4 x 5' or '5, 3, 2'.
            raise TEXTS.refusal("lone_number", text=excerpt(text))
        sizes = re.split(r"(?<=\d)[,;\s]+(?=\d+\s*[xX×*])", text)
        starts += [read_position(size.strip(",; "), LONGEST_SIDE_IN_PAGE) for size in sizes]
    return starts


def _check(options: argparse.Namespace, count: int) -> None:
    if not 1 <= count <= _MOST_GAMES:
        raise TEXTS.refusal("bad_games", limit=_MOST_GAMES)
    if not 0 < options.seconds <= _MOST_SECONDS:
        raise TEXTS.refusal("bad_seconds", limit=_MOST_SECONDS)
    if options.site and not options.html:
        raise TEXTS.refusal("site_needs_html")
    if options.site and not options.site.lower().startswith(("http://", "https://", "file://")):
        raise TEXTS.refusal("bad_site")
    for file in filter(None, (options.csv, options.html)):
        if file.is_dir() or not os.access(file.parent, os.W_OK) or not file.parent.is_dir():
            raise TEXTS.refusal("no_place", name=file)
        if file.suffix.lower() == ".py" or options.csv == options.html:
            raise TEXTS.refusal("would_replace", name=file)
        if file.suffix.lower() in {".xls", ".xlsx", ".ods"}:
            raise TEXTS.refusal("not_a_workbook", name=file)


def _write(file: Path, data: bytes, lang: str) -> str:
    """Give the cause if it fails."""
    try:
        file.write_bytes(data)
    except OSError as error:
        return TEXTS.say(lang, "unwritable", name=file, cause=error.strerror)
    return ""
