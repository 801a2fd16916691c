"""Chomp's start, size and click, beside a minimal stock PyScript page."""

import gzip
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

from gamekit.site.routes import Resource, Routes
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


_SLOW_LINE: dict[str, object] = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": -1,
}


class _StockRoutes(Routes):
    """The stock page and its runtime, sent as the game is: gzipped, by the same server."""

    def __init__(self) -> None:
        files = runtime_files(ensure_runtime()) | {"": _STOCK_PAGE.encode()}
        self._files = {
            "/" + name: Resource(_type_of(name), data, gzip.compress(data), name + "0")
            for name, data in files.items()
        }

    def get(self, path: str) -> Resource | None:
        return self._files.get(path)


def _type_of(name: str) -> str:
    return {"": "text/html", ".wasm": "application/wasm"}.get(Path(name).suffix, "text/javascript")


def _start_time(browser: Browser, address: str, line: dict[str, object] | None) -> float:
    with opened(browser, address, line) as page:
        return float(page.evaluate("readyAt"))


def _starts(browser: Browser, ours: str, stock: str) -> Iterator[Figure]:
    _start_time(browser, stock, None)  # The browser's first page is slower than any other.
    for name, line, pairs, target in (
        ("on loopback", None, PAIRS, 1.3),
        ("at 9 Mbit/s with 150 ms of delay", _SLOW_LINE, PAIRS // 3, 0.85),
    ):
        times = [[_start_time(browser, to, line) for to in (ours, stock)] for _ in range(pairs)]
        our_ms, stock_ms = (statistics.median(column) for column in zip(*times))
        ratio = statistics.median(mine / theirs for mine, theirs in times)
        note = f"{our_ms:.0f} ms against {stock_ms:.0f} ms"
        yield Figure(f"time to a playable board {name}", ratio, "× stock", target, note=note)


def measure() -> Iterator[Figure]:
    with chromium() as browser:
        files = game_server(None)
        files.routes = _StockRoutes()
        with running(files) as stock, running(game_server(ensure_runtime())) as ours:
            yield from _starts(browser, ours, stock)
            with opened(browser, ours) as page:
                yield Figure("transferred", page.evaluate(_TRANSFERRED) / 1000, "kB", at_most=500)
                times = page.evaluate(_CLICKS)
    yield Figure("a click, median", statistics.median(times), "ms", at_most=16)
    yield Figure("the first click", times[0], "ms")
    yield Figure("the slowest later click", max(times[1:]), "ms")
