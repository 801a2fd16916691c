"""The jobs of the bot's own worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.teaching.arena import CHALLENGES, Bot, BotFault, play_games
from chomp_core import row_lengths

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar
    from gamekit.jobs import Job

FILE_NAME = "mybot.py"
_MOST_LINES_SHOWN, _LONGEST_LINE = 100, 300
_MOST_PRINTED = 2_000_000


class Referee:
    """`show` gets each line that the bot prints. A run is named by its seed."""

    def __init__(
        self, show: Callable[[str], object], trace: Callable[[BaseException], str]
    ) -> None:
        self._show = show
        self._trace = trace
        self._run: tuple[int, Bot] | None = None
        self._lines = self._printed = 0

    def challenge(self, source: str, seed: int, name: str) -> Job[dict[str, object]]:
        challenge = CHALLENGES[name]
        try:
            bot = self._bot(source, seed)
            won, lost = yield from play_games(
                bot, challenge.level, challenge.sizes, challenge.alternates, seed
            )
        except BotFault as fault:
            return _report(fault)
        return {"won": won, "loss": [lost.size, lost.computer, lost.moves] if lost else None}

    def choose(self, source: str, seed: int, bar: Bar) -> Job[dict[str, object]]:
        yield 0
        try:
            return {"bite": self._bot(source, seed).choose(bar)}
        except BotFault as fault:
            return _report(fault)

    def _bot(self, source: str, seed: int) -> Bot:
        if not self._run or self._run[0] != seed:
            self._lines = self._printed = 0
            self._run = (
                seed,
                Bot(source, FILE_NAME, self._trace, {"print": self._print, "input": _no_input}),
            )
        return self._run[1]

    def _print(self, *values: object, sep: str = " ", end: str = "\n", **_options: object) -> None:
        text = sep.join([str(value) for value in values]) + end
        self._lines += 1
        self._printed += len(text) + 20
        if self._lines <= _MOST_LINES_SHOWN:
            self._show(text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…\n")
        elif self._lines == _MOST_LINES_SHOWN + 1:
            self._show("…\n")
        if self._printed > _MOST_PRINTED:
            raise BotFault("bot_output", [])


def _no_input(*_prompt: object) -> str:
    raise BotFault("bot_input", [])


def _report(fault: BotFault) -> dict[str, object]:
    return {"fault": fault.cause, "values": fault.values, "shape": row_lengths(fault.bar)}
