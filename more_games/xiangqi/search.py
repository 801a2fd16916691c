"""Iterative alpha-beta search with quiescence. A score is for the side to move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.seeded import Random
from more_games.xiangqi.board import (
    BOTH,
    CANNON,
    CHARIOT,
    GENERAL,
    HORSE,
    KIND,
    POINTS,
    RED,
    in_palace,
)
from more_games.xiangqi.core import MOVE_LIMIT
from more_games.xiangqi.evaluation import piece_values
from more_games.xiangqi.repetition import offender

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.jobs import Job
    from more_games.xiangqi.core import Game

MATE = 30_000
_MATE_ZONE = MATE - 200
_FOUL = 20_000  # A win by the other side's perpetual check or chase, which it may yet avoid.
_DEEPEST = 36  # Two calls a ply, and MicroPython's stack ends at about 125.
_TEMPO = 10
_EXACT, _AT_LEAST, _AT_MOST = range(3)


def _zobrist_keys() -> list[list[int]]:
    random = Random(1)
    return [[random.below(1 << 30) for _ in POINTS] for _ in range(24)]


def _bears_on(general: int, point: int) -> bool:
    ranks, files = abs(general // 9 - point // 9), abs(general % 9 - point % 9)
    return ranks * files <= 2


_KEYS = _zobrist_keys()
_TURN_KEY = _KEYS[0][0]
# By a general's point: the points where a piece that comes or goes can put it in check.
_NEAR = [[_bears_on(g, point) for point in POINTS] if in_palace(g) else [] for g in POINTS]


class _OutOfTime(Exception):
    pass


class Search:
    """One search for one move. It uses up the game that it is given."""

    def __init__(self, game: Game, is_time_up: Callable[[], bool]) -> None:
        self.nodes = 0
        self.depth = 0
        self.score = 0
        self._board = board = game.board
        self._is_time_up = is_time_up
        self._values = piece_values(board.pieces)
        self._table: dict[int, tuple[int, int, int, int, int]] = {}
        self._killers = [0] * (_DEEPEST + 2)
        self._history = [0] * (90 << 7)
        self._quiet_plies = game.quiet_plies()
        # The line so far, from the last capture on: each position, its check, and the move from it.
        recent = game.played[max(0, len(game.played) - self._quiet_plies) :]
        self._moves = [move for move, _ in recent]
        for move in reversed(self._moves):
            board.unmake(move, 0)
        self._keys = [self._key()]
        self._checks = [game.in_check()]
        for move in self._moves:
            board.make(move)
            self._keys.append(self._key())
            self._checks.append(game.in_check())

    def best_move(self, deepest: int, bonuses: dict[int, int]) -> Job[int]:
        """Choose among the keys of `bonuses`, whose values are added to the moves' scores."""
        board = self._board
        balance = sum(
            self._values[piece][point] * (1 if piece & board.side else -1)
            for point, piece in enumerate(board.pieces)
        )
        moves = self._ordered(sorted(bonuses), 0, 0)
        try:
            for depth in range(1, min(deepest, _DEEPEST) + 1):
                alpha = -MATE - 1
                for index, move in enumerate(moves[:]):
                    bonus = bonuses[move] if abs(alpha) < _MATE_ZONE or not index else 0
                    floor = alpha - bonus
                    score = floor + 1
                    if index:
                        score = self._try(move, depth, floor, floor + 1, balance, 0, 0)
                    if score > floor:
                        score = self._try(move, depth, floor, MATE, balance, 0, 0)
                    if score > floor:
                        alpha = self.score = score if abs(score) > _MATE_ZONE else score + bonus
                        moves.remove(move)
                        moves.insert(0, move)
                    if depth > 2:
                        yield depth / deepest
                self.depth = depth
                # Reductions can hide a quicker mate, so look a little deeper than the one found.
                if len(moves) == 1 or MATE - abs(alpha) + 2 <= depth or alpha == MATE - 1:
                    break
        except _OutOfTime:
            pass
        return moves[0]

    def _key(self) -> int:
        key = 0 if self._board.side == RED else _TURN_KEY
        for point, piece in enumerate(self._board.pieces):
            if piece:
                key ^= _KEYS[piece][point]
        return key

    def _try(
        self, move: int, depth: int, alpha: int, beta: int, balance: int, ply: int, cut: int
    ) -> int:
        """Score a move, or return less than -MATE if it is illegal.

        A quiet move is searched `cut` plies less deep, and if that leaves nothing, not at all.
        """
        board = self._board
        origin, target = move >> 7, move & 127
        side = board.side
        piece = board.pieces[origin]
        captured = board.make(move)
        near = _NEAR[board.generals[side]]
        if (self._checks[-1] or near[origin] or near[target]) and board.in_check(side):
            board.unmake(move, captured)
            return -MATE - 2
        near = _NEAR[board.generals[side ^ BOTH]]
        check = (near[origin] or near[target]) and board.in_check(side ^ BOTH)
        if check:
            cut = 0
        elif cut >= depth and depth > 0:
            board.unmake(move, captured)
            return alpha
        values = self._values[piece]
        keys = _KEYS[piece]
        balance += values[target] - values[origin]
        key = self._keys[-1] ^ keys[origin] ^ keys[target] ^ _TURN_KEY
        quiet_plies = self._quiet_plies
        if captured:
            balance += self._values[captured][target]
            key ^= _KEYS[captured][target]
        self._quiet_plies = 0 if captured else quiet_plies + 1
        self._keys.append(key)
        self._checks.append(check)
        self._moves.append(move)
        self.nodes += 1
        if (self.nodes & 127) == 0 and self.depth and self._is_time_up():
            raise _OutOfTime
        # A check costs no depth, so that a line of checks is followed further.
        if not (check and depth > 0 and ply < 2 * self.depth + 2):
            depth -= 1
        score = -self._search(depth - cut, -beta, -alpha, -balance, ply + 1)
        if cut and score > alpha:
            score = -self._search(depth, -beta, -alpha, -balance, ply + 1)
        self._keys.pop()
        self._checks.pop()
        self._moves.pop()
        self._quiet_plies = quiet_plies
        board.unmake(move, captured)
        return score

    def _search(self, depth: int, alpha: int, beta: int, balance: int, ply: int) -> int:  # noqa: C901
        key = self._keys[-1]
        check = self._checks[-1]
        if self._quiet_plies > 3 and self._keys.index(key) < len(self._keys) - 1:
            verdict = self._judge_repetition(ply)
            if verdict is not None:
                return verdict
        if self._quiet_plies >= MOVE_LIMIT and self._board.legal_moves():
            return 0
        if ply >= _DEEPEST or alpha >= MATE - ply:
            return min(balance, alpha) if ply < _DEEPEST else balance
        if depth <= 0 and not check:
            return self._quiesce(alpha, beta, balance, ply)

        is_narrow = beta - alpha == 1
        first = 0
        entry = self._table.get(key)
        if entry and entry[0] == balance:  # The balance is a second check on a 30-bit key.
            _, known_depth, bound, score, first = entry
            if (
                is_narrow
                and known_depth >= depth
                and bound != (_AT_MOST if score >= beta else _AT_LEAST)
            ):
                return score
        may_prune = is_narrow and not check and abs(beta) < _FOUL // 2
        # The first passes let no reply to our move off lightly, or a quiet mate in 2 would hide.
        if may_prune and balance >= beta and (ply > 1 or self.depth > 2) and self._has_fighters():
            if depth <= 2 and balance - 160 * depth >= beta and ply > 2:
                return beta
            if depth > 1 and self._moves[-1] and self._pass(depth, beta, balance, ply) >= beta:
                return beta

        pieces = self._board.pieces
        floor = alpha
        is_hopeless = may_prune and depth <= 2 and balance + 90 * depth <= alpha
        best = -MATE + ply
        best_move = 0
        tried = 0
        for move in self._ordered(self._board.moves(), first, self._killers[ply]):
            cut = 0
            if tried and not check and not pieces[move & 127]:
                if is_hopeless or (may_prune and depth <= 2 and tried > 6 + 6 * depth):
                    cut = depth
                elif depth > 2 and tried > 2 and abs(alpha) < _MATE_ZONE:
                    cut = 2 if tried > 9 and depth > 3 and is_narrow else 1
            score = self._try(move, depth, alpha, alpha + 1 if tried else beta, balance, ply, cut)
            if score < -MATE:
                continue
            if tried and alpha < score < beta:
                score = self._try(move, depth, alpha, beta, balance, ply, 0)
            tried += 1
            best = max(best, score)
            if score > alpha:
                alpha = score
                best_move = move
            if score >= beta:
                if not pieces[move & 127]:
                    self._killers[ply] = move
                    self._history[move] += depth * depth
                break
        if best >= beta:
            bound = _AT_LEAST
        elif best > floor:
            bound = _EXACT
        else:
            bound = _AT_MOST
        # Mates and fouls depend on the line that led here, so only their moves are kept.
        known_depth = depth if abs(best) < _FOUL // 2 else -_DEEPEST
        self._table[key] = (balance, known_depth, bound, best, best_move or first)
        return best

    def _quiesce(self, alpha: int, beta: int, balance: int, ply: int) -> int:
        """Play out the captures, so that no score is taken in the middle of a trade."""
        best = balance + _TEMPO
        if best >= beta:
            return best
        pieces = self._board.pieces
        values = self._values
        for move in self._ordered(self._board.moves(quiet=False), 0, 0):
            if balance + values[pieces[move & 127]][move & 127] + 80 > alpha:
                best = max(best, self._try(move, 0, max(alpha, best), beta, balance, ply, 0))
                if best >= beta:
                    break
            else:
                best = max(best, alpha)
        return best

    def _pass(self, depth: int, beta: int, balance: int, ply: int) -> int:
        """Let the enemy move twice. If even that does no harm, the position needs no search."""
        quiet_plies = self._quiet_plies
        self._quiet_plies = 0
        self._board.side ^= BOTH
        self._keys.append(self._keys[-1] ^ _TURN_KEY)
        self._checks.append(False)
        self._moves.append(0)
        score = -self._search(depth - 3, -beta, 1 - beta, -balance, ply + 1)
        self._keys.pop()
        self._checks.pop()
        self._moves.pop()
        self._board.side ^= BOTH
        self._quiet_plies = quiet_plies
        return score

    def _has_fighters(self) -> bool:
        """Without these a side often has only bad moves, and passing would flatter it."""
        pieces = self._board.pieces
        side = self._board.side
        return (side | CHARIOT) in pieces or (side | CANNON) in pieces or (side | HORSE) in pieces

    def _ordered(self, moves: list[int], first: int, killer: int) -> list[int]:
        """Put likely best moves first: the table's, good captures, then what worked before."""
        pieces = self._board.pieces
        values = self._values
        history = self._history
        ranked = []
        for move in moves:
            prey = pieces[move & 127]
            if move == first:
                rank = 60_000
            elif prey:
                hunter = pieces[move >> 7]
                risk = 0 if (hunter & KIND) == GENERAL else values[hunter][move >> 7] >> 3
                rank = 50_000 + values[prey][move & 127] - risk
            else:
                rank = 45_000 if move == killer else min(history[move], 40_000)
            ranked.append((rank << 14) | move)
        ranked.sort(reverse=True)
        return [entry & 16383 for entry in ranked]

    def _judge_repetition(self, ply: int) -> int | None:
        """Score a repeated position as if the players kept repeating it."""
        now = len(self._keys) - 1
        for start in range(now - 4, max(0, now - self._quiet_plies) - 1, -2):
            if self._keys[start] == self._keys[now]:
                break
        else:
            return None
        if ply <= 2:  # Chases are slow to find, and matter only where they could end the game.
            loser = offender(self._board, self._moves[start:])
            if not loser:
                return 0
            return -_FOUL if loser == self._board.side else _FOUL
        they_check = all(self._checks[index] for index in range(start + 2, now + 1, 2))
        we_check = all(self._checks[index] for index in range(start + 1, now, 2))
        if they_check == we_check:
            return 0
        return _FOUL if they_check else -_FOUL
