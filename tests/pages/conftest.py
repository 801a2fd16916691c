import os

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect, sync_playwright

from gamekit.site.export import export
from gamekit.site.layout import ROOT
from tools.browsers import launch, new_context

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "30000"))
expect.set_options(timeout=PATIENCE_MS)
# Describing the elements that pass would be most of an audit's cost. Preloading fails on file://.
AUDIT = """axe.run({ resultTypes: ["violations"], preload: false })
    .then(({ violations }) => ({ violations }))"""


class Visitor:
    """A browser profile. Its test fails on a console error or an unexpected request."""

    def __init__(self, browser):
        self.browser = browser
        self.context = None
        self.errors = []
        self.requests = []
        self.tolerated = []
        self.home = ROOT.as_uri()

    def prepare(self, **options):
        self.context = new_context(self.browser, **{"locale": "en-GB"} | options)
        self.context.set_default_timeout(PATIENCE_MS)
        return self.context

    def open(self, path="index.html", until="html[data-ready]"):
        page = (self.context or self.prepare()).new_page()
        page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(f"{self.home}/{path}")
        page.wait_for_selector(f"{until}, html[data-failed]", state="attached")
        assert page.locator(until).count(), page.inner_text("#failure")
        return page

    def reload(self, page):
        page.reload()
        page.wait_for_selector("html[data-ready]")

    def settle(self, page):
        page.wait_for_function("document.getAnimations().every((a) => a.playState != 'running')")

    def audit(self, page):
        """A test that runs in both browsers reaches the same states, so one audit serves."""
        if self.browser.browser_type.name != "chromium":
            return
        self.settle(page)
        if not page.evaluate("'axe' in globalThis"):
            page.evaluate(AXE_SCRIPT)
        results = AxeResults(page.evaluate(AUDIT))
        assert not results.violations_count, results.generate_report()[:1500]

    def leave(self):
        if self.context:
            self.context.close()
        expected = (self.home, "blob:", "data:")
        faults = self.errors + [url for url in self.requests if not url.startswith(expected)]
        assert not [fault for fault in faults if not any(part in fault for part in self.tolerated)]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browsers(playwright, runtime):
    launched = {}

    def get(name):
        if name not in launched:
            launched[name] = launch(playwright, name)
        return launched[name]

    yield get
    for browser in launched.values():
        browser.close()


@pytest.fixture(scope="session")
def exports(tmp_path_factory, runtime):
    """A folder with both kinds of export: site/ and chomp.html."""
    folder = tmp_path_factory.mktemp("exports")
    for name in ("site", "chomp.html"):
        export(str(folder / name))
    return folder


@pytest.fixture(params=["chromium", "firefox"])
def visitor(request, browsers):
    guest = Visitor(browsers(request.param))
    yield guest
    guest.leave()


@pytest.fixture
def chromium(browsers):
    """For what a stock Firefox cannot emulate, and what does not depend on the browser."""
    guest = Visitor(browsers("chromium"))
    yield guest
    guest.leave()


@pytest.fixture
def second_visitor(browsers):
    """Somebody else, with a profile of their own."""
    guest = Visitor(browsers("chromium"))
    yield guest
    guest.leave()
