"""The control that ends the shaping of a bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.play.shaper import Shaper
    from gamekit.language import Say
    from gamekit.web.dom import Action


class ShapeView:
    def __init__(self, shaper: Shaper, action: Action) -> None:
        dom.on_click("use-shape", action(shaper.start_game))

    def draw(self, say: Say) -> None:
        """The bar shows all there is."""
