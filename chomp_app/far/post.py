"""Where a far link belongs. One person may use two browsers, and two may answer one invitation.

A link carries on the record that has its number and agrees with it. Any other is a game of its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far.match import FarMatch, other_side
from gamekit.language import Phrase
from gamekit.saving.record import OWN
from gamekit.state import BRIEF, UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.play.game import Play
    from gamekit.saving.record import Record

_OPENING = 2  # By then, both players have bitten.


class Post:
    """A *letter* is the match that a link holds."""

    def __init__(self, game: Play) -> None:
        self._game = game

    def match(self) -> FarMatch:
        """Give the match on the board, while that is a far game."""
        assert isinstance(self._game.match, FarMatch)
        return self._game.match

    def games_of(self, identity: str) -> list[tuple[Record, FarMatch]]:
        read = [(r, self._game.match_in(r)) for r in self._game.records.copies(identity)]
        return [(record, match) for record, match in read if isinstance(match, FarMatch)]

    def deliver(self, letter: FarMatch) -> bool:
        """Put a link's game on the board, and tell whether it has a bite that is new here."""
        bar = letter.start_fields()
        known = [game for game in self.games_of(letter.identity) if game[1].start_fields() == bar]
        if not known:
            self._seat_for_rematch(letter)
            self._begin(letter)
            return True
        record, ours = max(known, key=lambda game: _fit(game[1], letter))
        if _is_another_game(ours, letter):
            self._keep_apart(ours, letter)
            return True
        self._game.swap(ours, record)
        return self._carry_on(ours, letter)

    def seat_player(self, side: str) -> None:
        """A bite that was taken for the wrong side goes if it is unsent."""
        match = self.match()
        if side != match.side:
            match.go_to(max(match.sent, 0))
            match.drop_undone()
        match.go_to(len(match.moves))
        match.sit_at(side)
        match.is_sure = True
        self._keep()

    def change_sides(self) -> None:
        self.seat_player(other_side(self.match().side))

    def tell_of_own_link(self) -> None:
        self._tell(Phrase("far_own"), "far_not_own", self.change_sides)

    def _seat_for_rematch(self, letter: FarMatch) -> None:
        """A rematch is known by its number, which follows that of the game before."""
        before = [m for _, m in self.games_of(str(int(letter.identity) - 1)) if m.is_sure]
        if before:
            letter.sit_at(other_side(before[0].side))
            letter.is_sure = True
        if len(before) == 1:
            letter.take_names_from(before[0])

    def _keep_apart(self, ours: FarMatch, letter: FarMatch) -> None:
        has_same_opening = ours.agreement(letter) >= _OPENING
        has_same_players = has_same_opening and not _is_from_another_friend(ours, letter)
        # Otherwise, one of the two games may have the player on the wrong side.
        if ours.is_sure and (has_same_players or letter.side == ours.side):
            letter.sit_at(ours.side)
            letter.is_sure = True
        letter.series = self._game.new_id()
        if has_same_players and letter.side == ours.side:
            letter.take_names_from(ours)
        self._begin(letter)
        self._tell(Phrase("far_apart"))

    def _begin(self, letter: FarMatch) -> None:
        self._game.open_match(letter)
        self._follow_new_bites()

    def _carry_on(self, ours: FarMatch, letter: FarMatch) -> bool:
        draft = ours.moves[ours.agreement(letter) :]
        is_by_stranger = self._is_signed_by_stranger(ours, letter)
        if not ours.receive(letter):
            self._game.keep()
            self._tell_of_old_link(letter)
            return False
        if is_by_stranger:
            ours.sit_at(ours.player())
            ours.is_sure = False
            self._keep()
        else:
            self._follow_new_bites()
        if draft:
            self._tell(Phrase("far_overtaken", block=draft[0]))
        return True

    def _is_signed_by_stranger(self, ours: FarMatch, letter: FarMatch) -> bool:
        """Tell whether a bite on the player's side bears a name that is not known as theirs."""
        if not (ours.is_sure and letter.friend and letter.side != ours.side):
            return False
        return not _is_one_of(letter.friend, self._game.name, ours.own_name)

    def _follow_new_bites(self) -> None:
        """Another's name shows who has sent a link. The player's own may be a namesake's too."""
        match = self.match()
        name = self._game.name
        if name and match.friend and not (_is_one_of(match.friend, name) or match.is_over()):
            match.is_sure = True
        if match.is_sure or self._game.record.name or not match.is_over():
            self._keep()  # An end is only looked at, until the player says that they played it.
        if match.is_with_friend():
            self.tell_of_own_link()

    def _keep(self) -> None:
        record = self._game.record
        if not (record.name and record.result):  # An old result is in the old score.
            record.standing = OWN
            record.inherited = 0
        self._game.keep(is_moved=True)
        self._game.moved()

    def _tell_of_old_link(self, letter: FarMatch) -> None:
        match = self.match()

        def answer_anew() -> None:
            letter.is_sure = True
            self._begin(letter)

        if letter.moves == match.moves and match.is_with_friend():
            self.tell_of_own_link()
        elif len(letter.moves) < min(_OPENING, match.sent):
            self._tell(Phrase("far_answered"), "far_answer_anew", answer_anew)
        elif not match.is_asking():
            self._game.announcer.notify(Phrase("far_old"), BRIEF)

    def _tell(
        self, text: Phrase, label: str = "", action: Callable[[], None] | None = None
    ) -> None:
        announcer = self._game.announcer
        announcer.withdraw("far_own")
        announcer.notify(text, UNTIL_NEXT_ACTION, label, action)


def _fit(ours: FarMatch, letter: FarMatch) -> tuple[bool, bool, int, bool, bool]:
    """Rank the games that a link may belong to."""
    return (
        not _is_another_game(ours, letter),
        not _is_from_another_friend(ours, letter),
        ours.agreement(letter),
        _is_one_of(letter.friend, ours.friend),
        ours.moves == letter.moves,
    )


def _is_another_game(ours: FarMatch, letter: FarMatch) -> bool:
    """Two friends may have answered an invitation with the same bite."""
    is_known_opening = 0 < len(letter.moves) <= min(_OPENING, ours.sent)
    is_second_answer = is_known_opening and _is_from_another_friend(ours, letter)
    return is_second_answer or ours.has_parted_from(letter)


def _is_from_another_friend(ours: FarMatch, letter: FarMatch) -> bool:
    if not (ours.friend and letter.friend and letter.side == ours.side):
        return False
    return not _is_one_of(letter.friend, ours.friend, ours.nickname)


def _is_one_of(name: str, *names: str) -> bool:
    return name.lower() in [other.lower() for other in names]
