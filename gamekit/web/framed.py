"""Say what a frame around the page has to allow, since the browser refuses in silence.

A control that a frame can block is marked `data-needs`, with the permission as its value.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase, Texts
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element, Event

_PRINT_PATIENCE_MS = 500

TEXTS = Texts(
    {
        "en": {
            "frame_forbids": "If nothing happened, the frame around this page forbids it. Open the "
            "page in a tab of its own, or ask the frame's owner to add {permission}.",
        },
        "sv": {
            "frame_forbids": "Om inget hände är det ramen runt sidan som hindrar det. Öppna sidan "
            "i en egen flik, eller be ramens ägare lägga till {permission}.",
        },
        "zh": {
            "frame_forbids": "如果沒有反應，表示外層框架不允許這項操作。請在獨立的分頁開啟本頁，"
            "或請框架的管理者加上 {permission}。",
        },
        "pl": {
            "frame_forbids": "Jeśli nic się nie stało, blokuje to ramka wokół strony. Otwórz "
            "stronę w osobnej karcie albo poproś właściciela ramki o dodanie {permission}.",
        },
        "de": {
            "frame_forbids": "Falls nichts passiert ist, verbietet es der Rahmen um diese Seite. "
            "Öffne sie in einem eigenen Tab, oder bitte den Betreiber, {permission} zu ergänzen.",
        },
    }
)
_PERMISSIONS = {
    "fullscreen": 'allow="fullscreen"',
    "modals": "allow-modals (sandbox)",
    "downloads": "allow-downloads (sandbox)",
}


class FrameWatch:
    def __init__(self, tell: Callable[[Phrase], object]) -> None:
        self._tell = tell
        self._print_timer = dom.Timer()
        self._has_printed = False
        js.window.addEventListener("beforeprint", self._on_print)
        dom.on_child(js.document, "click", "[data-needs]", self._on_click)

    def _on_print(self, _event: Event) -> None:
        self._has_printed = True

    def _on_click(self, control: Element) -> None:
        need = control.getAttribute("data-needs")
        if need == "modals":
            self._print_timer.start(_PRINT_PATIENCE_MS, self._check_print)
        elif need == "fullscreen":
            if control.ariaPressed == "true" and js.guards.forbidsFullScreen():
                self._name(need)
        else:  # A page cannot learn whether a download has begun.
            self._name(need)

    def _check_print(self) -> None:
        if not self._has_printed:
            self._name("modals")

    def _name(self, need: str) -> None:
        self._tell(Phrase("frame_forbids", permission=_PERMISSIONS[need]))
