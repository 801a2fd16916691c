"""Homework from a teacher's browser to a pupil's phone and back."""

import csv
import io

from playwright.sync_api import expect
from pypdf import PdfReader

from chomp_page import PHONE, expect_in_view, win
from classroom import HOMEWORK, LOSS, WIN, word
from games import CLIPBOARD, FOLLOW, cell, dropping

PASTE = """([type, text]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(type, text);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.getElementById("hand-ins").dispatchEvent(paste);
}"""
BOARD_TOP = "Math.round(tray.getBoundingClientRect().top + scrollY)"
NAMES = "#marks tbody th"


def test_homework_is_set_done_and_marked(visitor, second_visitor, tmp_path):
    second_visitor.prepare().add_init_script(CLIPBOARD)
    teacher = second_visitor.open()
    teacher.click("#mode-teach")
    teacher.click("#tool-homework")
    teacher.fill("#homework-positions", "2x2; 3,2")
    expect(teacher.locator("#homework-tasks .unwinnable")).to_contain_text("Task 2")
    expect(teacher.locator("#copy-homework")).to_be_hidden()
    second_visitor.audit(teacher)
    teacher.click("#homework-tasks .unwinnable button")
    teacher.click("#shape-task")
    teacher.click(cell(2, 0))
    teacher.click(cell(1, 1))
    teacher.click("#add-shape")
    teacher.locator("#homework-title").press_sequentially("7B <i>")
    teacher.fill("#homework-question", "Why?")
    teacher.click("#copy-homework")
    expect(teacher.locator("#homework-link")).to_contain_text("copied")

    visitor.prepare(viewport=PHONE["viewport"]).add_init_script(CLIPBOARD)
    page = visitor.open("index.html#" + teacher.evaluate("sent"))
    expect(page.locator("#brief-title")).to_have_text("7B <i>")
    expect(page.locator("body > nav")).to_be_hidden()
    expect_in_view(page, "#own-name", "#gameboardHolder", "#retry-task", "#hand-in")
    page.click("#hand-in")
    expect(page.locator("#own-name")).to_be_focused()
    assert not page.evaluate("globalThis.sent")
    place = page.evaluate(BOARD_TOP)
    page.keyboard.type("=Åsa <b>")
    page.click(cell(0, 1))
    expect(page.locator("#message")).to_have_text("The computer wins")
    assert page.evaluate(BOARD_TOP) == place
    page.click("#retry-task")
    win(page)
    expect(page.locator("#task-list .done")).to_have_count(1)
    page.locator("#own-answer").press_sequentially("-1, I copy")
    expect_in_view(page, "#hand-in")
    visitor.reload(page)
    visitor.audit(page)
    page.click("#hand-in")
    expect(page.locator("#hand-in-state")).to_contain_text("send or paste")
    first = page.evaluate("sent")
    assert first.startswith("=Åsa <b> – Chomp, 7B <i>: 1 of 2 won (tries: 2).\n")
    page.locator("#own-name").press_sequentially(" Berg")
    page.click("#hand-in")
    expect(page.locator("#hand-in-state")).to_contain_text("Nothing is done under this name")
    page.click("#notice-action")
    expect(page.locator("#task-list .done")).to_have_count(1)
    assert page.evaluate("sent") == first
    page.click("#other-pupil")
    expect(page.locator("#task-list .done")).to_have_count(0)
    expect(page.locator("#own-answer")).to_have_value("")
    page.keyboard.type("Bo")
    page.click("#hand-in")
    page.wait_for_function("sent.startsWith('Bo')")

    teacher.click("#tool-marking")
    teacher.fill("#hand-ins", first + page.evaluate("sent"))
    expect(teacher.locator(NAMES)).to_have_text(["=Åsa <b>", "Bo"])
    expect(teacher.locator("#marks .won")).to_contain_text("Try 2 of 2")
    second_visitor.audit(teacher)
    teacher.click("#marks .won button")
    teacher.click("#tries [value='0']")
    expect(teacher.locator("[data-mark=wrong]")).to_have_text("12")
    second_visitor.audit(teacher)
    teacher.go_back()
    expect(teacher.locator("#marks .won button")).to_be_focused()
    with teacher.expect_download() as download:
        teacher.click("#download-marks")
    _, asa, _ = csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert asa == ["'=Åsa <b>", "1", "won", "2", "2", "not tried", "", "0", "'-1, I copy"]
    teacher.pdf(path=tmp_path / "marks.pdf")
    [paper] = PdfReader(tmp_path / "marks.pdf").pages
    assert "I copy" in paper.extract_text()
    assert "Paste" not in paper.extract_text()
    second_visitor.reload(teacher)
    teacher.click("#mistakes a")
    expect(teacher.locator("#explored")).to_have_value("2x2")


def test_hand_ins_come_by_drop_file_and_link(visitor, tmp_path):
    page = visitor.open("index.html#handin=" + word("Alva", [WIN]) + "&v=2")
    expect(page.locator(NAMES)).to_have_text(["Alva"])
    page.evaluate(dropping("form.csv", word("Bo", [LOSS], work="2").encode("utf-16")))
    expect(page.locator(NAMES)).to_have_text(["Alva", "Bo"])
    # One lies across the end of the first piece, and one across that of its overlap.
    cia, dan = word("Cia", [], work="3"), word("Dan", ["1:21,13,12"], work="4")
    text = ("å " * 49_990 + cia).ljust(149_950) + dan + "." * 600_000 + word("Eva", [], "5")[:50]
    (tmp_path / "mail.html").write_text(text, "utf-8")
    page.set_input_files("#open-hand-ins", tmp_path / "mail.html")
    expect(page.locator(NAMES)).to_have_text(["Alva", "Bo", "Cia", "Dan", "Eva"])
    expect(page.locator("#marking-report")).to_have_text("Hand-ins read: 2. Cut off or damaged: 1.")
    expect(page.locator("#marks .flagged")).to_have_count(1)
    expect(page.locator("#flag-note")).to_be_visible()
    page.dblclick("#delete-marks")
    expect(page.locator(NAMES)).to_have_count(0)
    page.click("#notice-action")
    expect(page.locator(NAMES)).to_have_count(5)


def test_a_paste_gives_the_links_behind_its_words_and_has_a_limit(chromium):
    chromium.prepare(viewport={"width": 320, "height": 568})
    page = chromium.open("index.html#mode=marking")
    page.evaluate(PASTE, ["text/html", f'<a href="#handin={word("Alva", [WIN])}">Mine</a>'])
    expect(page.locator(NAMES)).to_have_text(["Alva"])
    assert page.evaluate("game.scrollWidth <= game.clientWidth")
    page.evaluate(f"({PASTE})(['text/plain', 'a'.repeat(20_000_001)])")
    expect(page.locator("#marking-report")).to_contain_text("more than 20 MB")


def test_a_pupil_finds_the_way_back_to_the_homework(chromium):
    page = chromium.open("index.html#mode=learn")
    expect(page.locator("#tool-tasks")).to_be_hidden()
    page.evaluate(FOLLOW, HOMEWORK)
    page.click(cell(1, 2))
    page.click("#mode-play")
    expect(page.locator("#aside")).to_be_hidden()
    chromium.reload(page)
    page.click("#mode-learn")
    page.click("#tool-tasks")
    expect(page.locator("#brief-title")).to_have_text("Friday")
