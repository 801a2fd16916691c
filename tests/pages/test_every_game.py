"""What every game gives its player."""

from pathlib import Path
from urllib.parse import parse_qsl, unquote

import pytest
from playwright.sync_api import expect

from gamekit.texts import TEXTS
from games import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES, ids=str)
SAMPLES = Path(__file__).parents[1] / "samples"
LAYOUT_SHIFT = """
globalThis.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift" });
"""


def store(page, game, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [game.save_key, text])


def stored(page, game):
    return page.evaluate("(key) => localStorage.getItem(key)", game.save_key)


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


def test_every_sample_save_opens_whole(chromium, game):
    chromium.prepare(timezone_id="UTC").clock.set_fixed_time("2026-12-25T12:00Z")  # A sample's day.
    page = chromium.open(game.page)
    for path in sorted(SAMPLES.glob(f"{game}.*.save")):
        sample = path.read_text("utf-8").strip()
        store(page, game, sample)
        chromium.reload(page)
        page.click("#language")
        page.click("#language")
        before, after = (dict(parse_qsl(text)) for text in (sample, stored(page, game)))
        for key in ("aside", "left"):
            for text in filter(None, before.pop(key, "").split("|")):
                assert unquote(text) in unquote(after["earlier_games"])
        assert before.items() - after.items() <= {("v", "1")}, path.name
        expect(page.locator("#notice")).to_be_hidden()
        assert page.evaluate("localStorage.length") == 1


def test_a_damaged_save_is_named_and_left_untouched(chromium, game):
    page = chromium.open(game.page)
    cases = {
        "lang=en&mov": "cut short",
        "v=7": "version 7",
        "lang=<b>x</b>&v=1": "“<b>x</b>”",
        "x" * 2_000_000: "longer than",
    }
    for text, cause in cases.items():
        store(page, game, text)
        chromium.reload(page)
        expect(page.locator("#notice")).to_contain_text(cause)
    chromium.audit(page)
    game.act(page)
    chromium.reload(page)
    expect(page.locator(game.evidence).first).to_be_attached()
    assert stored(page, game) == text
    page.click("#notice-action")
    assert stored(page, game).endswith(f"&v={game.version}")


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


def test_two_tabs_show_one_game(chromium, server, game):
    chromium.home = server
    first, second = chromium.open(game.page), chromium.open(game.page)
    game.act(second)
    expect(first.locator(game.evidence).first).to_be_attached()


def test_it_follows_the_browsers_language_and_has_a_switch(chromium, game):
    chromium.prepare(locale=game.language)
    page = chromium.open(game.page)
    rules = page.locator("[data-text=rules]")
    expect(rules).to_have_text(TEXTS.say(game.language, "rules"))
    assert page.get_attribute("html", "lang").startswith(game.language)
    page.click("#language")
    expect(rules).to_have_text("Rules")
    chromium.reload(page)
    expect(rules).to_have_text("Rules")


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
    page.click("#language")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
