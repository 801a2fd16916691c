"""Play all the games."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any

from chomp_app.match import Match, size_of
from chomp_app.tournament.player import Fault, Player
from chomp_app.tournament.schedule import Shape, rounds
from chomp_core import row_lengths
from gamekit.fields import LINK_VERSION, write_fields

_SECONDS_BETWEEN_LOOKS = 0.2  # On Windows, Ctrl-C cannot break into a wait.


@dataclass(frozen=True)
class Game:
    """`names` has the bot that moved first, and the other. If neither loads, both forfeit."""

    names: tuple[str, str]
    start: Shape
    code: str
    replay: str  # The code of the same game, wound back to its start.
    winner: str | None
    is_forfeit: bool


def play_all(
    players: list[Player], starts: list[Shape], count: int, report: Callable[[float], object]
) -> list[Game]:
    """Each pair plays `count` games, two from each start. No process is left, whatever happens."""
    schedule = rounds(len(players))
    games: dict[tuple[int, int], list[Game]] = {pair: [] for pairs in schedule for pair in pairs}

    def report_share() -> None:
        report(sum(map(len, games.values())) / (count * len(games)))

    def play_pair(pair: tuple[int, int]) -> None:
        first, second = (players[index] for index in pair)
        for number in range(count):
            games[pair].append(play_game(first, second, starts[number // 2 % len(starts)]))
            first, second = second, first

    def await_all(jobs: list[Future[Any]]) -> None:
        while wait(jobs, _SECONDS_BETWEEN_LOOKS).not_done:
            report_share()
        for job in jobs:
            job.result()

    pool = ThreadPoolExecutor(_cores())
    try:
        await_all([pool.submit(player.load) for player in players])
        for pairs in schedule:
            await_all([pool.submit(play_pair, pair) for pair in pairs])
            report_share()
    finally:
        for player in players:
            player.dismiss()
        pool.shutdown(cancel_futures=True)
    return [game for played in games.values() for game in played]


def play_game(first: Player, second: Player, start: Shape) -> Game:
    match = Match(size_of(start), start=start)
    players = (first, second)
    losers = [player for player in players if not player.can_load]
    if not losers:
        losers = [_play_out(match, players)]
        for player in players:
            player.game_over(player not in losers)
    winner = next((player.name for player in players if player not in losers), None)
    is_forfeit = not match.winner()
    code = _code_of(match)
    match.go_to(0)
    return Game((first.name, second.name), start, code, _code_of(match), winner, is_forfeit)


def _code_of(match: Match) -> str:
    fields = match.start_fields() + match.history_fields(for_link=False)
    return write_fields(fields, LINK_VERSION)


def _play_out(match: Match, players: tuple[Player, Player]) -> Player:
    """Give the loser, who is the one to move when the game ends or a bot fails."""
    try:
        while not match.winner():
            match.play(players[match.at % 2].choose(match.size, row_lengths(match.bar)))
    except Fault:
        pass
    return players[match.at % 2]


def _cores() -> int:
    """With more games at once than that, the bots would use up each other's time."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
