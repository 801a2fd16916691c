"""The page's side of an open file: its text, its games, and what to ask the worker next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal
from more_games.xiangqi.decoding import LARGEST_RECORD, decode_record, is_xqf
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from typing import Any

    from more_games.xiangqi.decoding import Decode


class OpenFile:
    """`request` is the job that is wanted and its arguments. Each new one is a new object."""

    def __init__(self, number: int) -> None:
        self._number = number  # By which the worker tells it from other files.
        self.request: tuple[str, list[object]] | None = None
        self.titles: list[str] = []
        self.share = 0.0  # How much of the text has been split into games.
        self.index = 0
        self.encoding = ""  # Only where the player may have to choose another.
        self.is_assumed = self.has_shown_a_game = False
        self._text, self._data, self._is_xqf = "", b"", False
        self._decode: Decode | None = None
        self._wanted: list[int] | None = None

    def take_text(self, text: str) -> None:
        if len(text) > LARGEST_RECORD:
            raise TEXTS.refusal("record_size")
        self._text, self.titles, self.share = text, [], 0
        self._ask(with_text=True)

    def take_bytes(self, data: bytes, decode: Decode) -> None:
        self._data, self._decode, self._is_xqf = data, decode, is_xqf(data)
        if not self._is_xqf:
            self.decode_as("")
        elif len(data) > LARGEST_RECORD:
            raise TEXTS.refusal("record_size")
        else:
            self.request = ("unpack_xqf", [data.hex()])

    def decode_as(self, encoding: str) -> None:
        if self._decode:
            text, assumed = decode_record(self._data, self._decode, encoding, self._is_xqf)
            self._wanted = [self.index] if self.has_shown_a_game else None
            self.take_text(text)
            self.encoding, self.is_assumed = encoding or assumed, bool(assumed)

    def choose(self, index: int) -> None:
        self.index, self._wanted = index, [index]
        self._ask(with_text=not self.titles)

    def is_choosing(self) -> bool:
        return bool(self.request and self._wanted)

    def take_answer(self, answer: dict[str, Any]) -> bool:
        """Tell whether the answer has a game or a fault to show."""
        self.request = None
        if "unpacked" in answer:
            self._data = bytes.fromhex(answer["unpacked"])
            try:
                self.decode_as("")
            except Refusal as cause:
                answer["error"] = cause.in_every_language()
        elif "is_forgotten" in answer:  # The worker has been replaced.
            self._ask(with_text=True)
        elif "titles" in answer:
            self.titles += answer["titles"]
            self.share, self.index = answer["share"], answer.get("index", self.index)
            self._wanted = []
            if self.share < 1:
                self._ask(with_text=False)
        return "game" in answer or "error" in answer

    def _ask(self, with_text: bool) -> None:
        text = self._text if with_text else None
        self.request = ("browse", [self._number, text, self._wanted, len(self.titles)])
