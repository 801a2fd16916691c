"""The two kinds of player that a referee meets, and a game between any two."""

from __future__ import annotations

import base64
import json
import sys
import zlib
from typing import TYPE_CHECKING

from chomp_app.bots.fault import BotFault, legal_bite
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from chomp_app.match import Match, size_of
from chomp_core import check_winner, chomp, row_lengths
from gamekit.jobs import finish

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Protocol

    from chomp_app.bots.cpython.seats import Hall, Seat
    from chomp_app.match import Bar, Bite

    class Player(Protocol):
        def begin_game(self, size: tuple[int, int], seed: str) -> None: ...
        async def choose(self, bar: Bar) -> Bite: ...


SECONDS_FOR_A_BITE = 4
_START_OUTPUT_OVER = json.dumps(["end_output", [True]])


class Level:
    """The computer needs no seat."""

    def __init__(self, level: str) -> None:
        self._level = level
        self._computer = Computer()
        self._seed = ""

    def begin_game(self, size: tuple[int, int], seed: str) -> None:
        self._seed = seed

    async def choose(self, bar: Bar) -> Bite:
        shape = row_lengths(bar)
        dice = zlib.crc32(f"{self._seed} {shape}".encode())
        return allowed_bite(bar, finish(self._computer.choose_move(shape, self._level, dice)))


class SeatedBot:
    """A bot in a seat. If it loses that, it is loaded anew when it is next needed.

    After a fault it has then forgotten everything. If the seat was only given up, a bot that
    learns is first taken through its earlier games again.
    """

    def __init__(
        self, hall: Hall, name: str, files: Mapping[str, bytes], main: str, seconds: float
    ) -> None:
        self.name = name
        self.learns = False
        self.uses_solver = False
        self.on_print: Callable[[str], object] | None = None
        self.seconds_to_load = seconds
        self._hall = hall
        self._files = files
        self._main = main
        self._seconds = seconds
        self._seat: Seat | None = None
        self._is_loaded = False
        self._new_game: list[object] | None = None
        self._past: list[str] = []  # The questions of its finished games, as JSON.
        self._this_game: list[str] = []

    def is_seated(self) -> bool:
        return bool(self._is_loaded and self._seat and self._seat.is_open)

    async def load(self) -> None:
        if self.is_seated():
            return
        self.leave_seat()
        seat = self._seat = self._hall.take_seat()
        seat.on_print = self.on_print or seat.on_print
        files = {name: base64.b64encode(data).decode() for name, data in self._files.items()}
        await seat.greet()
        arguments = [files, self._main, self.name, bool(self.on_print)]
        self.learns = bool(
            await seat.ask("load", arguments, self.seconds_to_load, "bot_slow_start")
        )
        if self._past:
            await self._recall()
        self._is_loaded = True

    def leave_seat(self) -> None:
        self._is_loaded = False
        if self._seat:
            self._seat.close()

    def rest_until(self, next_use: float) -> None:
        if self._seat:
            self._seat.next_use = next_use

    def begin_game(self, size: tuple[int, int], seed: str) -> None:
        self.prepare_bite(size, seed)
        self._this_game = []

    def prepare_bite(self, size: tuple[int, int], seed: str) -> None:
        self._new_game = [*size, f"{seed} {self.name}"]

    async def choose(self, bar: Bar) -> Bite:
        shape = row_lengths(bar)
        game, self._new_game = self._new_game, None
        try:
            await self.load()
            match await self._ask("choose", [shape, game], "bot_silent"):
                case [bite, bool(uses_solver)]:
                    self.uses_solver |= uses_solver
                    return legal_bite(bar, bite)
            raise BotFault("bot_crashed")
        except BotFault as fault:
            fault.shape = shape if self._is_loaded else []
            raise

    async def game_over(self, won: bool) -> None:
        if self.learns and self.is_seated():
            await self._ask("game_over", [won], "bot_slow_end")

    def remember_game(self) -> None:
        """Until this, the game may yet be stopped and played again."""
        self._past += self._this_game
        self._this_game = []

    def forget_all_but_finished_games(self) -> None:
        """A learner would count the bites of a game that had no end towards the next one."""
        if self._this_game or not self.learns:
            self._this_game = []
            self.leave_seat()

    async def end_output(self, starts_over: bool) -> None:
        if self._seat and self.is_seated():
            await self._seat.ask("end_output", [starts_over], self._seconds, "bot_crashed")

    async def _ask(self, job: str, arguments: list[object], if_slow: str) -> Any:
        assert self._seat
        if self.learns:
            self._this_game.append(sys.intern(json.dumps([job, arguments])))
        try:
            return await self._seat.ask(job, arguments, self._seconds, if_slow)
        except BotFault:
            if not self._seat.is_open:
                self._past = []
                self._this_game = []
            raise

    async def _recall(self) -> None:
        """What the bot prints in these games has been shown before."""
        seat = self._seat
        assert seat
        on_print = seat.on_print
        seat.on_print = lambda _line: None
        for question in self._past + [_START_OUTPUT_OVER]:
            job, arguments = json.loads(question)
            try:
                await seat.ask(job, arguments, self._seconds, "bot_silent")
            except BotFault:  # It has had its effect, as it did the first time.
                if not seat.is_open:
                    self._past = []
                    await self.load()
                    return
        seat.on_print = on_print


async def play_game(
    players: Sequence[Player], start: list[int], seed: str
) -> tuple[list[Bite], BotFault | None]:
    """Give the bites, and the fault if one ended the game. The player then to move has lost."""
    size = size_of(start)
    bar = Match(size, start=start).bar
    bites: list[Bite] = []
    for player in players:
        player.begin_game(size, seed)
    while not check_winner(bar):
        try:
            bite = await players[len(bites) % 2].choose(bar)
        except BotFault as fault:
            return bites, fault
        bites.append(bite)
        bar = chomp(bar, *bite)
    return bites, None
