"""The form in which a teacher sets homework."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.class_link_view import ClassLink
from chomp_app.board.picture_view import picture
from chomp_app.board.position_lists import LONGEST_LIST
from chomp_app.board.stages import STAGES
from chomp_app.homework.assignment import LONGEST_QUESTION, LONGEST_TITLE, write_tasks
from chomp_app.homework.box_view import LiveBox
from chomp_app.homework.texts import TEXTS
from chomp_app.match import size_of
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
        self._list = LiveBox("homework-positions", LONGEST_LIST + 1, action(setting.type_positions))
        self._title = LiveBox("homework-title", LONGEST_TITLE, action(setting.set_title))
        self._question = LiveBox(
            "homework-question", LONGEST_QUESTION, action(setting.set_question)
        )
        choose_set = action(setting.choose_set)
        remove = action(setting.remove)
        stages = [(stage, stage.replace("x", "×")) for stage in STAGES]
        dom.fill_options("homework-stage", stages)
        dom.on_button("ready-made", lambda name: choose_set(name, self._say))
        dom.on_change("homework-stage", action(setting.choose_stage))
        dom.on_button("homework-tasks", lambda number: remove(int(number)))
        dom.on_click("shape-task", action(setting.begin_shaping))
        dom.on_click("add-shape", action(setting.add_shape))
        dom.on_click("drop-shape", action(setting.leave))

    def draw(self, say: Say) -> None:
        setting = self._setting
        assignment = setting.assignment
        self._say = say
        dom.by_id("game").classList.toggle("no-board", setting.outline is None)
        dom.by_id("homework-stage").value = assignment.reach
        self._list.draw(None if setting.fault else write_tasks(assignment.positions, "; "))
        self._title.draw(assignment.title)
        self._question.draw(assignment.question)
        problem = TEXTS.tell(js.document.documentElement.lang, setting.problem() or "")
        dom.set_text("homework-problem", str(problem))
        dom.show("homework-tasks", not setting.fault)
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
