"""Positions with one winning bite."""

from chomp_app.computer.puzzle import LEVELS, Puzzle, drawn_shape
from chomp_solver import winning_bites


def test_puzzles_have_one_answer_and_grow_with_the_level():
    for level, (_, fewest, most) in LEVELS.items():
        for number in range(8):
            puzzle = Puzzle(drawn_shape(level, number))
            assert winning_bites(puzzle.shape) == [puzzle.solution]
            assert fewest <= sum(puzzle.shape) <= most
