"""Where a far link belongs. One person may use two browsers, and two may answer one invitation.

Every browser decides by the same rules, so all end alike in whatever order the links arrive:

- A game is known by its number and its first two bites, so each answer to an invitation is a game.
- A later bite that was made twice is settled for the line that has got further.
- A result is never replaced. Two different results are two games.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far.match import FarMatch, identity_after, other_side, read_far_match
from chomp_app.match import LONGEST_SAVED_SIDE
from chomp_app.play import points
from gamekit.fields import whole_number
from gamekit.language import Phrase
from gamekit.saving.merging import as_fields
from gamekit.state import BRIEF, UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.play.game import Play
    from gamekit.saving.earlier import Line

    Known = tuple[Line, FarMatch]

_OPENING = 2  # By then, both players have bitten.


class Post:
    """A *letter* is the match that a link holds."""

    def __init__(self, game: Play) -> None:
        self._game = game

    def match(self) -> FarMatch:
        """Give the match on the board, while that is a far game."""
        assert isinstance(self._game.match, FarMatch)
        return self._game.match

    def deliver(self, letter: FarMatch) -> bool:
        """Put a link's game on the board, and tell whether it has a bite that is new here."""
        known = self.games_of(letter.identity, letter)
        if not known:
            self._begin(letter)
            return True
        _, index = max([(_fit(ours, letter), index) for index, (_, ours) in enumerate(known)])
        line, ours = known[index]
        if _is_another_game(ours, letter):
            self._keep_apart(line, ours, letter)
            return True
        self._game.take_up(line, ours)
        return self._carry_on(ours, letter)

    def games_of(self, identity: int, like: FarMatch) -> list[Known]:
        """List the games here that have this number, and the same bar."""
        lines = [line for line in self._game.known_lines() if line.value("far") == str(identity)]
        read = [(line, self._game.read_line(line)) for line in lines]
        bar = like.start_fields()
        far = [(line, match) for line, match in read if isinstance(match, FarMatch)]
        return [(line, match) for line, match in far if match.start_fields() == bar]

    def seat_player(self, side: str) -> None:
        """A bite that was taken for the wrong side goes if it is unsent. The point follows."""
        game = self._game
        match = self.match()
        had_point = bool(game.point)
        points.take_back_point(game)
        if side != match.side:
            match.go_to(max(match.sent, 0))
            match.drop_undone()
        match.go_to(len(match.moves))
        match.sit_at(side)
        match.is_sure = True
        game.moved()
        if had_point:
            game.carried_on()

    def change_sides(self) -> None:
        self.seat_player(other_side(self.match().side))

    def tell_of_own_link(self) -> None:
        self._tell(Phrase("far_own"), "far_not_own", self.change_sides)

    def _begin(self, letter: FarMatch) -> None:
        earlier = self._games_before(letter)
        if earlier:
            _seat_like(letter, earlier[0].rematch(), has_same_friend=len(earlier) == 1)
        self._game.open_as_new(letter)
        self._follow_new_bites()

    def _games_before(self, letter: FarMatch) -> list[FarMatch]:
        """A rematch is known by its number, which follows that of the game before."""
        for line in self._game.known_lines():
            identity = whole_number(line.value("far"))
            if identity is not None and identity_after(identity) == letter.identity:
                return [match for _, match in self.games_of(identity, letter) if match.is_sure]
        return []

    def _keep_apart(self, line: Line, ours: FarMatch, letter: FarMatch) -> None:
        game = self._game
        twin = self._copy(letter)

        def join() -> None:
            number = game.number
            game.take_up(line, ours)
            game.earlier.lines = [other for other in game.earlier.lines if other.number != number]
            self._carry_on(ours, letter)
            ours.learn_name(letter, may_replace=True)

        if letter.side == ours.side:  # Or one of the two games has the player on the wrong side.
            _seat_like(twin, ours, has_same_friend=False)
        self._start(twin)
        if ours.is_over() or letter.is_over():
            self._tell(Phrase("far_apart"))
        else:
            self._tell(Phrase("far_apart"), "far_join", join)

    def _carry_on(self, ours: FarMatch, letter: FarMatch) -> bool:
        before = self._copy(ours)
        ply = ours.agreement(letter)
        if ours.clash_with(letter) is None:
            is_new = ours.receive(letter)
        else:
            is_new = _progress(letter) > _progress(ours)
            if is_new:
                ours.go_on_from(letter)
        if is_new:
            self._follow_new_bites(self._is_signed_by_stranger(before, letter))
        if ply < min(len(before.moves), len(letter.moves)):
            self._tell_of_two_bites(ply, before if is_new else letter)
        elif not is_new:
            self._tell_of_old_link(letter)
        return is_new

    def _is_signed_by_stranger(self, ours: FarMatch, letter: FarMatch) -> bool:
        """Tell whether a bite on the player's side bears a name that is not known as theirs."""
        if not (ours.is_sure and letter.friend and letter.side != ours.side):
            return False
        return not _is_one_of(letter.friend, self._game.name, ours.own_name)

    def _follow_new_bites(self, must_ask: bool = False) -> None:
        game = self._game
        match = self.match()
        if must_ask:
            match.sit_at(match.player())
            match.is_sure = False
        elif not match.is_sure and game.name and match.friend:  # The names tell who is who.
            if _is_same_name(game.name, match.friend):
                match.sit_at(other_side(match.side))
            match.is_sure = True
        game.day = game.today
        game.is_linked = True
        game.moved()
        points.take_back_point(game)
        game.carried_on()
        if match.is_with_friend():
            self.tell_of_own_link()

    def _tell_of_old_link(self, letter: FarMatch) -> None:
        match = self.match()

        def answer_anew() -> None:
            letter.is_sure = True
            self._start(letter)

        if letter.moves == match.moves and match.is_with_friend():
            self.tell_of_own_link()
        elif len(letter.moves) < min(_OPENING, match.sent):
            self._tell(Phrase("far_answered"), "far_answer_anew", answer_anew)
        elif not match.is_asking():
            self._game.announcer.notify(Phrase("far_old"), BRIEF)

    def _tell_of_two_bites(self, ply: int, dropped: FarMatch) -> None:
        match = self.match()

        def keep_both() -> None:
            twin = self._copy(dropped)
            _seat_like(twin, match, has_same_friend=False)
            self._start(twin)

        text = Phrase(
            "far_twice", number=ply + 1, kept=match.moves[ply], dropped=dropped.moves[ply]
        )
        if match.is_with_friend():
            text = Phrase("far_resend", news=text)
        if ply < dropped.sent:
            self._tell(text, "far_keep_both", keep_both)
        else:
            self._tell(text)

    def _start(self, match: FarMatch) -> None:
        self._game.start_anew(match)
        self._follow_new_bites()

    def _copy(self, match: FarMatch) -> FarMatch:
        return read_far_match(as_fields(match.fields(for_link=False)), LONGEST_SAVED_SIDE)

    def _tell(
        self, text: Phrase, label: str = "", action: Callable[[], None] | None = None
    ) -> None:
        announcer = self._game.announcer
        announcer.withdraw("far_own")
        announcer.notify(text, UNTIL_NEXT_ACTION, label, action)


