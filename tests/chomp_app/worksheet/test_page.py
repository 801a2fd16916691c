"""The worksheet on a screen and on paper."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_worksheet_prints_on_two_pages_with_its_answers_apart(chromium, tmp_path, paper):
    page = chromium.open("index.html#sheet=3&sheet_level=hard")
    page.pdf(path=tmp_path / "sheet.pdf", format=paper)
    questions, answers = PdfReader(tmp_path / "sheet.pdf").pages
    assert "6." in questions.extract_text()
    assert "Answers" not in questions.extract_text()
    assert "Answers" in answers.extract_text()
    assert "Settings" not in answers.extract_text()
    # The skulls are drawn as curves, and nothing else on the page is.
    assert questions.get_contents().get_data().count(b" c\n") >= 12 * 4


def test_a_teachers_own_sheet_on_a_phone_and_on_paper(chromium, tmp_path):
    chromium.prepare(viewport={"width": 320, "height": 640})
    page = chromium.open("index.html#mode=worksheet")
    page.evaluate("window.print = () => { globalThis.hasPrinted = true }; 0")
    page.fill("#seed", "seven")
    page.click("#print", force=True)
    expect(page.locator("#seed-error")).to_contain_text("whole number")
    assert not page.evaluate("globalThis.hasPrinted")
    assert not page.locator("#sheet *").count()
    page.fill("#seed", "7")
    page.fill("#sheet-positions", "5,3,2\n[3, 2, 1]\n" + "12x12; " * 9 + "2x12")
    page.keyboard.press("Tab")
    page.click("#print")
    assert page.evaluate("hasPrinted && document.documentElement.scrollWidth <= innerWidth")
    rights = page.locator("#sheet svg").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert len(rights) == 6 + 12 + 14
    assert max(rights) < 310
    captions = page.locator("#sheet section").last.locator("figcaption").all_inner_texts()
    assert captions[:5] == ["1.", "2a.", "2b.", "2c.", "3."]
    chromium.audit(page)
    page.pdf(path=tmp_path / "sheet.pdf", format="A4")
    texts = [sheet.extract_text() for sheet in PdfReader(tmp_path / "sheet.pdf").pages]
    answers = next(index for index, text in enumerate(texts) if "Answers" in text)
    assert "12." in texts[answers - 1]
    assert "A trap" in texts[answers]
    assert "12." in texts[-1]


def test_the_browsers_own_print_takes_what_is_being_typed(chromium, tmp_path):
    page = chromium.open("index.html#mode=worksheet")
    page.uncheck("#with-bars")
    for typed, printed in (("1. (3,2)\n2. 2 by 5", "2."), ("3,4", "No row can be longer")):
        page.fill("#sheet-positions", typed)
        page.pdf(path=tmp_path / "sheet.pdf")
        text = PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()
        assert printed in text
        assert "3." not in text
        assert "Play with a friend" not in text
