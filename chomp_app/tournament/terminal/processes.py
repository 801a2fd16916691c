"""The terminal's seats: a process for each bot, with a temporary folder of its own."""

from __future__ import annotations

import contextlib
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from typing import IO, TYPE_CHECKING, Self

from chomp_app.bots.cpython.seats import Hall
from chomp_app.bots.cpython.waiting import run
from gamekit.site.layout import ROOT

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.bots.cpython.waiting import Work

_SECONDS_BETWEEN_TICKS = 0.05  # On Windows, Ctrl-C cannot break into a wait.
_LONGEST_LINE = 100_000


class Processes:
    def __init__(self, seed: int) -> None:
        self.hall = Hall(self)
        # The hash seed fixes the order of sets.
        self._variables = os.environ | {"PYTHONHASHSEED": str(seed % 2**32)}
        self._running: dict[int, tuple[subprocess.Popen[bytes], str]] = {}
        self._heard: queue.SimpleQueue[tuple[int, bytes]] = queue.SimpleQueue()
        self._folder = ""

    def __enter__(self) -> Self:
        self._folder = tempfile.mkdtemp(prefix="chomp-")
        return self

    def __exit__(self, *_error: object) -> None:
        """No process and no folder is left, whatever has happened."""
        self.hall.clear()
        shutil.rmtree(self._folder, ignore_errors=True)

    def finish(self, work: Work, on_tick: Callable[[], object]) -> object:
        answers = []

        async def watched() -> None:
            answers.append(await work)

        run(watched())
        while not answers:
            self._listen_a_while()
            self.hall.tick(_SECONDS_BETWEEN_TICKS)
            on_tick()
        return answers[0]

    def start(self, number: int) -> None:
        folder = tempfile.mkdtemp(dir=self._folder)
        # In a group of its own, it gets no Ctrl-C.
        process = subprocess.Popen(
            [sys.executable, "-X", "utf8", "-m", f"{__package__}.child", folder],
            cwd=ROOT,
            env=self._variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._running[number] = (process, folder)
        threading.Thread(target=self._read, args=[number, process.stdout], daemon=True).start()

    def send(self, number: int, text: str) -> None:
        process, _ = self._running[number]
        assert process.stdin
        with contextlib.suppress(OSError):  # It has ended, which its reader reports.
            process.stdin.write(text.encode() + b"\n")
            process.stdin.flush()

    def end(self, number: int) -> None:
        process, folder = self._running.pop(number)
        assert process.stdin
        process.kill()
        process.wait()
        with contextlib.suppress(OSError):
            process.stdin.close()
        shutil.rmtree(folder, ignore_errors=True)

    def _listen_a_while(self) -> None:
        until = time.monotonic() + _SECONDS_BETWEEN_TICKS
        with contextlib.suppress(queue.Empty):
            while (seconds := until - time.monotonic()) > 0:
                number, line = self._heard.get(timeout=seconds)
                self.hall.hear(number, line.decode(errors="replace"))

    def _read(self, number: int, stream: IO[bytes]) -> None:
        """It takes a thread, since on Windows a pipe cannot be read with a time limit."""
        with stream:
            while line := stream.readline(_LONGEST_LINE):
                self._heard.put((number, line))
        self._heard.put((number, b""))
