"""A link for a class, with its three controls: Open, Copy link and QR code."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.qr_view import QrDialog
from gamekit.fields import LINK_VERSION, write_fields
from gamekit.links import is_reachable
from gamekit.web import dom

if TYPE_CHECKING:
    from gamekit.language import Say
    from gamekit.web.dom import Element


class ClassLink:
    """It builds itself inside `holder`. Its controls' ids end in `name`."""

    def __init__(self, holder: Element, name: str) -> None:
        self._holder = holder
        self._text = ""
        self._title = ""
        self._say: Say = str
        row = dom.add(holder, "div", "buttons")
        self._open = dom.add(row, "a", "button")
        self._copy = dom.add(row, "button")
        self._qr = dom.add(row, "button")
        self._box = dom.add(holder, "input")
        self._box.readOnly = True
        self._note = dom.add(holder, "p", "note")
        self._note.setAttribute("aria-live", "polite")
        for kind, part in (("open", self._open), ("copy", self._copy), ("qr", self._qr)):
            part.id = f"{kind}-{name}"
        self._copy.addEventListener("click", lambda _event: js.guards.copy(self._text, self._tell))
        self._qr.addEventListener("click", self._show_code)

    def draw(self, fields: list[tuple[str, object]], title: str, say: Say) -> None:
        """With no fields there is no link. The pupils' has no way to the other games."""
        self._holder.hidden = not fields
        self._title = title
        self._say = say
        for key, part in (("open_it", self._open), ("copy_it", self._copy), ("qr_it", self._qr)):
            dom.set_text_of(part, say(key))
            part.ariaLabel = f"{say(key)}: {title}"
        self._open.href = "#" + write_fields(fields, LINK_VERSION)
        text = _for_pupils(write_fields(fields + [("games", "hidden")], LINK_VERSION))
        self._box.ariaLabel = say("link_of", title=title)
        if text != self._text:
            self._text = self._box.value = text
            self._box.hidden = True
            self._note.textContent = ""

    def _tell(self, outcome: str) -> None:
        is_copied = outcome == "copied"
        copied = "copied" if has_address() else "code_copied"
        self._note.textContent = self._say(copied if is_copied else "copy_by_hand")
        self._box.hidden = False
        if not is_copied:
            self._box.select()

    def _show_code(self, _event: object) -> None:
        advice = "" if has_address() else self._say("qr_no_address")
        QrDialog(self._text, self._title, advice, self._say)


def has_address() -> bool:
    return is_reachable(dom.page_address())


def _for_pupils(code: str) -> str:
    """The browser encodes what would end a link in a mail, such as a title's quotation marks."""
    return js.URL.new(dom.page_address() + "#" + code).href if has_address() else code
