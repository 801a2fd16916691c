"""The list of earlier games."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.saving.earlier import Line
    from gamekit.web.dom import Element

    Tell = Callable[[Phrase], str]


class EarlierView:
    """An entry is the lines of one game. The first stands for the game, and the rest fold out."""

    def __init__(
        self, resume: Callable[[Line], object], discard: Callable[[list[Line]], object]
    ) -> None:
        self._resume = resume
        self._discard = discard
        self._list = dom.by_id("aside-list")
        self._entries: list[list[Line]] = []
        self._looks: list[object] = []
        dom.on_child(self._list, "click", "button", self._on_button)
        dom.by_id("aside").addEventListener("toggle", lambda _event: self._show_newest())

    def draw(
        self, entries: list[list[Line]], describe: Callable[[Line], Phrase], tell: Tell
    ) -> None:
        """Keep the entries that are unchanged, so that a long list stays quick."""
        language = js.document.documentElement.lang
        looks: list[object] = [
            (language, [(line.text, line.ending, line.day) for line in lines]) for lines in entries
        ]
        self._entries = entries
        if looks == self._looks:
            return
        kept = 0
        for look, item in zip(self._looks, list(self._list.children)):
            if kept < len(looks) and look == looks[kept]:
                kept += 1
            else:
                item.remove()
        for lines in entries[kept:]:
            self._add_entry(lines, describe, tell)
        self._looks = looks
        dom.show("aside", bool(entries))
        if dom.by_id("aside").open and kept < len(entries):
            self._show_newest()

    def _add_entry(self, lines: list[Line], describe: Callable[[Line], Phrase], tell: Tell) -> None:
        item = dom.add(self._list, "li")
        if day := max(line.day for line in lines):
            dom.add(item, "time", text=js.guards.dayName(day)).dateTime = js.guards.isoDate(day)
        holders = [item]
        if len(lines) > 1:
            fold = js.document.createElement("details")
            dom.add(fold, "summary", text=tell(Phrase("other_lines", count=len(lines) - 1)))
            holders += [dom.add(fold, "div") for _ in lines[1:]]
        for index, (line, holder) in enumerate(zip(lines, holders)):
            dom.add(holder, "span", text=tell(describe(line)))
            labels = {"resume": "show" if line.ending else "resume", "discard": "discard"}
            for name in ("resume", "discard"):
                button = dom.add(holder, "button", text=tell(Phrase(labels[name])))
                button.name = name
                button.value = index
        if len(lines) > 1:
            item.append(fold)

    def _show_newest(self) -> None:
        self._list.scrollTop = self._list.scrollHeight

    def _on_button(self, button: Element) -> None:
        items = list(self._list.children)
        lines = self._entries[next(n for n, item in enumerate(items) if item.contains(button))]
        index = int(button.value)
        if button.name == "resume":
            self._resume(lines[index])
        else:
            self._discard([lines[index]] if index else lines)
