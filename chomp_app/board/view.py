"""What is drawn on and around the bar's blocks: the preview, marks and tooth marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.foil_view import FoilView
from chomp_core import row_lengths
from gamekit.web import dom
from gamekit.web.grid import CELL, Grid, position

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.board.effects_view import EffectsView
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Mode
    from gamekit.language import Say
    from gamekit.web.dom import Element, Event

_FIRST_STOP = (1, 1)  # The keyboard begins here, and never on the poison.
_SMALL_BLOCK_PX = 32
_LONGEST_WHOLE_SIDE = 13


class BarView:
    def __init__(
        self,
        print_bar: Callable[[Bar], None],
        preview: Callable[[str], object],
        printed: Bar | None = None,
    ) -> None:
        self._report_preview = preview
        self._effects: EffectsView | None = None
        self._mode: Mode | None = None
        self._is_touch = False
        self._armed: Bite | None = None
        self._print_bar = print_bar
        self._printed = printed  # What chomp_ui.py has built, until the first drawing.
        self._holder = dom.by_id("gameboardHolder")
        self._grid = Grid(self._holder, None)  # chomp_ui.py listens for the clicks.
        self._grid.cursor = _FIRST_STOP
        self._foil = FoilView()
        self._bar: Bar = []
        self._size = (0, 0)
        self._digits = 0  # Of the longest divisor, if the blocks show divisors.
        self._marks: list[tuple[Bite, str]] = []
        self._marked: list[Element] = []
        self._holder.addEventListener("click", self._hold_first_tap, True)
        self._holder.addEventListener("pointerover", self._on_pointer)
        self._holder.addEventListener("pointerleave", lambda _event: self._preview(None))
        self._holder.addEventListener("focusout", lambda _event: self._preview(None))
        dom.on_child(self._holder, "focusin", CELL + ":focus-visible", self._preview)

    def set_look(self, is_flipped: bool, hides_labels: bool) -> None:
        self._grid.is_upside_down = is_flipped
        classes = dom.by_id("wrapper").classList
        classes.toggle("flipped", is_flipped)
        classes.toggle("bare", hides_labels)

    def take_focus(self) -> None:
        self._grid.move_to(_FIRST_STOP[0], _FIRST_STOP[1], False)
        js.guards.focusInPlace(self._grid.cell(*self._grid.cursor))

    def draw(self, mode: Mode, say: Say, ending: str, is_muted: bool) -> None:
        bar = mode.bar()
        size = mode.size()
        marks = mode.marks()
        if (bar, size) != (self._bar, self._size):
            self._fit_labels(mode)
            before = row_lengths(self._bar) if (mode, size) == (self._mode, self._size) else []
            self._rebuild(bar, size)
            if self._effects:
                self._effects.clear()
            if bite := _bite_between(before, row_lengths(bar)):
                from chomp_app.board.effects_view import EffectsView  # Not needed for the start.

                self._effects = self._effects or EffectsView()
                self._effects.bite(before, bite, ending, is_muted)
                self._follow(bite[0], bite[1] - 1)
            else:
                self._follow(0, 0)
        self._mode = mode
        self._foil.draw_last_bite(mode.last_bite())
        for block in self._marked:
            block.removeAttribute("data-mark")
            block.classList.remove("pale")
            block.ariaLabel = None
        self._marked = []
        self._grid.cell(0, 0).ariaLabel = say("poison_block")
        if trap := mode.trap_on_bar():
            self._pale_all_but(trap)
        for (row, col), kind in marks:
            if kind == "aim":
                for block in self._blocks_from(row, col):
                    self._mark(block, "aimed")
            block = self._grid.cell(row, col)
            self._mark(block, kind)
            if kind != "aim":
                block.ariaLabel = bar[row][col] + ", " + say("mark_" + kind)
        if marks and marks[-1][1] != "gone" and marks != self._marks:
            self._follow(*marks[-1][0])
        self._marks = marks

    def _fit_labels(self, mode: Mode) -> None:
        """No ruler can stand in for a divisor, so such blocks stay large enough to show it."""
        digits = len(str(mode.dividend())) if mode.dividend() else 0
        if digits != self._digits:
            self._digits = digits
            dom.by_id("wrapper").classList.toggle("divisors", digits > 0)
            dom.by_id("wrapper").style.setProperty("--digits", digits)

    def _follow(self, row: int, col: int) -> None:
        """A long bar scrolls inside its tray, so keep the place where things happen in sight."""
        if self._digits or max(self._size) > _LONGEST_WHOLE_SIDE:
            js.guards.reveal(self._grid.cell(min(row, len(self._bar) - 1), max(col, 0)), "nearest")

    def _pale_all_but(self, shape: list[int]) -> None:
        for row, (labels, length) in enumerate(zip(self._bar, shape + [0] * len(self._bar))):
            for col in range(length, len(labels)):
                block = self._grid.cell(row, col)
                block.classList.add("pale")
                self._marked.append(block)

    def _mark(self, block: Element, kind: str) -> None:
        block.setAttribute("data-mark", kind)
        self._marked.append(block)

    def _rebuild(self, bar: Bar, size: tuple[int, int]) -> None:
        had_focus = self._grid.has_focus()
        self._bar = bar
        self._size = size
        self._armed = None
        # A long frame shrinks with its bar, or one would scroll through empty foil.
        rows = min(size[0], max(len(bar), _LONGEST_WHOLE_SIDE))
        cols = min(size[1], max(len(bar[0]), _LONGEST_WHOLE_SIDE))
        self._foil.draw_frame(rows, cols)
        self._holder.className = "long-labels" if max(size) > 9 else ""
        may_scroll = self._digits > 0 or max(rows, cols) > _LONGEST_WHOLE_SIDE
        dom.by_id("tray").classList.toggle("scrolls", may_scroll)
        if bar != self._printed:
            self._print_bar(bar)
        self._printed = None
        for block in dom.find_all(CELL, self._holder):
            block.tabIndex = -1  # The bar is one tab stop, with arrow keys inside it.
        lengths = row_lengths(bar) + [0]
        for row, length in enumerate(lengths[:-1]):
            if length < size[1]:
                self._grid.cell(row, length - 1).classList.add("bitten-right")
            if row + 1 < size[0]:
                for col in range(lengths[row + 1], length):
                    self._grid.cell(row, col).classList.add("bitten-below")
        self._grid.move_to(self._grid.cursor[0], self._grid.cursor[1], had_focus)
        if self._grid.cursor == (0, 0):
            self._grid.move_to(_FIRST_STOP[0], _FIRST_STOP[1], had_focus)

    def _blocks_from(self, row: int, col: int) -> list[Element]:
        return dom.find_all(f".row:nth-child(n+{row + 1}) > :nth-child(n+{col + 1})", self._holder)

    def _on_pointer(self, event: Event) -> None:
        self._is_touch = event.pointerType == "touch"
        self._preview(event.target.closest(CELL))

    def _hold_first_tap(self, event: Event) -> None:
        """A finger hides a small block, so the first tap only shows what it would eat."""
        block = event.target.closest(CELL)
        armed = self._armed
        self._armed = None
        if not (block and self._is_touch and event.detail) or position(block) in (armed, (0, 0)):
            return
        if block.getBoundingClientRect().width < _SMALL_BLOCK_PX:
            event.stopPropagation()
            self._armed = position(block)
            self._report_preview(block.textContent)
            self._preview(block)

    def _preview(self, chosen: Element) -> None:
        """Show what a bite at `chosen` would eat."""
        for block in dom.find_all(".doomed", self._holder):
            block.classList.remove("doomed")
        if chosen and position(chosen) != (0, 0):
            for block in self._blocks_from(*position(chosen)):
                block.classList.add("doomed")


def _bite_between(before: list[int], after: list[int]) -> Bite | None:
    """Find the one bite that leads from a shape to another, if there is one."""
    after = after + [0] * (len(before) - len(after))
    changed = [row for row, length in enumerate(before) if after[row] != length]
    if not changed or len(after) > len(before):
        return None
    row, col = changed[0], after[changed[0]]
    return (row, col) if after[row:] == [min(length, col) for length in before[row:]] else None
