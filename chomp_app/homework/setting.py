"""The teacher's form. It gives a link once the solver has found that every task can be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.board.notation import one_line
from chomp_app.board.outline import Outline
from chomp_app.board.position_lists import LONGEST_SIDE
from chomp_app.homework.assignment import (
    LONGEST_QUESTION,
    LONGEST_TITLE,
    MOST_TASKS,
    Assignment,
    Position,
    read_assignment,
    read_tasks,
)
from chomp_app.homework.ready_made import READY_MADE
from chomp_app.homework.texts import TEXTS
from chomp_app.match import size_of
from gamekit.language import Phrase, Refusal
from gamekit.state import UNTIL_NEXT_ACTION, Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from gamekit.fields import Fields
    from gamekit.language import Say

_FIRST_OUTLINE = [4, 3, 2]


class Setting(Boardless):
    """Its board is shown only while a position is being shaped."""

    texts = TEXTS

    def __init__(self) -> None:
        self.assignment = Assignment([])
        self.fault: Refusal | None = None  # In the list that was typed.
        self.outline: Outline | None = None
        self._is_untouched = True  # The form holds only what the page put there.
        self._own: Assignment | None = None  # What the teacher wrote, before that was replaced.
        self._can_be_won: dict[str, bool] = {}

    def leave(self) -> None:
        self.outline = None

    # What the teacher does

    def choose_set(self, name: str, say: Say) -> None:
        positions = read_tasks(READY_MADE[name])
        self._replace(Assignment(positions, say("set_" + name), say("question_" + name)))

    def choose_stage(self, stage: str) -> None:
        own = self._own if self._is_untouched else self.assignment
        assignment = Assignment([], own.title, own.question) if own else Assignment([])
        assignment.go_as_far_as(stage)
        self._replace(assignment)

    def type_positions(self, text: str) -> None:
        try:
            self._set_positions(read_tasks(text, LONGEST_SIDE))
        except Refusal as cause:
            self.fault = cause

    def set_title(self, text: str) -> None:
        self.assignment.title = one_line(text, LONGEST_TITLE)
        self._is_untouched = False

    def set_question(self, text: str) -> None:
        self.assignment.question = one_line(text, LONGEST_QUESTION)
        self._is_untouched = False

    def remove(self, number: int) -> None:
        positions = self.assignment.positions
        self._set_positions(positions[:number] + positions[number + 1 :])

    def begin_shaping(self) -> None:
        self.outline = Outline(_FIRST_OUTLINE, size_of(_FIRST_OUTLINE))

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.outline:
            self.outline.toggle(bite)

    def add_shape(self) -> None:
        if not self.outline:
            return
        if self.outline.shape() == [1]:
            raise TEXTS.refusal("only_poison")
        if len(self.assignment.positions) == MOST_TASKS:
            raise TEXTS.refusal("too_many_positions", limit=MOST_TASKS)
        self._set_positions(self.assignment.positions + [Position(self.outline.shape())])
        self.outline = None

    # What is shown

    def is_trap(self, position: Position) -> bool:
        return not self._can_be_won.get(str(position.shape), True)

    def problem(self) -> Phrase | Refusal | None:
        """Say what is wrong with the tasks."""
        numbered = enumerate(self.assignment.positions, 1)
        traps = [str(number) for number, position in numbered if self.is_trap(position)]
        return self.fault or (Phrase("cannot_be_won", numbers=", ".join(traps)) if traps else None)

    def pupils_fields(self) -> list[tuple[str, object]]:
        """Give the link's fields, or none while it must not be sent."""
        is_ready = self.assignment.positions and not (self.problem() or self._unchecked())
        return self.assignment.fields() if is_ready else []

    def bar(self) -> Bar:
        return self.outline.whole if self.outline else super().bar()

    def size(self) -> tuple[int, int]:
        return self.outline.size if self.outline else super().size()

    def marks(self) -> list[tuple[Bite, str]]:
        return self.outline.marks() if self.outline else []

    def status(self, say: Say) -> tuple[str, str]:
        return self.outline.status(say) if self.outline else (say("homework"), "")

    def task(self) -> Task | None:
        shapes = self._unchecked()

        def remember(answers: list[list[list[Bite]]]) -> None:
            for shape, (winning, _best) in zip(shapes, answers):
                self._can_be_won[str(shape)] = bool(winning)

        return Task("analyse", [shapes], remember) if shapes else None

    def has_link(self) -> bool:
        """Share would send this form, and not the homework."""
        return False

    def save_fields(self) -> list[tuple[str, object]]:
        return self.assignment.fields()

    def read_save(self, fields: Fields) -> Callable[[], None]:
        assignment = read_assignment(fields)

        def put_in_force() -> None:
            self.assignment = assignment
            self._is_untouched = not assignment.code()

        return put_in_force

    def _unchecked(self) -> list[list[int]]:
        shapes = [position.shape for position in self.assignment.positions]
        return [shape for shape in shapes if str(shape) not in self._can_be_won]

    def _set_positions(self, positions: list[Position]) -> None:
        self.assignment = Assignment(positions, self.assignment.title, self.assignment.question)
        self.fault = None
        self._is_untouched = False

    def _replace(self, assignment: Assignment) -> None:
        """Her own can be taken back, however many sets or stages she looks through."""
        if not self._is_untouched:
            self._own = self.assignment
        self.assignment = assignment
        self.fault = None
        self._is_untouched = True
        if self._own:
            self.router.notify(Phrase("form_replaced"), UNTIL_NEXT_ACTION, "take_back", self._undo)

    def _undo(self) -> None:
        self.assignment = self._own or self.assignment
        self._is_untouched = False
