"""A bot's own process, whose working folder is its own too. `processes.py` is the other end."""

import contextlib
import math
import os
import queue
import sys
import threading
import time
from typing import TextIO

from chomp_app.bots.cpython.guest import Guest

_MOST_BYTES = 2_000_000_000
_LARGEST_FILE = 200_000_000
_SECONDS_BETWEEN_LOOKS = 0.05


class _Alarm:
    def __init__(self) -> None:
        self._time = math.inf

    def set(self, seconds: float) -> None:
        self._time = time.monotonic() + seconds if seconds else math.inf

    def watch(self, guest: Guest) -> None:
        """A thread can see where the bot is on any system, even while that sleeps."""
        while time.monotonic() < self._time:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        guest.time_out(sys._current_frames()[threading.main_thread().ident or 0])  # noqa: SLF001


def main() -> None:
    questions, answers = _take_streams()
    os.chdir(sys.argv[1])
    _set_limits()
    waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
    alarm = _Alarm()
    guest = Guest(lambda text: answers.write(text + "\n"), alarm.set)
    threading.Thread(target=_listen, args=[questions, waiting], daemon=True).start()
    threading.Thread(target=alarm.watch, args=[guest], daemon=True).start()
    while True:
        guest.answer(waiting.get())


def _take_streams() -> tuple[TextIO, TextIO]:
    """Keep the pipes for ourselves. Whatever the bot prints, by any means, then goes nowhere."""
    streams = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return streams


def _listen(questions: TextIO, waiting: "queue.SimpleQueue[str]") -> None:
    """The pipe closes however the tournament ends, and then even a bot in a loop must go."""
    for line in questions:
        waiting.put(line)
    os._exit(0)


def _set_limits() -> None:
    if sys.platform == "linux":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, _MOST_BYTES),
            (resource.RLIMIT_FSIZE, _LARGEST_FILE),
        ):
            with contextlib.suppress(ValueError):  # The limit is lower already.
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    main()
