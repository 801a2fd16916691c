from checks import refusal
from chomp_app.grundy import find_grundy_value, grundy_value, grundy_values
from chomp_app.surveys import find_lost_shapes, find_opening_table, lost_shapes, opening_table
from chomp_facts import SOLVED
from chomp_reference import naive_grundy, naive_wins, random_shape, shapes_inside, with_sets_cut_at
from chomp_solver import count_shapes, find_winning_bites
from gamekit.jobs import finish
from gamekit.seeded import Random

KNOWN = {}


def test_the_lost_shapes_are_those_of_the_definition():
    random = Random(5)
    for _ in range(40):
        outer = random_shape(random, 6)
        expected = sorted(s for s in shapes_inside(outer) if not naive_grundy(s, KNOWN))
        assert sorted(lost_shapes(outer)) == expected, outer
        taken = []
        with_sets_cut_at(1 + random.below(30), finish, find_lost_shapes(outer, taken.append))
        assert sorted(taken) == expected, outer


def test_the_table_is_that_of_the_definition():
    for rows, cols in ((1, 1), (1, 4), (4, 1), (2, 9), (6, 4), (5, 6)):
        expected = [
            (height, width, row, col)
            for height in range(1, rows + 1)
            for width in range(1, cols + 1)
            for row, col in naive_wins([width] * height, KNOWN)
        ]
        assert opening_table(rows, cols) == expected
        assert with_sets_cut_at(7, opening_table, rows, cols) == expected


def test_the_table_has_the_known_openings():
    table = opening_table(10, 10)
    bars = [(s, bites) for s, bites, _ in SOLVED if s[0] == s[-1] and max(s[0], len(s)) <= 10]
    assert len(bars) > 8
    for shape, bites in bars:
        assert [line[2:] for line in table if line[:2] == (len(shape), shape[0])] == bites


def test_grundy_values_are_those_of_the_definition():
    random = Random(6)
    for _ in range(40):
        shape = random_shape(random, 6)
        expected = naive_grundy(shape, KNOWN)
        assert grundy_value(shape) == expected, shape
        assert with_sets_cut_at(1 + random.below(30), grundy_value, shape) == expected, shape


def test_every_shape_is_listed_once_with_its_grundy_value():
    random = Random(7)
    for _ in range(20):
        outer = random_shape(random, 6)
        expected = sorted((shape, naive_grundy(shape, KNOWN)) for shape in shapes_inside(outer))
        assert sorted(grundy_values(outer)) == expected, outer


def test_known_grundy_values():
    assert [grundy_value(s) for s in ([1], [2, 2], [4, 4, 4], [7] * 6)] == [0, 2, 9, 28]
    assert grundy_value([50] + [1] * 20) == 49 ^ 20  # The arms of an L are two heaps of Nim.


def test_the_first_lost_shapes_come_before_the_rest_are_solved():
    shapes = lost_shapes([42] * 10)
    assert [next(shapes) for _ in range(3)] == [[1], [2, 1], [2, 2, 1]]


def test_jobs_pause_at_even_steps_and_their_shares_rise():
    shape = [8] * 7
    jobs = [
        find_winning_bites(shape),
        find_opening_table(7, 8),
        find_lost_shapes(shape, len),
        find_grundy_value(shape),
    ]
    for job in jobs:
        shares = [0] + with_sets_cut_at(200, list, job)
        steps = [after - before for before, after in zip(shares, shares[1:])]
        assert min(steps) > 0
        assert max(steps) < 400 / count_shapes(shape)
        assert 0.3 < shares[-1] <= 1
    assert len(with_sets_cut_at(200, list, find_winning_bites(shape))) < count_shapes(shape) / 190


def test_positions_past_a_limit_are_refused():
    assert "22x22" in refusal(lost_shapes, [23] * 22)
    assert "22x22" in refusal(opening_table, 23, 22)
    assert "12x12" in refusal(grundy_values, [13] * 12)
    assert "2000" in refusal(opening_table, 10**9, 10**9)
    assert "poison" in refusal(opening_table, 0, 3)
    assert "12x12" in refusal(grundy_value, [13] * 12)
