"""The bot's controls, its results and its output."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.bots.challenges import ORDER, TRAINING, curve_words
from chomp_app.bots.draft import STARTER
from chomp_app.bots.editor_view import Editor
from chomp_app.computer.replay_view import ReplayView
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.bots.state import BotMode
    from gamekit.language import Say
    from gamekit.web.dom import Action

_MOST_FILE_MEGABYTES = 20  # A notebook may hold pictures beside its code.
_LONGEST_BAR = 200
_LONGEST_NAME = 200


class BotView:
    def __init__(self, bot: BotMode, action: Action) -> None:
        self._bot = bot
        self._editor = Editor(action(bot.edit), action(bot.refuse_edit), action(bot.run))
        self._open_file = action(bot.open_file)
        self._python_drawn = ""
        self._was_running = False
        self._replay_view = ReplayView(bot, lambda: bot.replay, action)
        self._refusal: object = None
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
        dom.on_text("duel-size", "input", _LONGEST_BAR, action(bot.choose_duel_bar))
        duel = action(bot.duel)
        dom.on_entry("duel-size", "duel", _LONGEST_BAR, lambda _text: duel())
        dom.on_change("duel-side", action(bot.choose_duel_side))
        dom.on_text("bot-name", "input", _LONGEST_NAME, action(bot.set_name))
        dom.on_button("challenges", action(bot.replay_loss))
        for name in ORDER:
            item = dom.add(dom.by_id("challenges"), "li")
            dom.add(item, "span")
            dom.add(item, "button").value = name

    def draw(self, say: Say) -> None:
        bot = self._bot
        shown = bot.draft.shown_in(js.document.documentElement.lang)
        self._editor.draw(shown, bot.error_line())
        self._draw_download(shown, say)
        dom.enable("stop", bot.is_running())
        dom.enable("to-starter", bot.code != STARTER)
        dom.show("restore-bot", bool(bot.draft.kept))
        dom.show("mend-bot", bot.can_mend())
        self._replay_view.draw()
        if dom.by_id("duel-size").value.strip() != bot.duel_bar:
            dom.by_id("duel-size").value = bot.duel_bar
        dom.by_id("duel-size").placeholder = bot.usual_duel_bar()
        dom.by_id("duel-side").value = bot.duel_side()
        for name, item in zip(ORDER, dom.by_id("challenges").children):
            words = say("challenge_" + name) + " " + bot.trial.verdict(name, say)
            dom.set_text_of(item.firstElementChild, words)
            dom.set_text_of(item.lastElementChild, say("replay_loss"))
            item.classList.toggle("passed", bot.trial.has_passed(name))
            item.lastElementChild.hidden = not bot.trial.lost_game(name)
        dom.set_text("bot-fault", bot.complaint(say))
        dom.set_text("bot-output", "".join(bot.output))
        self._draw_python(say)
        self._draw_curve(say)
        self._reveal_outcome()

    def _draw_download(self, code: str, say: Say) -> None:
        link = dom.by_id("download")
        link.href = "data:text/x-python;charset=utf-8," + js.window.encodeURIComponent(code)
        link.download = self._bot.file_name()
        dom.set_text("download-note", say("bot_file_name", name=self._bot.file_name()))
        box = dom.by_id("bot-name")
        if not box.matches(":focus"):  # Or a space would be lost as it is typed.
            box.value = self._bot.router.game.name

    def _reveal_outcome(self) -> None:
        bot = self._bot
        if bot.draft.refusal and bot.draft.refusal is not self._refusal:
            self._reveal_fault()
        self._refusal = bot.draft.refusal
        has_ended = self._was_running and not bot.is_running()
        self._was_running = bot.is_running()
        if has_ended and bot.fault:
            output = dom.by_id("bot-output")
            output.scrollTop = output.scrollHeight  # The last lines tell the most about a fault.
            self._reveal_fault()
        elif has_ended and bot.trial.results and bot.scene == "idle":
            js.guards.reveal(dom.by_id("curve" if bot.trial.curve else "challenges"), "nearest")

    def _reveal_fault(self) -> None:
        js.guards.reveal(dom.by_id("bot-fault"), "nearest")

    def _draw_python(self, say: Say) -> None:
        python = self._bot.python
        if python.state != self._python_drawn:
            self._editor.fetch()
        self._python_drawn = dom.by_id("python").dataset.state = python.state
        dom.set_text("python-note", python.words(say))
        dom.by_id("python-progress").value = python.percent_fetched
        dom.show("retry-python", python.is_out_of_reach())

    def _draw_curve(self, say: Say) -> None:
        curve = self._bot.trial.curve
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
        chooser = dom.by_id("open-bot")
        js.guards.readFiles(chooser, _MOST_FILE_MEGABYTES, 1, self._open_file)
        chooser.value = ""  # Or choosing the same file again would be no change.
