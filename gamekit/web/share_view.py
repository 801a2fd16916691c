"""Send a game to somebody, and open one that they sent."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable


class ShareView:
    """It builds its own note and its box for codes, after the page's #link."""

    def __init__(self, open_code: Callable[[str], bool]) -> None:
        self._open_code = open_code
        self._link = dom.by_id("link")
        self._link.setAttribute("aria-describedby", "share-note")
        self._note = js.document.createElement("p")
        self._note.id = "share-note"
        card = js.document.createElement("div")
        card.id = "code-card"
        card.className = "card"
        label = dom.add(card, "label")
        label.htmlFor = "open-code"
        label.setAttribute("data-text", "open_code")
        row = dom.add(card, "div", "field")
        self._box = dom.add(row, "input")
        self._box.id = "open-code"
        self._box.autocomplete = "off"
        self._box.autocapitalize = "none"
        self._box.spellcheck = False
        button = dom.add(row, "button")
        button.id = "use-code"
        button.setAttribute("data-text", "use_code")
        self._link.after(self._note, card)
        dom.on_entry("open-code", "use-code", LONGEST_LINK + 1, self._on_code)
        self.hide()

    def hide(self) -> None:
        self._link.hidden = self._note.hidden = True

    def send(
        self, lead: str, code: str, say: Callable[..., str], done: Callable[[str], object]
    ) -> None:
        """Offer a link, or a code where a link would open on this device only.

        `done` gets "shared", "cancelled", "copied", "code_copied" or "by_hand".
        """
        from gamekit.links import is_reachable  # It is not needed for the start.

        address = js.location.href.split("#")[0].split("?")[0]
        is_link = is_reachable(address)
        advice = "" if is_link else say("code_advice", game=js.document.title)
        self._link.value = address + "#" + code if is_link else code

        def finish(outcome: str) -> None:
            done("code_copied" if outcome == "copied" and not is_link else outcome)
            self._link.hidden = self._note.hidden = outcome == "cancelled"
            if outcome == "by_hand":
                self._note.textContent = (say("copy_by_hand") + " " + advice.rstrip(":")).strip()
                self._link.select()
                js.guards.reveal(self._link, "center")

        self._note.textContent = advice.rstrip(":")
        self._link.hidden = self._note.hidden = False
        text = "\n".join([line for line in (lead, advice, self._link.value) if line])
        js.guards.send(text, is_link and not lead, finish)

    def _on_code(self, text: str) -> None:
        if self._open_code(text):
            self._box.value = ""
            self._box.blur()  # Or a phone's keyboard would cover the board.
            js.window.scrollTo(0, 0)
