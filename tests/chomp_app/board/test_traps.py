"""Traps: their families, and how hints, the review, puzzles and the collection show them."""

from chomp_app.board.traps import FAMILIES, describe, family_of, key_of
from chomp_app.play.buttons import buttons
from chomp_app.play.review import Review
from chomp_app.surveys import lost_shapes
from chomp_core import legal_bites, row_lengths
from chomp_driving import Chomp
from chomp_reference import shapes_inside
from chomp_solver import after_bite, winning_bites
from support import IS_MICROPYTHON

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


def collected(game):
    """Outside Learn the shapes wait to be judged, so look at the collection as a player would."""
    mode = game.state.mode
    game.do("switch", "traps")
    game.settle()
    game.do("switch", mode)
    return sorted(game.state.collection().traps)


def test_every_member_of_a_family_and_its_mirror_image_is_lost():
    for family in FAMILIES:
        for shape in members(family, 2 * SIDE):
            for either in (shape, mirrored(shape)):
                assert (family_of(either), winning_bites(either)) == (family, []), either
            assert key_of(shape) == key_of(mirrored(shape))


def test_no_shape_that_can_be_won_is_given_a_family():
    lost = list(lost_shapes([SIDE] * SIDE))
    named = [shape for shape in shapes_inside([SIDE] * SIDE) if family_of(shape)]
    assert len(named) > 3 * SIDE and [shape for shape in named if shape not in lost] == []


def test_a_trap_is_described_as_it_lies():
    say = Chomp().say
    assert describe([5, 4], say) == "two rows that differ by one block"
    assert describe([2, 2, 2, 1], say) == "two columns that differ by one block"
    assert describe([3, 3, 1, 1], say) == "columns of 4,2,2 (the pattern n+2, n, 2)"
    assert describe([4, 2, 1, 1, 1], say).startswith("an L with a corner block")
    assert describe([5, 5, 3], say) == "rows of 5,5,3"


def test_a_hint_shows_the_trap_first_and_then_the_bite():
    game = Chomp("size=3x4")
    game.do("ask_next_hint")
    game.settle()
    assert (game.play.trap_shown(), game.play.marks()) == ([4, 2, 2], [])
    assert game.status()[1].startswith("Rows of 4,2,2 (the") and "23" not in game.status()[1]
    assert "which_bite" in [button.label for button in buttons(game.play)]
    game.do("ask_next_hint")
    assert game.play.marks() == [((1, 2), "win")] and game.status()[1].startswith("Block 23")
    game.bite(23)
    assert game.play.trap_shown() == []
    game.do("ask_next_hint")
    game.settle()
    assert (game.play.headline(game.say), game.play.trap_shown()) == (
        "You are in a trap",
        [4, 2, 2],
    )
    assert "best_try" in [button.label for button in buttons(game.play)]


def test_the_review_lists_one_players_mistakes_and_leads_back_to_them():
    game = Chomp("size=3x4&moves=34,33,32,14,31,12,21")
    game.settle()
    review = Review(game.play)
    bars = game.play.match.bars
    for ply, leader in enumerate(review.leaders()):
        is_mover = bool(winning_bites(row_lengths(bars[ply])))
        assert leader == ("first" if is_mover == (ply % 2 == 0) else "second")
    assert (review.player(), review.mistakes()) == ("second", [1, 3, 5])
    review.choose_player("first")
    assert review.mistakes() == [0, 2, 4]
    game.do("show_mistake", 2)
    game.ask_for_the_bite()
    review.try_again(2)
    assert (game.moves(), game.play.marks()) == ("34,33", [])


def test_a_mistake_on_the_board_leads_on_with_try_again_in_place_of_the_hint():
    for players in ("", "&opponent=easy"):
        game = Chomp("size=3x4&moves=34,33,32,14,31,12,21" + players)
        game.settle()
        game.do("show_mistake", 2)
        shown = {button.name: button.is_primary for button in buttons(game.play) if button.is_shown}
        assert [name for name in shown if shown[name]] == ["try-again"] and "hint" not in shown
        Review(game.play).try_again(2)
        names = [button.name for button in buttons(game.play) if button.is_shown]
        assert "hint" in names and "try-again" not in names


