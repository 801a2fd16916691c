"""Cut a proof into pages that can be read from the back of a room."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chomp_app.explore.questions import Step

CASES_IN_A_ROW = 6  # The style sheet has as many columns.
ROWS_ON_A_PAGE = 3
CASES_ON_A_PAGE = CASES_IN_A_ROW * ROWS_ON_A_PAGE
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def proof_pages(steps: list[Step]) -> list[list[tuple[int, int]]]:
    """A page lists its steps, each with its first case there. Only a long step is divided."""
    pages: list[list[tuple[int, int]]] = []
    room = 0
    for index, (_shape, cases) in enumerate(steps):
        for first in range(0, max(len(cases), 1), CASES_ON_A_PAGE):
            count = min(len(cases) - first, CASES_ON_A_PAGE)
            rows = max(1, (count + CASES_IN_A_ROW - 1) // CASES_IN_A_ROW)
            if rows > room:
                pages.append([])
                room = ROWS_ON_A_PAGE
            pages[-1].append((index, first))
            room -= rows
    return pages


def letter(index: int) -> str:
    """After Z come AA and AB, as in a spreadsheet."""
    rounds, place = divmod(index, len(_LETTERS))
    return (letter(rounds - 1) if rounds else "") + _LETTERS[place]
