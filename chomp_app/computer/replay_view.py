"""The buttons that step through a replay, which several modes share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.computer.replay import Replay
    from chomp_app.mode import Mode
    from gamekit.web.dom import Action

_MISTAKE = "mistake"


class ReplayView:
    """Each of those modes has one. `shown` gives that mode's replay, if it has one."""

    def __init__(self, mode: Mode, shown: Callable[[], Replay | None], action: Action) -> None:
        self._shown = shown
        press = action(self._press)
        dom.on_button("replay-steps", lambda value: mode.router.shown() is mode and press(value))

    def draw(self) -> None:
        replay = self._shown()
        dom.show("replay-steps", replay is not None)
        dom.show("to-mistake", replay is not None and replay.mistake() is not None)

    def _press(self, value: str) -> None:
        replay = self._shown()
        if replay and value == _MISTAKE:
            replay.show_mistake()
        elif replay:
            replay.step(int(value))
