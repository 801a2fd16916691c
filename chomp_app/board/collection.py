"""The traps that the player has left without help, in any mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.board.traps import key_of
from chomp_app.computer.analysis import is_solvable
from chomp_app.match import LONGEST_SAVED_SIDE
from chomp_core import row_lengths
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar
    from gamekit.fields import Fields

_MOST_MISSED = 12
_SMALLEST_MISSED = 5  # In blocks. A smaller trap would make a puzzle of two taps.


class Collection:
    """`traps` holds keys, as `key_of` in traps.py gives them, and `missed` those to meet again.

    Solving would make a click slow, so a shape that is left waits in `_unjudged` for the worker.
    """

    section = "collection"
    save_parts: dict[str, tuple[str, ...]] = {"unjudged": ("unjudged",)}  # noqa: RUF012

    def __init__(self) -> None:
        self.traps: list[str] = []
        self.missed: list[str] = []
        self._unjudged: list[str] = []

    def note(self, left: Bar) -> None:
        text = write_shape(row_lengths(left))
        if text != "1" and text not in self._unjudged and is_solvable(left):
            self._unjudged.append(text)

    def miss(self, trap: list[int]) -> None:
        if sum(trap) >= _SMALLEST_MISSED:
            self.find(trap)  # It goes to the end of the queue.
            self.missed = self.missed[1 - _MOST_MISSED :] + [key_of(trap)]

    def find(self, trap: list[int]) -> None:
        found = key_of(trap)
        self.missed = [key for key in self.missed if key != found]

    def task(self, at_least: int = 1) -> Task | None:
        """Have the waiting shapes judged, if there are enough of them."""
        if len(self._unjudged) < at_least:
            return None
        asked = self._unjudged[:]

        def keep(traps: list[str]) -> None:
            self._add(traps, [], [])
            self._unjudged = [text for text in self._unjudged if text not in asked]

        return Task("find_traps", [asked], keep)

    def forget(self) -> None:
        self.traps = []
        self.missed = []
        self._unjudged = []

    def save_fields(self) -> list[tuple[str, object]]:
        lists = (("traps", self.traps), ("missed", self.missed), ("unjudged", self._unjudged))
        return [(key, ";".join(shapes)) for key, shapes in lists]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        add = self.merge_save(fields)

        def put_in_force() -> None:
            self.forget()
            add()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        traps = fields.read("traps", _read_shapes)
        missed = fields.read("missed", _read_shapes)
        unjudged = fields.read("unjudged", _read_shapes)
        return lambda: self._add(traps, missed, unjudged)

    def _add(self, traps: list[str], missed: list[str], unjudged: list[str]) -> None:
        for own, arriving in (
            (self.traps, traps),
            (self.missed, missed),
            (self._unjudged, unjudged),
        ):
            for text in arriving:
                if text not in own:
                    own.append(text)


def _read_shapes(text: str) -> list[str]:
    return [write_shape(read_shape(part, LONGEST_SAVED_SIDE)) for part in text.split(";") if part]
