"""Put a match's state into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import BLACK, BOTH, KIND, LETTERS, SIDE_NAMES, point_name
from more_games.xiangqi.match import RESULTS
from more_games.xiangqi.notation import plain, write_move

if TYPE_CHECKING:
    from collections.abc import Callable

    from more_games.xiangqi.board import Board
    from more_games.xiangqi.match import Match


def piece_name(piece: int, say: Callable[..., str]) -> str:
    letter = LETTERS[piece & KIND]
    kind = say("black_" + letter if piece & BLACK and letter in "KABP" else letter)
    return say("piece", side=say(SIDE_NAMES[piece & BOTH]), kind=kind)


def describe(match: Match, say: Callable[..., str], notation: str) -> tuple[str, str]:
    """Give the headline, and the line below it with the last move and what follows from it.

    Moves are told by their points, unless a `notation` is given.
    """
    game = match.game
    outcome = match.outcome()
    side = say(SIDE_NAMES[game.board.side])
    details = []
    if game.played:
        move, captured = game.played[-1]
        details.append(
            say(
                ("took" if captured else "moved") + ("_noted" if notation else ""),
                piece=piece_name(game.board.pieces[move & 127], say),
                prey=piece_name(captured, say) if captured else "",
                origin=point_name(move >> 7),
                target=point_name(move & 127),
                side=say(SIDE_NAMES[game.board.side ^ BOTH]),
                move=_name_in(notation, match.names[match.at - 1]),
            )
        )
    if outcome:
        message = say("wins", side=say(outcome.winner)) if outcome.winner else say("draw")
        loser = say("black" if outcome.winner == "red" else "red")
        key = "lost_by_" + (outcome.offence or outcome.reason)
        is_blamed = outcome.offence or outcome.reason == "resignation"
        details.append(say(key, side=loser) if is_blamed else say(outcome.reason))
    else:
        message = say("in_check" if game.in_check() else "to_move", side=side)
        if match.computer_moves_at(match.at):
            details.append(say(waiting_key(match)))
        elif warning := repetition_warning(match, say, notation):
            details.append(warning)
        elif "result" in match.tags and not match.moves:
            details.append(say("goal", result=say("won_" + (RESULTS[match.result()] or "nobody"))))
    if match.tried_from:
        message = say("trying", message=message)
    return message, " ".join(details) or say("invitation")


def repetition_warning(match: Match, say: Callable[..., str], notation: str) -> str:
    found = None if match.is_record() else match.game.losing_repetition()
    if not found:
        return ""
    move, offence = found
    name = _name_in(notation, write_move(match.game.board, move))
    points = point_name(move >> 7) + "–" + point_name(move & 127)
    return say("beware_" + offence, move=name if notation else points)


def waiting_key(match: Match) -> str:
    if not match.is_at_end():
        return "looking_back"
    return "record_ends" if match.is_record() else "thinking"


def describe_choice(board: Board, origin: int, say: Callable[..., str], notation: str) -> str:
    """List a chosen piece's moves, of which there can be 17, in three lines of a phone."""
    moves = sorted(board.legal_moves([origin]))
    if notation:
        names = [_name_in(notation, write_move(board, move)) for move in moves]
    else:
        names = [point_name(move & 127) for move in moves]
    return say(
        ("chosen" if moves else "stuck") + ("_noted" if notation else ""),
        piece=piece_name(board.pieces[origin], say),
        origin=point_name(origin),
        targets=_list_in_chinese(names) if notation == "chinese" else ", ".join(names),
    )


def _list_in_chinese(names: list[str]) -> str:
    """Name the piece once and each direction once, as in 炮二進一、二，平三、四."""
    if not names:
        return ""
    groups = []
    for direction in "進退平":
        if numerals := [name[3] for name in names if name[2] == direction]:
            groups.append(direction + "、".join(sorted(numerals, key=plain)))
    return names[0][:2] + "，".join(groups)


def _name_in(notation: str, names: tuple[str, str]) -> str:
    chinese, wxf = names
    return wxf if notation == "wxf" else chinese
