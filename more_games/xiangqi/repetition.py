"""Who is to blame for a repeated position, by the Asian rules."""

from __future__ import annotations

from more_games.xiangqi.board import (
    BLACK,
    BOTH,
    CANNON,
    CHARIOT,
    GENERAL,
    HORSE,
    KIND,
    RED,
    SOLDIER,
    Board,
    home_rank,
)

_IDLE, _CHASE, _CHECK = range(3)


def offender(board: Board, cycle: list[int]) -> int:
    """Return the side that loses, or 0 for a draw."""
    loser, _ = judge(board, cycle)
    return loser


def judge(board: Board, cycle: list[int]) -> tuple[int, str]:
    """Return the side that loses and its offence, "check" or "chase". A draw gives 0 and "".

    `cycle` holds the moves that led from the board's position back to it. None is a capture.
    """
    checks = {RED: True, BLACK: True}
    chased = {side: set(board.points[side ^ BOTH]) for side in (RED, BLACK)}
    for move in cycle:
        side = board.side
        origin, target = move >> 7, move & 127
        captures = [(m >> 7, m & 127) for m in board.moves(quiet=False)]
        old = [(target if hunter == origin else hunter, prey) for hunter, prey in captures]
        board.make(move)
        checks[side] = checks[side] and board.in_check(side ^ BOTH)
        if chased[side]:
            threats = _threats(board, side)
            chased[side] &= {prey for hunter, prey in threats if (hunter, prey) not in old}
        chased[side ^ BOTH] = {target if p == origin else p for p in chased[side ^ BOTH]}
    red = _conduct(checks[RED], chased[RED])
    black = _conduct(checks[BLACK], chased[BLACK])
    if red == black:
        return 0, ""
    loser = RED if red > black else BLACK
    offence = "check" if _CHECK in (red, black) else "chase"
    return loser, offence


def _conduct(always_checks: bool, always_chased: set[int]) -> int:
    if always_checks:
        return _CHECK
    return _CHASE if always_chased else _IDLE


def _threats(board: Board, side: int) -> list[tuple[int, int]]:
    """List (hunter, prey) for each capture that `side` threatens and that counts as a chase."""
    to_move = board.side
    board.side = side
    threats = [(m >> 7, m & 127) for m in board.moves(quiet=False) if _is_chase(board, m)]
    board.side = to_move
    return threats


def _is_chase(board: Board, capture: int) -> bool:
    origin, target = capture >> 7, capture & 127
    hunter, prey = board.pieces[origin] & KIND, board.pieces[target] & KIND
    if hunter in (GENERAL, SOLDIER) or prey == GENERAL:
        return False
    if prey == SOLDIER and home_rank(target, board.side ^ BOTH) < 5:
        return False
    if not board.is_safe(capture):
        return False
    if prey == CHARIOT and hunter in (HORSE, CANNON):
        return True
    if hunter == prey and _can_capture_first(board, target, origin):
        return False
    captured = board.make(capture)
    is_protected = any((m & 127) == target and board.is_safe(m) for m in board.moves(quiet=False))
    board.unmake(capture, captured)
    return not is_protected


def _can_capture_first(board: Board, prey: int, hunter: int) -> bool:
    """Tell whether the threat is mutual, and so an offer to trade."""
    board.side ^= BOTH
    is_mutual = ((prey << 7) | hunter) in board.legal_moves([prey])
    board.side ^= BOTH
    return is_mutual
