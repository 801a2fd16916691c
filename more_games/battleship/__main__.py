"""Battleship's command line: measure a level on a file of fleets."""

import argparse
import contextlib
import json
import re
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
_OPENING = re.compile(r"\[\s*\]?")
_AFTER_FLEET = re.compile(r"\s*(,\s*|\])")


class _FleetDecoder(json.JSONDecoder):
    """Make each fleet small as soon as it is parsed. As JSON's lists, it is 20 times its text."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._count = 0
        self._ships: dict[tuple[tuple[int, int], ...], Ship] = {}  # Equal ships are held once.

    def raw_decode(self, s: str, idx: int = 0) -> tuple[object, int]:
        if not s.startswith("[", idx):
            return super().raw_decode(s, idx)
        fleets: list[list[Ship]] = []
        while sign := (_AFTER_FLEET if fleets else _OPENING).match(s, idx):
            if sign[0].endswith("]"):
                return fleets, sign.end()
            fleet, idx = self._next_fleet(s, sign.end())
            fleets.append(fleet)
        raise json.JSONDecodeError("Expecting ',' delimiter", s, idx)

    def _next_fleet(self, text: str, start: int) -> tuple[list[Ship], int]:
        ships, end = super().raw_decode(text, start)
        self._count += 1
        try:
            fleet = fleet_from_cells(ships, self._rules)
        except Refusal as cause:
            fault = f"fleet {self._count} is no legal {self._rules.name} fleet. {cause}"
            raise ValueError(fault) from None
        return [self._ships.setdefault(tuple(ship.location), ship) for ship in fleet], end


def read_fleets(path: Path, rules: Rules) -> list[list[Ship]]:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise ValueError("it is larger than 20 MB")
    try:
        fleets = json.loads(data, cls=_FleetDecoder, rules=rules)
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise ValueError(f"it is not JSON ({error})") from None
    if not (isinstance(fleets, list) and fleets):
        raise ValueError("it must hold a list of one or more fleets")
    return fleets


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
