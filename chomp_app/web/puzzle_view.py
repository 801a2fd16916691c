"""The puzzles' controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.puzzle_run import PuzzleRun
    from gamekit.web.dom import Action


class PuzzleView:
    def __init__(self, run: PuzzleRun, action: Action) -> None:
        self._run = run
        dom.on_change("level", action(run.choose_level))
        dom.on_click("next-puzzle", action(run.go_on))
        dom.on_click("show-answer", action(run.show_answer))

    def draw(self, say: Say) -> None:
        run = self._run
        dom.by_id("level").value = run.puzzle.level
        dom.set_text("streak", str(run.streak))
        dom.set_text("best-streak", str(run.best_streak))
        dom.enable("show-answer", run.is_open())
