"""What the game adds for a friend far away: sending, receiving, and several games at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far import FarMatch, clean_name, read_far_match
from chomp_app.match import PLAYERS
from chomp_app.play import PlayState
from chomp_app.texts import TEXTS
from gamekit.language import Phrase
from gamekit.state import BRIEF, Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Match
    from chomp_app.mode import Bar, Bite
    from gamekit.earlier import Line
    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch

_REPLAY_MS = 900
_TURNS = ("far_your_turn", "far_to_send", "far_their_turn")


class FarPlayState(PlayState):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.name = ""
        self._is_replaying = False  # The friend's bite is shown on the bar as it was before.

    def far(self) -> FarMatch | None:
        return self.match if isinstance(self.match, FarMatch) else None

    def set_name(self, text: str) -> None:
        self.name = clean_name(text)

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self._is_replaying:
            raise TEXTS.refusal("far_wait")
        super().bite(bite, rest)

    def undo(self) -> None:
        """A bite that was never sent is gone for good, or the game would have two lines."""
        super().undo()
        if self.far():
            self.match.drop_undone()

    def new_game(self) -> None:
        far = self.far()
        if not (far and far.allows_help()):
            super().new_game()
        elif known := self._far_line(far.rematch()):
            self.resume(known)
        else:
            self.start_anew(far.rematch())

    def set_opponent(self, opponent: str) -> None:
        if "far" not in (opponent, self.match.opponent):
            super().set_opponent(opponent)
        elif opponent != self.match.opponent:
            self.start_with(opponent)

    def new_match(self, size: tuple[int, int], start: list[int], opponent: str) -> Match:
        if opponent == "far":
            return FarMatch(size, start, self.random.below(999_999_999), "first")
        return super().new_match(size, start, opponent)

    def bar(self) -> Bar:
        return self.match.bars[self.match.at - self._is_replaying]

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.match.bites[-1], "aim")] if self._is_replaying else super().marks()

    def ending_shown(self) -> str:
        return "" if self._is_replaying else super().ending_shown()

    def wish(self) -> Task | None:
        if self._is_replaying:
            return Task("", self.match.moves, lambda _moves: self.moved(), _REPLAY_MS)
        return super().wish()

    def other_far_games(self) -> list[tuple[Line, Phrase]]:
        """List the games that need something, those that need it of the player first."""
        turns = [(line, _turn_of(line)) for line in self.earlier.lines if line.value("far")]
        return [
            (line, Phrase(turn, title=self.title(line), moves=len(line.moves())))
            for wanted in _TURNS
            for line, turn in turns
            if turn == wanted
        ]

    def moved(self) -> None:
        super().moved()
        self._is_replaying = False

    def title(self, line: Line) -> Phrase:
        title, friend = super().title(line), line.value("friend")
        if line.value("far"):
            title.values["opponent"] = Phrase("against", name=friend or Phrase("a_far_friend"))
        return title

    def match_from(self, fields: Fields, longest_side: int) -> Match:
        if fields.has("far"):
            return read_far_match(fields, longest_side)
        return super().match_from(fields, longest_side)

    def open_match(self, match: AnyMatch) -> None:
        known = self._far_line(match) if isinstance(match, FarMatch) else None
        ours = self.read_line(known) if known else None
        if isinstance(ours, FarMatch) and isinstance(match, FarMatch) and known:
            is_new = ours.receive(match)
            self.swap(ours, known)
            if is_new:
                self.carried_on()
            else:
                self.notify(Phrase("far_old"), BRIEF)
        else:
            is_new = isinstance(match, FarMatch)
            super().open_match(match)
        self._is_replaying = is_new and bool(match.moves)

    def link_fields(self) -> list[tuple[str, object]]:
        far = self.far()
        return far.letter(self.name) if far else super().link_fields()

    def note_shared(self) -> None:
        if far := self.far():
            far.sent = len(far.moves)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        name, put_rest_in_force = fields.text("name"), super().read_extras(fields)

        def put_in_force() -> None:
            self.set_name(name)
            put_rest_in_force()

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        return super().extra_fields() + [("name", self.name)]

    def _far_line(self, match: FarMatch) -> Line | None:
        found = [line for line in self.known_lines() if line.value("far") == str(match.identity)]
        return found[-1] if found else None


def _turn_of(line: Line) -> str:
    moves = len(line.moves())
    if PLAYERS[moves % 2] == line.value("side"):
        return "" if line.ending else "far_your_turn"
    if line.value("sent") != str(moves + 1):
        return "far_to_send"
    return "" if line.ending else "far_their_turn"
