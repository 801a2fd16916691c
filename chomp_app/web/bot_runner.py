"""The shell's worker for a learner's code. It is ended when it is stopped or falls silent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.thinker import Thinker

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.web.dom import Event

_OUTPUT_PAUSE_MS = 60


class BotRunner(Thinker):
    """It runs a `BotTask`. `pass_on(method, value)` takes an answer to the state, and draws."""

    patience_ms = (4000,)
    start_up_ms = 15_000
    most_megabytes = 400

    def __init__(self, module: str, pass_on: Callable[..., None], draw: Callable[[], None]) -> None:
        super().__init__(module)
        self._pass_on = pass_on
        self._draw = draw
        self._output_timer = dom.Timer()
        self._task: Any = None
        self._running = ""

    def follow(self, task: Any) -> None:
        name = task.name() if task else ""
        if name == self._running:
            return
        if self._on_answer:  # A bot in an endless loop would never read a request to stop.
            self.stop()
        self._running = name
        if task:
            self._task = task
            self.ask(task.job, task.arguments, lambda answer: self._pass_on(task.then, answer))

    def hear(self, news: object) -> None:
        if isinstance(news, str):
            self._task.note_output(news)
            # A redraw for each line would let a talkative bot hold up the page.
            self._output_timer.start(_OUTPUT_PAUSE_MS, self._draw)
        elif news:  # The loader's word that the memory is used up.
            self.stop()
            self._pass_on(self._task.give_up, "bot_memory")

    def fail(self, error: Event) -> None:
        self._pass_on(self._task.give_up, "bot_crashed" if error else "bot_silent")
