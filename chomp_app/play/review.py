"""A finished game, looked back on: who was winning, and the traps that one player missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import LEVELS, PLAYERS, Match
from chomp_core import row_lengths

if TYPE_CHECKING:
    from chomp_app.play.state import PlayState
    from gamekit.language import Say


class Review:
    def __init__(self, game: PlayState) -> None:
        self._game = game
        self._chosen: tuple[Match, str] | None = None

    def choose_player(self, player: str) -> None:
        self._chosen = (self._game.match, player)

    def try_again(self, ply: int) -> None:
        """A friend far away cannot be asked to play again from there, so the computer does."""
        game = self._game
        match = game.match
        if game.is_letter():
            game.start_on(match.size, row_lengths(match.bars[ply]), "perfect", match.dividend)
        else:
            game.go_to(ply)
            game.analysis.hide_answers()

    def has_choice(self) -> bool:
        """Tell whether both players are at this device."""
        match = self._game.match
        return match.opponent == "friend" or match.ended_at_handover()

    def player(self) -> str:
        """Name the player whose mistakes are shown. Of two who are here, it is first the loser."""
        match = self._game.match
        if not self.has_choice():
            return "first" if match.is_you("first") else "second"
        if self._chosen and self._chosen[0] is match:
            return self._chosen[1]
        return PLAYERS[len(match.moves) % 2]

    def is_lost_to_computer(self) -> bool:
        return self._game.match.opponent in LEVELS and self.leaders()[-1] != self.player()

    def note(self, say: Say) -> str:
        leaders = self.leaders()
        if "" in leaders:  # The solver is still at work, or the bar was too large for it.
            note, _ = self._game.analysis.review(say)
            return note
        if self.mistakes():
            return ""
        return say("flawless" if self.player() in leaders else "review_no_chance")

    def leaders(self) -> list[str]:
        """Name who wins with best play, at the start and after each move, or "" if unknown."""
        match = self._game.match
        leaders = []
        for ply in range(len(match.moves)):
            answer = self._game.analysis.answer(match.bars[ply])
            leaders_ply = ply if answer and answer[0] else ply + 1
            leaders.append(PLAYERS[leaders_ply % 2] if answer else "")
        return leaders + [PLAYERS[(len(match.moves) - 1) % 2]]

    def mistakes(self) -> list[int]:
        """Before the computer joined, nobody knows whose bites they were."""
        first = 0 if self.has_choice() else self._game.match.since
        plies = self._game.analysis.mistakes()
        return [ply for ply in plies if ply >= first and PLAYERS[ply % 2] == self.player()]
