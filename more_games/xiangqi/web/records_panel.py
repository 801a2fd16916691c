"""Open, drop or paste a record, and export FEN or PGN."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import Fields
from gamekit.language import Refusal
from gamekit.web import dom
from gamekit.web.thinker import Thinker
from more_games.xiangqi.board import SIDE_NAMES
from more_games.xiangqi.match import read_match
from more_games.xiangqi.records import ENCODINGS, LARGEST_RECORD, choose_decoding, write_pgn

if TYPE_CHECKING:
    from typing import Any

    from gamekit.web.dom import Element, Event
    from more_games.xiangqi.ui import XiangqiPage

_CLIP = LARGEST_RECORD + 1


class RecordsPanel:
    def __init__(self, page: XiangqiPage) -> None:
        self._page = page
        self._reader = Thinker("more_games.xiangqi.ai")  # Its own, so that play goes on meanwhile.
        self._opened: list[tuple[str, object]] = []
        self._box = dom.by_id("record")
        dom.on_click("open-file", lambda: dom.by_id("file").click())
        dom.on_change("file", lambda _name: self._read_files(dom.by_id("file").files))
        dom.on_click("read", lambda: self._read_text(js.guards.boxText(self._box, _CLIP)))
        dom.on_change("games", self._choose_game)
        dom.on_click("export-fen", lambda: self._export(page.match.game.fen(), "xiangqi.fen"))
        dom.on_click("export-pgn", lambda: self._export(write_pgn(page.match), "xiangqi.pgn"))
        js.document.addEventListener("dragover", self._allow_drop)
        js.document.addEventListener("drop", lambda event: self._take(event, event.dataTransfer))
        js.document.addEventListener("paste", lambda event: self._take(event, event.clipboardData))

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
            self._refuse(self._page.say("record_size"))
            return
        self._page.notify(self._page.say("reading"))
        dom.by_id("games").disabled = True  # It lists the games of the record before.
        self._reader.ask("open_record", [text, self._page.language], self._on_read)

    def _read_files(self, files: Element) -> None:
        file = files.item(0)
        if file and file.size > LARGEST_RECORD:
            self._refuse(self._page.say("record_size"))
        elif file:
            js.guards.readFile(file, " ".join(name for name, _ in ENCODINGS), self._on_decoded)
        dom.by_id("file").value = ""  # Or choosing the same file again would be no change.

    def _on_decoded(self, decodings: list[str]) -> None:
        if texts := list(decodings):
            self._read_text(choose_decoding(texts))
        else:
            self._refuse(self._page.say("unreadable"))

    def _choose_game(self, index: str) -> None:
        self._reader.ask("read_games", [[int(index)], self._page.language], self._on_read)

    def _on_read(self, answer: dict[str, Any]) -> None:
        page = self._page
        dom.by_id("games").disabled = False
        if "titles" in answer:
            self._list_games(answer["titles"], -1 if "error" in answer else 0)
        if "error" in answer:
            self._refuse(answer["error"])
            return
        page.dismiss()
        match = read_match(Fields(answer["game"]))
        if not match.moves:  # A bare position is for playing, with the reader to move.
            match.opponent = page.match.opponent
            match.computer = SIDE_NAMES[match.side_at(1)]
        try:
            # Browsing through a file should not put each of its games aside.
            if page.match.fields(for_link=False) == self._opened:
                page.set_match(match)
            else:
                page.open_match(match)
        except Refusal as cause:
            self._refuse(cause)
            return
        self._opened = match.fields(for_link=False)
        page.changed()

    def _list_games(self, titles: list[str], chosen: int) -> None:
        games = dom.by_id("games")
        games.replaceChildren()
        for index, title in enumerate(titles):
            name = self._page.say("game_title", number=index + 1)
            dom.add(games, "option", text=f"{name}: {title}" if title else name).value = index
        games.selectedIndex = chosen
        dom.show("games", len(titles) > 1)
        if len(titles) > 1:
            dom.by_id("records").open = True

    def _refuse(self, cause: object) -> None:
        self._page.notify(self._page.say("bad_record", cause=cause))

    def _export(self, text: str, file_name: str) -> None:
        self._box.value = text
        self._box.select()
        link = dom.by_id("download")
        link.href = "data:text/plain;charset=utf-8," + js.window.encodeURIComponent(text)
        link.download = file_name
        link.hidden = False
