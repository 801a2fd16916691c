"""A QR code that fills the screen. Its encoder is fetched when the first one is shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from gamekit.language import Say


class QrDialog:
    """Making one shows it, and it removes itself when it is closed."""

    def __init__(self, text: str, title: str, advice: str, say: Say) -> None:
        self._say = say
        self._dialog = dom.add(js.document.body, "dialog")
        self._dialog.id = "qr"
        self._dialog.ariaLabel = title
        self._canvas = dom.add(self._dialog, "canvas")
        self._canvas.setAttribute("role", "img")
        self._canvas.ariaLabel = say("link_of", title=title)
        self._canvas.hidden = True
        beside = dom.add(self._dialog, "div")
        dom.add(beside, "h2", text=title)
        self._note = dom.add(beside, "p", text=advice or say("qr_help"))
        self._note.setAttribute("aria-live", "polite")
        dom.add(beside, "button", text=say("qr_close")).addEventListener("click", self._close)
        self._dialog.addEventListener("close", self._remove)
        js.window.onpopstate = self._close  # A listener would stay behind after each showing.
        self._dialog.showModal()
        js.guards.fullScreen(True)
        js.extras.drawQrCode(text, self._canvas, self._follow_drawing)

    def _follow_drawing(self, fault: str) -> None:
        self._canvas.hidden = bool(fault)
        if fault:
            self._note.textContent = self._say(fault)

    def _close(self, _event: object) -> None:
        self._dialog.close()

    def _remove(self, _event: object) -> None:
        self._dialog.remove()
        js.guards.fullScreen(False)
