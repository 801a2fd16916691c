"""A game without help, and the line that a pupil hands in."""

from chomp_app.explore.findings import findings
from chomp_app.play.buttons import buttons
from chomp_core import legal_bites, row_lengths
from chomp_driving import Chomp
from chomp_solver import winning_bites

HOMEWORK = "size=3x4&opponent=perfect&help=off"


def play_out(game, wins=True):
    while not game.play.match.winner():
        bar = game.play.bar()
        game.bite_at(winning_bites(row_lengths(bar))[0] if wins else legal_bites(bar)[-1])
        game.settle()


def offered(game):
    return {button.name for button in buttons(game.play) if button.is_shown}


def lead(game):
    return game.state.link_lead(game.say)


def test_without_help_nothing_gives_the_answer_away():
    game = Chomp()
    game.do("show_winning_bites", True)
    game.follow(HOMEWORK)
    game.do("let_computer_start")
    game.settle()
    assert offered(game) == {"new-game"}
    assert not game.moves()
    game.bite(34)
    game.settle()
    game.reload()
    moves = game.moves()
    assert "until the game is over" in game.do("ask_next_hint")
    assert "until the game is over" in game.do("go_to", 0)
    game.undo()
    game.settle()
    assert (game.moves(), game.play.marks()) == (moves, [])
    assert "No hints" in game.status()[1]
    for topic in ("bites", "proof", "lost", "openings"):
        game.follow("mode=explore&secret=0&topic=" + topic)
        game.settle()
        found = findings(game.state.shown(), game.say)
        assert not found.cards
        assert not found.openings
        assert not game.state.shown().marks()
        assert game.status()[0] == "Explore is off"
        assert game.bite(12)


def test_homework_that_another_link_put_aside_goes_on_without_help():
    game = Chomp(HOMEWORK)
    game.bite(34)
    game.settle()
    moves = game.moves()
    game.follow("mode=explore&size=2x5")
    game.reload()
    game.do("resume", game.listed()[0])
    assert game.moves() == moves
    assert not game.play.match.allows_help()


def test_beginning_the_same_game_anew_keeps_help_off_and_another_bar_does_not():
    for name, arguments, is_off in (
        ("new_game", [], True),
        ("set_opponent", ["far"], True),
        ("resize", ["3x4"], True),
        ("set_start", ["4,4,4"], True),
        ("resize", ["3x5"], False),
    ):
        game = Chomp(HOMEWORK)
        game.bite(34)
        game.settle()
        game.do(name, *arguments)
        assert game.play.match.allows_help() != is_off, name


def test_the_opponent_is_fixed_without_help_and_a_change_is_told_with_it():
    game = Chomp(HOMEWORK)
    for opponent in ("easy", "friend", "far"):
        assert "keeps its opponent" in game.do("set_opponent", opponent)
    pair = Chomp("size=3x4&help=off")
    assert pair.do("set_opponent", "far")
    assert not pair.do("set_opponent", "perfect")
    assert not pair.play.assistance.can_hint()
    game = Chomp("size=3x4&opponent=easy")
    game.bite(23)
    game.settle()
    game.do("set_opponent", "perfect")
    game.reload()
    play_out(game)
    assert "The level was changed" in lead(game)


def test_play_again_offers_another_try_without_help_and_the_line_counts_the_tries():
    game = Chomp(HOMEWORK)
    play_out(game, wins=False)
    game.do("new_game")
    assert game.play.assistance.can_hint()
    assert "has hints" in game.notices()
    game.take_offer()
    assert not game.play.assistance.can_hint()
    play_out(game)
    assert lead(game).endswith("Help was off. Earlier tries: 1.")


def test_help_comes_back_at_the_end_and_stays():
    game = Chomp(HOMEWORK)
    play_out(game, wins=False)
    assert game.play.review().lost_at() == 0
    assert lead(game).endswith("Hints: 0. Undos: 0. Help was off.")
    game.do("go_to", 0)
    game.bite(23)
    game.settle()
    game.reload()
    assert {"hint", "undo"} <= offered(game)
    assert "help" not in game.link()
    play_out(game)
    assert "I won" in lead(game)
    assert "Help was off" not in lead(game)
    assert "Undos: 0" not in lead(game)
    assert game.wins() == {"you": 1, "computer": 1}


