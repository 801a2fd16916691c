"""The jobs of the page's Bot. They run in the sandbox, and the bot itself in a seat there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.challenges import CHALLENGES, TRAINING
from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.cpython.players import SECONDS_FOR_A_BITE, Level, SeatedBot, play_game
from chomp_app.bots.draft import LONGEST_CODE
from chomp_app.bots.fault import BotFault
from chomp_app.match import Match

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from chomp_app.bots.challenges import Loss
    from chomp_app.bots.cpython.seats import Hall

    Answer = dict[str, object]

_FILE_NAME = "mybot.py"


class Referee:
    """`tell` gets each line that the bot prints. A run is named by its seed, and has one bot."""

    def __init__(self, hall: Hall, tell: Callable[[object], object]) -> None:
        self._hall = hall
        self._tell = tell
        self._run: tuple[int, SeatedBot] | None = None
        self._duel = 0
        self._levels: dict[str, Level] = {}

    async def read_file(self, name: str, files: dict[str, bytes]) -> Answer:
        try:
            [data] = files.values()
            return {"code": read_code(name, data)[: LONGEST_CODE + 1]}
        except BotFault as fault:
            return {"fault": fault.as_data()}

    async def challenge(self, source: str, seed: int, name: str) -> Answer:
        async def play(bot: SeatedBot) -> Answer:
            level, sizes, alternates, _ = CHALLENGES[name]
            losses = await self._play_games(bot, level, sizes, alternates, str(seed))
            await bot.end_output(starts_over=False)
            return {
                "won": len(sizes) - len(losses),
                "loss": min(losses, default=None),
                "learns": bot.learns,
                "cheats": bot.uses_solver,
            }

        return await self._answer(source, seed, play)

    async def train(self, source: str, seed: int) -> Answer:
        """Give the wins in each round of games."""

        async def play(bot: SeatedBot) -> Answer:
            sizes = [TRAINING.size] * TRAINING.games_in_a_round
            curve = []
            for number in range(TRAINING.rounds):
                dice = f"{seed} {number}"
                losses = await self._play_games(bot, TRAINING.level, sizes, False, dice)
                curve.append(len(sizes) - len(losses))
            await bot.end_output(starts_over=True)  # It lives on, and may print as much again.
            return {"curve": curve}

        return await self._answer(source, seed, play)

    async def choose(
        self, source: str, seed: int, duel: int, size: tuple[int, int], shape: list[int]
    ) -> Answer:
        async def play(bot: SeatedBot) -> Answer:
            bot.prepare_bite(size, f"{duel} {shape}")
            bite = await bot.choose(Match(size, start=shape).bar)
            await bot.end_output(starts_over=False)
            return {"bite": bite}

        self._enter_duel(source, seed, duel)
        return await self._answer(source, seed, play)

    async def end_game(self, source: str, seed: int, duel: int, won: bool) -> Answer:
        async def tell(bot: SeatedBot) -> Answer:
            await bot.game_over(won)
            bot.remember_game()
            await bot.end_output(starts_over=True)
            return {}

        self._enter_duel(source, seed, duel)
        return await self._answer(source, seed, tell)

    def _enter_duel(self, source: str, seed: int, duel: int) -> None:
        if duel != self._duel:
            self._duel = duel
            self._bot_of(source, seed).forget_all_but_finished_games()

    async def _answer(
        self, source: str, seed: int, job: Callable[[SeatedBot], Awaitable[Answer]]
    ) -> Answer:
        bot = self._bot_of(source, seed)
        try:
            await bot.load()
            self._hall.prepare_spare()
            return await job(bot)
        except BotFault as fault:
            self._hall.prepare_spare()
            return {"fault": fault.as_data()}

    def _bot_of(self, source: str, seed: int) -> SeatedBot:
        if not self._run or self._run[0] != seed:
            if self._run:
                self._run[1].leave_seat()
            files = {_FILE_NAME: source.encode()}
            bot = SeatedBot(self._hall, str(seed), files, _FILE_NAME, SECONDS_FOR_A_BITE)
            bot.on_print = self._tell
            self._run = (seed, bot)
        return self._run[1]

    async def _play_games(
        self, bot: SeatedBot, level: str, sizes: list[tuple[int, int]], alternates: bool, seed: str
    ) -> list[Loss]:
        """Play a game on each bar. In one that the bot began, it had a win to throw away."""
        computer = self._levels.setdefault(level, Level(level))
        losses = []
        for index, (rows, cols) in enumerate(sizes):
            is_second = alternates and index % 2 == 1
            players = (computer, bot) if is_second else (bot, computer)
            bites, fault = await play_game(players, [cols] * rows, f"{seed} {index}")
            if fault:
                raise fault
            has_won = players[len(bites) % 2] is computer
            await bot.game_over(has_won)
            bot.remember_game()
            if not has_won:
                losses.append((is_second, len(bites), (rows, cols), bites))
        return losses
