"""Put a match's state into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.board import BOTH, KIND, LETTERS, SIDE_NAMES, point_name

if TYPE_CHECKING:
    from collections.abc import Callable

    from more_games.xiangqi.match import Match


def piece_name(piece: int, say: Callable[..., str]) -> str:
    return say("piece", side=say(SIDE_NAMES[piece & BOTH]), kind=say(LETTERS[piece & KIND]))


def describe(
    match: Match, say: Callable[..., str], name_piece: Callable[[int], str]
) -> tuple[str, str]:
    """Give the headline, and the line below it with the last move and what follows from it."""
    game, outcome = match.game, match.outcome()
    details = []
    if game.played:
        move, captured = game.played[-1]
        details.append(
            say(
                "took" if captured else "moved",
                piece=name_piece(game.board.pieces[move & 127]),
                prey=name_piece(captured) if captured else "",
                origin=point_name(move >> 7),
                target=point_name(move & 127),
            )
        )
    if outcome:
        message = say("wins", side=say(outcome.winner)) if outcome.winner else say("draw")
        is_foul = outcome.winner and outcome.reason == "repetition"
        details.append(say("foul" if is_foul else outcome.reason))
    else:
        side = say(SIDE_NAMES[game.board.side])
        message = say("in_check" if game.in_check() else "to_move", side=side)
        if match.computer_moves_at(match.at):
            details.append(say("thinking" if match.is_at_end() else "looking_back"))
    return message, " ".join(details) or say("invitation")
