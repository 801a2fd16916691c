"""Positions as FEN text."""

from __future__ import annotations

from gamekit.fields import whole_number
from gamekit.language import excerpt
from more_games.xiangqi.board import (
    ADVISOR,
    BLACK,
    BOTH,
    ELEPHANT,
    GENERAL,
    KIND,
    LETTERS,
    POINTS,
    RED,
    SOLDIER,
    Board,
    home_rank,
    point_name,
)
from more_games.xiangqi.texts import TEXTS

START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
LONGEST_FEN = 200
_SIDES = {"w": RED, "r": RED, "b": BLACK}
_MOST = {GENERAL: 1, SOLDIER: 5}
# Where the pieces that stay at home can ever stand, as home rank * 9 + file.
_POSTS = {
    GENERAL: (3, 4, 5, 12, 13, 14, 21, 22, 23),
    ADVISOR: (3, 5, 13, 21, 23),
    ELEPHANT: (2, 6, 18, 22, 26, 38, 42),
}


def kind_of(letter: str) -> int:
    """Give the kind that a letter names, in either case and either spelling, or else 0."""
    letter = {"H": "N", "E": "B"}.get(letter.upper(), letter.upper())
    return max(0, LETTERS.find(letter)) if len(letter) == 1 else 0


def read_fen(text: str) -> tuple[Board, int, int]:
    """Return the board, the plies since a capture, and the move number."""
    words = text.split() if len(text) <= LONGEST_FEN else []
    if not 1 <= len(words) <= 6:
        raise TEXTS.refusal("fen_fields")
    if words[1:2] in ([], ["-"]) and _ends_in_side(words[0]):
        words = [words[0][:-1], words[0][-1]] + words[1:5]
    words += ["", "w", "-", "-", "0", "1"][len(words) :]
    placement, side, _, _, quiet_text, number_text = words
    pieces = _read_pieces(placement)
    if side.lower() not in _SIDES:
        raise TEXTS.refusal("fen_side", text=excerpt(side))
    quiet_plies = whole_number(quiet_text)
    move_number = whole_number(number_text)
    if quiet_plies is None or move_number is None:
        raise TEXTS.refusal("fen_counters")
    _check_pieces(pieces)
    board = Board(pieces, _SIDES[side.lower()])
    if board.in_check(board.side ^ BOTH):
        raise TEXTS.refusal("fen_check")
    return board, quiet_plies, max(1, move_number)


def write_fen(board: Board, quiet_plies: int, move_number: int) -> str:
    side = "w" if board.side == RED else "b"
    return f"{write_placement(board.pieces)} {side} - - {quiet_plies} {move_number}"


def write_placement(pieces: list[int]) -> str:
    letters = [_letter(piece) if piece else "1" for piece in pieces]
    text = "/".join("".join(letters[start : start + 9]) for start in range(81, -1, -9))
    for gap in range(9, 1, -1):
        text = text.replace("1" * gap, str(gap))
    return text


def _letter(piece: int) -> str:
    return LETTERS[piece & KIND] if piece & RED else LETTERS[piece & KIND].lower()


def _ends_in_side(placement: str) -> bool:
    """Some files have no space before the side. An "r" or a "b" is that if the rank is full."""
    last_rank = placement[:-1].rpartition("/")[2]
    width = sum([int(letter) if "1" <= letter <= "9" else 1 for letter in last_rank])
    return width == 9 and placement[-1] in _SIDES


def _read_pieces(text: str) -> list[int]:
    ranks = text.split("/")
    if len(ranks) != 10:
        raise TEXTS.refusal("fen_ranks", count=len(ranks))
    pieces: list[int] = []
    for index, letters in enumerate(ranks):
        rank = []
        for letter in letters:
            if "1" <= letter <= "9":
                rank += [0] * int(letter)
            elif kind_of(letter):
                rank.append(kind_of(letter) | (RED if letter < "a" else BLACK))
            else:
                raise TEXTS.refusal("fen_letter", text=excerpt(letter))
        if len(rank) != 9:
            raise TEXTS.refusal("fen_width", rank=9 - index, count=len(rank))
        pieces = rank + pieces
    return pieces


def _check_pieces(pieces: list[int]) -> None:
    if (RED | GENERAL) not in pieces or (BLACK | GENERAL) not in pieces:
        raise TEXTS.refusal("fen_general")
    for point in POINTS:
        piece = pieces[point]
        if piece and pieces.count(piece) > _MOST.get(piece & KIND, 2):
            raise TEXTS.refusal("fen_count", letter=_letter(piece))
        if piece and not _can_reach(piece, point):
            raise TEXTS.refusal("fen_place", letter=_letter(piece), point=point_name(point))


def _can_reach(piece: int, point: int) -> bool:
    kind = piece & KIND
    rank = home_rank(point, piece & BOTH)
    file = point % 9
    if kind == SOLDIER:
        return rank >= 5 or (rank >= 3 and file % 2 == 0)
    return kind not in _POSTS or rank * 9 + file in _POSTS[kind]
