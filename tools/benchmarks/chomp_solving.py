"""The solver beside the first released one, in time and memory."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from chomp_solver import winning_bites
from gamekit.site.layout import ROOT
from tools.benchmarks.common import Figure
from tools.micropython import run_micropython

_RELEASE = "14029cd"
_SOLVER = "from chomp_solver import winning_bites; from chomp_app.surveys import opening_table"
# getrusage would count the memory of the process that started this one.
_MEASURED = """
import json, pathlib, time
start = time.process_time()
bites = {call}
seconds = time.process_time() - start
kibibytes = int(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
print(json.dumps([bites, seconds, kibibytes * 1024 / 1e6]))
"""
_TIMED_IN_MICROPYTHON = """
import time, released, chomp_solver
def timed(module, shape):
    start = time.ticks_ms()
    for _ in module.Solver(shape).find_lost():
        pass
    print(time.ticks_ms() - start)
"""


@dataclass(frozen=True)
class Run:
    bites: list[list[int]]
    seconds: float
    megabytes: float


@cache
def released_source() -> str:
    command = ["git", "show", f"{_RELEASE}:chomp_solver.py"]
    try:
        return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    except (OSError, subprocess.CalledProcessError):
        sys.exit(f"The baseline is the solver of commit {_RELEASE}, so this needs a git clone.")


def run_alone(rows: int, cols: int, source: str = _SOLVER) -> Run:
    return call_alone(f"winning_bites([{cols}] * {rows})", source)


def call_alone(call: str, source: str = _SOLVER) -> Run:
    """Solve something in a process of its own. This needs Linux."""
    script = source + _MEASURED.format(call=call)
    return Run(*json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)))


def _best_cpu_seconds(*actions: Callable[[], object]) -> list[float]:
    best = [float("inf")] * len(actions)
    for _ in range(5):
        for index, action in enumerate(actions):
            deadline = time.process_time() + 0.1
            while (start := time.process_time()) < deadline:
                action()
                best[index] = min(best[index], time.process_time() - start)
    return best


def _speedup(name: str, old: float, new: float, target: float) -> Figure:
    note = f"{new * 1000:.2f} ms against {old * 1000:.2f} ms"
    return Figure(name, old / new, "× the released solver", at_least=target, note=note)


def measure() -> Iterator[Figure]:
    released: dict[str, Any] = {}
    exec(released_source(), released)
    for rows, cols, target in ((14, 14, 1.3), (6, 7, 1), (10, 10, 1), (3, 200, 1), (4, 200, 1)):
        solvers = released["winning_bites"], winning_bites
        old, new = _best_cpu_seconds(*(partial(solve, [cols] * rows) for solve in solvers))
        yield _speedup(f"solving {rows}x{cols}", old, new, target)
    for side in (11, 12):
        calls = [f"timed({module}, [{side}] * {side})" for module in ("released", "chomp_solver")]
        files = {"released.py": released_source()}
        printed = run_micropython([_TIMED_IN_MICROPYTHON, *calls * 5], files)
        seconds = [int(milliseconds) / 1000 for milliseconds in printed.split()]
        name = f"solving {side}x{side} under MicroPython"
        yield _speedup(name, min(seconds[::2]), min(seconds[1::2]), 1)
    if sys.platform == "linux":
        before = run_alone(16, 16, released_source())
        now = run_alone(16, 16)
        yield _speedup("solving 16x16", before.seconds, now.seconds, 1)
        note = f"{now.megabytes / before.megabytes:.2f}× the released {before.megabytes:.0f} MB"
        yield Figure("solving 16x16, whole process", now.megabytes, "MB", at_most=200, note=note)
