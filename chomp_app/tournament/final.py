"""The final, whose games are known beforehand, shown bite by bite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.replay import Replay
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.tournament.results import Game
    from gamekit.language import Say

_GAME_MS = 9000  # A long game goes faster, so that it takes about this long.
_SLOWEST_BITE_MS = 1200
_BREAK_MS = 2000


class Final:
    def __init__(self, games: list[Game], on_end: Callable[[], object]) -> None:
        self._games = games
        self._on_end = on_end
        self._begin(0)

    def task(self) -> Task:
        match = self.replay.match
        pause_ms = min(_SLOWEST_BITE_MS, _GAME_MS // max(1, len(match.moves)))
        is_break = match.is_at_end() or not match.at
        return Task("", [self._number, match.at], self._go_on, _BREAK_MS if is_break else pause_ms)

    def is_won(self) -> bool:
        return self.replay.match.winner() is not None

    def status(self, names: list[str], say: Say) -> tuple[str, str]:
        finished = self._number + 1 if self.replay.match.is_at_end() else self._number
        winners = [game.winner for game in self._games[:finished]]
        one, other = self._games[0].players
        wins = {"wins": winners.count(one), "losses": winners.count(other)}
        players = [names[bot] for bot in self._games[self._number].players]
        return (
            say("final_score", first=names[one], second=names[other], **wins),
            say("final_game", number=self._number + 1, words=self.replay.words(players, say)),
        )

    def _begin(self, number: int) -> None:
        self._number = number
        self.replay = Replay(self._games[number].start, self._games[number].bites)

    def _go_on(self, _place: object) -> None:
        if not self.replay.match.is_at_end():
            self.replay.step(1)
        elif self._number + 1 < len(self._games):
            self._begin(self._number + 1)
        else:
            self._on_end()
