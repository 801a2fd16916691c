"""The wins so far: between friends, and against the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chomp_app.match import Match
    from gamekit.fields import Fields

_NAMES = ("first", "second", "you", "computer", "far_you", "far_friend")


def name_of(player: str, match: Match) -> str:
    """Tell under which name the first or second player's wins are counted."""
    return match.role(player)


class Score:
    """A game gives one point, however often its end is undone and played again."""

    def __init__(self) -> None:
        self.wins = dict.fromkeys(_NAMES, 0)
        self.holder = ""  # Who has the current game's point.
        # For merging. See `_score_sources.py`.
        self._id = 0
        self._sources = ""

    def award(self, name: str) -> None:
        self._take_back()
        self.wins[name] += 1
        self.holder = name

    def _take_back(self) -> None:
        if self.holder:
            self.wins[self.holder] = max(0, self.wins[self.holder] - 1)
        self.holder = ""

    def fields(self) -> list[tuple[str, object]]:
        wins: list[tuple[str, object]] = [("wins_" + n, self.wins[n] or "") for n in _NAMES]
        merging: list[tuple[str, object]] = [("score_id", self._id), ("score_from", self._sources)]
        return wins + merging + [("point", self.holder)]


def read_score(fields: Fields) -> Score:
    score = Score()
    score.wins = {name: fields.number("wins_" + name, 0) for name in _NAMES}
    score.holder = fields.choice("point", _NAMES, "")
    score._id = fields.number("score_id", 0)
    score._sources = fields.text("score_from")
    return score
