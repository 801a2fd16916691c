"""The puzzles in the browser."""

import pytest
from playwright.sync_api import expect

from chomp_app.computer.puzzle import Puzzle
from chomp_core import legal_bites
from chomp_page import SHAPE, win
from chomp_solver import winning_bites
from games import cell, storage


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


def shown_puzzle(page, level):
    rows = page.locator("#gameboardHolder .row")
    return Puzzle(level, 0, rows.evaluate_all("all => all.map((row) => row.children.length)"))


def test_puzzles_keep_a_streak_and_grow_harder(chromium):
    page = chromium.open("index.html#puzzle=7&level=easy")
    for _ in range(3):
        page.click(cell(*shown_puzzle(page, "easy").solution))
        expect(page.locator("#message")).to_have_text("Right!")
        page.click("#next-puzzle")
    chromium.reload(page)
    expect(page.locator("#streak")).to_have_text("3")
    expect(page.locator("#level")).to_have_value("medium")
    puzzle = shown_puzzle(page, "medium")
    page.click(cell(*next(b for b in legal_bites(puzzle.bar()) if b != puzzle.solution)))
    expect(page.locator("#detail")).to_contain_text("loses: the opponent answers")
    expect(page.locator("#streaks b")).to_have_text(["0", "3"])
    chromium.audit(page)


def test_a_double_click_or_tap_on_next_goes_on_once(chromium):
    chromium.prepare(has_touch=True)
    page = chromium.open("index.html#puzzle=7")
    page.dblclick("#next-puzzle")
    assert storage(page)["chomp/v4/chomp/puzzles"].startswith("puzzle=8&")
    page.click("#mode-learn")
    box = page.locator("#lesson-hint").bounding_box()
    # As Safari does, report each tap as the first.
    page.evaluate(
        """({ x, y }) => ["pointerdown", "click", "pointerdown", "click"].map((type) =>
        document.getElementById("lesson-hint").dispatchEvent(new PointerEvent(type,
            { bubbles: true, detail: 1, pointerType: "touch", clientX: x + 9, clientY: y + 9 }))
        )""",
        box,
    )
    expect(page.locator("#lesson-hint")).to_have_text("Next hint")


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
