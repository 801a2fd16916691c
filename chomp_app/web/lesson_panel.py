"""The lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.lessons import NAMES, Lesson
from chomp_app.web.panel import Panel
from gamekit.history import replay
from gamekit.language import Refusal
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.web.page import ChompPage
    from gamekit.fields import Fields

_GUIDED_STAGES = ("square_start", "two_rows_start", "stealing_start", "stealing_steal")
_READING_MS = {"stealing_wait": 2500}


class LessonPanel(Panel):
    def __init__(self, page: ChompPage) -> None:
        super().__init__(page)
        self._lesson = Lesson(NAMES[0])
        dom.on_child(dom.by_id("lessons"), "click", "button", lambda tab: self._open(tab.value))
        dom.on_click("restart-lesson", lambda: self._open(self._lesson.name))
        dom.on_click("next-lesson", lambda: self._open(NAMES[NAMES.index(self._lesson.name) + 1]))

    def bar(self) -> list[list[str]]:
        return self._lesson.bar

    def size(self) -> tuple[int, int]:
        return self._lesson.size

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        is_guided = self._lesson.stage() in _GUIDED_STAGES
        return [(bite, "hint") for bite in self._lesson.right_bites()] if is_guided else []

    def status(self) -> tuple[str, str]:
        lesson, say = self._lesson, self.page.say
        last = lesson.moves[-1] if lesson.moves else ""
        detail = say(lesson.stage(), block=last)
        if lesson.stage().endswith("_go_on"):
            who = say("you" if lesson.computer_moves_at(lesson.at) else "computer")
            detail = say("ate", who=who, block=last) + " " + detail
        return say(lesson.name), detail

    def draw(self) -> None:
        for name in NAMES:
            dom.press("lesson-" + name, name == self._lesson.name)
        dom.enable("next-lesson", self._lesson.name != NAMES[-1])

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        lesson = self._lesson
        if lesson.is_done():
            return
        if lesson.computer_moves_at(lesson.at):
            self.page.remark("wait")
            return
        try:
            lesson.play(bite)
        except Refusal as reason:
            self.page.remark(reason.key, **reason.values)
            return
        self.page.changed()

    def advance(self) -> None:
        lesson, page = self._lesson, self.page
        if lesson.computer_moves_at(lesson.at) and not lesson.is_done():
            [bite] = lesson.right_bites()
            page.timer.start(
                _READING_MS.get(lesson.stage(), 200),
                lambda: page.aim_and_bite(bite, lambda: lesson.play(bite)),
            )

    def save_fields(self) -> list[tuple[str, object]]:
        return [("lesson", self._lesson.name), ("lesson_moves", ",".join(self._lesson.moves))]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        lesson = Lesson(fields.choice("lesson", NAMES, NAMES[0]))
        replay(fields.items("lesson_moves"), lesson.play_label)
        return lambda: setattr(self, "_lesson", lesson)

    def _open(self, name: str) -> None:
        self._lesson = Lesson(name)
        self.page.changed()
