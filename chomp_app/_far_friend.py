"""A friend far away as Play's opponent: sending, receiving, and several games at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app._opponents import Friend
from chomp_app.far import FarMatch, clean_name, read_far_match
from chomp_app.match import PLAYERS
from chomp_app.texts import TEXTS
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase
from gamekit.state import BRIEF, Task

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.mode import Bar, Bite
    from gamekit.earlier import Line
    from gamekit.fields import Fields

_REPLAY_MS = 900
_TURNS = ("far_your_turn", "far_to_send", "far_their_turn")


class FarFriend(Friend):
    is_here = False

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._is_replaying = False  # The friend's bite is shown on the bar as it was before.

    def set_name(self, text: str) -> None:
        self.game.name = clean_name(text)

    def other_games(self) -> list[tuple[Line, Phrase]]:
        """List the games that need something, those that need it of the player first."""
        turns = [(line, _turn_of(line)) for line in self.game.earlier.lines if line.value("far")]
        return [
            (line, Phrase(turn, title=self.game.title(line), moves=len(line.moves())))
            for wanted in _TURNS
            for line, turn in turns
            if turn == wanted
        ]

    def new_match(self, size: tuple[int, int], start: list[int], name: str) -> FarMatch:
        return FarMatch(size, start, self.game.random.below(LARGEST_NUMBER), "first")

    def read_match(self, fields: Fields, longest_side: int) -> FarMatch:
        return read_far_match(fields, longest_side)

    def new_game(self) -> None:
        match = self.game.match
        if not match.allows_help():
            super().new_game()
        elif known := self._line_of(match.rematch()):
            self.game.resume(known)
        else:
            self.game.start_anew(match.rematch())

    def receive(self, match: Any) -> bool:
        """A far game has a number of its own, so a link finds it whatever its moves."""
        game = self.game
        known = self._line_of(match)
        ours = game.read_line(known) if known else None
        if ours is None:
            return False
        is_new = ours.receive(match)
        game._take_up(known, ours)
        if is_new:
            game._day = game._today
            game.carried_on()
            self.follow_link()
        else:
            game._announcer.notify(Phrase("far_old"), BRIEF)
        return True

    def check_bite(self) -> None:
        if self._is_replaying:
            raise TEXTS.refusal("far_wait")
        super().check_bite()

    def follow_undo(self) -> None:
        """A bite that was never sent is gone for good, or the game would have two lines."""
        self.game.match.drop_undone()

    def follow_move(self) -> None:
        self._is_replaying = False

    def follow_link(self) -> None:
        self._is_replaying = bool(self.game.match.moves)

    def follow_sending(self) -> None:
        self.game.match.sent = len(self.game.match.moves)

    def task(self) -> Task | None:
        if self._is_replaying:
            return Task("", self.game.match.moves, lambda _moves: self.game.moved(), _REPLAY_MS)
        return super().task()

    def bar(self) -> Bar:
        match: FarMatch = self.game.match
        ply = match.at - 1 if self._is_replaying else match.at
        return match.bars[ply]

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.game.match.bites[-1], "aim")] if self._is_replaying else []

    def link_fields(self) -> list[tuple[str, object]]:
        return list(self.game.match.letter(self.game.name))

    def is_awaiting(self, line: Line) -> bool:
        return bool(_turn_of(line))

    def title(self, line: Line) -> Phrase:
        return Phrase("against", name=line.value("friend") or Phrase("a_far_friend"))

    def again_label(self) -> str:
        return "rematch" if self.game.match.allows_help() else super().again_label()

    def send_label(self) -> str:
        if not self.game.match.is_with_friend():
            return ""
        return "send" if self.game.match.needs_sending() else "send_again"

    def offers_undo(self) -> bool:
        return self.game.match.undo_target() is not None

    def _line_of(self, match: FarMatch) -> Line | None:
        lines: list[Line] = self.game.known_lines()
        found = [line for line in lines if line.value("far") == str(match.identity)]
        return found[-1] if found else None


def _turn_of(line: Line) -> str:
    moves = len(line.moves())
    if PLAYERS[moves % 2] == line.value("side"):
        return "" if line.ending else "far_your_turn"
    if line.value("sent") != str(moves + 1):
        return "far_to_send"
    return "" if line.ending else "far_their_turn"
