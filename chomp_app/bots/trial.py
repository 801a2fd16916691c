"""The editor's bot on trial: it meets the challenges, and is then trained if it learns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.challenges import CHALLENGES, ORDER

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.bots.challenges import Loss
    from gamekit.language import Say

_TRAIN = "train"  # It follows the challenges, for a bot that learns.


class Trial:
    """The referee keeps one bot for each `seed`, so a new seed is a bot that knows nothing."""

    results: dict[str, tuple[int, Loss | None]]  # By challenge: the wins, and a game that was lost.
    curve: list[int]  # The wins in each round of training.
    _too_slow: list[str]  # The challenges that it ran out of time in.
    _waiting: list[str]
    _cheats: bool  # The bot has imported the solver.

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.clear()

    def clear(self) -> None:
        self.results = {}
        self._too_slow = []
        self._cheats = False
        self.drop_bot()

    def drop_bot(self) -> None:
        """The results so far stay. The curve shows what this very bot has learnt, so it goes."""
        self._waiting = []
        self.curve = []
        self.seed += 1

    def start(self) -> None:
        self.clear()
        self._waiting = list(ORDER)

    def is_running(self) -> bool:
        return bool(self._waiting)

    def is_training(self) -> bool:
        return self._waiting == [_TRAIN]

    def next_challenge(self) -> str:
        return self._waiting[0]

    def take_result(self, answer: dict[str, Any]) -> None:
        name = self._waiting.pop(0)
        loss = answer["loss"] if CHALLENGES[name].wins_needed else None
        self.results[name] = (answer["won"], loss)
        self._cheats = answer["cheats"]
        if answer["learns"] and not self._waiting:
            self.drop_bot()  # The curve begins with a bot that knows nothing.
            self._waiting = [_TRAIN]

    def take_timeout(self) -> None:
        self._too_slow.append(self._waiting.pop(0))

    def take_curve(self, curve: list[int]) -> None:
        self._waiting = []
        self.curve = curve

    def has_passed(self, name: str) -> bool:
        if name not in self.results or self._cheats:
            return False
        won, _ = self.results[name]
        return bool(won >= CHALLENGES[name].wins_needed)

    def lost_game(self, name: str) -> Loss | None:
        """Give a game of a challenge that the bot lost, if there is one to replay."""
        _, loss = self.results.get(name, (0, None))
        return loss

    def verdict(self, name: str, say: Say) -> str:
        if name in self._too_slow:
            return say("bot_out_of_time")
        if name not in self.results:
            return "…" if self._waiting[:1] == [name] else ""
        if self._cheats:
            return say("bot_used_solver")
        challenge = CHALLENGES[name]
        if not challenge.wins_needed:
            return say("bot_legal")
        won, _ = self.results[name]
        key = "bot_passed" if self.has_passed(name) else "bot_fell_short"
        return say(key, won=won, games=len(challenge.sizes), needed=challenge.wins_needed)

    def summary(self, say: Say) -> str:
        """Give "" until every challenge is over."""
        if not self.results or len(self.results) + len(self._too_slow) < len(ORDER):
            return ""
        passed = len([name for name in ORDER if self.has_passed(name)])
        return say("bot_summary", passed=passed, count=len(ORDER))
