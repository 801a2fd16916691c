"""Moves as people write them: Chinese, WXF, ICCS and SAN.

Chinese and WXF say the same thing: which piece, a direction (+ forward, - back, = sideways), and
a number. The number is the file it ends on, or for a straight move forward or back, the distance.
Each side counts files from its own right.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import (
    ADVISOR,
    BLACK,
    BOTH,
    ELEPHANT,
    HORSE,
    KIND,
    RED,
    SOLDIER,
    home_rank,
    point_name,
)
from more_games.xiangqi.fen import kind_of

if TYPE_CHECKING:
    from more_games.xiangqi.board import Board

WXF_LETTERS = " KAEHRCP"
_CHARACTERS = {RED: " 帥仕相馬車炮兵", BLACK: " 將士象馬車炮卒"}
_NUMERALS = {RED: " 一二三四五六七八九", BLACK: " １２３４５６７８９"}
_WORDS = {"+": "進", "-": "退", "=": "平"}
_MEANINGS = (
    ("帥帅將将", "K"),
    ("仕士", "A"),
    ("相象", "E"),
    ("馬马傌㐷", "H"),
    ("車车俥伡", "R"),
    ("炮砲包", "C"),
    ("兵卒", "P"),
    ("進进前", "+"),
    ("退後后−–", "-"),
    ("平中", "="),
)
_PLAIN = {char: plain for chars, plain in _MEANINGS for char in chars}
_PLAIN.update({char: str(index + 1) for index, char in enumerate("一二三四五六七八九")})
_FILES = "abcdefghi"
_NUMBERS = "123456789"


def narrow(text: str) -> str:
    """Turn full-width letters, digits and signs into ASCII."""
    if len(text.encode("utf-8", "replace")) == len(text):  # Spares most words the slow loop.
        return text
    return "".join([chr(ord(c) - 0xFEE0) if "！" <= c <= "～" else c for c in text])


def plain(text: str) -> str:
    """Turn the characters of Chinese moves into WXF's."""
    return "".join([_PLAIN.get(char, char) for char in narrow(text)])


def _file_number(point: int, side: int) -> int:
    return 9 - point % 9 if side == RED else point % 9 + 1


def _action(board: Board, move: int) -> tuple[str, int]:
    origin, target = move >> 7, move & 127
    side = board.side
    advance = home_rank(target, side) - home_rank(origin, side)
    is_slanted = (board.pieces[origin] & KIND) in (ADVISOR, ELEPHANT, HORSE)
    number = _file_number(target, side) if is_slanted or not advance else abs(advance)
    if advance == 0:
        return "=", number
    return ("+" if advance > 0 else "-"), number


def _stacked(board: Board, piece: int) -> list[int]:
    """List the like pieces that share a file with another: right to left, and front to rear."""
    side = piece & BOTH
    points = [point for point in board.points[side] if board.pieces[point] == piece]
    files = [point % 9 for point in points]
    shared = [point for point in points if files.count(point % 9) > 1]
    return sorted(shared, key=lambda point: (_file_number(point, side), -home_rank(point, side)))


def write_move(board: Board, move: int) -> tuple[str, str]:
    """Name a move, before it is made, in Chinese and in WXF."""
    origin = move >> 7
    side = board.side
    kind = board.pieces[origin] & KIND
    file = _file_number(origin, side)
    direction, number = _action(board, move)
    numerals = _NUMERALS[side]
    character = _CHARACTERS[side][kind]
    # Only one of two advisors or elephants on a file can go forward, and only one back.
    stacked = [] if kind in (ADVISOR, ELEPHANT) else _stacked(board, side | kind)
    chinese = character + numerals[file]
    wxf = WXF_LETTERS[kind] + str(file)
    if origin in stacked:
        column = [point for point in stacked if point % 9 == origin % 9]
        place = column.index(origin)
        words = {2: "前後", 3: "前中後"}.get(len(column), "一二三四五")
        chinese = words[place] + (character if column == stacked else numerals[file])
        # With soldiers in tandem on two files, the file stands in for the letter.
        letter = WXF_LETTERS[kind] if column == stacked else str(file)
        names = [letter + "+", letter + "-"]
        if len(column) % 2 == 1:
            names.insert(1, letter + str(file))
        if len(column) > 3:
            names = ["++"] + names + ["--"]
        wxf = names[place]
    wxf += direction.replace("=", ".") + str(number)
    return chinese + _WORDS[direction] + numerals[number], wxf


