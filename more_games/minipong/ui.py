"""MiniPong in the browser: start, pause and stop the loop, and keep the best scores."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.language import Texts
from gamekit.seeded import Random
from gamekit.web import dom
from gamekit.web.page import Page
from more_games.minipong.config import MODES, check_config
from more_games.minipong.core import Game
from more_games.minipong.stepper import Stepper
from more_games.minipong.web.controls import Controls
from more_games.minipong.web.view import View

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from more_games.minipong.config import Config


class MiniPongPage(Page):
    """`_state` is "welcome", "playing", "paused" or "over". Only "playing" asks for frames."""

    def __init__(self, config: Config) -> None:
        super().__init__("minipong", Texts(config["texts"]))
        self._config = config
        self._mode = "normal"
        self._is_muted = self._has_record = False
        self._best = dict.fromkeys(MODES, 0)
        self._state = "welcome"
        self._stepper = self._new_stepper()
        self._frame_request = 0
        self._last_frame_ms: float | None = None
        self._frame_callback = self._on_frame  # One object, so that it needs only one proxy.
        self._view = View(config)
        commands = {"pause": self._toggle_pause, "mute": self._toggle_mute}
        self._controls = Controls(config, lambda: self._state == "playing", commands)
        dom.on_click("button_start_stop", self._start_or_stop)
        dom.on_click("pause", self._toggle_pause)
        dom.on_change("mute", lambda _value: self._toggle_mute())
        dom.on_change("mode", self._set_mode)
        js.document.addEventListener("visibilitychange", lambda _event: self._pause_if_hidden())

    def draw(self) -> None:
        is_on = self._is_on()
        dom.by_id("game").setAttribute("data-state", self._state)
        dom.set_text("message", self.say(self._state))
        dom.set_text("button_start_stop", self.say("stop" if is_on else "start"))
        dom.set_text("pause", self.say("resume" if self._state == "paused" else "pause"))
        dom.set_text("help", self.say("record" if self._has_record and not is_on else "help"))
        dom.enable("pause", is_on)
        dom.by_id("mode").value = self._mode
        dom.by_id("mute").checked = self._is_muted
        self._draw_scores()
        self._view.draw(self._stepper.shown_places() if is_on else [])

    def save_fields(self) -> list[tuple[str, object]]:
        best: list[tuple[str, object]] = [("best_" + mode, self._best[mode]) for mode in MODES]
        return best + [("mode", self._mode), ("muted", "1" * self._is_muted)]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        best = {mode: fields.number("best_" + mode, 0) for mode in MODES}
        mode, is_muted = fields.choice("mode", MODES, "normal"), fields.flag("muted")

        def put_in_force() -> None:
            self._best = {name: max(best[name], self._best[name]) for name in MODES}
            self._mode, self._is_muted = mode, is_muted

        return put_in_force

    def _draw_scores(self) -> None:
        dom.set_text("score", self.say("score", score=self._stepper.game.score))
        for mode in MODES:
            dom.set_text("best-" + mode, str(self._best[mode]))

    def _is_on(self) -> bool:
        return self._state in {"playing", "paused"}

    def _new_stepper(self) -> Stepper:
        game = Game(self._config, self._mode, Random(dom.new_seed()))
        return Stepper(game, self._config["clock"]["longest_frame"])

    def _enter(self, state: str) -> None:
        """Every change of state cancels the pending frame first, so a loop never doubles."""
        js.window.cancelAnimationFrame(self._frame_request)
        self._state, self._last_frame_ms = state, None
        if state == "playing":
            self._frame_request = js.window.requestAnimationFrame(self._frame_callback)
        self.draw()

    def _on_frame(self, now_ms: float) -> None:
        game, last_ms = self._stepper.game, self._last_frame_ms
        self._last_frame_ms = now_ms
        game.direction, game.target = self._controls.direction(), self._controls.target
        events = self._stepper.advance(0 if last_ms is None else (now_ms - last_ms) / 1000)
        if events and not self._is_muted:
            sound = self._config["sounds"]["return" if "return" in events else events[-1]]
            js.guards.beep(sound["hertz"], sound["seconds"], sound["volume"])
        if "return" in events:
            if game.score > self._best[game.mode]:
                self._best[game.mode], self._has_record = game.score, True
                self.save()
            self._draw_scores()
        if game.is_over:
            self._enter("over")
            return
        self._view.draw(self._stepper.shown_places())
        self._frame_request = js.window.requestAnimationFrame(self._frame_callback)

    def _start_or_stop(self) -> None:
        if self._is_on():
            self._enter("over")
            return
        self._stepper, self._has_record = self._new_stepper(), False
        self._controls.target = None
        if not self._is_muted:
            js.guards.wakeSound()
        self._enter("playing")
        self._view.bring_into_sight()

    def _toggle_pause(self) -> None:
        if self._is_on():
            self._enter("paused" if self._state == "playing" else "playing")

    def _pause_if_hidden(self) -> None:
        if js.document.hidden and self._state == "playing":
            self._controls.release_all()
            self._enter("paused")

    def _toggle_mute(self) -> None:
        self._is_muted = not self._is_muted
        self.redraw()

    def _set_mode(self, mode: str) -> None:
        """A score belongs to one mode, so a game that is on ends."""
        self._mode = mode
        self.save()
        self._enter("over" if self._is_on() else self._state)


def read_config() -> Config:
    with open("more_games/minipong/init.json", encoding="utf-8") as file:
        text = file.read()
    if fault := js.guards.jsonFault(text):
        raise ValueError(f"init.json is not valid JSON: {fault}")
    return check_config(json.loads(text))


def main() -> None:
    try:
        config = read_config()
    except ValueError as error:
        js.loader.refuse(str(error))
        return
    MiniPongPage(config).start()


if __name__ == "__main__":
    main()
