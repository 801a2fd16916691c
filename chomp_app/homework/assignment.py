"""An *assignment* is what a teacher sets: a title, a question, and a position for each task."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.divisors import read_number, size_for
from chomp_app.board.notation import one_line, read_position, write_position
from chomp_app.board.position_lists import read_list
from chomp_app.board.stages import STAGES
from chomp_app.homework.texts import TEXTS
from chomp_app.match import LEVELS, LONGEST_SIDE_IN_PAGE, PLAYERS, Match, check_fit, size_of
from gamekit.fields import Fields, join_fields

if TYPE_CHECKING:
    from gamekit.language import Say

MOST_TASKS = 10
LONGEST_TITLE = 60
LONGEST_QUESTION = 300


class Position:
    """In the divisor game, the blocks are the divisors of `dividend`, which is otherwise 0."""

    def __init__(self, shape: list[int], dividend: int = 0) -> None:
        self.shape = shape
        self.dividend = dividend
        self.size = size_for(dividend) if dividend else size_of(shape)

    def is_whole(self) -> bool:
        rows, cols = self.size
        return self.shape == [cols] * rows

    def text(self) -> str:
        """Give '2x5', '4,3,2', 'd72' for the divisors of 72, or 'd72:4,2' for a part of them."""
        if not self.dividend:
            return write_position(self.shape)
        part = "" if self.is_whole() else ":" + write_position(self.shape)
        return f"d{self.dividend}{part}"

    def words(self, say: Say) -> str:
        if self.dividend:
            return say("divisors_of", number=self.dividend)
        return self.text().replace("x", "×")


class Assignment:
    """With a stage to `reach`, the tasks are the road's bars up to that one."""

    def __init__(self, positions: list[Position], title: str = "", question: str = "") -> None:
        self.positions = positions
        self.title = one_line(title, LONGEST_TITLE)
        self.question = one_line(question, LONGEST_QUESTION)
        self.reach = ""
        # The page sets only these, but a link may ask for others.
        self.level = "perfect"
        self.computer = "second"

    def go_as_far_as(self, stage: str) -> None:
        self.reach = stage
        self.positions = read_tasks(";".join(STAGES[: STAGES.index(stage) + 1]))

    def new_match(self, task: int) -> Match:
        position = self.positions[task]
        match = Match(position.size, self.level, self.computer, position.shape)
        match.label_with_divisors(position.dividend)
        return match

    def heading(self, say: Say) -> str:
        return self.title or say("homework")

    def instruction(self, say: Say) -> str:
        against = say("level_of_" + self.level)
        if self.reach:
            return say("ask_road", stage=self.reach.replace("x", "×"), against=against)
        key = "ask_one" if len(self.positions) == 1 else "ask_all"
        return say(key, against=against)

    def fields(self) -> list[tuple[str, object]]:
        return [
            ("tasks", "" if self.reach else write_tasks(self.positions)),
            ("reach", self.reach),
            ("title", self.title),
            ("question", self.question),
            ("task_opponent", "" if self.level == "perfect" else self.level),
            ("task_computer", "" if self.computer == "second" else self.computer),
        ]

    def code(self) -> str:
        """Two assignments are the same if their codes are."""
        return join_fields(self.fields())


def read_assignment(fields: Fields) -> Assignment:
    title = fields.read("title", lambda text: _within(text, LONGEST_TITLE))
    question = fields.read("question", lambda text: _within(text, LONGEST_QUESTION))
    assignment = Assignment(fields.read("tasks", read_tasks), title, question)
    if stage := fields.choice("reach", STAGES, ""):
        if assignment.positions:
            raise TEXTS.refusal("tasks_or_road")
        assignment.go_as_far_as(stage)
    assignment.level = fields.choice("task_opponent", LEVELS, "perfect")
    assignment.computer = fields.choice("task_computer", PLAYERS, "second")
    return assignment


def read_given(fields: Fields) -> Assignment:
    """Read one that has been set, and so has tasks."""
    assignment = read_assignment(fields)
    if not assignment.positions:
        raise TEXTS.refusal("no_tasks")
    return assignment


def assignment_from(code: str) -> Assignment:
    fields = Fields(code)
    assignment = read_given(fields)
    fields.finish()
    return assignment


def read_tasks(text: str, longest_side: int = LONGEST_SIDE_IN_PAGE) -> list[Position]:
    return read_list(text, lambda item: _read_task(item, longest_side), MOST_TASKS)


def write_tasks(positions: list[Position], separator: str = ";") -> str:
    return separator.join([position.text() for position in positions])


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise TEXTS.refusal("text_too_long", limit=longest)
    return text


def _read_task(text: str, longest_side: int) -> Position:
    if not text.startswith("d"):
        return Position(read_position(text, longest_side))
    number, _, part = text[1:].partition(":")
    dividend = read_number(number)
    rows, cols = size_for(dividend)
    shape = read_position(part or f"{rows}x{cols}", longest_side)
    check_fit(shape, (rows, cols))
    return Position(shape, dividend)
