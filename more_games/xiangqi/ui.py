"""Xiangqi in the browser: wire the controls to the state, and draw it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from gamekit.web.move_list import MoveListView
from more_games.xiangqi.board import BLACK, RED, SIDE_NAMES
from more_games.xiangqi.state import XiangqiState
from more_games.xiangqi.texts import TEXTS
from more_games.xiangqi.web.board_view import BoardView
from more_games.xiangqi.web.records_view import RecordsView

if TYPE_CHECKING:
    from gamekit.web.dom import Event


class XiangqiPage(MatchPage):
    board_id = "boards"

    def __init__(self) -> None:
        state = self._state = XiangqiState(dom.new_seed())
        super().__init__("xiangqi", TEXTS, "more_games.xiangqi.ai", state)
        action = self.action
        revealing = self.revealing
        self._boards: list[BoardView] = []
        self._move_list = MoveListView(revealing(state.go_to), revealing(state.play_on))
        self._records = RecordsView(state, revealing, self.say)
        dom.by_id("boards").addEventListener("keydown", self._on_key)
        dom.on_click("new-game", action(state.new_game))
        dom.on_click("resign", action(state.resign))
        dom.on_click("back-to-record", action(state.back_to_record))
        dom.on_click("flip", action(state.flip))
        dom.on_change("opponent", action(state.set_opponent))
        dom.on_toggle("computer-red", action(state.give_computer_red))
        dom.on_toggle("two-boards", action(state.show_two_boards))
        dom.on_change("pieces", action(lambda value: state.set_choice("pieces", value)))
        dom.on_change("notation", action(lambda value: state.set_choice("notation", value)))

    def draw_match(self) -> None:
        state = self._state
        match = self._state.match
        mover = 0 if match.outcome() else match.game.board.side
        message, detail = state.status(self.say, self.language)
        self.show_status(message, detail)
        self._draw_boards(mover, message)
        notation = state.notation(self.language)
        labels = [wxf if notation == "wxf" else chinese for chinese, wxf in match.names]
        self._move_list.show(match, labels)
        dom.by_id("moves").className = SIDE_NAMES[match.side_at(0)] + "-first"
        dom.by_id("moves").style.cssText = f"--first: {match.game.move_number(0)}"
        dom.by_id("notation").value = notation
        pieces = state.choices["pieces"] or "chinese"
        dom.by_id("pieces").value = pieces
        dom.by_id("boards").className = pieces
        dom.by_id("opponent").value = match.opponent
        dom.by_id("computer-red").checked = match.computer == "red"
        dom.by_id("computer-red").disabled = match.opponent == "friend"
        dom.by_id("two-boards").checked = state.has_two_boards
        dom.enable("resign", bool(mover))
        dom.lead_with("new-game", not mover)
        for side in (RED, BLACK):
            name = SIDE_NAMES[side]
            dom.set_text("name-" + name, state.player_name(name, self.say))
            dom.by_id("player-" + name).setAttribute("data-state", "turn" if side == mover else "")
        self._draw_study()
        self._records.draw()

    def _draw_study(self) -> None:
        state = self._state
        document = self._state.match.document
        heading = state.heading()
        comments = state.comments(self.say)
        has_comments = bool(comments or (document and document.notes))
        dom.set_text("heading", heading)
        dom.set_text("comments", comments)
        dom.show("comments", has_comments)
        dom.show("notes", bool(heading) or has_comments)
        dom.show("back-to-record", state.tried_record() is not None)
        dom.by_id("boards").classList.toggle("tried", bool(state.match.tried_from))

    def _draw_boards(self, mover: int, message: str) -> None:
        state = self._state
        pieces = state.match.identified_pieces()
        marks = state.marks(state.side_to_move())
        dom.show("seat-1", state.has_two_boards)
        for index, side in enumerate(state.near_sides()):
            if index == len(self._boards):
                actions = [self.action(method) for method in (state.choose, state.lift, state.drop)]
                name = "board" if index == 0 else "second-board"
                self._boards.append(BoardView(name, *actions))
            self._boards[index].draw(pieces, marks, state.last_move(), side == BLACK, self.say)
            has_turn = state.has_two_boards and side == mover
            dom.by_id(f"seat-{index}").classList.toggle("has-turn", has_turn)
            key = "your_turn" if has_turn else "their_turn"
            caption = self.say(key, side=self.say(SIDE_NAMES[side]))
            dom.set_text(f"caption-{index}", caption if mover else message)

    def _on_key(self, event: Event) -> None:
        if event.key == "Escape":
            self.action(self._state.let_go)()


if __name__ == "__main__":
    XiangqiPage().start()
