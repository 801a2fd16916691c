"""How far long work has come, and how long is left."""

import math
import time
from collections.abc import Callable
from typing import TextIO

from chomp_app.terminal.dialogue import DIALOGUE

_SECONDS_BETWEEN_REPORTS = 0.5
_SECONDS_BETWEEN_LOG_LINES = 5
_SHARE_BETWEEN_LOG_LINES = 0.2


class Progress:
    """Rewrites one line on a terminal. A log gets five lines at most."""

    def __init__(
        self, stream: TextIO, lang: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._stream = stream
        self._lang = lang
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
        progress = self._words(int(100 * share))
        left = math.ceil(seconds * (1 - share) / share)
        key, count = ("seconds_left", left) if left < 100 else ("minutes_left", round(left / 60))
        return DIALOGUE.say(self._lang, key, progress=progress, count=count)

    def _words(self, percent: int) -> str:
        return DIALOGUE.say(self._lang, "solving", percent=percent)

    def _write(self, text: str) -> None:
        print(text, end="", file=self._stream, flush=True)
