"""The game on the board. Its bar, its opponent and its score are objects of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.board.notation import clean_name, write_shape
from chomp_app.computer.analysis import Analysis, is_solvable
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import (
    LEVELS,
    LONGEST_SAVED_SIDE,
    LONGEST_SIDE_IN_PAGE,
    PLAYERS,
    RETIRED_KEYS,
    Match,
)
from chomp_app.mode import Mode
from chomp_app.play import score
from chomp_app.play.labels import labels_of
from chomp_app.play.lineup import Lineup
from chomp_app.play.setup import Setup
from chomp_app.play.texts import TEXTS
from chomp_core import row_lengths
from gamekit.fields import write_flag
from gamekit.language import Phrase
from gamekit.match_state import MatchState, read_id
from gamekit.saving.record import APART
from gamekit.state import BRIEF

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from chomp_app.play.review import Review
    from gamekit.fields import Fields
    from gamekit.jobs import Job
    from gamekit.language import Say
    from gamekit.link_state import AnyMatch
    from gamekit.saving.record import Record
    from gamekit.state import Task

_FAR_DETAILS = ("seat", "sent", "nickname", "own_name", "series")


class PlayState(MatchState, Mode):
    texts = TEXTS
    match: Match
    changing_keys = MatchState.changing_keys + RETIRED_KEYS + _FAR_DETAILS
    save_parts = {  # noqa: RUF012 (It is never changed.)
        "score": score.KEYS,
        "settings": ("analysis", "usual_size", "name"),
    }

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.match = Match()
        self.analysis = Analysis(self.match, False)
        self.turn = ComputerTurn()
        self.name = ""  # The player's own, for friends far away and for a bot's file.
        self.setup = Setup(self)
        self.lineup = Lineup(self)
        self.score = score.Score(self.records)
        self._review: Review | None = None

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
        self.lineup.opponent().check_bite()
        if self.is_retracing(match.label(bite)):
            self.go_to(match.at + 1)
            return
        if match.at < match.since and match.opponent in LEVELS:  # The computer joins anew.
            match.computer = PLAYERS[(match.at + 1) % 2]
        self.play(bite, rest)

    def undo(self) -> None:
        if (ply := self.match.undo_target()) is not None:
            self.go_to(ply)
            self.lineup.opponent().follow_undo()

    def new_game(self) -> None:
        self.lineup.opponent().new_game()

    def ask_next_hint(self) -> None:
        if not self.match.allows_help():
            raise TEXTS.refusal("far_no_help")
        self.analysis.ask_next_hint()

    def show_winning_bites(self, is_on: bool) -> None:
        self.analysis.is_on = is_on

    def set_name(self, text: str) -> None:
        self.name = clean_name(text)

    def reset_score(self) -> None:
        self.score.reset(self.announcer)

    def discard(self, record: Record) -> None:
        super().discard(record)
        if self.score.has_point_for(record):
            self.announcer.notify(Phrase("point_gone"), BRIEF)

    # What its parts and the other modes ask

    def play(self, bite: Bite, rest: Bar) -> None:
        match = self.match
        if self.has_new_players():
            match.since = match.at
        match.since = min(match.since, match.at) if match.opponent in LEVELS else 0
        self.change_line(match.take, bite, rest)

    def start_with(self, opponent: str) -> None:
        self.setup.start_with(opponent)

    def start_on(
        self, size: tuple[int, int], start: list[int], opponent: str, number: int = 0
    ) -> None:
        match = self.lineup.opponent(opponent).new_match(size, start, opponent)
        match.label_with_divisors(number)
        self.start_anew(match)

    def review(self) -> Review:
        if self._review is None:
            from chomp_app.play.review import Review  # It waits for a game's end.

            self._review = Review(self)
        return self._review

    def wins(self, label: str) -> int:
        return self.score.wins(label)

    # What is shown

    def bar(self) -> Bar:
        return self.lineup.opponent().bar()

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        return self.lineup.opponent().marks() or self.turn.marks() or self.analysis.marks()

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        if match.is_asking():
            return self.lineup.far_friend().question(say)
        help_text = self.analysis.describe(say)
        is_explaining = self.analysis.reviewed is match.bar or self.trap_shown()
        parts = ["" if is_explaining else words.last_bite(match, say)]
        parts.append(help_text or words.what_next(match, say))
        if match.winner() and (note := self._why_no_point()):
            parts[1] = say(note)
        elif match.opponent == "perfect" and not (help_text or is_solvable(match.bar)):
            parts[1] = say("plays_medium")
        is_long = len(match.bar) <= 6 and len(match.bar[0]) > 13  # A phone shows only a part.
        if is_long and not (self.trap_shown() or match.dividend):
            parts.append(say("long_rows", rows=write_shape(row_lengths(match.bar), ", ")))
        return words.headline(match, say), " ".join([part for part in parts if part])

    def ending_shown(self) -> str:
        """Give "win" or "loss" as the person at this device sees it, or "" during a game."""
        winner = self.match.winner()
        is_bite_shown = self.bar() is self.match.bar
        if not (winner and is_bite_shown) or self.match.is_asking():
            return ""
        return "loss" if self.match.is_you(self.match.player()) else "win"

    def dividend(self) -> int:
        return self.match.dividend

    def headline(self, say: Say) -> str:
        return self.analysis.headline(say) or words.plain_headline(self.match, say)

    def can_hint(self) -> bool:
        match = self.match
        return match.allows_help() and not (match.winner() or match.computer_moves_at(match.at))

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

    def board_look(self) -> object:
        return id(self.bar()), self.analysis.is_on, self.analysis.reviewed is self.match.bar

    def task(self) -> Task | None:
        return self.lineup.opponent().task()

    # What MatchState asks

    def players(self) -> list[str]:
        return self.lineup.players()

    def id_for(self, match: AnyMatch) -> str:
        return match.identity if isinstance(match, Match) and match.identity else self.new_id()

    def labels(self, record: Record) -> list[str]:
        if record.standing == APART:
            return [APART]
        return super().labels(record) + labels_of(record, self.score)

    def title(self, record: Record) -> Phrase:
        size: object = record.value("size").replace("x", "×")
        if number := record.value("divisors"):
            size = Phrase("divisors_of", number=number)
        if start := record.value("start"):
            size = Phrase("from_position", whole=size, start=start)
        return Phrase("title", size=size, opponent=self.lineup.opponent_in(record).title(record))

    def ending(self, match: AnyMatch) -> str:
        if not (isinstance(match, Match) and match.is_over()):
            return ""
        return "won_" + match.role(PLAYERS[(len(match.moves) - 1) % 2])

    def as_record(self, match: AnyMatch, identity: str) -> Record:
        """In somebody else's game, nobody is "you"."""
        record = super().as_record(match, identity)
        if record.result:
            record.result = "won_" + PLAYERS[(len(match.moves) - 1) % 2]
        return record

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self.analysis = Analysis(self.match, self.analysis.is_on)
        self.setup.size_error = None

    def moved(self) -> None:
        super().moved()
        record = self.record
        is_all_given = bool(record.result) and record.inherited >= len(self.match.moves)
        self.match.is_watched = is_all_given and bool(self.match.winner())
        self.turn.cancel()
        self.lineup.opponent().follow_move()

    # Links

    def is_letter(self) -> bool:
        return not self.lineup.opponent().is_here

    def has_link(self) -> bool:
        return self.lineup.opponent().has_link()

    def link_fields(self) -> list[tuple[str, object]]:
        if self.is_letter():
            return self.lineup.far_friend().link_fields()
        return super().link_fields()

    def note_shared(self) -> None:
        self.lineup.opponent().follow_sending()

    def open_link(self, fields: Fields) -> None:
        identity = fields.read("game", read_id)
        match = self._match_from(fields, LONGEST_SIDE_IN_PAGE)
        fields.finish()
        if match.opponent == "far":
            offer_way_back = self.begin_visit()
            self.lineup.far_friend().receive(match)
            offer_way_back()
        else:
            self.receive(match, identity)
        if match.opponent == "friend" and match.computer == "first":
            self.announcer.notify(Phrase("computer_not_chosen"))

    # Screens and the save

    def screen_fields(self) -> list[tuple[str, object]]:
        is_reviewing = self.analysis.reviewed is self.match.bar
        return super().screen_fields() + [("review", write_flag(is_reviewing))]

    def open_screen(self, name: str, fields: Fields) -> None:
        reviewed_ply = fields.peek("at") if fields.flag("review") else ""
        super().open_screen(name, fields)
        if self.match.is_over() and reviewed_ply == str(self.match.at):
            self.analysis.reviewed = self.match.bar

    def read_match(self, fields: Fields) -> Match:
        return self._match_from(fields, LONGEST_SAVED_SIDE)

    def extra_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [("analysis", write_flag(self.analysis.is_on))]
        return own + [("name", self.name)] + self.setup.fields() + self.score.fields()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        is_on = fields.flag("analysis")
        name = fields.text("name")
        apply_setup = self.setup.read(fields)
        apply_score = self.score.read(fields)

        def put_in_force() -> None:
            self.analysis.is_on = is_on
            self.set_name(name)
            apply_score()
            apply_setup()

        return put_in_force

    def merge_extras(self, fields: Fields) -> Callable[[], None]:
        merge_score = self.score.merge(fields)
        merge_settings = super().merge_extras(fields)

        def put_in_force() -> None:
            merge_settings()
            merge_score()

        return put_in_force

    def upgrade(self, parts: dict[str, str]) -> Job[None]:
        from chomp_app.play.migrations import upgrade_parts

        return upgrade_parts(parts)

    def _why_no_point(self) -> str:
        if self.match.is_watched:
            return "only_watched"
        return "no_point" if self.record.is_practice() else ""

    def _match_from(self, fields: Fields, longest_side: int) -> Match:
        opponent = self.lineup.opponent("far" if fields.has("far") else "friend")
        return opponent.read_match(fields, longest_side)
