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
_SAMPLE = 60_000
# First bytes in UTF-8: of signs such as ½ and ×, and of Latin letters.
_LAST_SIGN_LEAD = 0xC3
_LAST_LATIN_LEAD = 0xC9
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
    """After "XQ" comes the version, a small number. The file may be cut off before any zero."""
    has_version = data[2:3] < b" " and data[2:3] not in (b"\t", b"\n") and data[2:4] != b"\r\n"
    return data[:2] == b"XQ" and (has_version or b"\x00" in data[:1024])


def decode_record(
    data: bytes, decode: Decode, encoding: str = "", is_unpacked_xqf: bool = False
) -> tuple[str, str]:
    """Give the text, and the encoding if it had to be assumed."""
    text, encoding, is_assumed = _decode_file(data, decode, encoding, is_unpacked_xqf)
    return text, encoding if is_assumed else ""


def _decode_file(
    data: bytes, decode: Decode, encoding: str, is_unpacked_xqf: bool
) -> tuple[str, str, bool]:
    """Give the text, its encoding unless that is beyond doubt, and whether to warn of it."""
    if is_unpacked_xqf:
        return _decode_xqf(data, decode, encoding)
    text = decode(data, encoding or "utf-8")
    if encoding or (_is_clean(text) and not _is_short_gbk(data, trusts_signs=True)):
        return _checked(text, data, encoding), encoding, False
    # A file's start is enough to go by, unless that is all ASCII.
    start = data[:_SAMPLE] if max(data[:_SAMPLE]) > 127 else data
    names = ["gb18030"] if _is_clean(text) else [name for name, _ in ENCODINGS]
    samples = [decode(start, name) for name in names]
    sample = choose_decoding(samples)
    encoding = names[samples.index(sample)]
    has_moves = any(
        w + n in sample for w in "進进退平" for n in "一二三四五六七八九１２３４５６７８９"
    )
    is_assumed = encoding in ENCODING_LABELS and not has_moves
    text = _checked(decode(data, encoding), data, encoding)
    return text, encoding if is_assumed else "", is_assumed


def _decode_xqf(data: bytes, decode: Decode, encoding: str) -> tuple[str, str, bool]:
    """GBK is the format's own encoding, though some files are in UTF-8 or Big5."""
    from more_games.xiangqi.records.xqf import quote_texts

    text = quote_texts(decode(data, encoding or "utf-8"))
    # A text that is not UTF-8 at all may look like one that only ends in half a character.
    is_utf_8 = _is_clean(text) and (max(data) < 128 or max(text) > "~")
    if encoding or (is_utf_8 and not _is_short_gbk(data, trusts_signs=False)):
        return text, encoding, False
    text = quote_texts(decode(data, "gb18030"))
    # Big5 that is read as GBK is full of Japanese kana and private characters.
    is_odd = any("ぁ" <= char <= "ヶ" or "\ue000" <= char <= "\uf8ff" for char in text[:_SAMPLE])
    return text, "gb18030", is_odd or not _is_clean(text)


def _is_short_gbk(data: bytes, trusts_signs: bool) -> bool:
    """A few common characters in GBK can be valid UTF-8 as well: 图 passes for a Greek sign."""
    if len(data) > _SAMPLE:
        return False
    places = [at for at, byte in enumerate(data) if byte > 127]
    if not places or not all(0xA1 <= data[at] <= 0xDF for at in places):
        return False
    for at in places[::2]:
        is_in_word = data[at - 1 : at].isalpha() or data[at + 2 : at + 3].isalpha()
        is_sign = trusts_signs and data[at] <= _LAST_SIGN_LEAD
        if is_sign or (data[at] <= _LAST_LATIN_LEAD and is_in_word):
            return False
    return True


def _checked(text: str, data: bytes, encoding: str) -> str:
    text = text.rstrip("\x00")
    head = text[:2000].replace("\ufeff", "").strip()
    is_other = any(head.startswith(sign) for sign in _OTHER_TEXTS) and "[DhtmlXQ_" not in text
    is_noise = encoding.startswith("utf-16") and "\ufffd" in head[:-1]
    if is_other or is_noise or (head and min(head) < "\t"):
        raise TEXTS.refusal("other_kind")
    if len(data) > LARGEST_RECORD:
        raise TEXTS.refusal("record_size")
    return text


def _is_clean(text: str) -> bool:
    return "\ufffd" not in text and "\x00" not in text
