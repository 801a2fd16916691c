"""Read the parts of a save, and merge in those that are waiting.

A waiting part is tried again each time that its section is read, until it has been merged.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields
from gamekit.language import Phrase, Refusal
from gamekit.saving.store import batch_of, next_batch, plain_name, without_version
from gamekit.state import UNTIL_CLOSED

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.state import State

    Read = Callable[[Fields], Callable[[], None]]


class Reader:
    def __init__(self, parts: dict[str, str], state: State) -> None:
        self._parts = parts
        self._state = state
        self._faults: dict[str, Refusal] = {}

    def read(self, section: str, read_save: Read, merge_save: Read) -> list[str]:
        """Put a section in force, and name the parts that it now replaces when it is saved."""
        batches: dict[int, list[str]] = {}
        for name in sorted(self._parts):
            if plain_name(name).split("/")[0] == section:
                batches.setdefault(batch_of(name), []).append(name)
        faults_before = len(self._faults)
        taken: list[str] = []
        for batch in sorted(batches):
            taken += self._take(batches[batch], read_save, merge_save if taken else None)
        if len(self._faults) > faults_before:
            self._tell_faults()
        return taken

    def _take(self, names: list[str], read_save: Read, merge_save: Read | None) -> list[str]:
        """Trying them all at once comes first, since reading a long game twice would be slow."""
        try:
            put_in_force = self._check(names, read_save)
        except Refusal:
            names = [name for name in names if self._is_readable(name, read_save)]
            put_in_force = None
        if not names:
            return []
        try:
            if merge_save or not put_in_force:
                put_in_force = self._check(names, merge_save or read_save)
        except Refusal as cause:
            for name in names:
                self._set_aside(name, cause)
            return []
        put_in_force()
        return names

    def _check(self, names: list[str], read: Read) -> Callable[[], None]:
        text = "&".join([without_version(self._parts[name]) for name in names])
        fields = Fields(text, len(text))
        put_in_force = read(fields)
        fields.finish()
        return put_in_force

    def _is_readable(self, name: str, read_save: Read) -> bool:
        try:
            self._check([name], read_save)
        except Refusal as cause:
            self._set_aside(name, cause)
            return False
        return True

    def _set_aside(self, name: str, cause: Refusal) -> None:
        if "+" not in name:
            text = self._parts.pop(name)
            name += f"+{next_batch(self._parts)}"
            self._parts[name] = text
        self._faults[name] = cause

    def _tell_faults(self) -> None:
        causes = {_text_key(name): self._faults[name] for name in sorted(self._faults)}
        text: object = ""
        for key in sorted(causes, reverse=True):
            text = Phrase("bad_part", part=Phrase(key), cause=causes[key], more=text)
        if isinstance(text, Phrase):
            self._state.notify(text, UNTIL_CLOSED, "discard_save", self._discard_faulty)

    def _discard_faulty(self) -> None:
        for name in self._faults:
            self._parts.pop(name, None)
        self._faults = {}


def _text_key(name: str) -> str:
    """Parts that differ only in a number, such as "bot/kept_2", have one text."""
    return "part_" + plain_name(name).split("/")[-1].rstrip("0123456789_")
