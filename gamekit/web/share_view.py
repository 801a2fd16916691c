"""Send a game to somebody."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.links import is_reachable
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.language import Say


class ShareView:
    """It builds its note and its Copy button after #link."""

    def __init__(self) -> None:
        self._link = dom.by_id("link")
        self._link.setAttribute("aria-describedby", "share-note")
        self._note = js.document.createElement("p")
        self._note.id = "share-note"
        self._copy = js.document.createElement("button")
        self._copy.id = "copy-link"
        self._text = ""  # The last that was offered.
        self._finish: Callable[[str], None] = lambda _outcome: None
        self._card = dom.by_id("code-card")
        self._link.after(self._note, self._copy)
        self._link.addEventListener("copy", lambda _event: self._on_copy_by_hand())
        dom.on_click("copy-link", lambda: js.guards.copy(self._text, self._finish))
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

    def send(self, lead: str, code: str, say: Say, done: Callable[[str], object]) -> None:
        """Offer a link, or a code where a link would open on this device only.

        `done` gets "shared", "cancelled", "copied", "code_copied" or "by_hand".
        """
        address = dom.page_address()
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
                self._link.value = (lead.replace("\n", " ") + " " + link).strip()
                self._link.select()
                js.guards.reveal(self._link, "center")
            elif outcome == "copied":
                self._note.textContent = (lead + "\n" + advice.rstrip(":")).strip()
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
