"""The game on the board and its record: when a move carries the record on, and when it begins one.

The match on the board is a working copy. Stepping through it or choosing other players changes no
record. A move does, and only if that record is the player's own, unfinished, and has those players.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import Fields, join_fields
from gamekit.history import History
from gamekit.language import Phrase, Refusal
from gamekit.link_state import LinkState
from gamekit.saving.record import ID_LETTERS, OLD, OWN, SEEN, Record, begins_with
from gamekit.saving.records import Records
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gamekit.link_state import AnyMatch
    from gamekit.state import Announcer

PERSON = "person"
FINISHED = "finished"  # The label of every record that has a result.
_ID_LENGTH = 10


class Recording(LinkState):
    """Matches reach the board only through `swap`, and moves are made only in `change_line`."""

    match: AnyMatch
    # The keys, beside the moves, in which two copies of one game may differ.
    changing_keys: tuple[str, ...] = ("at",)

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.random = Random(seed)
        self.seed = seed  # For the computer's next move.
        self._letters = Random(seed + 1)  # For naming games, which must not change their play.
        self.announcer: Announcer = self
        self.today = 0
        self.records = Records(self.labels, self.changing_keys)
        self.record = Record(self.new_id())  # It is among the records once it has a `name`.
        self.recorded_players: list[str] = []

    # What a game fills in

    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def players(self) -> list[str]:
        """Name who plays each side, in the order of their first moves: PERSON, or a level."""
        return [PERSON, PERSON]

    def sides_that_moved(self) -> int:
        return min(2, len(self.record.moves()))

    def ending(self, match: AnyMatch) -> str:
        """Give the text key of a match's result, or "" if it has none yet."""
        return "finished" if match.moves and not match.is_unfinished() else ""

    def labels(self, record: Record) -> list[str]:
        """Say under which names `records.count` counts a record."""
        return [FINISHED] if record.result else []

    def id_for(self, match: AnyMatch) -> str:
        """Name a new game, unless its match has a name of its own."""
        return self.new_id()

    def set_match(self, match: AnyMatch) -> None:
        self.match = match
        self.moved()

    def moved(self) -> None:
        """Forget what belonged to the position before."""
        self.remark = None
        self.seed = self.random.below(999_999_999)

    # Playing

    def start_anew(self, match: AnyMatch) -> None:
        self.swap(match, Record(self.id_for(match)))

    def branch(self, match: AnyMatch) -> None:
        """Begin a game from some moves of the one on the board."""
        self.swap(match, self._new_branch(len(match.moves)))

    def change_line(self, change: Callable[..., object], *arguments: object) -> None:
        """Play a move or the like, in place of any that were undone."""
        ply = self.ply()
        is_new_game = self.is_leaving_record()
        is_turning = ply < len(self.record.moves()) or self.record.standing == SEEN
        change(*arguments)
        if is_new_game:
            if ply < len(self.record.moves()):
                self.keep_guest()
            self.record = self._new_branch(ply)
        elif is_turning and self._is_like_another_copy():
            self.records.remove(self.record.name)
            self.record = self._new_branch(self.record.inherited)
        self.record.inherited = min(self.record.inherited, ply)
        self.record.standing = OWN
        self.keep(is_moved=True)
        self.moved()

    def go_to(self, ply: int) -> None:
        if isinstance(self.match, History):
            self.match.go_to(ply)
            self.moved()

    def play_on(self) -> None:
        """Let the computer move here. The record keeps the undone moves until it has."""
        if isinstance(self.match, History):
            self.match.drop_undone()
            self.moved()

    def ply(self) -> int:
        return self.match.at if isinstance(self.match, History) else len(self.match.moves)

    def has_new_players(self) -> bool:
        """A side's player is fixed by its first move."""
        return not begins_with(self.players(), self.recorded_players[: self.sides_that_moved()])

    def is_leaving_record(self) -> bool:
        """Tell whether a move here would begin a new game. Only people carry on each other's."""
        record = self.record
        if record.result or self.has_new_players():
            return True
        is_reply = self.ply() == len(record.moves()) and self.is_between_people()
        return record.standing == SEEN and not is_reply

    def is_retracing(self, move: str) -> bool:
        """Tell whether a move only steps on through a fixed record, with a person to move next."""
        match = self.match
        if not (isinstance(match, History) and self.record.is_fixed()) or self.has_new_players():
            return False
        is_same = match.moves[match.at : match.at + 1] == [move]
        is_last = match.at + 1 == len(match.moves) and bool(self.record.result)
        return is_same and (is_last or not match.computer_moves_at(match.at + 1))

    def is_between_people(self) -> bool:
        return all(player == PERSON for player in self.players())

    def has_content(self, match: AnyMatch) -> bool:
        return bool(match.moves or match.is_unfinished() or self.ending(match))

    # Between the board and the records

    def swap(self, match: AnyMatch, record: Record) -> None:
        self.keep_details()
        self.stand_on(match, record)

    def stand_on(self, match: AnyMatch, record: Record, players: Sequence[str] = ()) -> None:
        """`players` are the record's, if they may differ from the match's."""
        self.record = record
        self.set_match(match)
        self.recorded_players = list(players) or self.players()

    def keep(self, is_moved: bool = False) -> None:
        """Write the board into its record. One with nothing in it is not stored."""
        record = self.record
        self.recorded_players = self.players()
        text = text_of(self.match)
        result = self.ending(self.match)
        if not self.has_content(self.match):
            self.records.remove(record.name)
            self.record = Record(record.id)
        elif (text, result) != (record.text, record.result) or not record.name:
            record.text = text
            record.result = result
            record.revision += 1
            if is_moved or not record.name:
                record.day = self.today
            self.records.put(record, is_moved)

    def keep_details(self) -> None:
        """Note what has changed without a move, such as the cursor."""
        is_same_game = self.players() == (self.recorded_players or self.players())
        is_whole = begins_with(self.match.moves, self.record.moves())
        if is_same_game and is_whole and self._is_own() and not self.record.is_fixed():
            self.keep()

    def keep_guest(self) -> None:
        """Store a link's game as it came, under an id that no copy of the player's own can have."""
        record = self.record
        if not record.name:
            record.source = record.id
            record.id = self.new_id()
            self.records.put(record, is_moved=True)

    def follow_records(self) -> None:
        """A file may have brought a copy of the board's game that has got further."""
        if not self._is_own():
            return
        stored = self.records.get(self.record.name)
        if not (stored and self._is_on_board(stored)):
            stored = self._further_copy()
        if stored is None and self.has_content(self.match):
            stored = self.records.add(self._board_as_record())
        if stored is None or self._is_on_board(stored):
            self.record = stored or Record(self.id_for(self.match))
        elif match := self.match_in(stored):
            self.stand_on(match, stored)

    def as_record(self, match: AnyMatch, identity: str) -> Record:
        """Describe a match from outside."""
        record = Record(identity, text_of(match))
        record.day = self.today
        record.result = self.ending(match)
        record.inherited = len(match.moves)
        record.standing = SEEN
        return record

    def match_in(self, record: Record) -> AnyMatch | None:
        try:
            if record.fault:
                raise record.fault
            return self.read_match(Fields(record.text, len(record.text)))
        except Refusal as cause:
            self.announcer.notify(Phrase("bad_save", cause=cause))
            return None

    def new_id(self) -> str:
        return "".join([self._letters.choice(ID_LETTERS) for _ in range(_ID_LENGTH)])

    def note_date(self, today: int) -> None:
        self.today = today

    def _new_branch(self, inherited: int) -> Record:
        record = Record(self.new_id())
        record.source = self.record.id
        record.inherited = inherited
        return record

    def _is_like_another_copy(self) -> bool:
        """Tell whether a merge would drop one of the two, as the beginning of the other."""
        keys = self.changing_keys
        here = self.as_record(self.match, self.record.id)
        others = [copy for copy in self.records.copies(here.id) if copy.name != self.record.name]
        return any(copy.holds(here, keys) or here.holds(copy, keys) for copy in others)

    def _is_own(self) -> bool:
        """Tell whether the board's game belongs among the records."""
        record = self.record
        if record.name or record.standing == OLD:
            return True
        return record.standing == OWN and len(self.match.moves) > record.inherited

    def _is_on_board(self, stored: Record) -> bool:
        is_same_end = stored.result == self.record.result
        return is_same_end and not stored.fault and stored.moves() == self.match.moves

    def _further_copy(self) -> Record | None:
        copies = self.records.copies(self.record.id) if self.record.name else []
        further = [copy for copy in copies if begins_with(copy.moves(), self.match.moves)]
        same_name = [copy for copy in further if copy.name == self.record.name]
        same_moves = [copy for copy in further if self._is_on_board(copy)]
        return (same_name + same_moves + further)[0] if further else None

    def _board_as_record(self) -> Record:
        """For a board whose record is missing, since the save is an old one or is damaged."""
        record = self.record
        record.text = text_of(self.match)
        record.result = self.ending(self.match)
        record.name = ""
        return record


def text_of(match: AnyMatch) -> str:
    return join_fields(match.fields(for_link=False))
