"""Merge a save from elsewhere into the one that is here, and lose nothing of either."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.earlier import EarlierGames, Line, begins_with
from gamekit.fields import LARGEST_NUMBER, Fields, write_fields

if TYPE_CHECKING:
    from collections.abc import Sequence

# Earlier releases counted their games from 1, on every device. Today's numbers are drawn at random.
_LARGEST_COUNTED_NUMBER = 1_000_000
_RENUMBERING_STEP = 1009


def fill_gaps(ours: Sequence[tuple[str, object]], theirs: Fields) -> Fields:
    """For settings: what is chosen here stays, and the rest is taken from the other save."""
    values: dict[str, object] = {key: theirs.text(key) for key in theirs._keys()}
    for key, value in ours:
        if value != "":
            values[key] = value
    text = write_fields(list(values.items()))
    return Fields(text, len(text))


def union(ours: list[str], theirs: list[str]) -> list[str]:
    return ours + [item for item in theirs if item not in ours]


def renumbered(theirs: list[Line], ours: list[Line]) -> list[Line]:
    """Give another number to each game whose number belongs to a different game here.

    The new number follows from the old, so the same file finds its own games the next time.
    """
    here, there = _by_number(ours), _by_number(theirs)
    numbers = {}
    for old, lines in there.items():
        new = old
        while (new != old and new in there) or (new in here and not _overlap(lines, here[new])):
            new = (new + _RENUMBERING_STEP) % LARGEST_NUMBER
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
            merged._put(line)
    by_age = sorted([(line.day, index) for index, line in enumerate(merged.lines)])
    lines = [merged.lines[index] for _, index in by_age]
    for place, line in enumerate(lines, 1):
        line._place = place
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
    if one.number > _LARGEST_COUNTED_NUMBER:
        return True
    keys = ("moves", "at", "v", "tried_from")
    is_ahead = begins_with(one.moves(), other.moves()) or begins_with(other.moves(), one.moves())
    return is_ahead and one.settings(keys) == other.settings(keys)


def _with_numbers(line: Line, numbers: dict[int, int]) -> Line:
    source = line._game()
    text = line.text.replace(
        f"&tried_from={source}&", f"&tried_from={numbers.get(source, source)}&"
    )
    copy = Line(text, numbers[line.number], line.ending, line.point)
    copy.day = line.day
    copy.is_linked = line.is_linked
    return copy
