"""A game of Chomp: its settings and its bites."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.mode import rest_after
from chomp_app.notation import read_bite, read_size
from chomp_core import COLS, ROWS, block_label, check_winner, create_chocolate_bar
from gamekit.history import History

if TYPE_CHECKING:
    from gamekit.fields import Fields

OPPONENTS = ("friend", "easy", "medium", "perfect")
PLAYERS = ("first", "second")
LONGEST_SIDE_IN_PAGE = max(12, ROWS, COLS)


class Match(History):
    """`bars[n]` is the bar after n bites, and `bites[n]` is the bite taken from it."""

    def __init__(
        self,
        size: tuple[int, int] = (ROWS, COLS),
        opponent: str = "friend",
        computer: str = "second",
    ) -> None:
        super().__init__()
        self.size = size
        self.opponent = opponent
        self.computer = computer
        self.bars = [create_chocolate_bar(*size)]
        self.bites: list[tuple[int, int]] = []

    @property
    def bar(self) -> list[list[str]]:
        return self.bars[self.at]

    def label(self, bite: tuple[int, int]) -> str:
        return block_label(bite[0], bite[1], *self.size)

    def play(self, bite: tuple[int, int]) -> None:
        self.take(bite, rest_after(self.bar, bite))

    def take(self, bite: tuple[int, int], rest: list[list[str]]) -> None:
        """Note a bite, and the bar that it leaves."""
        self.bars = self.bars[: self.at + 1] + [rest]
        self.bites = self.bites[: self.at] + [bite]
        self.record(self.label(bite))

    def play_label(self, text: str) -> None:
        self.play(read_bite(text, self.bar, self.size))

    def player(self) -> str:
        """Name the player to move: "first" or "second"."""
        return PLAYERS[self.at % 2]

    def winner(self) -> str | None:
        return PLAYERS[(self.at - 1) % 2] if check_winner(self.bar) else None

    def is_computer(self, player: str) -> bool:
        return self.opponent != "friend" and player == self.computer

    def computer_moves_at(self, ply: int) -> bool:
        return self.is_computer(PLAYERS[ply % 2]) and not check_winner(self.bars[ply])

    def is_unfinished(self) -> bool:
        return bool(self.moves) and not check_winner(self.bars[len(self.moves)])

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        size: list[tuple[str, object]] = [("size", write_size(self.size))]
        computer = "first" if self.computer == "first" else ""
        players: list[tuple[str, object]] = [("opponent", self.opponent), ("computer", computer)]
        return size + self.history_fields(for_link) + players


def write_size(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"


def read_match(fields: Fields, longest_side: int = LONGEST_SIDE_IN_PAGE) -> Match:
    size = fields.read("size", lambda text: read_size(text, longest_side), f"{ROWS}x{COLS}")
    opponent = fields.choice("opponent", OPPONENTS, "friend")
    match = Match(size, opponent, fields.choice("computer", PLAYERS, "second"))
    match.read_history(fields, match.play_label)
    return match
