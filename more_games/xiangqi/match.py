"""A game of Xiangqi as the page keeps it: its start, its players, its moves and its cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.history import History
from gamekit.language import excerpt
from more_games.xiangqi.board import BOTH, KIND, LETTERS, SIDE_NAMES, move_name, point_name
from more_games.xiangqi.core import Game, Outcome, read_move
from more_games.xiangqi.fen import START
from more_games.xiangqi.notation import write_move
from more_games.xiangqi.records.document import Document, read_document
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from gamekit.fields import Fields

OPPONENTS = ("friend", "easy", "medium", "hard")
SIDES = ("red", "black")
TAGS = ("event", "date", "red", "black", "result")
RESULTS = {"1-0": "red", "0-1": "black", "1/2-1/2": None}
MOST_PLIES = 3200  # The move limit and 30 captures allow no longer game.


class Match(History):
    """`game` is the position at the cursor. `names[n]` is move n in Chinese and in WXF.

    A game from a file has a `document`. A tried line has its record's id in `tried_from`.
    """

    def __init__(self, fen: str = START, opponent: str = "friend", computer: str = "black") -> None:
        super().__init__()
        self.game = Game(fen)
        self.start = self.game.fen()
        self.opponent = opponent
        self.computer = computer
        self.resigned = ""
        self.tags: dict[str, str] = {}
        self.document: Document | None = None
        self.tried_from = ""
        self.names: list[tuple[str, str]] = []

    def play(self, move: str) -> None:
        if self.at >= MOST_PLIES:
            raise TEXTS.refusal("too_many_moves", limit=MOST_PLIES)
        self.game.play(move)
        board = self.game.board
        code = read_move(move)
        board.unmake(*self.game.played[-1])
        self.names[self.at :] = [write_move(board, code)]
        board.make(code)
        self._reopen()
        self.record(move_name(code))

    def go_to(self, ply: int) -> None:
        for _ in range(ply, self.at):
            self.game.undo()
        for move in self.moves[self.at : ply]:
            self.game.play(move)
        super().go_to(ply)

    def drop_undone(self) -> None:
        if not self.is_at_end():
            self._reopen()
        super().drop_undone()
        self.names[self.at :] = []

    def is_record(self) -> bool:
        return bool(self.document or self.tags)

    def branch(self, record_id: str) -> Match:
        """Start a tried line at the cursor."""
        tried = Match(self.start, self.opponent, self.computer)
        tried.moves = self.moves[: self.at]
        tried.names = self.names[: self.at]
        tried.go_to(self.at)
        tried.tried_from = record_id
        return tried

    def identified_pieces(self) -> dict[int, tuple[int, str]]:
        """Give each occupied point its piece and an id, such as "red-R-a0", that follows it."""
        pieces = self.game.board.pieces
        starts = list(range(90))
        for move, _ in self.game.played:
            starts[move & 127] = starts[move >> 7]
        return {
            point: (
                piece,
                f"{SIDE_NAMES[piece & BOTH]}-{LETTERS[piece & KIND]}-{point_name(start)}",
            )
            for point, (piece, start) in enumerate(zip(pieces, starts))
            if piece
        }

    def resign(self) -> None:
        """The side to move resigns, or against the computer, the person."""
        self.drop_undone()
        if self.opponent == "friend":
            self.resigned = SIDE_NAMES[self.side_at(self.at)]
        else:
            self.resigned = _other(self.computer)

    def side_at(self, ply: int) -> int:
        return self.game.first_side ^ (BOTH if ply % 2 else 0)

    def outcome(self) -> Outcome | None:
        """Before the last move the game went on, whatever the rules had to say."""
        if not self.is_at_end():
            return None
        if self.resigned:
            return Outcome(_other(self.resigned), "resignation")
        by_rules = self.game.outcome()
        # With no moves, the result is a puzzle's goal.
        if "result" in self.tags and self.moves and self.game.board.legal_moves():
            return Outcome(RESULTS[self.tags["result"]], "record")
        return by_rules

    def final_outcome(self) -> Outcome | None:
        """Tell how the whole line ends, wherever the cursor is."""
        cursor = self.at
        self.go_to(len(self.moves))
        outcome = self.outcome()
        self.go_to(cursor)
        return outcome

    def result(self) -> str:
        outcome = self.outcome()
        if not outcome:
            return "*" if self.moves else self.tags.get("result", "*")
        return next(text for text, winner in RESULTS.items() if outcome.winner == winner)

    def computer_moves_at(self, ply: int) -> bool:
        return self.opponent != "friend" and SIDE_NAMES[self.side_at(ply)] == self.computer

    def awaits_play_on(self) -> bool:
        """The computer waits at the end of an unfinished record too."""
        is_in_open_record = self.is_record() and not self.outcome()
        return super().awaits_play_on() or (is_in_open_record and self.computer_moves_at(self.at))

    def is_unfinished(self) -> bool:
        has_content = bool(self.moves) or self.start != START or self.is_record()
        return has_content and self.outcome() is None

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        pairs: list[tuple[str, object]] = [("fen", "" if self.start == START else self.start)]
        pairs += self.history_fields(for_link)
        pairs += [
            ("opponent", self.opponent),
            ("computer", "red" if self.computer == "red" else ""),
        ]
        pairs += [(name, self.tags.get(name, "")) for name in TAGS[:-1]]
        if self.is_at_end() or not for_link:
            pairs += [("result", self.tags.get("result", "")), ("resigned", self.resigned)]
        if not for_link:
            pairs.append(("record", self.document.saved if self.document else ""))
            pairs.append(("tried_from", self.tried_from))
        return pairs

    def _reopen(self) -> None:
        self.resigned = ""
        self.document = None
        self.tags.pop("result", None)


def _other(side: str) -> str:
    return "black" if side == "red" else "red"


def read_match(fields: Fields) -> Match:
    opponent = fields.choice("opponent", OPPONENTS, "friend")
    computer = fields.choice("computer", SIDES, "black")
    match = fields.read(
        "fen", lambda fen: Match(fen.replace("_", " ").replace("+", " "), opponent, computer), START
    )
    match.read_history(fields, match.play)
    tags = {name: excerpt(fields.text(name)[:80], 80).strip() for name in TAGS[:-1]}
    tags["result"] = fields.choice("result", sorted(RESULTS), "")
    match.tags = {name: value for name, value in tags.items() if value}
    match.resigned = fields.choice("resigned", SIDES, "")
    match.document = fields.read("record", read_document)
    match.tried_from = fields.text("tried_from")
    return match
