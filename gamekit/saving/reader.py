"""Read the parts of a save, and merge in those that are waiting.

A waiting part is tried again each time that its section is read, until it has been merged.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, whole_number
from gamekit.language import Phrase, Refusal
from gamekit.saving.store import LONGEST_PART, SAVE_VERSION, batch_of, next_batch
from gamekit.state import UNTIL_CLOSED
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.state import State

    Read = Callable[[Fields], Callable[[], None]]


class Reader:
    """It reads the `upgraded` texts, so one that it refuses stays in `parts` as it was stored."""

    def __init__(self, parts: dict[str, str], upgraded: dict[str, str], state: State) -> None:
        self._parts = parts
        self._upgraded = upgraded
        self._state = state
        self._faults: dict[str, Refusal] = {}

    def read(self, section: str, read_save: Read, merge_save: Read) -> list[str]:
        """Put a section in force, and name the parts that it now replaces when it is saved."""
        batches: dict[int, list[str]] = {}
        for name in sorted(self._parts):
            if name.split("+")[0].split("/")[0] == section:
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
        text = "&".join([_without_version(self._upgraded[name]) for name in names])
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
    part = name.split("+")[0].split("/")[-1]
    return "part_earlier" if part.startswith("earlier") else "part_" + part


def _without_version(text: str) -> str:
    """The version is written last, so that a cut is noticed."""
    if len(text) > LONGEST_PART:
        raise TEXTS.refusal("too_long", limit=LONGEST_PART)
    rest, _, last = text.rpartition("&")
    version = whole_number(last[2:].strip()) if last.startswith("v=") else None
    if version is None:
        raise TEXTS.refusal("cut_short")
    if version > SAVE_VERSION:
        raise TEXTS.refusal("newer_version", version=version)
    return rest
