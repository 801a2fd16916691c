"""Game records: choose their encoding, read them against the rules, and write PGN."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Refusal, excerpt
from more_games.xiangqi.board import BLACK, SIDE_NAMES, Board, move_name
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import MOST_PLIES, RESULTS, TAGS, Match
from more_games.xiangqi.notation import read_written
from more_games.xiangqi.scanner import RawGame, Scanner
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from gamekit.jobs import Job

LARGEST_RECORD = 1_000_000
# Each by the name that browsers use, and the name that CPython uses.
ENCODINGS = (
    ("utf-8", "utf-8"),
    ("gb18030", "gb18030"),
    ("big5", "cp950"),
    ("utf-16le", "utf-16-le"),
    ("utf-16be", "utf-16-be"),
    ("windows-1252", "cp1252"),
)
_MOST_READINGS = 8


def choose_decoding(texts: list[str]) -> str:
    """Pick among a file's decodings, given in the order of ENCODINGS with U+FFFD for bad bytes.

    Big5 decodes as GBK without an error, so the test is which one yields moves.
    """
    if "\ufffd" not in texts[0] and "\x00" not in texts[0]:
        return texts[0]

    def merit(text: str) -> int:
        moves = sum(text.count(word) for word in "進进退平")
        plain = sum(text.count(char) for char in " \n.0123456789")
        return 10 * moves + plain - text.count("\ufffd") - 10 * text.count("\x00")

    merits = [merit(text) for text in texts]
    return texts[merits.index(max(merits))]


def split_games(text: str) -> Job[list[RawGame]]:
    if len(text) > LARGEST_RECORD:
        raise TEXTS.refusal("record_size")
    scanner = Scanner()
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for index, line in enumerate(lines):
        scanner.add_line(line)
        if index % 50 == 0:
            yield index / len(lines)
    return scanner.games()


def read_game(raw: RawGame, number: int) -> Match:
    """Play through the game that is `number` in its file, counted from 1."""
    try:
        if raw.fault:
            raise TEXTS.refusal(raw.fault)
        if len(raw.words) > MOST_PLIES:
            raise TEXTS.refusal("too_many_moves", limit=MOST_PLIES)
        match = Match(raw.tags.get("fen") or START)
    except Refusal as cause:
        raise TEXTS.refusal("bad_game", game=number, cause=cause) from None
    moves, fault = _resolve(Game(match.start).board, raw.words, 0)
    if fault:  # Some programs count ranks from 1.
        moves, fault = max(
            (moves, fault), _resolve(Game(match.start).board, raw.words, 1), key=lambda r: len(r[0])
        )
    for move in moves:
        match.play(move_name(move))
    if fault:
        word = excerpt(raw.words[len(moves)])
        raise TEXTS.refusal(
            "bad_ply",
            game=number,
            number=match.game.move_number(len(moves)),
            side=TEXTS.refusal(SIDE_NAMES[match.game.board.side]),
            move=word,
            cause=TEXTS.refusal(fault, text=word),
        )
    match.tags = read_tags(raw)
    return match


def read_tags(raw: RawGame) -> dict[str, str]:
    """Give the tags that a match keeps."""
    tags = dict(raw.tags, red=raw.tags.get("red") or raw.tags.get("white", ""))
    if tags.get("result") not in RESULTS:
        tags["result"] = ""
    return {name: excerpt(tags[name][:80], 80).strip() for name in TAGS if tags.get(name)}


def title(raw: RawGame) -> str:
    tags = read_tags(raw)
    players = " – ".join([tags[side] for side in ("red", "black") if side in tags])
    return ", ".join([part for part in (players, tags.get("event")) if part])


def _resolve(start: Board, words: list[str], first_rank: int) -> tuple[list[int], str]:
    """Return the moves as far as they are clear, and the name of the fault that ends them.

    Where two legal moves fit, both readings are followed until later moves rule one out.
    """
    readings: list[tuple[Board, list[int]]] = [(start, [])]
    for word in words:
        written = read_written(word)
        if written is None:
            return readings[0][1], "not_a_move"
        options = [
            (board, moves, move)
            for board, moves in readings
            for move in written.matching_moves(board, first_rank)
        ]
        if not options:
            return readings[0][1], "no_such_move"
        readings = []
        for board, moves, move in options:
            after = Board(board.pieces[:], board.side) if len(options) > 1 else board
            after.make(move)
            readings.append((after, moves + [move]))
        if len(readings) > _MOST_READINGS:
            break
    moves = readings[0][1]
    for ply, move in enumerate(moves if len(readings) > 1 else []):
        if any(other[ply] != move for _, other in readings):
            return moves[:ply], "ambiguous"
    return moves, ""


def write_pgn(match: Match) -> str:
    """Write the whole game in ICCS, which no reader can take two ways."""
    cursor = match.at
    match.go_to(len(match.moves))
    result = match.result()
    match.go_to(cursor)
    tags = [("Game", "Chinese Chess")]
    tags += [(name[0].upper() + name[1:], match.tags.get(name, "")) for name in TAGS[:-1]]
    tags += [("Result", result), ("FEN", match.start), ("Format", "ICCS")]
    quoted = [(name, value.replace("\\", "\\\\").replace('"', '\\"')) for name, value in tags]
    lines = [f'[{name} "{value}"]' for name, value in quoted if value] + [""]
    for ply, move in enumerate(match.moves):
        text, is_black = f"{move[:2]}-{move[2:]}".upper(), match.side_at(ply) == BLACK
        if is_black and ply:
            lines[-1] += " " + text
        else:
            lines.append(f"{match.game.move_number(ply)}{'...' if is_black else '.'} {text}")
    return "\n".join(lines + [result, ""])
