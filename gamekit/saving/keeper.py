"""Carry a state to its save and back, so that a part which cannot be read costs only that part.

A *section* is all that one object saves, such as "play". Its `save_parts` divide it into parts,
such as "play/score". A part with "+" in its name is *waiting*: see `store.py`.

An object may have `merge_save`, which is like `read_save` for a save from elsewhere. If it has
none, each part that is still as it began is taken from that save, and the others stay.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import write_fields
from gamekit.saving.store import LONGEST_PART, SAVE_VERSION, Store, is_earlier_game, part_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.saving.reader import Reader
    from gamekit.saving.store import Storage
    from gamekit.state import Holder, State


class Keeper:
    def __init__(
        self, storage: Storage, game: str, state: State, languages: list[str], seed: int
    ) -> None:
        self.storage = storage
        self.game = game
        self.seed = seed
        self.parts: dict[str, str] = {}
        self._state = state
        self._store = Store(storage, game, seed)
        self._language = _ChosenLanguage(state, languages)
        self._reader: Reader | None = None
        # By section and part: the fields that the part's text was written from.
        self._written: dict[str, dict[str, list[tuple[str, str]]]] = {}
        self._untouched: dict[str, dict[str, list[tuple[str, str]]]] = {}  # The same, as it began.
        state.read_section = self._read_section

    def has_news(self) -> bool:
        return self._store.has_news()

    def load(self) -> None:
        self.parts = self._store.load()
        self.add_old_saves(self.parts, self.game)
        self.read_parts()

    def add_old_saves(self, parts: dict[str, str], game: str) -> None:
        """A game that has not been played with this release takes in what earlier ones saved."""
        is_new = all("+" in name for name in parts)
        if is_new and self.storage.read("chomp/" + game, 1) is not None:
            from gamekit.saving.migrations import take_in_old_saves

            take_in_old_saves(parts, self.storage, game)

    def read_parts(self) -> None:
        """Put the parts in force, as far as the state has opened their sections."""
        self._written = {}
        self._state.withdraw("bad_part")
        if self.parts:
            from gamekit.saving.reader import Reader  # A first visit has nothing to read.

            self._reader = Reader(self.parts, self._state.upgraded(self.parts), self._state)
        for section, holder in self._sections():
            self._read_section(section, holder)

    def write_parts(self) -> None:
        """A section that was never opened keeps its parts as they are."""
        for section, holder in self._sections():
            before = self._written.get(section, {})
            now = _divide(section, holder, holder.save_fields())
            for name in before:
                if name not in now:
                    del self.parts[name]
            for name, pairs in now.items():
                if pairs != before.get(name):
                    self.parts[name] = write_fields(pairs, SAVE_VERSION)
            self._written[section] = now

    def save(self) -> bool:
        self.write_parts()
        fits = all(len(text) <= LONGEST_PART or "+" in name for name, text in self.parts.items())
        is_stored = fits and self._store.store(self.parts)
        self._state.note_saving(is_stored)
        return is_stored

    def _sections(self) -> list[tuple[str, Holder]]:
        language: list[tuple[str, Holder]] = [("language", self._language)]
        return language + self._state.sections()

    def _read_section(self, section: str, holder: Holder) -> None:
        merge_save = getattr(holder, "merge_save", None)
        if not merge_save and section not in self._untouched:
            self._untouched[section] = _divide(section, holder, holder.save_fields())
        if self._reader and section not in self._written:
            merge = merge_save or (lambda theirs: self._fill_untouched(section, holder, theirs))
            names = self._reader.read(section, holder.read_save, merge)
            self._written[section] = {name: [("", "")] for name in names}

    def _fill_untouched(self, section: str, holder: Holder, theirs: Fields) -> Callable[[], None]:
        """Parts are taken whole, since their keys may depend on each other."""
        from gamekit.saving.merging import as_fields

        ours = _divide(section, holder, holder.save_fields())
        untouched = self._untouched.get(section, {})
        kept = [name for name in ours if ours[name] != untouched.get(name)]
        pairs = [pair for name in kept for pair in ours[name]]
        for key in theirs.unread_keys():
            value = theirs.text(key)
            if _part_name(section, holder, key) not in kept:
                pairs.append((key, value))
        return holder.read_save(as_fields(pairs))


def _part_name(section: str, holder: Holder, key: str) -> str:
    if is_earlier_game(key):
        return section + "/" + key
    return part_of(key, section, holder.save_parts)


def _divide(
    section: str, holder: Holder, pairs: list[tuple[str, object]]
) -> dict[str, list[tuple[str, str]]]:
    parts: dict[str, list[tuple[str, str]]] = {section: []}
    for key, value in pairs:
        if value != "":
            parts.setdefault(_part_name(section, holder, key), []).append((key, str(value)))
    return parts


class _ChosenLanguage:
    def __init__(self, state: State, languages: list[str]) -> None:
        self.save_parts: dict[str, tuple[str, ...]] = {}
        self._state = state
        self._languages = languages

    def read_save(self, fields: Fields) -> Callable[[], None]:
        language = fields.choice("lang", self._languages, "")
        return lambda: setattr(self._state, "language", language)

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        language = fields.text("lang")
        return lambda: setattr(self._state, "language", self._state.language or language)

    def save_fields(self) -> list[tuple[str, object]]:
        return [("lang", self._state.language)]
