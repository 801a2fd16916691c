"""The score. It is worked out from the records, by the labels that they are given here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.play.texts import TEXTS
from gamekit.fields import escape, unescape, whole_number
from gamekit.language import Phrase, excerpt
from gamekit.state import UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.saving.record import Record
    from gamekit.saving.records import Records
    from gamekit.state import Announcer

    OldScores = dict[str, dict[str, int]]

KEYS = ("score_old", "score_reset")
LEVELS_SOURCE = "levels"  # It holds the wins against each level, which no reset clears.
_HAS_POINT = "point"


class Score:
    """A label is a role, such as "you", or for a far game a role and a friend.

    Earlier releases counted wins beside the games. `_old` keeps those counts, by their *source*,
    which is the browser that counted them. `_reset` names what Reset score has taken out.
    """

    def __init__(self, records: Records) -> None:
        self._records = records
        self._old: OldScores = {}
        self._reset = ""  # With commas. Only a game's end needs it as a set.
        self._reset_set: set[str] | None = None

    def labels(self, record: Record, opponents_name: str = "") -> list[str]:
        if not record.counts():
            return []
        role = record.result[len("won_") :]
        beaten = ["beat_" + record.value("opponent")] if role == "you" else []
        if self._is_reset(record.id):
            return beaten
        return beaten + [_HAS_POINT, role + opponents_name]

    def has_point_for(self, record: Record) -> bool:
        return _HAS_POINT in self.labels(record)

    def wins(self, label: str) -> int:
        old = sum([self._old[source].get(label, 0) for source in self._old_sources()])
        return self._records.count(label) + max(0, old)

    def has_points(self) -> bool:
        sources = [source for source in self._old_sources() if source != LEVELS_SOURCE]
        return bool(sources or self._records.count(_HAS_POINT))

    def reset(self, announcer: Announcer) -> None:
        """The games stay as they are."""
        before = self._reset
        counted = [record.id for record in self._records.mentioning("won_") if record.counts()]
        sources = [source for source in self._old if source != LEVELS_SOURCE]
        self._take_out(counted + sources)
        text = Phrase("score_reset")
        announcer.notify(text, UNTIL_NEXT_ACTION, "take_back", lambda: self._set_reset(before))

    def fields(self) -> list[tuple[str, object]]:
        return [("score_old", write_old(self._old)), ("score_reset", self._reset)]

    def read(self, fields: Fields) -> Callable[[], None]:
        old = fields.read("score_old", _read_old)
        reset = fields.text("score_reset")

        def put_in_force() -> None:
            self._old = old
            self._reset = reset
            self._reset_set = None

        return put_in_force

    def merge(self, fields: Fields) -> Callable[[], None]:
        """A source's total only grew, so its larger count is its later one."""
        theirs = fields.read("score_old", _read_old)
        reset = fields.items("score_reset")

        def put_in_force() -> None:
            for source, wins in theirs.items():
                self._old[source] = max(self._old.get(source, wins), wins, key=_lateness)
            self._take_out(reset)

        return put_in_force

    def _old_sources(self) -> list[str]:
        return [source for source in self._old if not self._is_reset(source)]

    def _is_reset(self, name: str) -> bool:
        if self._reset_set is None:
            self._reset_set = set(self._reset.split(","))
        return name in self._reset_set

    def _take_out(self, names: list[str]) -> None:
        if new := [name for name in names if not self._is_reset(name)]:
            self._set_reset(",".join([self._reset] + new).lstrip(","))

    def _set_reset(self, reset: str) -> None:
        self._reset = reset
        self._reset_set = None
        self._records.relabel()


def write_old(old: OldScores) -> str:
    """Write "SOURCE,LABEL,WINS" for each count. Where a point has moved, one may be below zero."""
    counts = [(source, label, wins) for source in old for label, wins in old[source].items()]
    return "|".join([f"{source},{escape(label)},{n}" for source, label, n in sorted(counts) if n])


def _read_old(text: str) -> OldScores:
    old: OldScores = {}
    for entry in text.split("|") if text else []:
        source, _, rest = entry.partition(",")
        label, _, count = rest.rpartition(",")
        wins = whole_number(count[1:] if count.startswith("-") else count)
        if wins is None or not label:
            raise TEXTS.refusal("not_a_score", text=excerpt(entry))
        old.setdefault(source, {})[unescape(label)] = int(count)
    return old


def _lateness(wins: dict[str, int]) -> tuple[int, list[tuple[str, int]]]:
    return sum(wins.values()), sorted(wins.items())
