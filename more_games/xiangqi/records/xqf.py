"""Turn XQF, the binary format of XQStudio, into PGN.

A header of 1024 bytes is followed by the moves, depth first. From version 11, all is scrambled.
The browser's Python has no codecs, so `unpack` gives bytes in which each text stands between two
FENCEs. The caller decodes them like any other file, and passes that to `quote_texts`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.records.document import MOVES_MISSING, as_comment, as_tag
from more_games.xiangqi.records.variations import Node, write_tree
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from gamekit.jobs import Job

_FENCE = "\x01"
_HEADER = 1024
# Places in the header.
_VERSION_AT = 2
_PIECES_AT = 16
_MOVER_AT = 50
_RESULT_AT = 51
_LAST_PLAIN_VERSION = 10
_PHRASE = b"[(C) Copyright Mr. Dong Shiwei.]"
_RESULTS = {1: "1-0", 2: "0-1", 3: "1/2-1/2", 4: "1/2-1/2"}
# Each text's name, the place of its length, and its room.
_TEXTS = (
    ("Title", 80, 63),
    ("Event", 208, 63),
    ("Date", 272, 15),
    ("Site", 288, 15),
    ("Red", 304, 15),
    ("Black", 320, 15),
    ("TimeControl", 336, 63),
    ("RedTime", 400, 15),
    ("BlackTime", 416, 15),
    ("Annotator", 464, 15),
    ("Author", 480, 15),
)


class _Body:
    """The bytes after the header, and the keys that undo the scrambling."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = _HEADER
        self._is_plain = data[_VERSION_AT] <= _LAST_PLAIN_VERSION
        self.piece_key = self._origin_key = self._target_key = self._length_key = 0
        self._stream = [0] * 32
        if not self._is_plain:
            piece, origin, target = [54 * byte * byte + 221 for byte in data[13:16]]
            self.piece_key = (piece * data[13]) & 255
            self._origin_key = (origin * self.piece_key) & 255
            self._target_key = (target * self._origin_key) & 255
            self._length_key = (data[12] * 256 + data[13]) % 32000 + 767
            masks = [(data[12 + index] & data[3]) | data[8 + index] for index in range(4)]
            self._stream = [byte & masks[index % 4] for index, byte in enumerate(_PHRASE)]

    def read_move(self) -> tuple[Node, bool, bool]:
        """Give a move, and tell whether a reply follows it and whether another choice does."""
        origin, target, flags, _ = self._take(4)
        length = 0
        if self._is_plain or flags & 0x20:
            length = int.from_bytes(self._take(4), "little") - self._length_key
        move = _point(origin - 24 - self._origin_key) + _point(target - 32 - self._target_key)
        node = Node(move if len(move) == 4 else "XQF?", _fenced("", self._take(length)))
        reply, choice = (0xF0, 0x0F) if self._is_plain else (0x80, 0x40)
        return node, bool(flags & reply), bool(flags & choice)

    def is_at_end(self) -> bool:
        return self._at == len(self._data)

    def is_careless(self) -> bool:
        """The format's description asks for 0xFF as the first node's fourth byte."""
        return self._is_plain and self._data[_HEADER + 3] != 0xFF

    def _take(self, count: int) -> bytes:
        start = self._at
        self._at = self._at + count
        if count < 0 or self._at > len(self._data):
            raise TEXTS.refusal("broken_xqf")
        return bytes(
            [(self._data[at] - self._stream[at % 32]) & 255 for at in range(start, self._at)]
        )


def _point(code: int) -> str:
    file, rank = divmod(code & 255, 10)
    return "abcdefghi"[file] + str(rank) if file < 9 else ""


def _fenced(name: str, text: bytes) -> str:
    text = text.replace(b"\x00", b"").replace(_FENCE.encode(), b"")
    return _FENCE + (name.encode() + b":" + text).hex() + _FENCE if text else ""


def unpack(data: bytes) -> Job[bytes]:
    if len(data) < _HEADER:
        raise TEXTS.refusal("broken_xqf")
    body = _Body(data)
    turn = body.piece_key + 1 if data[_VERSION_AT] >= 12 else 0
    codes = [data[_PIECES_AT + (index - turn) % 32] for index in range(32)]
    points = [_point(code - body.piece_key) for code in codes]
    root, has_reply, _ = body.read_move()
    # A careless program may promise a move in a diagram. From any other, such a file is cut.
    is_in_doubt = has_reply and body.is_at_end() and body.is_careless()
    waiting = [root] if has_reply and not is_in_doubt else []  # Each is still to get a reply.
    while waiting:
        parent = waiting.pop()
        node, has_reply, has_choice = body.read_move()
        parent.replies.append(node)
        if has_choice:
            waiting.append(parent)
        if has_reply:
            waiting.append(node)
        yield 0
    tags = [_fenced(name, data[at + 1 : at + 1 + min(data[at], room)]) for name, at, room in _TEXTS]
    tags.append(as_tag("Result", _RESULTS.get(data[_RESULT_AT], "*")))
    if is_in_doubt:
        tags.append(as_tag(*MOVES_MISSING))
    moves = yield from write_tree(root, points, is_blacks_turn=data[_MOVER_AT] == 1)
    parts = "\n".join(tags + [moves]).split(_FENCE)
    return _FENCE.encode().join(
        [bytes.fromhex(part) if index % 2 else part.encode() for index, part in enumerate(parts)]
    )


def quote_texts(unpacked: str) -> str:
    parts = unpacked.split(_FENCE)
    for index in range(1, len(parts), 2):
        # A text is cut to its room by bytes, so it may end in half a character.
        name, _, text = parts[index].partition(":")
        text = text[:-1] if text.endswith("\ufffd") else text
        parts[index] = as_tag(name, text) if name else as_comment(text)
    return "".join(parts)
