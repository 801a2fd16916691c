"""Find the hand-ins in a mail, a chat, a web page or a table."""

from __future__ import annotations

from chomp_app.homework.hand_in import CLOSING, OPENING

LONGEST_WORD = 50_000
# What is put in where a line is broken, also as a web page and a link filter write it.
_BREAKS = (
    "%250D %250A %0D %0A %20 %3E &gt; &nbsp; &shy; > = - \\n \\r \u00ad \u200b \u200e \u200f \ufeff"
)
_SPACES = " \t\r\n\u00a0\x00"  # The last stands between the letters of a file in UTF-16.
_ALPHABET = frozenset(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")


def words_in(text: str) -> list[str]:
    """A word that has lost its end runs on into the text after it."""
    for space in _SPACES:
        text = text.replace(space, "")
    text = _without_tags(text)
    for sign in _BREAKS.split(" "):
        text = text.replace(sign, "")
    words = []
    for section in text.split(OPENING)[1:]:
        body, closing, _ = section.partition(CLOSING)
        letters = bytes([byte for byte in body[:LONGEST_WORD].encode() if byte in _ALPHABET])
        words.append(OPENING + letters.decode() + closing)
    return words


def _without_tags(text: str) -> str:
    """A link stands between < and > too, both in a web page and in a plain mail."""
    first, *parts = text.split("<")
    kept = [first]
    for part in parts:
        tag, closed, after = part.partition(">")
        is_tag = closed and "handin" not in tag and OPENING not in tag
        kept.append(after if is_tag else part)
    return "".join(kept)
