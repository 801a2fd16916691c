"""Put a match into words: the status, the last shots and the summary."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.battleship.core import MISS

if TYPE_CHECKING:
    from collections.abc import Callable

    from more_games.battleship.match import Match

_SHOTS_LISTED = 6


class Status:
    def __init__(self, match: Match, say: Callable[..., str]) -> None:
        self._match = match
        self._say = say

    def name(self, player: int) -> str:
        if self._match.opponent == "friend":
            return self._say("player", number=player + 1)
        return self._say("computer" if player else "you")

    def describe(self, is_covered: bool) -> tuple[str, str]:
        """Give the headline and the line below it."""
        match, say = self._match, self._say
        name = self.name(match.player)
        is_you = match.opponent != "friend" and match.player == 0
        last_shot = self._shot(len(match.moves) - 1) if match.moves else ""
        if is_covered:
            return say("hand_over", name=name), last_shot
        if not match.seas:
            detail = self._challenge() or say("place_help")
            return say("place" if is_you else "place_player", name=name), detail
        if match.winner() is not None:
            return say("you_win" if is_you else "wins", name=name), last_shot
        if match.shooters[-1:] == [match.player] and not match.is_computers_turn():
            last_shot += " " + say("again")
        return say("your_turn" if is_you else "turn_of", name=name), last_shot or say("aim")

    def last_shots(self) -> list[str]:
        count = len(self._match.moves)
        return [self._shot(n) for n in range(count - 1, -1, -1)[:_SHOTS_LISTED]]

    def summary(self, needed: list[int]) -> list[str]:
        """`needed` holds the computer's shots for each player's fleet, once they are known."""
        lines = []
        for player in (0, 1):
            shots = self._match.seas[1 - player].shots
            hits = sum(answer != MISS for _, answer in shots)
            percent = round(100 * hits / max(1, len(shots)))
            line = self._say("tally", name=self.name(player), shots=len(shots), percent=percent)
            lines.append(
                line + (" " + self._say("needed", shots=needed[1 - player]) if needed else "")
            )
        if to_beat := self._match.to_beat:
            count = len(self._match.seas[1].shots) if self._match.winner() == 0 else to_beat + 1
            verdict = "beaten" if count < to_beat else "tied" if count == to_beat else "not_beaten"
            lines.append(self._say(verdict, shots=to_beat))
        return lines + ([] if needed else [self._say("counting")])

    def _challenge(self) -> str:
        match = self._match
        to_beat = " " + self._say("to_beat", shots=match.to_beat) if match.to_beat else ""
        return self._say("challenge") + to_beat if match.is_challenge else ""

    def _shot(self, index: int) -> str:
        match = self._match
        shooter = match.shooters[index]
        _, answer = match.seas[1 - shooter].shots[match.shooters[:index].count(shooter)]
        return self._say(
            "shot", name=self.name(shooter), cell=match.moves[index], answer=self._say(answer)
        )
