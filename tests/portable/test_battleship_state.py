from driving import Driver
from gamekit.seeded import Random
from more_games.battleship.ai import Computer
from more_games.battleship.core import CELLS, RULES, read_cell
from more_games.battleship.fleets import random_fleet, write_fleet
from more_games.battleship.placing import Placing
from more_games.battleship.state import BattleshipState
from more_games.battleship.texts import TEXTS
from test_earlier_games import check_any_mix_keeps_the_rule

FLEETS = [random_fleet(RULES["classic"], Random(seed)) for seed in (1, 2)]
CODES = [write_fleet(fleet) for fleet in FLEETS]
FRIENDS = f"rules=classic&opponent=friend&own={CODES[0]}&fleet={CODES[1]}"


class Battleship(Driver):
    def __init__(self, link=""):
        super().__init__(BattleshipState, TEXTS, Computer(), link)

    def seen(self):
        """Give the ships that are drawn in the viewer's sea and in the other."""
        return [cells(self.state.sight(is_own, self.say).ships) for is_own in (True, False)]


def cells(ships):
    return [cell for ship in ships for cell in ship.location]


def water(player):
    return [cell for cell in CELLS if cell not in cells(FLEETS[player])]


def test_each_friend_sees_only_their_own_fleet():
    game = Battleship(FRIENDS)
    for player in (0, 1):
        assert game.seen() == [cells(FLEETS[player]), []]
        game.do("settle_fleet")
        assert game.seen() == [[], []]
        game.do("uncover")
    for player in (0, 1):
        assert game.seen() == [cells(FLEETS[player]), []]
        for cell in water(1 - player)[:2]:
            game.do("shoot", cell)
        assert len(game.state.match.moves) == player + 1
        game.settle()
        assert game.seen() == [[], []]
        game.do("uncover")
    game.reload()
    assert game.seen() == [[], []]


def test_friends_share_the_fleet_that_was_sunk():
    for winner in (0, 1):
        game = Battleship(FRIENDS + "&placed=2")
        shots = [water(1), water(0)]
        shots[winner] = cells(FLEETS[1 - winner])
        while game.state.match.winner() is None:
            game.do("uncover")
            game.do("shoot", shots[game.state.match.player].pop())
        assert game.link().endswith(f"fleet={CODES[1 - winner]}&beat=17&v=1")
        assert game.seen() == [cells(FLEETS[winner]), cells(FLEETS[1 - winner])]
        game.do("new_game")
        assert f"Classic rules, two players: Player {winner + 1} won" in game.earlier()[0]


def test_a_challenge_that_comes_again_is_resumed():
    link = f"rules=classic&fleet={CODES[1]}"
    game = Battleship(link)
    game.do("settle_fleet")
    game.do("shoot", (0, 0))
    game.do("new_game")
    game.follow(link)
    assert (game.state.match.moves, game.earlier()) == (["A1"], [])


def test_the_heat_map_is_of_the_enemys_sea_and_of_this_turn():
    game = Battleship("rules=classic&placed=2&opponent=easy")
    game.do("show_heat", True)
    game.settle()
    assert [len(game.state.sight(own, game.say).heat) for own in (True, False)] == [0, 100]
    game.do("shoot", (0, 0))
    assert game.state.sight(False, game.say).heat == []
    game.settle()
    assert "shot already" in game.do("shoot", (0, 0))


def test_ships_move_only_before_the_battle():
    game = Battleship("own=ws4rocfr4c589xh408ejpv")
    game.do("place", Placing.choose, read_cell("I6"))
    assert "would touch" in game.do("place", Placing.choose, read_cell("B5"))
    assert "J10" in game.do("place", Placing.choose, read_cell("J10"))
    game.do("settle_fleet")
    before = game.save()
    game.do("place", Placing.rotate_at, read_cell("A1"))
    game.do("shuffle")
    assert game.save() == before


def test_a_friend_never_takes_over_the_computers_fleet():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2")
    game.do("set_opponent", "easy")
    assert game.earlier() == []
    game.do("set_opponent", "friend")
    assert CODES[1] not in game.link() and len(game.earlier()) == 1


def test_any_mix_of_actions():
    def play():
        game.do("settle_fleet")
        game.do("shoot", random.choice(CELLS))
        game.settle()

    game, random = Battleship("rules=classic&opponent=easy"), Random(1)
    check_any_mix_keeps_the_rule(game, random, play, 70)


def test_a_sunk_ship_is_shown_in_the_sea_under_fire():
    game = Battleship("fleet=ws4rocfr4c589xh408ejpv&placed=2")
    game.do("shoot", read_cell("I6"))
    assert game.seen()[1] == [read_cell("I6")]
    assert [game.state.sight(own, game.say).is_under_fire for own in (True, False)] == [False, True]


def test_an_arranged_fleet_goes_on_to_a_new_challenge_only():
    game = Battleship(f"rules=classic&fleet={CODES[1]}")
    arranged = game.seen()[0]
    game.do("new_game")
    game.follow(f"rules=classic&fleet={CODES[1]}")
    assert game.seen()[0] == arranged
    game.do("settle_fleet")
    game.do("set_opponent", "friend")
    assert game.seen()[0] != arranged
