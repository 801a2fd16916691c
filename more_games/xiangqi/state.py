"""All that Xiangqi's page knows and decides. What concerns records is in study.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit import texts
from gamekit.fields import write_flag
from gamekit.language import Phrase
from gamekit.recording import PERSON
from gamekit.saving.record import SEEN
from gamekit.state import BRIEF, Task
from more_games.xiangqi.board import BLACK, RED, move_name
from more_games.xiangqi.core import find_fault
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import OPPONENTS, SIDES, Match, read_match
from more_games.xiangqi.status import describe, describe_choice, waiting_key
from more_games.xiangqi.study import StudyState
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.link_state import AnyMatch
    from gamekit.saving.record import Record

# The display settings and their values. "" follows the language.
CHOICES = {"pieces": ("chinese", "western"), "notation": ("chinese", "wxf")}
_REPLY_PAUSE_MS = 200  # Lets the player's own piece arrive first.


class XiangqiState(StudyState):
    save_parts = {  # noqa: RUF012 (It is never changed.)
        "settings": (
            "pieces",
            "notation",
            "flipped",
            "two_boards",
            "usual_computer",
            "usual_opponent",
        )
    }

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.choices = dict.fromkeys(CHOICES, "")
        self.is_flipped = self.has_two_boards = False
        self.chosen: int | None = None

    # What the player does

    def choose(self, point: int) -> None:
        """A click or a key chooses a piece, and then its destination."""
        board = self.match.game.board
        is_other_piece = point != self.chosen and board.pieces[point] & board.side
        last_move = self.last_move()
        if self.chosen is None and last_move and point == last_move & 127:
            return  # A double tap's second half. The status tells of that very piece.
        if self.chosen is None or is_other_piece:
            self.lift(point)
        elif point == self.chosen:
            self.let_go()
        else:
            self.drop(point)

    def lift(self, point: int) -> None:
        match = self.match
        self.chosen = None
        piece = match.game.board.pieces[point]
        if not self.side_to_move():
            raise TEXTS.refusal("game_over")
        if self._is_computers_turn():
            key = waiting_key(match)
            raise (TEXTS if key == "record_ends" else texts.TEXTS).refusal(key)
        if not piece & match.side_at(match.at):
            raise TEXTS.refusal("not_your_piece" if piece else "no_piece")
        self.chosen = point

    def drop(self, point: int | None) -> None:
        """A piece that is put back stays chosen, since an unsteady tap is such a drag."""
        origin = self.chosen
        if origin is None or origin == point:
            return
        self.chosen = None
        if point is None:
            raise TEXTS.refusal("off_board")
        move = (origin << 7) | point
        if fault := find_fault(self.match.game.board, move):
            raise TEXTS.refusal(fault)
        self._play(move_name(move))

    def let_go(self) -> None:
        self.chosen = None

    def new_game(self) -> None:
        match = self.match
        computer = self.usual_computer or match.computer
        self.usual_computer = ""
        self.start_anew(Match(START, self.next_opponent(), computer))
        if computer != match.computer and self.match.opponent != "friend":
            self.notify(Phrase("own_side_again", side=Phrase(computer)), BRIEF)

    def resign(self) -> None:
        if self.match.outcome():
            raise TEXTS.refusal("game_over")
        self.leave_record()
        self.keep_details()
        before = self.records.get(self.record.name)
        self.change_line(self.match.resign)
        self.notify(Phrase("resigned"), BRIEF, "take_back", lambda: self._take_back(before))

    def play_on(self) -> None:
        self.leave_record()
        super().play_on()

    def open_link(self, fields: Fields) -> None:
        is_idle = fields.has("computer") and not fields.has("opponent")
        super().open_link(fields)
        self.usual_computer = ""
        self._let_computer_try()
        if is_idle:
            self.notify(Phrase("computer_not_chosen"))

    def set_opponent(self, opponent: str) -> None:
        if opponent != self.match.opponent:
            self._change_players(opponent, self.match.computer)
        self.usual_opponent = opponent

    def give_computer_red(self, has_red: bool) -> None:
        self.usual_computer = ""
        computer = "red" if has_red else "black"
        if computer != self.match.computer:
            self._change_players(self.match.opponent, computer)

    def set_choice(self, name: str, value: str) -> None:
        self.choices[name] = value

    def flip(self) -> None:
        self.is_flipped = not self.is_flipped

    def show_two_boards(self, has_two: bool) -> None:
        self.has_two_boards = has_two

    # What is shown

    def status(self, say: Callable[..., str], language: str = "en") -> tuple[str, str]:
        """Chinese names moves as the move list does, and English by their points."""
        notation = self.notation(language) if language == "zh" else ""
        message, detail = describe(self.match, say, notation)
        if self.record.is_practice() and self.match.outcome() and not self.match.tried_from:
            return message, detail + " " + say("was_practice")
        if self.chosen is None:
            return message, detail
        return message, describe_choice(self.match.game.board, self.chosen, say, notation)

    def side_to_move(self) -> int:
        """Give RED or BLACK, or 0 once the game is over. A record's result stops no try."""
        match = self.match
        board = match.game.board
        is_over = not board.legal_moves() if match.is_record() else match.outcome()
        return 0 if is_over else board.side

    def last_move(self) -> int:
        played = self.match.game.played
        return played[-1][0] if played else 0

    def marks(self, side_to_move: int) -> dict[int, str]:
        """Give the class names of each point that has any."""
        game = self.match.game
        last = self.last_move()
        marks = {point: "last" for point in (last >> 7, last & 127) if last}
        can_move = side_to_move and not self._is_computers_turn()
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
        return sides if self.has_two_boards else sides[:1]

    def notation(self, language: str) -> str:
        return self.choices["notation"] or ("chinese" if language == "zh" else "wxf")

    def player_name(self, side: str, say: Callable[..., str]) -> str:
        is_computer = self.match.opponent != "friend" and side == self.match.computer
        return self.match.tags.get(side) or (say("computer") if is_computer else "")

    # What MatchState asks

    def task(self) -> Task | None:
        match = self.match
        if self._is_computers_turn() and not match.awaits_play_on():
            question = [match.start, match.moves, match.opponent, self.seed]
            return Task("choose_move", question, self._play, _REPLY_PAUSE_MS)
        return None if match.opponent == "friend" else Task()

    def title(self, record: Record) -> Phrase:
        names = [record.value(side) for side in ("red", "black")]
        if any(names):
            return Phrase("pairing", red=names[0] or "?", black=names[1] or "?")
        if record.value("event"):
            return Phrase("named", name=record.value("event"))
        is_record = record.value("record") or record.value("result")
        opponent = "friend" if is_record else record.value("opponent")
        key = "set_up" if record.value("fen") else "usual_start"
        if record.value("tried_from"):
            key = "tried"
        if opponent != "friend" and record.standing != SEEN:
            key += "_own_side"
        side = "black" if record.value("computer") == "red" else "red"
        return Phrase(key, side=Phrase(side), opponent=Phrase("against_" + opponent))

    def ending(self, match: AnyMatch) -> str:
        outcome = match.final_outcome() if isinstance(match, Match) else None
        return "won_" + (outcome.winner or "nobody") if outcome else ""

    def players(self) -> list[str]:
        match = self.match
        return [match.opponent if match.computer_moves_at(ply) else PERSON for ply in (0, 1)]

    def adapt_old(self, record: Record, point: str) -> None:
        if source := record.value("tried_from"):
            record.source = source
            record.inherited = len(record.moves())

    def moved(self) -> None:
        super().moved()
        self.chosen = None

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        choices = {name: fields.choice(name, values, "") for name, values in CHOICES.items()}
        is_flipped = fields.flag("flipped")
        has_two_boards = fields.flag("two_boards")
        usual_computer = fields.choice("usual_computer", SIDES, "")
        usual_opponent = fields.choice("usual_opponent", OPPONENTS, "friend")

        def put_in_force() -> None:
            self.choices = choices
            self.usual_computer = usual_computer
            self.usual_opponent = usual_opponent
            self.is_flipped = is_flipped
            self.has_two_boards = has_two_boards

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [(name, self.choices[name]) for name in sorted(CHOICES)]
        opponent = self.next_opponent()
        return pairs + [
            ("flipped", write_flag(self.is_flipped)),
            ("two_boards", write_flag(self.has_two_boards)),
            ("usual_computer", self.usual_computer),
            ("usual_opponent", "" if opponent == self.match.opponent else opponent),
        ]

    def _change_players(self, opponent: str, computer: str) -> None:
        """After a game, a new one begins. Over a record, the choice is only for tries."""
        match = self.match
        is_finished = bool(self.ending(match)) and not match.is_record()
        if is_finished and match.is_at_end():
            self.start_anew(Match(START, opponent, self.usual_computer or computer))
            self.usual_computer = ""
            return
        match.opponent = opponent
        match.computer = computer
        self.moved()
        if is_finished and self._is_computers_turn():
            self.play_on()
        self._let_computer_try()

    def _let_computer_try(self) -> None:
        """The computer never moves in a record, or nobody could stay at the record's end."""
        if self.match.is_at_end() and self._is_computers_turn():
            self.leave_record()

    def _targets(self) -> list[int]:
        origins = [] if self.chosen is None else [self.chosen]
        return sorted(move & 127 for move in self.match.game.board.legal_moves(origins))

    def _is_computers_turn(self) -> bool:
        return self.match.computer_moves_at(self.match.at) and not self.match.outcome()

    def _play(self, move: str) -> None:
        match = self.match
        is_next_in_record = match.is_record() and match.moves[match.at : match.at + 1] == [move]
        if is_next_in_record or self.is_retracing(move):
            self.go_to(match.at + 1)
            self._let_computer_try()
        else:
            self.leave_record()
            self.change_line(self.match.play, move)

    def _take_back(self, before: Record | None) -> None:
        """It is as if the player had never resigned, so the record of that goes."""
        if before:
            self.records.remove(self.record.name)
            self.take_up(self.records.add(before))
        else:
            self.match.resigned = ""
            self.keep()
