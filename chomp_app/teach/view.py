"""The lesson's cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.class_link_view import ClassLink, has_address
from chomp_app.teach.state import CARDS
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.teach.state import Card, Teach
    from gamekit.language import Say
    from gamekit.web.dom import Action


class TeachView:
    def __init__(self, teach: Teach, action: Action) -> None:
        self._cards = [_CardView(card) for card in CARDS]
        dom.show("no-address", not has_address())

    def draw(self, say: Say) -> None:
        for card in self._cards:
            card.draw(say)


class _CardView:
    def __init__(self, card: Card) -> None:
        self._card = card
        item = dom.add(dom.by_id("lesson-cards"), "li", "card")
        self._minutes = dom.add(item, "p", "note")
        self._title = dom.add(item, "h3")
        self._words = dom.add(item, "p")
        self._link = ClassLink(dom.add(item, "div", "class-link"), "card-" + card.name)

    def draw(self, say: Say) -> None:
        card = self._card
        title = say("card_" + card.name)
        dom.set_text_of(self._minutes, say("minutes", minutes=card.minutes))
        dom.set_text_of(self._title, title)
        dom.set_text_of(self._words, say(f"card_{card.name}_words"))
        self._link.draw(card.fields(say), title, say)
