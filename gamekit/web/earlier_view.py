"""The list of earlier games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.earlier import Line
    from gamekit.web.dom import Element


class EarlierView:
    def __init__(self, resume: Callable[[Line], object], discard: Callable[[Line], object]) -> None:
        self._actions = {"resume": resume, "discard": discard}
        self._list = dom.by_id("aside-list")
        self._lines: list[Line] = []
        self._language_mark = ""
        dom.on_child(self._list, "click", "button", self._on_button)
        dom.by_id("aside").addEventListener("toggle", lambda _event: self._show_newest())

    def draw(
        self, lines: list[Line], describe: Callable[[Line], Phrase], tell: Callable[[Phrase], str]
    ) -> None:
        """Keep the entries that are unchanged, so that a long list stays quick."""
        mark = tell(Phrase("language"))
        if (lines, mark) == (self._lines, self._language_mark):
            return
        kept = 0
        for old, item in zip(self._lines, list(self._list.children)):
            if mark == self._language_mark and kept < len(lines) and _is_same(old, lines[kept]):
                kept += 1
            else:
                item.remove()
        for line in lines[kept:]:
            item = dom.add(self._list, "li")
            dom.add(item, "span", text=tell(describe(line)))
            for name in ("resume", "discard"):
                key = "show" if line.ending and name == "resume" else name
                dom.add(item, "button", text=tell(Phrase(key))).name = name
        self._lines, self._language_mark = lines[:], mark
        dom.show("aside", bool(lines))
        if dom.by_id("aside").open and kept < len(lines):
            self._show_newest()

    def _show_newest(self) -> None:
        self._list.scrollTop = self._list.scrollHeight

    def _on_button(self, button: Element) -> None:
        items = list(self._list.children)
        index = next(n for n, item in enumerate(items) if item.contains(button))
        self._actions[button.name](self._lines[index])


def _is_same(line: Line, other: Line) -> bool:
    return (line.text, line.ending) == (other.text, other.ending)
