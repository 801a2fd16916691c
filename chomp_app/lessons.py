"""The three guided lessons that version 1 of a save holds. `teaching/_lessons.py` reads them."""

from __future__ import annotations

from chomp_app.match import Match
from chomp_app.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import best_bite, winning_bites

SIZES = {"square": (5, 5), "two_rows": (2, 6), "stealing": (3, 4)}
NAMES = ("square", "two_rows", "stealing")
_STEALING_STAGES = ("start", "wait", "steal", "done")  # By the number of bites taken.


class Lesson(Match):
    """The student moves first, and only a bite that follows the lesson is taken."""

    def __init__(self, name: str) -> None:
        super().__init__(SIZES[name], "perfect")
        self.name = name

    def stage(self) -> str:
        """Name the text that goes with the position."""
        if self.name == "stealing":
            return "stealing_" + _STEALING_STAGES[self.at]
        if self.winner():
            return self.name + "_done"
        return self.name + ("_go_on" if self.at else "start_on")

    def is_done(self) -> bool:
        return self.stage().endswith("_done")

    def right_bites(self) -> list[tuple[int, int]]:
        """List the bites that the lesson allows now, for the student or the computer."""
        shape = row_lengths(self.bar)
        if self.is_done():
            return []
        if self.stage() == "stealing_start":
            rows, cols = self.size
            return [(rows - 1, cols - 1)]
        return [best_bite(shape)] if self.computer_moves_at(self.at) else winning_bites(shape)

    def take(self, bite: tuple[int, int], rest: list[list[str]]) -> None:
        if bite not in self.right_bites():
            raise TEXTS.refusal(self.name + "_wrong", block=self.label(bite))
        super().take(bite, rest)
        if self.stage() == "stealing_steal":
            # Go back to the whole bar, where the student can take the computer's answer first.
            self.bars[self.at] = self.bars[0]
