"""The form in which a teacher sets homework."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.class_link_view import ClassLink
from chomp_app.board.picture_view import picture
from chomp_app.board.position_lists import LONGEST_LIST
from chomp_app.board.stages import STAGES
from chomp_app.homework.assignment import LONGEST_QUESTION, LONGEST_TITLE, write_tasks
from chomp_app.match import size_of
from gamekit.language import Refusal
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.homework.setting import Setting
    from gamekit.language import Say
    from gamekit.web.dom import Action


class SettingView:
    def __init__(self, setting: Setting, action: Action) -> None:
        self._setting = setting
        self._say: Say = str
        self._drawn: object = None
        self._link = ClassLink(dom.by_id("homework-link"), "homework")
        self._set_words = action(setting.set_words)
        choose_set = action(setting.choose_set)
        remove = action(setting.remove)
        for stage in STAGES:
            dom.add(
                dom.by_id("homework-stage"), "option", text=stage.replace("x", "×")
            ).value = stage
        dom.on_button("ready-made", lambda name: choose_set(name, self._say))
        dom.on_change("homework-stage", action(setting.choose_stage))
        dom.on_text("homework-positions", "input", LONGEST_LIST + 1, action(setting.type_positions))
        dom.on_button("homework-tasks", lambda number: remove(int(number)))
        dom.on_click("shape-task", action(setting.begin_shaping))
        dom.on_click("add-shape", action(setting.add_shape))
        dom.on_click("drop-shape", action(setting.leave))
        for name in ("homework-title", "homework-question"):
            dom.by_id(name).addEventListener("input", self._on_words)

    def draw(self, say: Say) -> None:
        setting = self._setting
        assignment = setting.assignment
        self._say = say
        dom.by_id("game").classList.toggle("no-board", setting.outline is None)
        dom.by_id("homework-stage").value = assignment.reach
        if not setting.fault:
            dom.set_value("homework-positions", write_tasks(assignment.positions, "; "))
        dom.set_value("homework-title", assignment.title)
        dom.set_value("homework-question", assignment.question)
        dom.set_text("homework-problem", self._problem(say))
        fields = setting.pupils_fields()
        self._link.draw(fields, assignment.heading(say), say)
        dom.set_text("homework-note", say("link_is_ready" if fields else "link_not_ready"))
        traps = [setting.is_trap(position) for position in assignment.positions]
        look = (
            write_tasks(assignment.positions),
            traps,
            setting.router.is_flipped,
            say("language"),
        )
        if look != self._drawn:
            self._drawn = look
            self._draw_tasks(say)

    def _problem(self, say: Say) -> str:
        problem = self._setting.problem()
        if isinstance(problem, Refusal):
            return problem.explain(js.document.documentElement.lang)
        return say(problem.key, **problem.values) if problem else ""

    def _draw_tasks(self, say: Say) -> None:
        setting = self._setting
        tasks = dom.by_id("homework-tasks")
        tasks.replaceChildren()
        for number, position in enumerate(setting.assignment.positions):
            item = dom.add(tasks, "li", "unwinnable" if setting.is_trap(position) else "")
            picture(item, position.shape, size_of(position.shape), setting.router.is_flipped)
            dom.add(item, "small", text=say("task_number", number=number + 1))
            dom.add(item, "span", text=position.words(say))
            if setting.is_trap(position):
                dom.add(item, "b", text=say("unwinnable"))
            remove = dom.add(item, "button", text="×")
            remove.ariaLabel = say("remove_task", number=number + 1)
            remove.value = number

    def _on_words(self, _event: object) -> None:
        self._set_words(
            js.guards.boxText(dom.by_id("homework-title"), LONGEST_TITLE),
            js.guards.boxText(dom.by_id("homework-question"), LONGEST_QUESTION),
        )
