"""Which traps each stage of the road needs, and the replies that lead a player to them.

These jobs run in the worker. A trap goes by its key, so that a mirror image is the same trap.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import by_size, is_taught, key_of, shape_of
from chomp_app.computer.ai import bites_of
from chomp_solver import after_bite

if TYPE_CHECKING:
    from chomp_app.computer.ai import Computer
    from chomp_app.match import Bite
    from chomp_solver import Solver
    from gamekit.jobs import Job

LARGEST_BAR = [7] * 6
_NEVER = 1000  # More turns than any game has.


class RoadJobs:
    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._coach: Coach | None = None

    def plan(self, bars: list[list[int]], shown: list[str]) -> Job[list[list[str]]]:
        coach = yield from self._ready_coach()
        return (yield from coach.plan(bars, shown))

    def reply(
        self,
        shape: list[int],
        seed: int,
        avoided: list[Bite],
        road: list[str],
        shown: list[str],
        wishes: list[list[str]],
    ) -> Job[Bite]:
        """If the computer cannot win, it steers for the first list of traps that it can reach."""
        solver = yield from self._computer.solve(shape)
        bites: list[Bite] = []
        if not solver.winning_bites(shape):
            coach = yield from self._ready_coach()
            for wanted in wishes:
                if wanted and not bites:
                    bites = coach.steer(shape, road, shown, wanted)
        spared = [(row, col) for row, col in avoided]  # JSON has made lists of them.
        return (yield from self._computer.reply(shape, seed, bites, spared))

    def _ready_coach(self) -> Job[Coach]:
        if self._coach is None:
            self._coach = Coach((yield from self._computer.solve(LARGEST_BAR)))
        return self._coach


class Coach:
    """A *choice* is the list of traps that one bite can leave of a position."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._choices: dict[str, list[list[str]]] = {}
        self._taught: set[str] = set()

    def plan(self, bars: list[list[int]], shown: list[str]) -> Job[list[list[str]]]:
        """List for each bar the traps that a winning strategy needs, beyond the earlier ones.

        Traps with no alternative are taken first, since they may spare others. Of several, one
        that the player has shown is preferred, and then the smallest.
        """
        planned: set[str] = set()
        stages: list[list[str]] = []
        for bar in bars:
            new: list[str] = []
            waiting = [self._choice(bar)]
            while waiting := [choice for choice in waiting if not self._is_met(choice, planned)]:
                choice = min(waiting, key=len)
                trap = ([key for key in choice if key in shown] or choice)[0]
                planned.add(trap)
                new.append(trap)
                waiting += self._choices_after(trap)
                yield len(stages) / len(bars)
            stages.append(by_size(new))
        return stages

    def steer(
        self, shape: list[int], road: list[str], shown: list[str], wanted: list[str]
    ) -> list[Bite]:
        """List the bites that soonest make the player need a wanted trap, if any can."""
        turns: dict[str, int] = {}

        def turns_to_wanted(choice: list[str]) -> int:
            known = [key for key in choice if key in shown or key in self._taught]
            if not known and any(key in wanted for key in choice):
                return 1
            return 1 + max([turns.get(key, _NEVER) for key in known or choice])

        for trap in by_size(road):  # A trap leads only to smaller ones.
            turns[trap] = min([turns_to_wanted(choice) for choice in self._choices_after(trap)])
        bites = bites_of(shape)
        needed = [turns_to_wanted(self._choice(after_bite(shape, *bite))) for bite in bites]
        return [bite for bite, count in zip(bites, needed) if count == min(needed + [_NEVER])]

    def _choice(self, shape: list[int]) -> list[str]:
        traps = [after_bite(shape, *bite) for bite in self._solver.winning_bites(shape)]
        self._taught.update([key_of(trap) for trap in traps if is_taught(trap)])
        return by_size(list({key_of(trap) for trap in traps}))

    def _choices_after(self, trap: str) -> list[list[str]]:
        """Give the choice that each bite of a trap leaves to the other player."""
        if trap not in self._choices:
            shape = shape_of(trap)
            rests = [after_bite(shape, *bite) for bite in bites_of(shape)]
            self._choices[trap] = [self._choice(rest) for rest in rests]
        return self._choices[trap]

    def _is_met(self, choice: list[str], planned: set[str]) -> bool:
        return any(key in planned or key in self._taught for key in choice)
