from chomp_facts import SOLVED
from chomp_solver import Solver, after_bite, best_bite, winning_bites
from gamekit.jobs import finish
from gamekit.seeded import Random
from support import IS_MICROPYTHON, refusal


def naive_options(shape):
    for row, length in enumerate(shape):
        for col in range(0 if row else 1, length):
            cut = shape[:row] + [min(other, col) for other in shape[row:]]
            yield (row, col), [other for other in cut if other]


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
    assert winning_bites([200, 200]) == [(1, 199)]


def test_bad_shapes_say_why():
    assert "too large" in refusal(winning_bites, [30] * 30)
    assert "too large" in refusal(winning_bites, [17] * 16)
    assert "200" in refusal(winning_bites, [201])
    assert "longer than the row above" in refusal(winning_bites, [2, 3])
    assert "negative" in refusal(winning_bites, [2, -1])
    assert "poison" in refusal(winning_bites, [])
    assert "poison" in refusal(best_bite, [1])
    assert winning_bites((2, 0)) == [(0, 1)]
