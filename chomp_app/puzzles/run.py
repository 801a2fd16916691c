"""Puzzles one after another, with a streak of those solved at the first try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.computer.puzzle import LEVELS, Puzzle, next_puzzle, suits
from chomp_app.puzzles.attempt import STAGES, Attempt
from chomp_app.puzzles.texts import TEXTS
from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say

# A streak of this length moves the player up a level.
_PROMOTIONS = {("easy", 3): "medium", ("medium", 7): "hard"}


class PuzzleRun(Attempt):
    """`seen` holds the shapes met in this round of their level, `spent` those ever answered."""

    screen_keys = ("puzzle", "level", "shape", "state")

    def __init__(self, first_number: int) -> None:
        self.streak = 0
        self.best_streak = 0
        self.seen: list[str] = []
        self.spent: list[str] = []
        self.set(Puzzle("easy", first_number), "fresh")

    @classmethod
    def create(cls, router: Host) -> PuzzleRun:
        return cls(1 + router.random.below(9000))

    def bite(self, bite: Bite, rest: Bar) -> None:
        counts = self.stage == "fresh" and not self._is_spent()
        super().bite(bite, rest)
        self._spend()
        if counts:
            self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)

    def fail(self, stage: str) -> None:
        self.stage = stage
        self.streak = 0
        self._spend()

    def go_on(self) -> None:
        """Take the next puzzle. Skipping a new one ends the streak."""
        level = self.puzzle.level
        earned = _PROMOTIONS.get((level, self.streak), level)
        self.choose_level(earned if self._is_spent() else level)

    def choose_level(self, level: str) -> None:
        if self.streak and not self._is_spent():
            self._skip()
        self._note_seen()
        puzzle = next_puzzle(level, self.puzzle.number, self.seen)
        if puzzle is None:  # The level is used up, and a new round of it begins.
            _, fewest, most = LEVELS[level]
            self.seen = [key for key in self.seen if not fewest <= _blocks(key) <= most]
            puzzle = next_puzzle(level, self.puzzle.number, [write_shape(self.puzzle.shape, "")])
        self.set(puzzle or self.puzzle, "fresh")

    def name(self, say: Say) -> str:
        if self.stage == "fresh" and self._is_spent():
            return super().name(say) + " " + say("puzzle_again")
        return super().name(say)

    def link_fields(self) -> list[tuple[str, object]]:
        return self.puzzle.fields()

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if fields.has("puzzle"):
            return self._read_puzzle_link(fields)
        level = fields.choice("level", sorted(LEVELS), self.puzzle.level)
        return lambda: self.go_to_level(level)

    def save_fields(self) -> list[tuple[str, object]]:
        return self.link_fields() + [
            ("state", self.stage),
            ("streak", self.streak),
            ("best_streak", self.best_streak),
            ("seen", ",".join(self.seen)),
            ("spent", ",".join(self.spent)),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        puzzle = _read_puzzle(fields)
        stage = fields.choice("state", STAGES, "fresh")
        streak = fields.number("streak", 0)
        best_streak = fields.number("best_streak", 0)
        seen = fields.items("seen")
        spent = fields.items("spent")

        def put_in_force() -> None:
            self.set(puzzle, stage)
            self.streak = streak
            self.best_streak = best_streak
            self.seen = seen
            self.spent = spent
            if stage != "fresh":
                self._spend()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """The run goes on from the save that has answered more puzzles."""
        from gamekit.saving.merging import union

        other = PuzzleRun(1)
        other.read_save(fields)()

        def put_in_force() -> None:
            if len(other.spent) > len(self.spent):
                self.set(other.puzzle, other.stage)
                self.streak = max(self.streak, other.streak)
            self.best_streak = max(self.best_streak, other.best_streak)
            self.seen = union(self.seen, other.seen)
            self.spent = union(self.spent, other.spent)

        return put_in_force

    def _read_puzzle_link(self, fields: Fields) -> Callable[[], None]:
        puzzle = _read_puzzle(fields)

        def put_in_force() -> None:
            if puzzle.fields() != self.puzzle.fields():
                self.set(puzzle, "fresh")

        return put_in_force

    def _skip(self) -> None:
        puzzle = self.puzzle
        streak = self.streak

        def take_back() -> None:
            self.set(puzzle, "fresh")
            self.streak = streak

        self.streak = 0
        text = Phrase("streak_ended", streak=streak)
        self.router.notify(text, UNTIL_NEXT_ACTION, "take_back", take_back)

    def go_to_level(self, level: str) -> None:
        if level != self.puzzle.level:
            self.choose_level(level)

    def pick_level(self, level: str) -> None:
        self.choose_level(level)

    def level_shown(self) -> str:
        return self.puzzle.level

    def counts(self, say: Say) -> list[tuple[str, str]]:
        return [("streak", str(self.streak)), ("best-streak", str(self.best_streak))]

    def _is_spent(self) -> bool:
        return write_shape(self.puzzle.shape, "") in self.spent

    def _spend(self) -> None:
        self._note_seen()
        if not self._is_spent():
            self.spent.append(write_shape(self.puzzle.shape, ""))

    def _note_seen(self) -> None:
        key = write_shape(self.puzzle.shape, "")
        if key not in self.seen:
            self.seen.append(key)


def _read_puzzle(fields: Fields) -> Puzzle:
    level = fields.choice("level", sorted(LEVELS), "easy")
    number = fields.number("puzzle", 1)
    shape = fields.read("shape", lambda text: read_shape(text, 7) if text else None)
    if shape and not suits(shape, level):
        raise TEXTS.refusal("not_a_puzzle")
    return Puzzle(level, number, shape)


def _blocks(key: str) -> int:
    return sum(ord(digit) - ord("0") for digit in key)
