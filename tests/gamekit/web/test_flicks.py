"""After a quick swipe Chromium flings, even if nothing scrolls, and a tap would only stop that."""

import time

import pytest
from playwright.sync_api import expect

from games import cell

XIANGQI = "more_games/xiangqi/index.html"
BATTLESHIP = "more_games/battleship/index.html#own=ws4rocfr4c589xh408ejpv"
MINIPONG = "more_games/minipong/index.html"
STEPS = 6


@pytest.fixture
def phone(chromium):
    chromium.prepare(has_touch=True, viewport={"width": 360, "height": 640})
    return chromium


def flick(page, selector, right=0, down=0):
    """Each touch carries its time, so that the swipe is as quick on a busy machine."""
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    device = page.context.new_cdp_session(page)
    began = time.time()
    for step, kind in enumerate(["touchStart", *["touchMove"] * STEPS, "touchEnd"]):
        place = {"x": x + right * step / STEPS, "y": y + down * step / STEPS}
        touches = [] if kind == "touchEnd" else [place]
        touch = {"type": kind, "touchPoints": touches, "timestamp": began + step * 0.004}
        device.send("Input.dispatchTouchEvent", touch)


def test_the_tap_after_a_flicked_piece_counts(phone):
    page = phone.open(XIANGQI)
    flick(page, cell(7, 7), right=-110)
    page.tap(cell(0, 7))
    page.tap(cell(2, 6))
    expect(page.locator("#moves li")).to_have_count(2)


def test_the_tap_after_a_flicked_ship_counts(phone):
    page = phone.open(BATTLESHIP)
    flick(page, "#own " + cell(8, 5), right=120)
    page.tap("#own " + cell(0, 0))
    expect(page.locator("#own " + cell(0, 0))).to_contain_class("chosen")


def test_the_tap_after_a_flicked_paddle_pauses(phone):
    page = phone.open(MINIPONG)
    page.evaluate("() => { requestAnimationFrame = () => 0 }")  # The ball must not get lost.
    page.tap("#button_start_stop")
    flick(page, "#stage", right=120)
    page.tap("#pause")
    expect(page.locator("#game")).to_have_attribute("data-state", "paused")


@pytest.mark.parametrize(
    ("address", "selector"),
    [
        (XIANGQI, cell(5, 4)),
        (XIANGQI, cell(3, 4)),  # Black is not to move.
        (BATTLESHIP, "#own " + cell(7, 4)),
        (MINIPONG, "#stage"),
    ],
)
def test_a_swipe_where_nothing_is_to_be_moved_scrolls(phone, address, selector):
    page = phone.open(address)
    flick(page, selector, down=-120)
    page.wait_for_function("scrollY > 50")
