"""A game against a friend far away. Each bite travels as a link that holds the whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.far.texts import TEXTS
from chomp_app.match import PLAYERS, Match, read_board
from gamekit.fields import LARGEST_NUMBER
from gamekit.history import shared_start

if TYPE_CHECKING:
    from gamekit.fields import Fields


class FarMatch(Match):
    """`side` is this device's player. `sent` is how many moves both have, or -1 before any link."""

    def __init__(self, size: tuple[int, int], start: list[int], number: int, side: str) -> None:
        super().__init__(size, "far", start=start)
        self.identity = str(number)
        self.series = self.identity  # It stays through a run of rematches.
        self.side = side
        self.friend = ""  # As the friend signs their links.
        self.sent = -1
        self.nickname = ""  # What the player has chosen to call the friend.
        self.own_name = ""  # As the player has signed in another browser.
        self.is_sure = True  # A link does not say who opens it, so the side may be a guess.

    def role(self, player: str) -> str:
        return "far_you" if player == self.side else "far_friend"

    def computer_moves_at(self, ply: int) -> bool:
        return False

    def is_unfinished(self) -> bool:
        return super().is_unfinished() if self.moves else self.sent == 0

    def allows_help(self) -> bool:
        return self.is_over()

    def is_with_friend(self) -> bool:
        """Tell whether the next thing is the friend's: a bite, or seeing that the game is lost."""
        return PLAYERS[len(self.moves) % 2] != self.side

    def needs_sending(self) -> bool:
        return self.is_with_friend() and self.sent < len(self.moves)

    def check_turn(self) -> None:
        if not self.is_at_end():
            raise TEXTS.refusal("far_looking_back")
        if self.is_with_friend():
            raise TEXTS.refusal("far_unsent" if self.needs_sending() else "far_not_your_turn")

    def undo_target(self) -> int | None:
        return self.at - 1 if self.at and self.is_at_end() and self.needs_sending() else None

    def redo_target(self) -> int | None:
        return None

    def rematch(self, size: tuple[int, int], start: list[int]) -> FarMatch:
        """Both friends get the same number, so it is one game whoever asks first."""
        number = int(self.identity) % LARGEST_NUMBER + 1
        match = FarMatch(size, start, number, other_side(self.side))
        match.take_names_from(self)
        return match

    def take_names_from(self, other: FarMatch) -> None:
        """For a game against the same friend."""
        self.friend = self.friend or other.friend
        self.nickname = other.nickname
        self.own_name = other.own_name or self.own_name
        self.series = other.series

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("far", self.identity)]
        pairs += self.start_fields() + [("moves", ",".join(self.moves))]
        if for_link:
            return pairs
        return pairs + [
            ("side", self.side),
            ("seat", "sure" if self.is_sure else "guess"),
            ("friend", self.friend),
            ("nickname", self.nickname),
            ("own_name", self.own_name),
            ("series", self.series),
            ("sent", self.sent + 1),
        ]

    def letter(self, name: str) -> list[tuple[str, object]]:
        """Give the link's fields. `far` comes first and `check` last, so any cut is noticed."""
        return self.fields(for_link=True) + [("from", name), ("check", self.checksum())]

    def checksum(self) -> str:
        check = 0
        for char in "".join([str(value) for _, value in self.fields(for_link=True)]):
            check = (check * 31 + ord(char)) % 9000
        return str(1000 + check)

    def receive(self, letter: FarMatch) -> bool:
        """Take the bites of a link, and tell whether one is new. An unsent bite gives way."""
        is_own_draft = self.is_sure and letter.moves == self.moves
        is_new = len(letter.moves) > max(self.sent, 0) and not is_own_draft
        if is_new:
            self.go_to(self.agreement(letter))
            for bite in letter.bites[self.at :]:
                self.play(bite)
            self.sent = len(self.moves)
            if not self.is_sure:
                self.sit_at(letter.side)
        elif not letter.moves:
            self.sent = max(self.sent, 0)
        self.learn_name(letter, may_replace=is_new)
        return is_new

    def agreement(self, letter: FarMatch) -> int:
        return shared_start(self.moves, letter.moves)

    def has_parted_from(self, letter: FarMatch) -> bool:
        """Tell whether a link differs from what has been sent, or from a result."""
        settled = len(self.moves) if self.is_over() else self.sent
        return self.agreement(letter) < min(settled, len(letter.moves))

    def learn_name(self, letter: FarMatch, may_replace: bool) -> None:
        """A link is signed by whoever took its last bite, which may be this player."""
        if letter.friend and letter.side == self.side:
            self.friend = letter.friend if may_replace else self.friend or letter.friend
        elif letter.friend:
            self.own_name = letter.friend if may_replace else self.own_name or letter.friend

    def sit_at(self, side: str) -> None:
        """Each name stays with the side that signed with it."""
        if side != self.side:
            self.side = side
            self.friend, self.own_name = self.own_name, self.friend

    def is_you(self, player: str) -> bool:
        return player == self.side

    def given_name(self, player: str) -> str:
        return "" if player == self.side else self.nickname or self.friend

    def is_asking(self) -> bool:
        """A bite answers the question too, unless it is undone."""
        return not (self.is_sure or self.needs_sending())

    def waiting_words(self) -> str:
        if not self.is_at_end():
            return super().waiting_words()
        return "far_send_now" if self.needs_sending() else "far_waiting"

    def next_step(self) -> str:
        if not self.is_at_end():
            return ""
        if not self.is_with_friend():
            return "" if self.moves else "far_invitation"
        if not self.needs_sending():
            return "" if self.winner() else "far_sent"
        if self.winner():
            return "far_send_result"
        return "far_can_undo" if self.at else "far_invite"


def other_side(side: str) -> str:
    return "second" if side == "first" else "first"


def read_far_match(fields: Fields, longest_side: int) -> FarMatch:
    """Read a save, or a link. A link guesses that whoever opens it is the one to move."""
    is_save = fields.has("sent")
    check = fields.text("check")
    if not is_save and len(check) < 4:
        raise TEXTS.refusal("far_cut")
    size, start, number = read_board(fields, longest_side)
    match = FarMatch(size, start, fields.number("far", 0), "first")
    match.label_with_divisors(number)
    match.read_history(fields, match.play_label)
    if is_save:
        _read_seat(match, fields)
    elif check != match.checksum():
        raise TEXTS.refusal("far_changed")
    else:
        match.side = match.player()
        match.sent = len(match.moves)
        match.friend = clean_name(fields.text("from"))
        match.is_sure = False
    return match


def _read_seat(match: FarMatch, fields: Fields) -> None:
    match.side = fields.choice("side", PLAYERS, "first")
    match.sent = fields.number("sent", 0) - 1
    match.friend = clean_name(fields.text("friend"))
    match.nickname = clean_name(fields.text("nickname"))
    match.own_name = clean_name(fields.text("own_name"))
    match.series = clean_name(fields.text("series"))
    match.is_sure = fields.choice("seat", ("sure", "guess"), "sure") == "sure"
