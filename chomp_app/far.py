"""A game against a friend far away. Each bite travels as a link that holds the whole game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import PLAYERS, Match, read_start
from chomp_app.texts import TEXTS
from gamekit.fields import write_flag
from gamekit.language import excerpt

if TYPE_CHECKING:
    from gamekit.fields import Fields

LONGEST_NAME = 20


class FarMatch(Match):
    """`side` is this device's player. `sent` is how many moves both have, or -1 before any link."""

    def __init__(self, size: tuple[int, int], start: list[int], identity: int, side: str) -> None:
        super().__init__(size, "far", start=start)
        self.identity = identity
        self.side = side
        self.friend = ""
        self.sent = -1
        self.has_bitten = False  # Until then, the side is only a guess from the first link.

    def role(self, player: str) -> str:
        return "far_you" if player == self.side else "far_friend"

    def computer_moves_at(self, ply: int) -> bool:
        return False

    def is_unfinished(self) -> bool:
        return super().is_unfinished() if self.moves else self.sent == 0

    def allows_help(self) -> bool:
        return bool(self.moves) and not self.is_unfinished()

    def is_with_friend(self) -> bool:
        """Tell whether the next thing is the friend's: a bite, or seeing that the game is lost."""
        return PLAYERS[len(self.moves) % 2] != self.side

    def needs_sending(self) -> bool:
        return self.is_with_friend() and self.sent < len(self.moves)

    def take(self, bite: tuple[int, int], rest: list[list[str]]) -> None:
        if self.player() == self.side:
            self.has_bitten = True
        super().take(bite, rest)

    def check_turn(self) -> None:
        if not self.is_at_end():
            raise TEXTS.refusal("far_looking_back")
        if self.is_with_friend():
            raise TEXTS.refusal("far_unsent" if self.needs_sending() else "far_not_your_turn")

    def undo_target(self) -> int | None:
        return self.at - 1 if self.at and self.is_at_end() and self.needs_sending() else None

    def redo_target(self) -> int | None:
        return None

    def rematch(self) -> FarMatch:
        """Both friends get the same identity, so it is one game whoever asks first."""
        side = "second" if self.side == "first" else "first"
        match = FarMatch(self.size, self.start, self.identity % 999_999_999 + 1, side)
        match.friend = self.friend
        return match

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("far", self.identity)]
        pairs += self.start_fields() + [("moves", ",".join(self.moves))]
        if for_link:
            return pairs
        return pairs + [
            ("side", self.side),
            ("bitten", write_flag(self.has_bitten)),
            ("friend", self.friend),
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
        """Take the friend's bite from a link, and tell whether it held one that is new."""
        known = len(self.moves)
        if self.start_fields() != letter.start_fields():
            raise TEXTS.refusal("far_other_bar")
        for ply, move in enumerate(letter.moves):
            if ply < known and move != self.moves[ply]:
                raise TEXTS.refusal(
                    "far_differs", number=ply + 1, theirs=move, ours=self.moves[ply]
                )
            if ply >= known and PLAYERS[ply % 2] == self.side and self.has_bitten:
                raise TEXTS.refusal("far_not_ours", number=ply + 1, theirs=move)
        if len(letter.moves) > known and not self.has_bitten:
            self.side = letter.side  # The first link here may have been the player's own.
        if letter.side == self.side:  # Or it is a link that this player sent.
            self.friend = letter.friend or self.friend
        self.go_to(known)
        has_bitten = self.has_bitten
        for bite in letter.bites[known:]:
            self.play(bite)
        self.has_bitten = has_bitten
        self.sent = max(self.sent, len(letter.moves))
        return len(letter.moves) > known

    def _is_you(self, player: str) -> bool:
        return player == self.side

    def _name(self, player: str) -> str:
        return "" if player == self.side else self.friend

    def _waiting_words(self) -> str:
        if not self.is_at_end():
            return super()._waiting_words()
        return "far_send_now" if self.needs_sending() else "far_waiting"

    def _next_step(self) -> str:
        if not self.is_at_end():
            return ""
        if not self.is_with_friend():
            return "" if self.moves else "far_invitation"
        if not self.needs_sending():
            return "" if self.winner() else "far_sent"
        if self.winner():
            return "far_send_result"
        return "far_can_undo" if self.at else "far_invite"


def clean_name(text: str) -> str:
    return excerpt(" ".join(text.split())[:LONGEST_NAME]).strip()


def read_far_match(fields: Fields, longest_side: int) -> FarMatch:
    """Read a save, or a link. Whoever gets a link plays the side that is to move in it."""
    is_save = fields.has("sent")
    check = fields.text("check")
    if not is_save and len(check) < 4:
        raise TEXTS.refusal("far_cut")
    size, start = read_start(fields, longest_side)
    match = FarMatch(size, start, fields.number("far", 0), "first")
    match.read_history(fields, match.play_label)
    if is_save:
        match.side = fields.choice("side", PLAYERS, "first")
        match.sent = fields.number("sent", 0) - 1
    elif check != match.checksum():
        raise TEXTS.refusal("far_changed")
    else:
        match.side = match.player()
        match.sent = len(match.moves)
    match.has_bitten = is_save and fields.flag("bitten")
    match.friend = clean_name(fields.text("friend" if is_save else "from"))
    return match
