"""How far long work has come, and how long is left."""

import math
import time
from collections.abc import Callable
from typing import TextIO

from chomp_app.terminal.dialogue import DIALOGUE
from gamekit.language import Phrase

_SECONDS_BETWEEN_REPORTS = 0.5
_SECONDS_BETWEEN_LOG_LINES = 5
_SHARE_BETWEEN_LOG_LINES = 0.2
_WEIGHT_OF_A_FORECAST = 0.1  # It counts as much as having timed this share of the work.


class Progress:
    """Rewrites one line on a terminal. A log gets five lines at most.

    The solver's first shapes are by far its slowest, so the seconds that it is `expected` to take
    steady the first estimates.
    """

    def __init__(
        self,
        stream: TextIO,
        lang: str,
        clock: Callable[[], float] = time.monotonic,
        expected: float = 0,
    ) -> None:
        self._expected = expected
        self._stream = stream
        self.lang = lang
        self._clock = clock
        self._in_place = stream.isatty()
        self._interval = _SECONDS_BETWEEN_REPORTS if self._in_place else _SECONDS_BETWEEN_LOG_LINES
        self._started = self._reported = clock()
        self._next_share = 0.0
        self._width = 0

    def report(self, share: float) -> None:
        if share <= self._next_share or self._clock() - self._reported < self._interval:
            return
        self._reported = self._clock()
        line = self._line(share, self._reported - self._started)
        if self._in_place:
            self._width = max(self._width, len(line))
            self._write("\r" + line.ljust(self._width))
        else:
            self._next_share = share + _SHARE_BETWEEN_LOG_LINES
            self._write(line + "\n")

    def erase(self) -> None:
        if self._width:
            self._write("\r" + " " * (self._width + len("^C")) + "\r")

    def _line(self, share: float, seconds: float) -> str:
        weight = _WEIGHT_OF_A_FORECAST if self._expected else 0
        left = (1 - share) * (seconds + weight * self._expected) / (share + weight)
        progress = self.words(int(100 * share))
        return DIALOGUE.say(self.lang, "time_left", progress=progress, time=duration(left))

    def words(self, percent: int) -> str:
        return DIALOGUE.say(self.lang, "solving", percent=percent)

    def _write(self, text: str) -> None:
        print(text, end="", file=self._stream, flush=True)


def duration(seconds: float) -> Phrase:
    if seconds <= 99:
        return Phrase("seconds", count=math.ceil(seconds))
    if seconds < 3 * 3600:
        return Phrase("minutes", count=round(seconds / 60))
    return Phrase("hours", count=round(seconds / 3600))
