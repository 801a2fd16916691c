"""Just enough to run `async` functions side by side.

A tournament asks for 100,000 bites or more, and in the page each turn of asyncio's loop is a trip
through the browser's.
"""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Coroutine, Generator
    from typing import Any

    Work = Coroutine[Any, Any, Any]


class Awaited:
    """A value that is to come. If it never does, whatever waits for it is simply dropped."""

    def __init__(self) -> None:
        self.waiter: Work | None = None

    def __await__(self) -> Generator[Awaited, Any, Any]:
        return (yield self)

    def give(self, value: object = None) -> None:
        if self.waiter:
            run(self.waiter, value)


def run(work: Work, value: object = None) -> None:
    """Let it go on until it has to wait."""
    with suppress(StopIteration):
        work.send(value).waiter = work


async def side_by_side(next_work: Callable[[], Work | None], lanes: int) -> None:
    """`next_work` gives something that can begin now, if there is any. End when nothing is left."""
    all_done = Awaited()
    busy = 0

    async def lane() -> None:
        nonlocal busy
        busy += 1
        while work := next_work():
            if busy < lanes:
                run(lane())
            await work
        busy -= 1
        if not busy:
            all_done.give()

    run(lane())
    if busy:
        await all_done