def test_opening_the_link_again_is_a_new_try_without_help():
    link = "size=3x4&moves=34&help=off"
    game = Chomp(link)
    game.bite(23, 21, 12)
    game.follow(link)
    game.bite(22)
    assert not game.play.match.allows_help()
    assert game.earlier_moves() == ["34,23,21,12"]


def test_the_choice_when_sharing_binds_only_whoever_opens_the_link():
    teacher = Chomp("size=3x5&opponent=perfect")
    teacher.do("share_without_help", True)
    assert teacher.link() == "size=3x5&opponent=perfect&help=off&v=2"
    assert teacher.play.assistance.can_hint()
    assert not Chomp(teacher.send()).play.assistance.can_hint()
    teacher.do("share_without_help", False)
    assert teacher.link() == "size=3x5&opponent=perfect&v=2"


def test_the_line_counts_hints_and_undos():
    game = Chomp("size=2x3&opponent=perfect")
    game.bite(13)
    game.settle()
    game.undo()
    game.do("ask_next_hint")
    game.do("ask_next_hint")
    game.reload()
    assert lead(game) == ""
    play_out(game)
    game.undo()
    game.do("ask_next_hint")  # Looking back at a finished game changes nothing.
    game.do("go_to", 5)
    game.do("set_name", " Alva  B ")
    game.reload()
    expected = "Chomp, 2×3, against the perfect computer: I won (moves: 5). Hints: 1. Undos: 1."
    assert lead(game) == "Alva B – " + expected


def test_every_kind_of_help_counts_as_a_hint():
    for steps, hints in (
        ([("show_winning_bites", True), ("show_winning_bites", False)], 1),
        ([("show_winning_bites", True)], 3),
        ([("switch", "explore"), ("hide_answers", False), ("switch", "play")], 1),
        ([("switch", "explore"), ("hide_answers", True), ("switch", "play")], 0),
    ):
        game = Chomp("size=2x3&opponent=perfect")
        for step in steps:
            game.do(*step)
        play_out(game)
        assert f"Hints: {hints}." in lead(game), steps


def test_help_after_a_loss_counts_once_the_game_is_played_on():
    for step in (("ask_next_hint",), ("show_mistake", 0), ("show_winning_bites", True)):
        game = Chomp("size=2x2&opponent=perfect")
        game.bite(12)
        game.settle()
        game.undo()
        game.do(*step)
        game.do("show_winning_bites", False)
        play_out(game)
        assert "Hints: 1. Undos: 1." in lead(game), step


def test_what_is_handed_in_opens_for_the_teacher_and_claims_nothing_there():
    pupil = Chomp("size=2x3&moves=13,22&opponent=perfect")
    pupil.bite(21)
    pupil.settle()
    pupil.do("set_name", "a=b #1 & c")
    assert "I lost" in lead(pupil)
    assert "came with the link: 2" in lead(pupil)
    teacher = Chomp(seed=2)
    assert teacher.state.open_code(lead(pupil) + "\n" + pupil.send(), "chomp")
    teacher.reload()
    assert (teacher.moves(), lead(teacher)) == (pupil.moves(), "")


def test_the_road_is_handed_in_from_a_lesson_or_a_stage():
    game = Chomp("lesson=square")
    assert lead(game) == ""
    game.mode("stage").wins.append("3x4:13")
    assert lead(game) == "Chomp, the road. Wins on 3×4, which is not passed yet: 1."
    game.mode("lessons").finished += ["square"]
    game.mode("stage").passed += ["3x5", "3x4"]
    lines = [lead(game)]
    game.follow("lesson=4x5")
    assert lines == [lead(game)]
    assert lines[0].endswith(
        "Lessons finished: 1 of 5 (The square). Stages passed: 2 of 10 (3×4, 3×5)."
    )
