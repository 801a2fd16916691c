"""What the pupil sees around the board: the brief, the tasks, the answer and Hand in."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.board.picture_view import picture
from chomp_app.homework.box_view import LiveBox
from chomp_app.homework.hand_in import LONGEST_ANSWER, LONGEST_NAME
from chomp_app.match import size_of
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.homework.tasks import Tasks
    from gamekit.language import Say
    from gamekit.web.dom import Action, Event


class TasksView:
    def __init__(self, tasks: Tasks, action: Action) -> None:
        self._tasks = tasks
        self._tasks_drawn: object = None
        self._works_drawn: object = None
        self._ending_drawn = tasks.ending_shown()
        self._name_drawn: object = None
        self._answer = LiveBox("own-answer", LONGEST_ANSWER, action(tasks.desk.set_answer))
        self._set_name = action(tasks.desk.set_name)
        self._hold_hand_in = action(tasks.desk.hold_hand_in)
        choose = action(tasks.choose)
        dom.on_button("task-list", lambda number: choose(int(number)))
        dom.on_click("retry-task", action(tasks.start_over))
        dom.on_click("next-task", action(tasks.go_on))
        dom.on_click("other-pupil", action(tasks.desk.begin_as_another))
        dom.on_click("other-pupil", lambda: dom.by_id("own-name").focus())
        dom.on_change("works", action(tasks.desk.open_work))
        dom.on_text("own-name", "change", LONGEST_NAME, self._take_name)
        dom.by_id("hand-in-bar").addEventListener("click", self._check_name, True)

    def draw(self, say: Say) -> None:
        tasks = self._tasks
        work = tasks.work
        assignment = work.assignment
        dom.set_text("task-banner", tasks.banner(say))
        dom.set_text("brief-title", assignment.heading(say))
        dom.set_text("brief-words", assignment.instruction(say))
        dom.show("answer-card", bool(assignment.question))
        dom.set_text("own-question", assignment.question)
        if (work.id, work.name) != self._name_drawn:
            self._name_drawn = (work.id, work.name)
            dom.by_id("own-name").value = work.name
        self._answer.draw(work.answer)
        dom.by_id("own-name").placeholder = say("own_name")
        dom.by_id("own-name").ariaInvalid = "true" if tasks.desk.reminder == "name_first" else None
        dom.show("other-pupil", bool(work.name))
        dom.show("to-practice", bool(assignment.reach))
        stage = assignment.positions[tasks.number].text()
        dom.by_id("to-practice").href = f"#lesson={stage}&games=hidden"
        dom.set_text("hand-in-count", work.score(say))
        dom.set_text("hand-in-state", tasks.desk.advice(say))
        self._draw_buttons(say)
        self._draw_tasks(say)
        self._draw_works(say)

    def _draw_buttons(self, say: Say) -> None:
        tasks = self._tasks
        ending = tasks.ending_shown()
        dom.set_text(
            "retry-task",
            say({"win": "play_again", "loss": "try_again"}.get(ending, "restart_bout")),
        )
        dom.enable("retry-task", bool(tasks.match.moves))
        dom.lead_with("retry-task", ending == "loss")
        dom.show("next-task", tasks.next_task() is not None)
        dom.lead_with("next-task", ending == "win")
        dom.lead_with("hand-in", tasks.is_done() and ending != "loss")
        if ending and ending != self._ending_drawn:  # On a small phone they are below the screen.
            js.guards.reveal(dom.by_id("retry-task"), "nearest")
        self._ending_drawn = ending

    def _draw_tasks(self, say: Say) -> None:
        tasks = self._tasks
        positions = tasks.work.assignment.positions
        holder = dom.by_id("task-list")
        look = (tasks.work.assignment.code(), tasks.router.is_flipped)
        if look != self._tasks_drawn:
            self._tasks_drawn = look
            holder.replaceChildren()
            for number, position in enumerate(positions):
                button = dom.add(holder, "button")
                button.value = number
                picture(button, position.shape, size_of(position.shape), tasks.router.is_flipped)
                dom.add(button, "span", text=str(number + 1))
        for number, button in enumerate(holder.children):
            is_won = tasks.work.has_won(number)
            button.className = "done" if is_won else ""
            key = "task_won" if is_won else "task_waiting"
            button.ariaLabel = say(key, number=number + 1, position=positions[number].words(say))
        dom.press_chosen("task-list", str(tasks.number))

    def _draw_works(self, say: Say) -> None:
        entries = [(work.id, work.summary(say)) for work in reversed(self._tasks.desk.folder.works)]
        dom.show("works-card", len(entries) > 1)
        if entries != self._works_drawn:
            self._works_drawn = entries
            dom.fill_options("works", entries)

    def _take_name(self, text: str) -> None:
        """A name is taken only when it is complete, since another name is another pupil."""
        self._name_drawn = None
        self._set_name(text)

    def _check_name(self, event: Event) -> None:
        """Not every browser takes the cursor out of the box when a button is pressed."""
        if not event.target.closest("#hand-in"):
            return
        box = dom.by_id("own-name")
        self._take_name(js.guards.boxText(box, LONGEST_NAME))
        if self._tasks.desk.reason_to_hold():
            event.stopPropagation()
            self._hold_hand_in()
        if not self._tasks.work.name:
            box.focus()
