"""Bots at the terminal: the `arena` command, and a bot as the opponent."""

import random
import sys
import traceback
from pathlib import Path

from chomp_app.match import LEVELS
from chomp_app.notation import write_shape
from chomp_app.teaching.arena import Bot, BotFault, play_games
from chomp_app.teaching.texts import TEXTS
from chomp_app.terminal.solving import check_perfect_play, with_progress
from chomp_core import row_lengths

MOST_GAMES = 1_000_000


def load_bot(name: str) -> Bot:
    path = Path(name)
    try:
        source = path.read_bytes()
    except OSError as error:
        raise TEXTS.refusal("bot_unreadable", name=name, cause=error.strerror) from None

    def trace(error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        while frames and frames[0].filename != name:
            del frames[0]
        return "".join(frames.format() + traceback.format_exception_only(error)).rstrip()

    sys.path.append(str(path.resolve().parent))  # So that it can import the files beside it.
    return Bot(source, name, trace)


def arena(name: str, against: str, size: tuple[int, int], games: int, seed: int, lang: str) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise TEXTS.refusal("bad_games", limit=MOST_GAMES)
    if against.lower() == "perfect":
        check_perfect_play(*size)
    random.seed(seed)  # A bot that uses `random` then plays the same games again.
    bot = load_bot(name)
    opponent = against.lower() if against.lower() in LEVELS else load_bot(against)
    won, lost = with_progress(play_games(bot, opponent, [size] * games, True, seed), lang)
    if lost:
        key = "arena_loss_second" if lost.computer == "first" else "arena_loss_first"
        print(TEXTS.say(lang, key, moves=" ".join(lost.moves)))
    print(TEXTS.say(lang, "arena_result", won=won, games=games))


def explain(fault: BotFault, lang: str) -> str:
    position = write_shape(row_lengths(fault.bar))
    lines = [f"{fault.name}:"]
    if position:
        lines.append(TEXTS.say(lang, "bot_position", position=position))
    lines.append(TEXTS.say(lang, fault.cause, **fault.values))
    return "\n".join(lines)
