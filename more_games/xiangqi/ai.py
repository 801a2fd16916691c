"""The computer's three levels."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from gamekit.fields import write_fields
from gamekit.language import Refusal
from gamekit.seeded import Random
from more_games.xiangqi import records
from more_games.xiangqi.board import move_name
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from more_games.xiangqi.search import Search

if TYPE_CHECKING:
    from gamekit.jobs import Job
    from more_games.xiangqi.scanner import RawGame

# The deepest search, and the most that chance adds to a move's score.
LEVELS = {"easy": (1, 200), "medium": (3, 30), "hard": (36, 0)}
THINKING_SECONDS = 1.7
_GAMES_CHECKED = 20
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
        self._games: list[RawGame] = []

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

    def open_record(self, text: str, language: str) -> Job[dict[str, object]]:
        """Split a record into games, and check the first ones. A large file takes seconds."""
        try:
            self._games = yield from records.split_games(text)
        except Refusal as cause:
            return {"error": _explain(cause, language)}
        checked = range(min(len(self._games), _GAMES_CHECKED))
        answer = yield from self.read_games(list(checked), language)
        return dict(answer, titles=[records.title(game) for game in self._games])

    def read_games(self, indices: list[int], language: str) -> Job[dict[str, object]]:
        """Give the first of these games of the open record, unless one of them has a fault."""
        saves: list[str] = []
        for index in indices:
            yield len(saves) / len(indices)
            try:
                match = records.read_game(self._games[index], index + 1)
            except Refusal as cause:
                return {"error": _explain(cause, language)}
            saves.append(write_fields(match.fields(for_link=False)))
        return {"game": saves[0]}

    def count_nodes(self) -> Job[int]:
        """Tell how many positions the last search looked at."""
        yield 1
        return self._search.nodes if self._search else 0


def _explain(cause: Refusal, language: str) -> object:
    """With no language, give the cause in each."""
    return cause.explain(language) if language else cause.in_every_language()
