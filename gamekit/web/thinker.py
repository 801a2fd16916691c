"""Let a game's computer think in a worker, so that the page never waits for it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gamekit.web.dom import Event


class Thinker:
    """Calls the jobs of the class `Computer` in `module`. Arguments and answers travel as JSON."""

    # A busy worker gives signs of life. After this much silence, a new one gets the next try.
    patience_ms: tuple[int, ...] = (4000, 8000, 16_000)

    def __init__(self, module: str, on_failure: Callable[[], object] | None = None) -> None:
        self._module = module
        self._on_failure = on_failure
        self._worker: Any = None
        self._ticket = 0
        self._failures = 0
        self._request = ""
        self._on_answer: Callable[[Any], object] | None = None
        self._watchdog = dom.Timer()

    def warm_up(self) -> None:
        """Start the worker before it is needed."""
        if self._worker is None:
            self.ask("", [], None)

    def ask(
        self, job: str, arguments: Sequence[object], on_answer: Callable[[Any], object] | None
    ) -> None:
        """Start a job in place of the running one."""
        self._ticket += 1
        self._on_answer = on_answer
        self._failures = 0
        self._request = json.dumps([self._module, self._ticket, job, arguments])
        self._send()

    def cancel(self) -> None:
        """Stop the job whose answer is awaited. One that only prepares may go on."""
        if self._on_answer:
            self.ask("", [], None)

    def stop(self) -> None:
        """End the worker, whatever it is doing."""
        self._on_answer = None
        self._watchdog.cancel()
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker = None

    def fail(self, error: Event) -> None:
        if error:
            js.loader.crash(error)
        if self._on_failure:
            self._on_failure()

    def _send(self) -> None:
        if self._worker is None:
            self._worker = js.loader.startWorker()
            self._worker.onmessage = self._receive
            self._worker.onerror = self._restart
        self._worker.postMessage(self._request)
        self._watch()

    def _watch(self) -> None:
        self._watchdog.cancel()
        if self._on_answer:
            self._watchdog.start(self.patience_ms[self._failures], lambda: self._restart(None))

    def _receive(self, event: Event) -> None:
        ticket, answer = json.loads(event.data)
        on_answer = self._on_answer if ticket == self._ticket else None
        if on_answer:
            self._on_answer = None
        self._watch()
        if on_answer:
            on_answer(answer)

    def _restart(self, error: Event) -> None:
        on_answer = self._on_answer
        self.stop()
        self._failures += 1
        if on_answer and self._failures < len(self.patience_ms):
            self._on_answer = on_answer
            self._send()
        elif on_answer:
            self.fail(error)
