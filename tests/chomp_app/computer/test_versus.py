"""What every mode that plays the computer has from its base class."""

from checks import refusal
from chomp_app.computer.versus import Versus
from chomp_app.modes import MODES
from chomp_core import legal_bites
from chomp_driving import Chomp
from chomp_solver import winning_bites


def pages_that_are_aiming():
    """Give each such mode's page, at the moment when the computer shows its bite."""
    games = []
    for entry in MODES:
        game = Chomp()
        game.do("switch", entry.name)
        mode = game.state.shown()
        if isinstance(mode, Versus):
            if not mode.match.computer_moves_at(0):
                game.bite_at((winning_bites(mode.start()) or legal_bites(mode.bar()))[-1])
            while not mode.marks():
                assert game.step(), entry.name
            games.append(game)
    assert len(games) >= 4
    return games


def test_the_computer_aims_while_the_player_waits_and_then_bites():
    for game in pages_that_are_aiming():
        match = game.state.shown().match
        [(aim, kind)] = game.state.shown().marks()
        assert kind == "aim"
        assert "Wait" in game.bite_at(aim)
        game.step()
        assert match.bites[-1] == aim
        assert not match.computer_moves_at(match.at)


def test_starting_over_takes_back_the_computers_aim():
    for game in pages_that_are_aiming():
        game.do("start_over")
        mode = game.state.shown()
        assert (mode.match.moves, mode.marks()) == ([], []), game.state.mode


def test_a_reload_on_the_computers_turn_still_gets_its_bite():
    for game in pages_that_are_aiming():
        before = game.state.shown().match.at
        game.reload()
        while not game.state.shown().marks():
            assert game.step(), game.state.mode
        game.step()
        assert game.state.shown().match.at == before + 1, game.state.mode


def test_a_subclass_chooses_the_level_and_who_starts():
    class Mine(Versus):
        level = "easy"
        computer = "first"

    assert Mine(1).task().arguments[:2] == [[4, 4, 4], "easy"]
    Mine.level = "hard"
    assert "'easy', 'medium', 'perfect'" in refusal(Mine, 1)
