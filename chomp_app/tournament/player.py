"""A bot as the tournament sees it: a process that is asked, and is ended if it takes too long."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from gamekit.site.layout import ROOT

_LEAST_SECONDS_TO_LOAD = 10
_MOST_TIMEOUTS_IN_A_ROW = 5


@dataclass
class Fault(Exception):
    """`key` names a text, which `values` fill in."""

    key: str
    values: dict[str, object] = field(default_factory=dict)
    shape: list[int] = field(default_factory=list)


class Player:
    def __init__(self, name: str, file: Path, seed: int, seconds: float) -> None:
        self.name = name
        self.first_fault: Fault | None = None
        self.can_load = True
        self.uses_solver = False
        self._file = file.absolute()
        self._seed = seed
        self._seconds = seconds
        self._learns = False
        self._loads = 0
        self._timeouts: list[int] = []  # The blocks of each bar, since it last answered.
        self._process: _Process | None = None
        self._is_dismissed = False
        self._lock = threading.Lock()

    def load(self) -> None:
        """Start its process, unless that is running. What it had learnt is then lost."""
        with self._lock:
            if self._is_dismissed:
                raise KeyboardInterrupt
            if self._process or not self.can_load:
                return
            self._process = _Process(self._seed)
        self._loads += 1
        seconds = max(self._seconds, _LEAST_SECONDS_TO_LOAD)
        seed = f"{self._seed} {self.name} {self._loads}"
        try:
            self._learns = self._ask(
                ["load", str(self._file), seed], seconds, "too_slow_to_load", []
            )
        except Fault:
            self.can_load = False
            self._end_process()

    def choose(self, size: tuple[int, int], shape: list[int]) -> tuple[int, int]:
        """A bot that always hangs would take hours to lose, so in the end it is not asked."""
        is_hopeless = len(self._timeouts) >= _MOST_TIMEOUTS_IN_A_ROW
        if is_hopeless and sum(shape) >= min(self._timeouts):
            raise Fault("too_slow")
        self.load()
        if not self.can_load:
            raise Fault("cannot_load")
        try:
            answer = self._ask(["choose", size, shape], self._seconds, "too_slow", shape)
        except Fault as fault:
            self._timeouts = [*self._timeouts, sum(shape)] if fault.key == "too_slow" else []
            raise
        self._timeouts = []
        (row, col), uses_solver = answer
        self.uses_solver |= uses_solver
        return row, col

    def game_over(self, won: bool) -> None:
        """A fault here is noted, but the game has been decided."""
        if self._learns and self._process:
            with contextlib.suppress(Fault):
                self._ask(["game_over", won], self._seconds, "too_slow", [])

    def dismiss(self) -> None:
        """It may be called from another thread than the one that plays."""
        with self._lock:
            self._is_dismissed = True
            if self._process:
                self._process.end()

    def _ask(self, question: list[object], seconds: float, if_slow: str, shape: list[int]) -> Any:
        assert self._process
        try:
            reply = self._process.ask(question, seconds)
        except queue.Empty:
            reply = {"fault": if_slow, "values": {"seconds": f"{seconds:g}"}}
        except (OSError, ValueError):
            reply = {"fault": "process_ended", "values": {}}
        if "answer" in reply:
            return reply["answer"]
        if reply["fault"] in {if_slow, "process_ended", "bot_memory"}:
            self._end_process()
        fault = Fault(reply["fault"], reply["values"], shape)
        self.first_fault = self.first_fault or fault
        raise fault

    def _end_process(self) -> None:
        with self._lock:
            if self._process:
                self._process.end()
            self._process = None


class _Process:
    """A thread reads its answers, since on Windows a pipe cannot be read with a time limit."""

    def __init__(self, seed: int) -> None:
        # The hash seed fixes the order of sets. In a group of its own, it gets no Ctrl-C.
        variables = {"PYTHONHASHSEED": str(seed % 2**32), "PYTHONIOENCODING": "utf-8"}
        self._popen = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.child"],
            cwd=ROOT,
            env=os.environ | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        assert self._popen.stdin
        assert self._popen.stdout
        self._questions = self._popen.stdin
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[self._popen.stdout], daemon=True).start()

    def ask(self, question: list[object], seconds: float) -> Any:
        self._questions.write(json.dumps(question).encode() + b"\n")
        self._questions.flush()
        return json.loads(self._answers.get(timeout=seconds))

    def end(self) -> None:
        """End whatever the bot has started, too."""
        if self._popen.returncode is not None:
            return
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                command = ["taskkill", "/F", "/T", "/PID", str(self._popen.pid)]
                subprocess.run(command, capture_output=True, check=False)
            else:
                os.killpg(self._popen.pid, signal.SIGKILL)
        self._popen.kill()
        self._popen.wait()
        self._answers.put(b"")
        with contextlib.suppress(OSError):
            self._questions.close()

    def _listen(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                self._answers.put(line)
        self._answers.put(b"")
