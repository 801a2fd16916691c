"""The computer's three levels, and the analysis behind hints and reviews."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.explore.questions import bites_of, find_proof, judge
from chomp_solver import Solver, after_bite, find_winning_bites
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from chomp_app.road.coach import Coach
    from gamekit.jobs import Job

# Game lengths for this many shapes, a little more than those within 9x9, are quick in the page.
MOST_SHAPES_FOR_PLIES = 50_000
# The lower levels play perfectly only once the bar is down to this many blocks.
SIGHT = {"easy": 3, "medium": 14}


class Computer:
    """Keeps its last solver, which goes on serving as the bar shrinks."""

    def __init__(self) -> None:
        self._solver: Solver | None = None
        self._work: Iterable[float] = ()
        self._has_plies = False
        self._lost_within: list[int] = []
        self._lost: list[bytes] = []
        self._coach: Coach | None = None

    def prepare(self, shape: list[int]) -> Job[None]:
        """Solve ahead, while the player is still thinking."""
        yield from self._solve(shape)

    def choose_move(self, shape: list[int], level: str, seed: int) -> Job[tuple[int, int]]:
        random = Random(seed)
        if level == "perfect" or sum(shape) <= SIGHT[level]:
            solver = yield from self._solve(shape)
            return random.choice(solver.best_bites(shape))
        bites = bites_of(shape)
        if level == "medium":
            outcomes = [(bite, after_bite(shape, *bite)) for bite in bites]
            bites = (
                [bite for bite, rest in outcomes if _is_plainly_lost(rest)]
                or [bite for bite, rest in outcomes if not _is_plainly_won(rest)]
                or bites
            )
        # The smaller of two random bites, or most games would be over in three moves.
        first, second = random.choice(bites), random.choice(bites)
        if sum(after_bite(shape, *first)) >= sum(after_bite(shape, *second)):
            return first
        return second

    def analyse(self, shapes: list[list[int]]) -> Job[list[list[list[tuple[int, int]]]]]:
        """For each shape of one game, largest first, give [winning bites, best bites]."""
        answers = []
        for shape in shapes:
            solver = yield from self._solve(shape)
            answers.append([solver.winning_bites(shape), solver.best_bites(shape)])
            yield len(answers) / len(shapes)
        return answers

    # The explorer's jobs

    def judge(self, shape: list[int], bites: list[tuple[int, int]]) -> Job[object]:
        solver = yield from self._solve(shape)
        return (yield from judge(solver, shape, bites))

    def prove(self, shape: list[int]) -> Job[object]:
        solver = yield from self._solve(shape)
        return (yield from find_proof(solver, shape))

    def list_lost_in(self, outer: list[int], first: int, count: int) -> Job[object]:
        """Count the lost shapes within a shape, and give some of them. The smallest come first."""
        from chomp_app.surveys import find_lost_shapes

        if self._lost_within != outer:
            piles: list[list[bytes]] = [[] for _ in range(sum(outer) + 1)]
            yield from find_lost_shapes(outer, lambda s: piles[sum(s)].append(bytes(s)))
            self._lost = [shape for pile in piles for shape in pile]
            self._lost_within = outer
        return len(self._lost), [list(shape) for shape in self._lost[first : first + count]]

    def list_openings(self, rows: int, cols: int) -> Job[object]:
        from chomp_app.surveys import find_opening_table

        return (yield from find_opening_table(rows, cols))

    # The road's jobs, and the collection's.

    def find_traps(self, shapes: list[str]) -> Job[list[str]]:
        """Give the keys of those shapes that are traps."""
        from chomp_app.board.traps import key_of, shape_of

        traps = []
        for text in shapes:
            if not (yield from find_winning_bites(shape_of(text))):
                traps.append(key_of(shape_of(text)))
        return traps

    def plan_road(self, bars: list[list[int]], shown: list[str]) -> Job[list[list[str]]]:
        coach = yield from self._road_coach()
        return (yield from coach.plan(bars, shown))

    def reply(
        self,
        shape: list[int],
        seed: int,
        avoided: Sequence[list[int]] = (),
        guidance: tuple[list[str], list[str], list[list[str]]] | None = None,
    ) -> Job[tuple[int, int]]:
        """Win if that can be done. Otherwise steer for the first wish that can be met, or vary.

        `guidance` is the road's traps, those that the player has shown, and the lists wished for.
        """
        from chomp_app.road.coach import varied_bite

        solver = yield from self._solve(shape)
        if solver.winning_bites(shape):
            return Random(seed).choice(solver.best_bites(shape))
        bites: list[tuple[int, int]] = []
        if guidance:
            road, shown, wishes = guidance
            coach = yield from self._road_coach()
            for wanted in wishes:
                if wanted and not bites:
                    bites = coach.steer(shape, road, shown, wanted)
        spared = [(row, col) for row, col in avoided]
        return varied_bite(shape, bites or bites_of(shape), spared, Random(seed))

    def _road_coach(self) -> Job[Coach]:
        from chomp_app.road.coach import LARGEST_BAR, Coach

        if self._coach is None:
            self._coach = Coach((yield from self._solve(LARGEST_BAR)))
        return self._coach

    def _solve(self, shape: list[int]) -> Job[Solver]:
        solver = Solver(shape)
        wants_plies = solver.size <= MOST_SHAPES_FOR_PLIES
        lacks_plies = wants_plies and not self._has_plies
        if not self._solver or not self._solver.covers(shape) or lacks_plies:
            self._solver = solver
            self._has_plies = wants_plies
            self._work = solver.count_plies() if wants_plies else solver.find_lost()
        # With `yield from`, dropping this job would close the work that the next job can finish.
        for share in self._work:  # noqa: UP028
            yield share
        return self._solver


def _is_plainly_lost(shape: list[int]) -> bool:
    """Know the lone poison and the L with equal arms, where the other player can mirror."""
    return shape[0] == len(shape) and sum(shape) == 2 * len(shape) - 1


def _is_plainly_won(shape: list[int]) -> bool:
    is_l_or_line = sum(shape) == shape[0] + len(shape) - 1
    return (is_l_or_line or shape[0] == len(shape)) and not _is_plainly_lost(shape)
