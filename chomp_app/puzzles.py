"""“Find the winning bite”: positions that are generated from a level and a number."""

from __future__ import annotations

from chomp_core import create_chocolate_bar
from chomp_solver import after_bite, winning_bites
from gamekit.seeded import Random

# The level's bar, and the fewest and most blocks that a puzzle leaves of it.
LEVELS = {"easy": ((3, 4), 4, 8), "medium": ((4, 6), 10, 16), "hard": ((6, 7), 20, 34)}


class Puzzle:
    """A shape with exactly one winning bite."""

    def __init__(self, level: str, number: int) -> None:
        self.level = level
        self.number = number
        self.size, fewest, most = LEVELS[level]
        random = Random(number)
        rows, cols = self.size
        while True:
            shape = sorted([random.below(cols + 1) for _ in range(rows)], reverse=True)
            self.shape = [length for length in shape if length]
            if not fewest <= sum(shape) <= most or min(shape[0], len(self.shape)) < 2:
                continue
            bites = winning_bites(self.shape)
            # Making an L with equal arms is the first trick that anyone learns.
            if len(bites) == 1 and (level == "easy" or bites[0] != (1, 1)):
                self.solution = bites[0]
                return

    def bar(self) -> list[list[str]]:
        whole = create_chocolate_bar(*self.size)
        return [whole[row][:length] for row, length in enumerate(self.shape)]

    def refutation(self, bite: tuple[int, int]) -> tuple[int, int]:
        """Give the answer that wins against a wrong bite."""
        return winning_bites(after_bite(self.shape, *bite))[0]
