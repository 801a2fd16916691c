"""A *mode* owns the bar: the game, the puzzles or the lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.texts import TEXTS
from chomp_core import chomp

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from gamekit.language import Refusal
    from gamekit.state import Task

    Bar = list[list[str]]
    Bite = tuple[int, int]
    Say = Callable[..., str]

    class Mode(Protocol):
        def bar(self) -> Bar: ...

        def size(self) -> tuple[int, int]:
            """Give the rows and columns of the whole bar."""

        def marks(self) -> list[tuple[Bite, str]]:
            """List the marked blocks, each with its kind: "win", "hint", "wrong" or "aim"."""

        def status(self, say: Say) -> tuple[str, str]:
            """Give the message and the line below it."""

        def bite(self, bite: Bite, rest: Bar) -> None:
            """Take the player's bite, which leaves `rest`, or refuse it."""

        def wish(self) -> Task | None:
            """Say what the computer should do next."""


AIM_MS = 550  # The computer shows its bite for this long before it takes it.


def rule_refusal(bite: Bite, error: ValueError) -> Refusal:
    """Pass on what `chomp` said against a bite, since a learner may have added a rule to it."""
    return TEXTS.refusal("poisoned") if bite == (0, 0) else TEXTS.refusal("rule", cause=str(error))


def rest_after(bar: Bar, bite: Bite) -> Bar:
    try:
        return chomp(bar, *bite)
    except ValueError as error:
        raise rule_refusal(bite, error) from None
