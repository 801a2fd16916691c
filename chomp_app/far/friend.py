"""A friend far away as Play's opponent: sending, receiving, and several games at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.far.match import FarMatch, read_far_match
from chomp_app.far.post import Post
from chomp_app.far.texts import TEXTS
from chomp_app.play.labels import FAR_TURNS, friend_in, rival
from chomp_app.play.opponents import Friend
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase
from gamekit.saving.record import SEEN, Record
from gamekit.state import UNTIL_NEXT_ACTION, Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite, Match
    from chomp_app.play.game import Play
    from gamekit.fields import Fields
    from gamekit.language import Say

_REPLAY_MS = 900
_MOST_LISTED = 20  # The rest are among the earlier games.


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
            self._keep()

    def rename_friend(self, text: str) -> None:
        if self.game.is_letter():
            self.match().nickname = clean_name(text)
            self._keep()

    def claim_last_bite(self) -> None:
        """Answer the question who took it: this player, in another browser."""
        self.change_sides()
        self._post.tell_of_own_link()

    def confirm_side(self) -> None:
        self._post.seat_player(self.match().side)

    def change_sides(self) -> None:
        self._post.change_sides()

    def invite(self) -> None:
        """Begin a game with somebody else."""
        match = self.match()
        invitation = self._invitation(match.size, match.start)
        invitation.label_with_divisors(match.dividend)
        self._leave_for(invitation)

    def names(self) -> tuple[str, str]:
        """Give the player's name and the friend's."""
        match = self.match()
        return self.game.name or match.own_name, match.nickname or match.friend

    def other_games(self) -> list[tuple[str, str]]:
        """Give the turn and the name of each game that waits, those for the player first."""
        labels = self.game.records.summary()
        games = []
        for turn in FAR_TURNS:
            names = [label.partition(" ")[2] for label in labels if label.startswith(turn + " ")]
            names = [name for name in names if name != self.game.record.name]
            games += [(turn, name) for name in sorted(names, reverse=True)]
        return games[:_MOST_LISTED]

    def describe(self, turn: str, name: str) -> Phrase:
        record = self.game.records.get(name) or Record("")
        return Phrase(turn, title=self.game.title(record), moves=len(record.moves()))

    def resume(self, name: str) -> None:
        if record := self.game.records.get(name):
            self.game.resume(record)

    def new_match(self, size: tuple[int, int], start: list[int], name: str) -> FarMatch:
        """After a game, and before the first bite of the next, another bar keeps the friend."""
        before = self.game.match
        if not isinstance(before, FarMatch) or before.is_asking():
            return self._invitation(size, start)
        if before.is_over():
            return before.rematch(size, start)
        if before.moves:
            return self._invitation(size, start)
        match = FarMatch(size, start, int(before.identity), before.side)
        match.take_names_from(before)
        return match

    def read_match(self, fields: Fields, longest_side: int) -> FarMatch:
        return read_far_match(fields, longest_side)

    def new_game(self) -> None:
        match = self.match()
        if not match.is_over():
            self.invite()
            return
        rematch = match.rematch(match.size, match.start)
        rematch.label_with_divisors(match.dividend)
        # If several friends have answered one invitation, their rematches have one number too.
        games = self._post.games_of(rematch.identity)
        if len(self.game.records.copies(match.identity)) > 1:
            games = [(record, other) for record, other in games if other.series == match.series]
        if games:
            self.game.resume(games[-1][0])
        else:
            self._leave_for(rematch)

    def receive(self, letter: Match) -> None:
        assert isinstance(letter, FarMatch)
        is_new = self._post.deliver(letter)
        self._is_replaying = is_new and bool(self.match().moves)

    def check_bite(self) -> None:
        if self._is_replaying:
            raise TEXTS.refusal("far_wait")
        super().check_bite()

    def follow_undo(self) -> None:
        """A bite that was never sent is gone for good, or the game would have two lines."""
        self.match().drop_undone()
        self._keep()

    def follow_move(self) -> None:
        self._is_replaying = False

    def follow_sending(self) -> None:
        match = self.match()
        if match.is_with_friend():
            match.sent = len(match.moves)
            match.is_sure = True
            self._keep()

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

    def title(self, record: Record) -> Phrase:
        return Phrase("against", name=friend_in(record) or Phrase("a_far_friend"))

    def again_label(self) -> str:
        return "rematch" if self.match().allows_help() else super().again_label()

    def send_label(self) -> str:
        if not self.match().is_with_friend():
            return ""
        return "send" if self.match().needs_sending() else "send_again"

    def offers_invitation(self) -> bool:
        match = self.match()
        is_new_rematch = not match.moves and match.series != match.identity
        return (match.is_over() or is_new_rematch) and not match.is_asking()

    def offers_undo(self) -> bool:
        return self.match().undo_target() is not None

    def standing(self, player: str, say: Say) -> tuple[str, int]:
        """Each friend has a score of their own."""
        _, name = self.names()
        match = self.match()
        role = match.role(player)
        wins = self.game.wins(role + rival("", match.series))
        if name:
            wins += self.game.wins(role + rival(name, ""))
        return name if name and role == "far_friend" else say(role), wins

    def _invitation(self, size: tuple[int, int], start: list[int]) -> FarMatch:
        return FarMatch(size, start, self.game.random.below(LARGEST_NUMBER), "first")

    def _leave_for(self, new: FarMatch) -> None:
        match = self.match()
        leaving = self.game.record
        self.game.start_anew(new)
        if match.moves and match.needs_sending():
            self.game.announcer.notify(
                Phrase("far_left"), UNTIL_NEXT_ACTION, "way_back", lambda: self.game.resume(leaving)
            )

    def _keep(self) -> None:
        if self.game.record.standing != SEEN:
            self.game.keep()
