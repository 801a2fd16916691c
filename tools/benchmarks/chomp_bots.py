"""Learners' bots: a class's tournament, and how soon a run starts in the page."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from chomp_app.tournament.schedule import USUAL_GAMES
from gamekit.site import extras
from gamekit.site.layout import ROOT
from gamekit.site.runtime import ensure_runtime
from tools.benchmarks.common import Figure, chromium, milliseconds_until, opened
from tools.browsers import game_server, running

BOTS = 30
RUNS = 5
_SIMPLE_BOT = """import random
from chomp_core import legal_bites

def choose_bite(bar):
    return random.choice(legal_bites(bar)[-{}:])
"""
_GREETING = "print('Started')\n"
_HAS_STARTED = "document.getElementById('bot-output').textContent.includes('Started')"
_IS_READY = "document.getElementById('python').dataset.state === 'ready'"


def _seconds_of(*words: object) -> float:
    start = time.perf_counter()
    command = [sys.executable, str(ROOT / "chomp_cli.py"), *map(str, words)]
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - start


def _tournament() -> Iterator[Figure]:
    pairs = BOTS * (BOTS - 1) // 2
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"bot{number}.py") for number in range(BOTS)]
        for number, file in enumerate(files):
            file.write_text(_SIMPLE_BOT.format(number + 1))
        seconds = _seconds_of("tournament", folder)
        baseline = pairs * statistics.mean(
            _seconds_of("arena", first, "--against", second, "--games", USUAL_GAMES)
            for first, second in zip(files[::2], files[1::2])
        )
    name = f"a tournament of {BOTS} simple bots"
    yield Figure(name, seconds, "s", at_most=60, note=f"{pairs * USUAL_GAMES:,} games")
    note = f"against {baseline:.0f} s"
    yield Figure("the same", seconds / baseline, "× arena in a loop", at_most=1, note=note)


def _start_of_a_run(page: Page, code: str, before: str = "") -> float:
    """Time from the click until the bot's first line is on the page."""
    page.evaluate("(code) => { editor.value = code }", code)
    click = "document.getElementById('run').click()"
    return milliseconds_until(page, before + click, _HAS_STARTED)


def _runs(page: Page) -> Iterator[Figure]:
    opening = "document.getElementById('tool-code').click()"
    page.click("#mode-learn")
    first_ms = milliseconds_until(page, opening, _IS_READY)
    yield Figure("from opening Bot until Python is ready", first_ms, "ms")
    stop = "document.getElementById('stop').click();"
    again, after_stop = [], []
    for number in range(RUNS):
        page.wait_for_timeout(2 * first_ms)  # A spare worker starts meanwhile.
        _start_of_a_run(page, _GREETING + _SIMPLE_BOT.format(number + 1))
        page.wait_for_selector("#stop[aria-disabled=true]")
        again.append(_start_of_a_run(page, _GREETING + "while True: pass"))
        after_stop.append(_start_of_a_run(page, _GREETING, stop))
    for name, times in (("a second Run", again), ("a Run straight after Stop", after_stop)):
        note = f"{max(times) / first_ms:.2f}× the first start"
        yield Figure(f"{name}, the slowest of {RUNS}", max(times), "ms", at_most=1000, note=note)


def measure() -> Iterator[Figure]:
    yield from _tournament()
    for package in extras.PINS:
        extras.site_files(package)
    server = game_server(ensure_runtime())
    with chromium() as browser, running(server) as address, opened(browser, address) as page:
        yield from _runs(page)
