"""Lessons by discovery: try against the computer, take hints, read why, and win a new size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_shape, write_shape
from chomp_app.board.stages import STAGES
from chomp_app.board.words import last_bite
from chomp_app.computer.versus import Versus
from chomp_app.match import Match, size_of
from chomp_app.road.steps import LESSONS, STEPS, Road
from chomp_app.road.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import after_bite, winning_bites
from gamekit.fields import Fields, write_flag
from gamekit.history import replay
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from gamekit.language import Say


def _bar(rows: int, cols: int) -> list[int]:
    return [cols] * rows


def _ell(rows: int, cols: int) -> list[int]:
    return [cols] + [1] * (rows - 1)


# For each lesson: the positions to try, and those that are kept for the test. A test needs no
# trap that has not been taught. Stealing finds the first bite on 4x3, and simple traps do the rest.
STARTS = {
    "two_rows": ([_bar(2, 3), _bar(2, 4), _bar(2, 6)], [_bar(2, 8), _bar(2, 7), _bar(2, 9)]),
    "arms": ([_ell(2, 4), _ell(5, 3), _ell(4, 6)], [_ell(7, 4), _ell(5, 8), _ell(6, 3)]),
    "square": ([_bar(3, 3), _bar(4, 4), _bar(5, 5)], [_bar(7, 7), _bar(6, 6), _bar(8, 8)]),
    "lost": ([[3, 2, 1], [4, 3, 2], [4, 2, 1, 1]], [[5, 4, 3], [5, 3, 1, 1, 1], [4, 4, 3, 2]]),
    "stealing": ([_bar(3, 3), _bar(3, 4), _bar(4, 4)], [_bar(4, 3)]),
}
# Two hints in words, the second with the trap's picture, then the bite, then the explanation.
_PICTURE_HINT = 2
_MARKING_HINT = 3
_LAST_HINT = 4
_HINT_LABELS = ("hint", "next_hint", "which_bite", "explain", "hint")


class Lessons(Versus):
    """`passed` names the lessons whose practice is won, and `finished` those whose test is."""

    texts = TEXTS
    save_parts = {"progress": ("tests", "passed", "finished")}  # noqa: RUF012 (It is never changed.)
    screen_keys = ("lesson", "lesson_start", "lesson_moves", "hints", "on_stage")

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.passed: list[str] = []
        self.finished: list[str] = []
        self.tests_taken = 0
        self.choose(LESSONS[0])

    def enter(self) -> None:
        """Learn opens where the player is on the road."""
        if self.is_left_behind:
            self.router.switch("stage")

    def choose(self, name: str) -> None:
        self.is_left_behind = False  # The player has gone on to the stages.
        self.name = name
        self.hints = 0
        self.choose_size(0)

    def choose_size(self, index: int) -> None:
        self.begin(self.practice_starts()[index])

    def take_test(self) -> None:
        _, tests = STARTS[self.name]
        self.begin(tests[self.tests_taken % len(tests)])
        self.tests_taken += 1

    def ask_hint(self) -> None:
        if self.can_hint():
            self.hints = self._next_hint()

    def go_on(self) -> None:
        if name := self.next_lesson():
            self.choose(name)
        elif self.name in self.finished:
            Road(self.router).go_on()

    def bite(self, bite: Bite, rest: Bar) -> None:
        shape = row_lengths(self.match.bar)
        super().bite(bite, rest)
        winning = winning_bites(shape)
        if winning and bite not in winning:
            self.router.collection().miss(after_bite(shape, *winning[0]))
        if self.match.winner():
            done = self.finished if self.is_test() else self.passed
            if self.name not in done:
                done.append(self.name)

    def is_test(self) -> bool:
        _, tests = STARTS[self.name]
        return self.start() in tests

    def can_hint(self) -> bool:
        return not self.is_test() and self.hints < _LAST_HINT

    def is_explained(self) -> bool:
        """The rule would end the search for it, so it waits for the test or for a request."""
        return self.match.winner() == "first" if self.is_test() else self.hints == _LAST_HINT

    def next_step(self) -> str:
        """Name the button that leads on: "take-test", "next-lesson", or "" for none."""
        if self.name in self.finished:
            return "next-lesson" if self.next_lesson() or self._suggested_step() else ""
        return "take-test" if self.name in self.passed and not self.is_test() else ""

    def next_lesson(self) -> str:
        place = LESSONS.index(self.name)
        waiting = [
            name for name in LESSONS[place + 1 :] + LESSONS[:place] if name not in self.finished
        ]
        return waiting[0] if waiting else ""

    def notes(self, say: Say) -> list[str]:
        """Give the hints so far, then the explanation, and at last the end of the course."""
        count = 0 if self.is_test() else min(self.hints, _MARKING_HINT - 1)
        notes = [say(f"{self.name}_hint_{step + 1}") for step in range(count)]
        if self.is_explained():
            notes = [say(self.name + "_why")]
        if all(name in self.finished for name in LESSONS):
            notes.append(say("course_done"))
        return notes

    def marks(self) -> list[tuple[Bite, str]]:
        return super().marks() or [(bite, "hint") for bite in self._marked_bites() or []]

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        if match.winner() == "first":
            detail = say("lesson_finished" if self.is_test() else "lesson_won")
        elif match.winner():
            detail = say("test_lost" if self.is_test() else "lesson_lost")
        elif self._marked_bites() == []:
            detail = say("lesson_too_late")
        elif self.trap_shown():
            detail = (last_bite(match, say) + " " + say("aim_for") + ".").strip()
        else:
            task = "test_task" if self.is_test() else self.name + "_task"
            detail = last_bite(match, say) or say(task)
        return say(self.name), detail

    def idle_task(self) -> Task | None:
        return self.router.collection().task() or super().idle_task()

    def link_fields(self) -> list[tuple[str, object]]:
        return [("lesson", self.name)]

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if not fields.has("lesson"):
            return super().read_link(fields)
        size = fields.peek("lesson").lower().replace("×", "x").replace(" ", "")
        if size in STAGES:
            fields.text("lesson")
        step = size if size in STAGES else fields.choice("lesson", STEPS, LESSONS[0])
        return lambda: Road(self.router).follow_link(step)

    def screen_name(self) -> str:
        return "" if self.is_left_behind else self.name

    def save_fields(self) -> list[tuple[str, object]]:
        return [
            ("lesson", self.name),
            ("lesson_start", write_shape(self.start())),
            ("lesson_moves", ",".join(self.match.moves)),
            ("hints", self.hints or ""),
            ("on_stage", write_flag(self.is_left_behind)),
            ("tests", self.tests_taken or ""),
            ("passed", ",".join(self.passed)),
            ("finished", ",".join(self.finished)),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        name = fields.choice("lesson", LESSONS, LESSONS[0])
        moves = fields.items("lesson_moves")
        hints = fields.number("hints", 0, high=_LAST_HINT)
        is_left_behind = fields.flag("on_stage")
        tests_taken = fields.number("tests", 0)
        passed = fields.items("passed")
        finished = fields.items("finished")
        first_start = write_shape(STARTS[name][0][0])
        start = fields.read("lesson_start", lambda text: read_shape(text, 12), first_start)
        match = Match(size_of(start), "perfect", start=start)
        replay(moves, match.play_label)

        def put_in_force() -> None:
            self.name = name
            self.set_match(match)
            self.hints = hints
            self.is_left_behind = is_left_behind
            self.passed = passed
            self.finished = finished
            self.tests_taken = tests_taken

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """The marks of both are kept, and the lesson that is open here if it has been begun."""
        from gamekit.saving.merging import union

        has_lesson = fields.has("lesson")
        other = Lessons(0)
        other.read_save(fields)()

        def put_in_force() -> None:
            is_begun = self.match.moves or self.hints or self.passed or self.name != LESSONS[0]
            if has_lesson and not is_begun:
                self.name = other.name
                self.set_match(other.match)
                self.hints = other.hints
                self.is_left_behind = self.is_left_behind or other.is_left_behind
            self.passed = union(self.passed, other.passed)
            self.finished = union(self.finished, other.finished)
            self.tests_taken = max(self.tests_taken, other.tests_taken)

        return put_in_force

    def _suggested_step(self) -> str:
        return Road(self.router).suggested()

    def trap_shown(self) -> list[int]:
        """After a loss it is the last trap that was missed. Its family is left to be found."""
        match = self.match
        if match.winner() == "second":
            bars = match.bars[: match.at][::2]
        else:
            is_hinted = self.hints >= _PICTURE_HINT and not (self.is_test() or match.winner())
            bars = [match.bar] if is_hinted and match.player() == "first" else []
        for bar in reversed(bars):
            if bites := winning_bites(row_lengths(bar)):
                return after_bite(row_lengths(bar), *bites[0])
        return []

    def is_unaided(self) -> bool:
        return self.is_test() or not self.hints

    def practice_starts(self) -> list[list[int]]:
        practice, _ = STARTS[self.name]
        return practice

    def offers_hint(self) -> bool:
        """A loss leaves no bite to mark."""
        return self.can_hint() and not (self.match.winner() and self._next_hint() == _MARKING_HINT)

    def hint_label(self) -> str:
        return _HINT_LABELS[self._next_hint() - 1]

    def _next_hint(self) -> int:
        """After a win, only the explanation is left to ask for."""
        return _LAST_HINT if self.match.winner() == "first" else self.hints + 1

    def is_hint_on_the_bar(self) -> bool:
        return bool(self.marks()) and not self.is_explained()

    def _marked_bites(self) -> list[Bite] | None:
        """Give the winning bites, or None while they are not to be shown."""
        if self.hints < _MARKING_HINT or self.is_test() or self.match.player() != "first":
            return None
        return winning_bites(row_lengths(self.match.bar))
