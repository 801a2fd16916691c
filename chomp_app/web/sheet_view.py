"""The worksheet, as it is shown and printed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.teaching.worksheet import BLANK_BARS
from chomp_app.web.picture import picture
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.state import ChompState
    from gamekit.web.dom import Action, Element


class SheetView:
    def __init__(self, state: ChompState, action: Action) -> None:
        self._state = state
        self._drawn: object = None
        sheet, box = state.worksheet(), dom.by_id("seed")
        set_seed = action(sheet.set_seed)
        dom.on_change("sheet-level", action(sheet.set_level))
        box.addEventListener("change", lambda _event: set_seed(js.guards.boxText(box, 200)))
        dom.on_click("print", lambda: js.window.print())  # noqa: PLW0108 (It needs its `this`.)

    def draw(self, say: Say) -> None:
        state, sheet = self._state, self._state.worksheet()
        dom.set_text(
            "seed-error", say(state.remark.key, **state.remark.values) if state.remark else ""
        )
        look = (sheet.level, sheet.seed, state.is_flipped, say("language"))
        if look == self._drawn:
            return
        self._drawn = look
        dom.by_id("sheet-level").value, dom.by_id("seed").value = sheet.level, sheet.seed
        dom.by_id("sheet").replaceChildren()
        title = say("sheet_title", level=say("level_" + sheet.level), seed=sheet.seed)
        questions, answers = (dom.add(dom.by_id("sheet"), "section") for _ in range(2))
        dom.add(questions, "h2", text=title)
        dom.add(questions, "p", "name-line", say("sheet_name"))
        dom.add(questions, "p", text=say("rule_bite") + " " + say("sheet_poison"))
        bars = _part(questions, say("sheet_play"))
        for rows, cols in BLANK_BARS[sheet.level] * 2:
            picture(dom.add(bars, "figure"), [cols] * rows, (rows, cols), state.is_flipped)
        tasks = _part(questions, say("sheet_solve"))
        dom.add(answers, "h2", text=title)
        solutions = _part(answers, say("sheet_answers"))
        for number, puzzle in enumerate(sheet.puzzles(), 1):
            for part, bite in ((tasks, None), (solutions, puzzle.solution)):
                figure = dom.add(part, "figure")
                dom.add(figure, "figcaption", text=f"{number}.")
                picture(
                    figure,
                    puzzle.shape,
                    (len(puzzle.shape), puzzle.shape[0]),
                    state.is_flipped,
                    bite,
                )


def _part(page: Element, heading: str) -> Element:
    dom.add(page, "h3", text=heading)
    return dom.add(page, "div")
