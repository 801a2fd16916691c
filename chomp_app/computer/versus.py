"""The base class of a mode in which the player meets the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import read_shape, write_shape
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import LEVELS, LONGEST_SAVED_SIDE, PLAYERS, Match, size_of
from chomp_app.mode import Mode
from chomp_core import row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say


class Versus(Mode):
    """It is a whole mode as it stands: it takes turns, says whose turn it is, and saves."""

    first_start: tuple[int, ...] = (4, 4, 4)  # The row lengths of its first game.
    level = "perfect"
    computer = "second"  # Its side in that game.
    start_key = "start"  # In the save.

    def __init__(self, seed: int) -> None:
        if self.level not in LEVELS or self.computer not in PLAYERS:
            raise ValueError(f"level must be one of {LEVELS}, and computer one of {PLAYERS}")
        self.seed = seed
        self.turn = ComputerTurn()
        self.begin(list(self.first_start), self.computer)

    @classmethod
    def create(cls, router: Host) -> Versus:
        return cls(router.random.below(LARGEST_NUMBER))

    def begin(self, start: list[int], computer: str = "second") -> None:
        self.seed += 100  # More than most games have plies.
        self.set_match(Match(size_of(start), self.level, computer, start))

    def set_match(self, match: Match) -> None:
        self.match = match
        self.turn.cancel()

    def start(self) -> list[int]:
        return row_lengths(self.match.bars[0])

    def start_over(self) -> None:
        self.begin(self.start(), self.match.computer)

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.check_turn()
        self.match.take(bite, rest)

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        return self.turn.marks()

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match.last_bite()

    def ending_shown(self) -> str:
        winner = self.match.winner()
        if not winner:
            return ""
        return "loss" if self.match.is_computer(winner) else "win"

    def status(self, say: Say) -> tuple[str, str]:
        return words.headline(self.match, say), words.last_bite(self.match, say)

    def task(self) -> Task | None:
        match = self.match
        if not match.computer_moves_at(match.at):
            return self.idle_task()
        return self.turn.biting(match.bar, match.take) or self.reply_task()

    def reply_task(self) -> Task:
        """Have the computer choose its bite, and aim at it."""
        return self.turn.thinking(self.match.bar, self.level, self.seed + self.match.at)

    def idle_task(self) -> Task | None:
        """Say what to do while it is not the computer's turn. An empty task starts its worker."""
        return Task()

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [
            (self.start_key, write_shape(self.start())),
            ("computer", self.match.computer),
        ]
        return own + self.match.history_fields(for_link=False)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        first = write_shape(list(self.first_start))
        start = fields.read(
            self.start_key, lambda text: read_shape(text, LONGEST_SAVED_SIDE), first
        )
        computer = fields.choice("computer", PLAYERS, self.computer)
        match = Match(size_of(start), self.level, computer, start)
        match.read_history(fields, match.play_label)
        return lambda: self.set_match(match)
