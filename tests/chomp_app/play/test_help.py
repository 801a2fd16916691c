"""Hints, the review, and what a newcomer is told."""

from chomp_app.play.buttons import buttons
from chomp_app.play.review import Review
from chomp_core import row_lengths
from chomp_driving import Chomp, collected
from chomp_solver import winning_bites


def test_a_hint_shows_the_trap_first_and_then_the_bite():
    game = Chomp("size=3x4")
    game.do("ask_next_hint")
    game.settle()
    assert (game.play.trap_shown(), game.play.marks()) == ([4, 2, 2], [])
    assert game.status()[1].startswith("A staircase trap.")
    assert "23" not in game.status()[1]
    assert "which_bite" in [button.label for button in buttons(game.play)]
    game.do("ask_next_hint")
    assert game.play.marks() == [((1, 2), "win")]
    assert game.status()[1].startswith("Block 23")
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
        assert [name for name in shown if shown[name]] == ["try-again"]
        assert "hint" not in shown
        Review(game.play).try_again(2)
        names = [button.name for button in buttons(game.play) if button.is_shown]
        assert "hint" in names
        assert "try-again" not in names


def won_against(level, first_moves=()):
    game = Chomp("size=3x4")
    game.bite(*first_moves)
    game.follow("size=3x4&moves=34,33,32,14,31,12&opponent=" + level)
    game.bite(21)
    collected(game)
    game.settle()
    return game, Review(game.play)


def test_against_the_computer_the_review_is_of_the_player_alone():
    _, review = won_against("medium")
    assert (review.has_choice(), review.mistakes()) == (False, [0, 2, 4])
    assert not review.is_lost_to_computer()


def test_a_win_against_easy_lists_only_the_misses_that_the_player_could_know():
    game, review = won_against("easy")
    assert (review.mistakes(), review.note(game.say)[:14]) == ([], "You beat easy!")
    _, review = won_against("easy", first_moves=[23])
    assert review.mistakes() == [0, 2]
    lost = Chomp("size=3x4&moves=34,33,32,14&opponent=easy")
    lost.bite(12)
    lost.settle()
    assert Review(lost.play).mistakes() == [0, 2, 4]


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
    assert game.play.needs_rule()
    assert not game.state.has_bitten
    game.bite(55)
    game.do("new_game")
    game.reload()
    assert game.state.has_bitten
