"""Puzzles one after another, with a streak of those solved at the first try."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.board.traps import describe
from chomp_app.board.words import sentence
from chomp_app.computer.puzzle import LEVELS, Puzzle, next_puzzle, read_puzzle
from chomp_app.mode import Mode
from chomp_app.texts import TEXTS
from chomp_core import block_label
from chomp_solver import after_bite
from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION, Task

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

STAGES = ("fresh", "missed", "shown", "solved")
# A streak of this length moves the player up a level.
_PROMOTIONS = {("easy", 3): "medium", ("medium", 7): "hard"}
# A wrong bite is answered in two scenes: the aim, and then the trap that the answer leaves.
_SCENES_MS = (800, 2000)


class Attempt(Mode):
    """One puzzle on the board."""

    stage: str

    def set(self, puzzle: Puzzle, stage: str) -> None:
        self.puzzle = puzzle
        self.stage = stage
        self.wrong: Bite | None = None
        self._reply = (0, 0)
        self._scene = len(_SCENES_MS)
        shape = after_bite(puzzle.shape, *puzzle.solution) if stage == "solved" else puzzle.shape
        self._bar = [labels[:length] for labels, length in zip(puzzle.bar(), shape)]

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.stage == "solved":
            return
        if bite != self.puzzle.solution:
            self.fail("shown" if self.stage == "shown" else "missed")
            self.wrong = bite
            self._reply = self.puzzle.refutation(bite)
            self._scene = 0
            answer = self._label(self._reply)
            raise TEXTS.refusal("puzzle_wrong", block=self._label(bite), answer=answer)
        self.stage = "solved"
        self.wrong = None
        self._bar = rest

    def show_answer(self) -> None:
        if self.is_open():
            self.fail("shown")
            self.wrong = None

    def fail(self, stage: str) -> None:
        self.stage = stage

    def is_open(self) -> bool:
        return self.stage in {"fresh", "missed"}

    def bar(self) -> Bar:
        return self._bar

    def size(self) -> tuple[int, int]:
        return self.puzzle.size

    def marks(self) -> list[tuple[Bite, str]]:
        marks = [(self.wrong, "wrong")] if self.wrong else []
        if self._is_answering():
            return marks + [(self._reply, "reply" if self._scene else "aim")]
        return marks + [(self.puzzle.solution, "win")] if self.stage == "shown" else marks

    def ending_shown(self) -> str:
        return "win" if self.stage == "solved" else ""

    def task(self) -> Task | None:
        if not self._is_answering():
            return None
        return Task("", [self.wrong], self._next_scene, _SCENES_MS[self._scene])

    def name(self, say: Say) -> str:
        return say("puzzle_name")

    def status(self, say: Say) -> tuple[str, str]:
        message = say("puzzle_task" if self.is_open() else "puzzle_" + self.stage)
        if self.wrong:
            answer = self._label(self._reply)
            detail = say("puzzle_wrong", block=self._label(self.wrong), answer=answer)
            return say("try_again"), detail
        if self.is_open():
            return message, self.name(say)
        trap = describe(self.trap_shown(), say)
        key = "puzzle_trap" if self.stage == "solved" else "leaves_it"
        return message, sentence(say(key, trap=trap, block=self._label(self.puzzle.solution)))

    def can_play_out(self) -> bool:
        return self.stage == "solved" and self.trap_shown() != [1]

    def play_out(self) -> None:
        self.router.open("play_out").begin_in(self.trap_shown())
        self.router.switch("play_out")

    def _is_answering(self) -> bool:
        return self.wrong is not None and self._scene < len(_SCENES_MS)

    def _next_scene(self, _answer: object) -> None:
        self._scene += 1

    def trap_shown(self) -> list[int]:
        if self.wrong:
            return after_bite(after_bite(self.puzzle.shape, *self.wrong), *self._reply)
        return [] if self.is_open() else after_bite(self.puzzle.shape, *self.puzzle.solution)

    def trap_on_bar(self) -> list[int]:
        if self.wrong and self._scene == 0:
            return after_bite(self.puzzle.shape, *self.wrong)
        return self.trap_shown() if self._is_answering() or not self.wrong else []

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return (self.puzzle.bar(), self.puzzle.solution) if self.stage == "solved" else None

    def is_unaided(self) -> bool:
        return self.is_open()

    def _label(self, bite: Bite) -> str:
        return block_label(bite[0], bite[1], *self.size())


class PuzzleRun(Attempt):
    """`seen` holds the shapes met in this round of their level, `spent` those ever answered."""

    def __init__(self, first_number: int) -> None:
        self.streak = 0
        self.best_streak = 0
        self.seen: list[str] = []
        self.spent: list[str] = []
        self.set(Puzzle("easy", first_number), "fresh")

    @classmethod
    def create(cls, router: Any) -> PuzzleRun:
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
        puzzle = read_puzzle(fields)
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
        puzzle = read_puzzle(fields)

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


def _blocks(key: str) -> int:
    return sum(ord(digit) - ord("0") for digit in key)
