"""One puzzle on the board: wrong bites, help, and the line to the poison."""

from checks import IS_MICROPYTHON
from chomp_app.computer.ai import bites_of
from chomp_app.puzzles.positions import ranked
from chomp_core import row_lengths
from chomp_driving import Chomp, collected
from chomp_solver import Solver, after_bite, winning_bites
from gamekit.jobs import finish

SAMPLE = ranked()[:: 130 if IS_MICROPYTHON else 23]


def puzzle_of(shape):
    game = Chomp("puzzle=practice&shape=" + ",".join(map(str, shape)))
    return game, game.state.shown()


def crossed(game):
    return sorted([bite for bite, kind in game.state.shown().marks() if kind == "out"])


def test_a_wrong_bite_is_answered_and_crossed_out_with_all_that_lose_to_the_same_reply():
    for shape in SAMPLE:
        game, puzzle = puzzle_of(shape)
        wanted = set()
        for wrong in reversed(bites_of(shape)):
            if wrong in wanted or wrong in winning_bites(shape):
                continue
            game.bite_at(wrong)
            assert puzzle.trap_on_bar() == after_bite(shape, *wrong)
            game.step()
            (marked, _), (reply, _) = puzzle.marks()
            left = after_bite(after_bite(shape, *wrong), *reply)
            assert (marked, puzzle.trap_on_bar(), winning_bites(left)) == (wrong, left, [])
            game.step()
            wanted |= {b for b in bites_of(shape) if reply in winning_bites(after_bite(shape, *b))}
            assert (crossed(game), row_lengths(puzzle.bar())) == (sorted(wanted), shape)


def test_one_miss_can_rule_out_many_bites_and_none_of_them_is_a_miss_again():
    game, _ = puzzle_of([4, 4, 4])
    game.bite(34)
    assert game.status()[1].startswith("Block 34 loses: the computer answers 23")
    game.reload()
    assert crossed(game) == [(1, 3), (2, 2), (2, 3)]
    game.bite(34, 24, 33)
    assert game.state.shown().misses == 1


def test_a_hint_narrows_and_only_the_answer_tells():
    for shape in SAMPLE:
        game, puzzle = puzzle_of(shape)
        game.do("give_help", "hinted")
        game.reload()
        puzzle = game.state.shown()
        wrong = [bite for bite in bites_of(shape) if bite not in winning_bites(shape)]
        assert set(crossed(game)) < set(wrong)
        assert len(wrong) - len(crossed(game)) <= 2
        assert (len(puzzle.marks()), puzzle.trap_shown()) == (len(crossed(game)), [])
        game.do("give_help", "shown")
        bite, kind = puzzle.marks()[-1]
        assert (kind, puzzle.trap_shown()) == ("win", after_bite(shape, *bite))
        assert bite in winning_bites(shape)
        assert set(crossed(game)) == set(wrong)


def test_a_right_bite_is_praised_and_its_reply_is_named():
    game, _ = puzzle_of([3, 3, 1])
    game.bite(22)
    assert game.status() == ("Right!", "You left an L with equal arms.")
    game.settle()
    reply = game.state.shown().match.moves[1]
    told = f"You left an L with equal arms, and the computer took {reply}."
    assert game.status() == ("Right! Now another trap", told)
    game.bite({"13": 31, "31": 13}[reply])
    game.settle()
    assert game.status()[0] == "Right! One bite is left"


def test_the_computer_resists_as_long_as_it_can_and_only_the_poison_ends_a_puzzle():
    for shape in SAMPLE:
        game, puzzle = puzzle_of(shape)
        solver = Solver(shape)
        finish(solver.count_plies())
        while (now := row_lengths(puzzle.match.bar)) != [1]:
            assert not puzzle.is_over()
            game.bite_at(solver.best_bites(now)[0])
            game.settle()
        assert (puzzle.outcome, puzzle.match.at) == ("won", solver.game_length(shape))


def test_a_wrong_bite_later_in_the_line_is_taken_back_too():
    game, _ = puzzle_of([5, 5, 5])
    game.bite(34)
    assert "Wait" in game.bite(12)
    assert "Wait" in game.do("give_help", "hinted")
    game.settle()
    shape = row_lengths(game.state.shown().bar())
    game.bite(12)
    game.reload()
    assert (row_lengths(game.state.shown().bar()), crossed(game)[0]) == (shape, (0, 1))
    game.win()
    assert (game.state.shown().outcome, game.state.shown().misses) == ("won", 1)


def test_only_a_trap_that_is_found_unaided_is_collected():
    found, _ = puzzle_of([4, 4, 4])
    hinted, _ = puzzle_of([4, 4, 4])
    hinted.do("give_help", "hinted")
    for game in (found, hinted):
        game.bite(23)
    assert (collected(found), collected(hinted)) == (["4,2,2"], [])


def test_a_position_that_cannot_be_won_is_refused():
    game = Chomp()
    for shape, cause in (
        ("4,2,2", "cannot be won"),
        ("1", "only the poison"),
        ("30,2", "9 blocks"),
    ):
        assert not game.state.follow_link("puzzle=practice&shape=" + shape)
        assert cause in game.notices()
    game.storage.items["chomp/v4/chomp/puzzles"] = "shape=4,4,4&moves=34&v=4"
    game.open_page()
    game.mode("puzzles")
    assert "cannot be won" in game.notices()
