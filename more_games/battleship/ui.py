"""Battleship in the browser: show each player what that player may see, and take shots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.seeded import Random
from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from more_games.battleship.core import CELLS, EMPTY, RULES, UNKNOWN, cell_name, cell_number
from more_games.battleship.fleets import write_fleet
from more_games.battleship.match import Match, new_match, read_match
from more_games.battleship.texts import TEXTS
from more_games.battleship.web.placing import Placing
from more_games.battleship.web.sea_view import SeaView
from more_games.battleship.web.status import Status

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.web.match_page import AnyMatch

_SHOT_PAUSE_MS = 450
_COVER_PAUSE_MS = 1100
_BLANK = [UNKNOWN] * len(CELLS)


class BattleshipPage(MatchPage):
    match: Match

    def __init__(self) -> None:
        super().__init__("battleship", TEXTS, "more_games.battleship.ai")
        self._own = SeaView("own", self._choose_own, self.say)
        self._enemy = SeaView("enemy", self._shoot, self.say)
        self._placing = Placing(self, self._own.grid)
        self._shows_heat = False
        self._heat: list[int] = []
        self._needed: list[int] = []
        self._viewer: int | None = 0  # Whose view is on the screen. None is the cover.
        self.set_match(new_match(RULES["polish"], "medium", Random(dom.new_seed())))
        dom.on_click("new-game", self._new_game)
        dom.on_click("start", self._settle_fleet)
        dom.on_click("uncover", self._uncover)
        dom.on_change("rule-set", lambda _value: self._new_game())
        dom.on_change("opponent", self._set_opponent)
        dom.on_change("heat-map", lambda _value: self._toggle_heat())

    def is_placing(self) -> bool:
        return not self.match.seas and self._viewer is not None

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self._needed = []
        # After a reload, nobody knows which friend is looking.
        has_secrets = self.match.opponent == "friend" and self.match.placed
        self._viewer = None if has_secrets and self.match.winner() is None else 0

    def begin(self) -> None:
        super().begin()
        self.save()  # The first fleet is random, and a reload should not draw another.

    def open_match(self, match: AnyMatch) -> None:
        """A challenge brings only the enemy's fleet, so one that is being arranged stays."""
        earlier = self.match
        super().open_match(match)
        is_bare = self.match.is_challenge and not self.match.placed
        if is_bare and not earlier.placed and earlier.rules is self.match.rules:
            self.match.fleets[0] = earlier.fleets[0][:]

    def interrupt(self) -> None:
        super().interrupt()
        self._placing.let_go()
        self._heat = []

    def advance(self) -> None:
        match, ask = self.match, self.thinker.ask
        if not match.seas or self._viewer is None:
            return
        chart = match.seas[1 - match.player].chart
        known = [match.rules.name, chart.marks, chart.afloat]
        if match.winner() is not None:
            fleets = [write_fleet(fleet) for fleet in match.fleets]
            ask("shots_needed", [match.rules.name, fleets, "hard"], self._on_needed)
        elif match.is_computers_turn():
            ask("choose_move", known + [match.opponent, dom.new_seed()], self._on_reply)
        elif self._viewer != match.player:
            self.timer.start(_COVER_PAUSE_MS, self._cover)
        elif self._shows_heat:
            ask("heat_map", known, self._on_heat)
        elif match.opponent != "friend":
            self.thinker.warm_up()

    def draw_match(self) -> None:
        match, status = self.match, Status(self.match, self.say)
        is_over = match.winner() is not None
        phase = "cover" if self._viewer is None else "battle" if match.seas else "placing"
        dom.by_id("game").setAttribute("data-phase", phase)
        self.show_status(*status.describe(self._viewer is None))
        dom.set_text("uncover", self.say("uncover", name=status.name(match.player)))
        self._draw_seas(status, is_over)
        status.draw_shots()
        dom.show("summary", is_over)
        if is_over:
            status.draw_summary(self._needed)
        dom.enable("rotate", self._placing.has_ship())
        dom.by_id("rule-set").value = match.rules.name
        dom.by_id("opponent").value = match.opponent
        dom.by_id("heat-map").checked = self._shows_heat

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields, Random(dom.new_seed()))

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        shows_heat = fields.flag("heat")
        return lambda: setattr(self, "_shows_heat", shows_heat)

    def extra_fields(self) -> list[tuple[str, object]]:
        return [("heat", "1" * self._shows_heat)]

    def _draw_seas(self, status: Status, is_over: bool) -> None:
        match, viewer = self.match, self._viewer or 0
        for view, owner in ((self._own, viewer), (self._enemy, 1 - viewer)):
            title = self.say("own_waters" if view is self._own else "enemy_waters")
            if match.opponent == "friend":
                title = self.say("fleet_of", name=status.name(owner))
            sea = match.seas[owner] if match.seas else None
            view.draw_caption(
                title, match.rules.sizes, sea.chart.afloat if sea else match.rules.sizes
            )
            if self._viewer is None or (not sea and view is self._enemy):
                view.draw(_BLANK, [], {}, [])
            elif not sea:
                view.draw(self._berths(), match.fleets[owner], self._placing.highlights(), [])
            else:
                ships = [ship for ship in sea.fleet if owner == viewer or is_over or ship.is_sunk()]
                last = {cell: "last" for cell, _ in sea.shots[-1:]}
                view.draw(sea.chart.marks, ships, last, self._heat if view is self._enemy else [])
            is_target = bool(sea) and not is_over and owner != match.player
            view.grid.holder.classList.toggle("under-fire", is_target)

    def _berths(self) -> list[str]:
        """Dot the cells around each ship, where the rules keep them empty."""
        marks = _BLANK[:]
        for ship in [] if self.match.rules.may_touch else self.match.fleets[self.match.player]:
            for cell in ship.location_around_ship:
                marks[cell_number(cell)] = EMPTY
        return marks

    def _choose_own(self, cell: tuple[int, int]) -> None:
        if self.is_placing():
            self._placing.choose(cell)

    def _shoot(self, cell: tuple[int, int]) -> None:
        match = self.match
        if not match.seas or match.winner() is not None or self._viewer != match.player:
            return
        mark = match.seas[1 - match.player].chart.marks[cell_number(cell)]
        if mark == UNKNOWN:
            self._play(cell)
        else:
            self.remark("known_empty" if mark == EMPTY else "shot_already", cell=cell_name(cell))

    def _play(self, cell: tuple[int, int]) -> None:
        self.match.play(cell)
        self.changed()

    def _on_reply(self, cell: list[int]) -> None:
        self.timer.start(_SHOT_PAUSE_MS, lambda: self._play((cell[0], cell[1])))

    def _on_heat(self, heat: list[int]) -> None:
        self._heat = heat
        self.draw()

    def _on_needed(self, needed: list[int]) -> None:
        self._needed = needed
        self.draw()

    def _settle_fleet(self) -> None:
        if self.is_placing():
            self.match.settle_fleet()
            if self.match.opponent == "friend":
                self._cover()
            else:
                self._uncover()

    def _cover(self) -> None:
        self._viewer = None
        self.changed()
        dom.by_id("uncover").focus()

    def _uncover(self) -> None:
        self._viewer = self.match.player if self.match.opponent == "friend" else 0
        self.changed()
        grid = (self._enemy if self.match.seas else self._own).grid
        grid.move_to(grid.cursor[0], grid.cursor[1], True)

    def _new_game(self) -> None:
        rules, opponent = RULES[dom.by_id("rule-set").value], dom.by_id("opponent").value
        match = new_match(rules, opponent, Random(dom.new_seed()))
        if rules is self.match.rules and opponent != self.match.opponent and not self.match.placed:
            match.fleets[0] = self.match.fleets[0][:]
        self.start_anew(match)

    def _set_opponent(self, opponent: str) -> None:
        """A level can change at any time. A friend would get to see the hidden fleet."""
        if "friend" in (opponent, self.match.opponent):
            self._new_game()
        else:
            self.match.opponent = opponent
            self.changed()

    def _toggle_heat(self) -> None:
        self._shows_heat = not self._shows_heat
        self.changed()


if __name__ == "__main__":
    BattleshipPage().start()
