"""The base class of a mode whose screen is a form or a sheet. The page hides its empty board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.mode import Mode
from chomp_app.texts import TEXTS
from chomp_core import POISON

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite

_EMPTY = [[POISON]]


class Boardless(Mode):
    def bar(self) -> Bar:
        return _EMPTY

    def size(self) -> tuple[int, int]:
        return 1, 1

    def bite(self, bite: Bite, rest: Bar) -> None:
        raise TEXTS.refusal("already_eaten")
