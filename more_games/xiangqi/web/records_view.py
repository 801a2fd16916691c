"""Open, drop or paste a record, list a file's games, and export FEN or PGN."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from gamekit.web.thinker import Thinker
from more_games.xiangqi.records.decoding import LARGEST_RECORD
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Action, Element, Event
    from more_games.xiangqi.records.reader import Answer
    from more_games.xiangqi.study import StudyState

_CLIP = LARGEST_RECORD + 1


class RecordsView:
    def __init__(self, state: StudyState, action: Action, say: Callable[..., str]) -> None:
        self._state = state
        self._say = say
        self._open_text = action(state.open_text)
        self._open_file = action(state.open_file)
        self._show_answer = action(state.show_answer)
        self._give_up = action(state.give_up_reading)
        # Its own worker, so that play goes on meanwhile.
        self._reader = Thinker("more_games.xiangqi.ai", self._give_up)
        self._asked: object = None
        self._titles: list[str] = []
        self._titles_drawn = 0
        self._language = ""
        self._box = dom.by_id("record")
        dom.on_click("open-file", lambda: dom.by_id("file").click())
        dom.on_change("file", lambda _name: self._read_files(dom.by_id("file").files))
        dom.on_click("read", lambda: self._open_text(js.guards.boxText(self._box, _CLIP)))
        dom.on_change("games", action(lambda index: state.choose_game(int(index))))
        dom.on_change("encoding", action(state.set_encoding))
        dom.on_click("export-fen", lambda: self._export(state.match.game.fen(), "xiangqi.fen"))
        dom.on_click("export-pgn", self._export_pgn)
        js.document.addEventListener("dragover", self._allow_drop)
        js.document.addEventListener("drop", lambda event: self._take(event, event.dataTransfer))
        js.document.addEventListener("paste", lambda event: self._take(event, event.clipboardData))

    def draw(self) -> None:
        dom.show("download", False)
        self._follow_file()

    def _follow_file(self) -> None:
        file = self._state.file
        games = dom.by_id("games")
        say = self._say
        if file.request is not self._asked:
            self._asked = file.request
            self._reader.cancel()
            if file.request:
                job, arguments = file.request
                self._reader.ask(job, arguments, self._on_answer)
        if file.titles is not self._titles or say("language") != self._language:
            self._titles = file.titles
            self._titles_drawn = 0
            self._language = say("language")
            games.replaceChildren()
        for index in range(self._titles_drawn, len(file.titles)):
            title = file.titles[index]
            text = say("game_title", number=index + 1) + (": " + title if title else "")
            dom.add(games, "option", text=text).value = index
        self._titles_drawn = len(file.titles)
        games.selectedIndex = self._state.listed_game()
        dom.by_id("encoding").value = file.encoding
        dom.by_id("progress").value = file.share
        dom.set_text("found", say("listing", count=len(file.titles), percent=int(100 * file.share)))
        dom.show("listing", bool(file.request) and 0 < file.share < 1)
        dom.show("encodings", self._state.offers_encodings())
        games.hidden = len(file.titles) < 2

    def _on_answer(self, answer: Answer) -> None:
        # Mere progress is no action, or it would end the notices and save the game each time.
        if self._state.file.take_answer(answer):
            self._show_answer(answer)
        self._follow_file()

    def _allow_drop(self, event: Event) -> None:
        event.preventDefault()

    def _take(self, event: Event, parcel: Element) -> None:
        """Read what is dropped or pasted, unless it is text on its way into a box."""
        if parcel.files.length:
            event.preventDefault()
            self._read_files(parcel.files)
        elif event.target.nodeName not in {"TEXTAREA", "INPUT"}:
            event.preventDefault()
            self._open_text(js.guards.parcelText(parcel, _CLIP))

    def _read_files(self, files: Element) -> None:
        if file := files.item(0):
            with open("more_games/xiangqi/library.json", encoding="utf-8") as pins:
                js.recordFiles.read(file, _CLIP, pins.read(), self._on_bytes, self._give_up)
        dom.by_id("file").value = ""  # Or choosing the same file again would be no change.

    def _on_bytes(self, hex_digits: str) -> None:
        self._open_file(bytes.fromhex(hex_digits), _PageCodecs())

    def _export_pgn(self) -> None:
        from more_games.xiangqi.records.games import write_pgn

        self._export(write_pgn(self._state.match), "xiangqi.pgn")

    def _export(self, text: str, file_name: str) -> None:
        self._box.value = text
        self._box.select()
        link = dom.by_id("download")
        link.href = "data:text/plain;charset=utf-8," + js.window.encodeURIComponent(text)
        link.download = file_name
        link.hidden = False


class _PageCodecs:
    def detect(self, data: bytes) -> str:
        encoding = js.recordFiles.detect(data.hex())
        if encoding is None:
            raise TEXTS.refusal("no_detector")
        return str(encoding)

    def decode(self, data: bytes, encoding: str) -> str:
        return str(js.recordFiles.decode(data.hex(), encoding))
