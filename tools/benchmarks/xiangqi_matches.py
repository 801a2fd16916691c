"""Matches between Xiangqi's levels, and against Fairy-Stockfish. They take about 15 minutes."""

import contextlib
import functools
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator

from gamekit.jobs import finish
from more_games.xiangqi.ai import Computer
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from tools.benchmarks.common import Figure

GAMES = 20
SECONDS_A_MOVE = 0.5
Player = Callable[[list[str], int], str]


def _level(name: str, moves: list[str], seed: int) -> str:
    return finish(Computer().choose_move(START, moves, name, seed, SECONDS_A_MOVE))


@contextlib.contextmanager
def _fairy_stockfish() -> Iterator[Player]:
    program = shutil.which("fairy-stockfish", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if program is None:
        raise SystemExit("These matches need Debian's package fairy-stockfish.")
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as uci:

        def play(moves: list[str], _seed: int) -> str:
            assert uci.stdin
            assert uci.stdout
            # UCCI numbers the ranks from 0, as ICCS does.
            line = f"position fen {START} moves {' '.join(moves)}"
            print(line, "go depth 4", sep="\n", file=uci.stdin, flush=True)
            return str(next(reply for reply in uci.stdout if "bestmove" in reply).split()[1])

        print("ucci", file=uci.stdin, flush=True)
        yield play


def _match(name: str, ours: Player, theirs: Player, target: int) -> Figure:
    results = []
    for number in range(GAMES):
        game = Game()
        moves = list[str]()
        while not (outcome := game.outcome()):
            player = ours if (len(moves) + number) % 2 == 0 else theirs
            moves.append(player(moves, 1000 * number + len(moves)))
            game.play(moves[-1])
        our_side = "red" if number % 2 == 0 else "black"
        if outcome.winner is None:
            results.append(0.5)
        else:
            results.append(1 if outcome.winner == our_side else 0)
    note = f"{results.count(1)} won, {results.count(0.5)} drawn, {results.count(0)} lost"
    return Figure(name, 100 * sum(results) / GAMES, "%", at_least=target, note=note)


def measure() -> Iterator[Figure]:
    easy, medium, hard = (functools.partial(_level, name) for name in ("easy", "medium", "hard"))
    with _fairy_stockfish() as stockfish:
        yield _match("hard against Fairy-Stockfish at depth 4", hard, stockfish, 50)
    yield _match("medium against easy", medium, easy, 70)
    yield _match("hard against medium", hard, medium, 70)
