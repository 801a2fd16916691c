"""Battleship's hard level: its shots on fresh uniform fleets, and its answer time in the page."""

import statistics
import time
from collections.abc import Iterator

from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.battleship.ai import Computer
from more_games.battleship.core import RULES, Sea
from more_games.battleship.fleets import random_fleet
from tools.benchmarks.common import Figure, ask_worker, chromium, opened

FLEETS = 1000


def measure() -> Iterator[Figure]:
    computer = Computer()
    random = Random(1)
    for name, target in (("polish", 56.3), ("classic", 45.2)):
        fleets = [random_fleet(RULES[name], random) for _ in range(FLEETS)]
        medium, hard = (
            statistics.fmean(
                finish(computer.sink(Sea(f, RULES[name]), level, random)) for f in fleets
            )
            for level in ("medium", "hard")
        )
        yield Figure(f"hard, {name}", hard, "shots", at_most=target, note=f"medium: {medium:.2f}")

    with chromium() as browser, opened(browser, "more_games/battleship/index.html") as page:
        ask_worker(page, "more_games.battleship.ai", "heat_map", "classic", ["unknown"] * 100, [2])
        sea = Sea(random_fleet(RULES["polish"], random), RULES["polish"])
        times = []
        while not sea.is_cleared():
            question = ("polish", sea.chart.marks, sea.chart.afloat, "hard", 1)
            start = time.perf_counter()
            row, col = ask_worker(page, "more_games.battleship.ai", "choose_move", *question)
            times.append(1000 * (time.perf_counter() - start))
            sea.shoot((row, col))
    yield Figure("hard's slowest answer of a game in the page", max(times), "ms", at_most=500)
