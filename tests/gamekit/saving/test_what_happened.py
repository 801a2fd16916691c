"""A result is a fact, and a game is its own players' alone."""

from chomp_core import legal_bites
from chomp_driving import Chomp
from driving import CHRISTMAS
from gamekit.saving.earlier import MOST_KEPT

FRIENDS_RESULT = "6×7, two players: the second player won, moves: 4 (… 24 12 21)"


def finished():
    game = Chomp()
    game.bite(55, 24, 12, 21)
    return game


def play_and_leave(game, *bites):
    game.bite(*bites)
    game.do("new_game")


def test_a_link_that_begins_like_a_finished_game_takes_no_point_from_it():
    shared, received = finished(), Chomp("moves=55")
    shared.send()
    received.bite(24, 12, 21)
    for game in (finished(), shared, received):
        game.do("new_game")
        game.follow("size=6x7&moves=55")
        game.reload()
        game.bite(12, 21)
        assert (game.wins(), game.earlier()) == ({"first": 1, "second": 1}, [FRIENDS_RESULT])


def test_the_same_moves_again_from_an_old_link_are_the_same_game():
    for link, rest in (("55", (24, 12, 21)), ("55,24", (12, 21)), ("55,24,12", (21,))):
        game = finished()
        game.send()
        for _ in range(2):
            game.follow("moves=" + link)
            for bite in rest:
                game.bite(bite)
                game.reload()
        assert (game.wins(), game.earlier()) == ({"second": 1}, [])
    game.follow("moves=55")
    game.bite(24, 31, 12, 21)
    assert (game.wins(), game.earlier()) == ({"first": 1, "second": 1}, [FRIENDS_RESULT])


def test_an_entry_shows_the_result_that_has_the_point_whatever_was_looked_at():
    game = finished()
    for ending in ((31, 21), (41, 31, 21), (51, 21)):
        game.do("go_to", 3)
        game.bite(*ending)
    game.do("new_game")
    for index in (0, 0, 2, 0):
        assert (game.wins(), game.entries()[0][0]) == ({"first": 1}, "55,24,12,51,21")
        game.resume(index)
        game.do("new_game")


def test_a_strangers_link_leaves_a_game_that_was_never_shared():
    for link in ("moves=67,12,21", "moves=67,12", "moves=67"):
        for start in ("", "size=6x7"):
            game = Chomp(start)
            game.bite(67)
            game.follow(link)
            assert (game.wins(), game.earlier_moves()) == ({}, ["67"])
            assert "put aside" in game.notices()


def test_a_shared_game_is_carried_on_also_from_the_list_and_after_a_reload():
    game = Chomp()
    game.bite(67)
    game.send()
    game.do("new_game")
    game.reload()
    game.follow("moves=67,12,21")
    assert (game.wins(), game.earlier()) == ({"first": 1}, [])


def test_the_computer_cannot_take_over_the_friends_result():
    game = finished()
    game.undo()
    game.do("set_opponent", "perfect")
    game.bite(21)
    assert game.status()[0] == "The winner is the second player!"
    game.do("new_game")
    assert (game.wins(), set(game.earlier())) == ({"second": 1}, {FRIENDS_RESULT})
    assert (len(game.entries()), game.play.match.opponent) == (1, "perfect")


def test_a_line_against_other_players_stands_beside_the_result_and_leaves_its_point():
    game = finished()
    game.do("go_to", 2)
    game.do("set_opponent", "perfect")
    game.bite(12)
    game.settle()
    game.do("new_game")
    later = "6×7, against the perfect computer from move 3: the computer won, moves: 4 (… 24 12 21)"
    assert (game.wins(), game.earlier()) == ({"second": 1}, [FRIENDS_RESULT, later])


def test_another_level_cannot_take_over_a_loss():
    game = Chomp("size=2x2&opponent=perfect")
    game.bite(12)
    game.settle()
    game.undo()
    game.do("set_opponent", "easy")
    game.bite(22)
    game.settle()
    game.bite_at(legal_bites(game.play.bar())[0])
    assert game.status()[0] == "You win!"
    assert game.wins() == {"computer": 1}
    assert "against the perfect computer: the computer won" in game.earlier()[0]


def test_a_game_is_one_dated_entry_that_its_result_stands_for():
    game = finished()
    for bite in (31, 41):
        game.undo()
        game.bite(bite)
    game.do("new_game")
    game.set_date(CHRISTMAS + 1)
    play_and_leave(game, 66)
    game.reload()
    assert game.entries() == [["55,24,12,21", "55,24,12,31", "55,24,12,41"], ["66"]]
    assert [line.day - CHRISTMAS for line in game.lines()] == [0, 0, 0, 1]
    game.do("discard_lines", game.lines()[:3])
    assert game.entries() == [["66"]]
    game.take_offer()
    assert (game.moves(), len(game.lines())) == ("55,24,12,21", 3)


def undo_and_bite_again(game, times):
    game.do("resize", "12x12")
    for number in range(times):
        game.bite_at((1 + number // 11, 1 + number % 11))
        game.undo()


def test_undone_lines_push_out_no_game():
    game = Chomp()
    play_and_leave(game, 12, 21)
    play_and_leave(game, 66)
    undo_and_bite_again(game, MOST_KEPT + 5)
    assert game.entries()[:2] == [["12,21"], ["66"]]
    assert len(game.entries()) == 3
    assert (len(game.lines()), game.notices()) == (MOST_KEPT, "")


def test_a_game_that_a_friend_is_waiting_in_never_goes_and_one_just_finished_stays():
    game = Chomp("moves=44")
    game.do("set_opponent", "far")
    game.bite(33)
    game.send()
    game.do("set_opponent", "friend")
    for _ in range(MOST_KEPT + 2):
        play_and_leave(game, 55)
    play_and_leave(game, 12, 21)
    moves = game.earlier_moves()
    assert (moves[:3], moves[-1], len(moves)) == (["44", "33", "55"], "12,21", MOST_KEPT)


def test_a_reset_score_can_be_taken_back_with_its_points():
    game = finished()
    game.do("new_game")
    game.bite(12, 21)
    game.do("reset_score")
    assert (game.wins(), game.notices()) == ({}, "The score is reset.")
    game.take_offer()
    game.undo()
    game.bite(31, 21)
    assert game.wins() == {"first": 1, "second": 1}
