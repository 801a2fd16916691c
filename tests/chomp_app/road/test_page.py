"""One look in every mode, and the road from a first loss to the collection."""

import pytest
from playwright.sync_api import expect

from chomp_app.modes import MODES
from chomp_solver import winning_bites
from games import FOLLOW, cell, switch_language

PHONE = {"has_touch": True, "viewport": {"width": 360, "height": 640}}
SHAPE = "[...gameboardHolder.children].map((row) => row.children.length)"


def win(page):
    while (shape := page.evaluate(SHAPE)) != [1]:
        if bites := winning_bites(shape):
            page.click(cell(*bites[0]))
        else:
            page.wait_for_function(f"String({SHAPE}) != String({shape})")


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


def test_no_mode_is_wider_than_a_small_phone(chromium):
    chromium.without_cdn(viewport={"width": 320, "height": 568})
    page = chromium.open()
    modes = [f"mode={entry.name}" for entry in MODES if not entry.is_passing]
    for language in ("en", "sv"):
        for link in (*modes, "sheet=3&sheet_level=hard", "opponent=perfect"):
            page.evaluate(FOLLOW, f"{link}&lang={language}")
            assert page.evaluate("game.scrollWidth <= game.clientWidth"), link


def test_the_players_show_the_turn_and_the_last_bite_stays_marked(visitor):
    page = visitor.open()
    places = [player.bounding_box() for player in page.locator("#score p").all()]
    page.click(cell(4, 4))
    expect(page.locator("#player-second")).to_have_attribute("data-state", "turn")
    expect(page.locator("#headline")).to_have_text("Second player's turn")
    expect(page.locator("#last-bite")).to_have_attribute("data-label", "55")
    assert [player.bounding_box() for player in page.locator("#score p").all()] == places
    page.click("#new-game")
    expect(page.locator("#last-bite")).to_be_hidden()
    expect(page.locator("#rule")).to_be_hidden()


def test_the_size_of_the_bar_is_shown_as_chosen(chromium):
    page = chromium.open("index.html#size=4x7")
    expect(page.locator("#presets [aria-pressed=true]")).to_have_text(["4×7"])
    page.evaluate(FOLLOW, "size=5x5")
    expect(page.locator("#presets [aria-pressed=true]")).to_have_count(0)


def test_a_lonely_first_bite_is_offered_the_computer(chromium):
    chromium.prepare(**PHONE).clock.install()
    page = chromium.open()
    page.tap(cell(5, 6))
    page.clock.run_for(3100)
    page.tap("#notice-action")
    expect(page.locator("#moves li")).to_have_count(2)
    expect(page.locator("#opponent")).to_have_value("easy")


@pytest.mark.parametrize(
    ("link", "button"), [("moves=12,21", "#new-game"), ("opponent=perfect", "#computer-first")]
)
def test_after_a_new_start_the_keyboard_is_on_a_block_that_can_be_bitten(visitor, link, button):
    page = visitor.open("index.html#" + link)
    page.focus(button)
    page.keyboard.press("Enter")
    expect(page.locator("[data-row]")).to_have_count(42 if button == "#new-game" else 36)
    expect(page.locator(cell(1, 1))).to_be_focused()


def test_a_puzzle_answers_a_wrong_bite_and_is_played_out(chromium):
    page = chromium.open("index.html#puzzle=7&level=medium")
    expect(page.locator(".primary:visible")).to_have_count(0)
    page.click(cell(0, 1))
    expect(page.locator("[data-mark=reply]")).to_have_text("21")
    expect(page.locator("[data-mark=wrong]")).to_have_text("12")
    page.click(cell(*winning_bites(page.evaluate(SHAPE))[0]))
    expect(page.locator("#trap svg")).to_be_visible()
    expect(page.locator(".primary:visible")).to_have_text(["Next puzzle"])
    chromium.audit(page)
    page.click("#play-out")
    win(page)
    page.click(".primary:visible:text('Next puzzle')")
    expect(page.locator("#message")).to_have_text("Find the winning bite!")


def test_a_stage_is_lost_passed_kept_and_practised(visitor):
    page = visitor.open("index.html#lesson=3x4")
    page.click(cell(0, 1))
    expect(page.locator("#message")).to_have_text("You missed this trap")
    expect(page.locator("[data-mark=win]")).to_have_text("23")
    expect(page.locator("#gameboardHolder .pale")).to_have_text(["23", "24", "33", "34"])
    visitor.audit(page)
    for wins in (1, 2, 3):
        page.click("#restart-bout")
        win(page)
        expect(page.locator("#stage-wins")).to_have_text(f"{wins} of 3")
    expect(page.locator("#ending")).to_have_text("You passed 3×4!")
    expect(page.locator(".primary:visible")).to_have_text(["Next: 3×5"])
    expect(page.locator("#stage-note")).to_be_hidden()
    expect(page.locator("#mark-3x4")).to_have_class("done here")
    visitor.reload(page)
    expect(page.locator("#lessons .done")).to_have_text(["3×4"])
    page.click("#open-traps")
    page.click("#shelves [value='4,2,2']")
    visitor.audit(page)
    page.click("#restart-bout")
    win(page)
    expect(page.locator("#detail")).to_have_text("You had an answer to every bite.")
    page.click("#leave-traps")
    page.click("#next-stage")
    expect(page.locator("[data-row]")).to_have_count(15)
