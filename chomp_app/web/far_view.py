"""The controls for friends far away: the player's name, and the other games that are going on."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.far_play import FarPlayState
    from chomp_app.mode import Say
    from gamekit.web.dom import Action


class FarView:
    def __init__(self, state: FarPlayState, action: Action) -> None:
        self._state = state
        self._name_drawn = ""
        self._games_drawn: list[str] = []
        set_name, resume = action(state.set_name), action(state.resume)
        box = dom.by_id("name")
        box.addEventListener("change", lambda _event: set_name(js.guards.boxText(box, 200)))
        dom.on_button("far-list", lambda index: resume(state.other_far_games()[int(index)][0]))

    def draw(self, say: Say) -> None:
        state = self._state
        dom.show("name-card", state.far() is not None)
        if state.name != self._name_drawn:
            dom.by_id("name").value = self._name_drawn = state.name
        games = [say(text.key, **text.values) for _, text in state.other_far_games()]
        if games != self._games_drawn:
            self._games_drawn = games
            dom.show("far-games", bool(games))
            dom.fill_buttons("far-list", list(enumerate(games)))
