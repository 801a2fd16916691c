"""Send a game to somebody, and open one that they sent."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable


class ShareView:
    """It builds its note, its Copy button and a folded box for codes, after #link."""

    def __init__(self, open_code: Callable[[str], bool]) -> None:
        self._open_code = open_code
        self._link = dom.by_id("link")
        self._link.setAttribute("aria-describedby", "share-note")
        self._note = js.document.createElement("p")
        self._note.id = "share-note"
        self._copy = js.document.createElement("button")
        self._copy.id = "copy-link"
        self._text = ""  # The last that was offered.
        self._finish: Callable[[str], None] = lambda _outcome: None
        card = self._card = js.document.createElement("details")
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
        self._link.after(self._note, self._copy, card)
        self._link.addEventListener("copy", lambda _event: self._on_copy_by_hand())
        dom.on_click("copy-link", lambda: js.guards.copy(self._text, self._finish))
        dom.on_entry("open-code", "use-code", LONGEST_LINK + 1, self._on_code)
        self.hide()

    def hide(self) -> None:
        self._link.hidden = self._note.hidden = self._copy.hidden = True

    def place_near(self, button: dom.Element) -> None:
        """The text comes under the board if its button is there, and not a screen further down."""
        if row := button.closest(".stage > *"):
            row.after(self._link, self._note, self._copy)
        else:
            self._card.before(self._link, self._note, self._copy)
            self._card.open = True  # An answer may come as a code.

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
        link = address + "#" + code if is_link else code
        self._link.value = link

        def finish(outcome: str) -> None:
            done("code_copied" if outcome == "copied" and not is_link else outcome)
            self._link.hidden = self._note.hidden = False
            self._note.textContent = advice.rstrip(":")
            self._copy.hidden = outcome != "cancelled"
            # A share sheet with nowhere to send to says that it was cancelled.
            if outcome in {"by_hand", "cancelled"}:
                note = say("copy_by_hand" if outcome == "by_hand" else "not_sent")
                self._note.textContent = (note + " " + advice.rstrip(":")).strip()
                self._link.value = (lead + " " + link).strip()
                self._link.select()
                js.guards.reveal(self._link, "center")
            elif outcome == "copied":
                js.guards.reveal(self._note, "nearest")

        self._note.textContent = advice.rstrip(":")
        self._copy.textContent = say("copy_text")
        self._link.hidden = self._note.hidden = False
        self._text = "\n".join([line for line in (lead, advice, link) if line])
        self._finish = finish
        js.guards.send(self._text, is_link and not lead, finish)

    def _on_copy_by_hand(self) -> None:
        """It counts as sending, once the browser has had time to take the text."""
        if not self._copy.hidden:
            dom.Timer().start(0, lambda: self._finish("shared"))

    def _on_code(self, text: str) -> None:
        if self._open_code(text):
            self._box.value = ""
            self._box.blur()  # Or a phone's keyboard would cover the board.
            js.window.scrollTo(0, 0)
        else:
            js.guards.reveal(self._box, "nearest")
