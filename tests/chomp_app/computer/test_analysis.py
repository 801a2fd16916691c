"""What the solver's answers say about a finished game."""

from chomp_driving import Chomp


def decisive(game):
    game.settle()
    return game.play.analysis.decisive_mistake()


def test_the_decisive_mistake_is_the_losers_last():
    game = Chomp("size=1x5&moves=15,14,13,12")
    assert decisive(game) == 2
    assert game.play.analysis.mistakes() == [0, 1, 2]


def test_a_loser_who_never_could_win_has_no_decisive_mistake():
    assert decisive(Chomp("start=3,1,1&moves=12,21")) is None


def test_a_mistake_from_before_the_computer_joined_is_not_decisive():
    for since, ply in ((0, 2), (2, 2), (3, None)):
        game = Chomp(f"size=1x5&moves=15,14,13,12&opponent=easy&since={since}")
        assert decisive(game) == ply, since
