"""Whom the game is played against. Each kind of opponent does its own part of Play's work."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.analysis import level_on
from chomp_app.match import Match, read_match
from chomp_app.play.labels import ANSWERED
from chomp_core import row_lengths
from gamekit.fields import whole_number
from gamekit.language import Phrase
from gamekit.saving.record import SEEN
from gamekit.state import UNTIL_NEXT_ACTION, Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite
    from chomp_app.play.game import Play
    from gamekit.fields import Fields
    from gamekit.language import Say
    from gamekit.saving.record import Record

_LONELY_MS = 3000


class Friend:
    """A friend at this device. The other kinds change what differs."""

    is_here = True  # Opponents who are here can take over each other's games.

    def __init__(self, game: Play) -> None:
        self.game = game
        self._has_offered_computer = False

    def new_match(self, size: tuple[int, int], start: list[int], name: str) -> Match:
        return Match(size, name, start=start)

    def read_match(self, fields: Fields, longest_side: int) -> Match:
        return read_match(fields, longest_side)

    def new_game(self) -> None:
        self.game.start_with(self.game.match.opponent)

    def check_bite(self) -> None:
        self.game.match.check_turn()

    def follow_undo(self) -> None:
        pass

    def follow_move(self) -> None:
        pass

    def follow_sending(self) -> None:
        self._has_offered_computer = True  # The next bite is to come by link.

    def task(self) -> Task | None:
        task = self.game.analysis.task()
        if task is None and self._may_be_alone():
            return Task("", self.game.match.moves, self._offer_computer, _LONELY_MS)
        return task

    def bar(self) -> Bar:
        return self.game.match.bar

    def marks(self) -> list[tuple[Bite, str]]:
        """Give the marks that hide all others."""
        return []

    def has_link(self) -> bool:
        return True

    def title(self, record: Record) -> Phrase:
        return Phrase("against_friend")

    def again_label(self) -> str:
        return "play_again" if self.game.ending_shown() else "new_game"

    def send_label(self) -> str:
        """Give the text key of the button that sends the game, or "" if there is none."""
        return ""

    def offers_invitation(self) -> bool:
        return False

    def offers_undo(self) -> bool:
        return not self.game.match.can_pass_start()

    def standing(self, player: str, say: Say) -> tuple[str, int]:
        """Give a player's name and wins."""
        role = self.game.match.role(player)
        return say(role), self.game.wins(role)

    def _may_be_alone(self) -> bool:
        """Tell whether no bite has ever been answered at this device, and one is waiting."""
        game = self.game
        match = game.match
        if match.opponent != "friend" or not match.at == len(match.moves) == 1 or match.winner():
            return False
        is_known = game.records.count(ANSWERED) or game.record.standing == SEEN
        return not (is_known or self._has_offered_computer)

    def _offer_computer(self, _moves: object) -> None:
        game = self.game

        def take_over() -> None:
            game.match.opponent = "easy"
            game.match.computer = "second"
            game.moved()

        self._has_offered_computer = True
        game.announcer.notify(Phrase("alone"), UNTIL_NEXT_ACTION, "computer_answers", take_over)


class ComputerOpponent(Friend):
    def task(self) -> Task | None:
        game = self.game
        match = game.match
        turn = game.turn
        if task := turn.biting(match.bar, game.play) or super().task():
            return task
        level = level_on(match.bar, match.opponent)
        if match.computer_moves_at(match.at) and match.is_at_end():
            return turn.thinking(match.bar, level, game.seed)
        return Task("prepare", [row_lengths(match.bar)]) if level == "perfect" else Task()

    def title(self, record: Record) -> Phrase:
        level = Phrase("against_" + record.value("opponent"))
        since = whole_number(record.value("since"))
        return Phrase("from_move", opponent=level, number=since + 1) if since else level
