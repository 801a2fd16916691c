"""Programs that were written against the names of earlier releases."""

from chomp_app.ai import Computer
from chomp_app.daily import Daily
from chomp_app.far_play import FarPlayState
from chomp_app.play import PlayState
from chomp_app.puzzle_run import PuzzleRun
from chomp_app.state import MODES, ChompState
from chomp_app.teaching.arena import CHALLENGES
from chomp_app.teaching.course import Course
from chomp_app.teaching.workshop import Workshop
from chomp_core import chomp, row_lengths
from gamekit.fields import Fields, write_fields
from gamekit.jobs import finish
from gamekit.match_state import MatchState


def bite(state, row, col):
    state.act(state.take_bite, (row, col), chomp(state.shown().bar(), row, col))


def settle(state):
    while (task := state.task()) and task.then:
        job = getattr(Computer(), task.job) if task.job else None
        state.take_answer(task, finish(job(*task.arguments)) if job else task.arguments)


def test_chomp_state_is_still_the_game_and_the_router_in_one():
    state = ChompState(1, 20_812)
    assert isinstance(state, MatchState) and state.follow_link("opponent=perfect&lang=sv")
    bite(state, 5, 6)
    settle(state)
    assert (state.match.moves, state.language, state.aim) == (["67", "55"], "sv", None)
    tabs = []
    for mode in MODES:
        state.switch(mode)
        tabs.append(state.tab())
        assert state.mode == mode
    assert tabs == ["play", "puzzles", "puzzles", "learn", "learn", "learn", "learn"]
    state.choose_puzzle_level("hard")
    assert (state.mode, state.attempt().puzzle.level) == ("puzzles", "hard")
    state.explorer().open([3, 2])
    state.play_explored()
    assert (state.mode, row_lengths(state.bar())) == ("play", [3, 2])
    state.begin_shaping()
    bite(state, 1, 2)
    state.use_shape()
    assert (state.mode, state.size(), len(state.earlier.lines)) == ("play", (2, 3), 1)
    bite(state, 1, 1)
    state.act(state.refuse_bite, (0, 0), ValueError())
    assert "poisoned" in str(state.remark)


def test_its_save_is_still_one_text():
    state, other = ChompState(1), ChompState(2)
    assert state.follow_link("moves=12&poison=bottom-left&lesson=square&mode=code")
    state.workshop().edit("x = 1")
    state.bite((1, 0), [["P"]])
    fields = Fields(write_fields(state.save_fields(), state.save_version))
    other.read_save(fields)()
    fields.finish()
    assert (other.mode, other.workshop().code, other.course().name) == ("code", "x = 1", "square")
    assert (other.is_flipped, other.point, other.score.wins["second"]) == (True, "second", 1)


def test_a_subclass_still_sees_bites_and_keeps_data_of_its_own():
    class Counting(ChompState):
        def __init__(self):
            super().__init__(1)
            self.bites = []

        def bite(self, bite, rest):
            self.bites = self.bites + [bite]
            super().bite(bite, rest)

    class Wishing(PlayState):
        def task(self):
            return self.wish()

    state = Counting()
    bite(state, 4, 4)
    assert (state.bites, state.match.moves) == ([(4, 4)], ["55"])
    alone = Wishing(1)
    alone.set_opponent("perfect")
    assert alone.task().job == "prepare"


def test_a_subclass_still_sees_links_and_discards():
    seen = []

    class Watching(ChompState):
        def switch(self, mode):
            seen.append(mode)
            super().switch(mode)

        def open_match(self, match):
            seen.append(match.moves)
            super().open_match(match)

        def discard(self, line):
            seen.append(line.moves())

    state = Watching(1)
    for link in ("lesson=arms", "moves=55", "moves=44"):
        assert state.follow_link(link)
    state._discard_lines(state.earlier.lines)
    assert seen == ["learn", ["55"], "play", ["44"], "play", ["55"]]


def test_a_seed_still_gives_the_same_game():
    assert (ChompState(1).puzzles().puzzle.number, PlayState(1).random.below(1000)) == (7508, 507)


def test_the_far_game_and_the_modes_still_stand_alone():
    anna, bo = FarPlayState(1), ChompState(2)
    anna.set_opponent("far")
    anna.set_name(" Anna ")
    anna.bite((4, 4), chomp(anna.bar(), 4, 4))
    assert bo.follow_link(write_fields(anna.link_fields(), 2)) and bo.far().friend == "Anna"
    bo.set_opponent("friend")
    assert [text.key for _, text in bo.other_far_games()] == ["far_your_turn"]
    course, workshop, run = Course(1), Workshop(1), PuzzleRun(1)
    course.forget_progress()
    workshop.run()
    run.open_link(Fields("puzzle=7"))
    assert (course.wish().job, workshop.wish(), workshop.bot_task().job) == ("", None, "challenge")
    assert (run.puzzle.number, run.wish(), CHALLENGES["easy"][3]) == (7, None, 15)


def test_a_run_of_days_can_be_set_in_either_order():
    one, other = Daily(20812), Daily(20812)
    one.run, one.last_solved = 3, 20811
    other.last_solved, other.run = 20811, 3
    for daily in (one, other):
        daily.bite(daily.puzzle.solution, chomp(daily.bar(), *daily.puzzle.solution))
        assert (daily.run, daily.last_solved, daily.days_in_a_row()) == (4, 20812, 4)
