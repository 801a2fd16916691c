"""A save under one key, as versions 1 and 2 were kept. The pages use `_keeper.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields
from gamekit.language import Refusal
from gamekit.saving.store import LONGEST_PART
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Storage(Protocol):
        def read(self, key: str, longest: int) -> str | None: ...
        def write(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...


LONGEST_SAVE = LONGEST_PART


class SaveSlot:
    """A save lives under `chomp/NAME`. If that is unreadable, under `chomp/NAME+`, and so on."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._storage = storage
        self.first_key = "chomp/" + name
        self._key = self.first_key
        self._seen: dict[str, str | None] = {}

    def load(self, restore: Callable[[Fields], None]) -> Refusal | None:
        """Pass the first readable save to `restore`. Return why an earlier one was not."""
        self._key, self._seen = self.first_key, {}
        damage = None
        while True:
            text = self._seen[self._key] = self._read(self._key)
            if text is None:
                return damage
            try:
                restore(_read_whole(text))
                return damage
            except Refusal as refusal:
                damage = damage or refusal
                self._key += "+"

    def has_news(self) -> bool:
        """Tell whether another page has saved since this one last loaded or stored."""
        return any(self._read(key) not in (None, text) for key, text in self._seen.items())

    def store(self, text: str) -> bool:
        if len(text) > LONGEST_SAVE or self.has_news() or not self._storage.write(self._key, text):
            return False
        self._seen[self._key] = text
        return True

    def discard_damaged(self) -> None:
        """Free the first key, for the next `store`."""
        while self._key != self.first_key:
            self._storage.remove(self._key)
            self._key = self._key[:-1]
        self._storage.remove(self._key)
        self._seen = {self._key: None}

    def _read(self, key: str) -> str | None:
        return self._storage.read(key, LONGEST_SAVE + 1)


def _read_whole(text: str) -> Fields:
    last_field = text.split("&")[-1].strip()
    if len(text) <= LONGEST_SAVE and not (last_field.startswith("v=") and last_field[2:]):
        raise TEXTS.refusal("cut_short")
    return Fields(text, LONGEST_SAVE)
