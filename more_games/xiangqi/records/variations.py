"""Variations as PGN in ICCS: from any notation, and from the trees that XQF and DhtmlXQ hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import BLACK, GENERAL, RED, Board, move_name
from more_games.xiangqi.fen import kind_of, write_placement
from more_games.xiangqi.notation import read_written
from more_games.xiangqi.records.document import as_comment
from more_games.xiangqi.records.words import RESULT_OF, pieces_of, split_words

if TYPE_CHECKING:
    from gamekit.jobs import Job
    from more_games.xiangqi.core import Game


def in_iccs(move: str) -> str:
    return f"{move[:2]}-{move[2:]}".upper()


def rewrite_variation(text: str, game: Game, first_rank: int) -> Job[str]:
    """`game` stands before the move that `text` replaces. A faulty one becomes a comment."""
    board = Board(game.board.pieces[:], game.board.side)
    lines: list[list[tuple[int, int]]] = []  # For each open bracket, its moves and their captures.
    ply = len(game.played)
    written = []
    needs_number = True
    for count, token in enumerate((yield from _tokens(text))):
        if token == "(":
            if lines and not lines[-1]:
                return as_comment(text)
            if lines:
                board.unmake(*lines[-1][-1])
                ply -= 1
            lines.append([])
        elif token == ")":
            closed = lines.pop()
            if not closed:
                return as_comment(text)
            for made in reversed(closed):
                board.unmake(*made)
            ply -= len(closed) - 1
            if lines:
                replaced, _ = lines[-1][-1]
                board.make(replaced)
        elif token[0] not in "{$":
            reading = read_written(token)
            moves = reading.matching_moves(board, first_rank) if reading else []
            if len(moves) != 1:
                return as_comment(text)
            if needs_number or board.side != BLACK:
                written.append(f"{game.move_number(ply)}{'...' if board.side == BLACK else '.'}")
            lines[-1].append((moves[0], board.make(moves[0])))
            ply += 1
            written.append(in_iccs(move_name(moves[0])))
        needs_number = token[0] in "{$()"
        if needs_number:
            written.append(token)
        if count % 50 == 49:
            yield 0
    return " ".join(written)


def _tokens(text: str) -> Job[list[str]]:
    tokens: list[str] = []
    for index, part in enumerate(text.replace("}", "{").split("{")):
        if index % 2:
            tokens.append("{" + part + "}")
            continue
        for count, word in enumerate(split_words(part.replace("(", " ( ").replace(")", " ) "))):
            tokens += ["{" + p + "}" if p in RESULT_OF else p for p in pieces_of(word)]
            if count % 200 == 0:
                yield 0
    return tokens


class Node:
    """A move in ICCS. The first of its `replies` is the main line."""

    def __init__(self, move: str = "", comment: str = "") -> None:
        self.move = move
        self.comment = comment
        self.replies: list[Node] = []


def write_tree(root: Node, points: list[str], is_blacks_turn: bool = False) -> Job[str]:
    """Write a FEN tag and the moves. `points` has where each of the 32 pieces starts, or ""."""
    pieces = [0] * 90
    for index, point in enumerate(points):
        if point:
            kind = kind_of("RNBAKABNRCCPPPPP"[index % 16])
            side = RED if index < 16 else BLACK
            file, rank = ord(point[0]) - ord("a"), int(point[1])
            pieces[rank * 9 + file] = side | kind
    # Neither format says reliably who starts, so the first move does, or else a check.
    if root.replies:
        is_black = root.replies[0].move[:2] in points[16:]
    else:
        checked = _side_in_check(pieces)
        is_black = checked == BLACK if checked else is_blacks_turn
    written = [f'[FEN "{write_placement(pieces)} {"b" if is_black else "w"}"]\n']
    written.append(root.comment or "{}")  # Or a damaged first move would pass for a title.
    # A list of nodes is a choice of moves, whose first goes on. Trees are too deep to recurse.
    ahead: list[str | list[Node]] = [root.replies]
    while ahead:
        item = ahead.pop()
        if isinstance(item, str):
            written.append(item)
        elif item:
            written += [item[0].move, item[0].comment]
            ahead.append(item[0].replies)
            for node in reversed(item[1:]):
                ahead += [")", [node], "("]
        if len(ahead) % 200 == 199 or len(written) % 500 < 2:
            yield 0
    return " ".join([text for text in written if text] + ["*\n"])


def _side_in_check(pieces: list[int]) -> int:
    if (RED | GENERAL) not in pieces or (BLACK | GENERAL) not in pieces:
        return 0
    board = Board(pieces, RED)
    return next((side for side in (RED, BLACK) if board.in_check(side)), 0)
