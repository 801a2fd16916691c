"""A game of Xiangqi: legal moves, play and the outcome. Moves are ICCS text, such as "h2e2"."""

from __future__ import annotations

from gamekit.language import excerpt
from more_games.xiangqi.board import (
    BLACK,
    BOTH,
    ELEPHANT,
    JUMPS,
    KIND,
    LETTERS,
    RED,
    SIDE_NAMES,
    Board,
    move_name,
    point_name,
)
from more_games.xiangqi.fen import START, read_fen, write_fen
from more_games.xiangqi.repetition import judge
from more_games.xiangqi.texts import TEXTS

MOVE_LIMIT = 100
_POINTS = {point_name(point): point for point in range(90)}


class Outcome:
    """`winner` is "red", "black", or None for a draw. A repetition is lost by an `offence`."""

    def __init__(self, winner: str | None, reason: str, offence: str = "") -> None:
        self.winner = winner
        self.reason = reason
        self.offence = offence

    def __repr__(self) -> str:
        return f"Outcome({self.winner!r}, {self.reason!r})"


class Game:
    """Play may go on after a repetition or the move limit, as it does in many real games."""

    def __init__(self, fen: str | None = None) -> None:
        self.board, quiet_plies, self._first_number = read_fen(START if fen is None else fen)
        self.first_side = self.board.side
        self.played: list[tuple[int, int]] = []  # Each move, and the piece that it captured.
        self._quiet_plies = [quiet_plies]
        self._positions = [self._position()]

    def legal_moves(self) -> list[str]:
        return sorted(move_name(move) for move in self.board.legal_moves())

    def play(self, move: str) -> None:
        """Play a move, or raise a ValueError that says why it is malformed or illegal."""
        code = read_move(move)
        if fault := find_fault(self.board, code):
            raise TEXTS.refusal(fault)
        captured = self.board.make(code)
        self.played.append((code, captured))
        self._quiet_plies.append(0 if captured else self._quiet_plies[-1] + 1)
        self._positions.append(self._position())

    def undo(self) -> None:
        self.board.unmake(*self.played.pop())
        self._quiet_plies.pop()
        self._positions.pop()

    def fen(self) -> str:
        return write_fen(self.board, self._quiet_plies[-1], self.move_number(len(self.played)))

    def move_number(self, ply: int) -> int:
        plies_since_red = ply + 1 if self.first_side == BLACK else ply
        return self._first_number + plies_since_red // 2

    def quiet_plies(self) -> int:
        return self._quiet_plies[-1]

    def in_check(self) -> bool:
        return self.board.in_check(self.board.side)

    def outcome(self) -> Outcome | None:
        if not self.board.legal_moves():
            reason = "checkmate" if self.in_check() else "stalemate"
            return Outcome(SIDE_NAMES[self.board.side ^ BOTH], reason)
        now = self._positions[-1]
        visits = [ply for ply, position in enumerate(self._positions) if position == now]
        if len(visits) >= 3:
            loser, offence = judge(self.board, [move for move, _ in self.played[visits[-3] :]])
            return Outcome(SIDE_NAMES[loser ^ BOTH] if loser else None, "repetition", offence)
        return Outcome(None, "move limit") if self._quiet_plies[-1] >= MOVE_LIMIT else None

    def losing_repetition(self) -> tuple[int, str] | None:
        """Find a move, and its offence, that loses by repetition at once or after one reply."""
        now = self._positions[-1]
        side = self.board.side
        recent = self._positions[-1 - min(self._quiet_plies[-1], MOVE_LIMIT) :]
        for goal in sorted({position for position in recent if recent.count(position) > 1}):
            points = [point for point in range(90) if goal[point] != now[point]]
            if len(points) in (2, 3, 4) and (found := self._loses_among(points, side, 2)):
                return found
        return None

    def _loses_among(self, points: list[int], side: int, plies: int) -> tuple[int, str] | None:
        board = self.board
        for move in board.legal_moves([p for p in points if board.pieces[p] & board.side]):
            if (move & 127) in points and not board.pieces[move & 127]:
                self.play(move_name(move))
                outcome = self.outcome()
                later = self._loses_among(points, side, 1) if plies > 1 and not outcome else None
                self.undo()
                if later:
                    _, offence = later
                    return move, offence
                if outcome and outcome.offence and outcome.winner != SIDE_NAMES[side]:
                    return move, outcome.offence
        return None

    def _position(self) -> bytes:
        return bytes(self.board.pieces + [self.board.side])


def read_move(text: str) -> int:
    """Read "h2e2", or "H2-E2"."""
    plain = text.strip().lower().replace("-", "", 1)
    if plain[:2] not in _POINTS or plain[2:] not in _POINTS:
        raise TEXTS.refusal("not_a_move", text=excerpt(text))
    return (_POINTS[plain[:2]] << 7) | _POINTS[plain[2:]]


def find_fault(board: Board, move: int) -> str:
    """Name the text that tells why a move is illegal. A legal move gives ""."""
    origin, target = move >> 7, move & 127
    side = board.side
    piece = board.pieces[origin]
    if not (piece & side):
        return "not_your_piece" if piece else "no_piece"
    if board.pieces[target] & side:
        return "own_piece"
    if move not in board.moves([origin]):
        kind = piece & KIND
        if kind in JUMPS and any(end == target for end, _ in JUMPS[kind][origin]):
            return "blocked_eye" if kind == ELEPHANT else "blocked_leg"
        return "rule_" + LETTERS[kind]
    if board.is_safe(move):
        return ""
    captured = board.make(move)
    low, high = board.generals[RED], board.generals[BLACK]
    facing = low % 9 == high % 9 and not any(board.pieces[p] for p in range(low + 9, high, 9))
    board.unmake(move, captured)
    return "generals_face" if facing else "leaves_check"
