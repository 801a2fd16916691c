"""Sort the lines of a plain text into the game's moves and the notes between them.

Wording often cannot tell: "马二进三，红方易走。" may be either. So such a line is held until the
next move number, which shows whether the game needs its moves.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.records import prose, words
from more_games.xiangqi.records.document import as_comment

if TYPE_CHECKING:
    from collections.abc import Iterator

    from more_games.xiangqi.records.raw_game import RawGame

_MOST_HELD = 60
_LONGEST_LAST_VARIATION = 6  # In lines. A longer one may have swallowed the rest of the game.


class LineSorter:
    """It adds the notes to `game`, and yields the other lines to be read before it goes on."""

    def __init__(self, game: RawGame) -> None:
        self.game = game
        self._held: list[tuple[int, str]] = []  # Each line with its place in the file.
        self._variation_number = 0  # The last move number held, while a note has numbered lines.
        self._note = ""
        self._note_ply = -1
        self._move_line = ""  # The last line of the game's own, which shows how it is written.

    def begin(self, game: RawGame) -> None:
        self.game = game
        self._note = ""

    def is_idle(self) -> bool:
        return not (self._held or self._last_note())

    def add_note(self, text: str) -> None:
        self.game.add_note(as_comment(text))
        self._note = text.strip()
        self._note_ply = len(self.game.words)

    def take(self, place: int, line: str) -> Iterator[str]:
        if number := prose.move_number(line):
            yield from self._take_numbered(place, line, number)
        elif self._must_wait(line):
            self._held.append((place, line))
        else:
            yield from self.release()
            yield from self._sort(place, line, 0)

    def release(self, number: int = 0) -> Iterator[str]:
        """Sort the held lines. `number` is the move number that follows them, if any does."""
        held = self._held
        self._held = []
        if self._variation_number:
            self._end_variation(held)
            return
        for place, line in held:
            yield from self._sort(place, line, number)

    def _last_note(self) -> str:
        return self._note if self._note_ply == len(self.game.words) else ""

    def _must_wait(self, line: str) -> bool:
        if prose.stays_open(line) or len(self._held) >= _MOST_HELD:
            return False
        if self.game.first_number and not self.is_idle():
            return True
        return (bool(self._held) or not words.is_prose(line)) and prose.has_prose(line)

    def _take_numbered(self, place: int, line: str, number: int) -> Iterator[str]:
        if self._variation_number:
            _, last_line = self._held[-1]
            is_over = number <= self._variation_number or prose.has_prose(last_line)
            is_due = number == self.game.number_due() and not self.game.has_ended
            if not (is_over and (is_due or number == 1)):
                self._hold_variation(place, line, number)
                return
            if is_due:
                self._variation_number = 0
                for _, held_line in self._held:
                    self.add_note(held_line)
                self._held = []
        yield from self.release(number)
        due = self.game.number_due()
        note = self._last_note()
        goes_back = 1 < number < due
        if number <= due and not prose.stays_open(line):
            if number < due and prose.may_talk_of_its_move(line):
                self.add_note(line)
                return
            if prose.leads_in(note) or (goes_back and (note or self.game.has_ended)):
                self._hold_variation(place, line, number)
                return
        yield from self._give(place, line, number)

    def _hold_variation(self, place: int, line: str, number: int) -> None:
        self._held.append((place, line))
        self._variation_number = number

    def _end_variation(self, held: list[tuple[int, str]]) -> None:
        """No number has led back to the game, whose own last moves may be among these lines."""
        game = self.game
        first_place, _ = held[0]
        _, last_line = held[-1]
        ends_in_words = last_line.endswith("。") or words.is_prose(last_line)
        is_closed = ends_in_words and len(held) <= _LONGEST_LAST_VARIATION
        if not (game.has_ended or is_closed or self._variation_number < game.number_due()):
            game.fail("unclear_line", first_place)
        self._variation_number = 0
        for _, line in held:
            if line in words.RESULT_OF:
                game.set_result(words.RESULT_OF[line])
            else:
                self.add_note(line)

    def _sort(self, place: int, line: str, next_number: int) -> Iterator[str]:
        if line in words.RESULT_OF or words.is_divider(line):
            yield line
            return
        if self._is_note(line, next_number):
            self.add_note(line)
            return
        is_needed = next_number > self.game.number_due() > 0
        if self.game.words and prose.leads_in(self._last_note()) and not is_needed:
            self.game.fail("unclear_line", place)
        yield from self._give(place, line, 0)

    def _give(self, place: int, line: str, number: int) -> Iterator[str]:
        """A note that was taken for a move, or the reverse, would give the sides each other's."""
        game = self.game
        if self._last_note() and not game.has_ended and number != 1:
            moves = prose.first_moves(line)
            is_out_of_turn = bool(moves) and prose.is_out_of_turn(moves[0], game.words)
            is_reply = "…" in line[:12] or ".." in line[:12]
            if game.lacks_move_before(number, is_reply, is_out_of_turn):
                game.fail("missing_move", place)
        count = len(game.words)
        yield line
        if len(game.words) > count:
            self._move_line = line

    def _is_note(self, line: str, next_number: int) -> bool:
        game = self.game
        note = self._last_note()
        if "{" in line:
            return False
        if prose.is_sentence(line):
            return True
        if game.words and prose.is_labelled(line) and not prose.is_labelled(self._move_line):
            return prose.has_prose(line) or prose.is_unfinished(note) or prose.is_labelled(note)
        if prose.stays_open(line):
            return False
        if not game.words:
            is_before_game = next_number == 1 and (
                prose.has_prose(line) or prose.is_unfinished(note)
            )
            return is_before_game or prose.is_header(line) or prose.talks_of_its_move(line)
        if next_number and next_number == game.number_due() and line[0] not in "(（":
            return True
        return self._reads_as_note(line, note)

    def _reads_as_note(self, line: str, note: str) -> bool:
        """Judge a line that no move number has decided."""
        game = self.game
        # Red's moves have numbers in such a game, and nothing is played after its result.
        expects_number = bool(game.first_number) and (game.has_ended or game.is_round_over())
        if prose.is_bare(line):
            return expects_number and prose.is_unfinished(note)
        if prose.is_amid_moves(note) or prose.is_header(line) or prose.talks_of_its_move(line):
            return True
        moves = prose.first_moves(line)
        if not moves:
            return False
        if expects_number and (note or prose.talks_of_its_move(line.replace(" ", "", 1))):
            return True
        is_misplaced = expects_number or prose.is_out_of_turn(moves[0], game.words)
        if prose.runs_into_sentence(line):
            return is_misplaced
        if not prose.has_comma(line) or prose.has_comma(self._move_line):
            return False
        ends_note = prose.is_unfinished(note) and line.endswith("。")
        is_variation = len(moves) > 1 and len(line.split()) == 1 and prose.has_prose(line)
        return is_misplaced or ends_note or is_variation
