"""Game records: read them against the rules, and write PGN."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.jobs import finish
from gamekit.language import Refusal, excerpt
from more_games.xiangqi.board import BLACK, SIDE_NAMES, move_name
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import MOST_PLIES, RESULTS, TAGS, Match
from more_games.xiangqi.records.decoding import LARGEST_RECORD
from more_games.xiangqi.records.document import Document, as_comment, as_tag
from more_games.xiangqi.records.raw_game import RawGame
from more_games.xiangqi.records.resolving import resolve
from more_games.xiangqi.records.scanner import DEEPEST_VARIATION, Scanner
from more_games.xiangqi.records.variations import in_iccs, rewrite_variation
from more_games.xiangqi.records.words import RESULT_OF, starts_with_move
from more_games.xiangqi.texts import TEXTS

if TYPE_CHECKING:
    from gamekit.jobs import Job

_NO_PIECES = "9/9/9/9/9/9/9/9/9/9"
_LONGEST_QUOTE = 200
_DAMAGED_MOVES = ("XQF?", "DhtmlXQ?")  # What those readers write for a move that is not whole.


def split_games(text: str) -> Job[list[RawGame]]:
    scanner = Scanner()
    yield from scan(text, scanner)
    return scanner.games()


def scan(text: str, scanner: Scanner) -> Job[None]:
    if len(text) > LARGEST_RECORD:
        raise TEXTS.refusal("record_size")
    if "[DhtmlXQ_" in text:
        from more_games.xiangqi.records.dhtmlxq import as_pgn

        text = yield from as_pgn(text)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for index, line in enumerate(lines):
        yield from scanner.scan_line(line)
        if index % 50 == 0:
            yield index / len(lines)


def read_game(raw: RawGame, number: int) -> Match:
    """Play through the game that is `number` in its file, counted from 1."""
    return finish(play_through(raw, number))


def play_through(raw: RawGame, number: int) -> Job[Match]:
    try:
        if raw.fault:
            raise TEXTS.refusal(raw.fault, line=raw.fault_line, limit=DEEPEST_VARIATION)
        if len(raw.words) > MOST_PLIES:
            raise TEXTS.refusal("too_many_moves", limit=MOST_PLIES)
        if raw.tags.get("fen", "").startswith(_NO_PIECES) and not raw.words:
            raise _only_text(raw)
        if not (raw.words or "fen" in raw.tags):
            _refuse_moves_in_headers(raw)
        match = Match(raw.tags.get("fen") or START)
    except Refusal as cause:
        raise TEXTS.refusal("bad_game", game=number, cause=cause) from None
    if raw.first_number > 1 and match.start.endswith(" 1") and match.start != START:
        match = Match(match.start[:-1] + str(raw.first_number))
    moves, fault, first_rank = yield from resolve(match.start, raw.words)
    if fault:
        word = excerpt(raw.words[len(moves)])
        raise TEXTS.refusal(
            "bad_ply",
            game=number,
            number=match.game.move_number(len(moves)),
            side=TEXTS.refusal(SIDE_NAMES[match.side_at(len(moves))]),
            move=word,
            cause=TEXTS.refusal("damaged_move" if word in _DAMAGED_MOVES else fault, text=word),
        )
    for index, move in enumerate(moves):
        match.play(move_name(move))
        if index % 20 == 19:
            yield index / len(moves)
    match.tags = read_tags(raw)
    match.document = yield from _read_document(raw, match, first_rank)
    return match


def _only_text(raw: RawGame) -> Refusal:
    """A book's preface or chapter heading is kept as a file with an empty board."""
    text = " ".join([title(raw)] + [note[1:-1] for _, note in raw.notes])
    quote = excerpt(" ".join(text.split()), _LONGEST_QUOTE)
    return TEXTS.refusal("only_text", text=quote) if quote else TEXTS.refusal("no_pieces")


def _refuse_moves_in_headers(raw: RawGame) -> None:
    """Moves that stand in a title or a name would otherwise pass for an empty game."""
    for value in raw.tags.values():
        if value[:1] > "~" and starts_with_move(value):
            raise TEXTS.refusal("move_in_header", text=excerpt(value))


def _read_document(raw: RawGame, match: Match, first_rank: int) -> Job[Document | None]:
    """A bare position has none: it is there to be played."""
    notes = []
    for ply, note in raw.notes:
        if note.startswith("(") and ply:
            match.go_to(ply - 1)
            notes.append((ply, (yield from rewrite_variation(note, match.game, first_rank))))
        else:
            notes.append((ply, as_comment(note) if note.startswith("(") else note))
    match.go_to(len(match.moves))
    names = [name for name in raw.names if name.lower() not in ("fen", "format")]
    if not (names or notes or match.moves):
        return None
    tags = [] if "game" in raw.tags else [("Game", "Chinese Chess")]
    return Document(tags + [(name, raw.tags[name.lower()]) for name in names], notes)


def read_tags(raw: RawGame) -> dict[str, str]:
    """Give the tags that a match shows, and that a link holds."""
    tags = dict(raw.tags, red=raw.tags.get("red") or raw.tags.get("white", ""))
    tags["event"] = tags.get("event") or tags.get("title", "")
    tags["result"] = RESULT_OF.get(tags.get("result", ""), "").strip("*")
    return {name: excerpt(tags[name][:80], 80).strip() for name in TAGS if tags.get(name)}


def title(raw: RawGame) -> str:
    tags = read_tags(raw)
    players = " – ".join([tags[side] for side in ("red", "black") if side in tags])
    return ", ".join([part for part in (players, tags.get("event")) if part])


def write_pgn(match: Match) -> str:
    """Write the whole game in ICCS, which no reader can take two ways."""
    if match.document:
        tags = match.document.tags
        result = match.tags.get("result", "*")
    else:
        outcome = match.final_outcome()
        results = [text for text, winner in RESULTS.items() if outcome and outcome.winner == winner]
        result = match.tags.get("result") or (results[0] if results else "*")
        names = [name for name in TAGS[:-1] if name in match.tags]
        tags = [("Game", "Chinese Chess")] + [(n[0].upper() + n[1:], match.tags[n]) for n in names]
    if all(name.lower() != "result" for name, _ in tags):
        tags = tags + [("Result", result)]
    tags = tags + [("FEN", match.start), ("Format", "ICCS")]
    notes: dict[int, list[str]] = {}
    if match.document:
        for ply, note in match.document.notes:
            notes.setdefault(ply, []).append(note)
    lines = [as_tag(name, value) for name, value in tags] + [""] + notes.get(0, [])
    for ply, move in enumerate(match.moves):
        text = " ".join([in_iccs(move)] + notes.get(ply + 1, []))
        is_black = match.side_at(ply) == BLACK
        if is_black and ply and ply not in notes:
            lines[-1] += " " + text
        else:
            lines.append(f"{match.game.move_number(ply)}{'...' if is_black else '.'} {text}")
    return "\n".join(lines + [result, ""])
