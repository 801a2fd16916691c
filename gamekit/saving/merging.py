"""Merge a save from elsewhere into the one that is here, and lose nothing of either."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, write_fields
from gamekit.saving.earlier import EarlierGames, Line, begins_with

if TYPE_CHECKING:
    from collections.abc import Sequence

# Earlier releases counted their games from 1, on every device. Today's numbers are drawn at random.
_LARGEST_COUNTED_NUMBER = 1_000_000
_RENUMBERING_STEP = 1009


def fill_gaps(ours: Sequence[tuple[str, object]], theirs: Fields) -> Fields:
    """For settings: what is chosen here stays, and the rest is taken from the other save."""
    values: dict[str, object] = {key: theirs.text(key) for key in theirs.unread_keys()}
    for key, value in ours:
        if value not in ("", 0) or key not in values:
            values[key] = value
    return as_fields(list(values.items()))


def as_fields(pairs: Sequence[tuple[str, object]]) -> Fields:
    text = write_fields(pairs)
    return Fields(text, len(text))


def union(ours: list[str], theirs: list[str]) -> list[str]:
    return ours + [item for item in theirs if item not in ours]


def renumbered(theirs: list[Line], ours: list[Line]) -> list[Line]:
    """Give another number to each game whose number belongs to a different game here.

    It differs from the old by whole steps, so the game is found again by the next merge.
    """
    here = _by_number(ours)
    there = _by_number(theirs)
    numbers: dict[int, int] = {}
    for old in sorted(there):
        if old > _LARGEST_COUNTED_NUMBER:
            numbers[old] = old
            continue
        related = [number for number in sorted(here) if (number - old) % _RENUMBERING_STEP == 0]
        same = [number for number in related if _overlap(there[old], here[number])]
        new = same[0] if same else old
        while not same and (new in here or new in numbers.values()):
            new += _RENUMBERING_STEP
        numbers[old] = new
    return [_with_numbers(line, numbers) for line in theirs]


def merged_list(ours: list[Line], theirs: list[Line]) -> EarlierGames:
    """It may grow past its usual length, since a merge must push nothing out."""
    merged = EarlierGames(ours[:])
    for line in theirs:
        for known in ours:
            if known.number == line.number:
                line.point = known.point or line.point
                line.day = max(known.day, line.day)
                line.is_linked = known.is_linked or line.is_linked
        if not any(known.holds(line) for known in merged.lines):
            merged.put(line)
    by_age = sorted([(line.day, index) for index, line in enumerate(merged.lines)])
    lines = [merged.lines[index] for _, index in by_age]
    for place, line in enumerate(lines, 1):
        line.place = place
    return EarlierGames(lines)


def _by_number(lines: list[Line]) -> dict[int, list[Line]]:
    games: dict[int, list[Line]] = {}
    for line in lines:
        games.setdefault(line.number, []).append(line)
    return games


def _overlap(theirs: list[Line], ours: list[Line]) -> bool:
    """Tell whether they can be lines of one game."""
    return any(_agree(one, other) for one in theirs for other in ours)


def _agree(one: Line, other: Line) -> bool:
    keys = ("moves", "at", "v", one.source_key)
    is_ahead = begins_with(one.moves(), other.moves()) or begins_with(other.moves(), one.moves())
    return is_ahead and one.settings(keys) == other.settings(keys)


def _with_numbers(line: Line, numbers: dict[int, int]) -> Line:
    source = line.listed_under()
    key = line.source_key
    text = line.text.replace(f"&{key}={source}&", f"&{key}={numbers.get(source, source)}&")
    copy = line.with_text(text, line.ending)
    copy.number = numbers[line.number]
    return copy
