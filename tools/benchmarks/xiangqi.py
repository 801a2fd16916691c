"""Xiangqi's move generator beside cchess, and its search, mates and reading in the page."""

import functools
import runpy
from collections.abc import Iterator
from typing import Any

import cchess
from playwright.sync_api import Page

from gamekit.seeded import Random
from gamekit.site.layout import ROOT
from more_games.xiangqi.board import perft
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import Match
from more_games.xiangqi.records.decoding import LARGEST_RECORD
from more_games.xiangqi.records.games import write_pgn
from tools.benchmarks.common import (
    Figure,
    ask_worker,
    best_seconds,
    chromium,
    milliseconds_until,
    opened,
)

MIDDLE_GAME = ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7", "c3c4", "g6g5", "h0h6"]


def _cchess_perft(board: Any, depth: int) -> int:
    moves = [m for m in board.create_moves() if board.is_valid_move_t(m)]
    legal = [move for move in moves if not board.is_checked_move(*move)]
    if depth == 1:
        return len(legal)
    total = 0
    for origin, target in legal:
        after = board.copy()
        after.put_fench(after.pop_fench(origin), target)
        after.next_turn()
        total += _cchess_perft(after, depth - 1)
    return total


def _large_file() -> tuple[str, int]:
    """Give 1 MB of PGN in ICCS, and the number of its games."""
    match = Match()
    random = Random(1)
    while match.at < 80 and not match.outcome():
        match.play(random.choice(match.game.legal_moves()))
    game = write_pgn(match)
    count = LARGEST_RECORD // len(game)
    return game * count, count


def _time_drop(page: Page, text: str, until: str) -> float:
    page.evaluate("(text) => { window.dropped = new File([text], 'large.pgn') }", text)
    drop = """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(dropped);
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))"""
    return milliseconds_until(page, drop, until)


def measure() -> Iterator[Figure]:
    ours, theirs = Game().board, cchess.ChessBoard(START)
    if (nodes := perft(ours, 2)) != _cchess_perft(theirs, 2):
        raise SystemExit("cchess counts other moves, so the speeds cannot be compared.")
    our_time, their_time = best_seconds(lambda: perft(ours, 2), lambda: _cchess_perft(theirs, 2))
    note = f"{nodes / our_time:,.0f} nodes/s against {nodes / their_time:,.0f}"
    yield Figure("perft", their_time / our_time, "× cchess", at_least=80, note=note)

    mates = runpy.run_path(str(ROOT / "tests/support/xiangqi_facts.py"))["MATES"]
    address = f"more_games/xiangqi/index.html#moves={','.join(MIDDLE_GAME)}"
    with chromium() as browser, opened(browser, address) as page:
        start = "opponent.value = 'hard'; opponent.dispatchEvent(new Event('change'))"
        reply = milliseconds_until(page, start, f"moves.children.length > {len(MIDDLE_GAME)}")
        yield Figure("the top level's first reply in the page", reply, "ms", at_most=2400)

        ask = functools.partial(ask_worker, page, "more_games.xiangqi.ai")
        ask("choose_move", START, MIDDLE_GAME, "hard", 1, 2)
        yield Figure("search in the page", ask("count_nodes") / 2, "nodes/s")
        short = [(fen, solutions) for fen, length, solutions in mates if length < 3]
        found = sum(1 for fen, moves in short if ask("choose_move", fen, [], "hard", 1) in moves)
        yield Figure("mates in 1 and 2 found in the page", found, "mates", at_least=len(short))

    with chromium() as browser, opened(browser, "more_games/xiangqi/index.html") as page:
        text, count = _large_file()
        first = _time_drop(page, text, "moves.children.length")
        yield Figure("the first game of a 1 MB file in the page", first, "ms")
        rest = milliseconds_until(page, "", f"games.length == {count}")
        yield Figure("all its games listed", first + rest, "ms", note=f"{count} games")

    for layout, gap in (("on one line", " "), ("one a line", "\n")):
        with chromium() as browser, opened(browser, "more_games/xiangqi/index.html") as page:
            slips = "1. 炮二平五\n" + gap.join(["马二迸三"] * 20_000)
            refusal = _time_drop(page, slips, "notice.textContent.includes('move 1')")
            name = f"refusing 20,000 mistyped moves, {layout}"
            yield Figure(
                name, refusal / first, "× that first game", at_most=3, note=f"{refusal:.0f} ms"
            )
