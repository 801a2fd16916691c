"""Xiangqi in the browser: turn choices and drags into moves, and show the match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom
from gamekit.web.match_page import MatchPage
from gamekit.web.move_list import MoveList
from more_games.xiangqi.board import (
    BLACK,
    BOTH,
    KIND,
    LETTERS,
    RED,
    SIDE_NAMES,
    move_name,
    point_name,
)
from more_games.xiangqi.core import find_fault
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import Match, read_match
from more_games.xiangqi.texts import TEXTS
from more_games.xiangqi.web.board_view import BoardView
from more_games.xiangqi.web.records_panel import RecordsPanel
from more_games.xiangqi.web.status import describe

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.web.dom import Event

# The display settings: each is a control with that id. "" follows the language.
CHOICES = {"pieces": ("chinese", "western"), "notation": ("chinese", "wxf")}
_MOST_PLIES_TO_FORGET = 4  # A new move that cuts off more leaves the old line on the shelf.
_REPLY_PAUSE_MS = 200  # Lets the player's own piece arrive first.


class XiangqiPage(MatchPage):
    match: Match

    def __init__(self) -> None:
        super().__init__("xiangqi", TEXTS, "more_games.xiangqi.ai")
        self.match = Match()
        self._choices = dict.fromkeys(CHOICES, "")
        self._is_flipped = self._has_two_boards = False
        self._chosen: int | None = None
        self._views = [BoardView("board", self)]
        self._move_list = MoveList(lambda: self.match, self.changed)
        RecordsPanel(self)
        dom.by_id("boards").addEventListener("keydown", self._on_key)
        dom.on_click("new-game", self._new_game)
        dom.on_click("resign", self._resign)
        dom.on_click("flip", self._flip)
        for name in ("opponent", "computer-red"):
            dom.on_change(name, lambda _value: self._set_players())
        dom.on_change("pieces", lambda value: self._set_choice("pieces", value))
        dom.on_change("notation", lambda value: self._set_choice("notation", value))
        dom.on_change("two-boards", lambda _value: self._toggle_second_board())

    def choose(self, point: int) -> None:
        """A click or a key chooses a piece, and then its destination."""
        board = self.match.game.board
        if self._chosen is not None and (
            point == self._chosen or not board.pieces[point] & board.side
        ):
            self.drop(point)
        else:
            self.lift(point)

    def lift(self, point: int) -> bool:
        match = self.match
        piece = match.game.board.pieces[point]
        if match.outcome():
            fault = "game_over"
        elif match.computer_moves_at(match.at):
            fault = "thinking" if match.is_at_end() else "looking_back"
        else:
            fault = (
                "" if piece & match.side_at(match.at) else "not_your_piece" if piece else "no_piece"
            )
        self._chosen = None if fault else point
        self.remark(fault)
        return not fault

    def drop(self, point: int | None) -> None:
        origin, self._chosen = self._chosen, None
        if origin is None or origin == point:
            self.remark("")
        elif point is None:
            self.remark("off_board")
        elif fault := find_fault(self.match.game.board, origin << 7 | point):
            self.remark(fault)
        else:
            self._play(move_name(origin << 7 | point))

    def name_piece(self, piece: int) -> str:
        side, kind = self.say(SIDE_NAMES[piece & BOTH]), self.say(LETTERS[piece & KIND])
        return self.say("piece", side=side, kind=kind)

    def interrupt(self) -> None:
        super().interrupt()
        self._chosen = None
        dom.show("download", False)

    def advance(self) -> None:
        match = self.match
        if match.computer_moves_at(match.at) and match.is_at_end() and not match.outcome():
            question = [match.start, match.moves, match.opponent, dom.new_seed()]
            self.thinker.ask("choose_move", question, self._on_reply)
        elif match.opponent != "friend":
            self.thinker.warm_up()

    def draw_match(self) -> None:
        match = self.match
        is_over = match.outcome() is not None
        message, detail = describe(match, self.say, self.name_piece)
        self.show_status(message, self._describe_choice() or detail)
        self._draw_boards(is_over)
        notation = self._choices["notation"] or ("chinese" if self.language == "zh" else "wxf")
        self._move_list.draw([names[notation == "wxf"] for names in match.names])
        dom.by_id("moves").className = SIDE_NAMES[match.side_at(0)] + "-first"
        dom.by_id("notation").value = notation
        dom.by_id("pieces").value = dom.by_id("boards").className = (
            self._choices["pieces"] or "chinese"
        )
        dom.by_id("opponent").value = match.opponent
        dom.by_id("computer-red").checked = match.computer == "red"
        dom.by_id("computer-red").disabled = match.opponent == "friend"
        dom.by_id("two-boards").checked = self._has_two_boards
        dom.enable("resign", not is_over and match.is_at_end())
        for side in ("red", "black"):
            is_computer = match.opponent != "friend" and side == match.computer
            name = match.tags.get(side) or (self.say("computer") if is_computer else "")
            dom.set_text("name-" + side, name)
            is_to_move = not is_over and side == SIDE_NAMES[match.game.board.side]
            dom.by_id("player-" + side).setAttribute("data-state", "turn" if is_to_move else "")

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        choices = {name: fields.choice(name, values, "") for name, values in CHOICES.items()}
        flags = fields.flag("flipped"), fields.flag("two_boards")

        def put_in_force() -> None:
            self._choices = choices
            self._is_flipped, self._has_two_boards = flags

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [(name, self._choices[name]) for name in sorted(CHOICES)]
        return pairs + [
            ("flipped", "1" * self._is_flipped),
            ("two_boards", "1" * self._has_two_boards),
        ]

    def _draw_boards(self, is_over: bool) -> None:
        match, game = self.match, self.match.game
        if self._has_two_boards and len(self._views) == 1:
            self._views.append(BoardView("second-board", self))
        dom.show("seat-1", self._has_two_boards)
        last_move = game.played[-1][0] if game.played else 0
        marks = {point: "last" for point in (last_move >> 7, last_move & 127) if last_move}
        can_move = not (is_over or match.computer_moves_at(match.at))
        for mark, points in (
            ("movable", game.board.points[game.board.side] if can_move else []),
            ("check", [game.board.generals[game.board.side]] if game.in_check() else []),
            ("chosen", [] if self._chosen is None else [self._chosen]),
            ("target", self._targets()),
        ):
            for point in points:
                marks[point] = marks.get(point, "") + " " + mark
        # Against a computer that plays Red, the player's own side is still the near one.
        is_flipped = self._is_flipped != (match.opponent != "friend" and match.computer == "red")
        pieces = match.identified_pieces()
        for index, view in enumerate(self._views[: 1 + self._has_two_boards]):
            side = BLACK if is_flipped != bool(index) else RED
            view.draw(pieces, marks, last_move, side == BLACK)
            has_turn = self._has_two_boards and not is_over and side == game.board.side
            dom.by_id(f"seat-{index}").classList.toggle("has-turn", has_turn)
            key = "your_turn" if has_turn else "their_turn"
            caption = self.say(key, side=self.say(SIDE_NAMES[side]))
            dom.set_text(
                f"caption-{index}", dom.by_id("message").textContent if is_over else caption
            )

    def _targets(self) -> list[int]:
        origins = [] if self._chosen is None else [self._chosen]
        return sorted(move & 127 for move in self.match.game.board.legal_moves(origins))

    def _describe_choice(self) -> str:
        if self._chosen is None:
            return ""
        targets = ", ".join(point_name(point) for point in self._targets())
        piece = self.name_piece(self.match.game.board.pieces[self._chosen])
        key = "chosen" if targets else "stuck"
        return self.say(key, piece=piece, origin=point_name(self._chosen), targets=targets)

    def _on_key(self, event: Event) -> None:
        if event.key == "Escape":
            self.drop(self._chosen)

    def _on_reply(self, move: str) -> None:
        self.timer.start(_REPLY_PAUSE_MS, lambda: self._play(move))

    def _play(self, move: str) -> None:
        if len(self.match.moves) - self.match.at > _MOST_PLIES_TO_FORGET:
            self.leave_match()
        self.match.play(move)
        self.changed()

    def _new_game(self) -> None:
        self.start_anew(Match(START, self.match.opponent, self.match.computer))

    def _resign(self) -> None:
        self.match.resign()
        self.notify(self.say("resigned"), "take_back", self._take_back_resignation)
        self.dismiss_later()
        self.changed()

    def _take_back_resignation(self) -> None:
        self.match.resigned = ""
        self.changed()

    def _set_players(self) -> None:
        self.match.opponent = dom.by_id("opponent").value
        self.match.computer = "red" if dom.by_id("computer-red").checked else "black"
        self.changed()

    def _set_choice(self, name: str, value: str) -> None:
        self._choices[name] = value
        self.redraw()

    def _flip(self) -> None:
        self._is_flipped = not self._is_flipped
        self.redraw()

    def _toggle_second_board(self) -> None:
        self._has_two_boards = not self._has_two_boards
        self.redraw()


if __name__ == "__main__":
    XiangqiPage().start()
