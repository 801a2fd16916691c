"""Let a game's computer think in a worker, so that the page never waits for it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gamekit.web.dom import Event


class Thinker:
    """Calls the jobs of the class `Computer` in `module`. Arguments and answers travel as JSON."""

    def __init__(self, module: str) -> None:
        self._module = module
        self._worker: Any = None
        self._ticket = 0
        self._on_answer: Callable[[Any], object] | None = None

    def warm_up(self) -> None:
        """Start the worker before it is needed."""
        if self._worker is None:
            self.ask("", [], None)

    def ask(
        self, job: str, arguments: Sequence[object], on_answer: Callable[[Any], object] | None
    ) -> None:
        """Start a job in place of the running one."""
        if self._worker is None:
            self._worker = js.loader.startWorker()
            self._worker.addEventListener("message", self._receive)
        self._ticket += 1
        self._on_answer = on_answer
        self._worker.postMessage(json.dumps([self._module, self._ticket, job, arguments]))

    def cancel(self) -> None:
        """Stop the job whose answer is awaited. One that only prepares may go on."""
        if self._on_answer:
            self.ask("", [], None)

    def _receive(self, event: Event) -> None:
        ticket, answer = json.loads(event.data)
        if ticket == self._ticket and self._on_answer:
            on_answer, self._on_answer = self._on_answer, None
            on_answer(answer)
