"""Keyboard, mouse and touch."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom
from more_games.minipong.keys import Keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Event
    from more_games.minipong.config import Config


class Controls:
    """`direction()` and `target` are what the player asks of the paddle."""

    def __init__(
        self,
        config: Config,
        is_on: Callable[[], bool],
        commands: dict[str, Callable[[], None]],
    ) -> None:
        self._keys = Keys(config["keys"])
        self._stage_width = config["stage"]["width"]
        self._is_on = is_on
        self._commands = commands
        self.target: float | None = None
        js.window.addEventListener("keydown", self._on_key_down)
        js.window.addEventListener("keyup", self._on_key_up)
        js.window.addEventListener("blur", lambda _event: self.release_all())
        for kind in ("pointerdown", "pointermove"):
            dom.by_id("court").addEventListener(kind, self._on_pointer)

    def direction(self) -> int:
        return self._keys.direction()

    def release_all(self) -> None:
        self._keys.release_all()
        self.target = None

    def _on_key_down(self, event: Event) -> None:
        if dom.has_modifier(event):
            return
        action = self._keys.press(event.key, event.code)
        # Left to the browser, these would scroll, press "End game", or change the mode.
        if self._is_on() and (action or event.key.startswith("Arrow")):
            event.preventDefault()
        if action in self._commands:
            if not event.repeat:
                self._commands[action]()
        elif action:
            self.target = None

    def _on_key_up(self, event: Event) -> None:
        self._keys.release(event.key, event.code)
        if event.key == " " and self._is_on():  # A button is pressed as Space comes up.
            event.preventDefault()

    def _on_pointer(self, event: Event) -> None:
        box = dom.by_id("stage").getBoundingClientRect()
        self.target = (event.clientX - box.left) / box.width * self._stage_width
