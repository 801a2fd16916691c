"""A measured figure, and ways to take one."""

import contextlib
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from gamekit.site import libraries
from gamekit.site.layout import ROOT
from gamekit.site.pack import refresh
from gamekit.site.runtime import ensure_runtime
from tools.browsers import launch

# Note long tasks, and when the page turns ready.
_PROBES = """
globalThis.longestTask = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: "longtask" });
new MutationObserver(() => (globalThis.readyAt = performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
# Ask the page's own kind of worker, as its Thinker does.
_ASK = """(request) => new Promise((done) => {
    globalThis.benchWorker ??= loader.startWorker();
    benchWorker.onmessage = ({ data }) => JSON.parse(data)[0] === 0 && done(JSON.parse(data)[1]);
    benchWorker.postMessage(request);
})"""
_MOBILE_LINE: dict[str, object] = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": -1,
}
_PHONE_SLOWNESS = 4
_HEAP = "Module.HEAPU8.length / 1e6"


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    def is_met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return not (too_high or (self.at_least is not None and self.value < self.at_least))

    def __str__(self) -> str:
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        targets = [f"{words} {bound:g}" for words, bound in bounds if bound is not None]
        outcome = "met" if self.is_met() else "MISSED"
        verdict = f" [{targets[0]}: {outcome}]" if targets else ""
        note = f" ({self.note})" if self.note else ""
        digits = 0 if self.value >= 100 or self.value == int(self.value) else 2
        return f"{self.name}: {self.value:,.{digits}f} {self.unit}{verdict}{note}"


def best_seconds(*actions: Callable[[], object]) -> list[float]:
    """Time the actions turn about, so that a busy spell of the machine hits them alike."""
    best = [float("inf")] * len(actions)
    for _ in range(5):
        for index, action in enumerate(actions):
            deadline = time.perf_counter() + 0.3
            while (start := time.perf_counter()) < deadline:
                action()
                best[index] = min(best[index], time.perf_counter() - start)
    return best


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    ensure_runtime()
    libraries.scripts()
    refresh()
    with sync_playwright() as playwright:
        yield launch(playwright, "chromium")


@contextlib.contextmanager
def profile(browser: Browser) -> Iterator[BrowserContext]:
    """Give a browser profile with an empty cache."""
    with browser.new_context() as context:
        context.add_init_script(_PROBES)
        yield context


def visit(context: BrowserContext, address: str, is_on_phone: bool = False) -> Page:
    """Open a page in a new tab. An address without a scheme is a file of the project."""
    page = context.new_page()
    if is_on_phone:
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _MOBILE_LINE)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": _PHONE_SLOWNESS})
    page.wait_for_timeout(700)  # A new window keeps the browser itself busy for a while.
    page.goto(address if "://" in address else f"{ROOT.as_uri()}/{address}")
    page.wait_for_selector("html[data-ready]")
    return page


@contextlib.contextmanager
def opened(browser: Browser, address: str) -> Iterator[Page]:
    with profile(browser) as context:
        yield visit(context, address)


def ask_worker(page: Page, module: str, job: str, *arguments: object) -> Any:
    return page.evaluate(_ASK, json.dumps([module, 0, job, arguments]))


def python_megabytes(page: Page) -> float:
    """Add up the memory of the page's interpreters. It never shrinks, so this is the peak."""
    return float(page.evaluate(_HEAP) + sum(worker.evaluate(_HEAP) for worker in page.workers))


def milliseconds_until(page: Page, action: str, condition: str) -> float:
    """Time, inside the page, from one JavaScript expression until another turns true."""
    script = f"""async () => {{
        const start = performance.now();
        {action};
        while (!({condition})) await new Promise((done) => setTimeout(done, 4));
        return performance.now() - start;
    }}"""
    return float(page.evaluate(script))
