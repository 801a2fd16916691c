from checks import IS_MICROPYTHON
from chomp_app.board.traps import family_of, is_taught
from chomp_app.computer.ai import bites_of
from chomp_app.road.lessons import STARTS
from chomp_app.road.steps import LESSONS, Road
from chomp_core import legal_bites, row_lengths
from chomp_driving import Chomp, too_greedy
from chomp_solver import after_bite, winning_bites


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
    assert "computer won" in game.status()[1]
    assert lessons.next_step() == ""


def test_a_lesson_offers_a_hint_only_if_it_would_show_something():
    for hints in range(4):
        won, lost = Chomp("lesson=square"), Chomp("lesson=square")
        won.win()
        lost.bite(12)
        lost.settle()
        for game in (won, lost):
            lessons = game.mode("lessons")
            lessons.hints = hints
            is_offered = lessons.offers_hint()
            before = (lessons.notes(game.say), lessons.marks())
            lessons.ask_hint()
            assert is_offered == (before != (lessons.notes(game.say), lessons.marks())), hints


def test_a_rule_is_shown_only_after_its_test_or_when_it_is_asked_for():
    for name in LESSONS:
        for action in ("take_test", "ask_hint"):
            game = Chomp("lesson=" + name)
            lessons = game.mode("lessons")
            game.win()
            assert lessons.notes(game.say) == []
            assert lessons.hint_label() == "explain"
            game.do(action)
            if action == "take_test":
                assert lessons.notes(game.say) == []
                game.win()
            assert lessons.notes(game.say) == [game.say(name + "_why")]


def test_the_course_is_kept_and_has_an_end():
    game = Chomp("mode=learn")
    for name in LESSONS:
        lessons = game.mode("lessons")
        game.win()
        assert (lessons.name, lessons.next_step()) == (name, "take-test")
        lessons.take_test()
        assert not lessons.can_hint()
        assert not lessons.notes(game.say)
        game.win()
        game.reload()
        game.mode("lessons").go_on()
    lessons = game.mode("lessons")
    assert lessons.finished == list(LESSONS)
    assert "finished the lessons" in lessons.notes(game.say)[-1]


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


def test_a_test_has_no_hints_and_a_retry_keeps_its_bar():
    for name in LESSONS:
        game = Chomp("lesson=" + name)
        for _ in range(4):
            game.do("ask_hint")
        game.do("take_test")
        start = game.state.shown().start()
        assert (game.state.shown().marks(), game.state.shown().notes(game.say)) == ([], [])
        game.bite(12)
        game.settle()
        trap = game.state.shown().trap_shown()
        game.reload()
        game.do("start_over")
        assert row_lengths(game.state.shown().bar()) == start
        assert trap in traps_left_of(start)


def traps_left_of(shape):
    return [after_bite(shape, *bite) for bite in winning_bites(shape)]


def test_a_test_needs_and_shows_only_what_its_lesson_has_taught():
    for name in LESSONS[:-1]:
        families = {"two_rows"} if name == "two_rows" else {"two_rows", "equal_arms"}
        for shape in STARTS[name][1]:
            assert {family_of(trap) for trap in traps_left_of(shape)} <= families, shape
    for shape in STARTS["stealing"][1]:
        [trap] = traps_left_of(shape)
        assert traps_left_of(after_bite(shape, len(shape) - 1, shape[0] - 1)) == [trap]
        for bite in bites_of(trap):
            assert any(is_taught(left) for left in traps_left_of(after_bite(trap, *bite)))


def test_a_learners_rule_binds_the_computer_in_the_lessons():
    with too_greedy():
        for name in LESSONS[:1] if IS_MICROPYTHON else LESSONS:
            game = Chomp("lesson=" + name)
            for size in range(len(STARTS[name][0])):
                game.do("choose_size", size)
                for row, col in legal_bites(game.state.shown().bar()):
                    if col:
                        game.do("choose_size", size)
                        game.bite_at((row, col))
                        game.settle()
                        match = game.state.shown().match
                        assert match.at == 2 or match.winner(), (name, size, row, col)


def test_starting_the_lessons_over_can_be_taken_back():
    game = Chomp()
    game.reload("mode=learn&lesson=arms&lesson_start=4,1&hints=2&passed=two_rows&finished=lost&v=2")
    for name in ("lessons", "stage", "traps"):
        game.mode(name)
    game.state.collection()
    before = game.save()
    game.state.act(Road(game.state).forget)
    assert game.mode("lessons").passed == []
    assert "starts over" in game.notices()
    game.take_offer()
    assert game.save() == before
