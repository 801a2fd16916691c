"""The bot's controls, its results and its output."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.bots.arena import TRAINING
from chomp_app.bots.draft import LONGEST_CODE, STARTER
from chomp_app.bots.editor_view import Editor
from chomp_app.bots.report import curve_words
from chomp_app.bots.state import ORDER
from chomp_app.match import write_size
from chomp_core import COLS, ROWS
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.bots.state import BotMode
    from gamekit.language import Say
    from gamekit.web.dom import Action

_LONGEST_FILE = 2 * LONGEST_CODE + 2  # It is still too long if every line end was two characters.
_LONGEST_BAR = 200


class BotView:
    def __init__(self, bot: BotMode, action: Action) -> None:
        self._bot = bot
        self._editor = Editor(action(bot.edit), action(bot.run))
        self._open_file = action(bot.open_file)
        self._python_drawn = ""
        self._was_running = False
        step = action(bot.step)
        for name, method in (
            ("run", bot.run),
            ("stop", bot.stop),
            ("to-starter", bot.start_over),
            ("restore-bot", bot.restore),
            ("mend-bot", bot.mend),
            ("retry-python", bot.retry_python),
        ):
            dom.on_click(name, action(method))
        dom.on_change("open-bot", lambda _name: self._read_file())
        dom.by_id("duel-size").placeholder = write_size((ROWS, COLS))
        dom.on_text("duel-size", "input", _LONGEST_BAR, action(bot.choose_duel_bar))
        duel = action(bot.duel)
        dom.on_entry("duel-size", "duel", _LONGEST_BAR, lambda _text: duel())
        dom.on_change("duel-side", action(bot.choose_duel_side))
        dom.on_button("replay-steps", lambda value: step(int(value)))
        dom.on_button("challenges", action(bot.replay_loss))
        for name in ORDER:
            item = dom.add(dom.by_id("challenges"), "li")
            dom.add(item, "span")
            dom.add(item, "button").value = name

    def draw(self, say: Say) -> None:
        bot = self._bot
        shown = bot.draft.shown_in(js.document.documentElement.lang)
        self._editor.draw(shown, bot.is_too_long, bot.error_line())
        code = js.window.encodeURIComponent(shown)
        dom.by_id("download").href = "data:text/x-python;charset=utf-8," + code
        dom.enable("stop", bot.is_running())
        dom.enable("to-starter", bot.code != STARTER or bot.is_too_long)
        dom.show("restore-bot", bool(bot.draft.kept))
        dom.show("mend-bot", bot.can_mend())
        dom.show("replay-steps", bot.scene == "replay")
        if dom.by_id("duel-size").value.strip() != bot.duel_bar:
            dom.by_id("duel-size").value = bot.duel_bar
        dom.by_id("duel-side").value = bot.duel_side
        for name, item in zip(ORDER, dom.by_id("challenges").children):
            words = say("challenge_" + name) + " " + bot.verdict(name, say)
            dom.set_text_of(item.firstElementChild, words)
            dom.set_text_of(item.lastElementChild, say("replay_loss"))
            item.classList.toggle("passed", bot.has_passed(name))
            item.lastElementChild.hidden = not bot.lost_game(name)
        dom.set_text("bot-fault", bot.complaint(say))
        dom.set_text("bot-output", "".join(bot.output))
        self._draw_python(say)
        self._draw_curve(say)
        self._reveal_outcome()

    def _reveal_outcome(self) -> None:
        bot = self._bot
        has_ended = self._was_running and not bot.is_running()
        self._was_running = bot.is_running()
        if has_ended and bot.fault:
            output = dom.by_id("bot-output")
            output.scrollTop = output.scrollHeight  # The last lines tell the most about a fault.
            self._reveal_fault()
        elif has_ended and bot.results and bot.scene == "idle":
            js.guards.reveal(dom.by_id("curve" if bot.curve else "challenges"), "nearest")

    def _reveal_fault(self) -> None:
        js.guards.reveal(dom.by_id("bot-fault"), "nearest")

    def _draw_python(self, say: Say) -> None:
        bot = self._bot
        if bot.python_state == "fetching" and self._python_drawn != "fetching":
            self._editor.fetch()
        self._python_drawn = dom.by_id("python").dataset.state = bot.python_state
        dom.set_text("python-note", say("python_" + bot.python_state, percent=bot.percent_fetched))
        dom.by_id("python-progress").value = bot.percent_fetched
        dom.show("retry-python", bot.python_state == "missing")

    def _draw_curve(self, say: Say) -> None:
        curve = self._bot.curve
        dom.show("curve", bool(curve))
        if curve:
            games = TRAINING.games_in_a_round
            points = [
                f"{100 * (number + 0.5) / len(curve)},{100 - 100 * won / games}"
                for number, won in enumerate(curve)
            ]
            dom.by_id("curve-line").setAttribute("points", " ".join(points))
            dom.set_text("curve-end", say("bot_games", games=len(curve) * games))
            dom.set_text("curve-words", curve_words(curve, say))

    def _read_file(self) -> None:
        def take(text: str | None) -> None:
            self._open_file(file.name, text)
            if self._bot.draft.file_error:
                self._reveal_fault()

        chooser = dom.by_id("open-bot")
        if file := chooser.files.item(0):
            js.guards.readText(file, _LONGEST_FILE, take)
        chooser.value = ""  # Or choosing the same file again would be no change.
