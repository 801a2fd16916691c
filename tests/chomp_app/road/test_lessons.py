from chomp_app.road.lessons import STARTS
from chomp_app.road.steps import LESSONS
from chomp_core import row_lengths
from chomp_driving import Chomp
from chomp_solver import after_bite, winning_bites


def win(game):
    while not game.state.shown().match.winner():
        game.bite_at(winning_bites(row_lengths(game.state.shown().bar()))[0])
        game.settle()


def test_a_position_is_the_games_start():
    game = Chomp("start=5,3,2&opponent=perfect")
    assert not game.step() and game.link() == "size=3x5&start=5,3,2&opponent=perfect&v=2"
    game.bite(15)
    game.reload()
    game.do("new_game")
    assert row_lengths(game.play.bar()) == [5, 3, 2]
    for text, words in (("2,3", "longer"), ("a", "not a position"), ("1", "poison"), ("41", "40")):
        game.do("set_start", text)
        assert words in str(game.play.size_error)
    game.do("set_start", " [4 4, 4,0]")
    assert game.link() == "size=3x4&opponent=perfect&v=2"
    assert not game.state.follow_link("start=5,3&size=2x4")


def test_shaping_takes_blocks_away_and_puts_them_back():
    game = Chomp("size=3x4&moves=22")
    game.do("switch", "shape")
    game.bite(23, 14, 31)
    game.do("start_game")
    assert (game.state.mode, game.play.match.start, game.earlier_moves()) == ("play", [], ["22"])
    assert game.play.size() == (2, 3)


def test_sharing_while_shaping_sends_the_shape_on_screen():
    for opponent, sent_as in (("perfect", "perfect"), ("far", "friend")):
        game = Chomp("size=3x4")
        game.do("set_opponent", opponent)
        game.do("switch", "shape")
        game.bite(23)
        assert game.send() == f"size=3x4&start=4,2,2&opponent={sent_as}&v=2"
    game.do("share_without_help", True)
    assert "help=off" in game.link()
    game.bite(12, 21)
    assert not game.state.shown().has_link()


def test_the_page_is_limited_by_work_and_not_by_side():
    for size, block in (("1x13", "1-2"), ("2x20", "2-20"), ("6x13", "-"), ("3x40", "-")):
        game = Chomp("size=" + size)
        game.ask_for_the_bite()
        game.settle()
        assert block in game.status()[1] and " leaves " in game.status()[1]
    assert "plays as medium" in Chomp("size=13x13&opponent=perfect").status()[1]


def test_links_set_the_look_the_mode_and_the_language_and_leave_the_game():
    game = Chomp("moves=55")
    game.follow("poison=bottom-left&labels=hidden&lang=sv&lesson=square")
    state = game.state
    assert (state.mode, state.shown().name, state.language) == ("lessons", "square", "sv")
    assert not state.follow_link("poison=top-left&mode=code&code=print(1)")
    game.reload()
    assert game.link() == "lesson=square&poison=bottom-left&labels=hidden&v=2"
    assert "bottom-left" in game.do("refuse_bite", (0, 0), ValueError())
    assert (game.moves(), game.earlier()) == ("55", [])


def test_every_position_of_the_course_can_be_won_and_the_tests_are_unseen():
    for tries, tests in STARTS.values():
        assert all(winning_bites(shape) for shape in tries + tests)
        assert not any(shape in tries for shape in tests)


def test_a_lesson_gives_hints_in_steps_and_the_explanation_last():
    game = Chomp("lesson=square")
    lessons, seen = game.mode("lessons"), []
    for _ in range(5):
        seen.append((len(lessons.notes(game.say)), lessons.marks(), lessons.is_explained()))
        lessons.ask_hint()
    marked = [((1, 1), "hint")]
    assert seen == [
        (0, [], False),
        (1, [], False),
        (2, [], False),
        (2, marked, False),
        (1, marked, True),
    ]
    game.bite(12)
    assert "Wait" in game.bite(21)
    game.settle()
    assert "computer won" in game.status()[1] and lessons.next_step() == ""


def test_a_lesson_offers_a_hint_only_if_it_would_show_something():
    for hints in range(4):
        won, lost = Chomp("lesson=square"), Chomp("lesson=square")
        win(won)
        lost.bite(12)
        lost.settle()
        for game in (won, lost):
            lessons = game.mode("lessons")
            lessons.hints = hints
            is_offered = lessons.offers_hint()
            before = (lessons.notes(game.say), lessons.marks())
            lessons.ask_hint()
            assert is_offered == (before != (lessons.notes(game.say), lessons.marks())), hints


def test_the_course_is_kept_and_has_an_end():
    game = Chomp("mode=learn")
    for name in LESSONS:
        lessons = game.mode("lessons")
        win(game)
        assert (lessons.name, lessons.next_step()) == (name, "take-test")
        lessons.take_test()
        assert not (lessons.can_hint() or lessons.notes(game.say))
        win(game)
        game.reload()
        game.mode("lessons").go_on()
    lessons = game.mode("lessons")
    assert (
        lessons.finished == list(LESSONS) and "finished the lessons" in lessons.notes(game.say)[-1]
    )


def test_a_released_lesson_goes_on_where_it_was():
    game = Chomp()
    for moves, shape, finished in (("34,23", [4, 2, 2], []), ("34,23,23", [4, 2, 2], ["stealing"])):
        game.reload(f"mode=learn&lesson=stealing&lesson_moves={moves}&v=1")
        lessons = game.mode("lessons")
        assert (row_lengths(lessons.bar()), lessons.finished) == (shape, finished)


def test_the_stealing_lessons_hints_win_on_each_of_its_bars():
    for shape in STARTS["stealing"][0]:
        [answer] = winning_bites(after_bite(shape, len(shape) - 1, shape[0] - 1))
        assert winning_bites(shape) == [answer]


def test_another_tab_does_not_change_the_mode():
    game = Chomp("mode=bot")
    game.state.is_shown = True
    Chomp("moves=55&lesson=square", storage=game.storage, seed=2).save()
    game.keeper.load()
    assert (game.state.mode, game.moves()) == ("bot", "55")


def test_each_try_at_a_test_has_another_position_and_no_hints():
    game = Chomp("lesson=square")
    lessons, starts = game.mode("lessons"), []
    for _ in range(4):
        lessons.ask_hint()
    assert lessons.marks()
    lessons.take_test()
    for _ in range(3):
        starts.append(lessons.start())
        assert not (lessons.marks() or lessons.notes(game.say))
        game.reload()
        lessons = game.mode("lessons")
        lessons.start_over()
    assert starts == STARTS["square"][1]
