"""The lessons' controls."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.notation import write_shape
from chomp_app.board.picture_view import picture
from chomp_app.match import size_of
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.road.lessons import Lessons
    from gamekit.language import Say
    from gamekit.web.dom import Action


class LessonsView:
    def __init__(self, lessons: Lessons, action: Action) -> None:
        self._lessons = lessons
        self._drawn: object = None
        choose_size = action(lessons.choose_size)
        dom.on_button("lesson-sizes", lambda index: choose_size(int(index)))
        dom.on_click("restart-lesson", action(lessons.start_over))
        dom.on_click("lesson-hint", action(lessons.ask_hint))
        dom.on_click("lesson-hint", self._show_hint)
        dom.on_click("take-test", action(lessons.take_test))
        dom.on_click("next-lesson", action(lessons.go_on))

    def draw(self, say: Say) -> None:
        lessons = self._lessons
        starts = lessons.practice_starts()
        is_flipped = lessons.router.is_flipped
        is_stale = self._drawn != (starts, is_flipped)
        self._drawn = (starts, is_flipped)
        for button, start in zip(dom.by_id("lesson-sizes").children, starts):
            button.ariaPressed = "true" if start == lessons.start() else "false"
            if is_stale:
                is_whole = start[0] == start[-1]
                button.ariaLabel = f"{len(start)}×{start[0]}" if is_whole else write_shape(start)
                button.textContent = button.ariaLabel if is_whole else ""
                if not is_whole:
                    picture(button, start, size_of(start), is_flipped)
        for name in ("take-test", "next-lesson"):
            dom.show(name, name == lessons.next_step())
        is_lost = lessons.ending_shown() == "loss"
        dom.lead_with("restart-lesson", is_lost and not lessons.next_step())
        dom.show("lesson-hint", lessons.offers_hint())
        dom.set_text("lesson-hint", say(lessons.hint_label()))
        dom.set_text("lesson-notes", "\n\n".join(lessons.notes(say)))

    def _show_hint(self) -> None:
        name = "table" if self._lessons.is_hint_on_the_bar() else "lesson-notes"
        js.guards.reveal(dom.by_id(name), "nearest")
