"""The largest bars on record. These take minutes."""

import statistics
import sys
from collections.abc import Iterator

from tools.benchmarks.chomp_solving import released_source, run_alone
from tools.benchmarks.common import Figure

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
