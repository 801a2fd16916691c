"""Battleship in the browser: wire the controls to the state, and draw it."""

from __future__ import annotations

import js

from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from more_games.battleship.placing import Placing
from more_games.battleship.state import BattleshipState
from more_games.battleship.status import Status
from more_games.battleship.texts import TEXTS
from more_games.battleship.web.placing_view import PlacingView
from more_games.battleship.web.sea_view import SeaView


class BattleshipPage(MatchPage):
    board_id = "seas"

    def __init__(self) -> None:
        state = self._state = BattleshipState(dom.new_seed())
        super().__init__("battleship", TEXTS, "more_games.battleship.ai", state)
        action = self.action
        place = self.action(state.place)
        self._own = SeaView("own", lambda cell: place(Placing.choose, cell))
        self._enemy = SeaView("enemy", action(state.shoot))
        self._phase = ""
        self._is_over = False
        PlacingView(self._own.grid, place, action(state.moved))
        dom.on_click("shuffle", action(state.shuffle))
        dom.on_click("start", action(state.settle_fleet))
        dom.on_click("uncover", action(state.uncover))
        # A late tap leaves the focus where Tab leads to the cover's button.
        dom.by_id("cover").addEventListener("mousedown", lambda event: event.preventDefault())
        dom.on_click("new-game", action(state.new_game))
        dom.on_change("rule-set", self.revealing(state.set_rules))
        dom.on_change("opponent", self.revealing(state.set_opponent))
        dom.on_toggle("heat-map", action(state.show_heat))

    def begin(self) -> None:
        super().begin()
        self.save()  # The first fleet is random, and a reload should not draw another.

    def draw_match(self) -> None:
        state = self._state
        match = self._state.match
        status = Status(match, self.say)
        phase = state.phase()
        dom.by_id("game").setAttribute("data-phase", phase)
        dom.by_id("game").classList.toggle("hunt", match.is_hunt)
        self.show_status(*status.describe(state.viewer))
        dom.set_text("uncover", self.say("uncover", name=status.name(match.player)))
        dom.set_text("last-turn", status.last_turn() if phase == "cover" else "")
        dom.set_text("link-contents", status.link_contents(state.sender()))
        dom.enable("share", state.sender() is not None)
        self._own.draw(state.sight(True, self.say), self.say)
        self._enemy.draw(state.sight(False, self.say), self.say)
        dom.fill("shots", status.last_shots())
        is_over = match.winner() is not None
        dom.by_id("game").classList.toggle("over", is_over)
        dom.show("summary", is_over)
        practice = [self.say("was_practice")] if state.record.is_practice() else []
        dom.fill("tallies", practice + status.summary(state.needed) if is_over else [])
        dom.show("send-score", match.is_hunt)
        self._draw_scores(status.scores())
        answers = [self.in_words(line) for line in state.answer_lines()]
        dom.show("answer-card", bool(answers))
        dom.fill("answers", answers)
        dom.enable("rotate", state.placing.has_ship())
        dom.by_id("rule-set").value = match.rules.name
        dom.by_id("opponent").value = match.opponent
        dom.by_id("heat-map").checked = state.shows_heat
        before = self._phase
        self._phase = phase
        if before and before != phase:
            self._focus_on(phase, before)
        if is_over and not self._is_over:
            js.guards.reveal(dom.by_id("call"), "nearest")
        self._is_over = is_over

    def _draw_scores(self, scores: list[tuple[str, str, bool]]) -> None:
        dom.show("scores", bool(scores))
        for index, (name, shots, has_won) in enumerate(scores):
            dom.set_text(f"scorer-{index}", name)
            dom.set_text(f"score-{index}", shots)
            dom.by_id(f"score-{index}").parentElement.classList.toggle("better", has_won)

    def _focus_on(self, phase: str, before: str) -> None:
        if before == "placing":  # Later on, scrolling could bring the cover's button under a tap.
            js.guards.reveal(dom.by_id("seas"), "nearest")
        for view in (self._own, self._enemy):  # A cursor shows where the last player's ship is.
            view.grid.move_to(0, 0, False)
        if phase == "cover":  # Not on its button, which a key meant for the board would press.
            js.guards.focusInPlace(dom.by_id("message"))
        elif phase == "battle" or before == "cover":
            view = self._enemy if phase == "battle" else self._own
            view.grid.move_to(0, 0, True)


if __name__ == "__main__":
    BattleshipPage().start()
