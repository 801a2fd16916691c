from checks import IS_MICROPYTHON, refusal
from chomp_facts import SOLVED
from chomp_reference import naive_options, naive_wins, random_shape, shapes_inside, with_sets_cut_at
from chomp_solver import (
    Shapes,
    Solver,
    after_bite,
    best_bite,
    bit_length_by_floats,
    check_size,
    count_shapes,
    winning_bites,
)
from gamekit.jobs import finish
from gamekit.seeded import Random


def naive_minimax(shape, known):
    """Return (wins, plies) for the player to move."""
    key = bytes(shape)
    if key not in known:
        results = [naive_minimax(rest, known) for _, rest in naive_options(shape)]
        lost = [plies for wins, plies in results if not wins]
        longest = max([plies for _, plies in results] + [-1])
        known[key] = (True, 1 + min(lost)) if lost else (False, 1 + longest)
    return known[key]


def test_it_agrees_with_a_naive_minimax():
    random, known = Random(2), {}
    for _ in range(80):
        shape = sorted([1 + random.below(5) for _ in range(2 + random.below(5))], reverse=True)
        wins = [bite for bite, rest in naive_options(shape) if not naive_minimax(rest, known)[0]]
        assert winning_bites(shape) == wins, shape
        rest = after_bite(shape, *best_bite(shape))
        assert naive_minimax(rest, known)[1] == naive_minimax(shape, known)[1] - 1, shape


def test_the_answer_does_not_depend_on_how_sets_are_cut_up():
    random, known = Random(4), {}
    for _ in range(60):
        outer, most_in_an_int = random_shape(random, 6), 1 + random.below(30)
        assert with_sets_cut_at(most_in_an_int, winning_bites, outer) == naive_wins(outer, known)
        solver = Solver(outer)
        with_sets_cut_at(most_in_an_int, finish, solver.find_lost())
        inside = shapes_inside(outer)
        for shape in [random.choice(inside) for _ in range(5)]:
            assert solver.winning_bites(shape) == naive_wins(shape, known), (outer, shape)


def test_tall_hooks_agree_with_the_definition():
    known = {}
    for shape in ([5, 5] + [2] * 9, [7, 3, 3] + [2] * 6 + [1] * 3, [12, 2] + [2] * 10):
        assert winning_bites(shape) == naive_wins(shape, known), shape


def test_every_shape_has_its_own_number():
    for outer in ([5, 3, 3, 1], [3, 3, 2, 2, 1]):
        shapes, inside = Shapes(outer), shapes_inside(outer)
        assert shapes.size == count_shapes(outer) == len(inside) + 1
        assert sorted(shapes.number(shape) for shape in inside) == list(range(1, shapes.size))
        assert [shapes.shape(shapes.number(shape)) for shape in inside] == inside


def test_the_stand_in_for_bit_length_is_exact():
    for length in list(range(1, 70)) + [999, 1000, 1001, 1024, 1025, 2000, 2001, 3000]:
        for number in (1 << length - 1, (1 << length) - 1):
            assert bit_length_by_floats(number) == length


def test_known_answers():
    for shape, bites, plies in SOLVED:
        solver = Solver(shape)
        if solver.size < (10_000 if IS_MICROPYTHON else 200_000):
            finish(solver.count_plies())
            assert (solver.winning_bites(shape), solver.game_length(shape)) == (bites, plies)
        assert winning_bites(shape) == bites, shape


def test_one_solver_answers_for_every_shape_inside_it():
    random = Random(3)
    for outer in ([8, 8, 6, 6, 3], [4, 4, 4, 3, 3, 2, 1]):
        solver = Solver(outer)
        finish(solver.find_lost())
        shape = outer
        while shape != [1]:
            assert solver.covers(shape)
            assert solver.winning_bites(shape) == winning_bites(shape)
            shape = random.choice([rest for _, rest in naive_options(shape)][-4:])
        assert not solver.covers([9])
        assert not solver.covers([1] * 8)


def test_games_longer_than_255_plies():
    solver = Solver([140, 140])
    finish(solver.count_plies())
    assert solver.game_length([140, 140]) == 279


def test_large_shapes_are_still_played_right():
    assert best_bite([11] * 11) == (1, 1)
    assert winning_bites([100] * 3) == [(row, col) for col, row in winning_bites([3] * 100)]
    assert winning_bites([2000, 2000]) == [(1, 1999)]
    assert best_bite([700, 699]) == (0, 699)  # It is lost, so eat one block.
    assert best_bite([14] * 10) == (6, 8)  # (4, 12) wins too, but eats less.


def test_limits_go_by_the_shapes_inside_the_position():
    assert winning_bites([200, 1, 1, 1, 1]) == [(0, 5)]
    assert winning_bites([5] + [1] * 199) == [(5, 0)]
    for rows, cols in ((10, 42), (42, 10), (20, 20), (4, 2000), (2000, 3)):
        check_size(rows, cols)


def test_bad_shapes_say_why():
    assert "too large" in refusal(winning_bites, [30] * 30)
    assert "more shapes than 22x22" in refusal(winning_bites, [22] * 22 + [1])
    assert "2000 at most" in refusal(winning_bites, [2001])
    assert "longer than 200" in refusal(winning_bites, [201] + [1] * 200)
    assert "longer than the row above" in refusal(winning_bites, [2, 3])
    assert "negative" in refusal(winning_bites, [2, -1])
    assert "poison" in refusal(winning_bites, [])
    assert "poison" in refusal(best_bite, [1])
    assert winning_bites((2, 0)) == [(0, 1)]
