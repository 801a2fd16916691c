"""Turn frames of any length into fixed steps, so that the game is the same on every screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from more_games.minipong.core import Game

_ROUNDING = 1e-9


class Stepper:
    def __init__(self, game: Game, longest_frame: float) -> None:
        self.game = game
        self._longest_frame = longest_frame
        self._unspent = 0.0
        self._before = self._places()

    def advance(self, seconds: float) -> list[str]:
        """Take the steps that are due. After a stall, the game does not race to catch up."""
        game = self.game
        events = []
        self._unspent += min(max(seconds, 0), self._longest_frame)
        while self._unspent >= game.step_seconds - _ROUNDING:
            self._unspent -= game.step_seconds
            self._before = self._places()
            events += game.step()
        return events

    def shown_places(self) -> list[float]:
        """Give the ball's x and y and the paddle's x, between the last two steps."""
        share = self._unspent / self.game.step_seconds
        return [old + (new - old) * share for old, new in zip(self._before, self._places())]

    def _places(self) -> tuple[float, float, float]:
        return self.game.ball.x, self.game.ball.y, self.game.paddle.x
