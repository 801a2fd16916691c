"""All that Xiangqi's page knows and decides."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit import texts
from gamekit.fields import Fields
from gamekit.language import Phrase, worded
from gamekit.match_state import MatchState
from gamekit.saves import LONGEST_SAVE
from gamekit.state import BRIEF, Task
from more_games.xiangqi.board import BLACK, RED, SIDE_NAMES, move_name, point_name
from more_games.xiangqi.core import find_fault
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import Match, read_match
from more_games.xiangqi.status import describe, piece_name
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.earlier import Line
    from gamekit.match_state import AnyMatch

# The display settings and their values. "" follows the language.
CHOICES = {"pieces": ("chinese", "western"), "notation": ("chinese", "wxf")}
_REPLY_PAUSE_MS = 200  # Lets the player's own piece arrive first.


class XiangqiState(MatchState):
    match: Match
    changing_keys = MatchState.changing_keys + ("result", "resigned")

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.match = Match()
        self.choices = dict.fromkeys(CHOICES, "")
        self.is_flipped = self.has_two_boards = False
        self.chosen: int | None = None
        self.is_reading = False
        self.titles: list[str] = []
        self._browsed: list[tuple[str, object]] = []

    # What the player does

    def choose(self, point: int) -> None:
        """A click or a key chooses a piece, and then its destination."""
        board = self.match.game.board
        is_other_piece = point != self.chosen and board.pieces[point] & board.side
        if self.chosen is None or is_other_piece:
            self.lift(point)
        else:
            self.drop(point)

    def lift(self, point: int) -> None:
        match, self.chosen = self.match, None
        piece = match.game.board.pieces[point]
        if match.outcome():
            raise TEXTS.refusal("game_over")
        if match.computer_moves_at(match.at):
            raise texts.TEXTS.refusal("thinking" if match.is_at_end() else "looking_back")
        if not piece & match.side_at(match.at):
            raise TEXTS.refusal("not_your_piece" if piece else "no_piece")
        self.chosen = point

    def drop(self, point: int | None) -> None:
        origin, self.chosen = self.chosen, None
        if origin is None or origin == point:
            return
        if point is None:
            raise TEXTS.refusal("off_board")
        if fault := find_fault(self.match.game.board, origin << 7 | point):
            raise TEXTS.refusal(fault)
        self._play(move_name(origin << 7 | point))

    def let_go(self) -> None:
        self.chosen = None

    def new_game(self) -> None:
        self.start_anew(Match(START, self.match.opponent, self.match.computer))

    def resign(self) -> None:
        self.change_line(self.match.resign)
        self.notify(Phrase("resigned"), BRIEF, "take_back", self._take_back_resignation)

    def set_opponent(self, opponent: str) -> None:
        self.match.opponent = opponent
        self.moved()

    def give_computer_red(self, has_red: bool) -> None:
        self.match.computer = "red" if has_red else "black"
        self.moved()

    def set_choice(self, name: str, value: str) -> None:
        self.choices[name] = value

    def flip(self) -> None:
        self.is_flipped = not self.is_flipped

    def show_two_boards(self, has_two: bool) -> None:
        self.has_two_boards = has_two

    def begin_reading(self) -> None:
        self.is_reading = True
        self.notify(Phrase("reading"))

    def refuse_record(self, key: str) -> None:
        self.notify(Phrase("bad_record", cause=Phrase(key)))

    def take_record(self, answer: dict[str, Any]) -> None:
        self.is_reading, self.titles = False, answer.get("titles", self.titles)
        if "error" in answer:
            self.notify(Phrase("bad_record", cause=worded(answer["error"])))
        else:
            self._open_record(answer["game"], is_same_file="titles" not in answer)

    def _open_record(self, save: str, is_same_file: bool) -> None:
        """Show a game of a record. Browsing through a file puts none of its games aside."""
        match = read_match(Fields(save, LONGEST_SAVE))
        if not match.moves:  # A bare position is for playing, with the reader to move.
            match.opponent = self.match.opponent
            match.computer = SIDE_NAMES[match.side_at(1)]
        is_known = self.find_known(match) is not None
        if is_same_file and self.match.fields(for_link=False) == self._browsed:
            self.set_match(Match())
        self.open_match(match)
        self._browsed = [] if is_known else match.fields(for_link=False)

    # What is shown

    def status(self, say: Callable[..., str]) -> tuple[str, str]:
        message, detail = describe(self.match, say, lambda piece: piece_name(piece, say))
        if self.chosen is None:
            return message, detail
        targets = ", ".join(point_name(point) for point in self._targets())
        piece = piece_name(self.match.game.board.pieces[self.chosen], say)
        key = "chosen" if targets else "stuck"
        return message, say(key, piece=piece, origin=point_name(self.chosen), targets=targets)

    def side_to_move(self) -> int:
        """Give RED or BLACK, or 0 once the game is over."""
        return 0 if self.match.outcome() else self.match.game.board.side

    def last_move(self) -> int:
        played = self.match.game.played
        return played[-1][0] if played else 0

    def marks(self, side_to_move: int) -> dict[int, str]:
        """Give the class names of each point that has any."""
        match, game, last = self.match, self.match.game, self.last_move()
        marks = {point: "last" for point in (last >> 7, last & 127) if last}
        can_move = side_to_move and not match.computer_moves_at(match.at)
        for mark, points in (
            ("movable", game.board.points[side_to_move] if can_move else []),
            ("check", [game.board.generals[game.board.side]] if game.in_check() else []),
            ("chosen", [] if self.chosen is None else [self.chosen]),
            ("target", self._targets()),
        ):
            for point in points:
                marks[point] = marks.get(point, "") + " " + mark
        return marks

    def near_sides(self) -> list[int]:
        """Give the side at the bottom of each board. Against the computer it is the person's."""
        is_black = self.match.opponent != "friend" and self.match.computer == "red"
        sides = [BLACK, RED] if self.is_flipped != is_black else [RED, BLACK]
        return sides[: 1 + self.has_two_boards]

    def notation(self, language: str) -> str:
        return self.choices["notation"] or ("chinese" if language == "zh" else "wxf")

    def player_name(self, side: str, say: Callable[..., str]) -> str:
        is_computer = self.match.opponent != "friend" and side == self.match.computer
        return self.match.tags.get(side) or (say("computer") if is_computer else "")

    # What MatchState asks

    def task(self) -> Task | None:
        match = self.match
        if match.computer_moves_at(match.at) and match.is_at_end() and not match.outcome():
            question = [match.start, match.moves, match.opponent, self.seed]
            return Task("choose_move", question, self._play, _REPLY_PAUSE_MS)
        return None if match.opponent == "friend" else Task()

    def title(self, line: Line) -> Phrase:
        names = [line.value(side) for side in ("red", "black")]
        if any(names):
            return Phrase("pairing", red=names[0] or "?", black=names[1] or "?")
        opponent = Phrase("against_" + line.value("opponent"))
        return Phrase("set_up" if line.value("fen") else "usual_start", opponent=opponent)

    def ending(self, match: AnyMatch) -> str:
        outcome = match.final_outcome() if isinstance(match, Match) else None
        return "won_" + (outcome.winner or "nobody") if outcome else ""

    def moved(self) -> None:
        super().moved()
        self.chosen = None

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        choices = {name: fields.choice(name, values, "") for name, values in CHOICES.items()}
        flags = fields.flag("flipped"), fields.flag("two_boards")

        def put_in_force() -> None:
            self.choices = choices
            self.is_flipped, self.has_two_boards = flags

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [(name, self.choices[name]) for name in sorted(CHOICES)]
        return pairs + [
            ("flipped", "1" * self.is_flipped),
            ("two_boards", "1" * self.has_two_boards),
        ]

    def _targets(self) -> list[int]:
        origins = [] if self.chosen is None else [self.chosen]
        return sorted(move & 127 for move in self.match.game.board.legal_moves(origins))

    def _play(self, move: str) -> None:
        self.change_line(self.match.play, move)

    def _take_back_resignation(self) -> None:
        self.match.resigned = ""
