"""Long work is written as a *job*: a generator that yields now and then and returns its answer.

The pauses let a caller show progress or give up, and let MicroPython collect its garbage.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    Answer = TypeVar("Answer")
    Job = Generator[float, None, Answer]


def finish(job: Job[Answer], on_progress: Callable[[float], None] | None = None) -> Answer:
    """Run a job to its end. It yields the share of its work that is done, from 0 to 1."""
    while True:
        try:
            share = next(job)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        if on_progress:
            on_progress(share)
