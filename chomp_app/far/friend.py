"""A friend far away as Play's opponent: sending, receiving, and several games at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.far.match import FarMatch, read_far_match
from chomp_app.far.post import Post
from chomp_app.far.texts import TEXTS
from chomp_app.match import PLAYERS
from chomp_app.play import points
from chomp_app.play.opponents import Friend
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION, Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite, Match
    from chomp_app.play.game import Play
    from gamekit.fields import Fields
    from gamekit.language import Say
    from gamekit.saving.earlier import Line

_REPLAY_MS = 900
_TURNS = ("far_your_turn", "far_to_send", "far_their_turn")


class FarFriend(Friend):
    is_here = False

    def __init__(self, game: Play) -> None:
        super().__init__(game)
        game.announcer.add_texts(TEXTS)
        self._post = Post(game)
        self._is_replaying = False  # The friend's bite is shown on the bar as it was before.

    def match(self) -> FarMatch:
        return self._post.match()

    def rename_player(self, text: str) -> None:
        """A box may report its text after the far game has left the board."""
        self.game.set_name(text)
        if self.game.is_letter():
            self.match().own_name = ""

    def rename_friend(self, text: str) -> None:
        if self.game.is_letter():
            self.match().nickname = clean_name(text)

    def claim_last_bite(self) -> None:
        """Answer the question who took it: this player, in another browser."""
        self.change_sides()
        self._post.tell_of_own_link()

    def confirm_side(self) -> None:
        self._post.seat_player(self.match().side)

    def change_sides(self) -> None:
        self._post.change_sides()

    def names(self) -> tuple[str, str]:
        """Give the player's name and the friend's."""
        match = self.match()
        return self.game.name or match.own_name, match.nickname or match.friend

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
        match = FarMatch(size, start, self.game.random.below(LARGEST_NUMBER), "first")
        if isinstance(self.game.match, FarMatch) and not self.has_link():
            match.nickname = self.match().nickname  # Only the bar has been changed.
        return match

    def read_match(self, fields: Fields, longest_side: int) -> FarMatch:
        return read_far_match(fields, longest_side)

    def new_game(self) -> None:
        match = self.match()
        leaving = self.game.board_line()
        if not match.allows_help():
            super().new_game()
        elif known := self._line_of_rematch():
            self.game.resume(known)
        else:
            self.game.start_anew(match.rematch())
        if leaving and match.moves and match.needs_sending():
            self.game.announcer.notify(
                Phrase("far_left"), UNTIL_NEXT_ACTION, "way_back", lambda: self.game.resume(leaving)
            )

    def receive(self, match: Match) -> bool:
        """A far game has a number of its own, so a link finds it whatever its moves."""
        assert isinstance(match, FarMatch)
        is_new = self._post.deliver(match)
        self._is_replaying = is_new and bool(self.match().moves)
        return True

    def check_bite(self) -> None:
        if self._is_replaying:
            raise TEXTS.refusal("far_wait")
        super().check_bite()

    def follow_undo(self) -> None:
        """A bite that was never sent is gone for good, or the game would have two lines."""
        self.match().drop_undone()
        points.take_back_point(self.game)

    def follow_move(self) -> None:
        self._is_replaying = False

    def follow_sending(self) -> None:
        match = self.match()
        if match.is_with_friend():
            match.sent = len(match.moves)
            match.is_sure = True

    def task(self) -> Task | None:
        if self._is_replaying:
            return Task("", self.match().moves, lambda _moves: self.game.moved(), _REPLAY_MS)
        return super().task()

    def bar(self) -> Bar:
        match = self.match()
        ply = match.at - 1 if self._is_replaying else match.at
        return match.bars[ply]

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.match().bites[-1], "aim")] if self._is_replaying else []

    def link_fields(self) -> list[tuple[str, object]]:
        """On the player's own turn it is the friend's last link, for use in another browser."""
        match = self.match()
        own_name, friends_name = self.names()
        return match.letter(own_name if match.is_with_friend() else match.friend or friends_name)

    def has_link(self) -> bool:
        """Before the first bite, a link would make the friend the first player too."""
        match = self.match()
        return match.sent >= 0 or match.is_with_friend()

    def question(self, say: Say) -> tuple[str, str]:
        match = self.match()
        headline = "far_ask" if match.moves else "far_ask_invitation"
        advice = "far_ask_why" if match.moves else "far_ask_start"
        return say(headline), say("far_ask_named" if match.friend else advice, name=match.friend)

    def is_awaiting(self, line: Line) -> bool:
        return bool(_turn_of(line))

    def title(self, line: Line) -> Phrase:
        return Phrase("against", name=_friend_in(line) or Phrase("a_far_friend"))

    def again_label(self) -> str:
        return "rematch" if self.match().allows_help() else super().again_label()

    def send_label(self) -> str:
        if not self.match().is_with_friend():
            return ""
        return "send" if self.match().needs_sending() else "send_again"

    def offers_undo(self) -> bool:
        return self.match().undo_target() is not None

    def standing(self, player: str, say: Say) -> tuple[str, int]:
        """The score holds all friends far away as one, so the others' games are taken out."""
        _, name = self.names()
        role = self.match().role(player)
        lines = [line for line in self.game.earlier.lines if line.number != self.game.number]
        others = {line.number for line in lines if line.point == role and _friend_in(line) != name}
        wins = max(0, self.game.score.wins[role] - len(others))
        return name if name and role == "far_friend" else say(role), wins

    def _line_of_rematch(self) -> Line | None:
        """If several friends have answered one invitation, their rematches have one number too."""
        match = self.match()
        lines = [line for line, _ in self._post.games_of(match.rematch().identity, match)]
        if len(self._post.games_of(match.identity, match)) > 1:
            _, name = self.names()
            lines = [line for line in lines if _friend_in(line) == name]
        return lines[-1] if lines else None


def _friend_in(line: Line) -> str:
    name = line.value("nickname") or line.value("friend")
    return clean_name(name) if name else ""


def _turn_of(line: Line) -> str:
    moves = len(line.moves())
    if PLAYERS[moves % 2] == line.value("side"):
        return "" if line.ending else "far_your_turn"
    if line.value("sent") != str(moves + 1):
        return "far_to_send"
    return "" if line.ending else "far_their_turn"
