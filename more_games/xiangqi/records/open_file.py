"""The page's side of an open file: its text, its games, and what to ask the worker next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal
from more_games.xiangqi.records.decoding import LARGEST_RECORD, decode_record, decode_xqf, is_xqf
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from more_games.xiangqi.records.decoding import Codecs
    from more_games.xiangqi.records.reader import Answer

_PART = 15_000


class OpenFile:
    """`request` is the job that is wanted and its arguments. Each new one is a new object."""

    def __init__(self, number: int) -> None:
        self._name = [number, 0]  # By which the worker tells each decoding of each file apart.
        self._taken = 0
        self.request: tuple[str, list[object]] | None = None
        self.titles: list[str] = []
        self.share = 0.0  # How much of the text has been split into games.
        self.index = 0
        self.encoding = ""  # Only where the player may have to choose another.
        self.is_assumed = False
        self.has_shown_a_game = False
        self._text = ""
        self._data = b""
        self._is_xqf = False
        self._codecs: Codecs | None = None
        self._wanted: list[int] | None = None

    def take_text(self, text: str) -> None:
        if len(text) > LARGEST_RECORD:
            raise TEXTS.refusal("record_size")
        self._text = text[max(0, text.find("[DhtmlXQ")) :].replace("\r\n", "\n").replace("\r", "\n")
        self.titles = []
        self.share = 0
        self._taken = 0
        number, decoding = self._name
        self._name = [number, decoding + 1]
        self._ask()

    def take_bytes(self, data: bytes, codecs: Codecs) -> None:
        self._data = data
        self._codecs = codecs
        self._is_xqf = is_xqf(data)
        if not self._is_xqf:
            self.decode_as("")
        elif len(data) > LARGEST_RECORD:
            raise TEXTS.refusal("record_size")
        else:
            self.request = ("unpack_xqf", [data.hex()])

    def decode_as(self, chosen: str) -> None:
        if self._codecs:
            decode = decode_xqf if self._is_xqf else decode_record
            decoded = decode(self._data, self._codecs, chosen)
            self.encoding = decoded.encoding
            self.is_assumed = decoded.is_assumed
            self._wanted = [self.index] if self.has_shown_a_game else None
            self.take_text(decoded.text)

    def choose(self, index: int) -> None:
        self.index = index
        self._wanted = [index]
        self._ask()

    def is_choosing(self) -> bool:
        return bool(self.request and self._wanted)

    def take_answer(self, answer: Answer) -> bool:
        """Tell whether the answer has a game or a fault to show."""
        self.request = None
        if "unpacked" in answer:
            self._data = bytes.fromhex(answer["unpacked"])
            try:
                self.decode_as("")
            except Refusal as cause:
                answer["error"] = cause.in_every_language()
        is_found = "game" in answer or "error" in answer
        if "taken" in answer:  # A new worker has taken nothing, so it gets all the parts again.
            self.titles += answer["titles"]
            self._taken = answer["taken"]
            self.index = answer.get("index", self.index)
            self.share = self._taken / max(1, len(self._text))
            if is_found:
                self._wanted = []
            if self._taken < len(self._text):
                self._ask()
        return is_found

    def _ask(self) -> None:
        text = self._text
        start = self._taken
        boundary = "\n"
        if "[DhtmlXQ_" in text:
            boundary = "[DhtmlXQiFrame]" if "[DhtmlXQiFrame]" in text else "[DhtmlXQ]"
        end = text.find(boundary, start + _PART)
        is_last = end < 0
        part = (start, text[start:] if is_last else text[start:end], is_last)
        self.request = ("browse", [self._name, part, self._wanted, len(self.titles)])
