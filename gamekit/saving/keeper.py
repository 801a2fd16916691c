"""Carry a state to its save and back, so that a part which cannot be read costs only that part.

A *section* is all that one object saves, such as "play". Its `save_parts` divide it into parts,
such as "play/score". A part with "+" in its name is *waiting*: see `store.py`.

An object may have `merge_save`, which is like `read_save` for a save from elsewhere. If it has
none, each part that is still as it began is taken from that save, and the others stay. Either way,
a key of a part named "settings" stays as it is once the player has changed it on this device.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields, write_fields
from gamekit.jobs import finish
from gamekit.saving.store import SAVE_VERSION, Store, part_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.saving.reader import Read, Reader
    from gamekit.saving.store import Changes, Storage
    from gamekit.state import Holder, State

    Divided = dict[str, list[tuple[str, str]]]  # A section's fields, by the name of their part.


class Keeper:
    def __init__(
        self, storage: Storage, game: str, state: State, languages: list[str], seed: int
    ) -> None:
        self.storage = storage
        self.game = game
        self.seed = seed
        self.parts: dict[str, str] = {}
        self.state = state
        self._store = Store(storage, game, seed)
        self._stored: dict[str, str] = {}
        self._choices = _Choices(state, languages)
        self._reader: Reader | None = None
        self._written: dict[str, Divided] = {}  # By section: what its parts were written from.
        self._untouched: dict[str, Divided] = {}  # The same, as it began.
        state.read_section = self._read_section

    def has_news(self) -> bool:
        return self._store.has_news()

    def load(self) -> None:
        self._open_store()
        self.parts = dict(self._stored)
        self.add_old_saves(self.parts, self.game)
        if any("+" in name for name in self.parts):
            from gamekit.saving.merging import take_in_games  # Most saves have nothing waiting.

            finish(take_in_games(self.parts, self.state))
        self.read_parts()

    def add_old_saves(self, parts: dict[str, str], game: str) -> None:
        """A game that has not been played with this release takes in what earlier ones saved."""
        is_new = all("+" in name for name in parts)
        old_keys = ("chomp/" + game, "chomp/v3/" + game + "/")
        if is_new and any(self.storage.names(key) for key in old_keys):
            from gamekit.saving.migrations import take_in_old_saves

            take_in_old_saves(parts, self.storage, game)

    def read_parts(self) -> None:
        """Put the parts in force, as far as the state has opened their sections."""
        self._written = {}
        self.state.withdraw("bad_part")
        if self.parts:
            from gamekit.saving.reader import Reader  # A first visit has nothing to read.

            self._reader = Reader(self.parts, self.state)
        for section, holder in self._sections():
            self._read_section(section, holder)

    def write_parts(self) -> None:
        """A section that was never opened keeps its parts as they are."""
        for section, holder in reversed(self._sections()):  # The others add to the choices.
            before = self._written.get(section, {})
            now = _divide(section, holder)
            self._choices.note(section, now, self._untouched.get(section, {}))
            for name in before:
                if name not in now:
                    del self.parts[name]
            for name, pairs in now.items():
                if pairs != before.get(name):
                    self.parts[name] = write_fields(pairs, SAVE_VERSION)
            self._written[section] = now

    def save(self) -> bool:
        games = self.state.stored_games()
        if self._store.is_wiped():  # What the page still knows is stored again.
            self._open_store()
            if games:
                games.follow_records()
        self.write_parts()
        changes: Changes = {name: None for name in self._stored if name not in self.parts}
        for name, text in self.parts.items():
            if text != self._stored.get(name):
                changes[name] = text
        records = games.records.to_save() if games else {}
        is_stored = self._store.store(changes, records)
        if is_stored:
            self._stored = dict(self.parts)
            records.clear()
        self.state.note_saving(is_stored)
        return is_stored

    def _open_store(self) -> None:
        self._stored = self._store.load()
        if games := self.state.stored_games():
            games.records.open(self._store.record_names(), self._store.read_record)

    def _sections(self) -> list[tuple[str, Holder]]:
        choices: list[tuple[str, Holder]] = [("language", self._choices)]
        return choices + self.state.sections()

    def _read_section(self, section: str, holder: Holder) -> None:
        if section not in self._untouched:
            self._untouched[section] = _divide(section, holder)
        if self._reader and section not in self._written:
            names = self._reader.read(
                section, holder.read_save, lambda theirs: self._merge(section, holder, theirs)
            )
            self._written[section] = {name: [("", "")] for name in names}

    def _merge(self, section: str, holder: Holder, theirs: Fields) -> Callable[[], None]:
        for key in self._choices.keys_in(section):
            theirs.text(key)
        merge_save: Read | None = getattr(holder, "merge_save", None)
        return merge_save(theirs) if merge_save else self._fill_untouched(section, holder, theirs)

    def _fill_untouched(self, section: str, holder: Holder, theirs: Fields) -> Callable[[], None]:
        """Parts are taken whole, since their keys may depend on each other."""
        ours = _divide(section, holder)
        untouched = self._untouched.get(section, {})
        kept = [name for name in ours if ours[name] != untouched.get(name)]
        pairs = [pair for name in kept for pair in ours[name]]
        for key in theirs.unread_keys():
            value = theirs.text(key)
            if part_of(key, section, holder.save_parts) not in kept:
                pairs.append((key, value))
        return holder.read_save(as_fields(pairs))


def _divide(section: str, holder: Holder) -> Divided:
    parts: Divided = {section: []}
    for key, value in holder.save_fields():
        if value != "":
            name = part_of(key, section, holder.save_parts)
            parts.setdefault(name, []).append((key, str(value)))
    return parts


class _Choices:
    """The language, and the names of the settings that have ever been changed on this device."""

    def __init__(self, state: State, languages: list[str]) -> None:
        self.save_parts: dict[str, tuple[str, ...]] = {}
        self._state = state
        self._languages = languages
        self._chosen: list[str] = []

    def note(self, section: str, now: Divided, untouched: Divided) -> None:
        part = section + "/settings"
        for key, value in now.get(part, []):
            name = section + "/" + key
            if (key, value) not in untouched.get(part, []) and name not in self._chosen:
                self._chosen.append(name)

    def keys_in(self, section: str) -> list[str]:
        return [name.split("/")[-1] for name in self._chosen if name.startswith(section + "/")]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        language = fields.choice("lang", self._languages, "")
        chosen = fields.items("chosen")

        def put_in_force() -> None:
            self._state.language = language
            self._chosen = chosen

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        language = fields.text("lang")
        fields.text("chosen")
        return lambda: setattr(self._state, "language", self._state.language or language)

    def save_fields(self) -> list[tuple[str, object]]:
        return [("lang", self._state.language), ("chosen", ",".join(self._chosen))]
