"""The line that a pupil hands in, and the box for their name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Game
    from gamekit.web.dom import Action


class HandInView:
    def __init__(self, game: Game, action: Action) -> None:
        self._game = game
        dom.on_text("own-name", "input", 200, action(game.set_name))

    def draw(self, deeds: str) -> None:
        dom.set_text("deeds", deeds)
        dom.show("signature", bool(deeds))
        box = dom.by_id("own-name")
        if deeds and not box.matches(":focus"):  # Or a space would be lost as it is typed.
            box.value = self._game.name
