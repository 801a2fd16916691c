"""Chomp on a phone: the first screen, a bite, the ending, and a friend far away."""

import pytest
from playwright.sync_api import expect

from games import cell, open_details, switch_language

PHONE = {"has_touch": True, "viewport": {"width": 360, "height": 640}}


def expect_in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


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


@pytest.mark.parametrize("by", ["link", "code"])
def test_a_whole_game_between_two_profiles(chromium, second_visitor, by):
    pages = []
    for visitor in (chromium, second_visitor):
        visitor.prepare(**PHONE).add_init_script(
            "navigator.share = async (data) => { globalThis.sent = data.text }"
        )
        pages.append(visitor.open())
    pages[0].tap("#with-far")
    pages[0].fill("#name", "Åsa")
    for turn, block in enumerate(((4, 4), (0, 1), (1, 0))):
        mover, other = pages[turn % 2], pages[1 - turn % 2]
        if turn == 1:
            expect(mover.locator("#message")).to_have_text("Who took the last bite?")
            expect_in_view(mover, "#bite-theirs", "#bite-mine")
            second_visitor.audit(mover)
            mover.tap("#bite-theirs")
        expect(mover.locator("#message")).to_have_text("Your turn")
        expect(mover.locator("[data-mark]")).to_have_count(0)
        expect(mover.locator("#hint")).to_be_hidden()
        mover.tap(cell(*block))
        expect_in_view(mover, "#send")
        mover.tap("#send")
        expect(mover.locator("#send")).to_have_text("Send again")
        sent = mover.evaluate("sent")
        if by == "link":
            other.evaluate("(code) => { location.hash = code }", sent.split()[-1])
        else:
            open_details(other, "#code-card")
            other.fill("#open-code", sent)
            other.press("#open-code", "Enter")
        expect(other.locator("#moves li")).to_have_count(turn + 1)
    expect(pages[1].locator("#ending")).to_have_text("You are left with the poison.")
    expect(pages[1].locator("#message")).to_have_text("Åsa wins")
    second_visitor.audit(pages[1])
    pages[1].tap("#new-game")
    expect(pages[1].locator("#message")).to_have_text("Your turn")


def test_open_in_browser_takes_a_far_game_along(chromium, second_visitor):
    chat = chromium.open()
    chat.click("#with-far")
    chat.fill("#friend-name", "Bo")
    expect(chat.locator("#share")).to_be_hidden()
    chat.click(cell(4, 4))
    browser = second_visitor.open("index.html#" + chat.url.split("#")[1])
    browser.click("#bite-mine")
    expect(browser.locator("#message")).to_have_text("Waiting for your friend")
    browser.click("#other-browser summary")
    browser.click("#change-sides")
    browser.click(cell(1, 3))
    chat.goto(browser.url)
    expect(chat.locator("#detail")).to_have_text("Bo took block 24.")
    chromium.reload(chat)
    expect(chat.locator("#notice")).to_be_hidden()
    expect(chat.locator("#share")).to_be_visible()
    assert "moves=55,24&from=Bo" in chat.url


@pytest.mark.parametrize("sign", ["visibilitychange", "timer", "bite"])
def test_the_daily_puzzle_turns_at_midnight(chromium, sign):
    context = chromium.prepare(timezone_id="America/New_York")
    context.clock.install(time="2026-12-25T22:00:00-05:00")
    page = chromium.open("index.html#mode=daily")
    page.click("#show-answer")
    page.clock.set_system_time("2026-12-26T08:00:00-05:00")
    if sign == "timer":
        page.clock.fast_forward(1100)
    elif sign == "bite":
        page.dispatch_event(cell(0, 1), "click")
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#message")).to_have_text("Find the winning bite!")
    expect(page.locator("#detail")).to_contain_text("The date has changed")


def test_the_daily_puzzle_follows_the_players_calendar(chromium):
    context = chromium.prepare(timezone_id="Pacific/Auckland")
    context.add_init_script("navigator.share = async (data) => { globalThis.sent = data.text }")
    context.clock.set_fixed_time("2026-12-24T12:30:00Z")
    page = chromium.open("index.html#puzzle=daily")
    page.click("#show-answer")
    page.click("#share-result")
    assert page.evaluate("sent").startswith("Chomp, the puzzle of 2026-12-25: ⬛")
    chromium.audit(page)
