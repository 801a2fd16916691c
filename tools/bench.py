"""Measure speed, size and strength against their targets. docs/performance.md has the results."""

import argparse
import importlib
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.environment import PYTHON, VENV, prepare, run

QUICK = [
    "site",
    "saving",
    "chomp",
    "chomp_road",
    "chomp_solving",
    "chomp_bots",
    "chomp_marking",
    "xiangqi",
    "battleship",
    "minipong",
]
SLOW = ["chomp_records", "xiangqi_matches"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {QUICK + SLOW}; by default {QUICK}")
    parts = parser.parse_args().parts or QUICK
    if unknown := set(parts) - {*QUICK, *SLOW}:
        parser.error(f"there is no part named {min(unknown)}")
    if Path(sys.prefix).resolve() != VENV.resolve():
        prepare("bench")
        run(PYTHON, Path(__file__).resolve(), *parts)
        return
    missed = 0
    for part in parts:
        print(f"\n{part}")
        for figure in importlib.import_module(f"tools.benchmarks.{part}").measure():
            print(f"  {figure}", flush=True)
            if not figure.is_met():
                missed += 1
    if missed:
        sys.exit(f"\nTargets missed: {missed}")


if __name__ == "__main__":
    main()
