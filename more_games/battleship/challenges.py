"""The part of the state that tells a friend's answer from a new challenge, by its fleet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from gamekit.match_state import MatchState
from gamekit.state import UNTIL_NEXT_ACTION
from more_games.battleship.fleets import write_fleet
from more_games.battleship.match import Match

if TYPE_CHECKING:
    from gamekit.link_state import AnyMatch
    from gamekit.saving.earlier import Line

_MOST_SENT = 20


class ChallengeState(MatchState):
    match: Match

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.sent_fleets: list[str] = []  # Those that were placed here, the newest last.

    def note_shared(self) -> None:
        super().note_shared()
        match = self.match
        owner = match.challenge_owner()
        fleet = write_fleet(match.fleets[owner])
        if (
            owner in match.people()
            and not match.challenge_score()
            and fleet not in self.sent_fleets
        ):
            self.sent_fleets = (self.sent_fleets + [fleet])[-_MOST_SENT:]

    def open_match(self, match: AnyMatch) -> None:
        """A score for a fleet that is known here is an answer, and no new challenge."""
        if not (isinstance(match, Match) and match.to_beat and self._take_score(match)):
            super().open_match(match)

    def is_open_to_links(self, line: Line) -> bool:
        """A challenge came by link, also where an earlier release did not note that."""
        return line.is_linked or bool(line.value("challenge"))

    def is_awaited(self, line: Line) -> bool:
        return bool(line.value("challenge")) and not line.ending

    def _take_score(self, arriving: Match) -> bool:
        """Put a friend's score beside the player's own, and tell whether its fleet is known."""
        if not arriving.is_hunt:
            return False
        fleet = write_fleet(arriving.fleets[1])
        line = _game_against(fleet, self.known_lines())
        # A hunt with no shot in it only shows that the sender has checked the link.
        if fleet in self.sent_fleets and not (line and line.moves()):
            self._offer_hunt(Phrase("own_fleet_sunk", shots=arriving.to_beat), arriving)
            return True
        if not line:
            return False
        leaving = self.board_line()
        self.resume(line)
        if self.number != line.number:  # Its text is damaged.
            return False
        self.offer_way_back(leaving)
        self._compare_with(arriving)
        return True

    def _compare_with(self, arriving: Match) -> None:
        match = self.match
        shots = arriving.to_beat
        if shots == match.challenge_score() and shots != match.to_beat:
            self._offer_hunt(Phrase("same_score"), arriving)
            match.to_beat = match.to_beat or shots  # The player's own link must not erase one.
            return
        if match.winner() is None and not match.is_hunt:
            self.notify(Phrase("sunk_already", shots=shots))
        match.to_beat = shots

    def _offer_hunt(self, text: Phrase, hunt: Match) -> None:
        """Two people may share a device."""
        self.notify(text, UNTIL_NEXT_ACTION, "hunt_anyway", lambda: self.open_as_new(hunt))


def _game_against(fleet: str, lines: list[Line]) -> Line | None:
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
