"""From a file's bytes to a record's text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    Decode = Callable[[bytes, str], str]  # Takes a browser's name for the encoding.

LARGEST_RECORD = 1_000_000
# Each by the name that browsers use, and the name that CPython uses.
ENCODINGS = (
    ("utf-8", "utf-8"),
    ("gb18030", "gb18030"),
    ("big5", "cp950"),
    ("utf-16le", "utf-16-le"),
    ("utf-16be", "utf-16-be"),
    ("windows-1252", "cp1252"),
)
ENCODING_LABELS = {"gb18030": "GBK", "big5": "Big5", "windows-1252": "Windows-1252"}
_OTHER_TEXTS = ("<?xml", "<ChineseChess", "<svg", "%PDF", "{\\rtf")


def choose_decoding(texts: list[str]) -> str:
    """Pick among a file's decodings, given in the order of ENCODINGS with U+FFFD for bad bytes.

    Big5 decodes as GBK without an error, so the test is which one yields moves.
    """
    if _is_clean(texts[0]):
        return texts[0]

    def merit(text: str) -> int:
        moves = sum(text.count(word) for word in "進进退平")
        plain = sum(text.count(char) for char in " \n.0123456789")
        return 10 * moves + plain - text.count("\ufffd") - 10 * text.count("\x00")

    merits = [merit(text) for text in texts]
    return texts[merits.index(max(merits))]


def is_xqf(data: bytes) -> bool:
    return data[:2] == b"XQ" and b"\x00" in data[:1024]


def decode_record(
    data: bytes, decode: Decode, encoding: str = "", is_unpacked_xqf: bool = False
) -> tuple[str, str]:
    """Give the text, and the encoding if it had to be assumed."""
    text = decode(data, encoding or "utf-8")
    assumed = ""
    if not (encoding or _is_clean(text)):
        names = ["gb18030"] if is_unpacked_xqf else [name for name, _ in ENCODINGS]
        # A file's start is enough to go by, unless that is all ASCII.
        start = data[:60_000] if max(data[:60_000]) > 127 else data
        samples = [decode(start, name) for name in names]
        sample = choose_decoding(samples)
        encoding = names[samples.index(sample)]
        text = decode(data, encoding)
        has_moves = any(
            w + n in sample for w in "進进退平" for n in "一二三四五六七八九１２３４５６７８９"
        )
        assumed = encoding if encoding in ENCODING_LABELS and not has_moves else ""
    if is_unpacked_xqf:
        from more_games.xiangqi.xqf import quote_texts

        return quote_texts(text), assumed
    text = text.rstrip("\x00")
    head = text[:2000].replace("\ufeff", "").strip()
    is_other = any(head.startswith(sign) for sign in _OTHER_TEXTS) and "[DhtmlXQ_" not in text
    is_noise = encoding.startswith("utf-16") and "\ufffd" in head[:-1]
    if is_other or is_noise or (head and min(head) < "\t"):
        raise TEXTS.refusal("other_kind")
    if len(data) > LARGEST_RECORD:
        raise TEXTS.refusal("record_size")
    return text, assumed


def _is_clean(text: str) -> bool:
    return "\ufffd" not in text and "\x00" not in text
