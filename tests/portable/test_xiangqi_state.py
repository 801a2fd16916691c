from driving import Driver
from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.xiangqi.ai import Computer
from more_games.xiangqi.board import BLACK, RED
from more_games.xiangqi.core import read_move
from more_games.xiangqi.state import XiangqiState
from more_games.xiangqi.texts import TEXTS
from test_earlier_games import check_any_mix_keeps_the_rule


class Xiangqi(Driver):
    def __init__(self, link=""):
        super().__init__(XiangqiState, TEXTS, Computer(), link)

    def move(self, name):
        move = read_move(name)
        return self.do("choose", move >> 7) or self.do("choose", move & 127)

    def read(self, text):
        self.do("take_record", finish(self.computer.open_record(text, "")))

    def browse(self, index):
        self.do("take_record", finish(self.computer.read_games([index], "")))


def test_choosing_and_its_refusals():
    game = Xiangqi("opponent=easy")
    assert "not to move" in game.move("h9g7") and "leg is blocked" in game.move("b0d1")
    game.move("a0b0")
    assert game.state.status(game.say)[1] == "Red horse on b0 can go to a2, c2."
    assert game.state.marks(RED)[1].split() == ["movable", "chosen"]
    assert "off the board" in game.do("drop", None)
    game.move("h2e2")
    assert "thinking" in game.move("h9g7")
    game.settle()
    assert game.state.match.at == 2


def test_the_persons_side_is_the_near_one():
    game = Xiangqi("opponent=easy&computer=red")
    assert game.state.near_sides() == [BLACK]
    game.do("flip")
    game.do("show_two_boards", True)
    game.reload()
    assert game.state.near_sides() == [RED, BLACK]


def test_a_resignation_can_be_taken_back_only_at_once():
    game = Xiangqi("moves=h2e2")
    game.do("resign")
    assert "game is over" in game.move("h9g7")
    game.take_offer()
    assert game.state.side_to_move() == BLACK
    game.do("resign")
    game.do("go_to", 0)
    game.do("new_game")
    assert game.state.offer() is None
    assert game.earlier() == ["Red against Black, two players: Red won, moves: 1 (h2e2)"]


def test_a_resignation_by_link_is_the_same_game():
    game = Xiangqi("moves=h2e2")
    for link in ("moves=h2e2&resigned=black", "moves=h2e2"):
        game.follow(link)
        assert (game.state.match.resigned, game.earlier()) == ("black", [])


def test_a_record_keeps_a_finished_game_and_browsing_keeps_nothing():
    game = Xiangqi("moves=h2e2&resigned=black")
    game.read('[Red "A"]\n1. c3c4 *\n[Red "B"]\n1. g3g4 *')
    game.browse(1)
    game.browse(0)
    assert (game.earlier_moves(), game.notices()) == (["h2e2"], "")
    game.do("new_game")
    assert game.earlier()[1] == "A – ?: unfinished, moves: 1 (c3c4)"
    game.browse(0)
    game.browse(1)
    assert game.earlier_moves() == ["h2e2", "c3c4"]


def test_a_records_fault_follows_the_language():
    game = Xiangqi()
    game.read("1. h2e2 {h9h8} h9h8")
    assert "No legal move" in game.notices() and "沒有相符" in game.notices("zh")


def test_any_mix_of_actions():
    def play():
        game.move(random.choice(game.state.match.game.legal_moves()[:3]))

    game, random = Xiangqi(), Random(1)
    check_any_mix_keeps_the_rule(game, random, play, 80)


def test_a_second_record_keeps_the_first():
    game = Xiangqi()
    for text in ("1. c3c4 *", "1. g3g4 *"):
        game.read(text)
    assert game.earlier_moves() == ["c3c4"]


def test_a_bare_position_is_the_readers_to_move_and_a_finished_game_is_left_alone():
    game = Xiangqi("opponent=easy")
    game.read("4k4/9/9/9/9/9/9/9/4A4/3K1R3 b")
    assert (game.state.match.computer, game.step()) == ("red", False)
    assert not Xiangqi("moves=h2e2&opponent=easy&resigned=red").step()
