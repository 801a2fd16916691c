"""The wins so far: between friends, and against the computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gamekit.fields import Fields

ROLES = ("first", "second", "you", "computer", "far_you", "far_friend")


class Score:
    def __init__(self) -> None:
        self.wins = dict.fromkeys(ROLES, 0)
        # For merging. See `score_sources.py`.
        self.identity = 0
        self.sources = ""

    def take_back(self, name: str) -> None:
        """`name` has a game's point, or is "" if nobody has."""
        if name:
            self.wins[name] = max(0, self.wins[name] - 1)

    def fields(self) -> list[tuple[str, object]]:
        wins: list[tuple[str, object]] = [("wins_" + n, self.wins[n] or "") for n in ROLES]
        merging: list[tuple[str, object]] = [
            ("score_id", self.identity),
            ("score_from", self.sources),
        ]
        return wins + merging


def read_score(fields: Fields) -> Score:
    score = Score()
    score.wins = {name: fields.number("wins_" + name, 0) for name in ROLES}
    score.identity = fields.number("score_id", 0)
    score.sources = fields.text("score_from")
    return score
