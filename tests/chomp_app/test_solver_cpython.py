"""The solver on positions too large for MicroPython's tests, and on its own there."""

import tracemalloc

import numpy
import pytest

from chomp_app.surveys import opening_table
from chomp_facts import LARGE
from chomp_solver import Shapes, Sieve, bytes_needed, count_shapes, winning_bites
from tools.benchmarks.openings import OPENINGS
from tools.micropython import run_micropython


@pytest.mark.parametrize(("rows", "cols", "bites", "lost"), LARGE)
def test_published_bites_and_counts(rows, cols, bites, lost):
    assert winning_bites([cols] * rows) == bites
    blocks = Sieve(Shapes([cols] * rows)).lost_blocks()
    assert sum(bits.bit_count() for _, _, bits in blocks) == lost


def test_numpys_integers_are_row_lengths():
    assert winning_bites(numpy.array([4, 4, 4, 0], dtype="int8")) == [(1, 2)]
    with pytest.raises(ValueError, match="whole numbers"):
        winning_bites(numpy.array([4.0, 4.0]))


def test_published_openings():
    table = opening_table(11, 20)
    for size in ((11, 18), (11, 19), (11, 20)):
        assert [line[2:] for line in table if line[:2] == size] == OPENINGS[size]


@pytest.mark.parametrize(("rows", "cols", "peak"), [(18, 18, 329), (10, 42, 370), (20, 20, 4804)])
def test_the_estimate_of_memory_is_near_the_measured_peak(rows, cols, peak):
    assert peak <= bytes_needed([cols] * rows) / 1e6 <= 1.2 * peak


def test_solving_keeps_less_than_a_bit_for_each_shape():
    shape = [400] * 3
    tracemalloc.start()
    try:
        winning_bites(shape)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < count_shapes(shape) / 8


def test_the_deepest_positions_stay_within_the_recursion_limit():
    assert winning_bites([2000] + [1] * 199) == [(0, 200)]
    assert (1, 1) in winning_bites([200] + [2] * 199)  # It leaves an L with equal arms.


def test_the_solver_runs_alone_under_micropython():
    missing = ["typing.py", "__future__.py", "gamekit/__init__.py", "chomp_app/__init__.py"]
    statement = "import chomp_solver; print(chomp_solver.winning_bites([10] * 8))"
    printed = run_micropython([statement], dict.fromkeys(missing, "raise ImportError"))
    assert printed.strip() == "[(3, 8), (4, 5)]"
