"""The jobs of the bot's own worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.arena import _TRAINING, CHALLENGES, Bot, BotFault, play_games
from chomp_app.bots.output import Output
from chomp_core import row_lengths

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.mode import Bar
    from gamekit.jobs import Job

    Answer = Job[dict[str, object]]

FILE_NAME = "mybot.py"


class Referee:
    """`show` gets each line that the bot prints. A run is named by its seed."""

    def __init__(
        self, show: Callable[[str], object], trace: Callable[[BaseException], str]
    ) -> None:
        self._output = Output(show)
        self._trace = trace
        self._run: tuple[int, Bot] | None = None

    def challenge(self, source: str, seed: int, name: str) -> Answer:
        def play(bot: Bot) -> Answer:
            challenge = CHALLENGES[name]
            won, lost = yield from play_games(
                bot, challenge.level, challenge.sizes, challenge.alternates, seed
            )
            loss = [lost.size, lost.computer, lost.moves] if lost else None
            return {"won": won, "loss": loss, "learns": bot._learns, "cheats": bot._uses_solver()}

        return self._answer(source, seed, play)

    def choose(self, source: str, seed: int, bar: Bar) -> Answer:
        def play(bot: Bot) -> Answer:
            yield 0
            return {"bite": bot.choose(bar)}

        return self._answer(source, seed, play)

    def _end_game(self, source: str, seed: int, won: bool) -> Answer:
        def tell(bot: Bot) -> Answer:
            yield 0
            bot.game_over(won)
            self._make_room_for_a_duel()
            return {"learns": bot._learns}

        return self._answer(source, seed, tell)

    def _train(self, source: str, seed: int) -> Answer:
        """Give the wins in each round of games."""

        def play(bot: Bot) -> Answer:
            sizes = [_TRAINING.size] * _TRAINING.games_in_a_round
            curve = []
            for number in range(_TRAINING.rounds):
                dice = seed * _TRAINING.rounds + number
                won, _ = yield from play_games(bot, _TRAINING.level, sizes, False, dice)
                curve.append(won)
            self._make_room_for_a_duel()
            return {"curve": curve}

        return self._answer(source, seed, play)

    def _answer(self, source: str, seed: int, job: Callable[[Bot], Answer]) -> Answer:
        try:
            if not self._run or self._run[0] != seed:
                self._run = None  # The last bot's memory is free for the next.
                self._output.start_over()
                self._run = (seed, self._load(source))
            answer = yield from job(self._run[1])
        except BotFault as fault:
            self._output.show_last_lines()
            answer = {"fault": fault.cause, "values": fault.values, "shape": row_lengths(fault.bar)}
        self._output.flush()
        return answer

    def _make_room_for_a_duel(self) -> None:
        """A bot that learns lives on, and may print as much again in its next game."""
        self._output.flush()
        self._output.start_over()

    def _load(self, source: str) -> Bot:
        return Bot(source, FILE_NAME, self._trace, self._stand_ins())

    def _stand_ins(self) -> dict[str, object]:
        return {"print": self._output.print, "input": _no_input}


def _no_input(*_prompt: object) -> str:
    raise BotFault("bot_input", [])
