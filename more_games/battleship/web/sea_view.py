"""One grid on the page. It shows only what it is given, so a hidden ship is not in the DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.grid import Grid
from more_games.battleship.core import CELLS, SIDE, UNKNOWN, cell_name, cell_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from more_games.battleship.core import Ship
    from more_games.battleship.state import Sight


class SeaView:
    def __init__(self, name: str, choose: Callable[[tuple[int, int]], object]) -> None:
        self._name = name
        self.grid = Grid(dom.by_id(name), lambda row, col: choose((row, col)))
        self._cells = self.grid.build(SIDE, SIDE)
        self._shown: list[object] = [None] * len(CELLS)

    def draw(self, sight: Sight, say: Callable[..., str]) -> None:
        self._draw_caption(sight, say)
        self.grid.holder.classList.toggle("under-fire", sight.is_under_fire)
        marks = sight.marks
        ships = sight.ships
        highlights = sight.highlights
        heat = sight.heat
        hulls = {cell: ship for ship in ships for cell in ship.location}
        hottest = max([h for h, mark in zip(heat, marks) if mark == UNKNOWN] + [1])
        language_mark = say(UNKNOWN)
        for cell in CELLS:
            number = cell_number(cell)
            ship = hulls.get(cell)
            classes = [marks[number], highlights.get(cell, "")]
            if ship:
                classes += _hull_classes(ship, cell)
            percent = heat[number] if heat and marks[number] == UNKNOWN else None
            state = (classes, ship and ship.size, percent, hottest, language_mark)
            if state != self._shown[number]:
                self._shown[number] = state
                element = self._cells[number]
                element.className = " ".join([name for name in classes if name])
                element.ariaLabel = _describe(cell, marks[number], ship, percent, say)
                element.replaceChildren()
                if percent:
                    dom.add(element, "small", text=str(percent))
                element.style.cssText = f"--heat: {(percent / hottest) ** 3:.2f}" if percent else ""

    def _draw_caption(self, sight: Sight, say: Callable[..., str]) -> None:
        sizes = sight.sizes
        afloat = sight.afloat
        dom.set_text(self._name + "-title", sight.title)
        strip = dom.by_id(self._name + "-afloat")
        label = say("afloat", sizes=", ".join(map(str, afloat)) or say("none"))
        if strip.ariaLabel != label or strip.childElementCount != len(sizes):
            strip.ariaLabel = label
            strip.replaceChildren()
            for index, size in enumerate(sizes):
                is_afloat = sizes[: index + 1].count(size) <= afloat.count(size)
                dom.add(strip, "i", "" if is_afloat else "lost").style.cssText = f"--size: {size}"


def _hull_classes(ship: Ship, cell: tuple[int, int]) -> list[str]:
    classes = ["ship"]
    if ship.is_vertical:
        classes.append("vertical")
    if cell == ship.bow:
        classes.append("bow")
    if cell == ship.location[-1]:
        classes.append("stern")
    return classes


def _describe(
    cell: tuple[int, int],
    mark: str,
    ship: Ship | None,
    percent: int | None,
    say: Callable[..., str],
) -> str:
    words = [cell_name(cell)]
    if ship:
        words.append(say("ship", size=ship.size))
    if mark != UNKNOWN:
        words.append(say(mark))
    if percent is not None:
        words.append(say("chance", percent=percent))
    return ", ".join(words)
