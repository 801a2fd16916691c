"""The lessons, as a mode of the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.lessons import NAMES, Lesson
from chomp_app.mode import AIM_MS
from chomp_app.texts import TEXTS
from chomp_app.words import last_bite
from gamekit.history import replay
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

_GUIDED_STAGES = ("square_start", "two_rows_start", "stealing_start", "stealing_steal")
_READING_MS = {"stealing_wait": 2500}


class Course:
    def __init__(self) -> None:
        self._set(Lesson(NAMES[0]))

    def choose(self, name: str) -> None:
        self._set(Lesson(name))

    def start_over(self) -> None:
        self.choose(self.lesson.name)

    def go_on(self) -> None:
        if self.has_next():
            self.choose(NAMES[NAMES.index(self.lesson.name) + 1])

    def has_next(self) -> bool:
        return self.lesson.name != NAMES[-1]

    def bite(self, bite: Bite, rest: Bar) -> None:
        lesson = self.lesson
        if lesson.is_done():
            return
        if lesson.computer_moves_at(lesson.at):
            raise TEXTS.refusal("wait")
        lesson.take(bite, rest)

    def bar(self) -> Bar:
        return self.lesson.bar

    def size(self) -> tuple[int, int]:
        return self.lesson.size

    def marks(self) -> list[tuple[Bite, str]]:
        if not (self._is_aiming or self.lesson.stage() in _GUIDED_STAGES):
            return []
        return [(bite, "aim" if self._is_aiming else "hint") for bite in self.lesson.right_bites()]

    def status(self, say: Say) -> tuple[str, str]:
        lesson = self.lesson
        last = lesson.moves[-1] if lesson.moves else ""
        detail = say(lesson.stage(), block=last)
        if lesson.stage().endswith("_go_on"):
            detail = last_bite(lesson, say) + " " + detail
        return say(lesson.name), detail

    def wish(self) -> Task | None:
        lesson = self.lesson
        if lesson.is_done() or not lesson.computer_moves_at(lesson.at):
            return None
        pause = AIM_MS if self._is_aiming else _READING_MS.get(lesson.stage(), 200)
        return Task("", lesson.right_bites()[0], self._aim_or_bite, pause)

    def save_fields(self) -> list[tuple[str, object]]:
        return [("lesson", self.lesson.name), ("lesson_moves", ",".join(self.lesson.moves))]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        lesson = Lesson(fields.choice("lesson", NAMES, NAMES[0]))
        replay(fields.items("lesson_moves"), lesson.play_label)
        return lambda: self._set(lesson)

    def _set(self, lesson: Lesson) -> None:
        self.lesson, self._is_aiming = lesson, False

    def _aim_or_bite(self, bite: Bite) -> None:
        if self._is_aiming:
            self.lesson.play(bite)
        self._is_aiming = not self._is_aiming
