"""Starting from a position that is typed or shaped."""

from chomp_core import row_lengths
from chomp_driving import Chomp


def test_a_position_is_the_games_start():
    game = Chomp("start=5,3,2&opponent=perfect")
    assert not game.step()
    assert game.link() == "size=3x5&start=5,3,2&opponent=perfect&v=2"
    game.bite(15)
    game.reload()
    game.do("new_game")
    assert row_lengths(game.play.bar()) == [5, 3, 2]
    for text, words in (("2,3", "longer"), ("a", "not a position"), ("1", "poison"), ("41", "40")):
        game.do("set_start", text)
        assert words in str(game.play.setup.size_error)
    game.do("set_start", " [4 4, 4,0]")
    assert game.link() == "size=3x4&opponent=perfect&v=2"
    assert not game.state.follow_link("start=5,3&size=2x4")


def test_shaping_takes_blocks_away_and_puts_them_back():
    game = Chomp("size=3x4")
    game.bite(22)
    game.do("switch", "shape")
    game.bite(23, 14, 31)
    game.do("start_game")
    assert (game.state.mode, game.play.match.start, game.earlier_moves()) == ("play", [], ["22"])
    assert game.play.size() == (2, 3)


def test_sharing_while_shaping_sends_the_shape_on_screen():
    for opponent, sent_as in (("perfect", "perfect"), ("far", "friend")):
        game = Chomp("size=3x4")
        game.do("set_opponent", opponent)
        game.do("switch", "shape")
        game.bite(23)
        assert game.send() == f"size=3x4&start=4,2,2&opponent={sent_as}&v=2"
    game.bite(12, 21)
    assert not game.state.shown().has_link()


def test_the_page_is_limited_by_work_and_not_by_side():
    for size, block in (("1x13", "1-2"), ("2x20", "2-20"), ("6x13", "-"), ("3x40", "-")):
        game = Chomp("size=" + size)
        game.ask_for_the_bite()
        game.settle()
        assert block in game.status()[1]
        assert " leaves " in game.status()[1]
    assert "plays as medium" in Chomp("size=13x13&opponent=perfect").status()[1]
