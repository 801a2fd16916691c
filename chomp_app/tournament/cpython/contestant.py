"""A bot in a tournament, where its faults cost it games but must not hold the others up."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.players import SeatedBot
from chomp_app.bots.fault import BotFault
from chomp_core import create_chocolate_bar

if TYPE_CHECKING:
    from chomp_app.bots.cpython.seats import Hall
    from chomp_app.match import Bar, Bite
    from chomp_app.tournament.cpython.entrants import Entrant

_LEAST_SECONDS_TO_LOAD = 10
_MOST_FAILURES = 5


class Contestant(SeatedBot):
    def __init__(self, hall: Hall, entrant: Entrant, seconds: float) -> None:
        super().__init__(hall, entrant.name, entrant.files, entrant.main, seconds)
        self.seconds_to_load = max(seconds, _LEAST_SECONDS_TO_LOAD)
        self.first_fault: BotFault | None = None
        self.can_load = True
        self._is_checked = False
        # The blocks of each bar that has cost it its seat, unless it has since answered on as many.
        self._failures: list[int] = []
        self._has_answered = False

    async def check(self) -> None:
        """Load it, and find out whether that can be done."""
        if self._is_checked:
            return
        try:
            await self.load()
        except BotFault as fault:
            self.can_load = False
            self.first_fault = fault
            self.leave_seat()
        self._is_checked = True

    async def choose(self, bar: Bar) -> Bite:
        """A bot that hangs or crashes would take hours to lose, so in the end it is not asked."""
        blocks = sum(map(len, bar))
        if len(self._failures) >= _MOST_FAILURES and blocks >= min(self._failures):
            raise BotFault("bot_silent")
        try:
            return await self._noted_choice(bar)
        except BotFault as fault:
            self.first_fault = self.first_fault or fault
            if len(self._failures) == _MOST_FAILURES and not self._has_answered:
                await self._try_smallest_bar()
            raise

    async def game_over(self, won: bool) -> None:
        """A fault here is noted, but the game has been decided."""
        try:
            await super().game_over(won)
        except BotFault as fault:
            self.first_fault = self.first_fault or fault

    async def _noted_choice(self, bar: Bar) -> Bite:
        blocks = sum(map(len, bar))
        try:
            bite = await super().choose(bar)
        except BotFault:
            if not self.is_seated():
                self._failures.append(blocks)
            raise
        self._failures = [size for size in self._failures if size > blocks]
        self._has_answered = True
        return bite

    async def _try_smallest_bar(self) -> None:
        """An endless loop fails even there, and is then never asked again."""
        self.begin_game((1, 2), "")
        with suppress(BotFault):
            await self._noted_choice(create_chocolate_bar(1, 2))
        self.leave_seat()
