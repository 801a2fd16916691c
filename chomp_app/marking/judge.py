"""Replay the tries with the solver beside them. This runs in the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.ai import bites_of
from chomp_app.computer.analysis import is_shape_solvable
from chomp_app.homework.assignment import assignment_from
from chomp_app.match import PLAYERS
from chomp_solver import after_bite
from gamekit.fields import whole_number

if TYPE_CHECKING:
    from typing import TypedDict

    from chomp_app.computer.ai import Computer
    from chomp_app.homework.assignment import Assignment
    from chomp_app.match import Bite
    from chomp_solver import Solver
    from gamekit.jobs import Job

    class Verdict(TypedDict):
        task: int  # From 0.
        outcome: str
        bites: list[Bite]  # As far as they are legal.
        mistakes: list[tuple[list[int], Bite]]  # The pupil's, each with the shape that it was in.


WON = "won"
LOST = "lost"
UNFINISHED = "unfinished"
FLAGGED = "flagged"  # A win that the perfect computer would not have allowed, or illegal moves.


class Judge:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._solver: Solver | None = None
        self._winning: dict[bytes, list[Bite]] = {}

    def judge(self, code: str, tries: list[str]) -> Job[list[Verdict]]:
        """Tries at one task should come together, since they can share a solver."""
        assignment = assignment_from(code)
        blocks = [_blocks_of(assignment, task) for task in range(len(assignment.positions))]
        verdicts = []
        for text in tries:
            number, _, moves = text.partition(":")
            task = (whole_number(number) or 0) - 1
            if 0 <= task < len(blocks):
                bites = [blocks[task].get(label) for label in moves.split(",")]
                verdicts.append((yield from self._replay(assignment, task, bites)))
            else:
                verdicts.append({"task": 0, "outcome": FLAGGED, "bites": [], "mistakes": []})
            if len(verdicts) % 20 == 0:
                yield len(verdicts) / len(tries)
        return verdicts

    def _replay(self, assignment: Assignment, task: int, bites: list[Bite | None]) -> Job[Verdict]:
        verdict: Verdict = {"task": task, "outcome": FLAGGED, "bites": [], "mistakes": []}
        shape = assignment.positions[task].shape
        has_computer_slipped = False
        for ply, bite in enumerate(bites):
            if bite is None or bite[0] >= len(shape) or bite[1] >= shape[bite[0]]:
                return verdict
            is_pupils = PLAYERS[ply % 2] != assignment.computer
            winning = yield from self._winning_bites(shape)
            if winning and bite not in winning:
                if is_pupils:
                    verdict["mistakes"].append((shape, bite))
                else:
                    has_computer_slipped = True
            verdict["bites"].append(bite)
            shape = after_bite(shape, *bite)
        if shape != [1]:
            verdict["outcome"] = UNFINISHED
        elif not is_pupils:
            verdict["outcome"] = LOST
        elif not (has_computer_slipped and assignment.level == "perfect"):
            verdict["outcome"] = WON
        return verdict

    def _winning_bites(self, shape: list[int]) -> Job[list[Bite]]:
        """A shape that is too large to solve has none, and there the computer is not perfect."""
        key = bytes(shape)
        if key not in self._winning:
            if not is_shape_solvable(shape):
                return []
            if not (self._solver and self._solver.covers(shape)):
                self._solver = yield from self._computer.solve(shape)
            self._winning[key] = self._solver.winning_bites(shape)
        return self._winning[key]


def _blocks_of(assignment: Assignment, task: int) -> dict[str, Bite]:
    """Find each block but the poison by its label."""
    match = assignment.new_match(task)
    return {match.label(bite): bite for bite in bites_of(assignment.positions[task].shape)}
