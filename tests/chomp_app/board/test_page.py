"""The bar on a phone: the first screen, a bite and the ending."""

import pytest
from playwright.sync_api import expect

from chomp_page import PHONE, expect_in_view
from games import cell, switch_language


@pytest.mark.parametrize(("width", "height"), [(360, 640), (740, 340)])
def test_the_first_screen_needs_no_scrolling(chromium, width, height):
    chromium.prepare(has_touch=True, viewport={"width": width, "height": height})
    page = chromium.open()
    for _language in range(2):
        page.evaluate("scrollTo(0, 0)")
        expect_in_view(page, "#score", "#rule", "#wrapper", "#headline", "#opponents", "#new-game")
        assert page.locator("nav").bounding_box()["y"] > height
        switch_language(page)
    page.tap("#presets [value='11x12']")
    expect_in_view(page, "#wrapper", "#headline")
    expect(page.locator("#ruler-cols li").last).to_have_text("12")
    assert page.locator("#ruler-cols").bounding_box()["height"] > 10
    page.tap(cell(9, 9))
    expect(page.locator(".doomed")).to_have_count(6)
    expect(page.locator(cell(9, 9))).to_have_css("font-size", "0px")
    page.tap(cell(9, 9))
    expect(page.locator("[data-row]")).to_have_count(126)


def test_a_loss_its_mistake_and_the_mute(chromium):
    chromium.prepare(**PHONE).add_init_script(
        "globalThis.sounds = 0; AudioBufferSourceNode.prototype.start = () => sounds++"
    )
    page = chromium.open()
    page.select_option("#opponent", "perfect")
    page.tap(cell(0, 1))
    expect(page.locator("#ending")).to_have_text("You are left with the poison.")
    expect_in_view(page, "#new-game", "#lost-move")
    chromium.audit(page)
    assert page.evaluate("sounds") > 0
    page.tap("#lost-move")
    expect(page.locator("[data-mark=wrong]")).to_have_text("12")
    expect_in_view(page, "#try-again")
    page.press("#try-again", "Enter")  # A tap so soon would be the second half of a double one.
    expect(page.locator("#gameboardHolder [data-mark]")).to_have_count(0)
    page.tap("#mute")
    chromium.reload(page)
    page.tap(cell(4, 4))
    page.wait_for_selector(".crumb", state="attached")
    assert page.evaluate("sounds") == 0


def test_with_reduced_motion_nothing_moves(chromium):
    chromium.prepare(reduced_motion="reduce")
    page = chromium.open("index.html#moves=12")
    page.click(cell(1, 0))
    expect(page.locator(".confetti").first).to_have_css("opacity", "0")
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_poison_at_the_bottom_turns_the_drawing_the_keys_and_the_words(chromium):
    page = chromium.open("index.html#start=5,3,2&poison=bottom-left&lang=sv")
    tops = [page.locator(cell(row, 0)).bounding_box()["y"] for row in (0, 1)]
    assert tops[0] > tops[1]
    expect(page.locator("#rule")).to_contain_text("uppåt")
    page.focus(cell(0, 1))
    page.keyboard.press("ArrowUp")
    expect(page.locator(cell(1, 1))).to_be_focused()
    page.click("#settings > summary")
    page.click("#shape-bar")
    page.click(cell(2, 4))
    page.click("#use-shape")
    expect(page.locator("[data-row]")).to_have_count(15)


def test_a_long_bar_scrolls_in_its_tray_on_a_phone(chromium):
    chromium.prepare(has_touch=True, viewport={"width": 360, "height": 640})
    page = chromium.open("index.html#size=2x40")
    assert page.locator(cell(0, 0)).bounding_box()["width"] > 28
    page.tap("#hint")
    page.wait_for_timeout(600)  # A double tap would count as one.
    page.tap("#hint:text('Which bite?')")
    expect(page.locator("[data-mark=win]")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
