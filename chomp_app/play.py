"""The game itself: its players, its size, the score and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.analysis import Analysis, is_solvable
from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match, read_match, write_size
from chomp_app.mode import AIM_MS, rest_after
from chomp_app.notation import read_rectangle, read_size
from chomp_app.score import Score, name_of, read_score
from chomp_app.texts import TEXTS
from chomp_core import COLS, ROWS, legal_bites, row_lengths
from gamekit import texts
from gamekit.language import Phrase, Refusal
from gamekit.match_state import MatchState
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.earlier import Line
    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch

_LONGEST_SAVED_SIDE = 200  # A save may come from a time when ROWS or COLS was larger.


class PlayState(MatchState):
    match: Match

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.match = Match()
        self.score = Score()
        self.analysis = Analysis(self.match, False)
        self.aim: Bite | None = None
        self.size_error: Refusal | None = None
        # A bar of this size was chosen by nobody, so the next one follows ROWS and COLS.
        self._usual_size: tuple[int, int] | None = (ROWS, COLS)

    # What the player does

    def bite(self, bite: Bite, rest: Bar) -> None:
        match = self.match
        if match.computer_moves_at(match.at):
            raise (
                TEXTS.refusal("wait") if match.is_at_end() else texts.TEXTS.refusal("looking_back")
            )
        self._play(bite, rest)

    def new_game(self) -> None:
        self.start_anew(Match(self._next_size(), self.match.opponent, self.match.computer))

    def resize(self, text: str) -> None:
        try:
            size = read_size(text, LONGEST_SIDE_IN_PAGE)
        except Refusal as cause:
            self.size_error = cause
            return
        self._usual_size = None if size == self._usual_size else self._usual_size
        self.start_anew(Match(size, self.match.opponent, self.match.computer))

    def set_opponent(self, opponent: str) -> None:
        self._set_players(opponent, self.match.computer)

    def let_computer_start(self, starts: bool) -> None:
        self._set_players(self.match.opponent, "first" if starts else "second")

    def reset_score(self) -> None:
        self.score, self.point = Score(), ""
        for line in self.earlier.lines:
            line.point = ""

    def ask_hint(self) -> None:
        self.analysis.hinted = self.match.bar

    def show_winning_bites(self, is_on: bool) -> None:
        self.analysis.is_on = is_on

    def show_mistake(self, ply: int) -> None:
        self.go_to(ply)
        self.analysis.reviewed = self.match.bar

    # What is shown

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.aim, "aim")] if self.aim else self.analysis.marks()

    def status(self, say: Say) -> tuple[str, str]:
        match, winner = self.match, self.match.winner()
        parts = [self.analysis.describe(say)]
        if match.computer_moves_at(match.at):
            parts = [parts[0] or say("thinking" if match.is_at_end() else "looking_back")]
        if match.at:
            who = say(name_of(PLAYERS[(match.at - 1) % 2], match))
            parts.insert(0, say("ate", who=who, block=match.moves[match.at - 1]))
        detail = " ".join(parts).strip() or say("invitation")
        return say("winner_" + winner if winner else "turn_" + match.player()), detail

    def can_hint(self) -> bool:
        return not (self.match.winner() or self.match.computer_moves_at(self.match.at))

    def move_labels(self) -> list[str]:
        mistakes = self.analysis.mistakes()
        return [move + "?" * (ply in mistakes) for ply, move in enumerate(self.match.moves)]

    def wish(self) -> Task | None:
        match, shape = self.match, row_lengths(self.match.bar)
        if self.aim:
            return Task("", self.aim, self._take_aimed_bite, AIM_MS)
        if (task := self.analysis.wish()) or match.opponent == "friend":
            return task
        is_too_large = match.opponent == "perfect" and not is_solvable(match.bar)
        level = "medium" if is_too_large else match.opponent
        if match.computer_moves_at(match.at) and match.is_at_end():
            return Task("choose_move", [shape, level, self.seed], self._take_aim)
        return Task("prepare", [shape]) if level == "perfect" else Task()

    # What MatchState asks

    def title(self, line: Line) -> Phrase:
        size, opponent = line.value("size").replace("x", "×"), line.value("opponent")
        return Phrase("title", size=size, opponent=Phrase("against_" + opponent))

    def ending(self, match: AnyMatch) -> str:
        if not (isinstance(match, Match) and super().ending(match)):
            return ""
        return "won_" + name_of(PLAYERS[(len(match.moves) - 1) % 2], match)

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self.analysis = Analysis(self.match, self.analysis.is_on)
        self.score.holder, self.size_error = self.point, None

    def moved(self) -> None:
        super().moved()
        self.aim = None

    def carried_on(self) -> None:
        self._count_win()

    def read_match(self, fields: Fields) -> Match:
        return read_match(fields, _LONGEST_SAVED_SIDE)

    def open_link(self, fields: Fields) -> None:
        match = read_match(fields)
        fields.finish()
        self.open_match(match)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        score, is_on = read_score(fields), fields.flag("analysis")
        usual = fields.read("usual_size", _read_usual_size, "6x7")

        def put_in_force() -> None:
            self.score, self.point, self._usual_size = score, score.holder, usual
            self.analysis.is_on = is_on
            if not self.match.moves and self.match.size == usual != (ROWS, COLS):
                self.new_game()

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        usual = write_size(self._usual_size) if self._usual_size else "none"
        return self.score.fields() + [
            ("analysis", "1" * self.analysis.is_on),
            ("usual_size", "" if usual == "6x7" else usual),
        ]

    def _next_size(self) -> tuple[int, int]:
        if self.match.size != self._usual_size:
            return self.match.size
        self._usual_size = (ROWS, COLS)
        return self._usual_size

    def _set_players(self, opponent: str, computer: str) -> None:
        """An unfinished game goes on, so that a class can hand a position to the computer."""
        match = self.match
        if match.winner():
            self.start_anew(Match(self._next_size(), opponent, computer))
            return
        if self.analysis.has_review():
            self.play_on()  # The finished line keeps the players who played it.
        match.opponent, match.computer = opponent, computer
        self.moved()

    def _play(self, bite: Bite, rest: Bar) -> None:
        self.change_line(self.match.take, bite, rest)
        self._count_win()

    def _count_win(self) -> None:
        if winner := self.match.winner():
            self.point = name_of(winner, self.match)
            self.score.award(self.point)

    def _take_aim(self, reply: list[int]) -> None:
        """The solver knows only the usual rules. If `chomp` refuses its bite, take another."""
        for bite in [(reply[0], reply[1])] + legal_bites(self.match.bar):
            try:
                rest_after(self.match.bar, bite)
            except Refusal as cause:
                self.remark = cause
            else:
                self.aim, self.remark = bite, None
                return

    def _take_aimed_bite(self, bite: Bite) -> None:
        self._play(bite, rest_after(self.match.bar, bite))


def _read_usual_size(text: str) -> tuple[int, int] | None:
    return None if text == "none" else read_rectangle(text)
