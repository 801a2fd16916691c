"""The road's list of steps. It serves the lessons, the stages and the collection alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.stages import STAGES
from chomp_app.road.bout_view import BoutView
from chomp_app.road.lessons_view import LessonsView
from chomp_app.road.steps import LESSONS, STEPS, Road
from gamekit.saving.record import APART
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Mode
    from chomp_app.road.lessons import Lessons
    from gamekit.language import Say
    from gamekit.web.dom import Action


class RoadView:
    def __init__(self, mode: Mode, action: Action) -> None:
        router = self._router = mode.router
        road = self._road = Road(router)
        self._lessons_view = LessonsView(cast("Lessons", router.open("lessons")), action)
        self._bout_view = BoutView(router, action)
        self._drawn: object = None
        dom.on_button("lessons", action(road.open))
        dom.on_click("next-stage", action(road.go_on))
        dom.on_click("forget-course", action(road.forget))
        for step in STEPS:
            dom.add(dom.by_id("road-marks"), "i").id = "mark-" + step
        for stage in STAGES:
            button = dom.add(dom.by_id("road-stages"), "button")
            button.id = "lesson-" + stage
            button.value = stage

    def draw(self, say: Say) -> None:
        router = self._router
        road = self._road
        suggested = road.suggested()
        is_moving_on = router.mode == "stage" and suggested not in {"", road.current()}
        if router.mode == "lessons":
            self._lessons_view.draw(say)
        else:
            self._bout_view.draw(say, is_moving_on)
        dom.show("next-stage", is_moving_on)
        for name in ("next-lesson", "next-stage"):
            dom.set_text(name, say("next_step", step=_title(suggested, say)) if suggested else "")
        dom.show("tool-tasks", router.game.records.count(APART) > 0 or "tasks" in router.opened)
        dom.show("forget-course", road.has_progress())
        dom.press("tool-learn", router.mode != "traps")
        look = (road.current(), road.done(), say("language"))
        if look != self._drawn:
            self._drawn = look
            self._draw_steps(road.current(), road.done(), suggested, say)

    def _draw_steps(self, current: str, done: list[str], suggested: str, say: Say) -> None:
        dom.set_text(
            "road-step", say("road_step", number=STEPS.index(current) + 1, count=len(STEPS))
        )
        for step in STEPS:
            state = "done" if step in done else "next" if step == suggested else ""
            button = dom.by_id("lesson-" + step)
            button.textContent = _title(step, say)
            button.ariaLabel = say("step_" + state, step=_title(step, say)) if state else None
            button.className = state
            dom.by_id("mark-" + step).className = state + " here" if step == current else state
        dom.press_chosen("lessons", current)


def _title(step: str, say: Say) -> str:
    return say(step) if step in LESSONS else step.replace("x", "×")
