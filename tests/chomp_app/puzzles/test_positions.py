"""The three positions of each day, checked against the solver."""

from checks import IS_MICROPYTHON
from chomp_app.board.traps import is_taught, key_of, shape_of
from chomp_app.computer.ai import Computer, bites_of
from chomp_app.computer.puzzle import shapes_within
from chomp_app.puzzles.positions import TRAPS, difficulty, look_ahead, parents, positions_of, ranked
from chomp_app.road.coach import RoadJobs
from chomp_solver import after_bite, winning_bites
from driving import CHRISTMAS
from gamekit.jobs import finish

TEN_YEARS = range(CHRISTMAS, CHRISTMAS + (9 if IS_MICROPYTHON else 3653))
LISTED = [key for keys in TRAPS for key in keys]
_ahead = {}


def traps_left_of(shape):
    return [after_bite(shape, *bite) for bite in winning_bites(shape)]


def bites_ahead(shape):
    """Count the bites that it takes to force an L or two rows, with no table."""
    key = key_of(shape)
    if key not in _ahead:
        counts = [
            0 if is_taught(trap) else max(bites_ahead(after_bite(trap, *b)) for b in bites_of(trap))
            for trap in traps_left_of(shape)
        ]
        _ahead[key] = 1 + min(counts)
    return _ahead[key]


def test_a_day_is_the_same_everywhere():
    assert positions_of(CHRISTMAS) == [
        [4, 3, 3, 2, 2, 1, 1],
        [9, 3, 2, 2, 1, 1],
        [6, 3, 3, 3, 3, 1, 1, 1, 1],
    ]


def test_every_day_goes_from_easy_to_hard_and_can_be_reasoned_out():
    early_bars = [[4] * 3, [5] * 3, [5] * 4, [6] * 3, [6] * 4, [7] * 3]
    early = [key for keys in finish(RoadJobs(Computer()).plan(early_bars, [])) for key in keys]
    for day in TEN_YEARS:
        three = positions_of(day)
        first, second, third = [difficulty(shape, bites_ahead(shape)) for shape in three]
        assert first < second <= third, day
        assert bites_ahead(three[0]) == 1, day
        for shape in three[1:]:
            is_early = any(key_of(trap) in early for trap in traps_left_of(shape))
            assert bites_ahead(shape) in {2, 3} or (is_early and bites_ahead(shape) > 1), day


def test_no_position_is_over_in_two_taps_or_too_small_to_tap():
    for shape in ranked()[:: 20 if IS_MICROPYTHON else 1]:
        assert min(sum(trap) for trap in traps_left_of(shape)) >= 5, shape
        assert max(len(shape), shape[0]) <= 9, shape


def test_nothing_comes_again_within_a_year_and_no_mirror_image_within_half_a_year():
    seen = {}
    mirrored = {}
    for day in TEN_YEARS:
        for shape in positions_of(day):
            assert day - seen.get(str(shape), 0) >= 366
            assert day - mirrored.get(key_of(shape), 0) >= 183
            seen[str(shape)] = mirrored[key_of(shape)] = day


def test_the_listed_traps_are_traps_and_answer_every_bite_among_themselves():
    for key in LISTED:
        trap = shape_of(key)
        assert winning_bites(trap) == [], key
        rests = [after_bite(trap, *bite) for bite in bites_of(trap)]
        later = 0 if is_taught(trap) else max(bites_ahead(rest) for rest in rests)
        assert look_ahead(trap) == 1 + later, key
        for rest in rests:
            assert any(is_taught(left) or key_of(left) in LISTED for left in traps_left_of(rest))


def test_parents_are_exactly_the_shapes_one_bite_before():
    for trap, most_blocks in (([3, 2], 25), ([4, 2, 2], 12), ([3, 1, 1], 9), ([5, 5, 3], 25)):
        wanted = [
            shape
            for shape in shapes_within(5, 5)
            if sum(shape) <= most_blocks
            and trap in [after_bite(shape, *b) for b in bites_of(shape)]
        ]
        assert sorted(parents(trap, 5, most_blocks)) == sorted(wanted)
