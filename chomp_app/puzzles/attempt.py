"""One puzzle on the board: its bite, its answer and its words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import describe
from chomp_app.board.words import sentence
from chomp_app.computer.puzzle import Puzzle
from chomp_app.mode import Mode
from chomp_app.puzzles.texts import TEXTS
from chomp_core import block_label
from chomp_solver import after_bite
from gamekit.state import Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite
    from gamekit.language import Say

STAGES = ("fresh", "missed", "shown", "solved")
# A wrong bite is answered in two scenes: the aim, and then the trap that the answer leaves.
_SCENES_MS = (800, 2000)


class Attempt(Mode):
    texts = TEXTS
    stage: str

    def set(self, puzzle: Puzzle, stage: str) -> None:
        self.puzzle = puzzle
        self.stage = stage
        self.wrong: Bite | None = None
        self._was_shown = False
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
        self._was_shown = self.stage == "shown"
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
        """To take the bite that was shown is nothing to celebrate."""
        return "win" if self.stage == "solved" and not self._was_shown else ""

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

    def pick_level(self, level: str) -> None:
        raise NotImplementedError

    def level_shown(self) -> str:
        raise NotImplementedError

    def counts(self, say: Say) -> list[tuple[str, str]]:
        """Pair the id of each counter's element with its text."""
        raise NotImplementedError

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
