"""Positions with one winning bite."""

from chomp_app.computer.puzzle import LEVELS, Puzzle
from chomp_solver import winning_bites


def test_puzzles_have_one_answer_and_grow_with_the_level():
    for level, (_, fewest, most) in LEVELS.items():
        for number in range(8):
            puzzle = Puzzle(level, number)
            assert winning_bites(puzzle.shape) == [puzzle.solution]
            assert fewest <= sum(puzzle.shape) <= most


def test_a_puzzle_link_means_the_same_position_for_ever():
    assert [Puzzle(level, 7).shape for level in ("easy", "medium", "hard")] == [
        [2, 2],
        [5, 4, 3],
        [7, 6, 5, 5, 1, 1],
    ]
