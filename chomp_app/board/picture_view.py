"""Small pictures of positions, as SVG, so that they print in black and white too."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.traps import describe
from chomp_app.match import size_of

if TYPE_CHECKING:
    from chomp_app.match import Bite
    from gamekit.language import Say
    from gamekit.web.dom import Element

_SIDE = 24
_SKULL = (
    "m12 3c-5 0-8 3-8 8 0 3 1 5 3 6v4h2.5v-2h1.2v2h2.6v-2h1.2v2h2.5v-4c2-1 3-3 3-6 0-5-3-8-8-8z"
    "m-3.5 6a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zm7 0a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4z"
)


def picture(
    parent: Element,
    shape: list[int],
    size: tuple[int, int],
    is_flipped: bool,
    bite: Bite | None = None,
    before: list[int] | None = None,
) -> Element:
    """Draw a shape in a frame of `size`. What `bite` eats is drawn pale, with a cross on it.

    What a larger shape had `before` is outlined.
    """
    rows, cols = size

    def corner(row: int, col: int) -> str:
        return f"M{col * _SIDE} {(rows - 1 - row if is_flipped else row) * _SIDE}"

    paths = {"block": "", "eaten": ""}
    for row, length in enumerate(shape):
        for col in range(length):
            kind = "eaten" if bite and row >= bite[0] and col >= bite[1] else "block"
            paths[kind] += corner(row, col) + "h24v24h-24z"
    paths["gone"] = ""
    for row, (length, kept) in enumerate(zip(before or [], shape + [0] * rows)):
        for col in range(kept, length):
            paths["gone"] += corner(row, col) + "h24v24h-24z"
    paths["poison"] = corner(0, 0) + "h24v24h-24z"
    paths["skull"] = corner(0, 0) + _SKULL
    paths["cross"] = corner(*bite) + "m6 6 12 12m0-12-12 12" if bite else ""
    box = f"-1 -1 {cols * _SIDE + 2} {rows * _SIDE + 2}"
    svg = _add(parent, "svg", "picture", "viewBox", box)
    svg.ariaHidden = "true"
    svg.style.cssText = f"--rows: {rows}; --cols: {cols}"
    for kind in ("gone", "eaten", "block", "poison", "skull", "cross"):
        if paths[kind]:
            _add(svg, "path", kind, "d", paths[kind])
    return svg


def draw_trap(parent: Element, trap: list[int], is_flipped: bool, say: Say) -> None:
    """A trap's plain name needs its picture, so a screen reader gets the exact shape."""
    svg = picture(parent, trap, size_of(trap), is_flipped)
    svg.ariaHidden = None
    svg.role = "img"
    svg.ariaLabel = describe(trap, say)


def _add(parent: Element, tag: str, kind: str, name: str, value: str) -> Element:
    element = js.document.createElementNS("http://www.w3.org/2000/svg", tag)
    element.setAttribute("class", kind)
    element.setAttribute(name, value)
    parent.append(element)
    return element
