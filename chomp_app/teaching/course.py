"""Lessons by discovery: try against the computer, take hints, read why, and win a new size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app import lessons
from chomp_app.match import Match, size_of
from chomp_app.mode import AIM_MS
from chomp_app.notation import read_shape, write_shape
from chomp_app.words import last_bite
from chomp_core import row_lengths
from chomp_solver import winning_bites
from gamekit.history import replay
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields


def _bar(rows: int, cols: int) -> list[int]:
    return [cols] * rows


def _ell(rows: int, cols: int) -> list[int]:
    return [cols] + [1] * (rows - 1)


NAMES = ("two_rows", "arms", "square", "lost", "stealing")
# For each lesson: the positions to try, and those that are kept for the test.
STARTS = {
    "two_rows": ([_bar(2, 3), _bar(2, 4), _bar(2, 6)], [_bar(2, 8), _bar(2, 7), _bar(2, 9)]),
    "arms": ([_ell(2, 4), _ell(5, 3), _ell(4, 6)], [_ell(7, 4), _ell(5, 8), _ell(6, 3)]),
    "square": ([_bar(3, 3), _bar(4, 4), _bar(5, 5)], [_bar(7, 7), _bar(6, 6), _bar(8, 8)]),
    "lost": ([[3, 2, 1], [4, 3, 2], [4, 2, 1, 1]], [[5, 4, 3], [5, 3, 1, 1, 1], [4, 3, 3]]),
    "stealing": ([_bar(3, 3), _bar(3, 4), _bar(4, 3)], [_bar(3, 5), _bar(5, 3), _bar(4, 5)]),
}
# Two hints in words, then the winning bite is marked, and then comes the explanation.
_MARKING_HINT, _LAST_HINT = 3, 4


class Course:
    """`passed` names the lessons whose practice is won, and `finished` those whose test is."""

    _aim: Bite | None

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.passed: list[str] = []
        self.finished: list[str] = []
        self._tests_taken = 0
        self.choose(NAMES[0])

    def choose(self, name: str) -> None:
        self.name, self.hints = name, 0
        self.choose_size(0)

    def choose_size(self, index: int) -> None:
        self._begin(STARTS[self.name][0][index])

    def start_over(self) -> None:
        if self.is_test():
            self.take_test()
        else:
            self._begin(self.start())

    def take_test(self) -> None:
        tests = STARTS[self.name][1]
        self._begin(tests[self._tests_taken % len(tests)])
        self._tests_taken += 1

    def ask_hint(self) -> None:
        if self.can_hint():
            self.hints += 1

    def go_on(self) -> None:
        if name := self.next_lesson():
            self.choose(name)

    def forget_progress(self) -> None:
        """For the next pupil at this device."""
        self.passed, self.finished, self._tests_taken = [], [], 0
        self.choose(NAMES[0])

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.check_turn()
        self.match.take(bite, rest)
        if self.match.winner():
            done = self.finished if self.is_test() else self.passed
            done += [self.name] * (self.name not in done)

    def start(self) -> list[int]:
        return row_lengths(self.match.bars[0])

    def is_test(self) -> bool:
        return self.start() in STARTS[self.name][1]

    def can_hint(self) -> bool:
        return not self.is_test() and self.hints < _LAST_HINT

    def is_explained(self) -> bool:
        return self.match.winner() == "first" or (self.hints == _LAST_HINT and not self.is_test())

    def next_step(self) -> str:
        """Name the button that leads on: "take-test", "next-lesson", or "" for none."""
        if self.name in self.finished:
            return "next-lesson" if self.next_lesson() else ""
        return "take-test" if self.name in self.passed and not self.is_test() else ""

    def next_lesson(self) -> str:
        place = NAMES.index(self.name)
        waiting = [name for name in NAMES[place + 1 :] + NAMES[:place] if name not in self.finished]
        return waiting[0] if waiting else ""

    def notes(self, say: Say) -> list[str]:
        """Give the hints so far, then the explanation, and at last the end of the course."""
        count = 0 if self.is_test() else min(self.hints, _MARKING_HINT - 1)
        notes = [say(f"{self.name}_hint_{step + 1}") for step in range(count)]
        notes = [say(self.name + "_why")] if self.is_explained() else notes
        return notes + [say("course_done")] * all(name in self.finished for name in NAMES)

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        if self._aim:
            return [(self._aim, "aim")]
        return [(bite, "hint") for bite in self._marked_bites() or []]

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        if match.winner() == "first":
            detail = say("lesson_finished" if self.is_test() else "lesson_won")
        elif match.winner():
            detail = say("test_lost" if self.is_test() else "lesson_lost")
        elif self._marked_bites() == []:
            detail = say("lesson_too_late")
        else:
            task = "test_task" if self.is_test() else self.name + "_task"
            detail = last_bite(match, say) or say(task)
        return say(self.name), detail

    def wish(self) -> Task | None:
        match = self.match
        if self._aim:
            return Task("", self._aim, self._take_aimed_bite, AIM_MS)
        if match.computer_moves_at(match.at):
            question = [row_lengths(match.bar), "perfect", self._seed + match.at]
            return Task("choose_move", question, self._take_aim)
        return Task()

    def save_fields(self) -> list[tuple[str, object]]:
        return [
            ("lesson", self.name),
            ("lesson_start", write_shape(self.start())),
            ("lesson_moves", ",".join(self.match.moves)),
            ("hints", self.hints or ""),
            ("tests", self._tests_taken or ""),
            ("passed", ",".join(self.passed)),
            ("finished", ",".join(self.finished)),
        ]

    def read_name(self, fields: Fields) -> str:
        return fields.choice("lesson", NAMES, NAMES[0])

    def read_save(self, fields: Fields) -> Callable[[], None]:
        name, moves = self.read_name(fields), fields.items("lesson_moves")
        counts = fields.number("hints", 0, high=_LAST_HINT), fields.number("tests", 0)
        passed, finished = fields.items("passed"), fields.items("finished")
        if fields.has("lesson_start") or name not in lessons.NAMES:
            start = fields.read("lesson_start", lambda text: read_shape(text, 12))
        else:  # Version 1 had one guided game a lesson, and the third bite of one began anew.
            guided = lessons.Lesson(name)
            replay(moves, guided.play_label)
            start, moves = (
                _bar(*guided.size),
                moves[2:] if guided.stage() == "stealing_done" else moves,
            )
            passed, finished = [name] * guided.is_done(), [name] * guided.is_done()
        match = Match(size_of(start), "perfect", start=start)
        replay(moves, match.play_label)

        def put_in_force() -> None:
            self.name, self.match, self._aim = name, match, None
            self.passed, self.finished = passed, finished
            self.hints, self._tests_taken = counts

        return put_in_force

    def _begin(self, start: list[int]) -> None:
        self.match = Match(size_of(start), "perfect", start=start)
        self._aim = None
        self._seed += 1

    def _marked_bites(self) -> list[Bite] | None:
        """Give the winning bites, or None while they are not to be shown."""
        if self.hints < _MARKING_HINT or self.is_test() or self.match.player() != "first":
            return None
        return winning_bites(row_lengths(self.match.bar))

    def _take_aim(self, reply: list[int]) -> None:
        self._aim = (reply[0], reply[1])

    def _take_aimed_bite(self, bite: Bite) -> None:
        self.match.play(bite)
        self._aim = None
