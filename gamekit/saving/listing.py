"""The list of earlier games as it is shown: one entry for each game, with its lines inside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.saving.earlier import CURSOR_KEYS

if TYPE_CHECKING:
    from gamekit.saving.earlier import Line


def entries(lines: list[Line]) -> list[list[Line]]:
    """The oldest game comes first. Within a game, the line that stands for it comes first."""
    games: dict[int, list[Line]] = {}
    last_place = {}
    for place, line in enumerate(lines):
        game = line.listed_under()
        games.setdefault(game, []).append(line)
        last_place[game] = place
    in_order = sorted([(last_place[game], game) for game in games])
    return [_head_first(game, games[game]) for _, game in in_order]


def _head_first(game: int, lines: list[Line]) -> list[Line]:
    """A game is known by a result, or else by the line that was played last."""
    if len(lines) == 1:  # As most are, and this runs for every game at every drawing.
        return lines
    own = [line for line in lines if line.number == game] or lines
    results = [line for line in own if line.ending]
    head = max(results, key=_standing) if results else own[-1]
    return [head] + [line for line in lines if line is not head]


def _standing(line: Line) -> tuple[bool, int, list[str]]:
    """The result that has the point leads. Looking at a line must not change the order."""
    has_point = line.ending == "won_" + line.point
    return has_point, len(line.moves()), line.settings(CURSOR_KEYS)
