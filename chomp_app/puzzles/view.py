"""The controls of the puzzles. The daily one shares them, so one view serves both modes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.puzzles.run import Attempt
    from gamekit.web.dom import Action


class PuzzleView:
    def __init__(self, attempt: Attempt, action: Action) -> None:
        shown = self._shown = attempt.router.shown
        dom.on_change("level", action(lambda level: shown().pick_level(level)))
        dom.on_click("next-puzzle", action(lambda: shown().go_on()))
        dom.on_click("show-answer", action(lambda: shown().show_answer()))
        dom.on_click("play-out", action(lambda: shown().play_out()))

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
