"""All that Battleship's page knows and decides, and above all who may see which ship."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import whole_number, write_flag
from gamekit.language import Phrase
from gamekit.recording import PERSON
from gamekit.state import Task
from more_games.battleship.challenges import ChallengeState
from more_games.battleship.core import CELLS, EMPTY, RULES, UNKNOWN, cell_name, cell_number
from more_games.battleship.fleets import random_fleet, read_fleet, write_fleet
from more_games.battleship.match import Match, new_match, read_match
from more_games.battleship.placing import Placing
from more_games.battleship.status import Status
from more_games.battleship.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.link_state import AnyMatch
    from gamekit.saving.record import Record
    from more_games.battleship.core import Ship

_SHOT_PAUSE_MS = 450
_COVER_PAUSE_MS = 1100


class Sight:
    """What is shown of one sea. `marks` and `heat` are by cell number, and `heat` may be empty."""

    def __init__(self, title: str, sizes: list[int]) -> None:
        self.title = title
        self.sizes = self.afloat = sizes
        self.marks = [UNKNOWN] * len(CELLS)
        self.ships: list[Ship] = []
        self.highlights: dict[tuple[int, int], str] = {}
        self.heat: list[int] = []
        self.is_under_fire = False


class BattleshipState(ChallengeState):
    """`viewer` is the player whose view is on the screen. None is the cover."""

    changing_keys = ("placed", "beat")
    save_parts = {  # noqa: RUF012 (It is never changed.)
        "settings": ("heat", "own_polish", "own_classic", "left_polish", "left_classic"),
        "challenges": ("sent", "answers"),
    }

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.shows_heat = False
        self._heat: list[int] = []
        self.viewer: int | None = 0
        self._arranged: dict[str, list[Ship]] = {}  # By rules: fleets that left before a battle.
        self._left: dict[str, str] = {}  # By rules: the id of the game that was left.
        self.needed: list[int] = []
        super().set_match(new_match(RULES["polish"], "medium", self.random))

    # What the player does

    def place(self, step: Callable[..., Phrase | None], *cell: tuple[int, int] | None) -> None:
        """Take one of `Placing`'s steps."""
        if self.phase() == "placing":
            self.remark = step(self.placing, *cell)

    def shuffle(self) -> None:
        if self.phase() == "placing":
            self.match.fleets[self.match.player] = random_fleet(self.match.rules, self.random)
            self.moved()

    def settle_fleet(self) -> None:
        if self.phase() == "placing":
            self.change_line(self.match.settle_fleet)
            self._show_to(None if self.match.opponent == "friend" else 0)

    def uncover(self) -> None:
        self._show_to(self.match.player if self.match.opponent == "friend" else 0)

    def shoot(self, cell: tuple[int, int]) -> None:
        match = self.match
        if not match.seas or match.winner() is not None or self.viewer != match.player:
            return
        if match.moves[-1:] == [cell_name(cell)] and match.shooters[-1] == match.player:
            return  # A double tap's second half. The status tells of that very shot.
        mark = match.seas[1 - match.player].chart.marks[cell_number(cell)]
        if mark != UNKNOWN:
            key = "known_empty" if mark == EMPTY else "shot_already"
            raise TEXTS.refusal(key, cell=cell_name(cell))
        self._play(cell)

    def new_game(self) -> None:
        self._begin(self.match.rules.name, self.match.opponent)

    def set_rules(self, name: str) -> None:
        """Switching back returns to what was left: a fleet being arranged, or a game."""
        opponent = self.match.opponent
        if name == self.match.rules.name:
            return
        for record in self.records.copies(self._left.get(name, "")):
            is_same_kind = (record.value("opponent") == "friend") == (opponent == "friend")
            if is_same_kind and self.take_up(record):
                return
        self._begin(name, opponent)

    def set_opponent(self, opponent: str) -> None:
        """A level can change until the game is over. A friend would see the hidden fleet."""
        is_over = self.match.winner() is not None
        if is_over or "friend" in (opponent, self.match.opponent):
            self._begin(self.match.rules.name, opponent)
        else:
            self.match.opponent = opponent

    def show_heat(self, is_shown: bool) -> None:
        self.shows_heat = is_shown
        self._heat = []

    # What is shown

    def phase(self) -> str:
        if self.viewer is None:
            return "cover"
        return "battle" if self.match.seas else "placing"

    def sender(self) -> int | None:
        """Tell who may send a challenge. Between two friends' turns, nobody may."""
        is_waiting = self.match.opponent == "friend" and self.viewer != self.match.player
        return None if is_waiting and self.match.winner() is None else self.viewer

    def sight(self, is_own: bool, say: Callable[..., str]) -> Sight:
        """Give the viewer's own sea, or the other. A ship that must stay hidden is not in it."""
        match = self.match
        owner = (self.viewer or 0) if is_own else 1 - (self.viewer or 0)
        title = say("own_waters" if is_own else "enemy_waters")
        if match.is_hunt and not is_own:
            title = say("friends_fleet")
        elif match.opponent == "friend":
            title = say("fleet_of", name=Status(match, say).name(owner))
        sight = Sight(title, match.rules.sizes)
        phase = self.phase()
        if phase == "placing" and is_own:
            sight.ships = match.fleets[owner]
            sight.highlights = self.placing.highlights()
            if not match.rules.may_touch:
                for ship in sight.ships:
                    for cell in ship.location_around_ship:
                        sight.marks[cell_number(cell)] = EMPTY
        elif phase == "battle":
            sea = match.seas[owner]
            is_over = match.winner() is not None
            sight.marks = sea.chart.marks
            sight.afloat = sea.chart.afloat
            sight.ships = [ship for ship in sea.fleet if is_own or is_over or ship.is_sunk()]
            sight.highlights = {cell: "last" for cell, _ in sea.shots[-1:]}
            sight.heat = [] if is_own else self._heat
            sight.is_under_fire = not is_over and owner != match.player
        return sight

    # What MatchState asks

    def task(self) -> Task | None:
        match = self.match
        if self.phase() != "battle":
            return None
        chart = match.seas[1 - match.player].chart
        known: list[object] = [match.rules.name, chart.marks, chart.afloat]
        if match.winner() is not None:
            hunted = [write_fleet(match.fleets[1 - player]) for player in match.people()]
            question = (match.rules.name, hunted, "hard")
            return None if self.needed else Task("shots_needed", question, self.needed.extend)
        if match.is_computers_turn():
            return Task(
                "choose_move", known + [match.opponent, self.seed], self._play, _SHOT_PAUSE_MS
            )
        if self.viewer != match.player:
            return Task("", (), lambda _none: self._show_to(None), _COVER_PAUSE_MS)
        if self.shows_heat and not self._heat:
            return Task("heat_map", known, self._take_heat)
        return None if match.opponent == "friend" else Task()

    def title(self, record: Record) -> Phrase:
        return Phrase(
            "challenge_title" if record.value("challenge") else "game_title",
            rules=Phrase("rules_" + record.value("rules")),
            opponent=Phrase("against_" + record.value("opponent")),
        )

    def ending(self, match: AnyMatch) -> str:
        if not isinstance(match, Match) or (winner := match.winner()) is None:
            return ""
        if match.is_hunt:
            return "finished"
        names = ("1", "2") if match.opponent == "friend" else ("you", "computer")
        return "won_" + names[winner]

    def players(self) -> list[str]:
        has_computer = self.match.opponent != "friend" and not self.match.is_hunt
        return [PERSON, self.match.opponent if has_computer else PERSON]

    def sides_that_moved(self) -> int:
        return len(set(self.match.shooters))

    def swap(self, match: AnyMatch, record: Record) -> None:
        rules = self.match.rules.name
        self._left.pop(rules, None)
        if isinstance(match, Match) and match.rules.name != rules and self.record.name:
            self._left[rules] = self.record.id
        super().swap(match, record)

    def set_match(self, match: AnyMatch) -> None:
        if not self.match.placed:
            self._arranged[self.match.rules.name] = self.match.fleets[0]
        super().set_match(match)
        self.needed = []
        # After a reload, nobody knows which friend is looking.
        has_secrets = self.match.opponent == "friend" and self.match.placed
        self.viewer = None if has_secrets and self.match.winner() is None else 0

    def moved(self) -> None:
        super().moved()
        self.placing = Placing(self.match)
        self._heat = []

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields, self.random)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        shows_heat = fields.flag("heat")
        sent = fields.items("sent")
        arranged = {name: _read_own(fields, name) for name in RULES if fields.has("own_" + name)}
        left = {name: fields.text("left_" + name) for name in RULES if fields.has("left_" + name)}
        answers = fields.read("answers", _read_answers)

        def put_in_force() -> None:
            self.show_heat(shows_heat)
            self._left = left
            self.sent_fleets = sent
            self.answers = answers
            self._arranged = arranged

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("heat", write_flag(self.shows_heat))]
        pairs.append(("sent", ",".join(self.sent_fleets)))
        answers = [f"{fleet}:{shots}" for fleet, shots in self.answers]
        pairs.append(("answers", ",".join(answers)))
        pairs += [("left_" + name, self._left[name]) for name in sorted(self._left)]
        arranged = self._arranged
        return pairs + [("own_" + name, write_fleet(arranged[name])) for name in sorted(arranged)]

    def merge_extras(self, fields: Fields) -> Callable[[], None]:
        from gamekit.saving.merging import union

        sent = fields.items("sent")
        answers = fields.read("answers", _read_answers)
        apply_merged = super().merge_extras(fields)

        def put_in_force() -> None:
            arranged_here = self._arranged  # By now it has the fleet that the merge has displaced.
            apply_merged()
            self.sent_fleets = union(sent, self.sent_fleets)
            self.answers = [new for new in answers if new not in self.answers] + self.answers
            for rules, fleet in arranged_here.items():
                self._arranged.setdefault(rules, fleet)

        return put_in_force

    def _begin(self, rules: str, opponent: str) -> None:
        self.start_anew(new_match(RULES[rules], opponent, self.random))
        if rules in self._arranged:
            self.match.fleets[0] = self._arranged.pop(rules)

    def _show_to(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.moved()

    def _play(self, cell: tuple[int, int]) -> None:
        self.change_line(self.match.play, (cell[0], cell[1]))

    def _take_heat(self, heat: list[int]) -> None:
        self._heat = heat


def _read_own(fields: Fields, rules: str) -> list[Ship]:
    return fields.read("own_" + rules, lambda text: read_fleet(text, RULES[rules]))


def _read_answers(text: str) -> list[tuple[str, int]]:
    pairs = [item.partition(":") for item in text.split(",") if item]
    return [(fleet, whole_number(shots) or 0) for fleet, _, shots in pairs]
