"""The game's controls: players, score, settings, the move list and the review."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import write_shape
from chomp_app.match import LEVELS, PLAYERS, write_size
from chomp_app.play.buttons import buttons
from chomp_app.play.labels import FAR
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.far.view import FarView
    from chomp_app.play.review_view import ReviewView
    from chomp_app.play.state import PlayState
    from gamekit.language import Say
    from gamekit.web.dom import Action
    from gamekit.web.move_list import MoveListView


class PlayView:
    def __init__(self, state: PlayState, action: Action) -> None:
        self._state = state
        self._move_list: MoveListView | None = None
        self._action = action
        self._far_view: FarView | None = None
        resize = action(state.setup.resize)
        set_opponent = action(state.lineup.set_opponent)
        self._size_drawn: object = None
        self._review_view: ReviewView | None = None
        self._score_drawn: object = None
        for name, method in (
            ("new-game", state.new_game),
            ("hint", state.ask_next_hint),
            ("computer-first", state.lineup.let_computer_start),
            ("level-up", state.lineup.level_up),
            ("reset-score", state.reset_score),
        ):
            dom.on_click(name, action(method))
        dom.on_button("opponents", set_opponent)
        dom.on_change("opponent", set_opponent)
        dom.on_toggle("analysis", action(state.show_winning_bites))
        dom.on_button("presets", resize)
        dom.on_entry("size", "use-size", 200, resize)
        dom.on_entry("divisors", "use-divisors", 200, action(state.setup.choose_divisors))
        dom.on_entry("start", "use-start", 400, action(state.setup.set_start))

    def draw(self, say: Say) -> None:
        state = self._state
        match = state.match
        for name in ("friend", "far"):
            dom.press("with-" + name, match.opponent == name)
        dom.by_id("opponent").value = match.opponent if match.opponent in LEVELS else ""
        dom.set_text("ending", words.ending(match, say) if state.ending_shown() else "")
        self._draw_buttons(say)
        self._draw_score(say)
        self._draw_settings(say)
        self._draw_far(say)
        self._draw_moves()
        self._draw_review(say)

    def _draw_moves(self) -> None:
        state = self._state
        dom.show("moves-card", bool(state.match.moves))
        if self._move_list is None and state.match.moves:
            from gamekit.web.move_list import MoveListView  # It waits for the first bite.

            action = self._action
            self._move_list = MoveListView(
                action(state.go_to), action(state.play_on), action(state.undo)
            )
        if self._move_list:
            is_spared = state.match.is_over() and state.review().is_easy_win()
            labels = state.match.moves if is_spared else state.analysis.move_labels()
            self._move_list.show(state.match, labels)

    def _draw_review(self, say: Say) -> None:
        is_shown = self._state.analysis.has_review() and not self._state.match.is_asking()
        dom.show("review", is_shown)
        if is_shown:
            from chomp_app.play.review_view import ReviewView  # It waits for a game's end.

            self._review_view = self._review_view or ReviewView(self._state, self._action)
            self._review_view.draw(say)

    def _draw_far(self, say: Say) -> None:
        has_far_games = self._state.is_letter() or self._state.records.count(FAR)
        if self._far_view is None and has_far_games:
            from chomp_app.far.view import FarView  # Most pages start without one.

            self._far_view = FarView(self._state.lineup.far_friend(), self._action)
        if self._far_view:
            self._far_view.draw(say)

    def _draw_buttons(self, say: Say) -> None:
        for button in buttons(self._state):
            dom.show(button.name, button.is_shown)
            if button.label:
                dom.set_text(button.name, say(button.label))
                dom.lead_with(button.name, button.is_primary)
        dom.enable("hint", self._state.can_hint())

    def _draw_score(self, say: Say) -> None:
        match = self._state.match
        standings = [self._state.lineup.opponent().standing(player, say) for player in PLAYERS]
        if (standings, match.is_you("second")) != self._score_drawn:
            self._score_drawn = (standings, match.is_you("second"))
            dom.by_id("score").classList.toggle("you-second", match.is_you("second"))
            for player, (name, wins) in zip(PLAYERS, standings):
                dom.set_text("name-" + player, name)
                dom.set_text("wins-" + player, str(wins))
        mover = "" if match.winner() or match.is_asking() else match.player()
        for player in PLAYERS:
            dom.by_id("player-" + player).dataset.state = "turn" if player == mover else ""

    def _draw_settings(self, say: Say) -> None:
        state = self._state
        match = state.match
        dom.by_id("analysis").checked = state.analysis.is_on and match.allows_help()
        dom.by_id("analysis").disabled = not match.allows_help()
        dom.show("no-help", not match.allows_help())
        dom.set_text("no-help", say("far_no_help"))
        if self._size_drawn != (match.size, match.start, match.dividend):
            self._size_drawn = (match.size, match.start, match.dividend)
            dom.by_id("divisors").value = match.dividend or ""
            dom.by_id("start").value = write_shape(match.start)
            dom.by_id("size").value = write_size(match.size)
            is_plain = not (match.start or match.dividend)
            dom.press_chosen("presets", write_size(match.size) if is_plain else "")
        error = state.setup.size_error
        dom.set_text("size-error", say(error.key, **error.values) if error else "")
