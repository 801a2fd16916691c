"""The game itself: its players, its size, the score and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import clean_name, read_shape, read_size, write_shape
from chomp_app.computer.analysis import Analysis, is_solvable
from chomp_app.computer.turn import ComputerTurn
from chomp_app.homework.help import TALLY_KEYS
from chomp_app.match import (
    LEVELS,
    LONGEST_SAVED_SIDE,
    LONGEST_SIDE_IN_PAGE,
    PLAYERS,
    Match,
    size_of,
)
from chomp_app.mode import Mode
from chomp_app.play import save
from chomp_app.play.opponents import ComputerOpponent, Friend
from chomp_app.play.score import Score
from chomp_app.play.texts import TEXTS
from chomp_core import COLS, ROWS, row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase, Refusal
from gamekit.match_state import MatchState
from gamekit.saving.earlier import Line
from gamekit.state import UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.far.friend import FarFriend
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say
    from gamekit.link_state import AnyMatch
    from gamekit.state import Task


class _Line(Line):
    counting_keys = TALLY_KEYS


class PlayState(MatchState, Mode):
    texts = TEXTS
    match: Match
    changing_keys = MatchState.changing_keys + ("since",)
    line_kind = _Line
    save_parts = save.PARTS

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.match = Match()
        self.score = self.new_score()
        self.analysis = Analysis(self.match, False)
        self.name = ""  # The player's own, for friends far away and for what is handed in.
        self.shares_without_help = False
        self.turn = ComputerTurn()
        self.has_offered_computer = False
        self._far_friend: FarFriend | None = None
        self.size_error: Refusal | None = None
        self.wins_against = dict.fromkeys(LEVELS[:-1], 0)
        # A bar of this size was chosen by nobody, so the next one follows ROWS and COLS.
        self.usual_size: tuple[int, int] | None = (ROWS, COLS)

    @classmethod
    def create(cls, router: Host) -> PlayState:
        game = cls(router.seed)
        game.random = router.random
        game.announcer = router
        game.note_date(router.today)
        return game

    # What the player does

    def bite(self, bite: Bite, rest: Bar) -> None:
        match = self.match
        self.opponent().check_bite()
        if match.at < match.since:  # A bite from before the computer joined hands over there.
            self.play_on()
        if self.analysis.is_on:
            match.help.note_hint()
        self.play(bite, rest)

    def go_to(self, ply: int) -> None:
        if ply < self.match.at and self.match.help.is_forbidden():
            raise TEXTS.refusal("help_is_off")
        super().go_to(ply)

    def undo(self) -> None:
        if (ply := self.match.undo_target()) is not None:
            self.go_to(ply)
            self.opponent().follow_undo()

    def new_game(self) -> None:
        was_without_help = self.match.help.is_off
        self.opponent().new_game()
        if was_without_help and not self.match.help.is_off:
            text = Phrase("help_is_back")
            self.announcer.notify(text, UNTIL_NEXT_ACTION, "turn_help_off", self._turn_help_off)

    def start_with(self, opponent: str) -> None:
        """Begin again from the same start. The person has the move, and may pass it on."""
        size = self.match.size
        start = self.match.start
        number = self.match.dividend
        if size == self.usual_size and not (start or number):
            size = self.usual_size = (ROWS, COLS)
        self.start_on(size, start, opponent, number)

    def new_match(self, size: tuple[int, int], start: list[int], opponent: str) -> Match:
        return self.opponent(opponent).new_match(size, start, opponent)

    def resize(self, text: str) -> None:
        try:
            size = read_size(text, LONGEST_SIDE_IN_PAGE)
        except Refusal as cause:
            self.size_error = cause
            return
        if size == self.usual_size:
            self.usual_size = None
        self.start_on(size, [], self.match.opponent)

    def set_start(self, text: str) -> None:
        try:
            self.start_from(read_shape(text, LONGEST_SIDE_IN_PAGE))
        except Refusal as cause:
            self.size_error = cause

    def start_from(self, shape: list[int]) -> None:
        self.start_on(size_of(shape), shape, self.match.opponent)

    def set_opponent(self, opponent: str) -> None:
        """An unfinished game goes on, so that a class can hand a position to the computer."""
        match = self.match
        if opponent == match.opponent:
            return
        if match.help.is_forbidden() and (match.opponent != "friend" or opponent == "far"):
            raise TEXTS.refusal("opponent_is_fixed")
        can_take_over = self.opponent().is_here and self.opponent(opponent).is_here
        if match.winner() or not can_take_over:
            self.start_with(opponent)
            return
        is_joining = match.opponent == "friend"
        if is_joining or self.analysis.has_review():
            self.play_on()  # The line that is cut off keeps the players who played it.
        if match.opponent in LEVELS and opponent in LEVELS and match.at > match.since:
            match.help.switches += 1
        match.opponent = opponent
        if opponent == "friend":
            match.since = 0
            match.computer = "second"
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
        from chomp_app.play import points

        points.reset_score(self)

    def show_winning_bites(self, is_on: bool) -> None:
        self.analysis.is_on = is_on
        if is_on:
            self.match.help.note_hint()

    def show_mistake(self, ply: int) -> None:
        self.go_to(ply)
        self.analysis.reviewed = self.match.bar
        self.match.help.note_hint()

    def show_lost_move(self) -> None:
        if (ply := self.lost_at()) is not None:
            self.show_mistake(ply)

    # What is shown

    def bar(self) -> Bar:
        return self.opponent().bar()

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        return self.opponent().marks() or self.turn.marks() or self.analysis.marks()

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        if match.is_asking():
            return self.far_friend().question(say)
        help_text = self.analysis.describe(say)
        is_explaining = self.analysis.reviewed is match.bar or self.trap_shown()
        parts = ["" if is_explaining else words.last_bite(match, say)]
        parts.append(help_text or words.what_next(match, say))
        if match.opponent == "perfect" and not (help_text or is_solvable(match.bar)):
            parts[1] = say("plays_medium")
        is_long = len(match.bar) <= 6 and len(match.bar[0]) > 13  # A phone shows only a part.
        if is_long and not (self.trap_shown() or match.dividend):
            parts.append(say("long_rows", rows=write_shape(row_lengths(match.bar), ", ")))
        return words.headline(match, say), " ".join([part for part in parts if part])

    def can_hint(self) -> bool:
        match = self.match
        return match.allows_help() and not (match.winner() or match.computer_moves_at(match.at))

    def ending_shown(self) -> str:
        """Give "win" or "loss" as the person at this device sees it, or "" during a game."""
        winner = self.match.winner()
        is_bite_shown = self.bar() is self.match.bar
        if not (winner and is_bite_shown) or self.match.is_asking():
            return ""
        return "loss" if self.match.is_you(self.match.player()) else "win"

    def lost_at(self) -> int | None:
        """After a loss, give the ply that threw the game away."""
        is_someones_loss = self.match.winner() and self.match.is_between_friends()
        has_lost = is_someones_loss or self.ending_shown() == "loss"
        return self.analysis.decisive_mistake() if has_lost else None

    def next_level(self) -> str:
        """After a second win against a level, name the one above it."""
        level = self.match.opponent
        has_won = self.ending_shown() == "win" and not self.match.is_between_friends()
        is_due = has_won and self.wins_against.get(level, 0) >= 2
        return LEVELS[LEVELS.index(level) + 1] if is_due else ""

    def move_labels(self) -> list[str]:
        mistakes = self.analysis.mistakes()
        moves = self.match.moves
        return [move + "?" if ply in mistakes else move for ply, move in enumerate(moves)]

    # What MatchState and the router ask

    def task(self) -> Task | None:
        return self.opponent().task()

    def title(self, line: Line) -> Phrase:
        size: object = line.value("size").replace("x", "×")
        if number := line.value("divisors"):
            size = Phrase("divisors_of", number=number)
        if start := line.value("start"):
            size = Phrase("from_position", whole=size, start=start)
        return Phrase("title", size=size, opponent=self._opponent_in(line).title(line))

    def ending(self, match: AnyMatch) -> str:
        if not (isinstance(match, Match) and super().ending(match)):
            return ""
        winner = PLAYERS[(len(match.moves) - 1) % 2]
        return "won_" + (winner if match.ended_at_handover() else match.role(winner))

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self.analysis = Analysis(self.match, self.analysis.is_on)
        self.size_error = None

    def change_line(self, change: Callable[..., object], *arguments: object) -> None:
        def count_and_change() -> None:
            self.match.help.note_playing_on()
            change(*arguments)

        super().change_line(count_and_change)

    def moved(self) -> None:
        super().moved()
        self.turn.cancel()
        self.opponent().follow_move()

    def carried_on(self) -> None:
        self._count_win()

    def read_match(self, fields: Fields) -> Match:
        return self.match_from(fields, LONGEST_SAVED_SIDE)

    def match_from(self, fields: Fields, longest_side: int) -> Match:
        opponent = self.opponent("far" if fields.has("far") else "friend")
        return opponent.read_match(fields, longest_side)

    def open_link(self, fields: Fields) -> None:
        match = self.match_from(fields, LONGEST_SIDE_IN_PAGE)
        fields.finish()
        match.help.given = len(match.moves)
        self.open_match(match)
        if match.opponent == "friend" and match.computer == "first":
            self.announcer.notify(Phrase("computer_not_chosen"))

    def open_match(self, match: AnyMatch) -> None:
        assert isinstance(match, Match)
        if not self.opponent(match.opponent).receive(match):
            super().open_match(match)

    def find_known(self, match: AnyMatch) -> Line | None:
        """Without help there is no way back, so a link that is behind begins another try."""
        known = super().find_known(match)
        is_new_try = known and known.value("help") and len(match.moves) < len(known.moves())
        return None if is_new_try else known

    def link_fields(self) -> list[tuple[str, object]]:
        return self.as_shared(self.opponent().link_fields())

    def note_shared(self) -> None:
        self.opponent().follow_sending()
        super().note_shared()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        return save.read(self, fields)

    def extra_fields(self) -> list[tuple[str, object]]:
        return save.write(self)

    def merge_extras(self, fields: Fields) -> Callable[[], None]:
        return save.merge(self, fields, super().merge_extras)

    def start_on(
        self, size: tuple[int, int], start: list[int], opponent: str, number: int = 0
    ) -> None:
        """Beginning the same game anew is no way round `help=off`."""
        match = self.new_match(size, start, opponent)
        match.label_with_divisors(number)
        is_same = row_lengths(match.bar) in map(row_lengths, self.match.bars)
        match.help.is_off = is_same and self.match.help.is_forbidden()
        self.start_anew(match)

    def _turn_help_off(self) -> None:
        self.match.help.is_off = True

    def choose_divisors(self, text: str) -> None:
        from chomp_app.board.divisors import read_number, size_for

        try:
            number = read_number(text)
            self.start_on(size_for(number), [], self.match.opponent, number)
        except Refusal as cause:
            self.size_error = cause

    def set_name(self, text: str) -> None:
        self.name = clean_name(text)

    def share_without_help(self, is_without: bool) -> None:
        self.shares_without_help = is_without

    def as_shared(self, pairs: list[tuple[str, object]]) -> list[tuple[str, object]]:
        if not self.shares_without_help:
            return pairs
        return [(key, "off" if key == "help" else value) for key, value in pairs]

    def ask_next_hint(self) -> None:
        if not self.match.allows_help():
            raise TEXTS.refusal(self.why_no_help())
        self.match.help.note_hint()
        self.analysis.ask_next_hint()

    def why_no_help(self) -> str:
        return "far_no_help" if self.is_letter() else "help_is_off"

    def deeds(self, say: Say) -> str:
        match = self.match
        if self.is_letter() or not match.winner() or match.help.given == match.at:
            return ""
        from chomp_app.homework.deeds import game_deeds

        return game_deeds(self, say)

    def dividend(self) -> int:
        return self.match.dividend

    def headline(self, say: Say) -> str:
        return self.analysis.headline(say) or words.plain_headline(self.match, say)

    def needs_rule(self) -> bool:
        """A friend far away may meet the game with its first bite already taken."""
        match = self.match
        is_start = len(match.moves) <= (1 if self.is_letter() else 0)
        is_helping = self.analysis.is_on or self.analysis.is_hinting()
        is_waiting = match.is_asking() or match.next_step() in {"thinking", "far_invite"}
        return is_start and max(match.size) <= 12 and not (is_helping or is_waiting)

    def trap_shown(self) -> list[int]:
        return self.analysis.trap_shown()

    def trap_on_bar(self) -> list[int]:
        return [] if self.analysis.is_aiming() else self.trap_shown()

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match.last_bite() if self.bar() is self.match.bar else None

    def is_unaided(self) -> bool:
        """The solver is asked about a position only to help with it."""
        analysis = self.analysis
        is_helped = analysis.shows_winning_bites() or analysis.answer(self.match.bar)
        return not (is_helped or analysis.has_review())

    def is_awaited(self, line: Line) -> bool:
        if line.value("far"):
            return self.far_friend().is_awaiting(line)
        return super().is_awaited(line)

    def is_letter(self) -> bool:
        return not self.opponent().is_here

    def has_link(self) -> bool:
        return self.opponent().has_link()

    def has_far_games(self) -> bool:
        return self.is_letter() or any(line.value("far") for line in self.earlier.lines)

    def board_look(self) -> object:
        return id(self.bar()), self.analysis.is_on, self.analysis.reviewed is self.match.bar

    def opponent(self, name: str = "") -> Friend:
        """Give the opponent of that name, or the one of the game on the board."""
        name = name or self.match.opponent
        if name == "far":
            return self.far_friend()
        return ComputerOpponent(self) if name in LEVELS else Friend(self)

    def far_friend(self) -> FarFriend:
        if self._far_friend is None:
            from chomp_app.far.friend import FarFriend  # Most pages start without one.

            self._far_friend = FarFriend(self)
        return self._far_friend

    def _opponent_in(self, line: Line) -> Friend:
        return self.opponent("far" if line.value("far") else line.value("opponent") or "friend")

    def play(self, bite: Bite, rest: Bar) -> None:
        self.change_line(self.match.take, bite, rest)
        self._count_win()

    def new_score(self) -> Score:
        score = Score()
        score.identity = 1 + self.numbers.below(LARGEST_NUMBER)
        return score

    def _count_win(self) -> None:
        if winner := self.match.winner():
            from chomp_app.play import points  # It is not needed before a game's end.

            points.count_win(self, winner)
