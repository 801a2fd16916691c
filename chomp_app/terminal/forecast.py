"""What a long run of the solver will cost, told before it starts."""

import os
import sys
import time
from collections.abc import Callable, Generator
from pathlib import Path

from chomp_app.terminal.dialogue import DIALOGUE
from chomp_app.terminal.progress import duration
from chomp_solver import BadShape, bytes_needed, count_shapes
from gamekit.jobs import finish

_MOST_SHAPES_WITHOUT = 100_000_000  # These take three seconds at most.
_SHAPES_IN_A_TRIAL = (10_000_000, 200_000_000)
_SECONDS_WORTH_TELLING = 10
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def forecast(
    shape: list[int], job_for: Callable[[list[int]], Generator[float, None, object]], lang: str
) -> float:
    """Refuse what the machine cannot hold, and give the seconds that it should take, or 0."""
    needed = bytes_needed(shape)
    if needed > _memory():
        raise BadShape("no_room", round(needed / 1e9, 1))
    count = count_shapes(shape)
    if count <= _MOST_SHAPES_WITHOUT:
        return 0
    fewest, most = _SHAPES_IN_A_TRIAL
    trial = _shrunk(shape, min(max(count // 100, fewest), most))
    started = time.perf_counter()
    finish(job_for(trial))
    seconds = (time.perf_counter() - started) * count / count_shapes(trial)
    if seconds >= _SECONDS_WORTH_TELLING:
        memory = f"{needed / 1e9:.1f} GB" if needed >= 1e9 else f"{round(needed, -7) // 10**6} MB"
        line = DIALOGUE.say(lang, "forecast", time=duration(seconds), memory=memory)
        print(line, file=sys.stderr, flush=True)
    return seconds


def _shrunk(shape: list[int], most_shapes: int) -> list[int]:
    """Trim the longer side. That keeps the kind of position, which decides the time a shape."""
    shape = [length for length in shape if length]
    while count_shapes(shape) > most_shapes:
        side = max(len(shape), shape[0]) * 19 // 20
        shape = [min(length, side) for length in shape[:side]]
    return shape


def _memory() -> float:
    """Windows itself turns down memory that it lacks, and so it does when the sieve asks."""
    if sys.platform == "win32":
        return float("inf")
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    limit = _CONTAINER_LIMIT.read_text().strip() if _CONTAINER_LIMIT.exists() else "max"
    return memory if limit == "max" else min(memory, int(limit))
