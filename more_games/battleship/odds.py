"""How likely each cell is to hold a ship, judged from a chart alone.

Count the spots where each ship that is afloat could lie, but trust a spot less the more other
ships are expected on and around it. That one correction does the work of sampling whole fleets.
"""

from __future__ import annotations

import math

from more_games.battleship.core import (
    CELLS,
    HIT,
    UNKNOWN,
    Chart,
    Rules,
    Ship,
    cell_number,
    is_on_board,
)

# How much likelier it is that one ship explains two hits than that two ships do.
_ONE_SHIP_ODDS = 30


class Odds:
    def __init__(self, rules: Rules) -> None:
        # By size: each spot's cells, and the cells that it keeps from other ships.
        self._spots: dict[int, list[tuple[list[int], list[int]]]] = {}
        for size in set(rules.sizes):
            turns = [False, True] if size > 1 else [False]
            ships = [Ship(bow, size, is_vertical) for is_vertical in turns for bow in CELLS]
            self._spots[size] = [
                (
                    [cell_number(cell) for cell in ship.location],
                    [cell_number(cell) for cell in ship.location + _berth(ship, rules)],
                )
                for ship in ships
                if is_on_board(ship.location[-1])
            ]

    def estimate(self, chart: Chart, crowding: float) -> tuple[list[float], list[float]]:
        """Give each cell's chance to hold an unhurt ship, and to hold the rest of a wounded one.

        `crowding` is how strongly other ships count against a spot.
        """
        hits = {number for number, mark in enumerate(chart.marks) if mark == HIT}
        spots = {size: self._possible(size, chart, hits) for size in sorted(set(chart.afloat))}
        crowd = [0.0] * len(CELLS)
        for size in sorted(spots):
            for cells, _ in spots[size]:
                _spread(crowd, cells, chart.afloat.count(size) / len(spots[size]))

        # Ships that may touch hardly crowd each other, and the correction then does harm.
        others = 0 if chart.rules.may_touch else crowding * (1 - 1 / max(1, len(chart.afloat)))
        unhurt = [0.0] * len(CELLS)
        explanations: dict[int, list[tuple[list[int], float, int]]] = {hit: [] for hit in hits}
        for size in sorted(spots):
            weights = [math.exp(-others * sum([crowd[n] for n in zone])) for _, zone in spots[size]]
            scale = chart.afloat.count(size) / (sum(weights) or 1)
            for (cells, _), weight in zip(spots[size], weights):
                covered = [number for number in cells if number in hits] if hits else []
                if not covered:
                    _spread(unhurt, cells, weight * scale)
                for hit in covered:
                    odds = weight * scale * _ONE_SHIP_ODDS ** len(covered)
                    explanations[hit].append((cells, odds, len(covered)))

        wounded = [0.0] * len(CELLS)
        for hit in sorted(hits):
            total = sum([odds for _, odds, _ in explanations[hit]])
            for cells, odds, shared_by in explanations[hit]:
                _spread(wounded, cells, odds / total / shared_by)
        return unhurt, wounded

    def _possible(
        self, size: int, chart: Chart, hits: set[int]
    ) -> list[tuple[list[int], list[int]]]:
        closed = {number for number, mark in enumerate(chart.marks) if mark not in (UNKNOWN, HIT)}
        spots = [spot for spot in self._spots[size] if closed.isdisjoint(spot[0])]
        # A spot that is hit all over would be sunk, and one beside a hit would touch that ship.
        return [
            (cells, zone)
            for cells, zone in spots
            if hits.isdisjoint(zone)
            or (hits.isdisjoint(zone[size:]) and not hits.issuperset(cells))
        ]


def _berth(ship: Ship, rules: Rules) -> list[tuple[int, int]]:
    return [] if rules.may_touch else ship.location_around_ship


def _spread(totals: list[float], cells: list[int], amount: float) -> None:
    for number in cells:
        totals[number] += amount
