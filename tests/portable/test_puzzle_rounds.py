from chomp_app.daily import daily_puzzle, date_of
from chomp_app.puzzles import shapes_within, sole_winning_bite
from chomp_driving import Chomp
from driving import CHRISTMAS
from support import IS_MICROPYTHON


def miss(game):
    game.bite(21 if game.mode("daily").puzzle.solution == (0, 1) else 12)


def test_the_daily_puzzle_is_the_same_everywhere_and_not_repeated_within_a_year():
    assert [date_of(CHRISTMAS), date_of(21_243)] == ["2026-12-25", "2028-02-29"]
    assert daily_puzzle(CHRISTMAS).shape == [8, 6, 4, 4, 4, 1, 1]
    days = range(CHRISTMAS, CHRISTMAS + (3 if IS_MICROPYTHON else 400))
    shapes = [daily_puzzle(day).shape for day in days]
    assert all(shape not in shapes[max(0, n - 366) : n] for n, shape in enumerate(shapes))


def test_a_run_of_days_and_a_result_that_gives_nothing_away():
    game, runs = Chomp(), []
    for day in (0, 1, 1, 3):
        game.set_date(CHRISTMAS + day)
        game.follow("puzzle=Daily")
        daily = game.mode("daily")
        if day == 3:
            assert daily.days_in_a_row() == 0 and game.state.link_lead(game.say) == ""
            miss(game)
        game.do("take_bite", daily.puzzle.solution, [["P"]])
        runs.append(daily.days_in_a_row())
    assert runs == [1, 2, 2, 1]
    assert (
        game.state.link_lead(game.say) == "Chomp, the puzzle of 2026-12-28: 🟥🟩 Days in a row: 1"
    )
    assert game.link() == "puzzle=daily&v=2"
    result = game.state.link_lead(game.say)
    game.reload()
    assert game.state.link_lead(game.say) == result


def test_yesterdays_misses_do_not_carry_over():
    for is_reloaded in (False, True):
        game = Chomp("puzzle=daily")
        miss(game)
        game.set_date(CHRISTMAS + 1)
        if is_reloaded:
            game.reload()
        else:
            game.do("switch", "daily")
        game.bite_at(game.mode("daily").puzzle.solution)
        assert "2026-12-26: 🟩 " in game.state.link_lead(game.say)


def test_a_daily_answer_that_was_shown_does_not_count():
    game = Chomp("puzzle=daily")
    daily = game.mode("daily")
    daily.turn_to(CHRISTMAS)
    daily.show_answer()
    miss(game)
    game.bite_at(daily.puzzle.solution)
    assert daily.days_in_a_row() == 0 and "⬛" in daily.result(game.say)


def test_no_puzzle_comes_again_until_its_level_is_used_up():
    pool = [s for s in shapes_within(3, 4) if 4 <= sum(s) <= 8 and sole_winning_bite(s, True)]
    game, shapes = Chomp("puzzle=7"), []
    for _ in range(len(pool) + 1):
        shapes.append(game.mode("puzzles").puzzle.shape)
        assert Chomp(game.link()).mode("puzzles").puzzle.shape == shapes[-1]
        game.do("_pick_level", "easy")
        game.reload()
    assert sorted(shapes[:-1]) == sorted(pool) and shapes[-1] != shapes[-2]


def test_a_puzzle_solved_again_does_not_raise_the_streak():
    game = Chomp()
    for link in ("puzzle=7", "puzzle=7&level=hard", "puzzle=7"):
        game.follow(link)
        game.reload()
        game.bite_at(game.mode("puzzles").puzzle.solution)
    assert game.mode("puzzles").streak == 2
