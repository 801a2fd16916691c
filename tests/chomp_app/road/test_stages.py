"""The road: what each stage needs, how it is passed, and what is kept."""

from chomp_app.board.stages import STAGES
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.ai import Computer
from chomp_app.road.coach import RoadJobs
from chomp_app.road.stage import whole_bar
from chomp_app.road.steps import LESSONS, Road
from chomp_core import row_lengths
from chomp_driving import Chomp
from chomp_reference import naive_options
from chomp_solver import winning_bites
from gamekit.jobs import finish


def plan(shown=()):
    return finish(RoadJobs(Computer()).plan([whole_bar(name) for name in STAGES], list(shown)))


def play_well(game):
    """Play to the end, and give the moves."""
    game.settle()
    bout = game.state.shown()
    while not bout.match.winner():
        game.bite_at(winning_bites(row_lengths(bout.bar()))[0])
        game.settle()
    return ",".join(bout.match.moves)


def lose(game):
    game.bite(12)
    game.settle()


def test_each_bar_needs_only_a_few_new_traps():
    stages = plan()
    assert [len(traps) for traps in stages] == [1, 2, 2, 1, 1, 4, 4, 3, 1, 24]
    assert stages[:2] == [["4,2,2"], ["5,3,2", "5,5,3"]]


def test_the_planned_traps_answer_every_bite():
    known = []

    def has_answer(shape):
        rests = [rest for _, rest in naive_options(shape)]
        return any(is_taught(rest) or key_of(rest) in known for rest in rests)

    for name, traps in zip(STAGES, plan()):
        known += traps
        assert has_answer(whole_bar(name)), name
        for key in traps:
            trap = [int(length) for length in key.split(",")]
            assert all(has_answer(rest) for _, rest in naive_options(trap)), key


def test_a_trap_of_the_players_own_stands_in_for_a_planned_one():
    usual, own = plan()[6], plan(["5,3,3,2"])[6]
    assert "6,2,2,1,1" in usual
    assert "6,2,2,1,1" not in own
    assert "5,3,3,2" in own


def test_a_loss_shows_the_missed_trap_and_playing_on_from_there_counts_as_help():
    game = Chomp("lesson=3x4")
    stage = game.state.shown()
    game.settle()
    assert (stage.trap_shown(), stage.marks(), stage.sitting()) == ([], [], [""])
    lose(game)
    assert (game.status()[0], stage.trap_shown()) == ("You missed this trap", [4, 2, 2])
    assert stage.marks() == [((0, 1), "wrong"), ((1, 2), "win")]
    game.bite(23)
    game.reload()
    assert "does not count" in game.status()[1]
    play_well(game)
    stage = game.state.shown()
    assert (stage.wins_here(), stage.collected()) == (0, [])
    assert "practice" in game.status()[1]


def test_one_memorised_line_does_not_pass_a_stage():
    for seed in range(1, 4):
        game = Chomp("lesson=3x4", seed=seed)
        stage = game.state.shown()
        replies = []
        while not stage.passed:
            replies.append(play_well(game).split(",")[1])
            game.do("start_over")
        assert len(replies) == len(set(replies)) == 3


def test_the_computer_steers_towards_the_traps_that_are_not_yet_shown():
    for seed in range(1, 6):
        game = Chomp("lesson=3x5", seed=seed)
        play_well(game)
        assert sorted(game.state.shown().collected()) == ["5,3,2", "5,5,3"]


def test_the_last_bar_comes_in_sittings():
    game = Chomp("lesson=6x7")
    stage = game.state.shown()
    game.settle()
    assert (game.status()[0], stage.sitting()) == ("6×7: sitting 1 of 6", [""] * 4)
    while len(stage.collected()) < 4:
        game.do("start_over")
        play_well(game)
    assert game.status()[0] == "Sitting 1 of 6 is done!"
    assert all(stage.sitting())
    game.do("start_over")
    game.reload()
    game.settle()
    assert game.status()[0] == "6×7: sitting 2 of 6"


def test_a_link_opens_any_stage_as_people_type_it():
    for text in ("4x5", "4X5", "4×5", "4%C3%975", "4 x 5"):
        game = Chomp("lesson=" + text)
        assert (game.state.mode, game.link()) == ("stage", "lesson=4x5&v=2"), text
    assert not game.state.follow_link("lesson=9x9")
    assert "3x4" in game.notices()
    game.follow("lesson=arms")
    assert game.state.mode == "lessons"


def test_released_marks_carry_over_and_the_next_step_is_suggested():
    game = Chomp()
    game.reload("mode=learn&lesson=stealing&finished=" + ",".join(LESSONS) + "&v=2")
    road = Road(game.state)
    assert (road.done(), road.suggested()) == (list(LESSONS), "3x4")
    game.do("go_on")
    for _ in range(3):
        game.do("start_over")
        play_well(game)
    assert game.state.shown().ending(game.say) == "You passed 3×4!"
    game.do("switch", "play")
    game.reload()
    game.do("switch", "lessons")
    assert (game.state.mode, Road(game.state).suggested()) == ("stage", "3x5")


def test_progress_merges_and_starting_over_can_be_taken_back():
    home, school = Chomp("lesson=3x4"), Chomp("lesson=3x5", seed=2)
    for game in (home, school):
        for _ in range(3):
            game.do("start_over")
            play_well(game)
    home.from_file(school.to_file())
    road = Road(home.state)
    traps = home.state.collection().traps[:]
    assert road.done() == ["3x4", "3x5"]
    assert "5,5,3" in traps
    home.state.act(road.forget)
    assert not road.has_progress()
    home.take_offer()
    assert (road.done(), home.state.collection().traps) == (["3x4", "3x5"], traps)


def test_an_empty_collection_says_that_its_trap_is_an_example():
    game = Chomp("mode=traps")
    assert game.status()[0] == "An example of a trap"
    game.follow("size=3x4")
    game.bite(23)
    game.do("switch", "traps")
    game.settle()
    assert game.status()[0] == "A trap"


def test_a_trap_of_the_collection_is_practised_with_the_computer_in_it():
    game = Chomp("size=3x5")
    game.bite(34)
    game.do("switch", "traps")
    game.settle()
    practice = game.state.shown()
    assert (practice.shelves(), practice.start()) == ([("", ["5,5,3"])], [5, 5, 3])
    game.do("start_over")
    play_well(game)
    assert game.status() == ("You win!", "You had an answer to every bite.")
