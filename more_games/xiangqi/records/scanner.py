"""Split a record's text into games, each with its tags, its main line's words and its notes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.jobs import finish
from more_games.xiangqi.fen import START
from more_games.xiangqi.records import prose, words
from more_games.xiangqi.records.document import as_comment
from more_games.xiangqi.records.entities import without_entities
from more_games.xiangqi.records.headers import (
    begins_tag,
    cut_position,
    cut_tag,
    has_labelled_moves,
    read_header,
    without_caption,
)
from more_games.xiangqi.records.line_sorter import LineSorter
from more_games.xiangqi.records.note_ends import cut_after_notes
from more_games.xiangqi.records.raw_game import RawGame
from more_games.xiangqi.records.resolving import is_start_of, resolve
from more_games.xiangqi.records.words import RESULT_OF
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamekit.jobs import Job

DEEPEST_VARIATION = 50
_BRACKETS = "{}()（）;"


class Scanner:
    """Takes a line at a time, since tags, comments and variations can span lines."""

    def __init__(self) -> None:
        self.whole_games: list[RawGame] = []
        self._game = RawGame()
        self._sorter = LineSorter(self._game)
        self._line_number = 0
        self._opened_on = 0
        self._depth = 0
        self._open_tag = ""
        self._comment: list[str] | None = None
        self._variation: list[str] = []
        self._known: dict[str, list[str]] = {}  # Words that were a plain move, or a number.

    def games(self) -> list[RawGame]:
        self._next_game()
        if not self.whole_games:
            raise TEXTS.refusal("no_game")
        return self.whole_games

    def scan_line(self, line: str) -> Job[None]:
        """Pause now and then, since one line may be a whole file."""
        self._line_number += 1
        if self._can_skip(line) or self._add_known(line):
            return
        line = self._join_tag(without_entities(line).replace("\ufeff", "").strip())
        if self._comment is not None and (tag := cut_tag(line)):
            name, _, _ = tag
            if name.lower() in self._game.tags or name.lower() in ("event", "game"):
                self._next_game()
        if self._comment is None:
            while tag := cut_tag(line):
                name, value, line = tag
                is_late_fen = name.lower() == "fen" and not self._game.has_ended
                if not (is_late_fen and (yield from self._join_position(value))):
                    self._tag(name, value)
                if line:
                    yield 0
            line = yield from self._take_position(self._take_header(line))
        yield from self._scan_text(line)

    def _scan_text(self, line: str) -> Job[None]:
        if self._is_in_brackets():
            yield from self._scan_moves(line)
            return
        for index, part in enumerate(cut_after_notes(line)):
            if part and self._is_in_brackets():
                yield from self._scan_moves(part)
            elif part:
                yield from self._scan_lines(self._sorter.take(self._line_number, part))
            if index:
                yield 0

    def _is_in_brackets(self) -> bool:
        return self._comment is not None or self._depth > 0

    def _scan_lines(self, lines: Iterator[str]) -> Job[None]:
        for line in lines:
            if self._takes_moves_from(line):
                yield from self._scan_moves(line)

    def _can_skip(self, line: str) -> bool:
        if not self._game.is_hopeless() or self._is_in_brackets() or self._open_tag:
            return False
        line = line.strip()
        may_begin_game = line.startswith(("[", "1.", "1、", "１．")) or "/" in line
        return not (may_begin_game or read_header(line) or line.rpartition(" ")[2] in RESULT_OF)

    def _add_known(self, line: str) -> bool:
        """Most lines of a large file only go on with words that were seen before."""
        game = self._game
        found = line.split(None, 400)
        if game.has_ended or self._is_in_brackets() or self._open_tag or not self._sorter.is_idle():
            return False
        moves: list[str] = []
        for word in found:
            if word not in self._known:
                return False
            moves += self._known[word]
        if not (game.words and found) or found[0].startswith("1."):
            return not found
        game.words += moves
        return True

    def _join_tag(self, line: str) -> str:
        """A tag's value may hold a line break."""
        start = self._open_tag
        self._open_tag = ""
        if start and (begins_tag(line) or words.leading_number(line) or len(start) > 1000):
            self._game.fail("open_tag", self._opened_on)
        elif start:
            line = start + " " + line
        if self._comment is None and begins_tag(line) and not cut_tag(line):
            if not start:
                self._opened_on = self._line_number
            self._open_tag = line
            line = ""
        return line

    def _take_header(self, line: str) -> str:
        """Take in a header line, and return the rest of the line."""
        game = self._game
        tags = [] if self._depth else read_header(line)
        if not (self._depth or game.has_ended) and has_labelled_moves(line):
            game.labelled_on = game.labelled_on or self._line_number
            if game.has_begun or any(name.lower() in game.tags for name, _ in tags):
                return line  # As a header, it would begin another game.
        if tags and not cut_position(line)[1]:
            name, value = tags[0]
            is_under_way = game.has_begun and not game.has_ended and line[0] > "~"
            if name == "Result" and game.has_begun and "result" not in game.tags:
                game.set_tag(name, value)
            elif is_under_way and name not in game.names[:1] + ["Title", "Event"]:
                return line  # A note, such as one on Red's plan.
            else:
                for name, value in tags:
                    self._tag(name, value)
            return ""
        line = without_caption(line).replace("position startpos moves ", "")
        return line.replace("START{", " ").replace("START {", " ").replace("}END", " * ").strip()

    def _take_position(self, line: str) -> Job[str]:
        """Take in a FEN, and its title or the moves before it. Return the rest of the line."""
        before, fen, after = cut_position(line)
        if not fen:
            return line
        has_own_moves = words.has_moves(after)
        if not has_own_moves and (words.starts_with_move(before) or words.leading_number(before)):
            yield from self._scan_text(before.strip("|"))
            before = ""
        title = before.strip("|:=,\t ").replace("|", " ")
        title = "" if "fen" in title.lower()[-4:] else title
        is_own_row = has_own_moves or "|" in before
        if is_own_row or self._game.words:
            yield from self._scan_lines(self._sorter.release())
        if is_own_row or not (yield from self._join_position(fen)):
            if title and self._game.has_begun and not (self._game.has_ended or is_own_row):
                return line  # A note that shows how the game stands.
            self._tag("FEN", fen)
        if title and "title" not in self._game.tags:
            self._game.set_tag("Title", title)
        return after

    def _join_position(self, fen: str) -> Job[bool]:
        """A FEN belongs to the moves before it if they have none, and can be played from it."""
        game = self._game
        if "fen" in game.tags or not (game.words and (yield from is_start_of(fen, game.words))):
            return False
        game.set_tag("FEN", fen)
        game.has_ended = True
        game.has_late_fen = True
        return True

    def _hand_on_late_fens(self, game: RawGame) -> None:
        """A game with no FEN takes the one before it, if that follows moves which need none."""
        for earlier in reversed(self.whole_games):
            if "fen" in game.tags or not earlier.has_late_fen:
                return
            _, fault, _ = finish(resolve(START, earlier.words))
            if fault or not finish(is_start_of(earlier.tags["fen"], game.words)):
                return
            game.set_tag("FEN", earlier.take_late_fen())
            game = earlier

    def _tag(self, name: str, value: str) -> None:
        game = self._game
        if game.has_begun or self._depth or name.lower() in game.tags:
            self._next_game()
        self._game.set_tag(name, value)

    def _takes_moves_from(self, line: str) -> bool:
        """Find the game that a line belongs to. Prose becomes a comment."""
        game = self._game
        number = words.leading_number(line)
        if words.is_divider(line):
            if game.words:
                game.has_ended = True
            return False
        if number or (game.has_ended and self._begins_with_move(line)):
            is_first = number == 1 or not (number or game.first_number)
            if is_first and (game.has_ended or len(game.words) > 1):
                self._next_game()
            game = self._game
            if number == (game.number_due() or 1):
                game.labelled_on = 0
            game.has_ended = False  # A result in the middle of the moves must not cut them short.
            if not game.first_number and not game.words:
                game.first_number = number
        elif line[0] != "{" and (game.has_ended or words.is_prose(prose.without_label(line))):
            if line in RESULT_OF:
                game.set_result(RESULT_OF[line])
            else:
                self._sorter.add_note(line)
            return False
        return True

    def _begins_with_move(self, line: str) -> bool:
        """Where games have no numbers, the next one's first move may have a slip in it."""
        if words.starts_with_move(line):
            return True
        is_attempt = prose.is_attempt(line.split()[0])
        return is_attempt and not self._game.first_number and words.has_moves(line)

    def _scan_moves(self, line: str) -> Job[None]:
        line = line.replace("\x00", "")
        for char in _BRACKETS:
            line = line.replace(char, "\x00" + char + "\x00")
        parts = [part for part in line.split("\x00") if part]
        note_end = 0
        for index, part in enumerate(parts):
            if index < note_end:
                continue
            if self._comment is not None:
                self._add_to_comment(self._comment, part)
            elif part == ";":
                self._add_note(as_comment("".join(parts[index + 1 :])))
                break
            elif part in _BRACKETS:
                follows_number = index > 0 and parts[index - 1][-1].isdigit()
                self._bracket(part, follows_number)
            elif self._depth:
                self._variation.append(part)
            elif note := (yield from self._add_words(part)):
                note_end = self._add_remark(note, parts, index + 1)
            if index % 100 == 99:
                yield 0
        if self._comment is not None:
            self._comment.append("\n")
        elif self._depth:
            self._variation.append(" ")

    def _add_to_comment(self, comment: list[str], part: str) -> None:
        if part == "}":
            self._comment = None
            self._add_note(as_comment("".join(comment)))
            return
        # A second "{" after moves shows that the first has swallowed them.
        if part == "{" and not self._game.fault and words.has_moves("".join(comment[-200:])[-400:]):
            self._game.fail("open_comment", self._opened_on)
        comment.append(part)

    def _add_note(self, note: str) -> None:
        if self._depth:
            self._variation.append(note)
        else:
            self._game.add_note(note)

    def _bracket(self, char: str, follows_number: bool) -> None:
        if not self._depth:
            self._opened_on = self._line_number
        if char == "{":
            self._comment = []
        elif char in "(（":
            self._depth += 1
            self._variation.append("(")
            if self._depth > DEEPEST_VARIATION:
                self._game.fail("too_deep", self._line_number)
        elif char != "}" and self._depth:
            self._depth -= 1
            self._variation.append(")")
            if not self._depth:
                self._game.add_note("".join(self._variation))
                self._variation = []
        elif not (self._game.has_ended or (follows_number and char != "}")):  # As in "1) C2=5".
            self._game.fail("stray_bracket", self._line_number)

    def _add_words(self, text: str) -> Job[str]:
        """Add the moves that a text begins with, and return the note that follows them, if any."""
        found = words.split_words(text)
        for index, word in enumerate(found):
            if index % 100 == 99 or len(word) > 100:
                yield 0
            if self._game.has_ended and word.startswith("1.") and self._game.words:
                self._next_game()
            game = self._game
            if game.is_hopeless() and word not in RESULT_OF:
                continue
            if word in self._known and game.words and not game.has_ended:
                game.words += self._known[word]
                continue
            pieces = words.pieces_of(word)
            if word[0] != "１" and (not pieces or (len(pieces) == 1 and words.is_move(word))):
                self._known[word] = pieces
            elif index and self._is_aside(word, found[index - 1]):
                return words.text_from(text, index, 0)
            for piece in pieces:
                if piece[0] in "{$":
                    game.add_note(piece)
                elif piece in RESULT_OF:
                    game.set_result(RESULT_OF[piece])
                    if game.words or piece[0] <= "~":  # Before the moves, 紅先勝 is a title.
                        game.has_begun = game.has_ended = True
                elif note := self._note_at(piece, text, found, index):
                    return note
                else:
                    game.add_word(piece)
        return ""

    def _is_aside(self, word: str, word_before: str) -> bool:
        """Tell whether a move that is talked of is not the one that the game needs next."""
        game = self._game
        if not prose.may_talk_of_its_move(word):
            return False
        has_number = words.without_number(word) != word or not words.pieces_of(word_before)
        lacks_number = bool(game.first_number) and game.is_round_over() and not has_number
        return lacks_number or prose.is_out_of_turn(words.pieces_of(word)[0], game.words)

    def _note_at(self, piece: str, text: str, found: list[str], index: int) -> str:
        """Give the rest of `text` if a note begins with `piece`, the end of word `index`."""
        if words.is_move(piece):
            return ""
        game = self._game
        is_remark = game.has_ended or words.is_remark(piece) or prose.is_short_remark(piece)
        ahead = found[index + 1 : index + 40]
        is_last_remark = is_remark and not any(words.is_move(word) for word in ahead)
        # After a slip the game is refused anyway, and each look costs the length of the line.
        if not is_last_remark and (piece[0] <= "~" or game.slips):
            return ""
        rest = words.text_from(text, index, len(found[index]) - len(piece))
        return rest if is_last_remark or prose.is_sentence(rest) else ""

    def _add_remark(self, note: str, parts: list[str], start: int) -> int:
        """A sentence goes on past brackets, up to a comment. Give the first part after it."""
        end = start
        if prose.is_sentence(note + "".join(parts[start : start + 20]).partition("{")[0]):
            while end < len(parts) and parts[end] != "{":
                end += 1
        self._sorter.add_note(note + "".join(parts[start:end]))
        return end

    def _next_game(self) -> None:
        finish(self._scan_lines(self._sorter.release()))
        game = self._game
        if self._open_tag:
            self._game.fail("open_tag", self._opened_on)
        if self._comment is not None or self._depth:
            rest = "".join(self._variation + (self._comment or []))
            game.add_note(as_comment(rest))
            if not game.has_ended or words.has_moves(rest):
                self._game.fail("open_comment", self._opened_on)
        if game.labelled_on:
            game.fault, game.fault_line = "labelled_move", game.labelled_on
        if game.words or game.fault or "fen" in game.tags or len(game.tags) > 1:
            self._hand_on_late_fens(game)
            self.whole_games.append(game)
        self._game = RawGame()
        self._sorter.begin(self._game)
        self._open_tag = ""
        self._comment = None
        self._depth = 0
        self._variation = []
