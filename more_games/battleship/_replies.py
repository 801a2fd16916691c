"""Find the game that a link's score belongs to. A link has no name but its fleet."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamekit.earlier import Line


def game_against(fleet: str, lines: list[Line]) -> Line | None:
    """Find the newest game in which the person here has shot at this fleet, or is to."""
    found = [line for line in lines if _hunted_in(line) == fleet]
    return found[-1] if found else None


def _hunted_in(line: Line) -> str:
    """Between two friends, only the fleet that was sunk has a score."""
    if line.value("opponent") == "friend":
        key = {"won_1": "fleet", "won_2": "own"}.get(line.ending)
        return line.value(key) if key else ""
    is_old_duel = line.value("challenge") and not (line.value("hunt") or line.ending)
    return "" if is_old_duel else line.value("fleet")
