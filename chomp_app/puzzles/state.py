"""The Puzzles screen: today's three, and then practice."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.notation import read_bite, read_shape, write_shape
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.puzzle import drawn_shape
from chomp_app.match import Match, size_of
from chomp_app.puzzles.attempt import Attempt
from chomp_app.puzzles.days import OUTCOMES, Days
from chomp_app.puzzles.positions import LONGEST_SIDE, positions_of
from chomp_app.puzzles.practice import TOP_LEVEL, Practice
from chomp_app.puzzles.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import winning_bites
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say

LEVEL_NAMES = ("easy", "medium", "hard")
_LEVEL_OF = {"easy": 1, "medium": 4, "hard": 7}  # In practice, for a link that names one.
_LAST_MARKS = {"won": "✅", "helped": "💡", "solved": "👀"}


class Puzzles(Attempt):
    """`step` is 1 to 3 for a puzzle of the `day`, and 0 in practice.

    `kept` is a practice position that had to leave the board unsolved, or [].
    """

    texts = TEXTS
    days: Days
    practice: Practice
    kept: list[int]
    step: int
    screen_keys = ("day", "step", "shape", "moves", "state", "misses", "crossed", "given")

    @classmethod
    def create(cls, router: Host) -> Puzzles:
        mode = cls(0)
        mode.router = router
        mode.days = cast("Days", router.shared("puzzles.days.Days"))
        mode.practice = Practice(1, 0, 0, [])
        mode.kept = []
        mode.step = 1
        mode.open_today()
        return mode

    def enter(self) -> None:
        """Today's puzzles come before practice, unless a link has brought a position."""
        is_practice_free = not self.step and (self.is_over() or not self.visit)
        if self.day != self.router.today or (is_practice_free and self.days.left(self.day)):
            self.open_today()

    def note_date(self, today: int) -> None:
        if today != self.day:
            self.open_today()
            self.router.remark = Phrase("daily_new_day")

    def open_today(self) -> None:
        """Go to the first puzzle that is left, or else to the day's end."""
        if not (self.step or self.is_over()):
            self.kept = self.start()
        self.day = self.router.today
        results = self.days.results(self.day)
        self.step = min(4 - self.days.left(self.day), 3)
        self.begin(positions_of(self.day)[self.step - 1])
        self.outcome, self.misses = results[self.step - 1]

    def go_on(self) -> None:
        if self.step and self.days.left(self.day):
            self.open_today()
        else:
            self._practise(self.kept or self._dealt())
            self.kept = []

    def bite(self, bite: Bite, rest: Bar) -> None:
        super().bite(bite, rest)
        self._note_result()

    def give_help(self, kind: str) -> None:
        super().give_help(kind)
        self._note_result()

    def is_day_over(self) -> bool:
        return self.step > 0 and not self.days.left(self.day)

    def status(self, say: Say) -> tuple[str, str]:
        if self.is_day_over():
            return say("day_done"), say("tomorrow" if self.days.counts(self.day) else "all_shown")
        if self.is_over():
            key = "more_today" if self.step else "practice_best"
            return say("puzzle_solved"), say(key, best=self.practice.best_streak)
        if self.help or self.trap_shown():
            return super().status(say)
        goal = self.goal(0)
        task = "find_simple" if is_taught(goal) else "find_harder"
        is_return = not self.step and key_of(goal) in self.router.collection().missed
        return say("puzzle_task"), say("find_missed" if is_return else task)

    def ending_shown(self) -> str:
        """To take the bites that were shown is nothing to celebrate."""
        return "win" if self.outcome in {"won", "helped"} else ""

    def needs_rule(self) -> bool:
        return self.outcome == "fresh"

    def board_look(self) -> object:
        return id(self.match), self.match.at, self.help

    def link_fields(self) -> list[tuple[str, object]]:
        shape = "" if self.step else write_shape(self.start())
        return [("puzzle", "daily" if self.step else "practice"), ("shape", shape)]

    def link_lead(self, say: Say) -> str:
        """The result has a mark for each try, and nothing of the positions."""
        if not self.is_day_over():
            return ""
        lines = [say("result_head", day=weekday(self.day, say))]
        for level, (outcome, misses) in zip(LEVEL_NAMES, self.days.results(self.day)):
            lines.append("❌" * misses + _LAST_MARKS[outcome] + " " + say("level_" + level))
        return "\n".join(lines + [f"{say('days_in_a_row')}: {self.days.run(self.day)}"])

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if fields.peek("puzzle").lower() == "daily":
            fields.text("puzzle")
            return lambda: None if self.step else self.open_today()
        is_practice = fields.has("puzzle") or fields.has("level")
        level = _LEVEL_OF.get(fields.peek("level").lower(), self.practice.level)
        shape = _read_start(fields)

        def put_in_force() -> None:
            if is_practice and not shape:
                self.practice.level = level
                self._practise(self._dealt())
            elif shape and (self.step or shape != self.start()):
                self._practise(shape)

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        return [
            ("day", self.day),
            ("step", self.step),
            ("shape", write_shape(self.start())),
            ("moves", ",".join(self.match.moves)),
            ("state", self.outcome),
            ("misses", self.misses),
            ("crossed", ",".join([self.match.label(bite) for bite in self.crossed])),
            ("given", self.help),
            ("kept", write_shape(self.kept)),
            ("skill", self.practice.level),
            ("streak", self.practice.streak),
            ("best_streak", self.practice.best_streak),
            ("spent", ",".join(self.practice.spent)),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        practice = _read_practice(fields)
        day = fields.number("day", self.router.today)
        step = fields.number("step", 0, high=3)
        kept = fields.read("kept", _read_puzzle)
        start = _read_start(fields) or self.start()
        match = Match(size_of(start), "perfect", start=start)
        match.read_history(fields, match.play_label)
        if bool(winning_bites(row_lengths(match.bar))) != (match.player() == "first"):
            raise TEXTS.refusal("not_a_puzzle")
        result = (fields.choice("state", OUTCOMES, "fresh"), fields.number("misses", 0))
        crossed = [read_bite(label, match.bar, match.size) for label in fields.items("crossed")]
        given = fields.choice("given", ("hinted", "shown"), "")

        def put_in_force() -> None:
            self.practice = practice
            self.kept = kept
            self.day = day
            self.step = step
            self.set_match(match)
            self.outcome, self.misses = result
            self.crossed = crossed
            self.help = given if match.player() == "first" else ""
            is_stale = step and self.days.results(day)[step - 1] != result
            if is_stale or day != self.router.today:
                self.open_today()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """Practice takes the better figures of both, and the board here stays."""
        theirs = _read_practice(fields)
        for key in fields.unread_keys():
            fields.text(key)
        return lambda: self.practice.add(theirs)

    def _practise(self, shape: list[int]) -> None:
        self.step = 0
        self.begin(shape)

    def _dealt(self) -> list[int]:
        """A missed trap comes back about every other time, though not straight after the miss."""
        random = self.router.random
        just_met = key_of(self.goal(0))
        missed = [key for key in self.router.collection().missed if key != just_met]
        due = missed if random.below(2) else []
        return random.choice(self.practice.choices(due, positions_of(self.day)))

    def _note_result(self) -> None:
        if self.step:
            results = self.days.results(self.day)
            results[self.step - 1] = (self.outcome, self.misses)
            self.days.note(self.day, results)
        elif self.outcome != "fresh":
            self.practice.follow(self.start(), self.outcome, self.misses)


def weekday(day: int, say: Say) -> str:
    return say("weekdays").split()[(day + 3) % 7]  # 1970 began on a Thursday.


def _read_puzzle(text: str) -> list[int]:
    shape = read_shape(text, LONGEST_SIDE) if text else []
    if shape and not winning_bites(shape):
        raise TEXTS.refusal("not_a_puzzle")
    return shape


def _read_start(fields: Fields) -> list[int]:
    """A position is given by its shape, or by a number and a level, or not at all."""
    shape = fields.read("shape", _read_puzzle)
    level = fields.choice("level", LEVEL_NAMES, "easy")
    if fields.peek("puzzle").lower() == "practice" or not fields.has("puzzle"):
        fields.text("puzzle")
        return shape
    number = fields.number("puzzle", 1)
    return shape or drawn_shape(level, number)


def _read_practice(fields: Fields) -> Practice:
    fields.text("seen")  # Earlier releases also listed the puzzles that were skipped.
    level = fields.number("skill", _LEVEL_OF.get(fields.peek("level"), 1), low=1, high=TOP_LEVEL)
    streak = fields.number("streak", 0)
    return Practice(level, streak, fields.number("best_streak", 0), fields.items("spent"))
