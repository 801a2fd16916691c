"""One grid on the page. It shows only what it is given, so a hidden ship is not in the DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.grid import Grid
from more_games.battleship.core import CELLS, SIDE, UNKNOWN, cell_name, cell_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from more_games.battleship.core import Ship


class SeaView:
    def __init__(
        self, name: str, choose: Callable[[tuple[int, int]], object], say: Callable[..., str]
    ) -> None:
        self._name = name
        self._say = say
        self.grid = Grid(dom.by_id(name), lambda row, col: choose((row, col)))
        self._cells = self.grid.build(SIDE, SIDE)
        self._shown: list[object] = [None] * len(CELLS)

    def draw(
        self,
        marks: list[str],
        ships: list[Ship],
        highlights: dict[tuple[int, int], str],
        heat: list[int],
    ) -> None:
        """`marks` and `heat` are by cell number, and `heat` may be empty."""
        hulls = {cell: ship for ship in ships for cell in ship.location}
        hottest = max([h for h, mark in zip(heat, marks) if mark == UNKNOWN] + [1])
        language_mark = self._say(UNKNOWN)
        for cell in CELLS:
            number, ship = cell_number(cell), hulls.get(cell)
            classes = [marks[number], highlights.get(cell, "")]
            if ship:
                classes += ["ship", "vertical" * ship.is_vertical, "bow" * (cell == ship.bow)]
                classes.append("stern" * (cell == ship.location[-1]))
            percent = heat[number] if heat and marks[number] == UNKNOWN else None
            state = (classes, ship and ship.size, percent, hottest, language_mark)
            if state != self._shown[number]:
                self._shown[number] = state
                element = self._cells[number]
                element.className = " ".join([name for name in classes if name])
                element.ariaLabel = self._describe(cell, marks[number], ship, percent)
                element.replaceChildren()
                if percent:
                    dom.add(element, "small", text=str(percent))
                element.style.cssText = f"--heat: {(percent / hottest) ** 3:.2f}" if percent else ""

    def draw_caption(self, title: str, sizes: list[int], afloat: list[int]) -> None:
        dom.set_text(self._name + "-title", title)
        strip = dom.by_id(self._name + "-afloat")
        label = self._say("afloat", sizes=", ".join(map(str, afloat)) or self._say("none"))
        if strip.ariaLabel != label or strip.childElementCount != len(sizes):
            strip.ariaLabel = label
            strip.replaceChildren()
            for index, size in enumerate(sizes):
                is_afloat = sizes[: index + 1].count(size) <= afloat.count(size)
                dom.add(strip, "i", "" if is_afloat else "lost").style.cssText = f"--size: {size}"

    def _describe(
        self, cell: tuple[int, int], mark: str, ship: Ship | None, percent: int | None
    ) -> str:
        words = [cell_name(cell)]
        if ship:
            words.append(self._say("ship", size=ship.size))
        if mark != UNKNOWN:
            words.append(self._say(mark))
        if percent is not None:
            words.append(self._say("chance", percent=percent))
        return ", ".join(words)
