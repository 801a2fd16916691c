"""The road from a first loss to the collection."""

from playwright.sync_api import expect

from chomp_page import win
from games import cell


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
    page.click("#tool-learn")
    page.click("#next-stage")
    expect(page.locator("[data-row]")).to_have_count(15)


def test_a_lesson_leaves_the_game_alone(chromium):
    page = chromium.open("index.html#moves=55")
    page.click("#mode-learn")
    expect(page.locator("[data-mark]")).to_have_count(0)
    page.click("#lesson-hint")
    expect(page.locator("#lesson-notes")).to_contain_text("Lose a game on purpose")
    chromium.audit(page)
    page.click("#lesson-arms")
    page.click(cell(0, 2))
    expect(page.locator("#detail")).to_contain_text("The computer took block")
    page.locator("[data-row]").last.click()
    page.click("#take-test")
    expect(page.locator("#detail")).to_contain_text("The test")
    page.click("#mode-play")
    expect(page.locator("[data-row]")).to_have_count(36)
