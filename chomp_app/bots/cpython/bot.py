"""Run a learner's bot: Python code with `choose_bite(bar)`, which returns (row, col).

It may also have `game_over(won)`, which is called after each game.
"""

from __future__ import annotations

import inspect
import linecache
import random
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.home import Home
from chomp_app.bots.cpython.tracer import Tracer
from chomp_app.bots.fault import BotFault, legal_bite
from chomp_app.bots.source import has_own_game_over, stray_character
from chomp_core import row_lengths

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from chomp_app.match import Bar, Bite

    Result = TypeVar("Result")

_RESERVE = 2_000_000  # The bytes with which to say where a bot ran out of memory.


class Bot:
    """`name` is the path of its file. One that `is_alone` in its process moves in for good."""

    def __init__(self, name: str, code: str, is_alone: bool = False) -> None:
        self._name = name
        self._code = code
        home = Home(Path(name).resolve())
        self._names = home.names
        self._home = nullcontext() if is_alone else home
        if is_alone:
            home.__enter__()
        self._reserve = bytes(_RESERVE)
        self.tracer = Tracer(name, home.folder)
        self.learns = False
        self.short_of_memory_at: dict[str, object] = {}

    def load(self) -> None:
        # A traceback quotes its lines from here, since a notebook's file holds other lines.
        lines = self._code.splitlines(keepends=True)
        linecache.cache[self._name] = (len(self._code), None, lines, self._name)
        self._guarded([], self._execute)
        has_hook = callable(self._names.get("game_over"))
        self.learns = has_hook and not has_own_game_over(self._code)

    def seed(self, seed: str) -> None:
        random.seed(seed)
        for name, value in self._names.items():
            if type(value) is random.Random:
                value.seed(f"{seed} {name}")

    def choose(self, bar: Bar) -> Bite:
        """The bot gets a copy, so that it cannot win by changing the bar."""
        copy = [labels[:] for labels in bar]
        return self._guarded(bar, lambda: legal_bite(bar, self._names["choose_bite"](copy)))

    def game_over(self, won: bool) -> None:
        if self.learns:
            self._guarded([], lambda: self._names["game_over"](won))

    def _execute(self) -> None:
        exec(compile(self._code, self._name, "exec", dont_inherit=True), self._names)
        if not callable(self._names.get("choose_bite")):
            raise BotFault("bot_no_function")

    def _guarded(self, bar: Bar, call: Callable[[], Result]) -> Result:
        try:
            with self._home:
                return call()
        except BotFault as own:
            fault = own
        except MemoryError as error:
            self._reserve = b""
            details = self.tracer.of_error(error)
            fault = BotFault(
                "bot_memory", **(details if details["line"] else self.short_of_memory_at)
            )
        except (Exception, SystemExit) as error:
            fault = self._explain(error)
        fault.details["name"] = self._name
        fault.shape = row_lengths(bar)
        raise fault

    def _explain(self, error: BaseException) -> BotFault:
        details = self.tracer.of_error(error)
        if isinstance(error, SyntaxError) and (stray := stray_character(self._code)):
            kind, details["line"] = stray
            return BotFault("bot_stray_" + kind, **details)
        if isinstance(error, TypeError) and "unhashable type: 'list'" in str(error):
            # A cache on choose_bite fails before any line of the bot's has run.
            details["line"] = details["line"] or self._line_of_choose_bite()
            return BotFault("bot_unhashable", **details)
        is_missing = isinstance(error, ModuleNotFoundError)
        return BotFault("bot_no_module" if is_missing else "bot_raised", **details)

    def _line_of_choose_bite(self) -> object:
        code = getattr(inspect.unwrap(self._names.get("choose_bite", len)), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self._name else ""
