"""Chomp's full page. It takes over the board that chomp_ui.py has built."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.state import MODES, ChompState
from chomp_app.texts import TEXTS
from chomp_app.web.bar_view import BarView
from chomp_app.web.play_view import PlayView
from gamekit.web import dom
from gamekit.web.match_page import MatchPage

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from chomp_app.mode import Bar, Say

    class ModeView(Protocol):
        def draw(self, say: Say) -> None: ...


class ChompPage(MatchPage):
    """`gameboard`, `show_bite` and `show_refusal` are what chomp_ui.py asks of a page."""

    def __init__(self, print_bar: Callable[[Bar], None]) -> None:
        state = self._state = ChompState(dom.new_seed())
        super().__init__("chomp", TEXTS, "chomp_app.ai", state)
        self.show_bite = self.action(state.take_bite)
        self.show_refusal = self.action(state.refuse_bite)
        self._bar_view = BarView(print_bar)
        self._views: dict[str, ModeView] = {}
        dom.on_button("modes", self.action(state.switch))

    @property
    def gameboard(self) -> Bar:
        return self._state.shown().bar()

    def draw_match(self) -> None:
        mode, shown = self._state.mode, self._state.shown()
        for name in MODES:
            dom.press("mode-" + name, name == mode)
        dom.by_id("game").setAttribute("data-mode", mode)
        self.show_status(*shown.status(self.say))
        self._bar_view.draw(shown.bar(), shown.size(), shown.marks(), self.say)
        if mode not in self._views:
            self._views[mode] = self._new_view(mode)
        self._views[mode].draw(self.say)

    def _new_view(self, mode: str) -> ModeView:
        if mode == "puzzles":
            from chomp_app.web.puzzle_view import PuzzleView

            return PuzzleView(self._state.puzzles(), self.action)
        if mode == "learn":
            from chomp_app.web.course_view import CourseView

            return CourseView(self._state.course(), self.action)
        return PlayView(self._state, self.action)
