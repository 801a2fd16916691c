"""Battleship's command line: measure a level on a file of fleets."""

import argparse
import contextlib
import json
import statistics
import sys
from pathlib import Path

from gamekit.jobs import finish
from gamekit.language import Refusal
from gamekit.seeded import Random
from gamekit.site.pipes import quiet_if_pipe_closes
from more_games.battleship.ai import LEVELS, Computer
from more_games.battleship.core import RULES, Rules, Sea, Ship
from more_games.battleship.fleets import fleet_from_cells

LARGEST_FILE = 20_000_000


def read_fleets(path: Path, rules: Rules) -> list[list[Ship]]:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError("it is larger than 20 MB")
    try:
        listed = json.loads(data)
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"it is not JSON ({error})") from None
    if not (isinstance(listed, list) and listed):
        raise ValueError("it must hold a list of one or more fleets")
    known: dict[tuple[tuple[int, int], ...], Ship] = {}  # Equal ships are held once.
    for index, ships in enumerate(listed):
        try:
            fleet = fleet_from_cells(ships, rules)
        except Refusal as cause:
            raise ValueError(f"fleet {index + 1} is no legal {rules.name} fleet. {cause}") from None
        listed[index] = [known.setdefault(tuple(ship.location), ship) for ship in fleet]
    return listed


def bench(fleets: list[list[Ship]], rules: Rules, level: str, seeds: list[int]) -> str:
    computer = Computer()
    shots = [0.0] * len(fleets)
    for seed in seeds:
        random = Random(seed)
        for index, fleet in enumerate(fleets):
            shots[index] += finish(computer.sink(Sea(fleet, rules), level, random)) / len(seeds)
            if (index + 1) % 100 == 0 or index + 1 == len(fleets):
                print(f"seed {seed}: {index + 1} of {len(fleets)}", file=sys.stderr, flush=True)
    error = statistics.pstdev(shots) / len(shots) ** 0.5
    return f"{statistics.fmean(shots):.2f} shots on average (standard error {error:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser("python -m more_games.battleship", description=__doc__)
    parser.add_argument("command", choices=["bench"])
    parser.add_argument("fleets", type=Path, help="JSON: fleets of ships of [row, col], from 0")
    parser.add_argument("--rules", type=str.lower, choices=RULES, default="polish")
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default="hard")
    parser.add_argument("--seed", type=int, nargs="+", default=[1], help="the mean is over all")
    options = parser.parse_args()
    rules = RULES[options.rules]
    try:
        fleets = read_fleets(options.fleets, rules)
    except OSError as error:
        sys.exit(f"Cannot read {options.fleets}: {error.strerror}")
    except ValueError as error:
        sys.exit(f"Cannot use {options.fleets}: {error}")
    with contextlib.suppress(KeyboardInterrupt), quiet_if_pipe_closes():
        print(bench(fleets, rules, options.level, options.seed))


if __name__ == "__main__":
    main()
