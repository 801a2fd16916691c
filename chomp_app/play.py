"""The game itself: its players, its size, the score and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app import words
from chomp_app.analysis import Analysis, is_solvable
from chomp_app.match import (
    LEVELS,
    LONGEST_SAVED_SIDE,
    LONGEST_SIDE_IN_PAGE,
    PLAYERS,
    Match,
    read_match,
    size_of,
    write_size,
)
from chomp_app.mode import AIM_MS, rest_after
from chomp_app.notation import read_rectangle, read_shape, read_size, write_shape
from chomp_app.score import Score, name_of, read_score
from chomp_app.texts import TEXTS
from chomp_core import COLS, ROWS, legal_bites, row_lengths
from gamekit.language import Phrase, Refusal
from gamekit.match_state import MatchState
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.earlier import Line
    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch


class PlayState(MatchState):
    match: Match
    changing_keys = MatchState.changing_keys + ("since",)

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.match = Match()
        self.score = Score()
        self.analysis = Analysis(self.match, False)
        self.aim: Bite | None = None
        self.size_error: Refusal | None = None
        self._wins_against = dict.fromkeys(LEVELS[:-1], 0)
        # A bar of this size was chosen by nobody, so the next one follows ROWS and COLS.
        self._usual_size: tuple[int, int] | None = (ROWS, COLS)

    # What the player does

    def bite(self, bite: Bite, rest: Bar) -> None:
        match = self.match
        match.check_turn()
        if match.at < match.since:  # A bite from before the computer joined hands over there.
            self.play_on()
            match.hand_over()
        self._play(bite, rest)

    def undo(self) -> None:
        if (ply := self.match.undo_target()) is not None:
            self.go_to(ply)

    def new_game(self) -> None:
        self.start_with(self.match.opponent)

    def start_with(self, opponent: str) -> None:
        """Begin again from the same start. The person has the move, and may pass it on."""
        size, start = self.match.size, self.match.start
        if size == self._usual_size and not start:
            size = self._usual_size = (ROWS, COLS)
        self.start_anew(self.new_match(size, start, opponent))

    def new_match(self, size: tuple[int, int], start: list[int], opponent: str) -> Match:
        return Match(size, opponent, start=start)

    def resize(self, text: str) -> None:
        try:
            size = read_size(text, LONGEST_SIDE_IN_PAGE)
        except Refusal as cause:
            self.size_error = cause
            return
        self._usual_size = None if size == self._usual_size else self._usual_size
        self.start_anew(self.new_match(size, [], self.match.opponent))

    def set_start(self, text: str) -> None:
        try:
            self.start_from(read_shape(text, LONGEST_SIDE_IN_PAGE))
        except Refusal as cause:
            self.size_error = cause

    def start_from(self, shape: list[int]) -> None:
        self.start_anew(self.new_match(size_of(shape), shape, self.match.opponent))

    def set_opponent(self, opponent: str) -> None:
        """An unfinished game goes on, so that a class can hand a position to the computer."""
        match = self.match
        if opponent == match.opponent:
            return
        if match.winner():
            self.start_with(opponent)
            return
        is_joining = match.opponent == "friend"
        if is_joining or self.analysis.has_review():
            self.play_on()  # The line that is cut off keeps the players who played it.
        match.opponent = opponent
        if opponent == "friend":
            match.since, match.computer = 0, "second"
        elif is_joining or match.at < match.since:
            match.hand_over()
        self.moved()

    def let_computer_start(self) -> None:
        if self.match.can_pass_start():
            self.play_on()
            self.match.computer = self.match.player()

    def level_up(self) -> None:
        if level := self.next_level():
            self.start_with(level)

    def reset_score(self) -> None:
        self.score, self.point = Score(), ""
        for line in self.earlier.lines:
            line.point = ""

    def ask_hint(self) -> None:
        if not self.match.allows_help():
            raise TEXTS.refusal("far_no_help")
        self.analysis.hinted = self.match.bar

    def show_winning_bites(self, is_on: bool) -> None:
        self.analysis.is_on = is_on

    def show_mistake(self, ply: int) -> None:
        self.go_to(ply)
        self.analysis.reviewed = self.match.bar

    def show_lost_move(self) -> None:
        if (ply := self.lost_at()) is not None:
            self.show_mistake(ply)

    # What is shown

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        return [(self.aim, "aim")] if self.aim else self.analysis.marks()

    def status(self, say: Say) -> tuple[str, str]:
        match, help_text = self.match, self.analysis.describe(say)
        is_reviewing = self.analysis.reviewed is match.bar
        parts = ["" if is_reviewing else words.last_bite(match, say)]
        parts.append(help_text or words.what_next(match, say))
        if match.opponent == "perfect" and not (help_text or is_solvable(match.bar)):
            parts[1] = say("plays_medium")
        if len(match.bar) <= 6 and len(match.bar[0]) > 13:  # A phone shows only a part of it.
            parts.append(say("long_rows", rows=write_shape(row_lengths(match.bar), ", ")))
        return words.headline(match, say), " ".join([part for part in parts if part])

    def can_hint(self) -> bool:
        match = self.match
        return match.allows_help() and not (match.winner() or match.computer_moves_at(match.at))

    def ending_shown(self) -> str:
        """Give "win" or "loss" as the person at this device sees it, or "" during a game."""
        winner = self.match.winner()
        if not winner:
            return ""
        return "loss" if self.match.role(winner) in {"computer", "far_friend"} else "win"

    def lost_at(self) -> int | None:
        """After a loss, give the ply that threw the game away."""
        is_someones_loss = self.match.winner() and self.match.opponent == "friend"
        has_lost = is_someones_loss or self.ending_shown() == "loss"
        return self.analysis.decisive_mistake() if has_lost else None

    def next_level(self) -> str:
        """After a second win against a level, name the one above it."""
        level = self.match.opponent
        is_due = self.ending_shown() == "win" and self._wins_against.get(level, 0) >= 2
        return LEVELS[LEVELS.index(level) + 1] if is_due else ""

    def move_labels(self) -> list[str]:
        mistakes = self.analysis.mistakes()
        return [move + "?" * (ply in mistakes) for ply, move in enumerate(self.match.moves)]

    def wish(self) -> Task | None:
        match, shape = self.match, row_lengths(self.match.bar)
        if self.aim:
            return Task("", self.aim, self._take_aimed_bite, AIM_MS)
        if (task := self.analysis.wish()) or match.opponent not in LEVELS:
            return task
        is_too_large = match.opponent == "perfect" and not is_solvable(match.bar)
        level = "medium" if is_too_large else match.opponent
        if match.computer_moves_at(match.at) and match.is_at_end():
            return Task("choose_move", [shape, level, self.seed], self._take_aim)
        return Task("prepare", [shape]) if level == "perfect" else Task()

    # What MatchState asks

    def title(self, line: Line) -> Phrase:
        size, opponent = line.value("size").replace("x", "×"), line.value("opponent")
        size += f" ({line.value('start')})" * bool(line.value("start"))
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
        return self.match_from(fields, LONGEST_SAVED_SIDE)

    def match_from(self, fields: Fields, longest_side: int) -> Match:
        return read_match(fields, longest_side)

    def open_link(self, fields: Fields) -> None:
        match = self.match_from(fields, LONGEST_SIDE_IN_PAGE)
        fields.finish()
        self.open_match(match)

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        score, is_on = read_score(fields), fields.flag("analysis")
        usual = fields.read("usual_size", _read_usual_size, "6x7")
        wins = {level: fields.number("beat_" + level, 0) for level in LEVELS[:-1]}

        def put_in_force() -> None:
            self.score, self.point, self._usual_size = score, score.holder, usual
            self.analysis.is_on, self._wins_against = is_on, wins
            is_untouched = not (self.match.moves or self.match.start or self.match.is_unfinished())
            if is_untouched and self.match.size == usual != (ROWS, COLS):
                self.new_game()

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        usual = write_size(self._usual_size) if self._usual_size else "none"
        beaten: list[tuple[str, object]] = [
            ("beat_" + n, self._wins_against[n] or "") for n in LEVELS[:-1]
        ]
        return (
            self.score.fields()
            + beaten
            + [
                ("analysis", "1" * self.analysis.is_on),
                ("usual_size", "" if usual == "6x7" else usual),
            ]
        )

    def _play(self, bite: Bite, rest: Bar) -> None:
        self.change_line(self.match.take, bite, rest)
        self._count_win()

    def _count_win(self) -> None:
        if winner := self.match.winner():
            role, level = self.match.role(winner), self.match.opponent
            if role == "you" != self.point and level in self._wins_against:
                self._wins_against[level] += 1
            self.point = role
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
