"""The jobs of the bot's own worker."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.arena import CHALLENGES, TRAINING, Bot, BotFault, play_games
from chomp_app.bots.output import Output
from chomp_core import row_lengths

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar
    from gamekit.jobs import Job

    Answer = Job[dict[str, object]]

FILE_NAME = "mybot.py"


class Referee:
    """`show` gets each line that the bot prints. A run is named by its seed."""

    def __init__(
        self, show: Callable[[str], object], trace: Callable[[BaseException], str]
    ) -> None:
        self.output = Output(show)
        self.trace = trace
        self._run: tuple[int, Bot] | None = None

    def challenge(self, source: str, seed: int, name: str) -> Answer:
        def play(bot: Bot) -> Answer:
            challenge = CHALLENGES[name]
            won, lost = yield from play_games(
                bot, challenge.level, challenge.sizes, challenge.alternates, seed
            )
            loss = [lost.size, lost.computer, lost.moves] if lost else None
            return {"won": won, "loss": loss, "learns": bot.learns, "cheats": bot.uses_solver()}

        return self._answer(source, seed, play)

    def choose(self, source: str, seed: int, bar: Bar) -> Answer:
        def play(bot: Bot) -> Answer:
            yield 0
            return {"bite": bot.choose(bar)}

        return self._answer(source, seed, play)

    def end_game(self, source: str, seed: int, won: bool) -> Answer:
        def tell(bot: Bot) -> Answer:
            yield 0
            bot.game_over(won)
            self._make_room_for_a_duel()
            return {"learns": bot.learns}

        return self._answer(source, seed, tell)

    def train(self, source: str, seed: int) -> Answer:
        """Give the wins in each round of games."""

        def play(bot: Bot) -> Answer:
            sizes = [TRAINING.size] * TRAINING.games_in_a_round
            curve = []
            for number in range(TRAINING.rounds):
                dice = seed * TRAINING.rounds + number
                won, _ = yield from play_games(bot, TRAINING.level, sizes, False, dice)
                curve.append(won)
            self._make_room_for_a_duel()
            return {"curve": curve}

        return self._answer(source, seed, play)

    def _answer(self, source: str, seed: int, job: Callable[[Bot], Answer]) -> Answer:
        try:
            if not self._run or self._run[0] != seed:
                self._run = None  # The last bot's memory is free for the next.
                self.output.start_over()
                self._run = (seed, self.load(source))
            answer = yield from job(self._run[1])
        except BotFault as fault:
            self.output.show_last_lines()
            answer = {"fault": fault.cause, "values": fault.values, "shape": row_lengths(fault.bar)}
        self.output.flush()
        return answer

    def _make_room_for_a_duel(self) -> None:
        """A bot that learns lives on, and may print as much again in its next game."""
        self.output.flush()
        self.output.start_over()

    def load(self, source: str) -> Bot:
        return Bot(source, FILE_NAME, self.trace, self.stand_ins())

    def stand_ins(self) -> dict[str, object]:
        return {"print": self.output.print, "input": no_input}


def no_input(*_prompt: object) -> str:
    raise BotFault("bot_input", [])
