"""Chomp's full page. It takes over the board that chomp_ui.py has built."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.state import ChompState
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
        state = self._state = ChompState(dom.new_seed(), js.guards.today())
        super().__init__("chomp", TEXTS, "chomp_app.ai", state)
        self.show_bite = self.action(state.take_bite)
        self.show_refusal = self.action(state.refuse_bite)
        self._bar_view = BarView(print_bar, self.action(state.preview))
        self._views: dict[str, ModeView] = {}
        switch = self.action(state.switch)
        dom.on_button("modes", switch)
        dom.on_click("daily", lambda: switch("daily"))
        dom.on_click("mute", self.action(state.toggle_mute))
        for kind in ("click", "hashchange"):  # A page may stay open past midnight.
            js.window.addEventListener(kind, self._note_date, True)

    def action(self, method: Callable[..., object]) -> Callable[..., None]:
        """On a phone a control may be far from the bar, so bring what it changed into view."""
        act = super().action(method)

        def act_and_reveal(*arguments: object) -> None:
            before = self._look()
            act(*arguments)
            if self._look() != before:
                js.guards.reveal(dom.by_id("table"), "nearest")

        return act_and_reveal

    @property
    def gameboard(self) -> Bar:
        return self._state.shown().bar()

    def draw_match(self) -> None:
        state, shown = self._state, self._state.shown()
        tab = "puzzles" if state.mode == "daily" else state.mode
        for name in ("play", "puzzles", "learn"):
            dom.press("mode-" + name, name == tab)
        dom.press("mute", state.is_muted)
        ending = state.ending_shown() if tab == "play" else ""
        game = dom.by_id("game")
        game.setAttribute("data-mode", state.mode)
        game.setAttribute("data-ending", ending)
        self.show_status(*shown.status(self.say))
        self._bar_view.draw(shown, self.say, ending, state.is_muted)
        if tab not in self._views:
            self._views[tab] = self._new_view(tab)
        self._views[tab].draw(self.say)

    def _look(self) -> object:
        state = self._state
        return id(state.shown().bar()), state.analysis.is_on

    def _note_date(self, _event: object) -> None:
        self._state.today = js.guards.today()

    def _new_view(self, mode: str) -> ModeView:
        if mode == "puzzles":
            from chomp_app.web.puzzle_view import PuzzleView

            return PuzzleView(self._state, self.action)
        if mode == "learn":
            from chomp_app.web.course_view import CourseView

            return CourseView(self._state.course(), self.action)
        return PlayView(self._state, self.action)
