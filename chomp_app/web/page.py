"""Chomp's full page. It takes over the board that chomp_ui.py has built."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.state import ChompState
from chomp_app.texts import TEXTS
from chomp_app.web.bar_view import BarView
from gamekit.web import dom
from gamekit.web.match_page import MatchPage

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from chomp_app.mode import Bar, Say

    class ModeView(Protocol):
        def draw(self, say: Say) -> None: ...


# The module and class of each mode's view. Like its mode, a view is imported when it is opened.
_VIEWS = {
    "play": ("play_view", "PlayView"),
    "puzzles": ("puzzle_view", "PuzzleView"),
    "learn": ("course_view", "CourseView"),
    "explore": ("explore_view", "ExploreView"),
    "code": ("workshop_view", "WorkshopView"),
    "print": ("sheet_view", "SheetView"),
}


class ChompPage(MatchPage):
    """`gameboard`, `show_bite` and `show_refusal` are what chomp_ui.py asks of a page."""

    def __init__(self, print_bar: Callable[[Bar], None]) -> None:
        state = self._state = ChompState(dom.new_seed(), js.guards.today())
        super().__init__("chomp", TEXTS, "chomp_app.ai", state)
        self.show_bite = self.action(state.take_bite)
        self.show_refusal = self.action(state.refuse_bite)
        self._bar_view = BarView(print_bar, self.action(state.preview))
        self._views: dict[str, ModeView] = {}
        self._has_teaching_texts = False
        switch = self.action(state.switch)
        dom.on_button("modes", switch)
        dom.on_button("teaching", switch)
        dom.on_click("cancel-shape", lambda: switch("play"))
        dom.on_click("shape-bar", self.action(state.begin_shaping))
        dom.on_click("use-shape", self.action(state.use_shape))
        dom.on_toggle("flip", self.action(state.flip))
        dom.on_toggle("hide-labels", self.action(state.hide_labels))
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
            if self._look() != before or self._state.remark:
                js.guards.reveal(dom.by_id("table"), "nearest")

        return act_and_reveal

    @property
    def gameboard(self) -> Bar:
        return self._state.shown().bar()

    def begin(self) -> None:
        self._state.is_shown = True
        super().begin()

    def say(self, key: str, **values: object) -> str:
        is_turned = self._state.is_flipped and key + "_up" in TEXTS.table["en"]
        return super().say(key + "_up" * is_turned, **values)

    def draw_match(self) -> None:
        state, shown, tab = self._state, self._state.shown(), self._state.tab()
        if (tab == "learn" or state.mode == "shape") and not self._has_teaching_texts:
            from chomp_app.teaching import texts

            self._has_teaching_texts = True
            self.add_texts(texts.TEXTS)
        ending = state.ending_shown() if state.mode == "play" else ""
        self._draw_frame(tab, ending)
        self.show_status(*shown.status(self.say))
        self._bar_view.set_look(state.is_flipped, state.hides_labels)
        self._bar_view.draw(shown, self.say, ending, state.is_muted)
        name = state.mode if tab == "learn" else tab
        if name not in self._views:
            module, view = _VIEWS[name]
            kind = getattr(__import__("chomp_app.web." + module, None, None, [view]), view)
            self._views[name] = kind(state, self.action)
        self._views[name].draw(self.say)
        if name != "code" and "code" in self._views:
            self._views["code"].draw(self.say)  # So that its worker stops.

    def _draw_frame(self, tab: str, ending: str) -> None:
        state, game = self._state, dom.by_id("game")
        for name in ("play", "puzzles", "learn"):
            dom.press("mode-" + name, name == tab)
        for name in ("learn", "explore", "code", "print") if tab == "learn" else ():
            dom.press("tool-" + name, name == state.mode)
        if (game.dataset.mode, game.dataset.ending) != (state.mode, ending):  # It restyles all.
            game.dataset.mode, game.dataset.tab, game.dataset.ending = state.mode, tab, ending
        is_projected = state.mode == "explore" and state.explorer().is_full_screen
        js.document.documentElement.classList.toggle("projected", is_projected)
        dom.press("mute", state.is_muted)
        dom.by_id("flip").checked = state.is_flipped
        dom.by_id("hide-labels").checked = state.hides_labels
        dom.set_text("rule", self.say("rule_line"))
        dom.set_text("rule-bite", self.say("rule_bite"))
        dom.show("share", not (tab == "play" and state.far()))

    def _look(self) -> object:
        state = self._state
        is_quiet = state.mode == "code" and state.workshop().scene in {"idle", "fault"}
        bar = 0 if is_quiet else id(state.shown().bar())  # The editor must stay in view.
        return bar, state.analysis.is_on, state.is_flipped, state.hides_labels

    def _note_date(self, _event: object) -> None:
        self._state.today = js.guards.today()
