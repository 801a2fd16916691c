"""The worker's side of a Thinker: run one job at a time, a step per turn of the event loop."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from gamekit.jobs import Job


class Worker:
    """Both methods tell the loader whether to schedule another step."""

    def __init__(self) -> None:
        self._computer: object = None
        self._job: Job[object] | None = None
        self._ticket = 0
        self._stepping = False
        self._last_sign = 0.0

    def receive(self, request: str) -> bool:
        module, self._ticket, method, arguments = json.loads(request)
        if self._computer is None:
            self._computer = __import__(module, None, None, ["Computer"]).Computer()
        self._job = getattr(self._computer, method)(*arguments) if method else None
        was_stepping = self._stepping
        self._stepping = True
        return not was_stepping

    def step(self) -> bool:
        if self._job is not None:
            if time.time() >= self._last_sign + 1:
                self._last_sign = time.time()
                js.postMessage("[null, null]")  # A sign of life, which answers no ticket.
            try:
                next(self._job)
            except StopIteration as stop:
                self._job = None
                js.postMessage(json.dumps([self._ticket, stop.value]))
        self._stepping = self._job is not None
        return self._stepping
