"""The puzzles in the browser."""

import pytest
from playwright.sync_api import expect

from chomp_app.puzzles.positions import positions_of
from chomp_page import PHONE, SHAPE, expect_in_view, win
from driving import CHRISTMAS
from games import cell, storage


@pytest.mark.parametrize("sign", ["visibilitychange", "timer", "bite"])
def test_the_daily_puzzle_turns_at_midnight(chromium, sign):
    context = chromium.prepare(timezone_id="America/New_York")
    context.clock.install(time="2026-12-25T22:00:00-05:00")
    page = chromium.open("index.html#mode=daily")
    page.click("#puzzle-hint")
    page.clock.set_system_time("2026-12-26T08:00:00-05:00")
    if sign == "timer":
        page.clock.fast_forward(1100)
    elif sign == "bite":
        page.dispatch_event(cell(0, 1), "click")
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#message")).to_have_text("Find a winning bite!")
    expect(page.locator("#detail")).to_contain_text("The date has changed")


def test_a_day_on_a_phone_from_the_first_miss_to_the_next_morning(chromium):
    context = chromium.prepare(timezone_id="Pacific/Auckland", **PHONE)
    context.add_init_script("navigator.share = async (data) => { globalThis.sent = data.text }")
    context.clock.set_fixed_time("2026-12-24T12:30:00Z")
    page = chromium.open()
    page.click("#mode-puzzles")
    assert page.evaluate(SHAPE) == positions_of(CHRISTMAS)[0]
    expect(page.locator(".primary:visible")).to_have_count(0)
    page.click(cell(0, 1))
    expect(page.locator("[data-mark=reply]")).to_have_text("21")
    expect(page.locator(cell(0, 1))).to_have_attribute("aria-label", "12, crossed out")
    page.click("#puzzle-hint")
    chromium.audit(page)
    for step in range(1, 4):
        expect(page.locator("#puzzle-step")).to_have_text(f"Puzzle {step} of 3")
        win(page)
        if step < 3:
            page.click(".primary:visible:text('Next puzzle')")
    expect(page.locator("#day-results span")).to_have_text(["2 tries", "1 try", "1 try"])
    expect(page.locator("#week li")).to_have_count(7)
    expect(page.locator("#week .day_in_run")).to_have_text(["Fri"])
    chromium.audit(page)
    expect_in_view(page, "#day-results", "#week", "#share-result", "#next-puzzle")
    page.click("#share-result")
    assert page.evaluate("sent").startswith("Chomp, Friday's puzzles\n❌💡 Easy\n✅ Medium\n")
    page.click("#next-puzzle")
    expect(page.locator("#streaks p")).to_have_text(["Your level: 1", "Streak 0"])
    page.click("#mode-play")
    expect(page.locator("#reminder")).to_be_hidden()
    context.clock.set_fixed_time("2026-12-25T20:00:00Z")
    chromium.reload(page)
    for tab in ("teach", "learn", "play"):
        page.click("#mode-" + tab)
        expect_in_view(page, "#reminder")
    expect(page.locator("#reminder")).to_contain_text("Days in a row: 1")
    chromium.audit(page)
    page.click("#follow-reminder")
    expect(page.locator("#streaks p")).to_have_text(["Puzzle 1 of 3", "Days in a row 1"])
    page.click("#mode-play")
    page.click("#end-reminder")
    expect(page.locator("#reminder")).to_be_hidden()


def test_a_linked_puzzle_is_played_to_the_poison_and_practice_follows(visitor):
    page = visitor.open("index.html#puzzle=7&level=medium")
    page.click("#puzzle-hint")
    page.click("#show-answer")
    expect(page.locator("#trap svg")).to_be_visible()
    page.click("[data-mark=win]")
    win(page)
    expect(page.locator("#message")).to_have_text("Solved!")
    page.click("#next-puzzle")
    win(page)
    expect(page.locator("#streaks p")).to_have_text(["Your level: 2", "Streak 1"])
    page.click("#daily")
    expect(page.locator("#puzzle-step")).to_have_text("Puzzle 1 of 3")


def test_a_double_click_or_tap_on_hint_tells_no_answer(chromium):
    chromium.prepare(has_touch=True)
    page = chromium.open("index.html#puzzle=7")
    page.dblclick("#puzzle-hint")
    assert "&state=hinted&" in storage(page)["chomp/v4/chomp/puzzles"]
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
