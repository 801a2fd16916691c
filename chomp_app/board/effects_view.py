"""The feel of a bite and of an ending: the piece that falls, crumbs, confetti and sound."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.foil_view import outline
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.match import Bite

# Each note is its pitch in hertz, its delay and length in seconds, its volume, and "is noise".
_SOUNDS = {
    "bite": [
        (2600, 0, 0.04, 0.9, True),
        (1300, 0.035, 0.07, 0.8, True),
        (700, 0.09, 0.12, 0.6, True),
    ],
    "win": [
        (hertz, 0.25 + 0.09 * n, 0.3, 0.16, False) for n, hertz in enumerate((523, 659, 784, 1047))
    ],
    "loss": [(311, 0.25, 0.25, 0.18, False), (233, 0.45, 0.5, 0.18, False)],
}
_CRUMBS = 7
_CONFETTI = 18


class EffectsView:
    """Everything but the falling piece waits for a timer, so that the click itself stays quick."""

    def __init__(self) -> None:
        self._layer = dom.by_id("crumbs")
        self._timer = dom.Timer()

    def clear(self) -> None:
        self._timer.cancel()
        self._layer.replaceChildren()

    def bite(self, before: list[int], bite: Bite, ending: str, is_muted: bool) -> None:
        row, col = bite
        self._layer.style.cssText = f"--row: {row}; --col: {col}"
        dom.add(self._layer, "b").style.clipPath = outline(before, bite)
        self._timer.start(0, lambda: self._follow(ending, is_muted))

    def _follow(self, ending: str, is_muted: bool) -> None:
        self._scatter("crumb", _CRUMBS)
        if ending == "win":
            self._scatter("confetti", _CONFETTI)
        if not is_muted:
            for note in _SOUNDS["bite"] + _SOUNDS.get(ending, []):
                js.guards.sound(*note)

    def _scatter(self, name: str, count: int) -> None:
        for _ in range(count):
            x, y = js.Math.random(), js.Math.random()
            dom.add(self._layer, "i", name).style.cssText = f"--x: {x:.2f}; --y: {y:.2f}"
