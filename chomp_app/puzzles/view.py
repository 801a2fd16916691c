"""The controls of the puzzles. The daily one shares them, so one view serves both modes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.puzzles.attempt import Attempt
    from chomp_app.puzzles.play_out import PlayOut
    from chomp_app.puzzles.run import PuzzleRun
    from gamekit.language import Say
    from gamekit.web.dom import Action


class PuzzleView:
    def __init__(self, attempt: Attempt, action: Action) -> None:
        self._router = attempt.router
        dom.on_change("level", action(lambda level: self._shown().pick_level(level)))
        dom.on_click("next-puzzle", action(lambda: cast("PuzzleRun", self._shown()).go_on()))
        dom.on_click("show-answer", action(lambda: self._shown().show_answer()))
        dom.on_click("play-out", action(self._play_out))

    def draw(self, say: Say) -> None:
        attempt = self._shown()
        dom.by_id("level").value = attempt.level_shown()
        for name, text in attempt.counts(say):
            dom.set_text(name, text)
        dom.show("show-answer", attempt.is_open())
        dom.show("play-out", attempt.can_play_out())
        dom.set_text("next-puzzle", say("skip_puzzle" if attempt.is_open() else "next_puzzle"))
        dom.lead_with("next-puzzle", not attempt.is_open())
        dom.show("share-result", bool(attempt.link_lead(say)))

    def _shown(self) -> Attempt:
        return cast("Attempt", self._router.shown())

    def _play_out(self) -> None:
        cast("PlayOut", self._router.open("play_out")).begin_in(self._shown().trap_shown())
