"""How many games the road takes a simulated learner, and how well it plays afterwards."""

import statistics
from collections.abc import Iterator

from chomp_app.board.stages import STAGES
from chomp_app.road.steps import LESSONS, STEPS
from tools.benchmarks.common import Figure, chromium, milliseconds_until, opened
from tools.learner import Learner

SEEDS = range(1, 21)
GAMES = 200
FORGETTING = (0.02, 0.05)  # The chance, after a game, for each trap that was not in it.


def _games_at(steps: tuple[str, ...], name: str, learners: list[Learner]) -> Figure:
    counts = [sum(learner.games[step] for step in steps) for learner in learners]
    note = f"{min(counts)} to {max(counts)}"
    return Figure(f"{name}, median", statistics.median(counts), "games", note=note)


def _wins_after(steps: tuple[str, ...], seed: int) -> int:
    learner = Learner(seed)
    learner.walk(steps)
    return learner.wins_against_perfect(GAMES)


def _when_forgetting(chance: float) -> Iterator[Figure]:
    learners = [Learner(seed, chance) for seed in SEEDS]
    fewest_steps = min(len(learner.walk()) for learner in learners)
    name = f"forgetting {chance:.0%}"
    yield Figure(f"{name}: steps passed, by the worst", fewest_steps, "steps", at_least=len(STEPS))
    yield _games_at(STEPS, f"{name}: the whole road", learners)
    steps = [_games_at((step,), f"{name}: {step}", learners) for step in STEPS]
    yield from sorted(steps, key=lambda figure: -figure.value)[:3]
    wins = statistics.median(learner.wins_against_perfect(GAMES) for learner in learners)
    yield Figure(f"{name}: wins after the road, median", wins, f"of {GAMES}")


def measure() -> Iterator[Figure]:
    learners = [Learner(seed) for seed in SEEDS]
    fewest_steps = min(len(learner.walk()) for learner in learners)
    yield Figure("steps passed, by the worst learner", fewest_steps, "steps", at_least=len(STEPS))
    yield _games_at(STEPS, "the whole road", learners)
    yield _games_at(LESSONS, "the lessons", learners)
    yield _games_at(STAGES[-1:], "the last stage", learners)
    fewest_wins = min(learner.wins_against_perfect(GAMES) for learner in learners)
    yield Figure("wins after the road, by the worst", fewest_wins, f"of {GAMES}", at_least=GAMES)
    for name, steps in (("no step", ()), ("the lessons", LESSONS), ("all but 6x7", STEPS[:-1])):
        most_wins = max(_wins_after(steps, seed) for seed in SEEDS)
        yield Figure(f"wins after {name}, by the best", most_wins, f"of {GAMES}")
    for chance in FORGETTING:
        yield from _when_forgetting(chance)
    with chromium() as browser, opened(browser, "index.html") as page:
        is_planned = "document.getElementById('stage-traps').textContent.includes('24')"
        waited = milliseconds_until(page, "location.hash = 'lesson=6x7'", is_planned)
    yield Figure("opening 6x7 until its traps are counted, in the page", waited, "ms")
