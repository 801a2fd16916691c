"""Chomp's full page. It takes over the board that chomp_ui.py has built, and names no mode."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.view import BarView
from chomp_app.modes import entry_of, load_class
from chomp_app.router import Router
from chomp_app.texts import TEXTS
from gamekit.state import Task
from gamekit.web import dom
from gamekit.web.match_page import MatchPage

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from chomp_app.match import Bar
    from chomp_app.mode import Mode
    from gamekit.language import Say

    class ModeView(Protocol):
        def draw(self, say: Say) -> None: ...

    class Runner(Protocol):
        def follow(self, mode: Mode | None) -> None: ...


_DATE_CHECK_MS = 1000


class ChompPage(MatchPage):
    """`gameboard`, `show_bite` and `show_refusal` are what chomp_ui.py asks of a page."""

    def __init__(self, print_bar: Callable[[Bar], None], printed: Bar | None = None) -> None:
        router = self._router = Router(dom.new_seed(), js.guards.today())
        super().__init__("chomp", TEXTS, "chomp_app.computer.ai", router)
        self.show_bite = self.action(router.take_bite)
        self.show_refusal = self.action(router.refuse_bite)
        self._bar_view = BarView(print_bar, self.action(router.preview), printed)
        self._views: dict[str, ModeView] = {}
        self._runner: Runner | None = None
        self._trap_drawn: object = None
        switch = self.action(router.switch)
        body = js.document.body
        dom.on_child(body, "click", "[data-opens]", lambda button: switch(button.dataset.opens))
        dom.on_child(body, "click", "[data-to-bar]", lambda _button: self._bar_view.take_focus())
        dom.on_toggle("flip", self.action(router.flip))
        dom.on_toggle("hide-labels", self.action(router.hide_labels))
        dom.on_click("end-reminder", self.action(router.end_reminders))
        dom.on_click("mute", self.action(router.toggle_mute))
        # A phone stops the timers of a page that is out of sight.
        js.document.addEventListener("visibilitychange", lambda _event: self.catch_up())
        js.window.addEventListener("focus", lambda _event: self.catch_up())

    def action(self, method: Callable[..., object]) -> Callable[..., None]:
        """On a phone a control may be far from the bar, so bring what it changed into view."""
        act = super().action(method)

        def act_and_reveal(*arguments: object) -> None:
            before = self._look()
            mode = self._router.mode
            act(*arguments)
            if self._router.mode != mode:
                js.window.scrollTo(0, 0)
            elif self._look() != before or self._router.remark:
                js.guards.reveal(dom.by_id("table"), "nearest")

        return act_and_reveal

    @property
    def gameboard(self) -> Bar:
        return self._router.shown().bar()

    def begin(self) -> None:
        self._router.is_shown = True
        super().begin()
        js.window.setInterval(self._check_date, _DATE_CHECK_MS)

    def say(self, key: str, **values: object) -> str:
        return super().say(self._router.wording(key), **values)

    def draw_match(self) -> None:
        router = self._router
        mode = router.shown()
        self._draw_frame()
        self._draw_reminder()
        self._draw_status()
        self._bar_view.set_look(router.is_flipped, router.hides_labels)
        self._bar_view.draw(mode, self.say, mode.ending_shown(), router.is_muted)
        view = entry_of(router.mode).view
        if view not in self._views:
            self._views[view] = load_class(view)(mode, self.action)
            self.draw_notices()  # The mode has just read its part of the save.
        self._views[view].draw(self.say)

    def advance(self) -> None:
        """The modes that run a learner's code share one sandbox."""
        mode = self._router.shown()
        if mode.runner and not self._runner:
            self._runner = load_class(mode.runner)(self._pass_on, self.draw)
        if self._runner:
            self._runner.follow(mode if mode.runner else None)
        super().advance()

    def _check_date(self) -> None:
        if self._router.today != js.guards.today():
            self.catch_up()

    def catch_up(self) -> bool:
        """At midnight the bar may change, and a bite meant for the old one must not count."""
        if self._router.is_shown and self._router.today != js.guards.today():
            before = self._look()
            has_news = super().catch_up()
            self.draw()
            return has_news or self._look() != before
        return super().catch_up()

    def _pass_on(self, then: Callable[[object], object] | None, answer: object) -> None:
        self.catch_up()  # The run is this tab's own, so another tab's save does not drop it.
        self.finish_task(Task(then=then), answer)

    def _draw_status(self) -> None:
        router = self._router
        mode = router.shown()
        message, detail = mode.status(self.say)
        says_rule = not (router.has_bitten or router.remark) and mode.needs_rule()
        self.show_status(message, "" if says_rule and not mode.last_bite() else detail)
        headline = mode.headline(self.say)
        dom.set_text("headline", headline)
        dom.by_id("message").ariaHidden = "true" if headline else None
        dom.show("rule", says_rule)
        trap = mode.trap_shown()
        look = (trap, router.is_flipped, self.language)
        if look != self._trap_drawn:
            self._trap_drawn = look
            dom.by_id("trap").replaceChildren()
            if trap:
                from chomp_app.board.picture_view import draw_trap  # The start does not need it.

                draw_trap(dom.by_id("trap"), trap, router.is_flipped, self.say)

    def _draw_reminder(self) -> None:
        reminder = self._router.reminder()
        dom.show("reminder", reminder is not None)
        if reminder:
            name, words = reminder
            dom.by_id("follow-reminder").dataset.opens = name
            dom.set_text("follow-reminder", self.in_words(words))

    def _draw_frame(self) -> None:
        router = self._router
        mode = router.shown()
        game = dom.by_id("game")
        if game.dataset.mode != router.mode:
            game.dataset.mode = router.mode
            self._show_controls(router.mode, router.tab())
        if game.dataset.ending != mode.ending_shown():  # Setting it restyles everything.
            game.dataset.ending = mode.ending_shown()
        classes = js.document.documentElement.classList
        if classes.contains("projected") and not mode.is_full_screen:
            js.guards.fullScreen(False)
        classes.toggle("projected", mode.is_full_screen)
        classes.toggle("chomp-alone", router.hides_games)
        dom.press("mute", router.is_muted)
        dom.by_id("flip").checked = router.is_flipped
        dom.by_id("hide-labels").checked = router.wants_no_labels()
        dom.set_text("rule", self.say("rule_line"))
        dom.set_text("rule-bite", self.say("rule_bite"))
        dom.set_text("rule-poison", self.say("rule_poison"))
        dom.show("share", mode.has_link())

    def _show_controls(self, name: str, tab: str) -> None:
        """`data-in` lists the modes that an element belongs to. "learn-tab" is all of a tab's."""
        for element in dom.find_all("[data-in]"):
            places = element.getAttribute("data-in").split()
            element.classList.toggle("away", name not in places and tab + "-tab" not in places)
        for button in dom.find_all("[data-opens][aria-pressed]"):
            opens = button.dataset.opens
            is_open = entry_of(opens).tab == tab if button.closest("#modes") else opens == name
            button.ariaPressed = "true" if is_open else "false"

    def _look(self) -> object:
        router = self._router
        mode = router.shown()
        return mode.board_look(), mode.trap_shown(), router.is_flipped, router.hides_labels
