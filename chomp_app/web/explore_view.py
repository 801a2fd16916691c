"""The explorer's panel: a card for each bite, the proof, the gallery and the table of openings."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.match import write_size
from chomp_app.notation import write_shape
from chomp_app.teaching._findings import findings
from chomp_app.web.picture import picture
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.teaching._findings import Card
    from chomp_app.teaching.explorer import Explorer
    from gamekit.web.dom import Action, Element


class ExploreView:
    def __init__(self, explorer: Explorer, action: Action) -> None:
        self._explorer = explorer
        self._list = dom.by_id("findings")
        self._drawn: object = None
        self._size_drawn = (0, 0)
        self._step_down = action(explorer.step_down)
        self._open = action(explorer.open)
        self._set_full_screen = action(explorer.set_full_screen)
        turn = action(explorer.turn_page)
        dom.on_button("topics", action(explorer.show))
        dom.on_button("pager", lambda step: turn(int(step)))
        dom.on_child(self._list, "click", "button", self._on_entry)
        dom.on_click("step-back", action(explorer.step_back))
        dom.on_click("play-here", action(explorer._start_game))
        dom.on_click("full-screen", self._toggle_full_screen)
        dom.on_toggle("secret", action(explorer.hide_answers))
        dom.on_entry("gallery-size", "use-gallery-size", 200, action(explorer.choose_gallery))
        js.document.addEventListener("fullscreenchange", self._follow_browser)

    def draw(self, say: Say) -> None:
        explorer = self._explorer
        dom._press_chosen("topics", explorer.topic)
        dom.enable("step-back", explorer.match.at > 0)
        dom.enable("play-here", not explorer.match.winner())
        dom.press("full-screen", explorer.is_full_screen)
        dom.show("gallery-choice", explorer.topic == "lost")
        dom.by_id("secret").checked = explorer.is_secret
        if explorer.gallery_size != self._size_drawn:
            self._size_drawn = explorer.gallery_size
            dom.by_id("gallery-size").value = write_size(explorer.gallery_size)
        dom.show("pager", explorer.pages() > 1)
        dom.set_text("page-number", say("page_of", page=explorer.page + 1, pages=explorer.pages()))
        look = (
            explorer.topic,
            explorer.page,
            explorer.shape(),
            explorer.size(),
            explorer.is_secret,
            explorer.router.is_flipped,
            js.document.documentElement.lang,
            explorer.answer(),
        )
        if look != self._drawn:
            self._drawn = look
            self._draw_findings(say)

    def _draw_findings(self, say: Say) -> None:
        found = findings(self._explorer, say)
        dom.set_text("findings-note", found.note)
        self._list.replaceChildren()
        self._list.className = self._explorer.topic
        for card in found.cards:
            if self._explorer.topic == "proof":
                self._add_proof_step(card, say)
            else:
                self._add_button(self._list, card)
        if found.openings:
            self._add_openings(found.openings)

    def _add_proof_step(self, card: Card, say: Say) -> None:
        row = dom.add(self._list, "div")
        self._add_button(row, card)
        for case in card.cases:
            self._fill(dom.add(row, "p"), case)
        if not card.cases:
            dom.add(row, "p", text=say("only_poison_left"))

    def _add_openings(self, openings: list[list[list[str]]]) -> None:
        table = dom.add(self._list, "table")
        heading = dom.add(table, "tr")
        for text in ["×"] + [str(cols + 1) for cols in range(len(openings[0]))]:
            dom.add(heading, "th", text=text)
        for rows, labels_by_width in enumerate(openings, 1):
            line = dom.add(table, "tr")
            dom.add(line, "th", text=str(rows))
            for cols, labels in enumerate(labels_by_width, 1):
                cell = dom.add(line, "td")
                if labels:
                    kind = "twofold" if len(labels) > 1 else ""
                    button = dom.add(cell, "button", kind, "\n".join(labels))
                    button.name = "shape"
                    button.value = write_shape([cols] * rows)
                    button.ariaLabel = f"{rows}×{cols}: " + ", ".join(labels)

    def _add_button(self, parent: Element, card: Card) -> None:
        button = dom.add(parent, "button", card.kind)
        button.name = "bite" if card.bite else "shape"
        button.value = write_shape(list(card.bite or card.opens))
        self._fill(button, card)

    def _fill(self, element: Element, card: Card) -> None:
        picture(element, card.shape, card.size, self._explorer.router.is_flipped, card.bite)
        for tag, text in (("b", card.title), ("small", card.note)):
            if text:
                dom.add(element, tag, text=text)

    def _on_entry(self, button: Element) -> None:
        numbers = [int(part) for part in button.value.split(",")]
        if button.name == "bite":
            self._step_down((numbers[0], numbers[1]))
        else:
            self._open(numbers)

    def _toggle_full_screen(self) -> None:
        self._set_full_screen(not self._explorer.is_full_screen)
        js.guards.fullScreen(self._explorer.is_full_screen)

    def _follow_browser(self, _event: object) -> None:
        if not js.document.fullscreenElement:
            self._set_full_screen(False)
