"""From a file's bytes to a record's text. The page and the terminal each bring their own codecs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from typing import Protocol

    class Codecs(Protocol):
        """Encodings go by the names that browsers use."""

        def detect(self, data: bytes) -> str:
            """Give a library's guess, or "" if it has none."""

        def decode(self, data: bytes, encoding: str) -> str:
            """Put U+FFFD in place of bad bytes."""


LARGEST_RECORD = 1_000_000
ENCODING_LABELS = {
    "gb18030": "GBK",
    "big5": "Big5",
    "windows-1252": "Windows-1252",
    "utf-16le": "UTF-16LE",
    "utf-16be": "UTF-16BE",
}
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_NUMERALS = "一二三四五六七八九１２３４５６７８９"
_SAMPLE = 60_000
_OTHER_TEXTS = ("<?xml", "<ChineseChess", "<svg", "%PDF", "{\\rtf")


class Decoded:
    """`encoding` is "" where it is beyond doubt. Of an assumed one, the player must be told."""

    def __init__(self, text: str, encoding: str, is_assumed: bool = False) -> None:
        self.text = text
        self.encoding = encoding
        self.is_assumed = is_assumed


def is_xqf(data: bytes) -> bool:
    """After "XQ" comes the version, a small number. The file may be cut off before any zero."""
    has_version = data[2:3] < b" " and data[2:3] not in (b"\t", b"\n") and data[2:4] != b"\r\n"
    return data[:2] == b"XQ" and (has_version or b"\x00" in data[:1024])


def decode_record(data: bytes, codecs: Codecs, chosen: str = "") -> Decoded:
    """A short file is often guessed wrong, and its moves may then pass for a note.

    So a guess is only assumed, unless it is UTF-8, has a byte order mark or gives Chinese moves.
    """
    encoding = chosen or codecs.detect(data)
    text = codecs.decode(data, encoding or "utf-8").rstrip("\x00")  # Enough to tell its kind.
    _refuse_other_kinds(text, encoding)
    if len(data) > LARGEST_RECORD:
        raise TEXTS.refusal("record_size")
    if not encoding:
        raise TEXTS.refusal("no_encoding")
    if chosen or encoding == "utf-8" or data[:2] in _UTF_16_MARKS or _has_chinese_moves(text):
        return Decoded(text, chosen)
    return Decoded(text, encoding, is_assumed=True)


def decode_xqf(unpacked: bytes, codecs: Codecs, chosen: str = "") -> Decoded:
    """GBK is the format's own encoding, though some files have another."""
    from more_games.xiangqi.records.xqf import quote_texts

    text = quote_texts(codecs.decode(unpacked, chosen or "utf-8"))
    # GBK can be valid as UTF-8's characters of two bytes (图 is a Greek sign), but hardly of three.
    is_utf_8 = "\ufffd" not in text and max(text) >= "\u0800"
    if chosen or is_utf_8 or max(unpacked) < 128:
        return Decoded(text, chosen)
    text = quote_texts(codecs.decode(unpacked, "gb18030"))
    # Big5 that is read as GBK is full of Japanese kana and private characters.
    is_odd = any("ぁ" <= char <= "ヶ" or "\ue000" <= char <= "\uf8ff" for char in text[:_SAMPLE])
    return Decoded(text, "gb18030", is_assumed=is_odd or "\ufffd" in text)


def _has_chinese_moves(text: str) -> bool:
    start = text[:_SAMPLE]
    return any(direction + numeral in start for direction in "進进退平" for numeral in _NUMERALS)


def _refuse_other_kinds(text: str, encoding: str) -> None:
    head = text[:2000].replace("\ufeff", "").strip()
    is_other = any(head.startswith(sign) for sign in _OTHER_TEXTS) and "[DhtmlXQ_" not in text
    is_noise = encoding.startswith("utf-16") and "\ufffd" in head[:-1]
    if is_other or is_noise or (head and min(head) < "\t"):
        raise TEXTS.refusal("other_kind")
