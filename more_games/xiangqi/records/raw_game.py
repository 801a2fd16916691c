"""A game as its record has it, before any move is checked against the rules."""

from __future__ import annotations

from more_games.xiangqi.match import MOST_PLIES
from more_games.xiangqi.records.document import as_comment
from more_games.xiangqi.records.words import RESULT_OF, is_move

_MOST_SLIPS = 50


class RawGame:
    """`tags` has lower-case names, and `names` lists them as they were written.

    A note is a comment, a variation or a "$1", with the number of words before it.
    `fault` names the text for a flaw that scanning found, on the line `fault_line`.
    """

    def __init__(self) -> None:
        self.tags: dict[str, str] = {}
        self.names: list[str] = []
        self.words: list[str] = []
        self.notes: list[tuple[int, str]] = []
        self.first_number = 0
        self.fault = ""
        self.fault_line = 0
        self.has_begun = False
        self.has_ended = False
        self.has_late_fen = False  # It came after the moves.
        self.slips = 0  # The words that are no moves.
        self.labelled_on = 0  # A line of labelled moves, until a number shows that none is needed.

    def add_word(self, word: str) -> None:
        self.words.append(word)
        self.has_begun = True
        self.has_ended = False
        if not is_move(word):
            self.slips += 1

    def is_hopeless(self) -> bool:
        """Such a game is sure to be refused, so only its end need be found."""
        return not self.has_ended and (self.slips > _MOST_SLIPS or len(self.words) > MOST_PLIES)

    def set_tag(self, name: str, value: str) -> None:
        if name.lower() not in self.tags:
            self.names.append(name)
        self.tags[name.lower()] = value.strip()

    def take_late_fen(self) -> str:
        self.has_late_fen = False
        self.names.remove("FEN")
        return self.tags.pop("fen")

    def add_note(self, note: str) -> None:
        if note != "{}":
            self.notes.append((len(self.words), note))

    def set_result(self, result: str) -> None:
        written = self.tags.get("result", "")
        if result not in ("*", RESULT_OF.get(written)):
            if written.strip("*?"):
                self.add_note(as_comment("Result: " + written))
            self.set_tag("Result", result)

    def fail(self, fault: str, line_number: int) -> None:
        if not self.fault:
            self.fault = fault
            self.fault_line = line_number

    def number_due(self) -> int:
        """Give the number of the next move, or 0 if the moves so far have none."""
        return self.first_number + len(self.words) // 2 if self.first_number and self.words else 0

    def is_round_over(self) -> bool:
        return len(self.words) % 2 == 0 and not self._is_begun_by_black()

    def lacks_move_before(self, number: int, is_reply: bool, is_out_of_turn: bool) -> bool:
        """Judge by a line's number (or 0), by dots that stand for Red's move, and by its moves."""
        due = self.number_due()
        if not self.words:
            return number > 1 and "fen" not in self.tags
        if not (number and due):
            return is_out_of_turn and len(self.words) > 1
        if number == due and self.is_round_over():
            return is_reply
        # Some records give each ply a number, and some count Black's first move as a round.
        is_own_count = number == self.first_number + len(self.words) or (
            number == due + 1 and self._is_begun_by_black()
        )
        return is_out_of_turn or (number > due and not is_own_count)

    def _is_begun_by_black(self) -> bool:
        return self.tags.get("fen", "").lower().split()[1:2] == ["b"]
