"""The state of a turn-based game: one match on the board, and every earlier one in a list."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.earlier import EarlierGames, Line, begins_with, find_same_game, read_earlier_games
from gamekit.fields import Fields, write_fields
from gamekit.history import History
from gamekit.language import Phrase, Refusal, excerpt
from gamekit.saves import LONGEST_SAVE
from gamekit.seeded import Random
from gamekit.state import BRIEF, UNTIL_CLOSED, State, Task

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class AnyMatch(Protocol):
        moves: list[str]

        def fields(self, for_link: bool) -> list[tuple[str, object]]: ...
        def is_unfinished(self) -> bool: ...


class MatchState(State):
    """A game sets `match`, and adds `read_match`, its actions, and what else it needs of the rest.

    Matches reach the board only through `swap`, and moves are cut off only in `change_line`.
    So nothing that was played is lost.
    """

    match: AnyMatch
    save_version = 2
    # The keys in which two saves of one game may differ.
    changing_keys: tuple[str, ...] = ("moves", "at", "v")

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.random = Random(seed)
        self.seed = seed  # For the computer's next move.
        self.earlier = EarlierGames([])
        self.number = 0
        self.point = ""

    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for what a save holds beside the matches."""
        return lambda: None

    def extra_fields(self) -> list[tuple[str, object]]:
        return []

    def link_fields(self) -> list[tuple[str, object]]:
        return self.match.fields(for_link=True)

    def link_version(self) -> int:
        """Give the lowest version that can hold the link, so that older copies still open it."""
        return 1

    def link_lead(self, say: Callable[..., str]) -> str:
        """Give a line to send before the link."""
        return ""

    def note_shared(self) -> None:
        """Follow the sending of the link."""

    def task(self) -> Task | None:
        return None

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

    def take_answer(self, task: Task, answer: object) -> bool:
        """Tell whether the answer was taken. Asking again would not help if it was refused."""
        self.remark = None
        try:
            if task.then:
                task.then(answer)
        except Refusal as cause:
            self.remark = cause
        return self.remark is None

    def start_anew(self, match: AnyMatch) -> None:
        numbers = [line.number for line in self.earlier.lines] + [self.number]
        self.swap(match, Line("", max(numbers) + 1))

    def change_line(self, change: Callable[..., object], *arguments: object) -> None:
        """Play a move or the like. The line that it cuts off, if any, is kept at its end."""
        match = self.match
        is_cut = isinstance(match, History) and not match.is_at_end()
        before = self.board_line(without="at") if is_cut else None
        change(*arguments)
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

    def keep_copy(self) -> None:
        """Put the line on the board into the list as well."""
        if line := self.board_line():
            self._add(line)

    def follow_link(self, text: str) -> bool:
        """Open what follows "#" in the address. A chat may have stuck a full stop to it."""
        from gamekit.links import readings  # Most pages start with no link.

        return self._open_first([text] + readings("#" + text))

    def open_code(self, text: str, own_name: str) -> bool:
        """Open a pasted code, or a whole link from any address."""
        from gamekit.links import game_named_in, readings

        other, codes = game_named_in(text), readings(text)
        if codes and other in {"", own_name}:
            return self._open_first(codes)
        self.end_last_words()
        self.notify(Phrase("other_game", game=excerpt(other)) if codes else Phrase("no_code"))
        return False

    def open_link(self, fields: Fields) -> None:
        match = self.read_match(fields)
        fields.finish()
        self.open_match(match)

    def open_match(self, match: AnyMatch) -> None:
        """Take on a game from outside, which may be one that is known."""
        leaving = self.board_line()
        if known := self.find_known(match):
            self._return_to(known, match)
        else:
            self.start_anew(match)
        if leaving and not leaving.ending and leaving.number != self.number:
            self.notify(Phrase("put_aside"), BRIEF, "way_back", lambda: self.resume(leaving))
            self.has_warned_of_storage = False  # "Put aside" must not pass for "saved".

    def known_lines(self) -> list[Line]:
        return self.earlier.lines + [line for line in [self.board_line()] if line]

    def find_known(self, match: AnyMatch) -> Line | None:
        if not (match.moves or match.is_unfinished()):
            return None
        arriving = Line(write_fields(match.fields(for_link=False)))
        return find_same_game(arriving, self.known_lines(), self.changing_keys)

    def resume(self, line: Line) -> None:
        if match := self.read_line(line):
            self.swap(match, line)

    def discard(self, line: Line) -> None:
        self.earlier.lines.remove(line)
        self.notify(Phrase("discarded"), BRIEF, "way_back", lambda: self.resume(line))

    def describe(self, line: Line) -> Phrase:
        moves = line.moves()
        last = f" ({'… ' * (len(moves) > 3)}{excerpt(' '.join(moves[-3:]))})" if moves else ""
        state = Phrase(line.ending or "unfinished")
        return Phrase("earlier", title=self.title(line), state=state, moves=len(moves), last=last)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match = self.read_match(fields)
        apply_extras = self.read_extras(fields)
        earlier, number = read_earlier_games(fields), fields.number("game_number", 0)

        def put_in_force() -> None:
            self.earlier, self.number, self.point = earlier, number, ""
            self.end_last_words()
            self.set_match(match)
            apply_extras()

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        pairs = self.match.fields(for_link=False) + self.extra_fields() + self.earlier.fields()
        return pairs + [("game_number", self.number or "")]

    def _open_first(self, codes: list[str]) -> bool:
        self.end_last_words()
        for code in codes:
            try:
                self.open_link(Fields(code))
                return True
            except Refusal as cause:
                fault = Phrase("bad_link", cause=cause)
        self.notify(fault)
        return False

    def board_line(self, without: str = "") -> Line | None:
        """Give the line on the board, if there is anything in it to lose."""
        match = self.match
        if not (match.moves or match.is_unfinished()):
            return None
        pairs = [pair for pair in match.fields(for_link=False) if pair[0] != without]
        return Line(write_fields(pairs), self.number, self.ending(match), self.point)

    def read_line(self, line: Line) -> AnyMatch | None:
        try:
            return self.read_match(Fields(line.text, LONGEST_SAVE))
        except Refusal as cause:
            self.notify(Phrase("bad_save", cause=cause))
            return None

    def _return_to(self, known: Line, arriving: AnyMatch) -> None:
        """A link that is ahead carries its game on. One that is behind only moves the cursor."""
        moves = known.moves()
        adds_ending = arriving.moves == moves and self.ending(arriving) and not known.ending
        if adds_ending or not begins_with(moves, arriving.moves):
            self.swap(arriving, known)
            self.carried_on()
            return
        match = self.read_line(known) or arriving
        if isinstance(match, History) and isinstance(arriving, History):
            match.go_to(arriving.at)
            if arriving.is_at_end() and match.computer_moves_at(match.at):
                match.go_to(match.redo_target() or match.at)  # The computer has answered already.
        self.swap(match, known)

    def swap(self, match: AnyMatch, game: Line) -> None:
        leaving = self.board_line()
        if game.number != self.number:
            self.number, self.point = game.number, game.point
        self.set_match(match)
        self._keep(leaving)

    def _keep(self, leaving: Line | None) -> None:
        """The list gets what leaves the board, and gives up what is on it."""
        here = self.board_line()
        if here:
            self.earlier.remove_held_by(here)
        if leaving and not (here and here.holds(leaving)):
            self._add(leaving)

    def _add(self, line: Line) -> None:
        if lost := self.earlier.add(line):
            text = Phrase("pushed_out", count=len(lost), game=self.describe(lost[0]))
            self.notify(text, UNTIL_CLOSED, "take_it_up", lambda: self.resume(lost[0]))
