"""Keyboard, mouse and touch."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Event
    from more_games.minipong.config import Config

_DIRECTIONS = {"left": -1, "right": 1}


class Controls:
    """`direction()` and `target` are what the player asks of the paddle."""

    def __init__(
        self,
        config: Config,
        is_playing: Callable[[], bool],
        commands: dict[str, Callable[[], None]],
    ) -> None:
        self._actions = {key.lower(): name for name, keys in config["keys"].items() for key in keys}
        self._stage_width = config["stage"]["width"]
        self._is_playing = is_playing
        self._commands = commands
        self._held: list[str] = []
        self.target: float | None = None
        js.window.addEventListener("keydown", self._on_key_down)
        js.window.addEventListener("keyup", lambda event: self._release(event.key.lower()))
        js.window.addEventListener("blur", lambda _event: self.release_all())
        for kind in ("pointerdown", "pointermove"):
            dom.by_id("court").addEventListener(kind, self._on_pointer)

    def direction(self) -> int:
        """Of the keys that are down, the newest counts."""
        return _DIRECTIONS[self._actions[self._held[-1]]] if self._held else 0

    def release_all(self) -> None:
        self._held = []
        self.target = None

    def _release(self, key: str) -> None:
        self._held = [other for other in self._held if other != key]

    def _on_key_down(self, event: Event) -> None:
        key = event.key.lower()
        action = self._actions.get(key)
        if dom.has_modifier(event):
            return
        if self._is_playing() and (action or key.startswith("arrow")):
            event.preventDefault()
        if action in _DIRECTIONS and key not in self._held:
            self._held.append(key)
            self.target = None
        elif action in self._commands and not event.repeat:
            self._commands[action]()

    def _on_pointer(self, event: Event) -> None:
        box = dom.by_id("stage").getBoundingClientRect()
        self.target = (event.clientX - box.left) / box.width * self._stage_width
