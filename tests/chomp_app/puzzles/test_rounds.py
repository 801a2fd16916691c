from checks import IS_MICROPYTHON
from chomp_app.computer.puzzle import shapes_within, sole_winning_bite
from chomp_app.puzzles.daily import daily_puzzle, date_of
from chomp_driving import Chomp
from driving import CHRISTMAS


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
            assert daily.days_in_a_row() == 0
            assert game.state.link_lead(game.say) == ""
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
    assert daily.days_in_a_row() == 0
    assert "⬛" in daily.result(game.say)


def test_no_puzzle_comes_again_until_its_level_is_used_up():
    pool = [s for s in shapes_within(3, 4) if 4 <= sum(s) <= 8 and sole_winning_bite(s, True)]
    game, shapes = Chomp("puzzle=7"), []
    for _ in range(len(pool) + 1):
        shapes.append(game.mode("puzzles").puzzle.shape)
        assert Chomp(game.link()).mode("puzzles").puzzle.shape == shapes[-1]
        game.do("pick_level", "easy")
        game.reload()
    assert sorted(shapes[:-1]) == sorted(pool)
    assert shapes[-1] != shapes[-2]


def test_a_puzzle_solved_again_does_not_raise_the_streak():
    game = Chomp()
    for link in ("puzzle=7", "puzzle=7&level=hard", "puzzle=7"):
        game.follow(link)
        game.reload()
        game.bite_at(game.mode("puzzles").puzzle.solution)
    assert game.mode("puzzles").streak == 2


def solve(game):
    game.bite_at(game.state.shown().puzzle.solution)


def visit(game, day):
    game.today = CHRISTMAS + day
    game.come_back()
    game.do("switch", "daily")
    return game.mode("daily")


def test_a_tab_that_is_left_overnight_turns_to_the_new_day():
    game = Chomp("mode=daily")
    solve(game)
    game.set_date(CHRISTMAS + 1)
    daily = game.mode("daily")
    assert daily.is_open()
    assert daily.puzzle.number == CHRISTMAS + 1
    assert "date has changed" in game.remark()
    solve(game)
    assert game.state.link_lead(game.say).endswith("2026-12-26: 🟩 Days in a row: 2")


def test_flying_west_changes_no_result():
    game = Chomp("mode=daily")
    miss(game)
    solve(game)
    visit(game, 1)
    solve(game)
    assert visit(game, 0).result(game.say).endswith("2026-12-25: 🟥🟩 Days in a row: 2")
    assert visit(game, 1).is_won()
    visit(game, 2).show_answer()
    visit(game, 1)
    assert not visit(game, 2).is_open()


def test_a_day_that_was_skipped_by_flying_west_can_still_join_the_run():
    game = Chomp()
    for day in (0, 2, 1):
        daily = visit(game, day)
        solve(game)
    assert daily.days_in_a_row() == 3


def test_a_solve_with_a_wrong_clock_does_not_spoil_the_run():
    for wrong_day in (366, -366):
        game = Chomp()
        for day in (0, wrong_day, 1, 2):
            daily = visit(game, day)
            solve(game)
        assert daily.days_in_a_row() == 3


def test_the_same_wrong_bite_is_one_miss_also_after_a_reload():
    game = Chomp("mode=daily")
    for label in (12, 12, 13, 13, 12):
        assert "loses" in game.bite(label)
        game.reload()
    assert game.mode("daily").misses == 2
    daily = visit(game, 1)
    game.reload()
    game.bite(12)
    assert (daily.puzzle.solution != (0, 1), game.mode("daily").misses) == (True, 1)


def test_the_answer_that_was_shown_is_no_win_and_ends_the_run_at_once():
    game = Chomp()
    for day in range(3):
        visit(game, day)
        solve(game)
    assert visit(game, 3).days_in_a_row() == 3
    for mode in ("daily", "puzzles"):
        game.do("switch", mode)
        game.do("show_answer")
        solve(game)
        assert (game.mode(mode).stage, game.mode(mode).ending_shown()) == ("solved", "")
    game.reload()
    assert (game.mode("daily").ending_shown(), game.mode("daily").days_in_a_row()) == ("", 0)
    assert visit(game, 4).days_in_a_row() == 0


def test_a_released_run_of_days_goes_on():
    game = Chomp()
    for state, solved, marks, run in (("solved", 0, "🟥🟩", 5), ("solved", -1, "🟥⬛", 0)):
        days = f"daily={CHRISTMAS}&daily_solved={CHRISTMAS + solved}"
        game.reload(f"{days}&daily_state={state}&daily_misses=1&daily_run=5&v=2")
        assert game.mode("daily").result(game.say).endswith(f"{marks} Days in a row: {run}")
        game.reload()
        assert game.mode("daily").days_in_a_row() == run
    game.storage.items["chomp/v4/chomp/daily"] = "daily_days=20812:best:0&v=3"
    game.open_page()
    game.mode("daily")
    assert "“20812:best:0” is not a day's result" in game.notices()


def test_every_way_to_skip_a_puzzle_ends_the_streak_and_can_be_taken_back():
    def from_the_daily_puzzle(game):
        game.do("switch", "daily")
        game.do("pick_level", "hard")

    for skip in (
        lambda game: game.do("go_on"),
        lambda game: game.do("pick_level", "medium"),
        lambda game: game.follow("mode=puzzles&level=hard"),
        from_the_daily_puzzle,
    ):
        game = Chomp("puzzle=7")
        run = game.mode("puzzles")
        solve(game)
        game.do("go_on")
        puzzle = run.puzzle
        skip(game)
        assert run.streak == 0
        assert "ends the streak, which was 1" in game.notices()
        game.take_offer()
        assert (run.streak, run.puzzle) == (1, puzzle)
        solve(game)
        skip(game)
        assert run.streak == 2
