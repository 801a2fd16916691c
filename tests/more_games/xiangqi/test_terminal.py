"""Xiangqi against pyffish, and its command line."""

import random
import subprocess
import sys

import pyffish
import pytest

from gamekit.site.layout import ROOT
from more_games.xiangqi.board import move_name
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START

AFTER = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2"


def uci(move):
    return f"{move[0]}{int(move[1]) + 1}{move[2]}{int(move[3]) + 1}"


def random_positions(seed, plies):
    chance, game = random.Random(seed), Game()
    while len(game.played) < plies and not game.outcome():
        yield game
        game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("seed", range(3))
def test_random_games_agree_with_pyffish(seed):
    fen = START
    for game in random_positions(seed, 120):
        if game.played:
            fen = pyffish.get_fen("xiangqi", fen, [uci(move_name(game.played[-1][0]))])
        assert game.fen() == fen
        assert set(map(uci, game.legal_moves())) == set(pyffish.legal_moves("xiangqi", fen, []))


def test_repetitions_agree_with_pyffish():
    chance, fouls = random.Random(1), 0
    for position in random_positions(4, 150):
        fen = " ".join(position.fen().split()[:2]) + " - - 0 1"
        for attempt in range(12):
            game, cycle = Game(fen), []
            for ply in range(8):
                legal = game.legal_moves()
                move = cycle[-2][2:] + cycle[-2][:2] if ply > 1 else chance.choice(legal or [""])
                if move not in legal:
                    break
                game.play(move)
                cycle.append(move)
            outcome = game.outcome()
            if outcome and outcome.reason == "repetition" and (outcome.winner or attempt < 2):
                _, value = pyffish.is_optional_game_end("xiangqi", fen, list(map(uci, cycle)))
                red_gain = value if " w " in fen else -value
                assert outcome.winner == ("red" if red_gain > 0 else "black" if red_gain else None)
                if outcome.winner:
                    fouls += 1
    assert fouls >= 3


@pytest.mark.parametrize(
    ("fen", "cycle", "here", "there"),
    [
        # A piece flees along a line that is attacked already, so the attack is not new.
        ("5k3/9/2n6/1R7/9/9/9/9/9/3K5 w", "b6b7 c7b9 b7b6 b9c7", None, "black"),
        # One move of the cycle makes no new threat on the piece.
        (
            "2ba1ab2/C3r4/5k3/4n1p1P/pnP6/6B2/P5r2/R3K1N2/3R5/3A1AcN1 b",
            "c9e7 g4i2 e7c9 i2g4",
            None,
            "red",
        ),
        # Two pieces take turns to attack one, by discovery too. Each attack is new.
        (
            "1n4c2/3k4n/3ab3b/4p3P/2r1C4/c1p1P4/2P3R2/3R5/3KAN3/1r3A3 b",
            "g9i9 g3d3 i9g9 d3g3",
            "black",
            None,
        ),
        # An elephant attacks a protected chariot. Only a horse or a cannon would chase it.
        ("5k3/9/9/9/9/6r1r/5C3/4B4/9/4K4 w", "f3d3 g4c4 d3f3 c4g4", None, "black"),
        # Each move takes away an attacked piece's protection. By the Asian rules, Red would lose.
        ("5k3/8n/9/2n2N2c/9/9/9/9/2R6/3K5 w", "f6e4 i8h6 e4f6 h6i8", None, None),
    ],
)
def test_the_intended_differences_from_pyffish(fen, cycle, here, there):
    game, moves = Game(fen), cycle.split() * 2
    for move in moves:
        game.play(move)
    assert (game.outcome().winner, game.outcome().reason) == (here, "repetition")
    _, value = pyffish.is_optional_game_end("xiangqi", fen + " - - 0 1", list(map(uci, moves)))
    red_gain = value if fen.endswith("w") else -value
    assert there == ("red" if red_gain > 0 else "black" if red_gain else None)


def run(*arguments):
    command = [sys.executable, "-X", "utf8", "-m", "more_games.xiangqi", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk", "cp950"])
def test_read_in_every_encoding(tmp_path, encoding):
    # In Big5, 功 ends in the byte of a backslash.
    (tmp_path / "a").write_bytes('[Event "成功"]\r\n1. 炮二平五 馬８進７\r\n'.encode(encoding))
    assert run("read", tmp_path / "a").stdout == f"{AFTER}\tgame 1\t2 plies\t*\n"


def test_read_names_a_bad_game_and_goes_on(tmp_path):
    (tmp_path / "a").write_text("1. h2e3 *\n1. h2e2 h9g7 *")
    result = run("read", tmp_path / "a")
    assert (result.returncode, result.stdout[: len(AFTER)]) == (1, AFTER)
    assert result.stderr.startswith("Game 1, move 1 for Red (h2e3)")
    assert run("read", tmp_path / "b").stderr.startswith("Cannot read")


def test_perft():
    assert run("perft", 2).stdout.split()[0] == "1920"
    assert run("perft", 1, "3k5/9/9/9/9/9/P8/9/9/4K4 w").stdout.split()[0] == "3"
    assert "10 ranks" in run("perft", 1, "9/9").stderr
