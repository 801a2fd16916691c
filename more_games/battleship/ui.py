"""Battleship in the browser: wire the controls to the state, and draw it."""

from __future__ import annotations

from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from more_games.battleship.placing import Placing
from more_games.battleship.state import BattleshipState
from more_games.battleship.status import Status
from more_games.battleship.texts import TEXTS
from more_games.battleship.web.placing_view import PlacingView
from more_games.battleship.web.sea_view import SeaView


class BattleshipPage(MatchPage):
    def __init__(self) -> None:
        state = self._state = BattleshipState(dom.new_seed())
        super().__init__("battleship", TEXTS, "more_games.battleship.ai", state)
        action, place = self.action, self.action(state.place)
        self._own = SeaView("own", lambda cell: place(Placing.choose, cell))
        self._enemy = SeaView("enemy", action(state.shoot))
        self._phase = ""
        PlacingView(self._own.grid, place, action(state.moved))
        dom.on_click("shuffle", action(state.shuffle))
        dom.on_click("start", action(state.settle_fleet))
        dom.on_click("uncover", action(state.uncover))
        dom.on_click("new-game", action(state.new_game))
        dom.on_change("rule-set", action(state.set_rules))
        dom.on_change("opponent", action(state.set_opponent))
        dom.on_toggle("heat-map", action(state.show_heat))

    def begin(self) -> None:
        super().begin()
        self.save()  # The first fleet is random, and a reload should not draw another.

    def draw_match(self) -> None:
        state, match = self._state, self._state.match
        status, phase = Status(match, self.say), state.phase()
        dom.by_id("game").setAttribute("data-phase", phase)
        self.show_status(*status.describe(phase == "cover"))
        dom.set_text("uncover", self.say("uncover", name=status.name(match.player)))
        self._own.draw(state.sight(True, self.say), self.say)
        self._enemy.draw(state.sight(False, self.say), self.say)
        dom.fill("shots", status.last_shots())
        dom.show("summary", match.winner() is not None)
        dom.fill("tallies", [] if match.winner() is None else status.summary(state.needed))
        dom.enable("rotate", state.placing.has_ship())
        dom.by_id("rule-set").value = match.rules.name
        dom.by_id("opponent").value = match.opponent
        dom.by_id("heat-map").checked = state.shows_heat
        before, self._phase = self._phase, phase
        if before and before != phase:
            self._focus_on(phase, before)

    def _focus_on(self, phase: str, before: str) -> None:
        if phase == "cover":
            dom.by_id("uncover").focus()
        elif phase == "battle" or before == "cover":
            grid = (self._enemy if phase == "battle" else self._own).grid
            grid.move_to(grid.cursor[0], grid.cursor[1], True)


if __name__ == "__main__":
    BattleshipPage().start()
