"""One game's save in the browser's storage: its *parts* and its *records*, each under its own key.

A part *waits* if it came from a file or an older release, or if it could not be read. Its name then
ends in "+" and the number of its *batch*, which is the parts that came together.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from typing import Protocol

    class Storage(Protocol):
        def names(self, prefix: str) -> list[str]:
            """List the keys that begin so, in order and without that beginning."""

        def read(self, key: str, longest: int) -> str | None: ...
        def write(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...

    Changes = dict[str, str | None]  # By name: the new text, or None for what goes.


SAVE_VERSION = 4
# An older copy offers to discard what it cannot read, so each version has keys of its own.
PREFIX = "chomp/v4/"
RECORD_MARK = "@"  # It stands before a record's name, also in a file and while the record waits.
LONGEST_PART = 500_000


def part_of(key: str, section: str, save_parts: dict[str, tuple[str, ...]]) -> str:
    """Name the part that `save_parts` gives a key, or else the section's own."""
    for part, keys in save_parts.items():
        if key in keys:
            return section + "/" + part
    return section


def without_version(text: str) -> str:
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


def plain_name(name: str) -> str:
    return name.partition("+")[0]


def batch_of(name: str) -> int:
    """Give 0 for a part that is not waiting."""
    if "+" not in name:
        return 0
    return whole_number(name.partition("+")[2]) or 1


def next_batch(parts: dict[str, str]) -> int:
    return 1 + max([0] + [batch_of(name) for name in parts])


def as_waiting(parts: dict[str, str], arriving: dict[str, str]) -> dict[str, str]:
    """Name new batches beside these parts. What is there already, word for word, is left out."""
    known: dict[str, list[str]] = {}
    for name, text in parts.items():
        known.setdefault(plain_name(name), []).append(text)
    first = next_batch(parts)
    batches = sorted({batch_of(name) for name in arriving})
    return {
        f"{plain_name(name)}+{first + batches.index(batch_of(name))}": text
        for name, text in arriving.items()
        if text not in known.get(plain_name(name), [])
    }


def read_all(storage: Storage, prefix: str) -> dict[str, str]:
    names = storage.names(prefix)
    return {name: storage.read(prefix + name, LONGEST_PART + 1) or "" for name in names}


class Store:
    """Beside the save stands a *stamp*, which changes with it. Other tabs watch only that."""

    def __init__(self, storage: Storage, game: str, seed: int) -> None:
        self._storage = storage
        self._stamp_key = PREFIX + game
        self._part_prefix = PREFIX + game + "/"
        self._record_prefix = PREFIX + game + RECORD_MARK
        self._seed = seed
        self._writes = 0
        self._stamp: str | None = None

    def load(self) -> dict[str, str]:
        """Give the text of each part, by its name."""
        self._stamp = self._read_stamp()
        return read_all(self._storage, self._part_prefix)

    def record_names(self) -> list[str]:
        return self._storage.names(self._record_prefix)

    def read_record(self, name: str) -> str | None:
        return self._storage.read(self._record_prefix + name, LONGEST_PART + 1)

    def has_news(self) -> bool:
        """Tell whether another page has saved since this one last loaded or stored."""
        return self._read_stamp() not in (None, self._stamp)

    def is_wiped(self) -> bool:
        """Tell whether what this page has loaded or stored is gone."""
        return self._stamp is not None and self._read_stamp() is None

    def store(self, parts: Changes, records: Changes) -> bool:
        """Make all these changes, or else leave the storage as it was."""
        if self.has_news():
            return False
        changes = [(self._part_prefix + name, text) for name, text in parts.items()]
        changes += [(self._record_prefix + name, text) for name, text in records.items()]
        if not changes:
            return True
        # What goes is first, to make room for the rest.
        changes = [c for c in changes if c[1] is None] + [c for c in changes if c[1] is not None]
        stamp = f"{self._seed}-{self._writes + 1}"
        before: list[tuple[str, str | None]] = []
        for key, text in changes + [(self._stamp_key, stamp)]:
            before.append((key, self._storage.read(key, LONGEST_PART + 1)))
            if not self._put(key, text):
                for changed_key, old_text in reversed(before):
                    self._put(changed_key, old_text)
                return False
        self._writes += 1
        self._stamp = stamp
        return True

    def _put(self, key: str, text: str | None) -> bool:
        if text is None:
            self._storage.remove(key)
            return True
        # Only what came from outside, and was cut to be refused by name, may be one longer.
        return len(text) <= LONGEST_PART + 1 and self._storage.write(key, text)

    def _read_stamp(self) -> str | None:
        return self._storage.read(self._stamp_key, 40)
