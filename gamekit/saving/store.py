"""One game's save in the browser's storage. It is made of *parts*, each under a key of its own.

A part *waits* if it came from a file or an older release, or if it could not be read. Its name then
ends in "+" and the number of its *batch*, which is the parts that came together.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number

if TYPE_CHECKING:
    from typing import Protocol

    class Storage(Protocol):
        def keys(self, prefix: str) -> list[str]: ...
        def read(self, key: str, longest: int) -> str | None: ...
        def write(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...


SAVE_VERSION = 3
# An older copy offers to discard what it cannot read, so each version has keys of its own.
PREFIX = "chomp/v3/"
LONGEST_PART = 500_000


def is_earlier_game(key: str) -> bool:
    """Each earlier game has a key such as "earlier_12", and is a part by itself."""
    return key.startswith("earlier_") and key[len("earlier_") :].isdigit()


def part_of(key: str, section: str, save_parts: dict[str, tuple[str, ...]]) -> str:
    """Name the part that `save_parts` gives a key, or else the section's own."""
    for part, keys in save_parts.items():
        if key in keys:
            return section + "/" + part
    return section


def batch_of(name: str) -> int:
    """Give 0 for a part that is not waiting."""
    if "+" not in name:
        return 0
    return whole_number(name.partition("+")[2]) or 1


def next_batch(parts: dict[str, str]) -> int:
    return 1 + max([0] + [batch_of(name) for name in parts])


def add_waiting(parts: dict[str, str], arriving: dict[str, str]) -> None:
    """Add parts as new batches. One that is there already, word for word, is left out."""
    known: dict[str, list[str]] = {}
    for name, text in parts.items():
        known.setdefault(name.split("+")[0], []).append(text)
    first = next_batch(parts)
    batches = sorted({batch_of(name) for name in arriving})
    for name, text in arriving.items():
        plain_name = name.split("+")[0]
        if text not in known.get(plain_name, []):
            parts[f"{plain_name}+{first + batches.index(batch_of(name))}"] = text


class Store:
    """Beside the parts stands a *stamp*, which changes with them. Other tabs watch only that."""

    def __init__(self, storage: Storage, game: str, seed: int) -> None:
        self._storage = storage
        self._stamp_key = PREFIX + game
        self._prefix = PREFIX + game + "/"
        self._seed = seed
        self._writes = 0
        self._stamp: str | None = None
        self._stored: dict[str, str] = {}

    def load(self) -> dict[str, str]:
        """Give the text of each part, by its name."""
        self._stamp = self._read_stamp()
        self._stored = {
            key[len(self._prefix) :]: self._storage.read(key, LONGEST_PART + 1) or ""
            for key in self._storage.keys(self._prefix)
        }
        return dict(self._stored)

    def has_news(self) -> bool:
        """Tell whether another page has saved since this one last loaded or stored."""
        return self._read_stamp() not in (None, self._stamp)

    def store(self, parts: dict[str, str]) -> bool:
        """Make the storage hold exactly these parts, or else leave it as it was."""
        stamp = self._read_stamp()
        if stamp is None:
            self.load()  # The storage is new, or has been wiped.
        elif stamp != self._stamp:
            return False
        stored = self._stored
        changed = [name for name in stored if name not in parts]
        changed += [name for name in parts if parts[name] != stored.get(name)]
        if not changed:
            return True
        # What shrinks goes first, to make room for what grows.
        changed.sort(key=lambda name: len(parts.get(name, "")) - len(stored.get(name, "")))
        done = []
        for name in changed:
            if not self._put(name, parts.get(name)):
                break
            done.append(name)
        if done == changed and self._write_stamp():
            self._stored = dict(parts)
            return True
        for name in reversed(done):
            self._put(name, stored.get(name))
        return False

    def _put(self, name: str, text: str | None) -> bool:
        if text is None:
            self._storage.remove(self._prefix + name)
            return True
        return self._storage.write(self._prefix + name, text)

    def _read_stamp(self) -> str | None:
        return self._storage.read(self._stamp_key, 40)

    def _write_stamp(self) -> bool:
        self._writes += 1
        stamp = f"{self._seed}-{self._writes}"
        if not self._storage.write(self._stamp_key, stamp):
            return False
        self._stamp = stamp
        return True
