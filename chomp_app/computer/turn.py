"""The computer's turn, in every mode: it thinks, shows its aim, pauses, and bites."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import rest_after
from chomp_core import legal_bites, row_lengths
from gamekit.language import Refusal
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from chomp_app.match import Bar, Bite


_AIM_MS = 550  # The computer shows its bite for this long before it takes it.


class ComputerTurn:
    def __init__(self) -> None:
        self.aim: Bite | None = None

    def thinking(self, bar: Bar, level: str, seed: int) -> Task:
        question = [row_lengths(bar), level, seed]
        return Task("choose_move", question, lambda reply: self.take_aim(bar, reply))

    def take_aim(self, bar: Bar, reply: Sequence[int]) -> None:
        self.aim = allowed_bite(bar, (reply[0], reply[1]))

    def biting(self, bar: Bar, take: Callable[[Bite, Bar], object]) -> Task | None:
        """Once there is an aim, give the pause at whose end `take` gets the bite."""

        def finish(bite: Bite) -> None:
            self.aim = None
            take(bite, rest_after(bar, bite))

        return Task("", self.aim, finish, _AIM_MS) if self.aim else None

    def cancel(self) -> None:
        self.aim = None

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.aim, "aim")] if self.aim else []


def allowed_bite(bar: Bar, wanted: Bite) -> Bite:
    """The solver knows only the usual rules. If a learner's own forbids its bite, take another."""
    for bite in [wanted] + legal_bites(bar):
        try:
            rest_after(bar, bite)
            return bite
        except Refusal as cause:
            refusal = cause
    raise refusal
