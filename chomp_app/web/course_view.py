"""The lessons' controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.match import size_of
from chomp_app.notation import write_shape
from chomp_app.teaching.course import NAMES, STARTS
from chomp_app.web.picture import picture
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.state import ChompState
    from gamekit.web.dom import Action


class CourseView:
    def __init__(self, state: ChompState, action: Action) -> None:
        course = self._course = state.course()
        self._state = state
        self._drawn: object = None
        choose_size = action(course.choose_size)
        dom.on_button("lessons", action(course.choose))
        dom.on_button("lesson-sizes", lambda index: choose_size(int(index)))
        dom.on_click("restart-lesson", action(course.start_over))
        dom.on_click("lesson-hint", action(course.ask_hint))
        dom.on_click("lesson-hint", self._show_hint)
        dom.on_click("forget-course", action(course.forget_progress))
        dom.on_click("take-test", action(course.take_test))
        dom.on_click("next-lesson", action(course.go_on))

    def draw(self, say: Say) -> None:
        course = self._course
        for name in NAMES:
            dom.press("lesson-" + name, name == course.name)
            dom.set_text("lesson-" + name, say(name) + (" ✓" * (name in course.finished)))
        starts = STARTS[course.name][0]
        is_stale = self._drawn != (starts, self._state.is_flipped)
        self._drawn = (starts, self._state.is_flipped)
        for button, start in zip(dom.by_id("lesson-sizes").children, starts):
            button.ariaPressed = "true" if start == course.start() else "false"
            if is_stale:
                is_whole = start[0] == start[-1]
                button.ariaLabel = f"{len(start)}×{start[0]}" if is_whole else write_shape(start)
                button.textContent = button.ariaLabel if is_whole else ""
                if not is_whole:
                    picture(button, start, size_of(start), self._state.is_flipped)
        for name in ("take-test", "next-lesson"):
            dom.show(name, name == course.next_step())
        dom.show("forget-course", bool(course.passed))
        dom.show("lesson-hint", course.can_hint())
        dom.set_text(
            "lesson-hint", say(("hint", "next_hint", "show_bite", "explain", "hint")[course.hints])
        )
        dom.set_text("lesson-notes", "\n\n".join(course.notes(say)))

    def _show_hint(self) -> None:
        name = (
            "table" if self._course.marks() and not self._course.is_explained() else "lesson-notes"
        )
        js.guards.reveal(dom.by_id(name), "nearest")
