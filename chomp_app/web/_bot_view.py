"""The bot's editor, its results and its output."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.teaching._bot import LONGEST_CODE, ORDER
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.mode import Say
    from chomp_app.teaching._bot import BotMode
    from gamekit.web.dom import Action, Event


class BotView:
    def __init__(self, bot: BotMode, action: Action) -> None:
        self._bot = bot
        self._editor = dom.by_id("editor")
        self._code_drawn: str | None = None
        self._edit = action(bot.edit)
        self._run = action(bot.run)
        step = action(bot.step)
        self._editor.addEventListener("input", lambda _event: self._on_input())
        self._editor.addEventListener("keydown", self._on_key)
        self._editor.addEventListener("scroll", lambda _event: self._align_numbers())
        dom.on_click("run", self._run)
        dom.on_click("stop", action(bot.stop))
        dom.on_click("duel", action(bot.duel))
        dom.on_button("replay-steps", lambda value: step(int(value)))
        dom.on_button("challenges", action(bot.replay_loss))
        for name in ORDER:
            item = dom.add(dom.by_id("challenges"), "li")
            dom.add(item, "span")
            dom.add(item, "button").value = name

    def draw(self, say: Say) -> None:
        bot = self._bot
        if bot.code != self._code_drawn:
            self._editor.value = self._code_drawn = bot.code
        dom.set_text("line-numbers", "\n".join(map(str, range(1, bot.code.count("\n") + 2))))
        self._align_numbers()
        code = js.window.encodeURIComponent(bot.code)
        dom.by_id("download").href = "data:text/x-python;charset=utf-8," + code
        dom.enable("stop", bot.is_running())
        dom.show("replay-steps", bot.scene == "replay")
        for name, item in zip(ORDER, dom.by_id("challenges").children):
            item.firstElementChild.textContent = (
                say("challenge_" + name) + " " + bot.verdict(name, say)
            )
            item.lastElementChild.textContent = say("replay_loss")
            item.lastElementChild.hidden = not bot._loss(name)
        fault = bot._complaint()
        dom.set_text("bot-fault", say(fault.key, **fault.values) if fault else "")
        dom.set_text("bot-output", "".join(bot.output))

    def _on_input(self) -> None:
        code = js.guards.boxText(self._editor, LONGEST_CODE + 1)
        if len(code) <= LONGEST_CODE:
            self._code_drawn = code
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
        indent = len(line) - len(line.lstrip())
        if line.rstrip().endswith(":"):
            indent += 4
        js.document.execCommand("insertText", False, "\n" + " " * indent)

    def _align_numbers(self) -> None:
        dom.by_id("line-numbers").style.marginTop = f"{-self._editor.scrollTop}px"
