"""The referee as the bot's worker runs it, under Pyodide or else MicroPython."""

from __future__ import annotations

import io
import json
import sys
from typing import TYPE_CHECKING

import js

from chomp_app.bots.arena import Bot
from chomp_app.bots.referee import FILE_NAME, Referee, no_input
from chomp_core import row_lengths

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite
    from gamekit.jobs import Job

_IS_REAL_PYTHON = sys.implementation.name == "cpython"
_LONGEST_TRACE = 16
_LONGEST_LINE = 300


class _WatchedBot(Bot):
    """It tells the page what it sets about, since a bot that hangs cannot say so afterwards."""

    def choose(self, bar: Bar) -> Bite:
        _tell({"if_slow": "bot_silent", "shape": row_lengths(bar)})
        return super().choose(bar)

    def game_over(self, won: bool) -> None:
        if self.learns:
            _tell({"if_slow": "bot_slow_end", "shape": []})
        super().game_over(won)


class Computer(Referee):
    def __init__(self) -> None:
        super().__init__(_tell, _shortened_trace)
        if _IS_REAL_PYTHON:
            from chomp_app.bots.cpython.clean_room import CleanRoom

            self._clean_room = CleanRoom(self.output, no_input)

    def report(self) -> Job[None]:
        """Answering this shows that the worker has started, or has dropped its last job."""
        yield 0

    def load(self, source: str) -> Bot:
        names = self._clean_room.prepare(FILE_NAME, source) if _IS_REAL_PYTHON else self.stand_ins()
        _tell({"if_slow": "bot_slow_start", "shape": []})
        return _WatchedBot(source, FILE_NAME, self.trace, names)


def _tell(news: object) -> None:
    js.postMessage(json.dumps([None, news]))


def _shortened_trace(error: BaseException) -> str:
    lines = trace(error).split("\n")
    if len(lines) > _LONGEST_TRACE:
        lines[_LONGEST_TRACE // 2 : -_LONGEST_TRACE // 2] = ["  …"]
    return "\n".join([line[:_LONGEST_LINE] for line in lines])


def trace(error: BaseException) -> str:
    """Leave out the referee's own lines, which come before the learner's first."""
    if _IS_REAL_PYTHON:
        from chomp_app.bots.cpython.errors import trace

        return trace(error, FILE_NAME)
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    lines = text.getvalue().strip().split("\n")
    own = [index for index, line in enumerate(lines) if FILE_NAME in line]
    return "\n".join(lines[own[0] :] if own else lines[-1:])
