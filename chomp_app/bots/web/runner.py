"""The page's end of the sandbox. It has one errand at a time, and a new one replaces the old."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js
from pyscript.ffi import to_js

from chomp_app.bots.sandbox import Python

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from chomp_app.bots.sandbox import Errand

    class Sender(Protocol):
        """A mode that has errands."""

        python: Python

        def errand(self) -> Errand | None: ...
        def lose_python(self) -> None: ...


_WORKER = "chomp_app.bots.web.worker"
_MOST_MEGABYTES = 400
_MOST_FILE_MEGABYTES = 30
_DRAW_MS = 250  # A redraw for each piece of news would let a talkative bot hold up the page.


class Runner:
    """`pass_on(method, value)` takes an answer to the mode, and then saves and draws."""

    def __init__(self, pass_on: Callable[..., None], draw: Callable[[], None]) -> None:
        self._pass_on = pass_on
        self._draw = draw
        self._is_draw_due = False
        self._python = Python()
        self._is_fetching = False
        self._sandbox: Any = None
        self._mode: Sender | None = None
        self._errand: Errand | None = None
        self._ticket = 0

    def follow(self, mode: Sender | None) -> None:
        """`mode` is the one that is shown, if it is of the kind that has errands."""
        if mode and mode.python is not self._python:
            mode.python = self._python
            self._draw_soon()
        self._mode = mode or self._mode
        if self._python.state == "fetching" and not self._is_fetching:
            self._is_fetching = True
            js.extras.python(self._note_progress, self._start)
        errand = mode.errand() if mode else None
        is_new = not errand.is_same(self._errand) if errand else self._errand is not None
        if is_new:
            self._errand = errand
            self._send()

    def _note_progress(self, percent: int) -> None:
        self._python.percent_fetched = percent
        self._draw_soon()

    def _start(self, pyodide: Any) -> None:
        self._is_fetching = False
        if not pyodide:
            self._lose("missing")
            return
        limits = (_MOST_MEGABYTES, _MOST_FILE_MEGABYTES)
        self._sandbox = js.loader.startSandbox(pyodide, _WORKER, *limits, self._receive)
        self._python.state = "starting"
        self._draw_soon()

    def _send(self) -> None:
        self._ticket += 1
        errand = self._errand
        if self._python.state != "ready":
            return
        job, arguments = (errand.job, errand.arguments) if errand else ("", [])
        parcel = to_js(errand.parcel) if errand and errand.parcel else None
        self._sandbox.send(json.dumps([self._ticket, job, arguments]), parcel)

    def _receive(self, text: str, file: Any) -> None:
        """A `file` stays in JavaScript, since it may be larger than this Python's heap."""
        ticket, kind, value = json.loads(text)
        errand = self._errand
        if kind == "ready":
            self._python.state = "ready"
            self._send()
            self._draw_soon()
        elif kind == "crash":
            js.console.warn(value)
            self._lose("unfit")
        elif not errand or ticket != self._ticket:
            return  # It is of an errand that was dropped.
        elif kind == "answer":
            self._errand = None
            if file:
                js.guards.download(value, js.Array.of(file), "application/octet-stream")
            self._pass_on(errand.then, value)
        elif errand.on_news:
            errand.on_news(value)
            self._draw_soon()

    def _lose(self, state: str) -> None:
        if self._sandbox:
            self._sandbox.end()
        self._sandbox = None
        self._errand = None
        self._python.state = state
        if mode := self._mode:
            self._pass_on(lambda _nothing: mode.lose_python(), None)

    def _draw_soon(self) -> None:
        def draw() -> None:
            self._is_draw_due = False
            self._draw()

        if not self._is_draw_due:
            self._is_draw_due = True
            js.window.setTimeout(draw, _DRAW_MS)
