"""The game itself: players, score, settings, the move list and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match
from chomp_app.notation import read_size
from chomp_app.score import Score, name_of, read_score
from chomp_app.web.analysis_view import AnalysisView
from chomp_app.web.panel import Panel
from chomp_core import check_winner, chomp, row_lengths
from gamekit.language import Refusal
from gamekit.web import dom
from gamekit.web.move_list import MoveList

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields
    from gamekit.web.dom import Event


class PlayPanel(Panel):
    def __init__(self, page: ChompPage) -> None:
        super().__init__(page)
        self._score = Score()
        self._analysis = AnalysisView(page)
        self._move_list = MoveList(lambda: page.match, page.changed)
        self._size_drawn = (0, 0)
        dom.on_click("new-game", lambda: self._start_anew(page.match.size))
        dom.on_click("reset-score", self._reset_score)
        dom.on_change("opponent", lambda _value: self._set_players())
        dom.on_change("computer-first", lambda _value: self._set_players())
        dom.on_child(dom.by_id("presets"), "click", "button", lambda size: self._resize(size.value))
        dom.by_id("size-form").addEventListener("submit", self._on_size_form)

    def forget_match(self) -> None:
        self._score.holder = ""
        self._analysis.forget_match()

    def award(self, winner: str) -> None:
        self._score.award(name_of(winner, self.page.match))

    def bar(self) -> list[list[str]]:
        return self.page.match.bar

    def size(self) -> tuple[int, int]:
        return self.page.match.size

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        return self._analysis.marks()

    def status(self) -> tuple[str, str]:
        match, say = self.page.match, self.page.say
        winner = match.winner()
        parts = [self._analysis.describe()]
        if match.computer_moves_at(match.at):
            parts = [parts[0] or say("thinking" if match.is_at_end() else "looking_back")]
        if match.at:
            who = say(name_of(PLAYERS[(match.at - 1) % 2], match))
            parts.insert(0, say("ate", who=who, block=match.moves[match.at - 1]))
        detail = " ".join(parts).strip() or say("invitation")
        return say("winner_" + winner if winner else "turn_" + match.player()), detail

    def draw(self) -> None:
        match = self.page.match
        winner = match.winner()
        for player in PLAYERS:
            name = name_of(player, match)
            dom.set_text("name-" + player, self.page.say(name))
            dom.set_text("wins-" + player, str(self._score.wins[name]))
            state = "won" if winner else "turn"
            is_active = player == (winner or match.player())
            dom.by_id("player-" + player).setAttribute("data-state", state if is_active else "")
        dom.by_id("opponent").value = match.opponent
        dom.by_id("computer-first").checked = match.computer == "first"
        dom.by_id("computer-first").disabled = match.opponent == "friend"
        if self._size_drawn != match.size:
            self._size_drawn = match.size
            dom.by_id("size").value = f"{match.size[0]}x{match.size[1]}"
        mistakes = self._analysis.mistakes()
        self._move_list.draw(
            [move + "?" * (ply in mistakes) for ply, move in enumerate(match.moves)]
        )
        self._analysis.draw()

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        match = self.page.match
        if match.computer_moves_at(match.at):
            self.page.remark("wait" if match.is_at_end() else "looking_back")
            return
        self._play(bite, wins)
        self.page.changed()

    def advance(self) -> None:
        match, page = self.page.match, self.page
        if self._analysis.request() or match.opponent == "friend":
            return
        if match.computer_moves_at(match.at) and match.is_at_end():
            question = [row_lengths(match.bar), match.opponent, dom.new_seed()]
            page.thinker.ask("choose_move", question, self._on_reply)
        elif match.opponent == "perfect":
            page.thinker.ask("prepare", [row_lengths(match.bar)], None)
        else:
            page.thinker.warm_up()

    def save_fields(self) -> list[tuple[str, object]]:
        return self._score.fields() + [("analysis", "1" if self._analysis.is_on else "")]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        score, is_on = read_score(fields), fields.flag("analysis")

        def put_in_force() -> None:
            self._score = score
            self._analysis.is_on = is_on

        return put_in_force

    def _on_reply(self, reply: list[int]) -> None:
        bite = (reply[0], reply[1])
        wins = check_winner(chomp(self.bar(), *bite))
        self.page.aim_and_bite(bite, lambda: self._play(bite, wins))

    def _play(self, bite: tuple[int, int], wins: bool) -> None:
        match = self.page.match
        if wins:
            self.award(match.player())
        match.play(bite)

    def _start_anew(self, size: tuple[int, int]) -> None:
        self.page.start_anew(Match(size, self.page.match.opponent, self.page.match.computer))

    def _reset_score(self) -> None:
        self._score = Score()
        self.page.changed()

    def _set_players(self) -> None:
        """An unfinished game goes on, so that a class can hand a position to the computer."""
        match, opponent = self.page.match, dom.by_id("opponent").value
        computer = "first" if dom.by_id("computer-first").checked else "second"
        if match.winner():
            self.page.start_anew(Match(match.size, opponent, computer))
        else:
            match.opponent, match.computer = opponent, computer
            self.page.changed()

    def _on_size_form(self, event: Event) -> None:
        event.preventDefault()
        self._resize(js.guards.boxText(dom.by_id("size"), 200))

    def _resize(self, text: str) -> None:
        try:
            size = read_size(text, LONGEST_SIDE_IN_PAGE)
        except Refusal as cause:
            dom.set_text("size-error", cause.explain(self.page.language))
            return
        dom.set_text("size-error", "")
        self._start_anew(size)
