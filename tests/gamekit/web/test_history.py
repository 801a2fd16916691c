"""Back and Forward in real browsers. tests/gamekit/test_screens.py has the states' part."""

import contextlib

import pytest
from playwright.sync_api import Error, expect

from games import FOLLOW, GAMES, cell

LINKS = {"chomp": "size=3x4", "xiangqi": "opponent=friend", "battleship": "rules=classic"}


def go(page, steps):
    """Not at once, or another page could end this call before it has answered."""
    page.evaluate("(steps) => { setTimeout(() => history.go(steps), 50) }", steps)


def expect_screen(page, mode, moves=None):
    expect(page.locator("#game")).to_have_attribute("data-mode", mode)
    if moves is not None:
        expect(page.locator("#moves li")).to_have_text(moves)


def wait_for_cached_screen(page, mode):
    """Playwright's locators wait for a load, which a page from the cache never has."""
    for _ in range(300):
        page.wait_for_timeout(100)
        with contextlib.suppress(Error):  # The other page may still be on its way out.
            if page.evaluate("document.getElementById('game').dataset.mode") == mode:
                return
    raise AssertionError(mode + " was not shown")


def test_back_and_forward_pass_through_every_kind_of_screen(visitor, server):
    visitor.home = server
    visitor.prepare()
    page = visitor.open()
    first = page.evaluate("history.length")
    for block in ((5, 6), (0, 1), (1, 0)):
        page.click(cell(*block))
    assert page.evaluate("history.length") == first
    page.click("#lost-move")
    page.click("#mode-puzzles")
    page.click("#mode-learn")
    page.click("#lesson-square")
    page.click("#mode-play")
    page.click("#settings > summary")
    page.click("[data-opens=shape]")
    page.click(cell(1, 1))
    visitor.reload(page)
    expect(page.locator("#message")).to_have_text("Position: 7,1,1,1,1,1")
    go(page, -1)
    expect_screen(page, "play")
    for lesson in ("square", "two_rows"):
        go(page, -1)
        expect(page.locator("#lesson-" + lesson)).to_have_attribute("aria-pressed", "true")
        expect_screen(page, "lessons")
    go(page, -1)
    expect_screen(page, "puzzles")
    go(page, -1)
    expect(page.locator("#headline")).to_have_text("Move 2 missed this trap")
    go(page, -1)
    expect(page.locator("#game")).to_have_attribute("data-ending", "win")
    go(page, 2)
    expect_screen(page, "puzzles")
    go(page, 3)
    expect_screen(page, "play")
    page.click("nav a:text('xiangqi')")
    page.wait_for_selector("html[data-ready] h1:text('xiangqi')")
    # Firefox shows a cached page as it was left, whichever of its entries a jump leads to.
    if visitor.browser.browser_type.name == "firefox":
        for mode in ("play", "lessons"):
            go(page, -1)
            wait_for_cached_screen(page, mode)
    else:
        for steps, mode in ((-4, "puzzles"), (-1, "play")):
            go(page, steps)
            expect_screen(page, mode)


@pytest.mark.parametrize("game", GAMES[:3], ids=str)
def test_a_link_and_an_earlier_game_are_entries_in_every_game(chromium, game):
    page = chromium.open(game.page)
    game.act(page)
    page.evaluate(FOLLOW, LINKS[game.name])
    expect(page.locator(game.evidence)).to_have_count(0)
    page.click("#aside summary")
    page.click("#aside [name=resume]")
    for steps, has_moves in ((-1, False), (-1, True), (1, False), (1, True)):
        go(page, steps)
        expect(page.locator(game.evidence).first).to_be_attached(attached=has_moves)


def test_a_link_in_a_second_tab_is_told_in_the_first_with_the_way_back(chromium, server):
    chromium.home = server
    chromium.prepare()
    first = chromium.open()
    first.click(cell(4, 4))
    chromium.open("index.html#moves=33")
    expect(first.locator("#notice")).to_contain_text("Another tab")
    first.click("#notice-action")
    expect_screen(first, "play", ["55"])