def _fit(ours: FarMatch, letter: FarMatch) -> tuple[bool, bool, bool, int, bool, bool]:
    """Rank the games that a link may belong to."""
    return (
        not _is_another_game(ours, letter),
        ours.clash_with(letter) is None,
        not _is_from_another_friend(ours, letter),
        ours.agreement(letter),
        _is_same_name(ours.friend, letter.friend),
        ours.moves == letter.moves,
    )


def _is_another_game(ours: FarMatch, letter: FarMatch) -> bool:
    ply = ours.clash_with(letter)
    if ply is None:  # Two friends may have answered with the same bite.
        is_known_opening = 0 < len(letter.moves) <= min(_OPENING, ours.sent)
        return is_known_opening and _is_from_another_friend(ours, letter)
    has_two_results = ours.is_over() and letter.is_over()
    return ply < _OPENING or has_two_results or _is_from_another_friend(ours, letter)


def _is_from_another_friend(ours: FarMatch, letter: FarMatch) -> bool:
    if not (ours.friend and letter.friend and letter.side == ours.side):
        return False
    return not _is_one_of(letter.friend, ours.friend, ours.nickname)


def _is_one_of(name: str, *names: str) -> bool:
    return any(_is_same_name(name, other) for other in names)


def _is_same_name(one: str, other: str) -> bool:
    return one.lower() == other.lower()


def _progress(match: FarMatch) -> tuple[bool, int, list[str]]:
    """The moves themselves break a tie, so that every browser chooses alike."""
    return match.is_over(), len(match.moves), match.moves


def _seat_like(match: FarMatch, model: FarMatch, has_same_friend: bool) -> None:
    if model.is_sure:
        match.sit_at(model.side)
        match.is_sure = True
        match.own_name = model.own_name or match.own_name
    if has_same_friend:
        match.friend = match.friend or model.friend
        match.nickname = model.nickname
