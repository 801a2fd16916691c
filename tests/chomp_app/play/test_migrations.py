"""A score from before the records stays what it was, and no old game adds to it again."""

from chomp_driving import Chomp
from gamekit.fields import escape


def old_file(score, *lines, board="size=6x7"):
    """A line is a game's number, its result, who had its point, and its match."""
    file = [("chomp-save", "3"), ("chomp/play", board + "&v=3")]
    file.append(("chomp/play/score", score + "&v=3"))
    for number, result, point, match in lines:
        entry = escape(f"{number}:1:0:0,{result},{point},{escape(match)}")
        file.append((f"chomp/play/earlier_{number}", f"earlier_{number}={entry}&v=3"))
    return file


def loading(*files):
    game = Chomp()
    for file in files:
        game.from_file(file)
        game.reload()
    return game


def test_each_browsers_wins_count_once_whatever_it_had_taken_in():
    earlier = old_file("wins_first=1&score_id=7")
    later = old_file("wins_first=3&wins_you=1&score_id=7")
    other = old_file("wins_first=3&score_id=8&score_from=7,1,0,0,0,0,0")
    for files in ((earlier, later, other), (other, later, earlier), (later, other, other)):
        assert loading(*files).wins() == {"first": 5, "you": 1}


def test_a_reset_takes_the_old_score_out_for_good():
    file = old_file("wins_first=3&score_id=7")
    game = loading(file)
    game.do("reset_score")
    game.from_file(file)
    assert game.wins() == {}


def test_an_unfinished_old_game_counts_unless_it_has_given_its_point():
    for point, wins in (("", 2), ("first", 1)):
        board = f"size=6x7&moves=55,12&opponent=friend&game_number=9&game_point={point}"
        game = loading(old_file("wins_first=1&score_id=7", board=board))
        game.bite(21)
        assert game.wins() == {"first": wins}


def test_a_game_that_was_finished_before_and_after_the_upgrade_counts_once():
    start = "size=6x7&opponent=friend&moves=55,12"
    game = loading(old_file("score_id=7", board=start + "&game_number=9"))
    game.bite(21)
    game.from_file(old_file("wins_first=1&score_id=8", (9, "won_first", "first", start + ",21")))
    assert (game.wins(), len(game.records())) == ({"first": 1}, 1)


def test_each_far_friend_keeps_their_wins_and_a_new_one_begins_at_nothing():
    def lost_to(number, name):
        return f"far={number}&size=6x7&moves=12,21&side=first&seat=sure&friend={name}&sent=3"

    lines = [(n, "won_far_friend", "far_friend", lost_to(n, "Cia")) for n in (10, 20)]
    board = lost_to(30, "Bo") + "&game_number=3&game_point=far_friend"
    game = loading(old_file("wins_far_friend=5&score_id=7", *lines, board=board))
    assert game.wins() == {"far_friend": 3}  # Two of his games had left the list.
    game.resume(0)
    assert game.wins() == {"far_friend": 2}
    game.do("invite")
    assert game.wins() == {}
