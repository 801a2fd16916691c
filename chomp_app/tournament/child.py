"""A bot's own process. It answers each line of JSON with one, and `player.py` is the other end."""

import builtins
import contextlib
import json
import os
import queue
import random
import signal
import sys
import threading
from pathlib import Path
from typing import TextIO

from chomp_app.bots.arena import Bot, BotFault
from chomp_app.bots.referee import no_input
from chomp_app.bots.terminal import load_bot
from chomp_app.match import Match
from gamekit.language import Refusal

_MOST_BYTES = 2_000_000_000


def main() -> None:
    questions, answers = _take_streams()
    waiting: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[questions, waiting], daemon=True).start()
    _limit_memory()
    builtins.input = no_input
    sys.dont_write_bytecode = True  # The pupils' folders stay as they were handed in.
    host = _Host()
    while True:
        job, *arguments = json.loads(waiting.get())
        try:
            answer = {"answer": getattr(host, job)(*arguments)}
        except BotFault as fault:
            answer = {"fault": fault.cause, "values": fault.values}
        except Refusal as cause:
            answer = {"fault": "cannot_open", "values": {"cause": cause.values["cause"]}}
        print(json.dumps(answer), file=answers, flush=True)


class _Host:
    _bot: Bot

    def load(self, file: str, seed: str) -> bool:
        path = Path(file)
        os.chdir(path.parent)
        sys.argv = [path.name]
        random.seed(seed)
        self._bot = load_bot(path.name)
        return self._bot.learns

    def choose(self, size: list[int], shape: list[int]) -> tuple[tuple[int, int], bool]:
        rows, cols = size
        bite = self._bot.choose(Match((rows, cols), start=shape).bar)
        return bite, self._bot.uses_solver()

    def game_over(self, won: bool) -> None:
        self._bot.game_over(won)


def _take_streams() -> tuple[TextIO, TextIO]:
    """Keep the pipes for ourselves. Whatever the bot prints, by any means, then goes nowhere."""
    streams = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return streams


def _listen(questions: TextIO, waiting: "queue.SimpleQueue[str]") -> None:
    """The pipe closes however the tournament ends, and then even a bot in a loop must go."""
    for line in questions:
        waiting.put(line)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))


if __name__ == "__main__":
    main()
