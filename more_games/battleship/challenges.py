"""The part of the state that tells a friend's answer from a new challenge, by its fleet.

A fleet is drawn at random, so it tells which game a link is about. A score comes with the id of the
sender's game, which tells the player's own link from a tie.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase
from gamekit.match_state import MatchState
from gamekit.state import UNTIL_NEXT_ACTION
from more_games.battleship.fleets import write_fleet
from more_games.battleship.match import Match

if TYPE_CHECKING:
    from gamekit.link_state import AnyMatch
    from gamekit.saving.record import Record


class ChallengeState(MatchState):
    match: Match

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.sent_fleets: list[str] = []  # Those that were placed here, the newest last.
        self.answers: list[tuple[str, int]] = []  # A fleet and a friend's score, the newest last.
        self._senders_game = ""

    def link_fields(self) -> list[tuple[str, object]]:
        identity = self.record.id if self.match.challenge_score() else ""
        own: list[tuple[str, object]] = [("game", identity)]
        return own + self.match.fields(for_link=True)

    def receive(self, match: AnyMatch, identity: str) -> None:
        self._senders_game = identity
        super().receive(match, "")

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        hunted = _hunted_in(self.record)
        scores = [shots for fleet, shots in self.answers if fleet == hunted]
        if self.record.result and scores:  # A finished record never changes, so it lacks them.
            self.match.to_beat = scores[-1]

    def answer_lines(self) -> list[Phrase]:
        """List friends' scores on the fleets that were placed here, and on this game's."""
        match = self.match
        hunted = _hunted_in(self.record)
        shown_elsewhere = match.to_beat if match.is_hunt or match.winner() is not None else 0
        lines = []
        for fleet, shots in reversed(self.answers):
            if fleet in self.sent_fleets:
                number = self.sent_fleets.index(fleet) + 1
                lines.append(Phrase("answer_to_own", number=number, shots=shots))
            elif fleet == hunted and shots != shown_elsewhere:
                lines.append(Phrase("answer_to_hunted", shots=shots))
        return lines

    def note_shared(self) -> None:
        match = self.match
        owner = match.challenge_owner()
        fleet = write_fleet(match.fleets[owner])
        if (
            owner in match.people()
            and not match.challenge_score()
            and fleet not in self.sent_fleets
        ):
            self.sent_fleets.append(fleet)

    def open_match(self, match: AnyMatch) -> None:
        """A fleet that is known here leads to its game. A score for it is an answer."""
        if not (isinstance(match, Match) and match.is_hunt and self._open_known(match)):
            self._open_new(match)

    def _open_new(self, match: AnyMatch) -> None:
        """A challenge is nobody else's game, so it is the player's before the first shot."""
        if match.moves:
            super().open_match(match)
        else:
            self.start_anew(match)
            self.keep(is_moved=True)

    def _open_known(self, arriving: Match) -> bool:
        """Put any score beside the player's own, and tell whether the fleet is known."""
        fleet = write_fleet(arriving.fleets[1])
        record = self._game_against(fleet)
        # A hunt with no shot in it only shows that the sender has checked the link.
        is_own_fleet = fleet in self.sent_fleets and not (record and record.moves())
        if is_own_fleet and arriving.to_beat:
            self._note_answer(fleet, arriving.to_beat)
            self._offer_hunt(Phrase("own_fleet_sunk", shots=arriving.to_beat), arriving)
            return True
        if is_own_fleet:
            self.notify(Phrase("own_fleet"))
        if not (record and self.take_up(record)):
            return False
        if arriving.to_beat:
            self._compare_with(arriving, fleet)
        return True

    def _game_against(self, fleet: str) -> Record | None:
        """Find the newest game in which the person here has shot at this fleet, or is to."""
        for record in self.records.mentioning(fleet):
            if not record.fault and _hunted_in(record) == fleet:
                return record
        return None

    def _compare_with(self, arriving: Match, fleet: str) -> None:
        match = self.match
        shots = arriving.to_beat
        is_new_tie = shots == match.challenge_score() and shots != match.to_beat
        if self.records.copies(self._senders_game):
            self._offer_hunt(Phrase("own_link"), arriving)
        elif is_new_tie and not self._senders_game:
            self._offer_hunt(Phrase("same_score"), arriving)  # Older links have no id.
        else:
            if match.winner() is None and not match.is_hunt:
                self.notify(Phrase("sunk_already", shots=shots))
            if match.to_beat:
                self._note_answer(fleet, match.to_beat)
            self._note_answer(fleet, shots)
            match.to_beat = shots

    def _note_answer(self, fleet: str, shots: int) -> None:
        self.answers = [known for known in self.answers if known != (fleet, shots)]
        self.answers.append((fleet, shots))

    def _offer_hunt(self, text: Phrase, hunt: Match) -> None:
        """Two people may share a device."""
        self.notify(text, UNTIL_NEXT_ACTION, "hunt_anyway", lambda: self._hunt(hunt))

    def _hunt(self, hunt: Match) -> None:
        offer_way_back = self.begin_visit()
        self._open_new(hunt)
        offer_way_back()


def _hunted_in(record: Record) -> str:
    """Between two friends, only the fleet that was sunk has a score."""
    if record.value("opponent") == "friend":
        key = {"won_1": "fleet", "won_2": "own"}.get(record.result)
        return record.value(key) if key else ""
    is_old_duel = record.value("challenge") and not (record.value("hunt") or record.result)
    return "" if is_old_duel else record.value("fleet")
