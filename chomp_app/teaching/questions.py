"""What the explorer asks the solver. These jobs run in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_solver import after_bite

if TYPE_CHECKING:
    from chomp_solver import Solver
    from gamekit.jobs import Job

    # A bite, the reply that refutes it if it loses, and how many bites follow it (-1 if unknown).
    Verdict = tuple[tuple[int, int], "tuple[int, int] | None", int]
    # A lost shape, and for each of its bites the reply and the index of the lost shape it leaves.
    Step = tuple[list[int], list[tuple[tuple[int, int], tuple[int, int], int]]]

MOST_CASES_IN_A_PROOF = 44


def bites_of(shape: list[int]) -> list[tuple[int, int]]:
    return [(row, col) for row, length in enumerate(shape) for col in range(length)][1:]


def judge(solver: Solver, shape: list[int], bites: list[tuple[int, int]]) -> Job[list[Verdict]]:
    verdicts: list[Verdict] = []
    for bite in bites:
        rest = after_bite(shape, *bite)
        reply = solver.best_bites(rest)[0] if solver.winning_bites(rest) else None
        verdicts.append((bite, reply, solver.game_length(rest) if solver.plies else -1))
        if len(verdicts) % 4 == 0:
            yield len(verdicts) / len(bites)
    return verdicts


def prove(solver: Solver, shape: list[int]) -> list[Step]:
    """List the lost shapes that the winner keeps to, largest first, or none if they are too many.

    A reply that leads to a shape already listed is preferred, which keeps the proof short.
    """
    wins = solver.winning_bites(shape)
    shapes = [after_bite(shape, *wins[0]) if wins else shape]
    cases = []
    for lost in shapes:  # The list grows as it is read.
        for bite in bites_of(lost):
            rest = after_bite(lost, *bite)
            options = [(after_bite(rest, *reply), reply) for reply in solver.winning_bites(rest)]
            listed = [(left, reply) for left, reply in options if left in shapes]
            _, reply, left = min([(sum(left), reply, left) for left, reply in listed or options])
            if left not in shapes:
                shapes.append(left)
            cases.append((lost, bite, reply, left))
            if len(cases) > MOST_CASES_IN_A_PROOF:
                return []
    shapes.sort(key=lambda lost: (-sum(lost), lost))
    return [
        (lost, [(bite, reply, shapes.index(left)) for of, bite, reply, left in cases if of == lost])
        for lost in shapes
    ]
