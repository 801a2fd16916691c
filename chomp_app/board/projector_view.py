"""The button that lets a mode fill the screen, for the back of a classroom."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Mode
    from gamekit.web.dom import Action


class ProjectorButton:
    """The page leaves the browser's full screen when the mode no longer wants it."""

    def __init__(self, name: str, mode: Mode, action: Action) -> None:
        self._name = name
        self._mode = mode
        self._set_full_screen = action(mode.set_full_screen)
        dom.on_click(name, self._toggle)
        js.document.addEventListener("fullscreenchange", self._follow_browser)

    def draw(self) -> None:
        dom.press(self._name, self._mode.is_full_screen)

    def _toggle(self) -> None:
        self._set_full_screen(not self._mode.is_full_screen)
        if self._mode.is_full_screen:
            js.guards.fullScreen(True)

    def _follow_browser(self, _event: object) -> None:
        if self._mode.is_full_screen and not js.document.fullscreenElement:
            self._set_full_screen(False)
