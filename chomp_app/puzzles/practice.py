"""Practice: one puzzle after another, at a level that follows the player."""

from __future__ import annotations

from chomp_app.board.notation import write_shape
from chomp_app.board.traps import shape_of
from chomp_app.puzzles.positions import LONGEST_SIDE, parents, ranked
from chomp_solver import transposed, winning_bites
from gamekit.saving.merging import union

TOP_LEVEL = 9
_REMEMBERED = 100  # A level has more positions than this, so some are always left.


class Practice:
    """`spent` holds the positions that have been tried, which add nothing a second time."""

    def __init__(self, level: int, streak: int, best_streak: int, spent: list[str]) -> None:
        self.level = level
        self.streak = streak
        self.best_streak = best_streak
        self.spent = spent[-_REMEMBERED:]

    def choices(self, missed: list[str], spoilers: list[list[int]]) -> list[list[int]]:
        """List positions that are won only by leaving a missed trap, or else the level's own."""
        barred = self.spent + [write_shape(shape, "") for shape in spoilers]
        for trap in map(shape_of, missed):
            near = parents(trap, LONGEST_SIDE, sum(trap) + 4) if trap[0] <= LONGEST_SIDE else []
            new = [shape for shape in near if write_shape(shape, "") not in barred]
            if found := [shape for shape in new if len(winning_bites(shape)) == 1]:
                return found
        size = len(ranked()) // TOP_LEVEL
        own = ranked()[(self.level - 1) * size :][:size]
        own += [transposed(shape) for shape in own]
        return [shape for shape in own if write_shape(shape, "") not in barred]

    def follow(self, shape: list[int], outcome: str, misses: int) -> None:
        """A puzzle that is won at the first try raises the level, and a struggle lowers it."""
        key = write_shape(shape, "")
        if misses or outcome != "won":
            self.streak = 0
        elif key not in self.spent:
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
            self.level = min(self.level + 1, TOP_LEVEL)
        if outcome in {"solved", "helped"} or (outcome == "won" and misses > 1):
            self.level = max(self.level - 1, 1)
        if key not in self.spent:
            self.spent = self.spent[1 - _REMEMBERED :] + [key]

    def add(self, other: Practice) -> None:
        self.level = max(self.level, other.level)
        self.streak = max(self.streak, other.streak)
        self.best_streak = max(self.best_streak, other.best_streak)
        self.spent = union(other.spent, self.spent)[-_REMEMBERED:]
