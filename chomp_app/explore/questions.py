"""What the explorer asks the solver. These jobs run in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.ai import bites_of
from chomp_app.surveys import find_lost_shapes, find_opening_table
from chomp_solver import after_bite

if TYPE_CHECKING:
    from chomp_app.computer.ai import Computer
    from chomp_app.match import Bite
    from chomp_app.surveys import Opening
    from chomp_solver import Solver
    from gamekit.jobs import Job

    # A bite, the reply that refutes it if it loses, and how many bites follow it (-1 if unknown).
    Verdict = tuple[Bite, Bite | None, int]
    # A lost shape, and for each of its bites the reply and the index of the lost shape it leaves.
    Step = tuple[list[int], list[tuple[Bite, Bite, int]]]
    Gallery = tuple[int, list[list[int]]]

MOST_CASES_IN_A_PROOF = 1000  # No position within 6x7 needs more.


class Questions:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._lost_within: list[int] = []
        self._lost: list[bytes] = []

    def judge(self, shape: list[int], bites: list[Bite]) -> Job[list[Verdict]]:
        solver = yield from self._computer.solve(shape)
        verdicts: list[Verdict] = []
        for bite in bites:
            rest = after_bite(shape, *bite)
            reply = solver.best_bites(rest)[0] if solver.winning_bites(rest) else None
            verdicts.append((bite, reply, solver.game_length(rest) if solver.plies else -1))
            if len(verdicts) % 4 == 0:
                yield len(verdicts) / len(bites)
        return verdicts

    def prove(self, shape: list[int]) -> Job[list[Step]]:
        solver = yield from self._computer.solve(shape)
        return (yield from find_proof(solver, shape))

    def list_lost_in(
        self, outer: list[int], first: int, count: int, only_smaller: bool = False
    ) -> Job[Gallery]:
        """Count the lost shapes within a shape, and give some of them. The smallest come first."""
        if self._lost_within != outer:
            piles: list[list[bytes]] = [[] for _ in range(sum(outer) + 1)]
            yield from find_lost_shapes(outer, lambda s: piles[sum(s)].append(bytes(s)))
            self._lost = [shape for pile in piles for shape in pile]
            self._lost_within = outer
        is_whole_left_out = only_smaller and self._lost[-1] == bytes(outer)
        lost = self._lost[:-1] if is_whole_left_out else self._lost
        return len(lost), [list(shape) for shape in lost[first : first + count]]

    def list_openings(self, rows: int, cols: int) -> Job[list[Opening]]:
        return find_opening_table(rows, cols)


def find_proof(solver: Solver, shape: list[int]) -> Job[list[Step]]:
    """List the lost shapes that the winner keeps to, largest first, or none if they are too many.

    A reply that leads to a shape already listed is preferred, which keeps the proof short.
    """
    wins = solver.winning_bites(shape)
    shapes = [after_bite(shape, *wins[0]) if wins else shape]
    cases: dict[str, list[tuple[Bite, Bite, str]]] = {str(shapes[0]): []}
    count = sum(shapes[0]) - 1
    for done, lost in enumerate(shapes):  # The list grows as it is read.
        for bite in bites_of(lost):
            if count > MOST_CASES_IN_A_PROOF:
                return []
            rest = after_bite(lost, *bite)
            options = [(after_bite(rest, *reply), reply) for reply in solver.winning_bites(rest)]
            listed = [(left, reply) for left, reply in options if str(left) in cases]
            _, reply, left = min([(sum(left), reply, left) for left, reply in listed or options])
            if not listed:
                shapes.append(left)
                cases[str(left)] = []
                count += sum(left) - 1
            cases[str(lost)].append((bite, reply, str(left)))
        yield done / len(shapes)
    shapes.sort(key=lambda lost: (-sum(lost), lost))
    places = {str(lost): index for index, lost in enumerate(shapes)}
    return [
        (lost, [(bite, reply, places[left]) for bite, reply, left in cases[str(lost)]])
        for lost in shapes
    ]
