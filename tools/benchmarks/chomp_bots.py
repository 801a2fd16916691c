"""Learners' bots: a class's tournament, and how soon a run starts in the page."""

import contextlib
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from chomp_app.tournament.results import MOST_ENTRANTS
from chomp_app.tournament.schedule import USUAL_GAMES
from gamekit.site import extras
from gamekit.site.layout import ROOT
from gamekit.site.runtime import ensure_runtime
from tools.benchmarks.common import Figure, chromium, milliseconds_until, opened
from tools.browsers import game_server, running

BOTS = 30
CLASS = 24
RUNS = 5
_SIMPLE_BOT = """import random
from chomp_core import legal_bites

def choose_bite(bar):
    return random.choice(legal_bites(bar)[-{}:])
"""
_LOOP = "def choose_bite(bar):\n    while True: pass"
_HOG = "def choose_bite(bar, heap=[]):\n    while True: heap.append(b'x' * 10**6)"
_GREETING = "print('Started')\n"
_HAS_STARTED = "document.getElementById('bot-output').textContent.includes('Started')"
_IS_READY = "document.getElementById('python').dataset.state === 'ready'"


class _Timing(NamedTuple):
    loading: float
    playing: float
    megabytes: float


@contextlib.contextmanager
def _folder_of(codes: list[str]) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        for number, code in enumerate(codes):
            Path(folder, f"bot{number:03}.py").write_text(code)
        yield folder


def _seconds_of(*words: object) -> float:
    start = time.perf_counter()
    command = [sys.executable, str(ROOT / "chomp_cli.py"), *map(str, words)]
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - start


def _tournament() -> Iterator[Figure]:
    pairs = BOTS * (BOTS - 1) // 2
    with _folder_of([_SIMPLE_BOT.format(number + 1) for number in range(BOTS)]) as folder:
        files = sorted(Path(folder).iterdir())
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


def _megabytes(browser: Browser) -> float:
    """Add up the browser's renderers, of which the sandbox has its own. Only Linux tells this."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    total = 0
    for process in [each for each in processes if each["type"] == "renderer"]:
        with contextlib.suppress(OSError):
            report = Path(f"/proc/{process['id']}/smaps_rollup").read_text()
            total += 1024 * int(report.partition("Pss:")[2].split()[0])
    return total / 1e6


def _class_in_page(browser: Browser, address: str, codes: list[str], patience: float) -> _Timing:
    """Play until the final begins, or for `patience` seconds."""

    def seconds_until(selector: str) -> float:
        start = time.perf_counter()
        while not page.locator(selector).count() and time.perf_counter() - start < patience:
            samples.append(_megabytes(browser))
            page.wait_for_timeout(1000)
        return time.perf_counter() - start

    samples = [0.0]
    with opened(browser, address + "/#mode=tournament") as page, _folder_of(codes) as folder:
        page.set_input_files("#open-class-folder", folder)
        loading = seconds_until("#start-tournament[aria-disabled=false]")
        page.click("#start-tournament")
        return _Timing(loading, seconds_until("#skip-final:not([hidden])"), max(samples))


def _classes(browser: Browser, address: str) -> Iterator[Figure]:
    simple = [_SIMPLE_BOT.format(number % BOTS + 1) for number in range(MOST_ENTRANTS)]
    with _folder_of(simple[:CLASS]) as folder:
        baseline = _seconds_of("tournament", folder)
    plain = _class_in_page(browser, address, simple[:CLASS], 300)
    yield Figure(f"from dropping {CLASS} simple bots until all are loaded", plain.loading, "s")
    note = f"{plain.playing / baseline:.1f}× the terminal's {baseline:.0f} s"
    yield Figure("from Start until the final", plain.playing, "s", at_most=60, note=note)
    longest = _class_in_page(browser, address, simple[:1] * CLASS, 300).playing
    note = f"{longest / plain.playing:.1f}× that"
    yield Figure("the same, if each takes one block at a time", longest, "s", at_most=60, note=note)
    slowed = _class_in_page(browser, address, [_LOOP, *simple[1:CLASS]], 300).playing
    note = f"{slowed / plain.playing:.1f}× as long in all"
    yield Figure("what an endless loop adds", slowed - plain.playing, "s", at_most=30, note=note)
    yield Figure("the tab's memory", plain.megabytes, "MB", at_most=2000)
    largest = _class_in_page(browser, address, [_HOG, _HOG, *simple[2:]], 90).megabytes
    name = f"the same for {MOST_ENTRANTS} bots, two of them with runaway memory, in the first 90 s"
    yield Figure(name, largest, "MB", at_most=2000, note=f"{largest / plain.megabytes:.2f}× that")


def measure() -> Iterator[Figure]:
    yield from _tournament()
    for package in extras.PINS:
        extras.site_files(package)
    server = game_server(ensure_runtime())
    with chromium() as browser, running(server) as address:
        with opened(browser, address) as page:
            yield from _runs(page)
        yield from _classes(browser, address)
