"""The state of a turn-based game: one match on the board, and every earlier one in a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import LARGEST_NUMBER, Fields, write_fields, write_flag
from gamekit.history import History
from gamekit.language import Phrase, Refusal, excerpt
from gamekit.link_state import LinkState
from gamekit.saving.earlier import (
    EarlierGames,
    Line,
    begins_with,
    find_same_game,
    read_earlier_games,
)
from gamekit.saving.store import LONGEST_PART
from gamekit.seeded import Random
from gamekit.state import BRIEF, UNTIL_CLOSED

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.link_state import AnyMatch
    from gamekit.state import Announcer


class MatchState(LinkState):
    """A game sets `match`, and adds `read_match`, its actions, and what else it needs of the rest.

    Matches reach the board only through `swap`, and moves are cut off only in `change_line`.
    So nothing that was played is lost, and a finished line keeps its players and its result.
    """

    match: AnyMatch
    # The keys in which two saves of one game may differ.
    changing_keys: tuple[str, ...] = ("moves", "at", "v")
    line_kind = Line

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.random = Random(seed)
        self.seed = seed  # For the computer's next move.
        self.numbers = Random(seed + 1)  # For naming games, which must not change their play.
        self.earlier = EarlierGames([])
        self.announcer: Announcer = self
        self.today = 0
        # The game on the board. See `Line`.
        self.number = self.numbers.below(LARGEST_NUMBER)
        self.point = ""
        self.day = 0
        self.is_linked = False
        self._is_revisited = False  # A link has led back into a finished game.

    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for what a save holds beside the matches."""
        return lambda: None

    def extra_fields(self) -> list[tuple[str, object]]:
        return []

    def games(self) -> MatchState:
        return self

    def link_fields(self) -> list[tuple[str, object]]:
        return self.match.fields(for_link=True)

    def note_shared(self) -> None:
        """Follow the sending of the link. An answer to it may now carry this game on."""
        if self.board_line():
            self.is_linked = True

    def title(self, line: Line) -> Phrase:
        """Name an earlier game by its settings."""
        return Phrase("a_game")

    def ending(self, match: AnyMatch) -> str:
        """Give the text key of a match's result, or "" if it has none yet."""
        return "finished" if match.moves and not match.is_unfinished() else ""

    def set_match(self, match: AnyMatch) -> None:
        self.match = match
        self.moved()

    def moved(self) -> None:
        """Forget what belonged to the position before."""
        self.remark = None
        self.seed = self.random.below(999_999_999)

    def carried_on(self) -> None:
        """Follow moves that a link has added to a known game."""

    def start_anew(self, match: AnyMatch) -> None:
        game = self.line_kind("", self._new_number())
        game.day = self.today
        self.swap(match, game)

    def change_line(self, change: Callable[..., object], *arguments: object) -> None:
        """Play a move or the like. The line that it cuts off, if any, is kept at its end."""
        match = self.match
        is_cut = isinstance(match, History) and not match.is_at_end()
        before = self.board_line(without="at") if is_cut else None
        change(*arguments)
        if self._is_revisited and not self._is_retracing(before):  # That is another game.
            self.number = self._new_number()
            self.point = ""
            self._is_revisited = False
        self.day = self.today
        if before or any(line.number == self.number for line in self.earlier.lines):
            self._keep(before)
        self.moved()

    def go_to(self, ply: int) -> None:
        if isinstance(self.match, History):
            self.match.go_to(ply)
            self.moved()

    def play_on(self) -> None:
        if isinstance(self.match, History):
            self.change_line(self.match.drop_undone)

    def open_link(self, fields: Fields) -> None:
        match = self.read_match(fields)
        fields.finish()
        self.open_match(match)

    def open_match(self, match: AnyMatch) -> None:
        """Take on a game from outside, which may be one that is known."""
        if known := self.find_known(match):
            leaving = self.board_line()
            self._return_to(known, match)
            self.offer_way_back(leaving)
        else:
            self.open_as_new(match)

    def known_lines(self) -> list[Line]:
        on_board = self.board_line()
        return self.earlier.lines + ([on_board] if on_board else [])

    def find_known(self, match: AnyMatch) -> Line | None:
        """A game that never left this device is nobody else's to carry on."""
        if not self.has_content(match):
            return None
        arriving = self.line_kind(write_fields(match.fields(for_link=False)))
        linked = [line for line in self.known_lines() if self.is_open_to_links(line)]
        return find_same_game(arriving, linked, self.changing_keys)

    def resume(self, line: Line) -> None:
        if match := self.read_line(line):
            self.take_up(line, match)

    def discard(self, line: Line) -> None:
        self.earlier.lines.remove(line)
        self.announcer.notify(Phrase("discarded"), BRIEF, "way_back", lambda: self.resume(line))

    def describe(self, line: Line) -> Phrase:
        moves = line.moves()
        last = excerpt(" ".join(moves[-3:]))
        if len(moves) > 3:
            last = "… " + last
        return Phrase(
            "earlier",
            title=self.title(line),
            state=Phrase(line.ending or "unfinished"),
            moves=len(moves),
            last=f" ({last})" if moves else "",
        )

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match = self.read_match(fields)
        game = self._read_game(fields)
        is_revisited = fields.flag("game_revisited")
        earlier = read_earlier_games(fields, self.line_kind)
        apply_extras = self.read_extras(fields)

        def put_in_force() -> None:
            self.earlier = earlier
            self._become(game)
            self._is_revisited = is_revisited
            self.end_last_words()
            self.set_match(match)
            apply_extras()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """Their games join the list. Their board takes the place of one with nothing on it."""
        from gamekit.saving.merging import merged_list, renumbered

        has_board = fields.has("game_number")
        match = self.read_match(fields)
        their_board = self._line_of(match, self._read_game(fields))
        fields.text("game_revisited")
        theirs = read_earlier_games(fields, self.line_kind).lines
        if their_board:
            theirs.append(their_board)
        apply_extras = self.merge_extras(fields)

        def put_in_force() -> None:
            our_board = self.board_line()
            ours = self.known_lines()
            arriving = renumbered(theirs, ours)
            self.earlier = merged_list(ours, arriving)
            if our_board:  # The list now has that line, or the same played further elsewhere.
                line = next(line for line in self.earlier.lines if line.holds(our_board))
                self._become(line)
                if line.text != our_board.text:
                    self.resume(line)
                self._keep(None)
            else:
                self.start_anew(match if has_board and not their_board else self.match)
                if their_board:
                    self.resume(arriving[-1])
            apply_extras()

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        game: list[tuple[str, object]] = [
            ("game_number", self.number),
            ("game_point", self.point),
            ("game_day", self.day or ""),
            ("game_linked", write_flag(self.is_linked)),
            ("game_revisited", write_flag(self._is_revisited)),
        ]
        return (
            self.match.fields(for_link=False) + game + self.extra_fields() + self.earlier.fields()
        )

    def board_line(self, without: str = "") -> Line | None:
        """Give the line on the board, if there is anything in it to lose."""
        game = self.line_kind("", self.number, "", self.point)
        game.day = self.day
        game.is_linked = self.is_linked
        return self._line_of(self.match, game, without)

    def read_line(self, line: Line) -> AnyMatch | None:
        try:
            return self.read_match(Fields(line.text, LONGEST_PART))
        except Refusal as cause:
            self.announcer.notify(Phrase("bad_save", cause=cause))
            return None

    def swap(self, match: AnyMatch, game: Line) -> None:
        leaving = self.board_line()
        if game.number != self.number:
            self._become(game)
        self._is_revisited = False
        self.set_match(match)
        self._keep(leaving)

    def open_as_new(self, match: AnyMatch) -> None:
        leaving = self.board_line()
        self.start_anew(match)
        self.is_linked = self.has_content(match)
        self.offer_way_back(leaving)

    def offer_way_back(self, leaving: Line | None) -> None:
        if leaving and not leaving.ending and leaving.number != self.number:
            announcer = self.announcer
            announcer.notify(Phrase("put_aside"), BRIEF, "way_back", lambda: self.resume(leaving))
            announcer.has_warned_of_storage = False  # "Put aside" must not pass for "saved".

    def is_open_to_links(self, line: Line) -> bool:
        return line.is_linked

    def _is_retracing(self, cut_off: Line | None) -> bool:
        """Tell whether the moves on the board are still those of a line that this game has."""
        lines = self.earlier.lines + ([cut_off] if cut_off else [])
        own = [line for line in lines if line.number == self.number]
        return not own or any(begins_with(line.moves(), self.match.moves) for line in own)

    def is_awaited(self, line: Line) -> bool:
        """Tell whether a friend is waiting in a game, which must then stay in the list."""
        return line.is_linked and not line.ending and line.value("opponent") in {"", "friend"}

    def merge_extras(self, fields: Fields) -> Callable[[], None]:
        from gamekit.saving.merging import fill_gaps

        merged = fill_gaps(self.extra_fields(), fields)
        put_in_force = self.read_extras(merged)
        merged.finish()  # A key that only `read_save` knows must not be dropped in silence.
        return put_in_force

    def note_date(self, today: int) -> None:
        self.today = today

    def upgraded(self, parts: dict[str, str]) -> dict[str, str]:
        from gamekit.saving.migrations import EARLIER_KEYS, divide_by_keys

        divide_by_keys(parts, dict(self.save_parts, earlier=EARLIER_KEYS))
        return parts

    def _new_number(self) -> int:
        """It is drawn at random, so that games from two devices can be told apart."""
        taken = [line.number for line in self.earlier.lines] + [self.number]
        number = self.number
        while number in taken:
            number = self.numbers.below(LARGEST_NUMBER)
        return number

    def _read_game(self, fields: Fields) -> Line:
        number = fields.number("game_number", 0)
        game = self.line_kind("", number, "", fields.text("game_point"))
        game.day = fields.number("game_day", 0)
        game.is_linked = fields.flag("game_linked")
        return game

    def _become(self, game: Line) -> None:
        self.number = game.number
        self.point = game.point
        self.day = game.day
        self.is_linked = game.is_linked

    def has_content(self, match: AnyMatch) -> bool:
        return bool(match.moves or match.is_unfinished() or self.ending(match))

    def _line_of(self, match: AnyMatch, game: Line, without: str = "") -> Line | None:
        if not self.has_content(match):
            return None
        pairs = [pair for pair in match.fields(for_link=False) if pair[0] != without]
        return game.with_text(write_fields(pairs), self.ending(match))

    def _return_to(self, known: Line, arriving: AnyMatch) -> None:
        """A link that is ahead carries its game on. One that is behind only moves the cursor."""
        moves = known.moves()
        ending = self.ending(arriving)
        is_new_ending = ending and (ending, arriving.moves) != (known.ending, moves)
        if is_new_ending or not begins_with(moves, arriving.moves):
            self.swap(arriving, known)
            self.day = self.today
            self.carried_on()
            return
        match = self.read_line(known)
        if match is None:
            self.swap(arriving, known)
            return
        if isinstance(match, History) and isinstance(arriving, History):
            match.go_to(arriving.at)
            if arriving.is_at_end() and match.computer_moves_at(match.at):
                match.go_to(match.redo_target() or match.at)  # The computer has answered already.
        self.take_up(known, match)
        self._is_revisited = bool(known.ending) and not ending

    def take_up(self, line: Line, match: AnyMatch) -> None:
        """An older release may have worded the line otherwise, so `holds` cannot find it."""
        self.earlier.lines = [
            other
            for other in self.earlier.lines
            if (other.number, other.text) != (line.number, line.text)
        ]
        self.swap(match, line)

    def discard_lines(self, lines: list[Line]) -> None:
        def take_back() -> None:
            for line in lines[1:]:
                self.earlier.put(line)
            self.resume(lines[0])

        for line in lines:
            self.discard(line)
        if len(lines) > 1:
            self.announcer.notify(Phrase("discarded"), BRIEF, "way_back", take_back)

    def _keep(self, leaving: Line | None) -> None:
        """The list gets what leaves the board, and gives up what is on it."""
        here = self.board_line()
        if here:
            self.earlier.remove_held_by(here)
        if leaving and not (here and here.holds(leaving)):
            self._add(leaving)

    def _add(self, line: Line) -> None:
        self.earlier.put(line)
        if self.earlier.has_room():
            return
        from gamekit.saving.room import make_room  # Few lists are ever full.

        if lost := make_room(self.earlier, line, self.number, self.is_awaited):
            text = Phrase("pushed_out", count=len(lost), game=self.describe(lost[0]))
            self.announcer.notify(text, UNTIL_CLOSED, "take_it_up", lambda: self.resume(lost[0]))
