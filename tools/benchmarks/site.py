"""Chomp's start, size and click, beside a minimal stock PyScript page."""

import gzip
import statistics
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser

import serve
from gamekit.site.routes import Resource, Routes
from gamekit.site.runtime import ensure_runtime, runtime_files
from tools.benchmarks.common import Figure, chromium, opened, profile, visit
from tools.browsers import game_server, running

PAIRS = 11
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
_BITE = """[...document.querySelectorAll("[data-row]")].at(-1)?.click()"""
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


class _StockHandler(serve.Handler):
    """A stock page has its runtime from a CDN, which lets the browser keep it."""

    def send_header(self, keyword: str, value: str) -> None:
        is_kept = keyword == "Cache-Control" and self.path != "/"
        super().send_header(keyword, "max-age=31536000, immutable" if is_kept else value)


def _start_times(browser: Browser, address: str) -> list[float]:
    """Time a first visit and a second. The first takes a bite, so the second finds a save."""
    times = []
    with profile(browser) as context:
        for _ in range(2):
            with visit(context, address, is_on_phone=True) as page:
                times.append(float(page.evaluate("readyAt")))
                page.evaluate(_BITE)
    return times


def _starts(browser: Browser, ours: str, stock: str) -> Iterator[Figure]:
    _start_times(browser, stock)  # The browser's first page is slower than any other.
    pairs = [(_start_times(browser, ours), _start_times(browser, stock)) for _ in range(PAIRS)]
    for index, (name, target) in enumerate([("first", 1.0), ("second", 1.9)]):
        times = [(mine[index], theirs[index]) for mine, theirs in pairs]
        our_ms, stock_ms = (statistics.median(column) for column in zip(*times))
        ratio = statistics.median(mine / theirs for mine, theirs in times)
        note = f"{our_ms:.0f} ms against {stock_ms:.0f} ms"
        yield Figure(f"a phone's {name} visit", ratio, "× stock", target, note=note)


def measure() -> Iterator[Figure]:
    with chromium() as browser:
        files = game_server(None)
        files.routes = _StockRoutes()
        files.RequestHandlerClass = _StockHandler
        with running(files) as stock, running(game_server(ensure_runtime())) as ours:
            yield from _starts(browser, ours, stock)
            with opened(browser, ours) as page:
                yield Figure("transferred", page.evaluate(_TRANSFERRED) / 1000, "kB", at_most=500)
                times = page.evaluate(_CLICKS)
    yield Figure("a click, median", statistics.median(times), "ms", at_most=16)
    yield Figure("the first click", times[0], "ms")
    yield Figure("the slowest later click", max(times[1:]), "ms")
