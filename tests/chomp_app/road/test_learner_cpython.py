"""The road teaches enough to beat the perfect computer, and the lessons alone do not."""

import pytest

from chomp_app.road.steps import LESSONS, STEPS
from tools.learner import Learner


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_who_walks_the_road_passes_every_step_and_then_wins_every_game(seed):
    learner = Learner(seed)
    assert learner.walk() == list(STEPS)
    assert learner.wins_against_perfect(200) == 200


@pytest.mark.parametrize("steps", [(), LESSONS, STEPS[:-1]], ids=["all", "the stages", "6x7"])
def test_who_skips_steps_hardly_ever_wins(steps):
    learner = Learner(1)
    assert learner.walk(steps) == list(steps)
    assert learner.wins_against_perfect(200) < 5


def test_who_forgets_needs_more_games_and_still_passes_every_step():
    steady, forgetful = Learner(1), Learner(1, forgetting=0.05)
    assert steady.walk() == forgetful.walk() == list(STEPS)
    assert sum(forgetful.games.values()) > sum(steady.games.values())
