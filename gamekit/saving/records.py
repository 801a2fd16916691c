"""Every game that is stored. A record is read only when it is asked for.

What a page needs to know of them all, such as the score, it learns from *labels*. The game gives
each record a few, and their counts are stored as a *summary*, which can always be worked out anew.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number
from gamekit.jobs import finish
from gamekit.saving.record import first_place_of, id_in, name_for, place_in, read_record

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from gamekit.jobs import Job
    from gamekit.saving.record import Record

SUMMARY = "summary"  # It is stored among the records, under this name.
_ALL = "games"  # Every record has this label.


class Records:
    """`names` run from the oldest game to the newest. `unsaved` has None for one that is gone."""

    def __init__(
        self, labels_of: Callable[[Record], list[str]], changing_keys: Sequence[str]
    ) -> None:
        self._labels_of = labels_of
        self.changing_keys = changing_keys
        self.arrivals = 0  # It grows when records come from outside, for views to notice.
        self._changes = 0
        self.open([], lambda _name: None)

    def open(self, names: list[str], read: Callable[[str], str | None]) -> None:
        """Follow a storage, whose names come in order."""
        self.names = names
        self.unsaved: dict[str, str | None] = {}
        self.had_none = False
        self.arrivals += 1
        self._changes += 1
        self._read = read
        self._names_by_id: dict[str, list[str]] | None = None
        summary = (read(names.pop()) or "") if names[-1:] == [SUMMARY] else ""
        self._saved_counts = _read_summary(summary, len(names))
        self._counts = None if self._saved_counts is None else dict(self._saved_counts)

    def text_of(self, name: str) -> str | None:
        return self.unsaved[name] if name in self.unsaved else self._read(name)

    def get(self, name: str) -> Record | None:
        text = self.text_of(name) if name else None
        return None if text is None else read_record(text, name)

    def copies(self, identity: str) -> list[Record]:
        """A game has more than one record if it has gone on in different ways in two places."""
        records = [self.get(name) for name in self._by_id().get(identity, [])]
        return [record for record in records if record and not record.fault]

    def ids(self) -> list[str]:
        return list(self._by_id())

    def count_beside(self, board: str) -> int:
        """Count the listed games but the board's, whose name is "" if it is not stored."""
        return len(self.names) - self._first_listed() - (1 if board else 0)

    def newest_beside(self, board: str, skipped: int, most: int) -> list[str]:
        end = len(self.names) - skipped
        if board and self._index_of(board) >= end:
            end -= 1
        start = max(self._first_listed(), end - most - 1)
        names = [name for name in self.names[start:end] if name != board]
        return list(reversed(names))[:most]

    def apart(self, prefix: str) -> list[Record]:
        """Of the records that are in no list, give those whose ids begin so, in order of id."""
        names = self.names[: self._first_listed()]
        found = sorted([(id_in(name), name) for name in names if id_in(name).startswith(prefix)])
        records = [self.get(name) for _, name in found]
        return [record for record in records if record and not record.fault]

    def mentioning(self, words: str) -> Iterator[Record]:
        """Search every record, from the newest. This is too slow to do at each move."""
        for name in reversed(self.names):
            text = self.text_of(name) or ""
            if words in text:
                yield read_record(text, name)

    def put(self, record: Record, is_moved: bool) -> None:
        """Store a game of this device's, in place of what it was. A move makes it the newest."""
        name = record.name
        is_newest = self.names[-1:] == [name] and place_in(name) >= first_place_of(record.day)
        if not name or (is_moved and not is_newest):
            name = name_for(self._next_place(record), record.id, record.standing)
        self.remove(record.name)
        self._insert(record, name)

    def add(self, arriving: Record) -> Record:
        """Join a record from elsewhere, and give the copy that then holds it.

        Of each game, just those copies remain that no other holds, in whatever order they come.
        """
        keys = self.changing_keys
        names = self._by_id().get(arriving.id, [])
        for name in names:
            if self.text_of(name) == arriving.stored():
                arriving.name = name
                return arriving
        outdone = []
        for copy in self.copies(arriving.id):
            is_held = not arriving.fault and arriving.holds(copy, keys)
            if copy.holds(arriving, keys) and not (is_held and arriving.rank() > copy.rank()):
                return copy
            if is_held:
                outdone.append(copy.name)
        place = place_in(arriving.name) if arriving.name else self._next_place(arriving)
        while name_for(place, arriving.id, arriving.standing) in names:
            place += 1
        for name in outdone:
            self.remove(name)
        self._insert(arriving, name_for(place, arriving.id, arriving.standing))
        self.arrivals += 1
        return arriving

    def remove(self, name: str) -> None:
        record = self.get(name)
        if record is None:
            return
        del self.names[self._index_of(name)]
        if self._names_by_id is not None:
            self._names_by_id[id_in(name)].remove(name)
        self.unsaved[name] = None
        self._note(record, -1)
        if record.fault:  # It may have had labels before it was damaged.
            self.relabel()

    def count(self, label: str) -> int:
        return self.summary().get(label, 0)

    def summary(self) -> dict[str, int]:
        if self._counts is None:
            finish(self.recount())
        return self._counts or {}

    def relabel(self) -> None:
        """Follow a change in the labels that the game gives."""
        self._counts = None

    def recount(self) -> Job[None]:
        """Work the summary out, if it is not known. A change meanwhile makes that work void."""
        changes = self._changes
        counts: dict[str, int] = {}
        for index, name in enumerate(self.names):
            if self._counts is not None or changes != self._changes:
                return
            if record := self.get(name):
                self._tally(counts, record, 1)
            yield index / len(self.names)
        if changes == self._changes:
            self._counts = counts

    def to_save(self) -> dict[str, str | None]:
        counts = self.summary()
        if counts != self._saved_counts:
            self._saved_counts = dict(counts)
            lines = [f"{count} {label}\n" for label, count in sorted(counts.items())]
            self.unsaved[SUMMARY] = "".join(lines) or None
        return self.unsaved

    def _first_listed(self) -> int:
        return self._index_of(name_for(0, ""))

    def _index_of(self, name: str) -> int:
        """Find a name's place by halving. MicroPython has no `bisect`."""
        low = 0
        high = len(self.names)
        while low < high:
            middle = (low + high) // 2
            if self.names[middle] < name:
                low = middle + 1
            else:
                high = middle
        return low

    def _next_place(self, record: Record) -> int:
        last_place = place_in(self.names[-1]) if self.names else 0
        return max(first_place_of(record.day), last_place + 1)

    def _by_id(self) -> dict[str, list[str]]:
        if self._names_by_id is None:
            self._names_by_id = {}
            for name in self.names:
                self._names_by_id.setdefault(id_in(name), []).append(name)
        return self._names_by_id

    def _insert(self, record: Record, name: str) -> None:
        record.name = name
        self.names.insert(self._index_of(name), name)
        if self._names_by_id is not None:
            self._names_by_id.setdefault(record.id, []).append(name)
        self.unsaved[name] = record.stored()
        self._note(record, 1)

    def _note(self, record: Record, step: int) -> None:
        self._changes += 1
        if self._counts is not None:
            self._tally(self._counts, record, step)

    def _tally(self, counts: dict[str, int], record: Record, step: int) -> None:
        for label in [_ALL] + ([] if record.fault else self._labels_of(record)):
            counts[label] = counts.get(label, 0) + step
            if not counts[label]:
                del counts[label]


def _read_summary(text: str, games: int) -> dict[str, int] | None:
    """Give None for one that is damaged, or that does not fit the records."""
    *lines, rest = text.split("\n")
    counts = {}
    for line in lines:
        number, _, label = line.partition(" ")
        counts[label] = whole_number(number) or 0
    is_sound = not rest and 0 not in counts.values() and counts.get(_ALL, 0) == games
    return counts if is_sound else None
