"""Homework in two browsers."""

from playwright.sync_api import expect

from games import CLIPBOARD, cell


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
