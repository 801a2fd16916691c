"""A *hand-in* is a pupil's work as one word of letters and digits, which mail cannot misread.

The word is OPENING, a checksum, the work in base64, and CLOSING. The work is six lines, with the
name early, so that a word which is cut off can still tell whose it is.
"""

from __future__ import annotations

import binascii

from chomp_app.board.notation import one_line
from gamekit.fields import whole_number
from gamekit.language import excerpt

OPENING = "Zchomp1"  # The digit is the format's version.
CLOSING = "Zend"
CHECKSUM_LENGTH = 8
LONGEST_NAME = 40
LONGEST_ANSWER = 1000
# "Z" begins each of these, and so the opening and the closing cannot turn up by chance.
_ESCAPES = (("Z", "Zz"), ("+", "Zp"), ("/", "Zs"))
_LINES = 6


class HandIn:
    """`work` is the id of one pupil's work at one assignment, and `revision` grows with it.

    Each try is its task's number, from 1, and its moves, as in '2:23,14'.
    """

    def __init__(self, work: str, revision: int, name: str, code: str) -> None:
        self.work = work
        self.revision = revision
        self.name = name
        self.code = code  # The assignment's.
        self.tries: list[str] = []
        self.answer = ""
        self.is_whole = True

    def word(self) -> str:
        lines = [self.work, str(self.revision), self.name, self.code, ";".join(self.tries)]
        data = "\n".join(lines + [self.answer]).encode()
        body = binascii.b2a_base64(data).decode().strip().rstrip("=")
        for char, escaped in _ESCAPES:
            body = body.replace(char, escaped)
        return OPENING + _checksum(body) + body + CLOSING


def _is_whole(word: str) -> bool:
    inside = word[len(OPENING) : -len(CLOSING)]
    is_closed = word.endswith(CLOSING)
    return is_closed and inside[:CHECKSUM_LENGTH] == _checksum(inside[CHECKSUM_LENGTH:])


def read_hand_in(word: str) -> HandIn:
    """Of a word that is not whole, only the lines before the tries are given, if they are there."""
    body = word[len(OPENING) + CHECKSUM_LENGTH :].partition(CLOSING)[0]
    lines = _decoded(body).split(b"\n", _LINES - 1)
    is_whole = _is_whole(word)
    if not is_whole:
        lines = lines[:-1][:4]
    lines += [b""] * (_LINES - len(lines))
    work, revision, name, code, tries, answer = [_text(line) for line in lines]
    hand_in = HandIn(work, whole_number(revision) or 0, one_line(name, LONGEST_NAME), code)
    hand_in.tries = tries.split(";") if tries else []
    hand_in.answer = clean_answer(answer)
    hand_in.is_whole = is_whole
    return hand_in


def clean_answer(text: str) -> str:
    lines = text[:LONGEST_ANSWER].replace("\t", " ").replace("\r", "").split("\n")
    return "\n".join([excerpt(line, LONGEST_ANSWER) for line in lines]).strip()


def _checksum(body: str) -> str:
    return f"{binascii.crc32(body.encode()):08x}"


def _decoded(body: str) -> bytes:
    for char, escaped in reversed(_ESCAPES):
        body = body.replace(escaped, char)
    if len(body) % 4 == 1:  # Half of the last byte is cut off.
        body = body[:-1]
    return binascii.a2b_base64((body + "=" * (-len(body) % 4)).encode())


def _text(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return ""
