"""One puzzle on the board, and the streak."""

from chomp_app.board.traps import key_of
from chomp_app.computer.puzzle import Puzzle
from chomp_core import legal_bites, row_lengths
from chomp_driving import Chomp, collected
from chomp_solver import after_bite, winning_bites


def test_a_refutation_wins_against_the_wrong_bite():
    for number in range(5):
        puzzle = Puzzle("medium", number)
        for bite in legal_bites(puzzle.bar()):
            if bite != puzzle.solution:
                rest = after_bite(puzzle.shape, *bite)
                assert puzzle.refutation(bite) in winning_bites(rest)


def test_streaks():
    game = Chomp("puzzle=7")
    run = game.mode("puzzles")
    for _ in range(3):
        assert run.puzzle.level == "easy"
        game.bite_at(run.puzzle.solution)
        run.go_on()
    assert (run.streak, run.puzzle.level) == (3, "medium")
    game.follow("puzzle=7&level=hard")
    game.bite_at(run.puzzle.solution)
    shape = row_lengths(run.bar())
    game.follow(game.link())
    game.reload()
    run = game.mode("puzzles")
    assert (run.streak, run.stage, row_lengths(run.bar())) == (4, "solved", shape)
    for slip in (run.go_on, run.show_answer, lambda: game.bite(12)):
        run.choose_level("hard")
        run.streak = 2
        slip()
        assert (run.streak, run.best_streak) == (0, 4)
    assert "the opponent answers 21" in game.remark()
    game.bite_at(run.puzzle.solution)
    assert (run.stage, run.streak, run.best_streak) == ("solved", 0, 4)


def test_a_wrong_bite_in_a_puzzle_is_answered_on_the_board():
    game = Chomp("puzzle=7&level=medium")
    run = game.state.shown()
    for wrong in legal_bites(run.bar()):
        if wrong != run.puzzle.solution:
            game.bite_at(wrong)
            assert run.trap_on_bar() == after_bite(run.puzzle.shape, *wrong)
            game.step()
            (marked, _), (reply, _) = run.marks()
            left = after_bite(after_bite(run.puzzle.shape, *marked), *reply)
            assert (marked, run.trap_on_bar(), winning_bites(left)) == (wrong, left, [])
            game.step()
            assert (run.trap_on_bar(), row_lengths(run.bar())) == ([], run.puzzle.shape)


def play_out(game):
    game.state.act(game.mode("play_out").begin_in, game.state.shown().trap_shown())


def test_a_solved_puzzle_shows_its_trap_and_can_be_played_out():
    game = Chomp("moves=55,24")
    game.follow("puzzle=7&level=medium")
    run = game.state.shown()
    assert "7" not in " ".join(game.status())
    assert not run.can_play_out()
    game.bite_at(run.puzzle.solution)
    trap = row_lengths(run.bar())
    assert (run.trap_shown(), run.ending_shown(), collected(game)) == (trap, "win", [key_of(trap)])
    play_out(game)
    game.reload()
    assert (game.state.tab(), row_lengths(game.state.shown().bar())) == ("puzzles", trap)
    game.settle()
    assert game.status()[1].endswith("Leave it a trap again.")
    game.do("go_on")
    assert game.state.shown().is_open()
    assert game.state.shown().streak == 1
    assert (game.moves(), game.play.match.opponent) == ("55,24", "friend")


def test_playing_out_todays_puzzle_skips_no_practice_puzzle():
    game = Chomp("puzzle=7")
    game.do("switch", "daily")
    game.bite_at(game.state.shown().puzzle.solution)
    play_out(game)
    game.do("go_on")
    assert game.link() == "puzzle=7&level=easy&v=2"
