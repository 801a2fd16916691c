"""Which line has to leave a full list of earlier games."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.saving.earlier import EarlierGames, Line

# The order in which lines go. A game's first result is no undone line, even if it was undone.
UNDONE, UNDONE_RESULT, FINISHED, UNFINISHED = range(4)


def make_room(
    earlier: EarlierGames, newest: Line, on_board: int, is_awaited: Callable[[Line], bool]
) -> list[Line]:
    """Return the unfinished games that had to go."""
    lost = []
    for kind, line in _leaving_order(earlier.lines, newest, on_board, is_awaited):
        if earlier.has_room():
            break
        earlier.lines.remove(line)
        if kind == UNFINISHED:
            lost.append(line)
    return lost


def _leaving_order(
    lines: list[Line], newest: Line, on_board: int, is_awaited: Callable[[Line], bool]
) -> list[tuple[int, Line]]:
    """List the lines that may go, each with its kind. The oldest of a kind comes first."""
    latest = {line.number: line for line in lines}
    has_result = set()
    ranks = []
    for index, line in enumerate(lines):
        is_tried = line.listed_under() != line.number
        is_undone = is_tried or line.number == on_board or line is not latest[line.number]
        if not line.ending:
            kind = UNDONE if is_undone else UNFINISHED
        elif is_undone and line.number in has_result:
            kind = UNDONE_RESULT
        else:
            kind = FINISHED
            has_result.add(line.number)
        is_new_game = line is newest and kind >= FINISHED
        if not is_new_game and (is_undone or not is_awaited(line)):
            ranks.append((kind, index))
    return [(kind, lines[index]) for kind, index in sorted(ranks)]
