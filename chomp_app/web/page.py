"""Chomp's page: one bar, and three panels that take turns to own it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import Match, read_match
from chomp_app.texts import TEXTS
from chomp_app.web.bar_view import BarView
from chomp_app.web.play_panel import PlayPanel
from gamekit.web import dom
from gamekit.web.match_page import MatchPage, continues

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.panel import Panel
    from gamekit.fields import Fields
    from gamekit.web.match_page import AnyMatch

MODES = ("play", "puzzles", "learn")
_AIM_MS = 550


class ChompPage(MatchPage):
    match: Match

    def __init__(
        self,
        print_bar: Callable[[list[list[str]]], None],
        select_block: Callable[[list[list[str]], int, int, ChompPage], None],
    ) -> None:
        super().__init__("chomp", TEXTS, "chomp_app.ai")
        self.match = Match()
        self._mode = "play"
        self._play = PlayPanel(self)
        self._panels: dict[str, Panel] = {"play": self._play}
        self._aim: tuple[int, int] | None = None
        self._view = BarView(
            print_bar, lambda row, col: select_block(self._panel().bar(), row, col, self), self.say
        )
        dom.on_child(dom.by_id("modes"), "click", "button", lambda tab: self._switch(tab.value))

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        """Hand a legal bite to the panel, which may still turn it down."""
        self._panel().take_bite(bite, wins)

    def aim_and_bite(self, bite: tuple[int, int], take: Callable[[], None]) -> None:
        """Show the computer's bite for a moment before it vanishes."""

        def bite_now() -> None:
            take()
            self.changed()

        self._aim = bite
        self.draw()
        self.timer.start(_AIM_MS, bite_now)

    def interrupt(self) -> None:
        super().interrupt()
        self._aim = None

    def advance(self) -> None:
        self._panel().advance()

    def draw_match(self) -> None:
        panel = self._panel()
        for mode in MODES:
            dom.press("mode-" + mode, mode == self._mode)
        dom.by_id("game").setAttribute("data-mode", self._mode)
        self.show_status(*panel.status())
        self._view.draw(
            panel.bar(), panel.size(), [(self._aim, "aim")] if self._aim else panel.marks()
        )
        panel.draw()

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields)

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self._mode = "play"
        self._play.forget_match()

    def open_match(self, match: AnyMatch) -> None:
        is_reply = self.match.is_unfinished() and continues(match, self.match)
        super().open_match(match)
        if is_reply and (winner := self.match.winner()):
            self._play.award(winner)

    def open_link(self, fields: Fields) -> None:
        if fields.has("puzzle"):
            put_in_force = self._panel("puzzles").read_link(fields)
            fields.finish()
            put_in_force()
            self._mode = "puzzles"
        else:
            super().open_link(fields)

    def link_fields(self) -> list[tuple[str, object]]:
        return self._panel().link_fields()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        mode = fields.choice("mode", MODES, "play")
        saved = ["play"] + [
            name for name, key in (("puzzles", "puzzle"), ("learn", "lesson")) if fields.has(key)
        ]
        steps = [self._panel(name).read_save(fields) for name in saved]

        def put_in_force() -> None:
            self._mode = mode
            for step in steps:
                step()

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("mode", self._mode)]
        for mode in sorted(self._panels):
            pairs += self._panels[mode].save_fields()
        return pairs

    def _panel(self, mode: str = "") -> Panel:
        """Import the other panels only when they are wanted, so that the page starts sooner."""
        mode = mode or self._mode
        if mode == "puzzles" and mode not in self._panels:
            from chomp_app.web.puzzle_panel import PuzzlePanel

            self._panels[mode] = PuzzlePanel(self)
        if mode == "learn" and mode not in self._panels:
            from chomp_app.web.lesson_panel import LessonPanel

            self._panels[mode] = LessonPanel(self)
        return self._panels[mode]

    def _switch(self, mode: str) -> None:
        self._mode = mode
        self.changed()
