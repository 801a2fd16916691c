"""The board, and how the pieces move on it.

A *point* is rank * 9 + file, with a0 = 0 at Red's left hand. A *piece* is its side | its kind,
and an empty point holds 0. A *move* is (origin << 7) | target, so its origin is move >> 7 and its
target is move & 127.
"""

from __future__ import annotations

RED, BLACK = 8, 16
BOTH = RED | BLACK  # side ^ BOTH is the other side.
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = range(1, 8)
KIND = 7  # piece & KIND is the piece's kind.
LETTERS = " KABNRCP"
SIDE_NAMES = {RED: "red", BLACK: "black"}
POINTS = range(90)

_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def point_name(point: int) -> str:
    return "abcdefghi"[point % 9] + str(point // 9)


def move_name(move: int) -> str:
    return point_name(move >> 7) + point_name(move & 127)


def home_rank(point: int, side: int) -> int:
    """Count ranks from the side's own edge. From 5 up they are across the river."""
    return point // 9 if side == RED else 9 - point // 9


def in_palace(point: int) -> bool:
    rank, file = divmod(point, 9)
    return 3 <= file <= 5 and (rank < 3 or rank > 6)


def _shifted(point: int, steps: tuple[tuple[int, int], ...]) -> list[int]:
    """List the points that steps of (ranks, files) lead to, if they are on the board."""
    rank, file = divmod(point, 9)
    return [
        point + 9 * up + right
        for up, right in steps
        if 0 <= rank + up < 10 and 0 <= file + right < 9
    ]


def _rays(point: int) -> list[list[int]]:
    first = point - point % 9
    ends = ((90, 9), (-1, -9), (first + 9, 1), (first - 1, -1))
    return [list(range(point + step, end, step)) for end, step in ends]


def _horse_jumps(point: int) -> list[tuple[int, int]]:
    return [
        (target, point + 9 * up + right)
        for up, right in _STRAIGHT
        for target in _shifted(
            point, ((2 * up + right, 2 * right + up), (2 * up - right, 2 * right - up))
        )
    ]


def _elephant_jumps(point: int) -> list[tuple[int, int]]:
    targets = _shifted(point, ((2, 2), (2, -2), (-2, 2), (-2, -2)))
    return [(target, (point + target) // 2) for target in targets if (target < 45) == (point < 45)]


def _palace_steps(steps: tuple[tuple[int, int], ...]) -> list[list[int]]:
    return [[to for to in _shifted(point, steps) if in_palace(to)] for point in POINTS]


def _soldier_steps(point: int, side: int) -> list[int]:
    forward = ((1 if side == RED else -1, 0),)
    sideways = ((0, 1), (0, -1))
    has_crossed = home_rank(point, side) >= 5
    return _shifted(point, forward + sideways if has_crossed else forward)


def _horse_attacks() -> list[list[tuple[int, int]]]:
    attacks: list[list[tuple[int, int]]] = [[] for _ in POINTS]
    for origin in POINTS:
        for target, leg in JUMPS[HORSE][origin]:
            attacks[target].append((origin, leg))
    return attacks


RAYS = [_rays(point) for point in POINTS]
# By kind and origin: pairs of a target and the point that must be empty, the leg or the eye.
JUMPS = {HORSE: [_horse_jumps(p) for p in POINTS], ELEPHANT: [_elephant_jumps(p) for p in POINTS]}
_HORSE_ATTACKS = _horse_attacks()
# By piece and origin: the targets of the pieces that take single steps.
STEPS = {side | SOLDIER: [_soldier_steps(p, side) for p in POINTS] for side in (RED, BLACK)}
STEPS[RED | GENERAL] = STEPS[BLACK | GENERAL] = _palace_steps(_STRAIGHT)
STEPS[RED | ADVISOR] = STEPS[BLACK | ADVISOR] = _palace_steps(_DIAGONAL)


class Board:
    """A position that moves are made on and taken back from."""

    def __init__(self, pieces: list[int], side: int) -> None:
        self.pieces = pieces
        self.side = side
        self.points = {s: [point for point in POINTS if pieces[point] & s] for s in (RED, BLACK)}
        self.generals = {s: pieces.index(s | GENERAL) for s in (RED, BLACK)}

    def make(self, move: int) -> int:
        """Make a move, legal or not, and return the piece that it captures."""
        origin, target = move >> 7, move & 127
        pieces = self.pieces
        side = self.side
        captured = pieces[target]
        piece = pieces[target] = pieces[origin]
        pieces[origin] = 0
        points = self.points[side]
        points[points.index(origin)] = target
        if (piece & KIND) == GENERAL:
            self.generals[side] = target
        side = self.side = side ^ BOTH
        if captured:
            self.points[side].remove(target)
        return captured

    def unmake(self, move: int, captured: int) -> None:
        origin, target = move >> 7, move & 127
        pieces = self.pieces
        if captured:
            self.points[self.side].append(target)
        side = self.side = self.side ^ BOTH
        piece = pieces[origin] = pieces[target]
        pieces[target] = captured
        points = self.points[side]
        points[points.index(target)] = origin
        if (piece & KIND) == GENERAL:
            self.generals[side] = origin

    def moves(self, origins: list[int] | None = None, quiet: bool = True) -> list[int]:  # noqa: C901
        """List the moves that ignore check: by default all, without `quiet` only the captures.

        Searching spends most of its time here, which is why it is one function.
        """
        pieces = self.pieces
        enemy = self.side ^ BOTH
        found: list[int] = []
        for origin in self.points[self.side] if origins is None else origins:
            piece = pieces[origin]
            start = origin << 7
            kind = piece & KIND
            if kind == CHARIOT:
                for ray in RAYS[origin]:
                    for target in ray:
                        if pieces[target]:
                            if pieces[target] & enemy:
                                found.append(start | target)
                            break
                        if quiet:
                            found.append(start | target)
            elif kind == CANNON:
                for ray in RAYS[origin]:
                    screened = False
                    for target in ray:
                        if pieces[target]:
                            if screened:
                                if pieces[target] & enemy:
                                    found.append(start | target)
                                break
                            screened = True
                        elif quiet and not screened:
                            found.append(start | target)
            elif kind in JUMPS:
                for target, gap in JUMPS[kind][origin]:
                    is_wanted = (pieces[target] & enemy) if pieces[target] else quiet
                    if is_wanted and not pieces[gap]:
                        found.append(start | target)
            else:
                for target in STEPS[piece][origin]:
                    is_wanted = (pieces[target] & enemy) if pieces[target] else quiet
                    if is_wanted:
                        found.append(start | target)
        return found

    def in_check(self, side: int) -> bool:
        """Tell whether the side's general is attacked, or faces the other general."""
        pieces = self.pieces
        general = self.generals[side]
        enemy = side ^ BOTH
        for ray in RAYS[general]:
            screened = False
            for point in ray:
                piece = pieces[point]
                if piece:
                    if screened:
                        if piece == (enemy | CANNON):
                            return True
                        break
                    if piece == (enemy | CHARIOT) or piece == (enemy | GENERAL):
                        return True
                    screened = True
        horse = enemy | HORSE
        for point, leg in _HORSE_ATTACKS[general]:
            if pieces[point] == horse and not pieces[leg]:
                return True
        soldier = enemy | SOLDIER
        ahead = general + 9 if side == RED else general - 9
        return soldier in (pieces[ahead], pieces[general - 1], pieces[general + 1])

    def is_safe(self, move: int) -> bool:
        """Tell whether a move keeps the mover's general out of check."""
        side = self.side
        captured = self.make(move)
        exposed = self.in_check(side)
        self.unmake(move, captured)
        return not exposed

    def legal_moves(self, origins: list[int] | None = None) -> list[int]:
        moves = self.moves(origins)
        if self.in_check(self.side):
            return [move for move in moves if self.is_safe(move)]
        leaving, entering = self._delicate_points()
        return [
            move
            for move in moves
            if ((move >> 7) not in leaving and (move & 127) not in entering) or self.is_safe(move)
        ]

    def _delicate_points(self) -> tuple[set[int], set[int]]:
        """Find the points that may expose the general when left, and when entered."""
        pieces = self.pieces
        general = self.generals[self.side]
        enemy = self.side ^ BOTH
        leaving = {general}
        entering = set()
        for ray in RAYS[general]:
            line = [point for point in ray if pieces[point]][:3]
            for index, point in enumerate(line):
                if pieces[point] in (enemy | CHARIOT, enemy | GENERAL, enemy | CANNON):
                    leaving.update(line[:index])
            if line and pieces[line[0]] == (enemy | CANNON):
                entering.update(ray)
        for point, leg in _HORSE_ATTACKS[general]:
            if pieces[point] == (enemy | HORSE):
                leaving.add(leg)
        return leaving, entering


def perft(board: Board, depth: int) -> int:
    """Count the sequences of `depth` legal moves: the standard test of a move generator."""
    if depth <= 1:
        return len(board.legal_moves()) if depth else 1
    total = 0
    for move in board.legal_moves():
        captured = board.make(move)
        total += perft(board, depth - 1)
        board.unmake(move, captured)
    return total
