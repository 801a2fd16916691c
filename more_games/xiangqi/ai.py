"""The worker's jobs: the computer's three levels, and reading records."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from gamekit.language import Refusal
from gamekit.seeded import Random
from more_games.xiangqi.board import move_name
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from more_games.xiangqi.search import Search

if TYPE_CHECKING:
    from gamekit.jobs import Job
    from more_games.xiangqi.records.reader import Answer, Reader

# The deepest search, and the most that chance adds to a move's score.
LEVELS = {"easy": (1, 200), "medium": (3, 30), "hard": (36, 0)}
THINKING_SECONDS = 1.7
_OPENING_PLIES = 12
_OPENING_CHANCE = 14
# Sound first moves, which a search this shallow would not prefer by itself.
_OPENINGS = (
    "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7",
    "h2e2 h7e7 h0g2 h9g7 i0h0 i9i8",
    "h2e2 b9c7 h0g2 h7f7 i0h0 h9g7",
    "b2e2 b9c7 b0c2 a9b9 a0b0 h9g7",
    "c3c4 g6g5 b0c2 h9g7",
    "c3c4 b7c7 h2e2 c9e7",
    "g3g4 c6c5 h0g2 b9c7",
    "g0e2 h7e7 h0g2 h9g7",
    "c0e2 g6g5 c3c4 h9g7",
    "h0g2 g6g5 c3c4 h9g7",
    "h2d2 h9g7 h0g2 i9h9",
)


class Computer:
    def __init__(self) -> None:
        self._search: Search | None = None
        self._reader: Reader | None = None
        self._file_name: list[int] = []

    def choose_move(
        self, fen: str, moves: list[str], level: str, seed: int, seconds: float = THINKING_SECONDS
    ) -> Job[str]:
        """Choose a move for the game that starts at `fen` and has gone on with `moves`."""
        deadline = time.time_ns() + int(seconds * 1e9)
        random = Random(seed)
        lines = [line.split() for line in _OPENINGS if fen == START]
        known = [line[len(moves)] for line in lines if line[:-1][: len(moves)] == moves]
        if known:
            return random.choice(known)
        game = Game(fen)
        for move in moves:
            game.play(move)
        deepest, chance = LEVELS[level]
        if fen == START and len(moves) < _OPENING_PLIES:
            chance = max(chance, _OPENING_CHANCE)
        bonuses = {move: random.below(chance + 1) for move in sorted(game.board.legal_moves())}
        self._search = Search(game, lambda: time.time_ns() > deadline)
        return move_name((yield from self._search.best_move(deepest, bonuses)))

    def browse(
        self, name: list[int], part: tuple[int, str, bool], wanted: list[int] | None, known: int
    ) -> Job[Answer]:
        """Answer an `OpenFile`, which learns from the answer what part to send next."""
        from more_games.xiangqi.records.reader import Reader

        if not self._reader or name != self._file_name:
            self._reader = Reader()
            self._file_name = name
        self._reader.take(*part)
        return (yield from self._reader.answer(wanted, known))

    def unpack_xqf(self, hex_digits: str) -> Job[Answer]:
        from more_games.xiangqi.records.xqf import unpack

        try:
            return {"unpacked": (yield from unpack(bytes.fromhex(hex_digits))).hex()}
        except Refusal as cause:
            return {"error": cause.in_every_language()}

    def count_nodes(self) -> Job[int]:
        """Tell how many positions the last search looked at."""
        yield 1
        return self._search.nodes if self._search else 0
