"""The shell's workers for a learner's code. One that hangs is ended, and a spare takes over.

A new spare takes seconds to start, so a second hang within those makes the next run wait.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from chomp_app.bots.state import BotMode, BotTask
    from gamekit.web.dom import Event

_WORKER = "chomp_app.bots.web.worker"
_MOST_MEGABYTES = 400
_TICK_MS = 100
_BITE_MS = 4000
_START_MS = 90_000
_DROP_MS = 300  # A bot in an endless loop never reads the request to stop.
_DRAW_MS = 60  # A redraw for each line would let a talkative bot hold up the page.


class _Worker:
    """One Python, which is Pyodide if it is given the files of that. It has one job at a time."""

    def __init__(self, runner: BotRunner, pyodide: Any) -> None:
        self._runner = runner
        self._ticket = 0
        self._watchdog = dom.Timer()
        self.has_started = False
        self.run: int | None = None  # The last that it has worked on.
        self._worker = js.loader.startWorker(_MOST_MEGABYTES, pyodide)
        self._worker.onmessage = self._receive
        self._worker.onerror = self._crash
        self.ask("report", [], _START_MS)

    def ask(self, job: str, arguments: Sequence[object], patience_ms: int) -> None:
        self.job = job
        self._ticket += 1
        self._doing: dict[str, Any] = {"if_slow": "bot_slow_start", "shape": []}
        self._ms_left = patience_ms
        self._worker.postMessage(json.dumps([_WORKER, self._ticket, job, arguments]))
        self._watchdog.start(_TICK_MS, self._tick)

    def has_task(self) -> bool:
        return self.job not in {"", "report"}

    def end(self) -> None:
        self._watchdog.cancel()
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()

    def _tick(self) -> None:
        """Unlike a clock, ticks stand still while a phone has frozen the page."""
        self._ms_left -= _TICK_MS
        if self._ms_left > 0:
            self._watchdog.start(_TICK_MS, self._tick)
        else:
            self._fail(self._doing["if_slow"])

    def _receive(self, event: Event) -> None:
        ticket, news = json.loads(event.data)
        if ticket == self._ticket:
            self._watchdog.cancel()
            self.has_started = True
            self.job = ""
            self._runner.take_answer(self, news)
        elif ticket is not None or not news or not self.has_task():
            return  # It is of a job that was dropped.
        elif isinstance(news, str):
            self._runner.take_output(news)
        elif "out_of_memory" in news:
            self._fail("bot_memory")
        else:
            self._doing = news
            self._ms_left = _BITE_MS

    def _crash(self, event: Event) -> None:
        event.preventDefault()  # Or the page would take the error for its own.
        js.console.warn(event)
        # The browser's own stack can run out before Python's limit on recursion is reached.
        cause = str(getattr(event, "message", ""))
        self._fail(
            "bot_too_deep" if "call stack" in cause or "recursion" in cause else "bot_crashed"
        )

    def _fail(self, cause: str) -> None:
        self.end()
        self._runner.lose(self, {"fault": cause, "values": {}, "shape": self._doing["shape"]})


class BotRunner:
    """It runs a mode's `BotTask`. `pass_on(method, value)` takes an answer to it, and draws."""

    def __init__(
        self, mode: BotMode, pass_on: Callable[..., None], draw: Callable[[], None]
    ) -> None:
        self._mode = mode
        self._pass_on = pass_on
        self._draw = draw
        self._is_draw_due = False
        self._is_fetching = False
        self._pyodide: Any = None
        self._worker: _Worker | None = None
        self._spare: _Worker | None = None
        self._task: BotTask | None = None

    def follow(self, task: BotTask | None) -> None:
        """Fetch the Python that the mode wants, and start its task in place of any other."""
        if self._mode.python_state == "fetching" and not self._is_fetching:
            self._is_fetching = True
            js.extras.python(self._note_progress, self._take_python)
        if (task and task.name()) != (self._task and self._task.name()):
            self._task = task
            if self._worker and self._worker.has_task():
                self._worker.ask("report", [], _DROP_MS)
            self._send()

    def take_output(self, line: str) -> None:
        self._mode.note_output(line)
        self._draw_soon()

    def take_answer(self, worker: _Worker, answer: object) -> None:
        if worker is self._worker and answer:
            self._finish(answer)
        self._send()

    def lose(self, worker: _Worker, fault: object) -> None:
        if worker is self._spare:
            self._spare = None
            return
        self._worker = None
        if self._pyodide and not worker.has_started:
            self._use(None, "unfit")
            return
        if self._task and (worker.has_task() or not worker.has_started):
            self._finish(fault)
        self._send()

    def _finish(self, answer: object) -> None:
        task = self._task
        self._task = None
        if task:
            self._pass_on(task.then, answer)

    def _take_python(self, pyodide: Any) -> None:
        self._is_fetching = False
        self._use(pyodide, "starting" if pyodide else "missing")

    def _use(self, pyodide: Any, state: str) -> None:
        for worker in (self._worker, self._spare):
            if worker:
                worker.end()
        self._worker = self._spare = None
        self._pyodide = pyodide
        self._note_python(state)
        self._send()

    def _send(self) -> None:
        """Keep the workers that are needed, and give the task to the first once that is free."""
        if self._is_fetching or not (self._pyodide or self._task):
            return
        run = self._task.run if self._task else None
        if self._worker and not self._pyodide and self._worker.run not in {None, run}:
            self._worker.end()  # MicroPython cannot be cleaned for a new run, but starts at once.
            self._worker = None
        if not self._worker:
            self._worker = self._spare or _Worker(self, self._pyodide)
            self._spare = None
        worker = self._worker
        if self._pyodide:
            self._note_python("ready" if worker.has_started else "starting")
            if worker.has_started and not self._spare:
                self._spare = _Worker(self, self._pyodide)
        if self._task and not worker.job:
            worker.run = self._task.run
            worker.ask(self._task.job, self._task.arguments, 2 * _BITE_MS)

    def _note_progress(self, percent: int) -> None:
        self._mode.percent_fetched = percent
        self._draw_soon()

    def _note_python(self, state: str) -> None:
        if state != self._mode.python_state:
            self._mode.python_state = state
            self._draw_soon()

    def _draw_soon(self) -> None:
        def draw() -> None:
            self._is_draw_due = False
            self._draw()

        if not self._is_draw_due:
            self._is_draw_due = True
            js.window.setTimeout(draw, _DRAW_MS)
