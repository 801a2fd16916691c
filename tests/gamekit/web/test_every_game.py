"""What every game gives its player."""

import pytest
from playwright.sync_api import expect

from gamekit.texts import TEXTS
from games import GAMES, switch_language

pytestmark = pytest.mark.parametrize("game", GAMES, ids=str)
LAYOUT_SHIFT = """
globalThis.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift" });
"""


@pytest.mark.parametrize("served", [False, True], ids=["file", "http"])
def test_a_reload_loses_nothing(visitor, server, game, served):
    if served:
        visitor.home = server
    page = visitor.open(game.folder if served else game.page)
    expect(page.locator(game.evidence)).to_have_count(0)
    game.act(page)
    visitor.reload(page)
    expect(page.locator(game.evidence).first).to_be_attached()
    expect(page.locator("nav a")).to_have_count(len(GAMES))


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["blocked", "full"],
)
def test_it_plays_without_storage(chromium, game, sabotage):
    chromium.prepare().add_init_script(sabotage)
    page = chromium.open(game.page)
    game.act(page)
    expect(page.locator("#notice")).to_contain_text("nothing is saved")


def test_two_tabs_share_the_game_and_the_language_that_replaces_the_browsers(
    chromium, server, game
):
    chromium.home = server
    chromium.prepare(locale=game.language)
    first = chromium.open(game.page)
    rules = first.locator("[data-text=rules]")
    expect(rules).to_have_text(TEXTS.say(game.language, "rules"))
    assert first.get_attribute("html", "lang").startswith(game.language)
    switch_language(first)
    expect(rules).to_have_text("Rules")
    second = chromium.open(game.page)
    expect(second.locator("[data-text=rules]")).to_have_text("Rules")
    game.act(second)
    expect(first.locator(game.evidence).first).to_be_attached()


@pytest.mark.parametrize(
    "look",
    [
        {"color_scheme": "light"},
        {"color_scheme": "dark", "viewport": {"width": 320, "height": 640}, "has_touch": True},
        {"forced_colors": "active", "reduced_motion": "reduce"},
    ],
    ids=["light", "dark phone", "forced colours"],
)
def test_it_is_accessible_fits_and_does_not_jump(chromium, game, look):
    chromium.prepare(**look).add_init_script(LAYOUT_SHIFT)
    page = chromium.open(game.page)
    chromium.audit(page)
    assert page.evaluate("shift") < 0.01
    game.act(page)
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    chromium.audit(page)
    switch_language(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_large_text_fits_a_phone(chromium, game):
    sticking_out = """[...document.querySelectorAll("header *, nav *, main :is(button, select, p)")]
        .filter((part) => part.getBoundingClientRect().right > 360 && !part.closest(".tray"))
        .map((part) => part.outerHTML)"""
    page = chromium.open(game.page)
    page.set_viewport_size({"width": 360, "height": 640})
    game.act(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    modes = ("puzzles", "lessons", "explore", "worksheet", "play") if game.name == "chomp" else ()
    for _ in range(2):
        assert not page.evaluate(sticking_out)
        for mode in modes:
            page.locator(f"[data-opens={mode}]").first.dispatch_event("click")
            assert not page.evaluate(sticking_out), mode
        switch_language(page)
