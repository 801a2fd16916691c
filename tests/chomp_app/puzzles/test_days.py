"""A day's three puzzles, the run of days, and the reminder."""

from chomp_app.puzzles.positions import positions_of
from chomp_core import row_lengths
from chomp_driving import Chomp
from driving import CHRISTMAS, FakeStorage


def finish_day(game, help_kind=""):
    game.follow("puzzle=daily")
    while not game.state.shown().is_day_over():
        if game.state.shown().is_over():
            game.do("go_on")
        if help_kind:
            game.do("give_help", help_kind)
        game.win()


def visit(game, day):
    game.today = CHRISTMAS + day
    game.come_back()
    return game


def run(game):
    return game.mode("puzzles").days.run(game.today)


def reminder(game):
    return game.state.reminder() and game.texts.tell("en", game.state.reminder()[1])


def test_a_day_is_three_puzzles_and_its_result_has_a_mark_for_each_try():
    game = Chomp("puzzle=Daily")
    steps = (lambda: game.bite(12, 12, 21), lambda: game.do("give_help", "hinted"), game.settle)
    for shape, step in zip(positions_of(CHRISTMAS), steps):
        assert (row_lengths(game.state.shown().bar()), run(game)) == (shape, 0)
        assert game.state.link_lead(game.say) == ""
        step()
        game.win()
        game.reload()
        if not game.state.shown().is_day_over():
            game.do("go_on")
    result = "Chomp, Friday's puzzles\n❌❌✅ Easy\n💡 Medium\n✅ Hard\nDays in a row: 1"
    assert (game.state.link_lead(game.say), game.link()) == (result, "puzzle=daily&v=2")
    game.do("go_on")
    assert (game.state.shown().step, game.state.link_lead(game.say)) == (0, "")
    game.do("open_today")
    assert game.state.link_lead(game.say) == result


def test_the_run_counts_finished_days():
    game = Chomp()
    runs = []
    for day in (0, 1, 1, 3):
        runs.append(run(visit(game, day)))
        finish_day(game)
    assert runs + [run(game)] == [0, 1, 2, 0, 1]


def test_a_day_whose_answers_were_all_shown_ends_the_run_and_says_so():
    game = Chomp()
    finish_day(game, "hinted")
    finish_day(visit(game, 1), "shown")
    assert (run(game), game.state.shown().ending_shown()) == (0, "")
    assert "not in your run" in game.status()[1]
    assert "👀 Hard" in game.state.link_lead(game.say)


def test_a_new_day_begins_afresh_in_an_open_tab_and_in_a_new_one():
    for link in ("mode=daily", "puzzle=7"):
        open_tab = Chomp(link)
        new_tab = Chomp(link)
        for game in (open_tab, new_tab):
            game.bite(12)
        open_tab.set_date(CHRISTMAS + 1)
        assert "date has changed" in open_tab.remark()
        for game in (open_tab, visit(new_tab, 1)):
            puzzle = game.state.shown()
            assert row_lengths(puzzle.bar()) == positions_of(CHRISTMAS + 1)[0]
            assert (puzzle.misses, puzzle.marks()) == (0, [])


def test_travel_and_a_wrong_clock_spoil_no_run():
    for days in ((0, 2, 1), (0, 366, 1, 2), (0, -366, 1, 2)):
        game = Chomp()
        for day in days:
            finish_day(visit(game, day))
        assert run(game) == 3
        assert visit(game, 0).state.shown().is_day_over()


def test_back_and_a_link_undo_no_result_of_the_day():
    game = Chomp("puzzle=daily")
    fresh = game.screen()
    game.bite(12)
    game.follow("puzzle=7")
    game.go_back_to(fresh)
    assert (game.state.shown().step, game.state.shown().misses) == (1, 1)
    game.follow("puzzle=7")
    practice = game.screen()
    game.do("switch", "play")
    game.go_back_to(practice)
    assert game.state.shown().step == 0


def test_a_returning_player_is_reminded_until_the_day_is_done():
    game = Chomp()
    assert reminder(game) is None
    game.bite(55)
    assert reminder(visit(game, 0)) is None
    assert reminder(visit(game, 1)) == "Today's puzzles are waiting"
    assert "puzzles" not in game.state.opened
    finish_day(game)
    game.do("switch", "lessons")
    assert reminder(game) is None
    game.set_date(CHRISTMAS + 2)
    assert reminder(game).endswith("Days in a row: 1")
    game.follow("moves=55&games=hidden")
    assert reminder(game) is None
    game.follow("mode=bot")
    assert reminder(game)
    game.do("end_reminders")
    assert reminder(visit(game, 2)) is None
    assert reminder(visit(game, 3)) == "Today's puzzles are waiting"


