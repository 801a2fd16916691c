"""The controls of the puzzles, the daily one included."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.state import ChompState
    from gamekit.web.dom import Action


class PuzzleView:
    def __init__(self, state: ChompState, action: Action) -> None:
        self._state = state
        dom.on_change("level", action(state.choose_puzzle_level))
        dom.on_click("next-puzzle", action(state.puzzles().go_on))
        dom.on_click("show-answer", action(lambda: state.attempt().show_answer()))

    def draw(self, say: Say) -> None:
        state, is_daily = self._state, self._state.mode == "daily"
        run, is_open = state.puzzles(), state.attempt().is_open()
        dom.press("daily", is_daily)
        dom.by_id("level").value = "" if is_daily else run.puzzle.level
        if is_daily:
            dom.set_text("tally", say("daily_run", run=state.daily().days_in_a_row()))
        dom.set_text("streak", str(run.streak))
        dom.set_text("best-streak", str(run.best_streak))
        dom.enable("show-answer", is_open)
        dom.show("next-puzzle", not is_daily)
        dom.show("share-result", is_daily and not is_open)
