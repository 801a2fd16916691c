"""The largest bars on record. These take about 20 minutes and 5 GB."""

import statistics
import sys
from collections.abc import Iterator

from chomp_solver import bytes_needed
from tools.benchmarks.chomp_solving import call_alone, released_source, run_alone
from tools.benchmarks.common import Figure
from tools.benchmarks.openings import OPENINGS

# The C++ program that first solved 10x42 takes this memory, and this many times as long as the
# released solver takes for 14x14.
_CPP_MEGABYTES = 452
_CPP_TIME = 200
_WINNING_BITES = {
    (3, 2000): [[1, 1171]],
    (4, 500): [[2, 290]],
    (18, 18): [[1, 1]],
    (10, 42): [[4, 35], [6, 29], [7, 25]],
}


def _released_seconds() -> list[float]:
    return [run_alone(14, 14, released_source()).seconds for _ in range(5)]


def measure() -> Iterator[Figure]:
    if sys.platform != "linux":
        sys.exit("This part reads a process's peak memory from /proc, so it needs Linux.")
    for (rows, cols), bites in _WINNING_BITES.items():
        name = f"solving {rows}x{cols}"
        is_record = (rows, cols) == (10, 42)
        before = _released_seconds() if is_record else []
        run = run_alone(rows, cols)
        if run.bites != bites:
            sys.exit(f"Wrong answer: {name} gave {run.bites}, not {bites}.")
        yield Figure(name, run.seconds, "s")
        limit = _CPP_MEGABYTES if is_record else None
        yield Figure(f"{name}, whole process", run.megabytes, "MB", at_most=limit)
        if is_record:
            unit = statistics.median(before + _released_seconds())
            units = "× the released solver on 14x14"
            yield Figure(name, run.seconds / unit, units, at_most=_CPP_TIME, note=f"{unit:.2f} s")
            yield from _thick_hook(run.seconds)
    yield from _largest_table()


def _thick_hook(record_seconds: float) -> Iterator[Figure]:
    run = call_alone("winning_bites([200, 200] + [2] * 198)")
    if [1, 1] not in run.bites:  # It leaves an L with equal arms.
        sys.exit(f"Wrong answer: the thick hook gave {run.bites}.")
    note = f"{run.seconds:.1f} s and {run.megabytes:.0f} MB"
    share = run.seconds / record_seconds
    yield Figure("solving a thick hook", share, "× 10x42", at_most=0.25, note=note)


def _largest_table() -> Iterator[Figure]:
    run = call_alone("opening_table(20, 20)")
    for size, bites in OPENINGS.items():
        found = [(row, col) for rows, cols, row, col in run.bites if (rows, cols) == size]
        if found != bites:
            sys.exit(f"Wrong answer: {size} gave {found}, not {bites}.")
    yield Figure("the table of 20x20", run.seconds, "s")
    note = f"{run.megabytes * 1e6 / bytes_needed([20] * 20):.2f}× the estimate"
    yield Figure("the table of 20x20, whole process", run.megabytes, "MB", at_most=5000, note=note)
