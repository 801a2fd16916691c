"""Put a match into words: the status, the last shots and the summary."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.battleship.core import MISS, cell_name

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

    def describe(self, viewer: int | None) -> tuple[str, str]:
        """Give the headline and the line below it. With no viewer, the cover is on."""
        match = self._match
        say = self._say
        name = self.name(match.player)
        is_you = match.opponent != "friend" and match.player == 0
        if viewer is None:
            return say("hand_over", name=name), ""
        if not match.seas:
            return say("place" if is_you else "place_player", name=name), say("place_help")
        if match.is_hunt:
            headline = say("hunt" if match.winner() is None else "hunt_over")
            return headline, (self._last_shot() or say("aim")) + "\n" + self._count()
        if match.winner() is not None and match.to_beat and not match.is_challenge:
            return say("score_back"), self._verdict()
        if match.winner() is not None:
            return say("you_win" if is_you else "wins", name=name), self.last_turn()
        if match.opponent == "friend" and viewer != match.player:
            # The next player would look up while this one's fleet shows.
            return say("turn_over"), self._last_shot()
        return say("your_turn" if is_you else "turn_of", name=name), self._news(viewer)

    def last_turn(self) -> str:
        """Sum up the latest run of one player's shots."""
        match = self._match
        say = self._say
        if not match.moves:
            return ""
        shooter = match.shooters[-1]
        sea = match.seas[1 - shooter]
        shots = sea.shots[self._turn_start() - len(match.moves) :]
        cells = [cell for cell, _ in shots]
        struck = [ship for ship in sea.fleet if ship.hits and ship.hits[-1] in cells]
        sunk = [str(ship.size) for ship in struck if ship.is_sunk()]
        wounds = [cell for ship in struck if not ship.is_sunk() for cell in ship.hits]
        parts = [
            ("sank_one" if len(sunk) == 1 else "sank_many", sunk),
            ("hit_at", [cell_name(cell) for cell in cells if cell in wounds]),
            ("missed_at", [cell_name(cell) for cell, answer in shots if answer == MISS]),
        ]
        told = "; ".join([say(key, items=", ".join(items)) for key, items in parts if items])
        return f"{self.name(shooter)}: {told}."

    def link_contents(self, sender: int | None) -> str:
        """Tell the sender what a challenge would hold."""
        match = self._match
        if sender is None:
            return self._say("holds_nothing")
        if shots := match.challenge_score():
            return self._say("holds_sunk", shots=shots)
        if match.challenge_owner() == sender:
            return self._say("holds_own")
        return self._say("holds_enemy" if match.winner() is None else "holds_winner")

    def last_shots(self) -> list[str]:
        count = len(self._match.moves)
        return [self._shot(n) for n in range(count - 1, -1, -1)[:_SHOTS_LISTED]]

    def summary(self, needed: list[int]) -> list[str]:
        """`needed` holds the shots of a trial on the fleet that each person hunted, once known."""
        lines = []
        for player in [0] if self._match.is_hunt else [0, 1]:
            shots = self._match.seas[1 - player].shots
            hits = len([cell for cell, answer in shots if answer != MISS])
            percent = round(100 * hits / max(1, len(shots)))
            line = self._say("tally", name=self.name(player), shots=len(shots), percent=percent)
            if player < len(needed):
                line += " " + self._say("needed", shots=needed[player])
            lines.append(line)
        if self._match.to_beat and self._match.is_challenge:
            lines.append(self._verdict())
        if not needed:
            lines.append(self._say("counting"))
        return lines

    def scores(self) -> list[tuple[str, str, bool]]:
        """Give the player's score and the friend's: a name, the shots, and whether they won."""
        match = self._match
        if not match.to_beat or match.winner() is None:
            return []
        own = match.challenge_score()
        shooter = 1 - match.challenge_owner()
        return [
            (self.name(shooter), str(own or "–"), 0 < own < match.to_beat),
            (self._say("your_friend"), str(match.to_beat), not 0 < own <= match.to_beat),
        ]

    def _verdict(self) -> str:
        match = self._match
        own = match.challenge_score()
        if 0 < own <= match.to_beat:
            key = "tied" if own == match.to_beat else "beaten"
        else:
            key = "not_beaten" if match.is_challenge else "outdone"
        return self._say(key, shots=match.to_beat)

    def _news(self, viewer: int) -> str:
        match = self._match
        if not match.moves:
            return self._say("aim")
        if match.shooters[-1] == viewer:
            if match.player == viewer:
                return self._last_shot() + " " + self._say("again")
            return self._last_shot()
        start = self._turn_start()
        # The computer answers too soon for the player's own shot to be read.
        if start > 0 and match.opponent != "friend":
            return self._shot(start - 1) + " " + self.last_turn()
        return self.last_turn()

    def _count(self) -> str:
        match = self._match
        to_beat = " " + self._say("to_beat", shots=match.to_beat) if match.to_beat else ""
        return self._say("count", shots=len(match.moves)) + to_beat

    def _turn_start(self) -> int:
        shooters = self._match.shooters
        start = len(shooters)
        while start and shooters[start - 1] == shooters[-1]:
            start -= 1
        return start

    def _last_shot(self) -> str:
        return self._shot(len(self._match.moves) - 1) if self._match.moves else ""

    def _shot(self, index: int) -> str:
        match = self._match
        shooter = match.shooters[index]
        _, answer = match.seas[1 - shooter].shots[match.shooters[:index].count(shooter)]
        return self._say(
            "shot", name=self.name(shooter), cell=match.moves[index], answer=self._say(answer)
        )
