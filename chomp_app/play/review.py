"""A finished game, looked back on: who was winning, and the traps that one player missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import key_of
from chomp_app.match import LEVELS, PLAYERS, Match

if TYPE_CHECKING:
    from chomp_app.play.game import Play
    from gamekit.language import Say


class Review:
    def __init__(self, game: Play) -> None:
        self._game = game
        self._chosen: tuple[Match, str] | None = None

    def choose_player(self, player: str) -> None:
        self._chosen = (self._game.match, player)

    def show_mistake(self, ply: int) -> None:
        """The review is one screen, whichever of its mistakes is shown."""
        game = self._game
        if not game.analysis.is_at_mistake():
            game.visit = game.new_id()
        game.go_to(ply)
        game.analysis.hide_answers()
        game.analysis.reviewed = game.match.bar

    def show_lost_move(self) -> None:
        if (ply := self.lost_at()) is not None:
            self.show_mistake(ply)

    def try_again(self, ply: int) -> None:
        """A friend far away cannot be asked to play again from there, so the computer does."""
        game = self._game
        if not game.is_letter():
            game.go_to(ply)
            game.analysis.hide_answers()
            return
        finished = game.match
        match = Match(finished.size, "perfect", PLAYERS[(ply + 1) % 2], finished.start)
        match.label_with_divisors(finished.dividend)
        for bite in finished.bites[:ply]:
            match.play(bite)
        match.since = ply
        game.visit = game.new_id()
        game.branch(match)

    def lost_at(self) -> int | None:
        """After a loss, give the ply that threw the game away."""
        game = self._game
        is_someones_loss = game.match.winner() and self.has_choice()
        has_lost = is_someones_loss or game.ending_shown() == "loss"
        return game.analysis.decisive_mistake() if has_lost else None

    def has_choice(self) -> bool:
        """Tell whether neither player is the one person at this device."""
        match = self._game.match
        return match.is_between_friends() or match.is_watched

    def player(self) -> str:
        """Name the player whose mistakes are shown. Of two who are here, it is first the loser."""
        match = self._game.match
        if not self.has_choice():
            return "first" if match.is_you("first") else "second"
        if self._chosen and self._chosen[0] is match:
            return self._chosen[1]
        return PLAYERS[len(match.moves) % 2]

    def is_lost_to_computer(self) -> bool:
        has_computer = self._game.match.opponent in LEVELS and not self.has_choice()
        return has_computer and self.leaders()[-1] != self.player()

    def note(self, say: Say) -> str:
        leaders = self.leaders()
        if "" in leaders:  # The solver is still at work, or the bar was too large for it.
            note, _ = self._game.analysis.review(say)
            return note
        if self.mistakes():
            return ""
        if self.is_easy_win():
            return say("review_easy_win")
        if since := self._first_ply():
            return say("flawless_since", number=since + 1)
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
        first = self._first_ply()
        plies = self._game.analysis.mistakes()
        own = [ply for ply in plies if ply >= first and PLAYERS[ply % 2] == self.player()]
        return [ply for ply in own if self._could_know(ply)] if self.is_easy_win() else own

    def is_easy_win(self) -> bool:
        match = self._game.match
        is_won = match.is_over() and not (self.has_choice() or self.is_lost_to_computer())
        return is_won and match.opponent == "easy"

    def _could_know(self, ply: int) -> bool:
        """A beginner knows the lone poison, and the traps that they have left before."""
        game = self._game
        trap = game.analysis.best_trap(game.match.bars[ply])
        return trap == [1] or key_of(trap) in game.router.collection().traps

    def _first_ply(self) -> int:
        """Before the computer joined, nobody knows whose bites they were."""
        return 0 if self.has_choice() else self._game.match.since
