"""The worksheet, as it is shown and printed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.match import size_of
from chomp_app.teaching.worksheet import BLANK_BARS
from chomp_app.web.picture import picture
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.teaching.worksheet import Worksheet
    from gamekit.web.dom import Action, Element


class WorksheetView:
    def __init__(self, sheet: Worksheet, action: Action) -> None:
        self._sheet = sheet
        self._drawn: object = None
        box = dom.by_id("seed")
        set_seed = action(sheet.set_seed)
        dom.on_change("sheet-level", action(sheet.set_level))
        box.addEventListener("change", lambda _event: set_seed(js.guards.boxText(box, 200)))
        dom.on_click("print", lambda: js.window.print())  # noqa: PLW0108 (It needs its `this`.)

    def draw(self, say: Say) -> None:
        sheet = self._sheet
        remark = sheet.router.remark
        is_flipped = sheet.router.is_flipped
        dom.set_text("seed-error", say(remark.key, **remark.values) if remark else "")
        look = (sheet.level, sheet.seed, is_flipped, js.document.documentElement.lang)
        if look == self._drawn:
            return
        self._drawn = look
        dom.by_id("sheet-level").value = sheet.level
        dom.by_id("seed").value = sheet.seed
        dom.by_id("sheet").replaceChildren()
        title, _ = sheet.status(say)
        questions, answers = (dom.add(dom.by_id("sheet"), "section") for _ in range(2))
        dom.add(questions, "h2", text=title)
        dom.add(questions, "p", "name-line", say("sheet_name"))
        dom.add(questions, "p", text=say("rule_bite") + " " + say("sheet_poison"))
        bars = _part(questions, say("sheet_play"))
        for rows, cols in BLANK_BARS[sheet.level] * 2:
            picture(dom.add(bars, "figure"), [cols] * rows, (rows, cols), is_flipped)
        tasks = _part(questions, say("sheet_solve"))
        dom.add(answers, "h2", text=title)
        solutions = _part(answers, say("sheet_answers"))
        for number, puzzle in enumerate(sheet.puzzles(), 1):
            for part, bite in ((tasks, None), (solutions, puzzle.solution)):
                figure = dom.add(part, "figure")
                dom.add(figure, "figcaption", text=f"{number}.")
                picture(figure, puzzle.shape, size_of(puzzle.shape), is_flipped, bite)


def _part(page: Element, heading: str) -> Element:
    dom.add(page, "h3", text=heading)
    return dom.add(page, "div")
