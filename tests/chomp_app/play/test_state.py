from checks import refusal
from chomp_app.play.buttons import buttons
from chomp_core import legal_bites
from chomp_driving import Chomp
from gamekit.fields import Fields


def test_wins_go_to_the_right_names():
    for opponent, bites, name in (
        ("easy", (12,), "computer"),
        ("easy", (22, 0), "you"),
        ("friend", (12, 21), "second"),
    ):
        game = Chomp("size=2x2&opponent=" + opponent)
        for bite in bites:
            game.bite_at(
                (bite // 10 - 1, bite % 10 - 1) if bite else legal_bites(game.play.bar())[0]
            )
            game.settle()
        assert game.wins() == {name: 1}
        game.do("new_game")
        assert name + " " in game.earlier()[0].partition(":")[2]


def test_the_computer_aims_then_bites_and_the_player_waits():
    game = Chomp("moves=67&opponent=perfect")
    assert "Wait" in game.bite(22)
    assert not game.play.can_hint()
    assert game.status()[1] == "You took block 67. The computer is thinking…"
    game.step()
    assert (game.play.marks(), game.moves(), game.remark()) == ([((4, 4), "aim")], "67", "")
    game.step()
    assert (game.play.marks(), game.moves(), game.state.task().job) == ([], "67,55", "prepare")
    game.do("go_to", 1)
    assert "earlier position" in game.bite(22)
    assert not game.step()


def test_undo_and_a_new_opponent_take_back_the_computers_aim():
    for action in (("go_to", 0), ("set_opponent", "friend"), ("new_game",)):
        game = Chomp("moves=67&opponent=perfect")
        game.step()
        game.do(*action)
        assert not game.step()
        assert not game.play.marks()


def test_a_hint_leaves_the_computers_task_alone_and_ends_with_its_position():
    game = Chomp()
    game.ask_for_the_bite()
    name = game.state.task().name()
    game.do("reset_score")
    assert game.state.task().name() == name
    assert game.status()[1] == "Working it out…"
    game.settle()
    assert game.status()[1] == "Block 55 leaves a trap of 36 blocks."
    assert game.play.marks() == [((4, 4), "win")]
    game.bite(55)
    assert not game.play.marks()
    assert not game.state.task().job
    game.ask_for_the_bite()
    game.settle()
    assert "no bite wins" in game.status()[1]
    assert game.play.marks()[0][1] == "hint"


def test_winning_bites_and_the_review():
    game = Chomp("moves=55")
    game.do("show_winning_bites", True)
    game.reload()
    game.settle()
    assert game.status()[1].endswith(
        "With best play, the first player will win. This is a trap: every bite loses."
    )
    game.bite(24, 12, 21)
    game.settle()
    note, [(ply, text)] = game.play.analysis.review(game.say)
    assert (note, ply) == ("", 2)
    assert "53 would have won" in text
    assert game.play.analysis.move_labels() == ["55", "24", "12?", "21"]
    game.do("show_mistake", 2)
    assert game.play.marks() == [((4, 2), "win"), ((0, 1), "wrong")]


def test_a_bar_too_large_to_solve_plays_without_the_solver():
    game = Chomp()
    game.reload("size=20x20&opponent=perfect&v=1")
    game.ask_for_the_bite()
    assert "too large" in game.status()[1]
    assert not game.state.task().job
    game.bite_at((19, 19))
    assert game.state.task().arguments[1] == "medium"
    game.reload("size=20x20&moves=2-2&v=1")
    game.ask_for_the_bite()
    game.settle()
    assert "no bite wins" in game.status()[1]
    game.bite(12, 21)
    game.settle()
    assert "starts at move 2" in game.play.analysis.review(game.say)[0]


def test_a_new_game_follows_rows_and_cols_unless_a_size_was_chosen():
    game = Chomp()
    for save, size in (
        ("size=4x4&usual_size=4x4&moves=33", (6, 7)),
        ("size=4x4&usual_size=none", (4, 4)),
        ("size=4x4", (4, 4)),
    ):
        game.reload(save + "&v=2")
        assert game.play.size() == (4, 4)
        game.do("new_game")
        assert game.play.size() == size
    game.do("resize", "6x7")
    assert "usual_size=none" in game.save()
    game.do("resize", "cake")
    assert "cake" in str(game.play.setup.size_error)
    game.do("new_game")
    assert game.play.setup.size_error is None


def test_the_bar_that_is_handed_in_is_the_bar_that_is_shown():
    game, rest = Chomp("puzzle=7"), [["P", "x"]]
    for mode, bite in (
        ("puzzles", (1, 1)),
        ("lessons", (1, 1)),
        ("play", (1, 1)),
    ):
        game.do("switch", mode)
        game.do("take_bite", bite, rest)
        assert game.state.shown().bar() is rest
    assert "poisoned" in game.do("refuse_bite", (0, 0), ValueError("no"))
    assert "too greedy" in game.do("refuse_bite", (1, 0), ValueError("too greedy"))


def test_a_bad_save_changes_nothing():
    game = Chomp("moves=55")
    game.do("switch", "puzzles")
    before = game.save()
    bad = Fields("moves=33&name=Bo&score_old=x")
    assert "“x”" in refusal(game.play.read_save, bad)
    assert "“x”" in refusal(game.mode("puzzles").read_save, Fields("puzzle=3&streak=x"))
    assert game.save() == before


def test_the_computer_can_start_and_does_not_always_start_alike():
    game, openings = Chomp("opponent=easy"), set()
    for _ in range(4):
        assert not game.step()
        game.do("let_computer_start")
        game.settle()
        openings.add(game.moves())
        game.do("new_game")
    assert len(openings) > 1
    assert "" not in openings


def test_the_computer_takes_the_side_to_move_and_undo_stops_where_it_joined():
    for bites, side in (((67,), "second"), ((67, 66), "first"), ((67, 66, 57), "second")):
        game = Chomp()
        game.bite(*bites)
        game.do("set_opponent", "perfect")
        game.settle()
        assert (game.play.match.computer, game.play.match.at) == (side, len(bites) + 1)
        assert game.status()[0] == "Your turn"
    game.bite_at(legal_bites(game.play.bar())[-1])
    game.settle()
    game.reload()
    for _ in range(3):
        game.undo()
    assert game.play.match.at == 4
    game.do("go_to", 0)
    game.bite(66)
    assert game.status()[0] == "The computer is to move"
    assert game.step()


def test_the_computer_also_answers_where_bites_were_undone():
    game = Chomp()
    game.bite(67, 66)
    game.undo()
    game.do("set_opponent", "perfect")
    game.settle()
    assert (game.moves(), game.earlier_moves()) == ("67,55", ["67,66"])


def test_the_mistake_has_its_own_heading_after_a_hint_there():
    game = Chomp("opponent=perfect")
    game.ask_for_the_bite()
    game.bite(12)
    game.settle()
    game.do("show_lost_move")
    assert game.play.headline(game.say) == "Move 1 missed this trap"


def test_a_loss_and_a_win_differ_and_one_tap_shows_the_mistake():
    game = Chomp("opponent=perfect")
    game.bite(12)
    game.settle()
    assert (game.status(), game.play.ending_shown()) == (
        ("The computer wins", "The computer took block 21."),
        "loss",
    )
    assert (
        game.state.shown().status(lambda key, **v: game.texts.say("sv", key, **v))[1]
        == "Datorn tog block 21."
    )
    game.do("show_lost_move")
    assert game.status()[1] == "Block 55 leaves a trap of 36 blocks."
    game = Chomp("size=2x2&moves=22,12,21&opponent=easy&computer=first")
    game.settle()
    assert game.play.review().lost_at() is None


def test_two_wins_bring_the_offer_of_the_next_level():
    game = Chomp("size=1x3&opponent=easy")
    for _ in range(2):
        game.undo()
        game.bite(12)
        assert (game.status()[0], game.play.lineup.next_level()) == ("You win!", "")
    game.do("new_game")
    game.reload()
    game.bite(12)
    game.do("level_up")
    game.bite(12)
    assert (game.play.match.opponent, game.play.lineup.next_level()) == ("medium", "")


def test_the_buttons_follow_the_game():
    def offered():
        shown = [button for button in buttons(game.play) if button.is_shown]
        return [(b.label or b.name) + ("!" if b.is_primary else "") for b in shown]

    game = Chomp("size=1x3&opponent=easy")
    assert offered() == ["new_game", "computer-first", "hint"]
    game.bite(12)
    assert offered() == ["play_again!", "undo", "reset-score"]
    game.do("set_opponent", "far")
    game.bite(12)
    assert offered() == ["send!", "rematch", "invite", "undo", "reset-score"]
    game.send()
    assert offered() == ["send_again", "rematch!", "invite", "reset-score"]
