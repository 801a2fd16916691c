"""The list of earlier games, a page at a time, with the newest first."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.link_state import Games
    from gamekit.saving.record import Record
    from gamekit.web.dom import Element

_PAGE = 10


class EarlierView:
    """It builds its buttons for the other pages after #aside-list."""

    def __init__(
        self,
        games: Games,
        resume: Callable[[Record], object],
        discard: Callable[[Record], object],
        tell: Callable[[Phrase], str],
    ) -> None:
        self._games = games
        self._actions = {"resume": resume, "discard": discard}
        self._tell = tell
        self._skipped = 0  # The games on the pages before this one.
        self._items: dict[str, Element] = {}
        self._drawn: object = None
        self._wording: object = None
        self._list = dom.by_id("aside-list")
        pager = dom.add(dom.by_id("aside"), "div")
        pager.id = "aside-pager"
        dom.add(pager, "button").id = "newer-games"
        dom.add(pager, "span").id = "games-shown"
        dom.add(pager, "button").id = "older-games"
        dom.by_id("games-shown").ariaLive = "polite"
        dom.on_click("newer-games", lambda: self._turn(-_PAGE))
        dom.on_click("older-games", lambda: self._turn(_PAGE))
        dom.on_child(self._list, "click", "button", self._on_button)

    def draw(self) -> None:
        records = self._games.records
        board = self._games.record.name
        count = records.count_beside(board)
        while self._skipped and self._skipped >= count:
            self._skipped -= _PAGE
        names = records.newest_beside(board, self._skipped, _PAGE)
        wording = (js.document.documentElement.lang, records.arrivals)
        if (names, count, wording) == self._drawn:
            return
        self._drawn = (names, count, wording)
        self._draw_items(names, wording == self._wording)
        self._wording = wording
        self._draw_pager(count)
        dom.show("aside", count > 0)

    def _draw_items(self, names: list[str], is_worded_alike: bool) -> None:
        """An item that stays is left alone, so that it keeps the focus."""
        for name in list(self._items):
            if not (is_worded_alike and name in names):
                self._items.pop(name).remove()
        for index, name in enumerate(names):
            record = None if name in self._items else self._games.records.get(name)
            if record:
                self._items[name] = self._item_for(record)
                self._list.insertBefore(self._items[name], self._list.children.item(index))

    def _item_for(self, record: Record) -> Element:
        item = js.document.createElement("li")
        if record.day:
            date = dom.add(item, "time", text=js.guards.dayName(record.day))
            date.dateTime = js.guards.isoDate(record.day)
        dom.add(item, "span", text=self._tell(self._games.describe(record)))
        opening = [] if record.fault else [("resume", "show" if record.result else "resume")]
        for action, label in opening + [("discard", "discard")]:
            button = dom.add(item, "button", text=self._tell(Phrase(label)))
            button.name = action
            button.value = record.name
        return item

    def _draw_pager(self, count: int) -> None:
        last = min(count, self._skipped + _PAGE)
        shown = Phrase("games_shown", first=self._skipped + 1, last=last, count=count)
        dom.show("aside-pager", count > _PAGE)
        dom.set_text("games-shown", self._tell(shown))
        dom.set_text("newer-games", self._tell(Phrase("newer_games")))
        dom.set_text("older-games", self._tell(Phrase("older_games")))
        dom.enable("newer-games", self._skipped > 0)
        dom.enable("older-games", last < count)

    def _turn(self, step: int) -> None:
        self._skipped += step
        self._list.scrollTop = 0
        self.draw()

    def _on_button(self, button: Element) -> None:
        if record := self._games.records.get(button.value):
            self._actions[button.name](record)
