"""The lessons' controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.lessons import NAMES
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.course import Course
    from chomp_app.mode import Say
    from gamekit.web.dom import Action


class CourseView:
    def __init__(self, course: Course, action: Action) -> None:
        self._course = course
        dom.on_button("lessons", action(course.choose))
        dom.on_click("restart-lesson", action(course.start_over))
        dom.on_click("next-lesson", action(course.go_on))

    def draw(self, say: Say) -> None:
        for name in NAMES:
            dom.press("lesson-" + name, name == self._course.lesson.name)
        dom.enable("next-lesson", self._course.has_next())
