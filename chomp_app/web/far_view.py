"""The controls for friends far away: the player's name, and the other games that are going on."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app._far_friend import FarFriend
    from chomp_app.mode import Say
    from gamekit.web.dom import Action


class FarView:
    def __init__(self, friend: FarFriend, action: Action) -> None:
        self._friend = friend
        self._name_drawn = ""
        self._games_drawn: list[str] = []
        set_name = action(friend.set_name)
        resume = action(friend.game.resume)
        box = dom.by_id("name")
        box.addEventListener("change", lambda _event: set_name(js.guards.boxText(box, 200)))
        dom.on_button("far-list", lambda index: resume(friend.other_games()[int(index)][0]))

    def draw(self, say: Say) -> None:
        game = self._friend.game
        dom.show("name-card", game._is_letter())
        if game.name != self._name_drawn:
            dom.by_id("name").value = self._name_drawn = game.name
        games = [say(text.key, **text.values) for _, text in self._friend.other_games()]
        if games != self._games_drawn:
            self._games_drawn = games
            dom.show("far-games", bool(games))
            dom.fill_buttons("far-list", list(enumerate(games)))
