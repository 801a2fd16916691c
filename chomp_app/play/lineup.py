"""Choosing the opponent. That changes only the board: a game's record follows at the next bite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import LEVELS, PLAYERS
from chomp_app.play.opponents import ComputerOpponent, Friend
from gamekit.recording import PERSON

if TYPE_CHECKING:
    from chomp_app.far.friend import FarFriend
    from chomp_app.play.game import Play
    from gamekit.saving.record import Record

_WINS_FOR_NEXT_LEVEL = 2


class Lineup:
    def __init__(self, game: Play) -> None:
        self._game = game
        self._friend = Friend(game)
        self._computer = ComputerOpponent(game)
        self._far_friend: FarFriend | None = None

    # What the player does

    def set_opponent(self, name: str) -> None:
        """An unfinished game goes on, so that a class can hand a position to the computer."""
        game = self._game
        match = game.match
        if name == match.opponent:
            return
        if match.winner() or not (self.opponent().is_here and self.opponent(name).is_here):
            game.start_with(name)
            return
        if name == "friend":
            match.computer = "second"
        elif match.opponent == "friend":
            match.computer = self._side_for_computer()
        match.opponent = name
        game.moved()
        if match.computer_moves_at(match.at):
            game.play_on()

    def let_computer_start(self) -> None:
        match = self._game.match
        if match.can_pass_start():
            self._game.play_on()
            match.computer = "first"

    def level_up(self) -> None:
        if level := self.next_level():
            self._game.start_with(level)

    # What is asked of it

    def next_level(self) -> str:
        """After a second win against a level, name the one above it."""
        game = self._game
        level = game.match.opponent
        has_won = game.ending_shown() == "win" and not game.match.is_watched
        if not (has_won and level in LEVELS[:-1]):
            return ""
        is_due = game.wins("beat_" + level) >= _WINS_FOR_NEXT_LEVEL
        return LEVELS[LEVELS.index(level) + 1] if is_due else ""

    def players(self) -> list[str]:
        match = self._game.match
        level = match.opponent if match.opponent in LEVELS else PERSON
        return [level if player == match.computer else PERSON for player in PLAYERS]

    def opponent(self, name: str = "") -> Friend:
        """Give the opponent of that name, or the one of the game on the board."""
        name = name or self._game.match.opponent
        if name == "far":
            return self.far_friend()
        return self._computer if name in LEVELS else self._friend

    def opponent_in(self, record: Record) -> Friend:
        is_far = record.value("far")
        return self.opponent("far" if is_far else record.value("opponent") or "friend")

    def far_friend(self) -> FarFriend:
        if self._far_friend is None:
            from chomp_app.far.friend import FarFriend  # Most pages start without one.

            self._far_friend = FarFriend(self._game)
        return self._far_friend

    def _side_for_computer(self) -> str:
        """It returns to the side that it had, or else answers the last bite."""
        for player, played_by in zip(PLAYERS, self._game.recorded_players):
            if played_by != PERSON:
                return player
        match = self._game.match
        return match.player() if match.at else "second"
