"""Help during a game: hints, the winning bites, and links that turn them off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.play.texts import TEXTS
from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from chomp_app.play.game import Play


class Assistance:
    def __init__(self, game: Play) -> None:
        self._game = game
        self.shares_without_help = False

    def ask_next_hint(self) -> None:
        game = self._game
        if not game.match.allows_help():
            raise TEXTS.refusal(self.why_no_help())
        game.match.help.note_hint()
        game.analysis.ask_next_hint()

    def show_winning_bites(self, is_on: bool) -> None:
        self._game.analysis.is_on = is_on
        if is_on:
            self._game.match.help.note_hint()

    def share_without_help(self, is_without: bool) -> None:
        self.shares_without_help = is_without

    def tell_that_help_is_back(self) -> None:
        def turn_off() -> None:
            self._game.match.help.is_off = True

        text = Phrase("help_is_back")
        self._game.announcer.notify(text, UNTIL_NEXT_ACTION, "turn_help_off", turn_off)

    def can_hint(self) -> bool:
        match = self._game.match
        return match.allows_help() and not (match.winner() or match.computer_moves_at(match.at))

    def why_no_help(self) -> str:
        return "far_no_help" if self._game.is_letter() else "help_is_off"

    def as_shared(self, pairs: list[tuple[str, object]]) -> list[tuple[str, object]]:
        if not self.shares_without_help:
            return pairs
        return [(key, "off" if key == "help" else value) for key, value in pairs]
