"""Browse the collection, and practise a trap: the computer is in it, and the player must win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.board.traps import FAMILIES, by_size, describe, family_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.computer.bout import Bout
from chomp_app.match import LONGEST_SAVED_SIDE, PLAYERS, Match, size_of
from chomp_core import row_lengths
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Say
    from gamekit.fields import Fields

_EXAMPLE = "3,1,1"  # It is on the board until the player has a trap of their own.


class Practice(Bout):
    """While a trap is only looked at, the player has the move, and may try to get out of it."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.choose(_EXAMPLE)

    def enter(self) -> None:
        if self.has_better_example():
            self.choose(self.router.collection().traps[-1])

    def choose(self, key: str) -> None:
        self._begin(shape_of(key), "second")

    def start_over(self) -> None:
        self._begin(self.trap(), "first")

    def trap(self) -> list[int]:
        return row_lengths(self.match.bars[0])

    def is_practising(self) -> bool:
        return self.match.computer == "first"

    def restart_label(self) -> str:
        return super().restart_label() if self.is_practising() else "practise"

    def shelves(self) -> list[tuple[str, list[str]]]:
        """Give the collection by family, and last the traps that have none."""
        keys = by_size(self.router.collection().traps)
        shelves = [
            (family, [key for key in keys if family_of(shape_of(key)) == family])
            for family in FAMILIES + ("",)
        ]
        return [(family, own) for family, own in shelves if own]

    def status(self, say: Say) -> tuple[str, str]:
        message, detail = super().status(say)
        if self.ending_shown() == "win":
            return say("you_win"), say("practice_won")
        if self.is_practising():
            is_keeping = self.match.moves and not (self.is_over() or self.trap_shown())
            if is_keeping and self.match.player() == "second":
                return message, detail + " " + say("practice_again")
            return message, detail or say("practice_task")
        if self.match.winner():
            return message, say("no_way_out")
        if self.match.moves:
            return message, detail
        title = say("a_trap" if self.has(self.trap()) else "example_trap")
        return title, sentence(say("practice_help", trap=describe(self.trap(), say)))

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [
            ("trap", write_shape(self.trap())),
            ("computer", self.match.computer),
        ]
        return own + self.match.history_fields(for_link=False)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        trap = fields.read("trap", lambda text: read_shape(text, LONGEST_SAVED_SIDE), _EXAMPLE)
        match = Match(size_of(trap), "perfect", fields.choice("computer", PLAYERS, "second"), trap)
        match.read_history(fields, match.play_label)
        return lambda: self.set_match(match)

    def has_better_example(self) -> bool:
        return bool(self.router.collection().traps) and not self.has(self.trap())

    def bookkeeping(self) -> Task | None:
        """The player's first trap may be judged only after the collection has been opened."""
        if self.has_better_example() and not self.match.moves:
            return Task("", [], lambda _answer: self.enter())
        return super().bookkeeping()
