"""The folded box in which a game code or a link is opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable


class CodeView:
    """It builds itself after #link."""

    def __init__(self, open_code: Callable[[str], bool]) -> None:
        self._open_code = open_code
        card = js.document.createElement("details")
        card.id = "code-card"
        label = dom.add(card, "summary")
        label.id = "code-label"
        label.setAttribute("data-text", "open_code")
        row = dom.add(card, "div", "field")
        self._box = dom.add(row, "input")
        self._box.id = "open-code"
        self._box.setAttribute("aria-labelledby", "code-label")
        self._box.autocomplete = "off"
        self._box.autocapitalize = "none"
        self._box.spellcheck = False
        button = dom.add(row, "button")
        button.id = "use-code"
        button.setAttribute("data-text", "use_code")
        dom.by_id("link").after(card)
        card.open = bool(card.parentElement.closest("details"))  # One fold is enough.
        dom.on_entry("open-code", "use-code", LONGEST_LINK + 1, self._on_code)

    def _on_code(self, text: str) -> None:
        if self._open_code(text):
            self._box.value = ""
            self._box.blur()  # Or a phone's keyboard would cover the board.
            js.window.scrollTo(0, 0)
        else:
            js.guards.reveal(self._box, "nearest")
