"""Xiangqi's command line: read game records, and count moves."""

import argparse
import contextlib
import sys
import time
from pathlib import Path

from gamekit.jobs import finish
from gamekit.language import Refusal
from gamekit.site.pipes import quiet_if_pipe_closes
from more_games.xiangqi.board import perft
from more_games.xiangqi.core import Game
from more_games.xiangqi.records import games
from more_games.xiangqi.records.decoding import (
    ENCODING_LABELS,
    LARGEST_RECORD,
)
from more_games.xiangqi.records.document import MOVES_MISSING
from more_games.xiangqi.records.terminal import TerminalCodecs, decode_file
from more_games.xiangqi.texts import TEXTS

DEEPEST_PERFT = 6
_NO_DETECTOR = (
    "Telling a file's encoding needs a library: python -m pip install charset-normalizer==3.5.3\n"
    "Or name the encoding, as in --encoding utf-8."
)


def _encoding(name: str) -> str:
    try:
        TerminalCodecs().decode(b"a", name.lower())
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"unknown encoding: {name} (try gbk or big5)") from None
    return name.lower()


def read(path: Path, encoding: str = "") -> int:
    """Print a line for each good game, and a message for each bad one. Return the exit code."""
    with path.open("rb") as file:
        data = file.read(LARGEST_RECORD + 1)
    decoded = decode_file(data, encoding)
    if decoded.is_assumed:
        notice = TEXTS.say("en", "assumed", name=ENCODING_LABELS[decoded.encoding])
        print(notice, "Choose another with --encoding.", file=sys.stderr)
    code = 0
    for number, raw in enumerate(finish(games.split_games(decoded.text)), 1):
        try:
            match = games.read_game(raw, number)
            print(match.game.fen(), f"game {number}", f"{match.at} plies", match.result(), sep="\t")
            if match.document and MOVES_MISSING in match.document.tags:
                print(TEXTS.say("en", "moves_missing"), file=sys.stderr)
        except Refusal as cause:
            print(cause, file=sys.stderr)
            code = 1
    return code


def count(depth: int, fen: str | None) -> int:
    board = Game(fen).board
    start = time.perf_counter()
    print(f"{perft(board, depth)} nodes in {time.perf_counter() - start:.2f} s")
    return 0


def main() -> None:
    parser = argparse.ArgumentParser("python -m more_games.xiangqi", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    reader = commands.add_parser("read", help="print each game's final FEN")
    reader.add_argument("file", type=Path)
    reader.add_argument("--encoding", type=_encoding, help="such as gbk, big5 or utf-8")
    counter = commands.add_parser("perft", help="count the move sequences of a given length")
    counter.add_argument("depth", type=int, choices=range(DEEPEST_PERFT + 1))
    counter.add_argument("fen", nargs="*")
    options = parser.parse_args()
    try:
        with contextlib.suppress(KeyboardInterrupt), quiet_if_pipe_closes():
            if options.command == "read":
                sys.exit(read(options.file, options.encoding or ""))
            sys.exit(count(options.depth, " ".join(options.fen) or None))
    except OSError as error:
        sys.exit(f"Cannot read {options.file}: {error.strerror}")
    except ModuleNotFoundError:
        sys.exit(_NO_DETECTOR)
    except Refusal as cause:
        sys.exit(str(cause))


if __name__ == "__main__":
    main()
