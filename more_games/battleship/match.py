"""A game of Battleship for two: placing, covering the screen, and taking turns.

Players are 0 and 1, and the computer is 1. `seas[n]` is player n's own, which the other shoots at.
In a *hunt*, player 0 alone shoots. A challenge is one, unless an older release began it as a duel.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.history import replay
from more_games.battleship.core import (
    MISS,
    RULES,
    Rules,
    Sea,
    Ship,
    cell_name,
    find_fault,
    read_cell,
)
from more_games.battleship.fleets import random_fleet, read_fleet, write_fleet
from more_games.battleship.texts import TEXTS

if TYPE_CHECKING:
    from gamekit.fields import Fields
    from gamekit.seeded import Random

OPPONENTS = ("friend", "easy", "medium", "hard")


class Match:
    def __init__(self, rules: Rules, opponent: str, fleets: list[list[Ship]]) -> None:
        self.rules = rules
        self.opponent = opponent
        self.fleets = fleets
        self.placed = 0  # How many players have settled on their fleets.
        self.is_challenge = self.is_hunt = False
        self.to_beat = 0  # The challenger's shots, if the challenger sank this fleet.
        self.seas: list[Sea] = []
        self.moves: list[str] = []
        self.shooters: list[int] = []
        self.player = 0  # Who is to place or to shoot.

    def move_ship(self, index: int, ship: Ship) -> None:
        if fault := self.find_fault(index, ship):
            raise TEXTS.refusal(fault)
        self.fleets[self.player][index] = ship

    def find_fault(self, index: int, ship: Ship) -> str:
        fleet = self.fleets[self.player]
        return find_fault(ship, fleet[:index] + fleet[index + 1 :], self.rules)

    def settle_fleet(self) -> None:
        self.placed = 2 if self.opponent != "friend" else self.placed + 1
        self.player = self.placed % 2
        if self.placed == 2:
            self.seas = [Sea(fleet, self.rules) for fleet in self.fleets]

    def play(self, cell: tuple[int, int]) -> str:
        if not self.seas or self.winner() is not None:
            raise TEXTS.refusal("not_in_battle")
        answer = self.seas[1 - self.player].shoot(cell)
        self.moves.append(cell_name(cell))
        self.shooters.append(self.player)
        keeps_turn = self.is_hunt or (answer != MISS and self.rules.hit_earns_shot)
        if self.winner() is None and not keeps_turn:
            self.player = 1 - self.player
        return answer

    def winner(self) -> int | None:
        return self.player if self.seas and self.seas[1 - self.player].is_cleared() else None

    def is_computers_turn(self) -> bool:
        return self.opponent != "friend" and self.player == 1 and self.winner() is None

    def is_unfinished(self) -> bool:
        return (self.placed > 0 or self.is_challenge) and self.winner() is None

    def people(self) -> list[int]:
        return [0, 1] if self.opponent == "friend" else [0]

    def challenge_owner(self) -> int:
        """Tell whose fleet a link holds. It is never one that a friend here keeps secret."""
        if self.opponent == "friend":
            return self.player if self.winner() is None else 1 - self.player
        return 1 if self.seas else 0

    def challenge_score(self) -> int:
        """Count the shots that sank the fleet which a link holds. Give 0 while it is afloat."""
        sea = self.seas[self.challenge_owner()] if self.seas else None
        return len(sea.shots) if sea and sea.is_cleared() else 0

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        """A link is a challenge: it holds one fleet, and the shots that sank it."""
        level = "hard" if for_link and self.opponent == "friend" else self.opponent
        pairs: list[tuple[str, object]] = [("rules", self.rules.name), ("opponent", level)]
        if for_link:
            fleet = write_fleet(self.fleets[self.challenge_owner()])
            return pairs + [("fleet", fleet), ("beat", self.challenge_score() or "")]
        return pairs + [
            ("fleet", write_fleet(self.fleets[1])),
            ("beat", self.to_beat or ""),
            ("own", write_fleet(self.fleets[0])),
            ("challenge", "1" if self.is_challenge else ""),
            ("hunt", "1" if self.is_hunt else ""),
            ("placed", self.placed),
            ("moves", ",".join(self.moves)),
        ]


def new_match(rules: Rules, opponent: str, random: Random) -> Match:
    return Match(rules, opponent, [random_fleet(rules, random) for _ in range(2)])


def read_match(fields: Fields, random: Random) -> Match:
    """Read a save or a link. A fleet that it leaves out is drawn at random."""
    rules = RULES[fields.choice("rules", sorted(RULES), "polish")]
    opponent = fields.choice("opponent", OPPONENTS, "hard")
    is_link = fields.has("fleet") and not fields.has("own")
    is_challenge = fields.flag("challenge") or is_link
    # Moves that are not marked as a hunt's may include the computer's.
    is_hunt = fields.flag("hunt") or (is_link and not fields.has("moves"))
    fleets = [
        fields.read(
            key, lambda text: read_fleet(text, rules) if text else random_fleet(rules, random)
        )
        for key in ("own", "fleet")
    ]
    match = Match(rules, opponent, fleets)
    match.is_challenge = is_challenge
    match.to_beat = fields.number("beat", 0, high=100)
    placed = fields.number("placed", 0, high=2)
    match.is_hunt = is_hunt and opponent != "friend"
    while match.placed < (2 if match.is_hunt else placed):
        match.settle_fleet()
    replay(fields.items("moves"), lambda name: match.play(read_cell(name)))
    return match
