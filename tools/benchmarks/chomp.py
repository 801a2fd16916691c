"""Chomp's solver beside the usual one, its replies in the page, and its levels."""

import functools
import sys
from collections.abc import Iterator

from chomp_app.computer.ai import Computer
from chomp_solver import after_bite, winning_bites
from gamekit.jobs import finish
from tools.benchmarks.chomp_solving import run_alone
from tools.benchmarks.common import (
    Figure,
    best_seconds,
    chromium,
    milliseconds_until,
    opened,
    python_megabytes,
)

GAMES = 200
_AIM = "document.querySelector('[data-mark=aim]')"


def _usual_solver(shape: tuple[int, ...]) -> bool:
    """Try bites in reading order, stop at the first that wins, and cache every shape."""

    @functools.cache
    def wins(lengths: tuple[int, ...]) -> bool:
        for row, length in enumerate(lengths):
            for col in range(0 if row else 1, length):
                rest = tuple([min(n, col) for n in lengths[row:]]) if col else ()
                if not wins(lengths[:row] + rest):
                    return True
        return False

    return wins(shape)


def _share_won(level: str, other: str) -> float:
    """Play on 6x7, each level starting half of the games."""
    computer = Computer()
    won = 0
    for game in range(GAMES):
        shape = [7] * 6
        turn = game % 2
        while shape != [1]:
            mover = level if turn % 2 == 0 else other
            job = computer.choose_move(shape, mover, game * 100 + turn)
            shape = after_bite(shape, *finish(job))
            turn = turn + 1
        if turn % 2 == 1:  # The other level is left with the poison.
            won += 1
    return 100 * won / GAMES


def _first_replies() -> Iterator[Figure]:
    """Bite only the corner, which leaves the most to solve, and wait for the computer's aim."""
    with chromium() as browser:
        for rows, cols, limit in ((6, 7, 150), (11, 12, 1300), (12, 12, 1300)):
            name = f"first reply on {rows}x{cols}"
            corner = f"""document.querySelector('[data-row="{rows - 1}"][data-col="{cols - 1}"]')"""
            for case, pause in (("after a second", 1000), ("at once", 0)):
                with opened(browser, f"index.html#size={rows}x{cols}&opponent=perfect") as page:
                    page.wait_for_timeout(pause)
                    reply = milliseconds_until(page, f"longestTask = 0; {corner}.click()", _AIM)
                    page.wait_for_timeout(1000)
                    megabytes = python_megabytes(page)
                    longest = page.evaluate("longestTask")
                yield Figure(f"{name}, biting {case}", reply, "ms", at_most=limit)
            yield Figure(f"{name}, memory", megabytes, "MB", at_most=150)
            yield Figure(f"{name}, longest task", longest, "ms", 100, note="0 means under 50")


def measure() -> Iterator[Figure]:
    usual, ours = best_seconds(lambda: _usual_solver((10,) * 10), lambda: winning_bites([10] * 10))
    note = f"{ours * 1000:.1f} ms against {usual * 1000:.0f} ms"
    yield Figure("solving 10x10", usual / ours, "× the usual solver", at_least=150, note=note)
    if sys.platform == "linux":
        yield Figure("solving 14x14, whole process", run_alone(14, 14).megabytes, "MB", at_most=100)
    yield from _first_replies()
    for level, other in (("medium", "easy"), ("perfect", "medium")):
        yield Figure(f"{level} against {other}", _share_won(level, other), "% won", at_least=70)
