"""The fixtures of the tests that need a browser."""

import os

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect, sync_playwright

from gamekit.site.export import export
from gamekit.site.layout import ROOT
from games import NO_CDN
from shared_tab import SharedTab
from tools.browsers import launch, new_context

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "30000"))
expect.set_options(timeout=PATIENCE_MS)
# Describing the elements that pass would be most of an audit's cost. Preloading fails on file://.
AUDIT = """axe.run({ resultTypes: ["violations"], preload: false })
    .then(({ violations }) => ({ violations }))"""


class Visitor:
    """An empty browser profile. Its test fails on a console error or an unexpected request."""

    def __init__(self, browser, idle_tabs, server):
        self.browser = browser
        self.idle_tabs = idle_tabs
        self.server = server
        self.tab = None
        self.context = None
        self.errors = []
        self.requests = []
        self.tolerated = []
        self.home = ROOT.as_uri()
        self.listeners = {
            "console": lambda note: note.type == "error" and self.errors.append(note.text),
            "pageerror": lambda error: self.errors.append(str(error)),
            "request": lambda request: self.requests.append(request.url),
        }

    def prepare(self, **options):
        """Take a new profile, in place of the shared one."""
        self.context = new_context(self.browser, **{"locale": "en-GB"} | options)
        self.context.set_default_timeout(PATIENCE_MS)
        return self.context

    def without_cdn(self, **options):
        """Take a new profile in which jsDelivr is out of reach, for a test that opens Bot."""
        self.prepare(**options).add_init_script(NO_CDN)

    def new_page(self):
        """Other servers may leave a cache or a service worker, on a port that is used again."""
        if self.context or not (self.home.startswith("file:") or self.home == self.server):
            page = (self.context or self.prepare()).new_page()
            listen = page.on
        else:
            self.tab = self.idle_tabs.pop(self.browser, None) or SharedTab(self.prepare())
            page, listen = self.tab.page, self.tab.listen
            self.context = page.context
            page.bring_to_front()
        for event, listener in self.listeners.items():
            listen(event, listener)
        return page

    def open(self, path="index.html", until="html[data-ready]"):
        page = self.new_page()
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
        self.settle(page)
        if not page.evaluate("'axe' in globalThis"):
            page.evaluate(AXE_SCRIPT)
        results = AxeResults(page.evaluate(AUDIT))
        assert not results.violations_count, results.generate_report()[:1500]

    def leave(self):
        contexts = {self.context, self.tab and self.tab.page.context} - {None}
        if self.tab and self.browser not in self.idle_tabs and self.tab.reset():
            for event, listener in self.listeners.items():
                self.tab.page.remove_listener(event, listener)
            self.idle_tabs[self.browser] = self.tab
            contexts.remove(self.tab.page.context)
        for context in contexts:
            context.close()
        expected = (self.home, "blob:", "data:")
        faults = self.errors + [url for url in self.requests if not url.startswith(expected)]
        assert not [fault for fault in faults if not any(part in fault for part in self.tolerated)]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session")
def browsers(playwright, runtime, downloads):
    launched = {}

    def get(name):
        if name not in launched:
            launched[name] = launch(playwright, name, downloads=downloads)
        return launched[name]

    yield get
    for browser in launched.values():
        browser.close()


@pytest.fixture(scope="session")
def new_visitor(browsers, server):
    idle_tabs = {}
    return lambda name: Visitor(browsers(name), idle_tabs, server)


@pytest.fixture(scope="session")
def exports(tmp_path_factory, runtime):
    """A folder with both kinds of export: site/ and chomp.html."""
    folder = tmp_path_factory.mktemp("exports")
    for name in ("site", "chomp.html"):
        export(str(folder / name))
    return folder


@pytest.fixture(params=["chromium", "firefox"])
def visitor(request, new_visitor):
    guest = new_visitor(request.param)
    yield guest
    guest.leave()


@pytest.fixture
def chromium(new_visitor):
    """For what a stock Firefox cannot emulate, and what does not depend on the browser."""
    guest = new_visitor("chromium")
    yield guest
    guest.leave()


@pytest.fixture
def second_visitor(new_visitor):
    """Somebody else, with a profile of their own."""
    guest = new_visitor("chromium")
    yield guest
    guest.leave()
