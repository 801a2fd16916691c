"""The worksheet, as it is shown and printed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.picture_view import picture
from chomp_app.board.position_lists import LONGEST_LIST, write_positions
from chomp_app.match import size_of
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.match import Bite
    from chomp_app.worksheet.state import Worksheet
    from gamekit.language import Say
    from gamekit.web.dom import Action, Element

_BOXES = {"seed": "seed", "positions": "sheet-positions", "bars": "sheet-bars"}


class SheetView:
    def __init__(self, sheet: Worksheet, action: Action) -> None:
        self._sheet = sheet
        self._drawn: object = None
        self._fill_in = action(sheet.fill_in)
        for box, name in _BOXES.items():
            dom.by_id(name).addEventListener("change", lambda _event, box=box: self._take(box))
        js.window.addEventListener("beforeprint", self._take_what_is_being_typed)
        dom.on_toggle("with-bars", action(sheet.show_blank_bars))
        dom.on_change("sheet-level", action(sheet.choose_level))
        dom.print_on_click("print")

    def draw(self, say: Say) -> None:
        sheet = self._sheet
        fault = sheet.fault()
        language = js.document.documentElement.lang
        dom.set_text("seed-error", fault.explain(language) if fault else "")
        dom.enable("print", not fault)
        look = (sheet.save_fields(), sorted(sheet.faults), sheet.router.is_flipped, language)
        if look != self._drawn:
            self._drawn = look
            self._draw_boxes()
            dom.by_id("sheet").replaceChildren()
            if not fault:
                self._draw_pages(say)

    def _take(self, box: str) -> None:
        self._fill_in(box, js.guards.boxText(dom.by_id(_BOXES[box]), LONGEST_LIST + 1))

    def _take_what_is_being_typed(self, _event: object) -> None:
        """The browser's own Print leaves the cursor in its box, which then reports no change."""
        for box, name in _BOXES.items():
            if dom.by_id(name).isSameNode(js.document.activeElement):
                self._take(box)

    def _draw_boxes(self) -> None:
        """A box with a fault keeps what was typed."""
        sheet = self._sheet
        texts = {box: write_positions(shapes, "; ") for box, shapes in sheet.own_lists.items()}
        texts["seed"] = str(sheet.seed)
        dom.by_id("sheet-level").value = sheet.level
        dom.by_id("with-bars").checked = sheet.has_blank_bars
        dom.by_id("sheet-bars").disabled = not sheet.has_blank_bars
        for box, name in _BOXES.items():
            dom.by_id(name).ariaInvalid = "true" if box in sheet.faults else None
            if box not in sheet.faults:
                dom.by_id(name).value = texts[box]

    def _draw_pages(self, say: Say) -> None:
        sheet = self._sheet
        title, _ = sheet.status(say)
        questions, answers = (dom.add(dom.by_id("sheet"), "section") for _ in range(2))
        dom.add(questions, "h2", text=title)
        dom.add(questions, "p", "name-line", say("sheet_name"))
        dom.add(questions, "p", text=say("rule_bite") + " " + say("sheet_poison"))
        if shapes := sheet.blank_bars():
            bars = _part(questions, say("sheet_play"))
            for shape in shapes:
                self._add_figure(bars, "", shape)
        tasks = _part(
            questions, say("sheet_solve_own" if sheet.own_lists["positions"] else "sheet_solve")
        )
        dom.add(answers, "h2", text=title)
        solutions = _part(answers, say("sheet_answers"))
        for number, (shape, bites) in enumerate(sheet.tasks(), 1):
            self._add_figure(tasks, f"{number}.", shape)
            for index, bite in enumerate(bites):
                letter = chr(ord("a") + index) if len(bites) > 1 else ""
                self._add_figure(solutions, f"{number}{letter}.", shape, bite)
            if not bites:
                figure = self._add_figure(solutions, f"{number}.", shape)
                dom.add(figure, "p", text=say("sheet_trap"))

    def _add_figure(
        self, part: Element, caption: str, shape: list[int], bite: Bite | None = None
    ) -> Element:
        figure = dom.add(part, "figure")
        if caption:
            dom.add(figure, "figcaption", text=caption)
        picture(figure, shape, size_of(shape), self._sheet.router.is_flipped, bite)
        return figure


def _part(page: Element, heading: str) -> Element:
    dom.add(page, "h3", text=heading)
    return dom.add(page, "div")
