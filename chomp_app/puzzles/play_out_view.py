"""The controls of a puzzle that is being played out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.puzzles.play_out import PlayOut
    from gamekit.language import Say
    from gamekit.web.dom import Action


class PlayOutView:
    def __init__(self, bout: PlayOut, action: Action) -> None:
        self._bout = bout
        dom.on_click("end-play-out", action(bout.go_on))
        dom.on_click("restart-play-out", action(bout.start_over))

    def draw(self, say: Say) -> None:
        dom.set_text("restart-play-out", say(self._bout.restart_label()))
        dom.lead_with("restart-play-out", self._bout.restart_label() == "try_again")
        dom.lead_with("end-play-out", self._bout.ending_shown() == "win")
