"""One tournament in the page, from Start until its final has been played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.fault import fault_from
from chomp_app.tournament.results import LEVEL_NAMES, Results
from chomp_app.tournament.roster import absentees
from chomp_app.tournament.schedule import USUAL_GAMES, varied_starts

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from chomp_app.tournament.roster import Roster


class Run:
    """The sandbox knows it by its `number`, and the bots by their `keys`."""

    def __init__(self, number: int, roster: Roster, has_levels: bool, seed: int) -> None:
        levels = sorted(LEVEL_NAMES) if has_levels else []
        self.number = number
        self.seed = seed
        self.keys = [entry.key for entry in roster.ticked()] + levels
        names = [entry.name for entry in roster.ticked()] + levels
        self.results = Results(names, varied_starts(USUAL_GAMES // 2, seed), USUAL_GAMES)
        self.playing: list[tuple[int, int]] = []
        self.results.title = roster.name
        self.results.left_out = absentees(roster.left_out)

    def note_pair(self, news: Sequence[Any]) -> None:
        """A pair with no games has just begun."""
        one, other, games, reports = news
        self.playing = [pair for pair in self.playing if pair != (one, other)]
        if not games:
            self.playing.append((one, other))
            return
        self.results.add(one, other, games)
        for bot, (fault, uses_solver) in zip((one, other), reports):
            is_new = fault and bot not in self.results.faults
            self.results.note_bot(bot, fault_from(fault) if is_new else None, uses_solver)
