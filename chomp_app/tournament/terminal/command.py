"""The `tournament` command."""

import argparse
import os
import sys
from functools import partial
from pathlib import Path

from chomp_app.board.notation import read_position
from chomp_app.board.position_lists import items_in
from chomp_app.bots.cpython.players import SECONDS_FOR_A_BITE
from chomp_app.match import LONGEST_SIDE_IN_PAGE
from chomp_app.terminal.progress import Progress
from chomp_app.tournament.cpython.contest import Contest, check_all
from chomp_app.tournament.cpython.contestant import Contestant
from chomp_app.tournament.cpython.cross_table import cross_table, is_our_page
from chomp_app.tournament.cpython.download import files_at
from chomp_app.tournament.cpython.entrants import Entrant, Entrants, level_entrants
from chomp_app.tournament.cpython.spreadsheet import as_csv, is_our_csv
from chomp_app.tournament.results import MOST_ENTRANTS, Results
from chomp_app.tournament.roster import absentees
from chomp_app.tournament.schedule import USUAL_GAMES, varied_starts
from chomp_app.tournament.terminal.processes import Processes
from chomp_app.tournament.terminal.report import entrants_text, results_text
from chomp_app.tournament.terminal.texts import TEXTS
from chomp_app.tournament.words import real_names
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
        description="Let a class's bots play each other. " + TEXTS.say("en", "walls"),
    )
    parser.add_argument("folder", nargs="*", help="or a zip, as a learning platform gives it")
    parser.add_argument(
        "--size",
        nargs="+",
        action="extend",
        default=[],
        help="sizes or positions to start from, as in 4x5 3x6 5,3,2 (a varied set)",
    )
    parser.add_argument("--games", type=int, help=f"for each pair of bots ({USUAL_GAMES})")
    parser.add_argument(
        "--seconds", type=seconds, default=SECONDS_FOR_A_BITE, help="for a bite (%(default)s)"
    )
    parser.add_argument(
        "--seed", type=int, default=1, help="another gives other games (%(default)s)"
    )
    parser.add_argument("--levels", action="store_true", help="add the computer's three levels")
    parser.add_argument("--csv", metavar="FILE", type=_path, help="write the standings")
    parser.add_argument("--html", metavar="FILE", type=_path, help="write a cross table")
    parser.add_argument("--site", metavar="URL", help="where its links lead (this copy of Chomp)")
    parser.add_argument("--lang", type=str.lower, choices=TEXTS.languages())
    options = parser.parse_args(words)
    options.folder = " ".join(options.folder)  # Its name may have been typed without quotes.
    if not options.folder and len(options.size) > 1:
        options.folder = options.size.pop()  # --size takes every word that follows it.
    if not options.folder:
        parser.error("a tournament needs the folder or the zip that holds the bots")
    options.command = "tournament"
    return options


def run(options: argparse.Namespace, lang: str) -> None:
    def remark(key: str, **values: object) -> None:
        print(TEXTS.say(lang, key, **values), file=sys.stderr, flush=True)

    starts = _read_starts(options.size)
    count = max(USUAL_GAMES, 2 * len(starts)) if options.games is None else options.games
    _check(options, count)
    found = Entrants(files_at(_path(options.folder)))
    print(entrants_text(found, partial(TEXTS.say, lang)), file=sys.stderr)
    entrants = found.all + (level_entrants() if options.levels else [])
    if len(entrants) < 2 or not found.all:
        raise TEXTS.refusal("too_few_bots", name=options.folder, count=len(found.all))
    if len(found.all) > MOST_ENTRANTS:
        limit = MOST_ENTRANTS
        raise TEXTS.refusal("too_many_bots", name=options.folder, count=len(found.all), limit=limit)
    if count % 2:
        remark("odd_games")
    used = (count + 1) // 2
    if used < len(starts):
        remark("unused_sizes", games=2 * len(starts))
    names = [entrant.name for entrant in entrants]
    results = Results(names, starts or varied_starts(used, options.seed), count)
    results.left_out = absentees(found.left_out)
    remark("beginning", bots=len(names), games=count * results.pair_count())
    remark("walls")
    try:
        bots = _play(entrants, results, options, _Progress(sys.stderr, lang))
    except KeyboardInterrupt:
        remark("stopped")
        raise
    _present(options, results, bots, lang)


def _play(
    entrants: list[Entrant], results: Results, options: argparse.Namespace, progress: Progress
) -> list[Contestant]:
    processes = Processes(options.seed)
    bots = [Contestant(processes.hall, entrant, options.seconds) for entrant in entrants]
    contest = Contest(bots, results.starts, results.games_for_a_pair, options.seed)

    async def play() -> None:
        await check_all(bots, _cores(), lambda _place: None)
        await contest.play(_cores(), results.add)

    def report() -> None:
        progress.report(results.pairs_played / results.pair_count())

    try:
        with processes:
            processes.finish(play(), report)
    finally:
        progress.erase()
    for place, bot in enumerate(bots):
        results.note_bot(place, bot.first_fault, bot.uses_solver)
    return bots


def _present(
    options: argparse.Namespace, results: Results, bots: list[Contestant], lang: str
) -> None:
    say = partial(TEXTS.say, lang)
    files = {}
    if options.csv:
        files[options.csv] = as_csv(results, real_names(results, say), lang)
    if options.html:
        site = (options.site or _OWN_SITE).partition("#")[0]
        files[options.html] = cross_table(results, site, lang, say).encode()
    if results.has_a_bite():
        # A file that cannot be written must not cost the other results.
        failures = [_write(file, data, lang) for file, data in files.items()]
    else:
        failures = [say("no_games"), say("nothing_written") if files else ""]
    print(results_text(results, bots, say), flush=True)
    if any(failures):
        sys.exit("\n".join(filter(None, failures)))
    if files:
        print("\n" + say("written", names=", ".join(map(str, files))), file=sys.stderr)


def _cores() -> int:
    """With more games at once than that, the bots would use up each other's time."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Progress(Progress):
    def words(self, percent: int) -> str:
        return TEXTS.say(self.lang, "playing", percent=percent)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _read_starts(texts: list[str]) -> list[list[int]]:
    """One word may hold several sizes, as in '4x5,3x6'. Each game must open in the page."""
    starts = []
    for text in texts:
        if text.strip(",; ").isdigit():  # Probably a part of '4 x 5' or '5, 3, 2'.
            raise TEXTS.refusal("lone_number", text=excerpt(text))
        starts += [read_position(item, LONGEST_SIDE_IN_PAGE) for item in items_in(text)]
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
        if not _may_replace(file):
            raise TEXTS.refusal("not_our_file", name=file)


def _may_replace(file: Path) -> bool:
    try:
        text = file.read_text("utf-8-sig", "replace") if file.is_file() else ""
    except OSError:
        return False
    return not text or is_our_csv(text) or is_our_page(text)


def _write(file: Path, data: bytes, lang: str) -> str:
    """Give the cause if it fails."""
    if not _may_replace(file):
        return TEXTS.say(lang, "not_our_file", name=file)
    try:
        file.write_bytes(data)
    except OSError as error:
        return TEXTS.say(lang, "unwritable", name=file, cause=error.strerror)
    return ""
