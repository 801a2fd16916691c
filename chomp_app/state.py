"""All of Chomp's page: the game, and the other modes that take turns with it to own the bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.far_play import FarPlayState
from chomp_app.mode import rule_refusal
from chomp_app.notation import read_shape
from chomp_app.texts import TEXTS
from chomp_core import COLS, ROWS, row_lengths
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.daily import Daily
    from chomp_app.mode import Bar, Bite, Mode, Say
    from chomp_app.puzzle_run import Attempt, PuzzleRun
    from chomp_app.teaching.course import Course
    from chomp_app.teaching.explorer import Explorer
    from chomp_app.teaching.shaper import Shaper
    from chomp_app.teaching.worksheet import Worksheet
    from chomp_app.teaching.workshop import Workshop
    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch
    from gamekit.state import Task

MODES = ("play", "puzzles", "daily", "learn", "explore", "code", "print")
_VERSION_1_KEYS = ("size", "moves", "opponent", "computer", "puzzle", "level")


class ChompState(FarPlayState):
    """A mode's code is imported only when it is opened, so that the page starts sooner."""

    def __init__(self, seed: int, today: int = 0) -> None:
        super().__init__(seed)
        self.today = today  # The calendar date, in days since 1970-01-01.
        self.mode = "play"
        self.is_shown = False
        self.is_muted = self.is_flipped = self.hides_labels = False
        self._puzzles: PuzzleRun | None = None
        self._daily: Daily | None = None
        self._course: Course | None = None
        self._explorer: Explorer | None = None
        self._workshop: Workshop | None = None
        self._worksheet: Worksheet | None = None
        self._shaper: Shaper | None = None
        self._explored_bar: Bar | None = None

    # The modes

    def puzzles(self) -> PuzzleRun:
        from chomp_app.puzzle_run import PuzzleRun

        self._puzzles = self._puzzles or PuzzleRun(1 + self.random.below(9000))
        return self._puzzles

    def daily(self) -> Daily:
        from chomp_app.daily import Daily

        self._daily = self._daily or Daily(self.today)
        return self._daily

    def course(self) -> Course:
        from chomp_app.teaching.course import Course

        self._course = self._course or Course(self.seed)
        return self._course

    def explorer(self) -> Explorer:
        from chomp_app.teaching.explorer import Explorer

        self._explorer = self._explorer or Explorer()
        return self._explorer

    def workshop(self) -> Workshop:
        from chomp_app.teaching.workshop import Workshop

        self._workshop = self._workshop or Workshop(self.seed)
        return self._workshop

    def worksheet(self) -> Worksheet:
        from chomp_app.teaching.worksheet import Worksheet

        self._worksheet = self._worksheet or Worksheet()
        return self._worksheet

    def attempt(self) -> Attempt:
        return self.daily() if self.mode == "daily" else self.puzzles()

    def shown(self) -> Mode:
        if self.mode in {"puzzles", "daily"}:
            return self.attempt()
        if self.mode == "learn":
            return self.course()
        if self.mode == "explore":
            return self.explorer()
        if self.mode == "code":
            return self.workshop()
        return self._shaper if self.mode == "shape" and self._shaper else self

    def tab(self) -> str:
        if self.mode in {"play", "shape"}:
            return "play"
        return "puzzles" if self.mode in {"puzzles", "daily"} else "learn"

    # What the player does

    def switch(self, mode: str) -> None:
        if self._workshop and mode != "code":
            self._workshop.stop()
        self.mode = mode
        self.shown()  # So that the mode's first position is in the save.
        if mode == "daily":
            self.daily().turn_to(self.today)
        elif mode == "explore" and self._explored_bar is not self.match.bar:
            self._explored_bar = self.match.bar
            self._explore_board()

    def take_bite(self, bite: Bite, rest: Bar) -> None:
        self.shown().bite(bite, rest)

    def refuse_bite(self, bite: Bite, error: ValueError) -> None:
        is_below = bite == (0, 0) and self.is_flipped
        raise TEXTS.refusal("poisoned_up") if is_below else rule_refusal(bite, error)

    def preview(self, label: str) -> None:
        self.remark = Phrase("tap_again", block=label)

    def choose_puzzle_level(self, level: str) -> None:
        if self.mode == "puzzles" or level != self.puzzles().puzzle.level:
            self.puzzles().choose_level(level)
        self.mode = "puzzles"

    def begin_shaping(self) -> None:
        from chomp_app.teaching.shaper import Shaper

        self._shaper, self.mode = Shaper(self.match), "shape"

    def use_shape(self) -> None:
        if self._shaper:
            self.start_from(read_shape(self._shaper.text(), max(self._shaper.size())))

    def play_explored(self) -> None:
        self.start_from(self.explorer().shape())

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted

    def flip(self, is_flipped: bool) -> None:
        self.is_flipped = is_flipped

    def hide_labels(self, hides_labels: bool) -> None:
        self.hides_labels = hides_labels

    # What MatchState asks

    def task(self) -> Task | None:
        return None if self.mode == "print" else self.shown().wish()

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self.mode = "play"

    def open_link(self, fields: Fields) -> None:
        """Read all of it first, so that a bad link changes nothing."""
        language = fields.choice("lang", ("en", "sv"), self.language)
        apply_look, mode = self._read_look(fields), fields.choice("mode", MODES, "")
        apply_sheet = self.worksheet().read_save(fields) if fields.has("sheet") else None
        apply_topic = self.explorer().read_topic(fields) if mode == "explore" else None
        lesson = self.course().read_name(fields) if fields.has("lesson") else ""
        if fields.peek("puzzle").lower() == "daily":
            fields.text("puzzle")
            fields.finish()
            self.switch("daily")
        elif fields.has("puzzle"):
            self.puzzles().open_link(fields)
            self.switch("puzzles")
        elif not fields.is_finished():
            super().open_link(fields)
        if lesson:
            self.course().choose(lesson)
        if apply_sheet:
            apply_sheet()
        self.switch(mode or ("learn" if lesson else "print" if apply_sheet else self.mode))
        self.language = language
        if apply_topic:
            apply_topic()
        apply_look()

    def link_fields(self) -> list[tuple[str, object]]:
        if self.far() and self.tab() == "play":
            return super().link_fields()
        return self._mode_link() + self._look_fields()

    def link_version(self) -> int:
        is_new = any(key not in _VERSION_1_KEYS and value for key, value in self.link_fields())
        return 2 if is_new or self.mode == "daily" else 1

    def link_lead(self, say: Say) -> str:
        has_result = self.mode == "daily" and not self.daily().is_open()
        return self.daily().result(say) if has_result else ""

    def note_shared(self) -> None:
        if self.tab() == "play":
            super().note_shared()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        mode, is_muted = fields.choice("mode", MODES, "play"), fields.flag("muted")
        mode = self.mode if self.is_shown else mode  # Each tab of the browser keeps its own.
        steps = [super().read_extras(fields), self._read_look(fields, "top-left", "shown")]
        for key, part in (
            ("puzzle", self.puzzles),
            ("daily", self.daily),
            ("lesson", self.course),
            ("explored", self.explorer),
            ("code", self.workshop),
            ("sheet", self.worksheet),
        ):
            if fields.has(key):
                steps.append(part().read_save(fields))

        def put_in_force() -> None:
            for step in steps:
                step()
            self.mode, self.is_muted = mode, is_muted
            self._explored_bar = self.match.bar if mode == "explore" else None

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        mode = "play" if self.mode == "shape" else self.mode
        pairs: list[tuple[str, object]] = [("mode", mode), ("muted", "1" * self.is_muted)]
        pairs += super().extra_fields() + self._look_fields()
        for part in (
            self._puzzles,
            self._daily,
            self._course,
            self._explorer,
            self._workshop,
            self._worksheet,
        ):
            pairs += part.save_fields() if part else []
        return pairs

    def _explore_board(self) -> None:
        """A game with a friend far away is not for exploring until it is over."""
        if self.match.allows_help() and not self.match.winner():
            self.explorer().open(row_lengths(self.match.bar), self.match.size)
        else:
            self.explorer().open([COLS] * ROWS)

    def _mode_link(self) -> list[tuple[str, object]]:
        if self.tab() == "play":
            return super().link_fields()
        if self.tab() == "puzzles":
            return (
                self.daily().link_fields() if self.mode == "daily" else self.puzzles().link_fields()
            )
        if self.mode == "learn":
            return [("lesson", self.course().name)]
        if self.mode == "print":
            return self.worksheet().save_fields()
        return self.explorer().link_fields() if self.mode == "explore" else [("mode", self.mode)]

    def _look_fields(self) -> list[tuple[str, object]]:
        return [
            ("poison", "bottom-left" * self.is_flipped),
            ("labels", "hidden" * self.hides_labels),
        ]

    def _read_look(self, fields: Fields, poison: str = "", labels: str = "") -> Callable[[], None]:
        """A link that says nothing of the look leaves it as it is."""
        poison = fields.choice("poison", ("top-left", "bottom-left"), poison)
        labels = fields.choice("labels", ("shown", "hidden"), labels)

        def put_in_force() -> None:
            self.is_flipped = poison == "bottom-left" if poison else self.is_flipped
            self.hides_labels = labels == "hidden" if labels else self.hides_labels

        return put_in_force
