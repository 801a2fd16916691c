"""A teacher's lesson, in the page."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from games import cell


def test_the_poison_at_the_bottom_turns_the_drawing_the_keys_and_the_words(chromium):
    page = chromium.open("index.html#start=5,3,2&poison=bottom-left&lang=sv")
    tops = [page.locator(cell(row, 0)).bounding_box()["y"] for row in (0, 1)]
    assert tops[0] > tops[1]
    expect(page.locator("#rule")).to_contain_text("uppåt")
    page.focus(cell(0, 1))
    page.keyboard.press("ArrowUp")
    expect(page.locator(cell(1, 1))).to_be_focused()
    page.click("#settings summary")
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
    expect(page.locator("#detail")).to_contain_text("not seen")
    page.click("#mode-play")
    expect(page.locator("[data-row]")).to_have_count(36)


def test_exploring(chromium):
    page = chromium.open("index.html#mode=explore&size=3x4")
    page.click("#findings button:has-text('23 wins')")
    expect(page.locator("#message")).to_have_text("A trap: the next bite loses")
    expect(page.locator("#findings button")).to_have_count(7)
    chromium.audit(page)
    page.click("#step-back")
    page.click("[value=proof]")
    expect(page.locator("#findings-note")).to_contain_text("Bite 23, which leaves A.")
    expect(page.locator("#findings")).to_be_in_viewport(ratio=1)
    page.click("[value=openings]")
    page.click("#full-screen")
    expect(page.locator(".twofold").first).to_have_attribute("aria-label", "6×13: 4-12, 5-9")
    expect(page.locator("#findings")).to_be_in_viewport(ratio=1)
    page.check("#secret")
    expect(page.locator(".twofold, [data-mark]")).to_have_count(0)
    page.click("[aria-label='2×5: ?']")
    page.click("#play-here")
    expect(page.locator("[data-row]")).to_have_count(10)
    expect(page.locator("#modes")).to_be_visible()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_on_two_pages_with_its_answers_apart(chromium, tmp_path, paper):
    page = chromium.open("index.html#sheet=3&sheet_level=hard")
    page.pdf(path=tmp_path / "sheet.pdf", format=paper)
    questions, answers = PdfReader(tmp_path / "sheet.pdf").pages
    assert "6." in questions.extract_text() and "Answers" not in questions.extract_text()
    assert "Answers" in answers.extract_text() and "Settings" not in answers.extract_text()
    # The skulls are drawn as curves, and nothing else on the page is.
    assert questions.get_contents().get_data().count(b" c\n") >= 12 * 4
