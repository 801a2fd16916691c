"""Browse the collection, and practise a trap: the computer is in it, and the player must win."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import FAMILIES, by_size, family_of, name_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.computer.bout import Bout
from chomp_app.road.texts import TEXTS
from gamekit.state import Task

if TYPE_CHECKING:
    from gamekit.language import Say


class Practice(Bout):
    """While a trap is only looked at, the player has the move, and may try to get out of it.

    `first_start` is on the board as an example, until the player has a trap of their own.
    """

    texts = TEXTS
    first_start = (3, 1, 1)
    start_key = "trap"

    def enter(self) -> None:
        if self._has_better_example():
            self.choose(self.router.collection().traps[-1])

    def choose(self, key: str) -> None:
        self.begin(shape_of(key), "second")

    def start_over(self) -> None:
        self.begin(self.start(), "first")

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
        if self.ending_shown() == "win":
            return say("you_win"), say("practice_won")
        message, detail = super().status(say)
        if self.is_practising():
            is_keeping = self.match.moves and not (self.is_over() or self.trap_shown())
            if is_keeping and self.match.player() == "second":
                return message, detail + " " + say("practice_again")
            return message, detail or say("practice_task")
        if self.match.winner():
            return message, say("no_way_out")
        if self.match.moves:
            return message, detail
        title = say("a_trap" if self.has(self.start()) else "example_trap")
        return title, sentence(say("practice_help", trap=name_of(self.start(), say)))

    def _has_better_example(self) -> bool:
        return bool(self.router.collection().traps) and not self.has(self.start())

    def bookkeeping(self) -> Task | None:
        """The player's first trap may be judged only after the collection has been opened."""
        if self._has_better_example() and not self.match.moves:
            return Task("", [], lambda _answer: self.enter())
        return super().bookkeeping()
