"""Open, drop or paste a record, and export FEN or PGN."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from gamekit.web.thinker import Thinker
from more_games.xiangqi.records import ENCODINGS, LARGEST_RECORD, choose_decoding, write_pgn

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Action, Element, Event
    from more_games.xiangqi.state import XiangqiState

_CLIP = LARGEST_RECORD + 1


class RecordsView:
    def __init__(self, state: XiangqiState, action: Action) -> None:
        self._state = state
        self._refuse, self._begin = action(state.refuse_record), action(state.begin_reading)
        self._take_answer = action(state.take_record)
        self._reader = Thinker("more_games.xiangqi.ai")  # Its own, so that play goes on meanwhile.
        self._titles_drawn: list[str] = []
        self._box = dom.by_id("record")
        dom.on_click("open-file", lambda: dom.by_id("file").click())
        dom.on_change("file", lambda _name: self._read_files(dom.by_id("file").files))
        dom.on_click("read", lambda: self._read_text(js.guards.boxText(self._box, _CLIP)))
        dom.on_change("games", self._choose_game)
        dom.on_click("export-fen", lambda: self._export(state.match.game.fen(), "xiangqi.fen"))
        dom.on_click("export-pgn", lambda: self._export(write_pgn(state.match), "xiangqi.pgn"))
        js.document.addEventListener("dragover", self._allow_drop)
        js.document.addEventListener("drop", lambda event: self._take(event, event.dataTransfer))
        js.document.addEventListener("paste", lambda event: self._take(event, event.clipboardData))

    def draw(self, say: Callable[..., str]) -> None:
        state, games = self._state, dom.by_id("games")
        dom.show("download", False)
        games.disabled = state.is_reading  # It lists the games of the record before.
        titles = [
            say("game_title", number=number) + (": " + title if title else "")
            for number, title in enumerate(state.titles, 1)
        ]
        if titles != self._titles_drawn:
            self._titles_drawn = titles
            games.replaceChildren()
            for index, title in enumerate(titles):
                dom.add(games, "option", text=title).value = index
            dom.show("games", len(titles) > 1)
            dom.by_id("records").open = dom.by_id("records").open or len(titles) > 1

    def _allow_drop(self, event: Event) -> None:
        event.preventDefault()

    def _take(self, event: Event, parcel: Element) -> None:
        """Read what is dropped or pasted, unless it is text on its way into a box."""
        if parcel.files.length:
            event.preventDefault()
            self._read_files(parcel.files)
        elif event.target.nodeName not in {"TEXTAREA", "INPUT"}:
            event.preventDefault()
            self._read_text(js.guards.parcelText(parcel, _CLIP))

    def _read_text(self, text: str) -> None:
        if len(text) > LARGEST_RECORD:
            self._refuse("record_size")
            return
        self._begin()
        self._reader.ask("open_record", [text, ""], self._take_answer)

    def _read_files(self, files: Element) -> None:
        file = files.item(0)
        if file and file.size > LARGEST_RECORD:
            self._refuse("record_size")
        elif file:
            js.guards.readFile(file, " ".join(name for name, _ in ENCODINGS), self._on_decoded)
        dom.by_id("file").value = ""  # Or choosing the same file again would be no change.

    def _on_decoded(self, decodings: list[str]) -> None:
        if texts := list(decodings):
            self._read_text(choose_decoding(texts))
        else:
            self._refuse("unreadable")

    def _choose_game(self, index: str) -> None:
        self._reader.ask("read_games", [[int(index)], ""], self._take_answer)

    def _export(self, text: str, file_name: str) -> None:
        self._box.value = text
        self._box.select()
        link = dom.by_id("download")
        link.href = "data:text/plain;charset=utf-8," + js.window.encodeURIComponent(text)
        link.download = file_name
        link.hidden = False
