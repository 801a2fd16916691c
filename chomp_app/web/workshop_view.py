"""The bot's editor, its results and its output."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.teaching.workshop import LONGEST_CODE, ORDER
from chomp_app.web.bot_runner import BotRunner
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.state import ChompState
    from gamekit.web.dom import Action, Event


class WorkshopView:
    def __init__(self, state: ChompState, action: Action) -> None:
        workshop = self._workshop = state.workshop()
        self._editor = dom.by_id("editor")
        self._code_drawn: str | None = None
        self._edit, self._run = action(workshop.edit), action(workshop.run)
        step = action(workshop.step)
        act = action(lambda method, value: method(value))
        self._runner = BotRunner(act, self._show_output, workshop.give_up)
        self._editor.addEventListener("input", lambda _event: self._on_input())
        self._editor.addEventListener("keydown", self._on_key)
        self._editor.addEventListener("scroll", lambda _event: self._align_numbers())
        dom.on_click("run", self._run)
        dom.on_click("stop", action(workshop.stop))
        dom.on_click("duel", action(workshop.duel))
        dom.on_button("replay-steps", lambda value: step(int(value)))
        dom.on_button("challenges", action(workshop.replay_loss))
        for name in ORDER:
            item = dom.add(dom.by_id("challenges"), "li")
            dom.add(item, "span")
            dom.add(item, "button").value = name

    def draw(self, say: Say) -> None:
        workshop = self._workshop
        if workshop.code != self._code_drawn:
            self._editor.value = self._code_drawn = workshop.code
        dom.set_text("line-numbers", "\n".join(map(str, range(1, workshop.code.count("\n") + 2))))
        self._align_numbers()
        code = js.window.encodeURIComponent(workshop.code)
        dom.by_id("download").href = "data:text/x-python;charset=utf-8," + code
        dom.enable("stop", workshop.is_running())
        dom.show("replay-steps", workshop.scene == "replay")
        for name, item in zip(ORDER, dom.by_id("challenges").children):
            item.firstElementChild.textContent = (
                say("challenge_" + name) + " " + workshop.verdict(name, say)
            )
            item.lastElementChild.textContent = say("replay_loss")
            item.lastElementChild.hidden = not (
                name in workshop.results and workshop.results[name][1]
            )
        fault = say(workshop.fault.key, **workshop.fault.values) if workshop.fault else ""
        dom.set_text(
            "bot-fault", say("bot_too_long", limit=LONGEST_CODE) if workshop.is_too_long else fault
        )
        dom.set_text("bot-output", "".join(workshop.output))
        self._runner.follow(workshop.bot_task())

    def _show_output(self, line: str) -> None:
        """A whole redraw for each line would let a talkative bot hold up the page."""
        self._workshop.note_output(line)
        dom.by_id("bot-output").append(line)

    def _on_input(self) -> None:
        code = js.guards.boxText(self._editor, LONGEST_CODE + 1)
        self._code_drawn = code if len(code) <= LONGEST_CODE else self._code_drawn
        self._edit(code)

    def _on_key(self, event: Event) -> None:
        """Tab is left alone, so that it leads out. Enter indents the next line instead."""
        if event.key != "Enter" or event.isComposing:
            return
        event.preventDefault()
        if event.ctrlKey or event.metaKey:
            self._run()
            return
        line = js.guards.lineBeforeCursor(self._editor)
        indent = len(line) - len(line.lstrip()) + 4 * line.rstrip().endswith(":")
        js.document.execCommand("insertText", False, "\n" + " " * indent)

    def _align_numbers(self) -> None:
        dom.by_id("line-numbers").style.marginTop = f"{-self._editor.scrollTop}px"
