"""Run the bot in a worker of its own, which is ended when it is stopped or falls silent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web.thinker import Thinker

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.state import Task
    from gamekit.web.dom import Event


class BotRunner(Thinker):
    patience_ms = (4000,)
    start_up_ms = 15_000
    most_megabytes = 400

    def __init__(
        self,
        act: Callable[..., None],
        show: Callable[[str], object],
        give_up: Callable[[str], object],
    ) -> None:
        super().__init__("chomp_app.web.bot_worker")
        self._act, self._show, self._give_up = act, show, give_up
        self._running = ""

    def follow(self, task: Task | None) -> None:
        name = task.name() if task else ""
        if name == self._running:
            return
        if self._on_answer:  # A bot in an endless loop would never read a request to stop.
            self.stop()
        self._running = name
        if task:
            self.ask(task.job, task.arguments, lambda answer: self._act(task.then, answer))

    def hear(self, news: object) -> None:
        if isinstance(news, str):
            self._show(news)
        elif news:  # The loader's word that the memory is used up.
            self.stop()
            self._act(self._give_up, "bot_memory")

    def fail(self, error: Event) -> None:
        self._act(self._give_up, "bot_crashed" if error else "bot_silent")
