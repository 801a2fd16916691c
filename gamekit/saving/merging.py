"""Merge a save from elsewhere into the one that is here, and lose nothing of either."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields
from gamekit.saving.record import read_record
from gamekit.saving.store import RECORD_MARK, plain_name

if TYPE_CHECKING:
    from collections.abc import Sequence

    from gamekit.fields import Fields
    from gamekit.jobs import Job
    from gamekit.state import State


def take_in_games(parts: dict[str, str], state: State) -> Job[None]:
    """Upgrade the parts that are waiting, and move the records among them to the state's own."""
    yield from state.upgrade(parts)
    games = state.stored_games()
    if games is None:
        return
    games.records.had_none = not games.records.names
    names = [name for name in parts if name.startswith(RECORD_MARK)]
    for index, name in enumerate(names):
        games.records.add(read_record(parts.pop(name), plain_name(name)[len(RECORD_MARK) :]))
        yield index / len(names)


def fill_gaps(ours: Sequence[tuple[str, object]], theirs: Fields) -> Fields:
    """For settings: what is chosen here stays, and the rest is taken from the other save."""
    values: dict[str, object] = {key: theirs.text(key) for key in theirs.unread_keys()}
    for key, value in ours:
        if value not in ("", 0) or key not in values:
            values[key] = value
    return as_fields(list(values.items()))


def union(ours: list[str], theirs: list[str]) -> list[str]:
    return ours + [item for item in theirs if item not in ours]