def test_against_the_computer_the_review_is_of_the_player_alone():
    game = Chomp("size=3x4&moves=34,33,32,14,31,12,21&opponent=easy")
    game.settle()
    review = Review(game.play)
    assert (review.has_choice(), review.mistakes()) == (False, [0, 2, 4])
    assert not review.is_lost_to_computer()


def test_a_wrong_bite_in_a_puzzle_is_answered_on_the_board():
    game = Chomp("puzzle=7&level=medium")
    run = game.state.shown()
    for wrong in legal_bites(run.bar()):
        if wrong != run.puzzle.solution:
            game.bite_at(wrong)
            assert run.trap_on_bar() == after_bite(run.puzzle.shape, *wrong)
            game.step()
            (marked, _), (reply, _) = run.marks()
            left = after_bite(after_bite(run.puzzle.shape, *marked), *reply)
            assert (marked, run.trap_on_bar(), winning_bites(left)) == (wrong, left, [])
            game.step()
            assert (run.trap_on_bar(), row_lengths(run.bar())) == ([], run.puzzle.shape)


def play_out(game):
    game.state.act(game.mode("play_out").begin_in, game.state.shown().trap_shown())


def test_a_solved_puzzle_shows_its_trap_and_can_be_played_out():
    game = Chomp("moves=55,24")
    game.follow("puzzle=7&level=medium")
    run = game.state.shown()
    assert "7" not in " ".join(game.status()) and not run.can_play_out()
    game.bite_at(run.puzzle.solution)
    trap = row_lengths(run.bar())
    assert (run.trap_shown(), run.ending_shown(), collected(game)) == (trap, "win", [key_of(trap)])
    play_out(game)
    game.reload()
    assert (game.state.tab(), row_lengths(game.state.shown().bar())) == ("puzzles", trap)
    game.settle()
    assert game.status()[1].endswith("Leave it a trap again.")
    game.do("go_on")
    assert game.state.shown().is_open() and game.state.shown().streak == 1
    assert (game.moves(), game.play.match.opponent) == ("55,24", "friend")


def test_playing_out_todays_puzzle_skips_no_practice_puzzle():
    game = Chomp("puzzle=7")
    game.do("switch", "daily")
    game.bite_at(game.state.shown().puzzle.solution)
    play_out(game)
    game.do("go_on")
    assert game.link() == "puzzle=7&level=easy&v=2"


def test_only_a_trap_that_is_left_without_help_is_collected():
    helps = (("ask_next_hint",), ("show_winning_bites", True))
    for action in helps:
        game = Chomp("size=3x4")
        game.do(*action)
        game.settle()
        game.bite(23)
        assert collected(game) == [], action
    puzzle = Chomp("puzzle=7")
    puzzle.do("show_answer")
    puzzle.bite_at(puzzle.state.shown().puzzle.solution)
    explorer = Chomp("mode=explore&size=3x4")
    explorer.bite(23)
    computer = Chomp("size=3x4&opponent=perfect&computer=first")
    computer.settle()
    assert collected(puzzle) == collected(explorer) == collected(computer) == []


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


def test_a_first_bite_with_no_answer_is_offered_the_computer_once():
    game = Chomp()
    game.bite(55)
    game.settle()
    assert game.notices() == "Nobody to take the next bite?"
    game.take_offer()
    game.settle()
    assert (game.play.match.at, game.play.match.moves[0], game.notices()) == (2, "55", "")
    pair = Chomp()
    pair.bite(55, 24)
    pair.do("new_game")
    pair.bite(55)
    for known in (pair, Chomp("moves=55")):
        known.settle()
        assert known.notices() == ""


def test_the_rule_is_said_until_the_first_bite():
    game = Chomp()
    assert game.play.needs_rule() and not game.state.has_bitten
    game.bite(55)
    game.do("new_game")
    game.reload()
    assert game.state.has_bitten
