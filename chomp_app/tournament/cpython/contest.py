"""Play all the games."""

from __future__ import annotations

import math
import zlib
from collections import deque
from typing import TYPE_CHECKING

from chomp_app.bots.cpython.players import play_game
from chomp_app.bots.cpython.waiting import side_by_side
from chomp_app.tournament.results import start_of, write_game
from chomp_app.tournament.schedule import pairs_in_order

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from chomp_app.bots.cpython.waiting import Work
    from chomp_app.tournament.cpython.contestant import Contestant
    from chomp_app.tournament.results import Shape


async def check_all(
    bots: Sequence[Contestant], lanes: int, report: Callable[[int], object]
) -> None:
    async def check(place: int) -> None:
        await bots[place].check()
        bots[place].rest_until(place + 1)
        report(place)

    checks = map(check, range(len(bots)))
    await side_by_side(lambda: next(checks, None), lanes)


class Contest:
    """Each bot meets the others in a fixed order, however many pairs play at once.

    A game's random numbers follow from the seed, its number and the two names, and nothing else.
    """

    def __init__(self, bots: list[Contestant], starts: list[Shape], count: int, seed: int) -> None:
        self.bots = bots
        self._starts = starts
        self._count = count
        self._seed = seed
        self._pairs = [self._oriented(*pair) for pair in pairs_in_order(len(bots))]
        self._games: list[list[str]] = [[] for _ in self._pairs]
        self._turns: list[deque[int]] = [deque() for _ in bots]  # The pairs that each has left.
        for number, pair in enumerate(self._pairs):
            for bot in pair:
                self._turns[bot].append(number)
        self._playing: set[int] = set()

    async def play(self, lanes: int, report: Callable[[int, int, str], object]) -> None:
        """Report every pair as it begins, and with its games. If dropped, another call goes on."""

        async def play_pair(number: int) -> None:
            pair = self._pairs[number]
            report(*pair, "")
            await self._play_games(pair, self._games[number], self._starts, self._count, self._seed)
            self._playing.remove(number)
            for bot in pair:
                self._turns[bot].popleft()
                self._rest(bot)
            report(*pair, "".join(self._games[number]))

        def next_pair() -> Work | None:
            firsts = [turns[0] for turns in self._turns if turns and turns[0] not in self._playing]
            ready = [number for number in firsts if firsts.count(number) == 2]
            if not ready:
                return None
            self._playing.add(min(ready))
            return play_pair(min(ready))

        for number in self._playing:  # They were stopped in the middle of a game.
            for bot in self._pairs[number]:
                self.bots[bot].leave_seat()
        self._playing.clear()
        for bot in range(len(self.bots)):
            self._rest(bot)
        for pair, games in zip(self._pairs, self._games):
            if len(games) == self._count:
                report(*pair, "".join(games))
        await side_by_side(next_pair, lanes)

    async def play_final(self, one: int, other: int, start: Shape) -> str:
        games: list[str] = []
        await self._play_games((one, other), games, [start], 2, f"{self._seed} final")
        return "".join(games)

    async def _play_games(
        self, pair: tuple[int, int], games: list[str], starts: list[Shape], count: int, seed: object
    ) -> None:
        one, other = (self.bots[bot] for bot in pair)
        one.rest_until(0)
        other.rest_until(0)
        for number in range(len(games), count):
            start = start_of(number, starts)
            players = (other, one) if number % 2 else (one, other)
            if not (one.can_load and other.can_load):
                winner = 0 if one.can_load else 1 if other.can_load else None
                games.append(write_game(start, [], winner, True))
                continue
            bites, fault = await play_game(
                players, start, f"{seed} {one.name} {other.name} {number}"
            )
            loser = players[len(bites) % 2]
            for player in players:
                await player.game_over(player is not loser)
            for player in players:
                player.remember_game()
            games.append(write_game(start, bites, 1 if loser is one else 0, fault is not None))

    def _oriented(self, low: int, high: int) -> tuple[int, int]:
        """With an odd number of games, the first of the two starts more often."""
        names = self.bots[low].name + self.bots[high].name
        return (low, high) if zlib.crc32(names.encode()) % 2 else (high, low)

    def _rest(self, bot: int) -> None:
        turns = self._turns[bot]
        self.bots[bot].rest_until(turns[0] + 1 if turns else math.inf)
