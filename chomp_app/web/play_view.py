"""The game's controls: players, score, settings, the move list and the review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import PLAYERS, write_size
from chomp_app.score import name_of
from gamekit.web import dom
from gamekit.web.move_list import MoveListView

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.play import PlayState
    from gamekit.web.dom import Action


class PlayView:
    def __init__(self, state: PlayState, action: Action) -> None:
        self._state = state
        self._move_list = MoveListView(action(state.go_to), action(state.play_on))
        resize, show_mistake = action(state.resize), action(state.show_mistake)
        self._size_drawn = (0, 0)
        self._review_drawn: list[tuple[int, str]] = []
        dom.on_click("new-game", action(state.new_game))
        dom.on_click("hint", action(state.ask_hint))
        dom.on_click("reset-score", action(state.reset_score))
        dom.on_change("opponent", action(state.set_opponent))
        dom.on_toggle("computer-first", action(state.let_computer_start))
        dom.on_toggle("analysis", action(state.show_winning_bites))
        dom.on_button("presets", resize)
        dom.on_button("review-list", lambda ply: show_mistake(int(ply)))
        dom.on_entry("size", "use-size", 200, resize)

    def draw(self, say: Say) -> None:
        state, match = self._state, self._state.match
        winner = match.winner()
        for player in PLAYERS:
            name = name_of(player, match)
            dom.set_text("name-" + player, say(name))
            dom.set_text("wins-" + player, str(state.score.wins[name]))
            mark = ("won" if winner else "turn") * (player == (winner or match.player()))
            dom.by_id("player-" + player).setAttribute("data-state", mark)
        dom.by_id("opponent").value = match.opponent
        dom.by_id("computer-first").checked = match.computer == "first"
        dom.by_id("computer-first").disabled = match.opponent == "friend"
        dom.by_id("analysis").checked = state.analysis.is_on
        dom.enable("hint", state.can_hint())
        if self._size_drawn != match.size:
            self._size_drawn = match.size
            dom.by_id("size").value = write_size(match.size)
        error = state.size_error
        dom.set_text("size-error", say(error.key, **error.values) if error else "")
        self._move_list.show(match, state.move_labels())
        dom.show("review", state.analysis.has_review())
        self._draw_review(*state.analysis.review(say))

    def _draw_review(self, note: str, entries: list[tuple[int, str]]) -> None:
        dom.set_text("review-note", note)
        if entries != self._review_drawn:
            self._review_drawn = entries
            dom.by_id("review-list").replaceChildren()
            for ply, text in entries:
                dom.add(dom.add(dom.by_id("review-list"), "li"), "button", text=text).value = ply
