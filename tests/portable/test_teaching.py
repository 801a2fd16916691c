from chomp_app.teaching._lessons import NAMES, STARTS
from chomp_app.teaching.worksheet import Worksheet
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
    game.do("set_start", " 4 4, 4,0")
    assert game.link() == "size=3x4&opponent=perfect&v=1"
    assert not game.state.follow_link("start=5,3&size=2x4")


def test_shaping_takes_blocks_away_and_puts_them_back():
    game = Chomp("size=3x4&moves=22")
    game.do("switch", "shape")
    game.bite(23, 14, 31)
    game.do("_start_game")
    assert (game.state.mode, game.play.match.start, game.earlier_moves()) == ("play", [], ["22"])
    assert game.play.size() == (2, 3)


def test_the_page_is_limited_by_work_and_not_by_side():
    for size, block in (("1x13", "1-2"), ("2x20", "2-20"), ("6x13", "-"), ("3x40", "-")):
        game = Chomp("size=" + size)
        game.do("ask_hint")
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


def test_exploring_gives_each_bite_its_verdict_and_steps_down_and_back():
    game = Chomp("mode=explore&start=3,2,1")
    explorer = game.mode("explore")
    game.settle()
    assert explorer.answer() == [
        ((0, 1), (1, 0), 1),
        ((0, 2), None, 4),
        ((1, 0), (0, 1), 1),
        ((1, 1), None, 4),
        ((2, 0), None, 4),
    ]
    explorer.step_down((1, 1))
    game.reload()
    game.settle()
    assert game.status() == ("A trap: the next bite loses", "22")
    explorer = game.mode("explore")
    explorer.step_back()
    explorer.hide_answers(True)
    game.settle()
    assert (game.status()[0], explorer.marks()) == ("Who wins from here?", [])


def test_a_proof_answers_every_bite():
    game = Chomp("mode=explore&size=3x4")
    explorer = game.mode("explore")
    explorer.show("proof")
    game.settle()
    steps = explorer.answer()
    assert (steps[0][0], steps[-1]) == ([4, 2, 2], ([1], []))
    for index, (shape, cases) in enumerate(steps):
        assert len(cases) == sum(shape) - 1
        for bite, reply, to in cases:
            assert to > index and after_bite(after_bite(shape, *bite), *reply) == steps[to][0]
    explorer.open([7] * 6)
    explorer.show("proof")
    game.settle()
    assert explorer.answer() == []


def test_the_gallery_is_paged_and_any_entry_opens():
    game = Chomp("mode=explore")
    explorer, shapes = game.mode("explore"), []
    explorer.show("lost")
    explorer.choose_gallery("5x6")
    for _ in range(2):
        game.settle()
        shapes += explorer.answer()[1]
        explorer.turn_page(1)
    assert explorer.pages() == 2 and len(shapes) == explorer.answer()[0] > 24
    assert not any(winning_bites(shape) for shape in shapes)
    explorer.open(shapes[0])
    game.reload()
    assert game.status()[1] == "Only the poison is left."


def test_a_game_with_a_friend_far_away_cannot_be_explored():
    game = Chomp()
    game.do("set_opponent", "far")
    game.bite(55)
    game.do("switch", "explore")
    assert game.mode("explore").shape() == [7] * 6 and "far" not in game.link()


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
            is_offered = lessons._offers_hint()
            before = (lessons.notes(game.say), lessons.marks())
            lessons.ask_hint()
            assert is_offered == (before != (lessons.notes(game.say), lessons.marks())), hints


def test_the_course_is_kept_and_has_an_end():
    game = Chomp("mode=learn")
    for name in NAMES:
        lessons = game.mode("lessons")
        win(game)
        assert (lessons.name, lessons.next_step()) == (name, "take-test")
        lessons.take_test()
        assert not (lessons.can_hint() or lessons.notes(game.say))
        win(game)
        game.reload()
        game.mode("lessons").go_on()
    lessons = game.mode("lessons")
    assert lessons.finished == list(NAMES) and "finished the lessons" in lessons.notes(game.say)[-1]


def test_a_released_lesson_goes_on_where_it_was():
    game = Chomp()
    for moves, shape, finished in (("34,23", [4, 2, 2], []), ("34,23,23", [4, 2, 2], ["stealing"])):
        game.reload(f"mode=learn&lesson=stealing&lesson_moves={moves}&v=1")
        lessons = game.mode("lessons")
        assert (row_lengths(lessons.bar()), lessons.finished) == (shape, finished)


def test_a_worksheet_follows_its_seed_and_repeats_no_position():
    def shapes(seed):
        sheet = Worksheet()
        sheet.set_seed(seed)
        return [str(puzzle.shape) for puzzle in sheet.puzzles()]

    assert shapes("3") == shapes(" 3 ") != shapes("4") and len(set(shapes("3"))) == 6


def test_the_stealing_lessons_hints_win_on_each_of_its_bars():
    for shape in STARTS["stealing"][0]:
        [answer] = winning_bites(after_bite(shape, len(shape) - 1, shape[0] - 1))
        assert winning_bites(shape) == [answer]


def test_the_explorer_keeps_its_place_and_its_link_keeps_the_secret():
    game = Chomp("mode=explore&start=4,3&topic=lost&within=2x5&secret=1")
    game.bite(23)
    for mode in ("lessons", "explore"):
        game.do("switch", mode)
    game.reload()
    assert game.link() == "mode=explore&start=4,2&topic=lost&within=2x5&secret=1&v=2"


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
