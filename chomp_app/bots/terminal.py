"""Bots at the terminal: the `arena` command, and a bot as the opponent."""

from __future__ import annotations

import random
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.bots.cpython.bot import Bot
from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.texts import TEXTS
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from chomp_app.match import LEVELS, Match
from chomp_app.terminal.solving import check_perfect_play, with_progress
from chomp_core import row_lengths

if TYPE_CHECKING:
    from chomp_app.bots.fault import BotFault
    from gamekit.jobs import Job

MOST_GAMES = 1_000_000


def load_bot(name: str) -> Bot:
    try:
        data = Path(name).read_bytes()
    except OSError as error:
        raise TEXTS.refusal("bot_unreadable", name=name, cause=error.strerror) from None
    bot = Bot(name, read_code(name, data))
    bot.load()
    return bot


def arena(name: str, against: str, size: tuple[int, int], games: int, seed: int, lang: str) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise TEXTS.refusal("bad_games", limit=MOST_GAMES)
    if against.lower() == "perfect":
        check_perfect_play(*size)
    random.seed(seed)  # A bot that uses `random` then plays the same games again.
    bot = load_bot(name)
    opponent = against.lower() if against.lower() in LEVELS else load_bot(against)
    won, lost = with_progress(_play_games(bot, opponent, size, games, seed), lang)
    if lost:
        key = "arena_loss_second" if lost.computer == "first" else "arena_loss_first"
        print(TEXTS.say(lang, key, moves=" ".join(lost.moves)))
    print(TEXTS.say(lang, "arena_result", won=won, games=games))


def _play_games(
    bot: Bot, opponent: Bot | str, size: tuple[int, int], games: int, seed: int
) -> Job[tuple[int, Match | None]]:
    """Give the bot's wins, and the shortest game that it lost."""
    computer = Computer()
    won = 0
    shortest_loss = None
    for index in range(games):
        match = Match(size, "easy", "first" if index % 2 else "second")
        while not match.winner():
            yield index / games
            if not match.computer_moves_at(match.at):
                match.play(bot.choose(match.bar))
            elif isinstance(opponent, Bot):
                match.play(opponent.choose(match.bar))
            else:
                dice = (seed * 100_003 + index) * 1009 + match.at
                wanted = yield from computer.choose_move(row_lengths(match.bar), opponent, dice)
                match.play(allowed_bite(match.bar, wanted))
        has_won = match.winner() != match.computer
        bot.game_over(has_won)
        if isinstance(opponent, Bot):
            opponent.game_over(not has_won)
        if has_won:
            won += 1
        elif shortest_loss is None or match.at < shortest_loss.at:
            shortest_loss = match
    return won, shortest_loss


def explain(fault: BotFault, lang: str) -> str:
    say = partial(TEXTS.say, lang)
    position = say("bot_position", position=write_shape(fault.shape)) if fault.shape else ""
    lines = [fault.details["name"] + ":", position, fault.message(say), fault.details["trace"]]
    return "\n".join(filter(None, lines))
