"""MiniPong in the browser: wire the controls to the state, and run frames while it plays."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.language import Texts
from gamekit.web import dom
from gamekit.web.page import Page
from more_games.minipong.config import MODES, check_config
from more_games.minipong.state import PongState
from more_games.minipong.web.controls import Controls
from more_games.minipong.web.view import View

if TYPE_CHECKING:
    from more_games.minipong.config import Config


class MiniPongPage(Page):
    def __init__(self, config: Config) -> None:
        state = self._state = PongState(config, dom.new_seed())
        super().__init__("minipong", Texts(config["texts"]), state)
        self._sounds = config["sounds"]
        self._frame_request = 0
        self._last_frame_ms: float | None = None
        self._frame_callback = self._on_frame  # One object, so that it needs only one proxy.
        self._view = View(config)
        self._toggle_pause = self.action(state.toggle_pause)
        mute = self.action(state.toggle_mute)
        commands = {"pause": self._toggle_pause, "mute": mute}
        self._controls = Controls(config, state.is_on, commands)
        dom.claim_swipes(dom.by_id("court"), lambda: state.phase == "playing")
        dom.on_click("button_start_stop", self._start_or_stop)
        dom.on_click("pause", self._toggle_pause)
        for kind in ("click", "keydown"):
            js.window.addEventListener(kind, lambda _event: self._wake_sound())
        dom.on_change("mute", lambda _value: mute())
        dom.on_change("mode", self.action(state.set_mode))
        js.document.addEventListener("visibilitychange", lambda _event: self._pause_if_hidden())

    def draw(self) -> None:
        state = self._state
        is_on = state.is_on()
        dom.by_id("game").setAttribute("data-state", state.phase)
        dom.set_text("message", self.say(state.phase))
        dom.set_text("button_start_stop", self.say("stop" if is_on else "start"))
        dom.set_text("pause", self.say("resume" if state.phase == "paused" else "pause"))
        dom.set_text("help", self.say("record" if state.has_record and not is_on else "help"))
        dom.enable("pause", is_on)
        dom.by_id("pause").classList.toggle("primary", is_on)
        dom.by_id("button_start_stop").classList.toggle("primary", not is_on)
        dom.by_id("mode").value = state.mode
        dom.by_id("mute").checked = state.is_muted
        dom.set_text("score", self.say("score", score=state.stepper.game.score))
        for mode in MODES:
            dom.set_text("best-" + mode, str(state.best[mode]))
        self._draw_stage()

    def _draw_stage(self) -> None:
        """Any pending frame is cancelled first, so the loop never doubles."""
        state = self._state
        self._view.draw(state.stepper.shown_places() if state.is_on() else [])
        self._view.show_count(state.count())
        js.window.cancelAnimationFrame(self._frame_request)
        if state.phase == "playing":
            self._frame_request = js.window.requestAnimationFrame(self._frame_callback)
        else:
            self._last_frame_ms = None

    def _on_frame(self, now_ms: float) -> None:
        state = self._state
        last_ms = self._last_frame_ms
        self._last_frame_ms = now_ms
        seconds = 0 if last_ms is None else (now_ms - last_ms) / 1000
        event = state.pass_time(seconds, self._controls.direction(), self._controls.target)
        if event and not state.is_muted:
            sound = self._sounds[event]
            js.guards.beep(sound["hertz"], sound["seconds"], sound["volume"])
        if event in {"return", "exit"}:
            self.redraw()
        else:
            self._draw_stage()

    def _start_or_stop(self) -> None:
        self.action(self._state.start_or_stop)()
        if self._state.is_on():
            self._controls.target = None
            self._view.bring_into_sight()

    def _wake_sound(self) -> None:
        if self._state.phase == "playing" and not self._state.is_muted:
            js.guards.wakeSound()

    def _pause_if_hidden(self) -> None:
        if js.document.hidden and self._state.phase == "playing":
            self._controls.release_all()
            self._toggle_pause()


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
