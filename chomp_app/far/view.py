"""The controls for friends far away: who is who, and the other games that are going on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.far.friend import FarFriend
    from gamekit.language import Say
    from gamekit.web.dom import Action


class FarView:
    def __init__(self, friend: FarFriend, action: Action) -> None:
        self._friend = friend
        self._names_drawn: dict[str, tuple[str, str]] = {}
        self._games_drawn: object = None
        resume = action(friend.resume)
        dom.on_text("name", "change", 200, action(friend.rename_player))
        dom.on_text("friend-name", "change", 200, action(friend.rename_friend))
        dom.on_click("bite-theirs", action(friend.confirm_side))
        dom.on_click("bite-mine", action(friend.claim_last_bite))
        dom.on_click("invite", action(friend.invite))
        dom.on_click("change-sides", action(friend.change_sides))
        dom.on_button("far-list", lambda index: resume(friend.other_games()[int(index)][1]))

    def draw(self, say: Say) -> None:
        game = self._friend.game
        dom.show("name-card", game.is_letter() and not game.match.is_asking())
        if game.is_letter():
            self._draw_names()
            dom.show("other-browser", self._friend.match().sent >= 0)
        games = self._friend.other_games()
        look = (games, game.records.arrivals, say("language"))
        if look != self._games_drawn:
            self._games_drawn = look
            texts = [self._friend.describe(turn, name) for turn, name in games]
            dom.show("far-games", bool(games))
            dom.fill_buttons("far-list", list(enumerate([say(t.key, **t.values) for t in texts])))

    def _draw_names(self) -> None:
        """A box is left alone while its name is the same, since somebody may be typing in it."""
        for box, name in zip(("name", "friend-name"), self._friend.names()):
            shown = (self._friend.game.record.id, name)
            if shown != self._names_drawn.get(box):
                self._names_drawn[box] = shown
                dom.by_id(box).value = name
