"""A game's moves, with a cursor for undo and redo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal, excerpt
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields


class History:
    """`at` is the number of moves on the board; the moves after it can be redone."""

    def __init__(self) -> None:
        self.moves: list[str] = []
        self.at = 0

    def computer_moves_at(self, ply: int) -> bool:
        """Tell whether the computer is the one to move after `ply` moves."""
        raise NotImplementedError

    def record(self, move: str) -> None:
        self.moves[self.at :] = [move]
        self.at += 1

    def go_to(self, ply: int) -> None:
        self.at = ply

    def drop_undone(self) -> None:
        self.moves = self.moves[: self.at]

    def is_at_end(self) -> bool:
        return self.at == len(self.moves)

    def awaits_play_on(self) -> bool:
        """Tell whether it is the computer's turn in a place where it does not move by itself."""
        return not self.is_at_end() and self.computer_moves_at(self.at)

    def undo_target(self) -> int | None:
        """Find the last turn of a person, since the computer would only move again."""
        for ply in range(self.at - 1, -1, -1):
            if not self.computer_moves_at(ply):
                return ply
        return None

    def redo_target(self) -> int | None:
        for ply in range(self.at + 1, len(self.moves) + 1):
            if ply == len(self.moves) or not self.computer_moves_at(ply):
                return ply
        return None

    def history_fields(self, for_link: bool) -> list[tuple[str, object]]:
        """A link holds the moves on the board. A save also holds those that were undone."""
        if for_link:
            return [("moves", ",".join(self.moves[: self.at]))]
        return [("moves", ",".join(self.moves)), ("at", "" if self.is_at_end() else self.at)]

    def read_history(self, fields: Fields, play: Callable[[str], None]) -> None:
        replay(fields.items("moves"), play)
        self.go_to(fields.number("at", len(self.moves), high=len(self.moves)))


def shared_start(moves: list[str], others: list[str]) -> int:
    """Count the moves with which both begin."""
    for ply, (move, other) in enumerate(zip(moves, others)):
        if move != other:
            return ply
    return min(len(moves), len(others))


def replay(moves: list[str], play: Callable[[str], object]) -> None:
    """Play moves that came from outside, and say which one is wrong."""
    for index, move in enumerate(moves):
        try:
            play(move)
        except Refusal as cause:
            raise TEXTS.refusal(
                "bad_move", number=index + 1, move=excerpt(move), cause=cause
            ) from None
