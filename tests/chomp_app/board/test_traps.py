"""Traps: their families, their words, and the collection."""

from checks import IS_MICROPYTHON
from chomp_app.board.traps import FAMILIES, describe, family_of, key_of, name_of
from chomp_app.surveys import lost_shapes
from chomp_driving import Chomp, collected
from chomp_reference import shapes_inside
from chomp_solver import winning_bites

SIDE = 6 if IS_MICROPYTHON else 9


def mirrored(shape):
    return [len([length for length in shape if length > col]) for col in range(shape[0])]


def members(family, longest):
    sizes = range(2, longest - 1)
    return {
        "equal_arms": [[n] + [1] * (n - 1) for n in sizes],
        "two_rows": [[n + 1, n] for n in sizes],
        "three_rows": [[n + 2, n, 2] for n in sizes],
        "corner": [[n, 2] + [1] * (n - 3) for n in sizes if n % 2 and n > 3],
    }[family]


def test_every_member_of_a_family_and_its_mirror_image_is_lost():
    for family in FAMILIES:
        for shape in members(family, 2 * SIDE):
            for either in (shape, mirrored(shape)):
                assert (family_of(either), winning_bites(either)) == (family, []), either
            assert key_of(shape) == key_of(mirrored(shape))


def test_no_shape_that_can_be_won_is_given_a_family():
    lost = list(lost_shapes([SIDE] * SIDE))
    named = [shape for shape in shapes_inside([SIDE] * SIDE) if family_of(shape)]
    assert len(named) > 3 * SIDE
    assert [shape for shape in named if shape not in lost] == []


def test_a_trap_has_a_plain_name_and_an_exact_description():
    say = Chomp().say
    for trap, name, description in (
        ([5, 4], "two rows that differ by one block", ""),
        ([2, 2, 2, 1], "two columns that differ by one block", ""),
        ([2, 1], "an L with equal arms", ""),
        ([3, 3, 1, 1], "a staircase trap", "rows of 3,3,1,1"),
        ([4, 2, 1, 1, 1], "an L with a corner block", "rows of 4,2,1,1,1"),
        ([7, 5, 5, 5, 3, 3], "a trap of 28 blocks", "rows of 7,5,5,5,3,3"),
    ):
        assert (name_of(trap, say), describe(trap, say)) == (name, description or name)


def test_only_a_trap_that_is_left_without_help_is_collected():
    helps = (("ask_next_hint",), ("show_winning_bites", True))
    for action in helps:
        game = Chomp("size=3x4")
        game.do(*action)
        game.settle()
        game.bite(23)
        assert collected(game) == [], action
    explorer = Chomp("mode=explore&size=3x4")
    explorer.bite(23)
    computer = Chomp("size=3x4&opponent=perfect&computer=first")
    computer.settle()
    assert collected(explorer) == collected(computer) == []


def test_the_collection_takes_a_mirror_image_once_and_is_kept_and_merged():
    game = Chomp("size=3x4")
    game.bite(23, 32)
    game.follow("size=4x3")
    game.bite(32)
    game.reload()
    assert collected(game) == ["4,2,2"]
    other = Chomp("lesson=square", seed=2)
    other.bite(22)
    game.from_file(other.to_file())
    game.reload()
    assert collected(game) == ["3,1,1", "4,2,2"]
