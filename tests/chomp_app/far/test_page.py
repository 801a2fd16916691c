"""A far game between two browsers."""

import pytest
from playwright.sync_api import expect

from chomp_page import PHONE, expect_in_view
from games import cell, open_details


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
    expect(pages[1].locator("#score b")).to_have_text(["0", "1"])
    pages[1].tap("#invite")
    expect(pages[1].locator("#score b")).to_have_text(["0", "0"])
    expect(pages[1].locator("#friend-name")).to_have_value("")


def test_open_in_browser_takes_a_far_game_along(chromium, second_visitor):
    chat = chromium.open()
    chat.click("#with-far")
    chat.fill("#friend-name", "Bo")
    open_details(chat, "#share")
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
    open_details(chat, "#share")
    expect(chat.locator("#share")).to_be_visible()
    assert "moves=55,24&from=Bo" in chat.url
