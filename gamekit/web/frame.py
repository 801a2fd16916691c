"""The views that every page has: its fixed texts, its notices, and care for focus and slips."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase
from gamekit.state import BRIEF
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.language import Texts
    from gamekit.state import Notice
    from gamekit.web.dom import Element, Event

_BRIEF_MS = 10_000
_DOUBLE_TAP_MS = 400
_LANGUAGE_TAGS = {"zh": "zh-Hant"}


def translate(texts: Texts, language: str, other: str) -> None:
    """Put the fixed texts into the language. The English ones are kept from the HTML."""
    english = texts.table["en"]
    table = texts.table[language]
    for marker, field in (("data-text", "textContent"), ("data-label", "ariaLabel")):
        for element in dom.find_all(f"[{marker}]"):
            key = element.getAttribute(marker)
            if key not in english:
                english[key] = getattr(element, field)
                if language == "en":
                    continue  # It says that already.
            setattr(element, field, table.get(key) or english[key])
    js.document.documentElement.lang = _LANGUAGE_TAGS.get(language, language)
    dom.set_text("language", texts.table[other].get("language") or other.upper())
    dom.by_id("language").lang = _LANGUAGE_TAGS.get(other, other)


class NoticeView:
    def __init__(
        self, act: Callable[[], object], close: Callable[[], object], expire: Callable[[], object]
    ) -> None:
        self._expire = expire
        self._timer = dom.Timer()
        self._brief: list[Notice] = []
        dom.on_click("notice-action", act)
        dom.on_click("notice-close", close)

    def draw(
        self, notices: list[Notice], offer: Notice | None, tell: Callable[[Phrase], str]
    ) -> None:
        dom.show("notice", bool(notices))
        dom.set_text("notice-text", "\n".join([tell(notice.text) for notice in notices]))
        dom.show("notice-action", offer is not None)
        dom.set_text("notice-action", tell(Phrase(offer.label)) if offer else "")
        brief = [notice for notice in notices if notice.lasts == BRIEF]
        if brief != self._brief:
            self._brief = brief
            self._timer.start(_BRIEF_MS, self._expire)


class FocusKeeper:
    """When the control that has the focus goes, pass the focus to one nearby."""

    def __init__(self) -> None:
        self._focused: Element = None
        self._region: Element = None
        js.window.addEventListener("focusin", self._on_focus)

    def check(self) -> None:
        if not self._focused or _is_shown(self._focused):
            return
        self._focused = None
        nearby = dom.find_all("summary, button", self._region) if self._region else []
        for control in nearby + dom.find_all('.stage [tabindex="0"], .stage .buttons button'):
            if _is_shown(control):
                js.guards.focusInPlace(control)
                return

    def _on_focus(self, event: Event) -> None:
        self._focused = event.target
        self._region = event.target.closest(".card, .buttons")


class RepeatGuard:
    """Stop the second half of a double click or tap, and a held key, where it would do harm.

    That is on what the first half put there, and on a button that is marked `data-once`.
    """

    def __init__(self) -> None:
        self._button: Element = None
        self._box: Element = None
        self._time = 0.0
        self._is_touch = False
        js.window.addEventListener("pointerdown", self._on_press, True)
        js.window.addEventListener("click", self._on_click, True)
        js.window.addEventListener("keydown", self._on_key, True)

    def _on_press(self, event: Event) -> None:
        self._is_touch = event.pointerType != "mouse"

    def _on_click(self, event: Event) -> None:
        button = event.target.closest("button")
        is_repeat = event.detail > 1 or (event.detail and self._is_second_tap(event))
        if is_repeat and button and (_is_once(button) or not button.isSameNode(self._button)):
            event.stopPropagation()
            return
        self._button = button
        self._time = event.timeStamp
        self._box = button.getBoundingClientRect() if button and self._is_touch else None

    def _is_second_tap(self, event: Event) -> bool:
        """Safari does not count taps, so go by their time and place."""
        box = self._box
        if not box or event.timeStamp - self._time > _DOUBLE_TAP_MS:
            return False
        return bool(box.left < event.clientX < box.right and box.top < event.clientY < box.bottom)

    def _on_key(self, event: Event) -> None:
        if not event.repeat:
            self._button = event.target
        elif event.key in {"Enter", " "} and event.target.nodeName == "BUTTON":
            is_same = event.target.isSameNode(self._button)
            if _is_once(event.target) or not is_same:
                event.preventDefault()


def _is_once(button: Element) -> bool:
    return bool(button.hasAttribute("data-once"))


def _is_shown(element: Element) -> bool:
    return bool(element.getClientRects().length)
