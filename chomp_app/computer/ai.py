"""The computer's three levels, and the analysis behind hints and reviews."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.modes import load_class
from chomp_solver import Solver, after_bite, find_winning_bites
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from chomp_app.match import Bite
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
        self._helpers: dict[str, object] = {}

    def prepare(self, shape: list[int]) -> Job[None]:
        """Solve ahead, while the player is still thinking."""
        yield from self.solve(shape)

    def choose_move(self, shape: list[int], level: str, seed: int) -> Job[Bite]:
        random = Random(seed)
        if level == "perfect" or sum(shape) <= SIGHT[level]:
            solver = yield from self.solve(shape)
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

    def analyse(self, shapes: list[list[int]]) -> Job[list[list[list[Bite]]]]:
        """For each shape of one game, largest first, give [winning bites, best bites]."""
        answers = []
        for shape in shapes:
            solver = yield from self.solve(shape)
            answers.append([solver.winning_bites(shape), solver.best_bites(shape)])
            yield len(answers) / len(shapes)
        return answers

    def find_traps(self, shapes: list[str]) -> Job[list[str]]:
        """Give the keys of those shapes that are traps."""
        from chomp_app.board.traps import key_of, shape_of

        traps = []
        for text in shapes:
            if not (yield from find_winning_bites(shape_of(text))):
                traps.append(key_of(shape_of(text)))
        return traps

    def reply(
        self, shape: list[int], seed: int, wanted: Sequence[Bite] = (), avoided: Sequence[Bite] = ()
    ) -> Job[Bite]:
        """Win if that can be done. Otherwise take a wanted bite, or else any, at random.

        If possible it is neither an avoided bite nor one that gives up at once.
        """
        solver = yield from self.solve(shape)
        if solver.winning_bites(shape):
            return Random(seed).choice(solver.best_bites(shape))
        bites = list(wanted) or bites_of(shape)
        lasting = [bite for bite in bites if not _is_a_line(after_bite(shape, *bite))] or bites
        return Random(seed).choice([bite for bite in lasting if bite not in avoided] or lasting)

    def delegate(self, path: str, job: str, *arguments: object) -> Job[object]:
        """Run a job of a feature's own class, which is made once and shares this solver."""
        if path not in self._helpers:
            self._helpers[path] = load_class(path)(self)
        return (yield from getattr(self._helpers[path], job)(*arguments))

    def solve(self, shape: list[int]) -> Job[Solver]:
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


def bites_of(shape: list[int]) -> list[Bite]:
    return [(row, col) for row, length in enumerate(shape) for col in range(length)][1:]


def _is_a_line(shape: list[int]) -> bool:
    return len(shape) == 1 or shape[0] == 1


def _is_plainly_lost(shape: list[int]) -> bool:
    """Know the lone poison and the L with equal arms, where the other player can mirror."""
    return shape[0] == len(shape) and sum(shape) == 2 * len(shape) - 1


def _is_plainly_won(shape: list[int]) -> bool:
    is_l_or_line = sum(shape) == shape[0] + len(shape) - 1
    return (is_l_or_line or shape[0] == len(shape)) and not _is_plainly_lost(shape)
