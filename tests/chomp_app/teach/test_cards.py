from chomp_app.road.lessons import STARTS
from chomp_app.teach.state import CARDS
from chomp_core import row_lengths
from chomp_driving import Chomp
from chomp_solver import winning_bites
from gamekit.fields import write_fields


def opened(card):
    game = Chomp("mode=teach")
    game.follow(write_fields(card.fields(game.say)))
    return game.state


def test_the_six_cards_open_their_steps():
    states = [opened(card) for card in CARDS]
    modes = ["play", "tasks", "lessons", "explore", "lessons", "explore"]
    assert [state.mode for state in states] == modes
    assert row_lengths(states[3].shown().bar()) == [4, 4, 4]
    assert (states[3].shown().topic, states[3].shown().is_secret) == ("lost", True)


def test_the_second_card_can_be_won_and_leaves_the_thirds_bars_alone():
    for position in opened(CARDS[1]).shown().work.assignment.positions:
        assert winning_bites(position.shape)
        assert len(position.shape) != len(STARTS["two_rows"][0][0])


def test_a_class_link_hides_the_other_games_on_every_screen_of_that_tab():
    game = Chomp("moves=55")
    game.bite(44)
    game.follow("lesson=square&games=hidden&poison=bottom-left")
    game.do("switch", "play")
    game.reload()
    assert (game.state.hides_games, game.state.is_flipped) == (True, False)
    game.come_back()
    assert not game.state.hides_games
