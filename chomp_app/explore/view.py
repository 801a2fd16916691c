"""The explorer's panel: a card for each bite, the proof, the gallery and the table of openings."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.notation import write_position
from chomp_app.board.picture_view import picture
from chomp_app.board.projector_view import ProjectorButton
from chomp_app.explore.findings import findings, whole_proof
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.explore.findings import Card, Findings
    from chomp_app.explore.state import Explorer
    from gamekit.language import Say
    from gamekit.web.dom import Action, Element, Event

# A presenter's remote control sends these.
_PAGE_KEYS = {"PageUp": -1, "PageDown": 1}


class ExploreView:
    def __init__(self, explorer: Explorer, action: Action) -> None:
        self._explorer = explorer
        self._list = dom.by_id("findings")
        self._cards: list[Card] = []  # A button's value is its card's place here.
        self._drawn: object = None
        self._shape_drawn: list[int] = []
        self._say: Say = str
        self._projector = ProjectorButton("full-screen", explorer, action)
        self._turn = action(explorer.turn_page)
        choose = action(lambda card: card.choose())
        hide_answers = action(explorer.hide_answers)
        dom.on_button("topics", action(explorer.show))
        dom.on_button("pager", lambda step: self._turn(int(step)))
        dom.on_button("findings", lambda place: choose(self._cards[int(place)]))
        dom.on_button("secret-choice", lambda choice: hide_answers(choice == "hide"))
        dom.on_click("step-back", action(explorer.step_back))
        dom.on_click("play-here", action(explorer.start_game))
        dom.print_on_click("print-proof")
        dom.on_click("shape-explored", action(explorer.toggle_shaping))
        dom.on_entry("explored", "use-explored", 400, action(explorer.type_position))
        dom.on_toggle("secret", hide_answers)
        js.document.addEventListener("keydown", self._on_key)
        js.window.addEventListener("beforeprint", self._draw_for_paper)
        js.window.addEventListener("afterprint", self._draw_for_screen)

    def draw(self, say: Say) -> None:
        explorer = self._explorer
        self._say = say
        dom.press("shape-explored", explorer.outline is not None)
        if explorer.shape() != self._shape_drawn:
            self._shape_drawn = explorer.shape()
            dom.by_id("explored").value = write_position(explorer.shape())
        dom.show("secret-choice", explorer.is_asking())
        dom.press_chosen("topics", explorer.topic)
        dom.enable("step-back", explorer.can_step_back())
        dom.enable("play-here", not explorer.match.winner())
        self._projector.draw()
        dom.by_id("secret").checked = explorer.is_secret
        shows_proof = explorer.shows_proof()
        dom.by_id("explorer").classList.toggle("proving", shows_proof)
        dom.show("print-proof", shows_proof)
        pages = explorer.pages()
        dom.show("pager", pages > 1)
        dom.set_text("page-number", say("page_of", page=explorer.page + 1, pages=pages))
        look = (
            explorer.topic,
            explorer.page,
            explorer.match.bar,
            explorer.is_secret,
            explorer.revealed,
            explorer.router.is_flipped,
            js.document.documentElement.lang,
            explorer.answer(),
        )
        if look != self._drawn:
            self._drawn = look
            self._draw_findings(findings(explorer, say))

    def _draw_findings(self, found: Findings) -> None:
        focused = self._list.querySelector(":focus")
        dom.set_text("findings-note", found.note)
        self._list.replaceChildren()
        self._list.className = self._explorer.topic
        self._cards = []
        for card in found.cards:
            if card.cases is None:
                self._add_card(self._list, card)
            else:
                self._add_proof_step(card, card.cases)
        if found.openings:
            self._add_openings(found.openings)
        if focused and (heir := self._list.querySelector(f"[value='{focused.value}']")):
            js.guards.focusInPlace(heir)

    def _add_proof_step(self, card: Card, cases: list[Card]) -> None:
        step = dom.add(self._list, "div")
        self._add_card(step, card)
        beside = dom.add(step, "div")
        for case in cases:
            self._add_card(beside, case)
        if not cases:
            dom.add(beside, "p", text=self._say("only_poison_left"))

    def _add_openings(self, openings: list[list[Card]]) -> None:
        table = dom.add(self._list, "table")
        heading = dom.add(table, "tr")
        for text in ["×"] + [str(cols + 1) for cols in range(len(openings[0]))]:
            dom.add(heading, "th", text=text)
        for rows, cards in enumerate(openings, 1):
            line = dom.add(table, "tr")
            dom.add(line, "th", text=str(rows))
            for cols, card in enumerate(cards, 1):
                cell = dom.add(line, "td")
                if card.title:
                    button = self._add_button(cell, card)
                    button.textContent = card.title
                    button.ariaLabel = f"{rows}×{cols}: " + card.title.replace("\n", ", ")

    def _add_button(self, parent: Element, card: Card) -> Element:
        button = dom.add(parent, "button", card.kind)
        button.value = len(self._cards)
        self._cards.append(card)
        return button

    def _add_card(self, parent: Element, card: Card) -> None:
        button = self._add_button(parent, card)
        is_flipped = self._explorer.router.is_flipped
        picture(button, card.shape, card.size, is_flipped, card.bite, card.before)
        for tag, text in (("b", card.title), ("small", card.note)):
            if text:
                dom.add(button, tag, text=text)

    def _is_open(self) -> bool:
        return self._explorer.router.shown() is self._explorer

    def _draw_for_paper(self, _event: object) -> None:
        if self._is_open() and self._explorer.shows_proof():
            self._drawn = None
            self._draw_findings(whole_proof(self._explorer, self._say))

    def _draw_for_screen(self, _event: object) -> None:
        if self._is_open():
            self.draw(self._say)

    def _on_key(self, event: Event) -> None:
        if self._explorer.is_full_screen and event.key in _PAGE_KEYS:
            event.preventDefault()
            self._turn(_PAGE_KEYS[event.key])
