"""The computer's levels."""

from chomp_app.computer.ai import Computer
from chomp_solver import after_bite, winning_bites
from gamekit.jobs import finish


def test_each_level_beats_the_one_below():
    computer = Computer()
    for levels in (("medium", "easy"), ("perfect", "medium")):
        won = 0
        for game in range(20):
            shape, turn = [7] * 6, game % 2
            while shape != [1]:
                bite = finish(computer.choose_move(shape, levels[turn % 2], 100 * game + turn))
                shape, turn = after_bite(shape, *bite), turn + 1
            won += turn % 2
        assert won >= 15, levels


def test_work_that_was_interrupted_is_taken_up_again():
    computer = Computer()
    job = computer.prepare([10] * 11)
    next(job)
    job.close()
    assert finish(computer.choose_move([10] * 10, "perfect", 1)) == (1, 1)


def choices(computer, shape, level, count):
    return [finish(computer.choose_move(shape, level, seed)) for seed in range(count)]


def test_the_lower_levels_are_perfect_within_their_sight_and_no_further():
    """The one winning bite of the last two shapes leaves no L, which medium would know."""
    computer = Computer()
    for level, within, beyond in (("easy", [3], [4]), ("medium", [7, 7], [9, 6])):
        assert set(choices(computer, within, level, 30)) == set(winning_bites(within)), level
        assert set(choices(computer, beyond, level, 30)) > set(winning_bites(beyond)), level


def test_easy_takes_the_smaller_of_two_bites():
    """From a row, it eats k of 8 blocks with a chance of (17 - 2k) / 64."""
    eaten = [9 - col for _, col in choices(Computer(), [9], "easy", 640)]
    assert 2.9 < sum(eaten) / 640 < 3.5
    assert eaten.count(1) > 5 * eaten.count(8) > 0