def test_released_days_runs_and_streaks_carry_over():
    yesterday = CHRISTMAS - 1
    results = f"{yesterday - 2}:solved:0,{yesterday - 1}:won:3,{yesterday}:won:0"
    days = f"daily={CHRISTMAS}&daily_days={results}"
    practice = "puzzle=7&level=hard&state=missed&streak=2&best_streak=9&seen=22&spent=22"
    whole = f"mode=daily&daily={yesterday}&daily_run=2&daily_solved={yesterday}&{practice}&v=2"
    saves = [{"chomp/chomp": whole}]
    for version in (3, 4):
        parts = {"daily": days, "puzzles": practice}
        saves.append({f"chomp/v{version}/chomp/{k}": f"{parts[k]}&v={version}" for k in parts})
    for items in saves:
        game = Chomp(storage=FakeStorage(items))
        kept = game.mode("puzzles").practice
        assert (run(game), kept.streak, kept.best_streak, kept.level) == (2, 2, 9, 7)
        assert game.mode("puzzles").start() == Chomp("puzzle=7&level=hard").state.shown().start()
        game.do("switch", "puzzles")
        assert (game.state.shown().step, game.notices()) == (1, "")
        finish_day(game)
        assert run(visit(game, 1)) == 3


def test_a_released_result_of_today_stays_in_the_run_and_uses_up_none_of_the_three():
    for outcome, days in (("won", 1), ("solved", 0), ("missed", 0)):
        single = f"{CHRISTMAS}:{outcome}:1"
        part = {"chomp/v3/chomp/daily": f"daily_days={single}&v=3"}
        game = Chomp("mode=daily", storage=FakeStorage(part))
        assert (game.state.shown().step, game.state.shown().misses, run(game)) == (1, 0, days)
        game.bite(12)
        game.reload()
        assert (game.state.shown().misses, run(game)) == (1, days)
        finish_day(game)
        assert run(game) == 1
        assert single in game.state.shown().days.save_fields()[0][1].split(",")


def test_a_released_puzzle_that_was_being_played_out_goes_on_under_your_traps():
    practised = "trap=3,1,1&computer=first&moves=13"
    for others, mode, shape in (
        ({}, "play", [3, 2, 2]),
        ({"look": "mode=play_out"}, "traps", [3, 2, 2]),
        ({"look": "mode=play_out", "traps": practised}, "traps", [3, 2, 2]),
        ({"look": "mode=traps", "traps": practised}, "traps", [2, 1, 1]),
    ):
        parts = dict(others, play_out="trap=4,2,2&computer=first&moves=14")
        items = {f"chomp/v3/chomp/{name}": parts[name] + "&v=3" for name in parts}
        game = Chomp(storage=FakeStorage(items))
        assert (game.state.mode, row_lengths(game.mode("traps").bar())) == (mode, shape)


def test_two_devices_keep_the_day_that_got_further_in_either_order():
    ahead = Chomp()
    finish_day(ahead)
    behind = Chomp("puzzle=daily", seed=2)
    behind.bite(12)
    files = (behind.to_file(), ahead.to_file())
    for game, file in zip((ahead, behind), files):
        game.from_file(file)
        assert (run(game), game.state.shown().is_day_over()) == (1, True)
        assert "❌" not in game.state.link_lead(game.say)


def test_a_damaged_day_is_named():
    for entry in ("20812:best:0", "20812:won", "x:won:0", "20812:won:0:won:0", "20812:won:-1"):
        game = Chomp(storage=FakeStorage({"chomp/v4/chomp/daily": f"daily_days={entry}&v=4"}))
        game.mode("puzzles")
        assert f"“{entry}” is not a day's result" in game.notices()


def test_back_never_brings_yesterdays_position_for_todays():
    game = Chomp("puzzle=daily")
    yesterday = game.screen()
    game.follow("puzzle=7")
    game.set_date(CHRISTMAS + 1)
    game.go_back_to(yesterday)
    assert game.state.shown().start() == positions_of(CHRISTMAS + 1)[0]


def test_an_unsolved_practice_puzzle_waits_until_the_day_is_done():
    for leave in (lambda game: game.do("open_today"), lambda game: visit(game, 1)):
        game = Chomp("puzzle=7&level=medium")
        leave(game)
        game.reload()
        finish_day(game)
        game.do("go_on")
        assert game.state.shown().start() == [5, 4, 3]
        game.win()
        game.do("go_on")
        assert game.state.shown().start() != [5, 4, 3]
