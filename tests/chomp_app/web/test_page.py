"""The page around the modes."""

import re
import shutil

from playwright.sync_api import expect

from chomp_app.explore.state import TOPICS
from chomp_app.modes import MODES
from chomp_app.router import Router
from chomp_app.texts import TEXTS
from chomp_page import PHONE, expect_in_view, win
from gamekit.site import pack
from gamekit.texts import TEXTS as SHARED_TEXTS
from games import FOLLOW, cell, edited, repack, switch_language


def test_the_bar_begins_within_190_px_and_one_button_at_most_leads(chromium):
    chromium.prepare(**PHONE)
    page = chromium.open()
    links = ("size=6x7", "size=11x12", "moves=12,21", "puzzle=7&level=hard", "puzzle=daily")
    for _language in range(2):
        for link in (*links, "lesson=two_rows", "lesson=3x4", "lesson=6x7"):
            page.evaluate(FOLLOW, link)
            chromium.settle(page)
            page.evaluate("scrollTo(0, 0)")
            assert page.locator(cell(0, 0)).bounding_box()["y"] <= 190, link
            assert page.locator(".primary:visible").count() <= 1, link
            assert page.locator(".tabs:visible").count() == 1, link
        switch_language(page)


def test_the_first_screen_is_calm_and_learn_shows_the_way_to_a_bot(chromium):
    chromium.prepare(**PHONE)
    page = chromium.open()
    expect(page.locator("summary:visible")).to_have_text(["Rules", "Settings", "Share"])
    page.click("#sharing > summary")
    expect(page.locator("#open-code")).to_be_visible()
    page.click("#settings > summary")
    expect(page.locator("#backup summary")).to_be_visible()
    page.click("#mode-learn")
    expect_in_view(page, "#tool-code")


def test_no_mode_is_wider_than_a_small_phone(chromium):
    chromium.without_cdn(viewport={"width": 320, "height": 568})
    page = chromium.open()
    modes = [f"mode={entry.name}" for entry in MODES if not entry.is_passing]
    for language in ("en", "sv"):
        for link in (*modes, "sheet=3&sheet_level=hard", "opponent=perfect"):
            page.evaluate(FOLLOW, f"{link}&lang={language}")
            assert page.evaluate("game.scrollWidth <= game.clientWidth"), link


WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.checkVisibility()) found.push(walker.currentNode.data);
  }
  for (const element of document.querySelectorAll("[aria-label], [title], textarea, select")) {
    const inside = element.type === "textarea" ? element.value : element.innerText;
    if (element.checkVisibility()) found.push(element.ariaLabel, element.title, inside);
  }
  return found.join(" ");
}"""


def test_no_english_is_left_on_a_swedish_page(chromium):
    english = {"the", "and", "you", "your", "with", "game", "move", "bite", "trap", "this", "can"}
    chromium.without_cdn(locale="sv-SE")
    page = chromium.open("index.html#size=2x2&moves=12,21")
    modes = [f"mode={entry.name}" for entry in MODES if not entry.is_passing]
    topics = [f"mode=explore&secret=0&topic={topic}" for topic in TOPICS]
    for link in [*modes, *topics, "divisors=12&help=off", "mode=explore", "divisors=30"]:
        page.evaluate("link => location.hash = link", link)
        page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
        page.wait_for_timeout(150)
        assert not english & set(re.findall(r"\w+", page.evaluate(WORDS).lower())), link


def test_each_mode_brings_the_swedish_of_its_own_controls(chromium):
    """A link opens one mode alone, so its texts cannot have come with another."""
    shown = """[...document.querySelectorAll("[data-text], [data-label]")]
        .filter((element) => !element.closest(".away, #name-card, #far-games, [id^=bite-]"))
        .map((element) => element.dataset.text ?? element.dataset.label)"""
    chromium.without_cdn()
    page = chromium.open()
    for entry in reversed(MODES):
        page.evaluate(FOLLOW, "" if entry.is_passing else "mode=" + entry.name)
        router = Router(1)
        router.switch(page.get_attribute("#game", "data-mode"))
        tables = [texts.table["sv"] for texts in [SHARED_TEXTS, TEXTS, *router.late_texts]]
        assert not set(page.evaluate(shown)).difference(*tables), entry.name


def test_the_start_loads_no_feature_but_play(chromium, checkout):
    report = "\n    import sys\n    js.window.loaded = ' '.join(sys.modules)"
    chromium.home = edited(checkout, "index.html", "page.start()", "page.start()" + report)
    names = chromium.open().evaluate("loaded").split()
    ours = {name for name in names if name.replace(".", "/") + ".py" in pack.browser_sources()}
    folders = {name.split(".")[1] for name in ours if re.match(r"chomp_app\.\w+\.", name)}
    assert folders == {"board", "computer", "play", "web"}
    assert not {"chomp_solver", "chomp_app.computer.ai", "chomp_app.migrations"} & ours
    assert not {"gamekit.web.move_list", "gamekit.web.share_view", "gamekit.saving.reader"} & ours


def test_deleting_a_folder_and_its_lines_removes_a_feature(chromium, checkout):
    for folder in ("puzzles", "explore", "bots", "tournament"):
        shutil.rmtree(checkout / "chomp_app" / folder)
    table = checkout / "chomp_app/modes.py"
    table.write_text(
        re.sub(r'.*"(puzzles|explore|bots|tournament)\..*\n', "", table.read_text("utf-8")), "utf-8"
    )
    page_file = checkout / "index.html"
    buttons = r'<button [^>]*data-opens="(puzzles|explore|bot|tournament)".*'
    page_file.write_text(re.sub(buttons, "", page_file.read_text("utf-8")), "utf-8")
    repack(checkout)
    chromium.home = checkout.as_uri()
    page = chromium.open("index.html#lesson=3x4")
    win(page)
    page.click("#mode-teach")
    page.click("#tool-print")
    expect(page.locator("#sheet figure")).to_have_count(18)


def test_nothing_in_the_header_lies_on_the_links_to_the_other_games(chromium):
    overlapping = """[...document.querySelectorAll("header :is(h1, button)")].filter((part) => {
        const one = part.getBoundingClientRect();
        const links = document.querySelector("nav").getBoundingClientRect();
        return one.right > links.left && one.bottom > links.top;
    }).map((part) => part.id || part.tagName)"""
    page = chromium.open()
    for _ in range(2):
        for width in (850, 961, 1100, 1600):
            page.set_viewport_size({"width": width, "height": 800})
            assert not page.evaluate(overlapping), width
        switch_language(page)
