"""A teacher's lesson, in the page."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from chomp_app.explore.state import TOPICS
from chomp_app.modes import MODES
from games import CLIPBOARD, cell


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
    expect(page.locator("#findings button")).to_have_count(11)
    expect(page.locator("[data-mark], .bite_wins")).to_have_count(0)
    chromium.audit(page)
    page.dblclick("#findings button:has-text('23?')")
    expect(page.locator(".bite_wins")).to_be_focused()
    page.click("#secret")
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
    page.click("[aria-label='2×5: 25']")
    page.click("#play-here")
    page.wait_for_function("!document.fullscreenElement")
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


def test_a_long_proof_is_read_from_the_back_of_a_room_and_on_paper(chromium, tmp_path):
    chromium.prepare(viewport={"width": 1280, "height": 720}, locale="sv-SE")
    page = chromium.open("index.html#mode=explore&size=6x7&topic=proof")
    page.click("#secret-choice [value=show]")
    page.click("#full-screen")
    expect(page.locator("#page-number")).to_have_text("Sida 1 av 82")
    for _ in range(4):
        expect(page.locator("#findings")).to_be_in_viewport(ratio=1)
        page.keyboard.press("PageDown")
    size = page.locator("#findings small").first.evaluate("e => getComputedStyle(e).fontSize")
    assert float(size.removesuffix("px")) >= 24
    chromium.audit(page)
    page.locator("#findings small").first.click()
    expect(page.locator("#page-number")).to_have_text("Sida 82 av 82")
    page.click("#step-back")
    expect(page.locator("#page-number")).to_have_text("Sida 5 av 82")
    page.evaluate("location.hash = 'mode=explore&size=4x5&topic=proof'")
    expect(page.locator("#findings-note")).to_contain_text("Ta 33")
    page.pdf(path=tmp_path / "proof.pdf", format="A4")
    paper = "".join(sheet.extract_text() for sheet in PdfReader(tmp_path / "proof.pdf").pages)
    assert paper.count("→") == 2 * 84 and page.locator("#findings small").count() <= 18


def test_a_teachers_own_sheet_on_a_phone_and_on_paper(chromium, tmp_path):
    chromium.prepare(viewport={"width": 320, "height": 640})
    page = chromium.open("index.html#mode=worksheet")
    page.evaluate("window.print = () => { globalThis.hasPrinted = true }; 0")
    page.fill("#seed", "seven")
    page.click("#print", force=True)
    expect(page.locator("#seed-error")).to_contain_text("whole number")
    assert not page.evaluate("globalThis.hasPrinted") and not page.locator("#sheet *").count()
    page.fill("#seed", "7")
    page.fill("#sheet-positions", "5,3,2\n[3, 2, 1]\n" + "12x12; " * 9 + "2x12")
    page.keyboard.press("Tab")
    page.click("#print")
    assert page.evaluate("hasPrinted && document.documentElement.scrollWidth <= innerWidth")
    rights = page.locator("#sheet svg").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert len(rights) == 6 + 12 + 14 and max(rights) < 310
    captions = page.locator("#sheet section").last.locator("figcaption").all_inner_texts()
    assert captions[:5] == ["1.", "2a.", "2b.", "2c.", "3."]
    chromium.audit(page)
    page.pdf(path=tmp_path / "sheet.pdf", format="A4")
    texts = [sheet.extract_text() for sheet in PdfReader(tmp_path / "sheet.pdf").pages]
    answers = next(index for index, text in enumerate(texts) if "Answers" in text)
    assert "12." in texts[answers - 1] and "A trap" in texts[answers] and "12." in texts[-1]


def test_homework_goes_from_a_teacher_to_a_pupil_and_back(visitor, second_visitor):
    teacher = second_visitor.open("index.html#divisors=6&opponent=perfect")
    teacher.check("#help-off")
    teacher.click("#share")
    visitor.prepare().add_init_script(CLIPBOARD)
    page = visitor.open("index.html#" + teacher.input_value("#link"))
    expect(page.locator("[data-row]")).to_have_text(["1", "2", "3", "6"])
    expect(page.locator("#rule")).to_contain_text("multiples")
    expect(page.locator(".stage button:not([data-row]):visible")).to_have_text(["New game"])
    page.click(cell(1, 1))
    expect(page.locator("#detail")).to_contain_text("and its multiples. No hints or undo")
    page.locator("[data-row]").last.click()
    page.locator("#own-name").press_sequentially("Åsa <B>")
    visitor.audit(page)
    page.click("#share")
    line = "Åsa <B> – Chomp, divisors of 6, against the perfect computer: I won (moves: 3). "
    line += "Hints: 0. Undos: 0. Help was off."
    expect(page.locator("#deeds")).to_have_text(line)
    assert page.evaluate("sent").startswith(line + "\n")
    teacher.fill("#open-code", page.evaluate("sent"))
    teacher.press("#open-code", "Enter")
    expect(teacher.locator("#moves li")).to_have_count(3)
    expect(teacher.locator("#deeds")).to_be_hidden()


WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.checkVisibility()) found.push(walker.currentNode.data);
  }
  for (const element of document.querySelectorAll("[aria-label], [title], textarea, select")) {
    const inside = element.type === "textarea" ? element.value : element.innerText;
    if (element.checkVisibility()) found.push(element.ariaLabel, element.title, inside);
  }
  return found.join(" ");
}"""


def test_no_english_is_left_on_a_swedish_page(chromium):
    english = {"the", "and", "you", "your", "with", "game", "move", "bite", "trap", "this", "can"}
    chromium.without_cdn(locale="sv-SE")
    page = chromium.open("index.html#size=2x2&moves=12,21")
    modes = [f"mode={entry.name}" for entry in MODES if not entry.is_passing]
    topics = [f"mode=explore&secret=0&topic={topic}" for topic in TOPICS]
    for link in [*modes, *topics, "divisors=12&help=off", "mode=explore", "divisors=30"]:
        page.evaluate("link => location.hash = link", link)
        page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
        page.wait_for_timeout(150)
        assert not english & set(re.findall(r"\w+", page.evaluate(WORDS).lower())), link
