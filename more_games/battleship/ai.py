"""The computer's three levels. Each is given a chart, and never the sea."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.seeded import Random
from more_games.battleship.core import (
    CELLS,
    HIT,
    RULES,
    UNKNOWN,
    Chart,
    Rules,
    Sea,
    cell_number,
    is_on_board,
)
from more_games.battleship.fleets import read_fleet
from more_games.battleship.odds import Odds

if TYPE_CHECKING:
    from gamekit.jobs import Job

LEVELS = ("easy", "medium", "hard")
# The first matches the true chances best. Overrating the edges sinks fleets sooner all the same.
_HONEST_CROWDING = 0.6
_SHOOTING_CROWDING = 1.0
_LATTICE_BONUS = 1.15
_TIE = 1 - 1e-9


class Computer:
    """The jobs take a chart as its parts, since it travels to the worker as JSON."""

    def __init__(self) -> None:
        self._odds: dict[str, Odds] = {}

    def choose_shot(self, chart: Chart, level: str, random: Random) -> tuple[int, int]:
        cells = [cell for cell, mark in zip(CELLS, chart.marks) if mark == UNKNOWN]
        if level == "medium":
            cells = _beside_hits(chart, cells) or _lattice(chart, cells)
        elif level == "hard":
            cells = self._likeliest(chart, cells)
        return random.choice(cells)

    def choose_move(
        self, rules: str, marks: list[str], afloat: list[int], level: str, seed: int
    ) -> Job[tuple[int, int]]:
        yield 0
        return self.choose_shot(Chart(RULES[rules], marks, afloat), level, Random(seed))

    def heat_map(self, rules: str, marks: list[str], afloat: list[int]) -> Job[list[int]]:
        """Give each cell's chance in percent."""
        yield 0
        chart = Chart(RULES[rules], marks, afloat)
        unhurt, wounded = self._odds_for(chart.rules).estimate(chart, _HONEST_CROWDING)
        return [min(100, round(100 * (a + b - a * b))) for a, b in zip(unhurt, wounded)]

    def shots_needed(self, rules: str, fleets: list[str], level: str) -> Job[list[int]]:
        """Referee whole games against written fleets."""
        counts = []
        for text in fleets:
            sea = Sea(read_fleet(text, RULES[rules]), RULES[rules])
            counts.append((yield from self.sink(sea, level, Random(1))))
        return counts

    def sink(self, sea: Sea, level: str, random: Random) -> Job[int]:
        while not sea.is_cleared():
            sea.shoot(self.choose_shot(sea.chart, level, random))
            yield len(sea.shots) / len(CELLS)
        return len(sea.shots)

    def _odds_for(self, rules: Rules) -> Odds:
        if rules.name not in self._odds:
            self._odds[rules.name] = Odds(rules)
        return self._odds[rules.name]

    def _likeliest(self, chart: Chart, cells: list[tuple[int, int]]) -> list[tuple[int, int]]:
        unhurt, wounded = self._odds_for(chart.rules).estimate(chart, _SHOOTING_CROWDING)
        scores = wounded if HIT in chart.marks else unhurt
        if HIT not in chart.marks and chart.rules.may_touch:
            for cell in _lattice(chart, [cell for cell in cells if scores[cell_number(cell)]]):
                scores[cell_number(cell)] *= _LATTICE_BONUS
        best = max(scores[cell_number(cell)] for cell in cells)
        return [cell for cell in cells if scores[cell_number(cell)] >= best * _TIE]


def _lattice(chart: Chart, cells: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Find the fewest diagonals' cells that the smallest ship longer than one cannot slip past."""
    step = min([size for size in chart.afloat if size > 1] or [1])
    lattices = [[cell for cell in cells if sum(cell) % step == shift] for shift in range(step)]
    return min([lattice for lattice in lattices if lattice], key=len)


def _beside_hits(chart: Chart, cells: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Prefer cells that extend a line of two hits to those beside only one."""

    def is_hit(row: int, col: int) -> bool:
        return is_on_board((row, col)) and chart.marks[cell_number((row, col))] == HIT

    beside, in_line = [], []
    for row, col in cells:
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if is_hit(row + down, col + right):
                beside.append((row, col))
                if is_hit(row + 2 * down, col + 2 * right):
                    in_line.append((row, col))
    return in_line or beside
