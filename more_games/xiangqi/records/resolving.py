"""Find the legal moves that a record's words stand for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal
from more_games.xiangqi.board import Board
from more_games.xiangqi.fen import START, read_fen
from more_games.xiangqi.notation import read_written

if TYPE_CHECKING:
    from gamekit.jobs import Job

_MOST_READINGS = 8


def resolve(fen: str, words: list[str]) -> Job[tuple[list[int], str, int]]:
    """Give what `_resolve` does, and the lowest rank's number, which some programs make 1."""
    moves, fault = yield from _resolve(read_fen(fen)[0], words, 0)
    if fault:
        other_moves, other_fault = yield from _resolve(read_fen(fen)[0], words, 1)
        if len(other_moves) > len(moves):
            return other_moves, other_fault, 1
    return moves, fault, 0


def is_start_of(fen: str, words: list[str]) -> Job[bool]:
    """Tell whether the words can be played from a FEN, at least as far as from the usual start."""
    try:
        moves, _, _ = yield from resolve(fen, words)
    except Refusal:
        return False
    usual_moves, _, _ = yield from resolve(START, words)
    return len(moves) >= max(1, len(usual_moves))


def _resolve(start: Board, words: list[str], first_rank: int) -> Job[tuple[list[int], str]]:
    """Return the moves as far as they are clear, and the name of the fault that ends them.

    Where two legal moves fit, both readings are followed until later moves rule one out.
    """
    readings: list[tuple[Board, list[int]]] = [(start, [])]
    for index, word in enumerate(words):
        if index % 20 == 19:
            yield index / len(words)
        _, moves_so_far = readings[0]
        written = read_written(word)
        if written is None:
            return moves_so_far, "not_a_move"
        options = [
            (board, moves, move)
            for board, moves in readings
            for move in written.matching_moves(board, first_rank)
        ]
        if not options:
            return moves_so_far, "no_such_move"
        readings = []
        for board, moves, move in options:
            after = Board(board.pieces[:], board.side) if len(options) > 1 else board
            after.make(move)
            readings.append((after, moves + [move]))
        if len(readings) > _MOST_READINGS:
            break
    _, moves = readings[0]
    if len(readings) > 1:
        for ply, move in enumerate(moves):
            if any(other[ply] != move for _, other in readings):
                return moves[:ply], "ambiguous"
    return moves, ""
