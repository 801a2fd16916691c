"""The part of the state that opens records, and keeps tried lines apart from them.

A try leaves the record among the earlier games, and goes on as a game of its own with no names.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields
from gamekit.history import shared_start
from gamekit.language import Phrase, Refusal, worded
from gamekit.match_state import MatchState
from gamekit.saving.record import SEEN, fingerprint
from gamekit.saving.store import LONGEST_PART
from more_games.xiangqi.board import SIDE_NAMES
from more_games.xiangqi.match import TAGS, Match, read_match
from more_games.xiangqi.records.decoding import ENCODING_LABELS
from more_games.xiangqi.records.document import MOVES_MISSING
from more_games.xiangqi.records.open_file import OpenFile

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.link_state import AnyMatch
    from gamekit.saving.record import Record
    from more_games.xiangqi.records.decoding import Codecs
    from more_games.xiangqi.records.reader import Answer


class StudyState(MatchState):
    match: Match

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.match = Match()
        self.file = self._file_before = OpenFile(0)
        self.usual_computer = ""  # The side to go back to, if a position has given it the other.
        self.usual_opponent = "friend"  # The one to go back to after a record and its tries.
        self._files_opened = 0
        self._listed = ""  # The id of the game that came from the file's list.
        self._is_browsing = False  # That game has only been looked at, so it need not be kept.

    # What the player does

    def open_text(self, text: str) -> None:
        from more_games.xiangqi.records.pasted import (
            is_game_code,  # It is not needed for the start.
        )

        if is_game_code(text):
            self.open_code(text, "xiangqi")
        else:
            self._open(lambda file: file.take_text(text))

    def open_file(self, data: bytes, codecs: Codecs) -> None:
        self._open(lambda file: file.take_bytes(data, codecs))

    def choose_game(self, index: int) -> None:
        self.file.choose(index)

    def set_encoding(self, encoding: str) -> None:
        try:
            self.file.decode_as(encoding)
        except Refusal as cause:
            self.notify(Phrase("bad_record", cause=cause))

    def give_up_reading(self) -> None:
        self.file.request = None
        self._refuse(Phrase("unreadable"))

    def back_to_record(self) -> None:
        """Show where the try left it, and keep the opponent for the next try."""
        tried = self.match
        if record := self.tried_record():
            self.resume(record)
            self.match.opponent = tried.opponent
            self.match.computer = tried.computer
            self.go_to(shared_start(tried.moves, self.match.moves))

    def leave_record(self) -> None:
        """Call this before any change to the moves."""
        if self.match.is_record():
            self._is_browsing = False
            self.keep_guest()  # The try needs a way back.
            self.branch(self.match.branch(self.record.id))

    # What the worker says

    def show_answer(self, answer: Answer) -> None:
        """Follow an answer in which the file has found a game or a fault."""
        file = self.file
        if "game" in answer:
            self._show_game(answer["game"])
        if "error" in answer and len(file.titles) > 1:
            self.notify(Phrase("bad_one", cause=worded(answer["error"])))
        elif "error" in answer:
            self._refuse(worded(answer["error"]))
        if file.is_assumed and file is self.file:
            file.is_assumed = False  # Once is enough.
            self.notify(Phrase("assumed", name=ENCODING_LABELS[file.encoding]))
            self.notify(Phrase("other_encoding"))

    # What is shown

    def tried_record(self) -> Record | None:
        """Find the record that the line on the board was tried from."""
        if not self.match.tried_from:
            return None
        copies = self.records.copies(self.match.tried_from)
        named = [copy for copy in copies if any(copy.value(key) for key in TAGS + ("record",))]
        return named[-1] if named else None

    def listed_game(self) -> int:
        """Give the place in the file's list of the game on the board, or of a bad one, or -1."""
        is_refused = any(notice.text.key == "bad_one" for notice in self.notices)
        is_chosen = is_refused or self.file.is_choosing() or self._listed == self.record.id
        return self.file.index if is_chosen else -1

    def offers_encodings(self) -> bool:
        is_current = self.listed_game() >= 0 or not self.file.has_shown_a_game
        return bool(self.file.encoding) and is_current

    def heading(self) -> str:
        tags = self.match.tags
        return " · ".join([tags[name] for name in ("event", "date") if name in tags])

    def comments(self, say: Callable[..., str]) -> str:
        document = self.match.document
        notes = document.notes_at(self.match.at) if document else []
        lines = [note[1:-1] for note in notes if note.startswith("{")]
        if any(note.startswith("(") for note in notes):
            lines.append(say("has_variation"))
        if document and document.is_cut():
            lines.append(say("notes_not_saved"))
        if document and MOVES_MISSING in document.tags:
            lines.append(say("moves_missing"))
        return "\n".join(lines)

    # What MatchState asks

    def swap(self, match: AnyMatch, record: Record) -> None:
        self.usual_opponent = self.next_opponent()
        super().swap(match, record)

    def next_opponent(self) -> str:
        """A record opens with no computer in it, which is no choice of the player's."""
        match = self.match
        is_study = match.is_record() or bool(match.tried_from)
        return self.usual_opponent if is_study and match.opponent == "friend" else match.opponent

    def _open(self, fill: Callable[[OpenFile], None]) -> None:
        self._files_opened += 1
        if self.file.titles:
            self._file_before = self.file
        self.file = OpenFile(self._files_opened)
        try:
            fill(self.file)
            self.notify(Phrase("reading"))
        except Refusal as cause:
            self._refuse(cause)

    def _refuse(self, cause: object) -> None:
        self.notify(Phrase("bad_record", cause=cause))
        if not (self.file.has_shown_a_game or self.file.encoding):  # Another encoding may help.
            self.file = self._file_before

    def _open_record(self, match: Match, identity: str) -> bool:
        """A file's game has its id from its text, so it is kept once. Tell if it was known."""
        if not match.is_record():  # A bare position becomes a game with its first move.
            self.open_match(match)
            return False
        record = self.as_record(match, identity)
        keys = ("at", "opponent", "computer")
        known = [copy for copy in self.records.copies(identity) if copy.holds(record, keys)]
        self.swap(match, known[-1] if known else record)
        if not known:
            self.records.put(record, is_moved=True)
        return bool(known)

    def _show_game(self, save: str) -> None:
        match = read_match(Fields(save, LONGEST_PART))
        leaving = self.match
        match.computer = leaving.computer
        if not match.moves:  # A bare position is for playing, with the reader to move.
            match.opponent = self.next_opponent()
            match.computer = SIDE_NAMES[match.side_at(1)]
        is_next = self.file.has_shown_a_game and self._listed == self.record.id
        browsed = self.record if is_next and self._is_browsing else None
        offer_way_back = None if is_next else self.begin_visit()
        is_known = self._open_record(match, f"{len(save)}x{fingerprint(save)}")
        if browsed and browsed.standing == SEEN and browsed.name != self.record.name:
            self.records.remove(browsed.name)
        if offer_way_back:
            offer_way_back()
        if self.match.computer != leaving.computer:
            self.usual_computer = self.usual_computer or leaving.computer
        self._listed = self.record.id
        self._is_browsing = not is_known
        self.file.has_shown_a_game = True
