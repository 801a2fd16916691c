"""Chomp's start, size and click, beside a minimal stock PyScript page."""

import functools
import statistics
import tempfile
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser

from gamekit.site.runtime import ensure_runtime, runtime_files
from tools.benchmarks.common import Figure, chromium, opened
from tools.browsers import game_server, running

PAIRS = 21
_STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="mpy" config='{"interpreter": "./micropython.mjs"}'>
import js
for row in range(6):
    line = js.document.createElement("div")
    for col in range(7):
        button = js.document.createElement("button")
        button.textContent = f"{row + 1}{col + 1}"
        line.append(button)
    js.document.body.append(line)
js.document.documentElement.setAttribute("data-ready", "")
</script>"""
_TRANSFERRED = """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.name.startsWith("http"))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# Bite the last block each time, and count the layout that follows as well.
_CLICKS = """async () => {
    const times = [];
    for (let turn = 0; turn < 40; turn++) {
        const block = [...document.querySelectorAll("[data-row]")].at(-1);
        const start = performance.now();
        block.click();
        document.body.offsetHeight;
        times.push(performance.now() - start);
        await new Promise((done) => setTimeout(done, 40));
    }
    return times;
}"""


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_details: object) -> None:
        pass


def _start_times(browser: Browser, address: str) -> list[float]:
    with opened(browser, address) as page:
        page.wait_for_function("globalThis.drawnAt")
        return list(page.evaluate("[readyAt, drawnAt]"))


def _starts(browser: Browser, ours: str, stock: str) -> Iterator[Figure]:
    _start_times(browser, stock)  # The browser's first page is slower than any other.
    pairs = [(_start_times(browser, ours), _start_times(browser, stock)) for _ in range(PAIRS)]
    for index, name, target in ((0, "a playable board", 1.1), (1, "the frame after that", None)):
        times = [(mine[index], theirs[index]) for mine, theirs in pairs]
        our_ms, stock_ms = (statistics.median(column) for column in zip(*times))
        ratio = statistics.median(mine / theirs for mine, theirs in times)
        note = f"{our_ms:.0f} ms against {stock_ms:.0f} ms"
        yield Figure(f"time to {name}", ratio, "× stock", at_most=target, note=note)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name, data in runtime_files(ensure_runtime()).items():
            Path(folder, name).write_bytes(data)
        Path(folder, "index.html").write_text(_STOCK_PAGE, encoding="utf-8")
        files = ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(_QuietFiles, directory=folder)
        )
        with running(files) as stock, running(game_server(ensure_runtime())) as ours:
            yield from _starts(browser, ours, stock)
            with opened(browser, ours) as page:
                yield Figure("transferred", page.evaluate(_TRANSFERRED) / 1000, "kB", at_most=450)
                times = page.evaluate(_CLICKS)
    yield Figure("a click, median", statistics.median(times), "ms", at_most=16)
    yield Figure("the first click", times[0], "ms")
    yield Figure("the slowest later click", max(times[1:]), "ms")
