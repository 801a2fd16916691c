"""The bot's end of a seat: it answers each question with a line of JSON. See `seats.py`."""

from __future__ import annotations

import base64
import builtins
import io
import json
import os
import random
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.bot import Bot
from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.cpython.output import Output
from chomp_app.bots.cpython.walls import confine
from chomp_app.bots.fault import BotFault
from chomp_core import create_chocolate_bar

if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import NoReturn

    from chomp_app.match import Bar, Bite


class Guest:
    """It has a process or a worker to itself, and the working folder.

    `set_alarm(seconds)` has `time_out` called after that long, or with 0, never.
    """

    def __init__(self, send: Callable[[str], object], set_alarm: Callable[[float], object]) -> None:
        self._send = send
        self._set_alarm = set_alarm
        self._output = Output(lambda line: self._tell("print", line), self._stop_flood)
        self._bot: Bot | None = None
        self._whole_bar: Bar = []
        self._if_slow = ""
        self._refused: BotFault | None = None

    def answer(self, question: str) -> None:
        job, arguments, seconds, self._if_slow = json.loads(question)
        self._refused = None
        self._set_alarm(seconds)
        try:
            answer = getattr(self, job)(*arguments)
        except BotFault as fault:
            self._refused = self._refused or fault
        self._set_alarm(0)
        if self._refused:  # It counts even if the bot has caught the error.
            self._tell_fault(self._refused)
        else:
            self._tell("answer", answer)

    def time_out(self, frame: FrameType | None) -> None:
        """The other end takes this as the answer, and ends the seat."""
        details = self._bot.tracer.of_frame(frame) if self._bot else {}
        self._tell_fault(BotFault(self._if_slow, **details))

    def note_shortage(self, frame: FrameType | None) -> None:
        """When the last of the memory goes, Python has none left for a traceback."""
        if self._bot:
            self._bot.short_of_memory_at = self._bot.tracer.of_frame(frame)

    # The jobs

    def greet(self) -> None:
        """Answering this shows that Python has started."""

    def load(self, files: dict[str, str], main: str, seed: str, shows_output: bool) -> bool:
        """Tell whether the bot learns."""
        folder = Path.cwd().resolve()
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(base64.b64decode(data))
        file = folder / main
        os.chdir(file.parent)
        tempfile.tempdir = str(folder)
        sys.argv = [file.name]
        sys.dont_write_bytecode = True
        below = self._output if shows_output else io.FileIO(os.devnull, "w")
        sys.stdout = sys.stderr = io.TextIOWrapper(below, "utf-8", "replace", write_through=True)
        builtins.input = lambda *_prompt: self._refuse("bot_input")
        random.seed(seed)
        self._bot = Bot(file.name, read_code(file.name, file.read_bytes()), is_alone=True)
        confine(folder, self._refuse)
        self._bot.load()
        return self._bot.learns

    def choose(self, shape: list[int], game: tuple[int, int, str] | None) -> tuple[Bite, bool]:
        """Also tell whether it uses the solver. `game` begins one, with its size and its seed."""
        assert self._bot
        if game:
            rows, cols, seed = game
            self._whole_bar = create_chocolate_bar(rows, cols)
            self._bot.seed(seed)
        bar = [labels[:length] for labels, length in zip(self._whole_bar, shape)]
        return self._bot.choose(bar), "chomp_solver" in sys.modules

    def game_over(self, won: bool) -> None:
        assert self._bot
        self._bot.game_over(won)

    def end_output(self, starts_over: bool) -> None:
        self._output.end_line()
        if starts_over:
            self._output.start_over()

    def _stop_flood(self) -> None:
        self._refuse("bot_output")

    def _refuse(self, cause: str, path: str = "") -> NoReturn:
        assert self._bot
        fault = BotFault(cause, reason=path, **self._bot.tracer.of_frame(None))
        self._refused = self._refused or fault
        raise fault

    def _tell_fault(self, fault: BotFault) -> None:
        self._output.show_last_lines()
        self._tell("fault", [fault.cause, fault.details])

    def _tell(self, kind: str, value: object) -> None:
        self._send(json.dumps([kind, value]))