class Written:
    """What a written move says about the move. Anything that it leaves out is 0 or ""."""

    def __init__(self) -> None:
        self.kind = 0
        self.file = 0
        self.place = ""  # "+" front, "=" middle, "-" rear, or a number from the front.
        self.skips_ends = False  # Of four or five soldiers, P+ is the second, and ++ the first.
        self.middle_of = 0  # The file whose middle soldier is meant, if it has one that fits.
        self.action: tuple[str, int] | None = None
        self.origin_file = ""
        self.origin_rank = ""
        self.target_file = ""
        self.target_rank = ""

    def matching_moves(self, board: Board, first_rank: int) -> list[int]:
        """List the legal moves that fit. Coordinates count their ranks from `first_rank`."""
        origins = [p for p in board.points[board.side] if self._fits_origin(board, p, first_rank)]
        middle = self._middle_soldier(board) if self.middle_of else []
        return self._moves(board, middle, first_rank) or self._moves(board, origins, first_rank)

    def _middle_soldier(self, board: Board) -> list[int]:
        stacked = _stacked(board, board.side | SOLDIER)
        column = [point for point in stacked if _file_number(point, board.side) == self.middle_of]
        is_meant = len(column) % 2 and not (self.place and column == stacked)
        return [column[len(column) // 2]] if is_meant else []

    def _moves(self, board: Board, origins: list[int], first_rank: int) -> list[int]:
        moves = board.moves(origins)
        if self.action:
            moves = [move for move in moves if _action(board, move) == self.action]
        else:
            target = self.target_file + str(int(self.target_rank) - first_rank)
            moves = [move for move in moves if point_name(move & 127) == target]
        return [move for move in moves if board.is_safe(move)]

    def _fits_origin(self, board: Board, point: int, first_rank: int) -> bool:
        piece = board.pieces[point]
        return (
            self.kind in (0, piece & KIND)
            and self.file in (0, _file_number(point, board.side))
            and self.origin_file in ("", _FILES[point % 9])
            and self.origin_rank in ("", str(point // 9 + first_rank))
            and (not self.place or self._fits_place(_stacked(board, piece), point))
        )

    def _fits_place(self, stacked: list[int], point: int) -> bool:
        column = [other for other in stacked if other % 9 == point % 9]
        if self.place in _NUMBERS:
            counted = column if self.file else stacked
            index = int(self.place) - 1
            return counted[index : index + 1] == [point]
        if self.skips_ends and len(column) > 3:
            column = column[1:-1]
        return point in {"+": column[:1], "=": column[1:-1], "-": column[1:][-1:]}[self.place]


def read_written(token: str) -> Written | None:
    """Understand a move in any of the notations, or return None."""
    if len(token) > 12:
        return None
    text = plain(token).rstrip("!?#+")
    return _read_relative(text, narrow(token[:1]) <= "~") or _read_coordinates(text)


def _read_relative(text: str, is_wxf: bool) -> Written | None:
    """Read C2=5, c8.7, +H+7, H++7, +9=8, 2P=5, Pb=5, 25=4, ++.4, 3+.4 and their Chinese twins."""
    if not (3 <= len(text) <= 5 and text[-2] in "+-=." and text[-1] in _NUMBERS):
        return None
    written = Written()
    head = text[:-2]
    written.action = ("=" if text[-2] == "." else text[-2], int(text[-1]))
    if head in ("++", "--"):
        head = head[0] + "P"
    elif len(head) == 2 and head[0] in _NUMBERS and head[1] in "+-":
        head = head[1] + head[0]
    if head[0] in "+=-" + _NUMBERS:
        written.place = head[0]
        head = head[1:]
    written.kind = kind_of(head[:1])
    if written.kind:
        head = head[1:]
    elif not (written.place and head):
        return None
    written.kind = written.kind or SOLDIER
    if len(head) == 1 and head in _NUMBERS:
        written.file = int(head)
        # The federation's 33.4 is the middle soldier on file 3. Others' 33=4 is the third.
        is_middle = not written.place or (written.place == head and text[-2] != "=")
        written.middle_of = written.file if is_wxf and is_middle and written.kind == SOLDIER else 0
    elif len(head) == 1 and head in "+=-.abcde" and not written.place:
        written.place = str(_FILES.index(head) + 1) if head in _FILES else head.replace(".", "=")
        written.skips_ends = True
    elif head:
        return None
    return written


def _read_coordinates(text: str) -> Written | None:
    """Read h2e2, H2-E2, Che2, R1xb0, exe6 and a5."""
    written = Written()
    text, written.target_rank = _cut_rank(text.replace("x", "").replace("-", ""))
    is_capitals = text == text.upper()  # So H2E2 is ICCS, while H2e2 is SAN for a horse.
    written.target_file = text[-1:].lower()
    text = text[:-1]
    if not (written.target_rank and written.target_file and written.target_file in _FILES):
        return None
    text, written.origin_rank = _cut_rank(text.lower() if is_capitals else text)
    if "A" <= text[:1] <= "Z" and kind_of(text[0]):
        written.kind = kind_of(text[0])
        text = text[1:]
    elif not (text and written.origin_rank):
        written.kind = SOLDIER
    written.origin_file = text
    return written if len(text) <= 1 and text in _FILES else None


def _cut_rank(text: str) -> tuple[str, str]:
    if text.endswith("10"):
        return text[:-2], "10"
    if text and "0" <= text[-1] <= "9":
        return text[:-1], text[-1]
    return text, ""
