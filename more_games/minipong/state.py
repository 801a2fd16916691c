"""All that MiniPong's page knows and decides."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from gamekit.fields import write_flag
from gamekit.seeded import Random
from gamekit.state import State
from more_games.minipong.config import MODES
from more_games.minipong.core import Game
from more_games.minipong.stepper import Stepper

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from more_games.minipong.config import Config

_COUNTS = 3


class PongState(State):
    """`phase` is "welcome", "playing", "paused" or "over". Only "playing" needs frames."""

    save_parts = {"settings": ("mode", "muted")}  # noqa: RUF012 (It is never changed.)

    def __init__(self, config: Config, seed: int) -> None:
        super().__init__()
        self._config = config
        self._random = Random(seed)
        self.mode = self._saved_mode = "normal"  # They differ once another tab chooses mid-game.
        self._wait = 0.0  # Seconds until a resumed game moves.
        self.is_muted = self.has_record = False
        self.best = dict.fromkeys(MODES, 0)
        self.phase = "welcome"
        self.stepper = self._new_stepper()

    def is_on(self) -> bool:
        return self.phase in {"playing", "paused"}

    def start_or_stop(self) -> None:
        if self.is_on():
            self.phase = "over"
        else:
            self.stepper = self._new_stepper()
            self.has_record = False
            self.phase = "playing"
            self._saved_mode = self.mode
            self._wait = 0

    def toggle_pause(self) -> None:
        if self.is_on():
            self.phase = "paused" if self.phase == "playing" else "playing"
            self._wait = self._config["clock"]["countdown"]

    def count(self) -> int:
        """Give the 3, 2 or 1 that a resumed game shows, and otherwise 0."""
        if self.phase != "playing" or self._wait <= 0:
            return 0
        share = self._wait / self._config["clock"]["countdown"]
        return math.ceil(_COUNTS * share)

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted

    def set_mode(self, mode: str) -> None:
        """A score belongs to one mode, so a game that is on ends."""
        self.mode = self._saved_mode = mode
        self.has_record = False
        if self.is_on():
            self.phase = "over"

    def pass_time(self, seconds: float, direction: int, target: float | None) -> str:
        """Play on, and name the event that matters most, if there was one."""
        if self.count():
            self._wait -= min(seconds, self._config["clock"]["longest_frame"])
            return ""
        game = self.stepper.game
        game.direction = direction
        game.target = target
        events = self.stepper.advance(seconds)
        if game.score > self.best[game.mode]:
            self.best[game.mode] = game.score
            self.has_record = True
        if game.is_over:
            self.phase = "over"
        if "return" in events:
            return "return"
        return events[-1] if events else ""

    def save_fields(self) -> list[tuple[str, object]]:
        best: list[tuple[str, object]] = [("best_" + mode, self.best[mode]) for mode in MODES]
        return best + [("mode", self._saved_mode), ("muted", write_flag(self.is_muted))]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        best = {mode: fields.number("best_" + mode, 0) for mode in MODES}
        mode = fields.choice("mode", MODES, "normal")
        is_muted = fields.flag("muted")

        def put_in_force() -> None:
            self.best = {name: max(best[name], self.best[name]) for name in MODES}
            if mode != self._saved_mode and not self.is_on():
                self.set_mode(mode)
            self._saved_mode = mode
            self.is_muted = is_muted

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """`read_save` keeps the better of two scores, so only the settings are filled in."""
        from gamekit.saving.merging import fill_gaps

        chosen_mode = "" if self._saved_mode == "normal" else self._saved_mode
        settings = [("mode", chosen_mode), ("muted", write_flag(self.is_muted))]
        return self.read_save(fill_gaps(settings, fields))

    def _new_stepper(self) -> Stepper:
        game = Game(self._config, self.mode, Random(self._random.below(999_999_999)))
        return Stepper(game, self._config["clock"]["longest_frame"])
