"""What Play must know of all its records without reading them. See gamekit/saving/records.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import clean_name
from chomp_app.match import PLAYERS

if TYPE_CHECKING:
    from chomp_app.play.score import Score
    from gamekit.saving.record import Record

ANSWERED = "answered"
FAR = "far"
FAR_TURNS = ("far_your_turn", "far_to_send", "far_their_turn")


def labels_of(record: Record, score: Score) -> list[str]:
    labels = [ANSWERED] if len(record.moves()) > 1 else []
    if not record.value("far"):
        return labels + score.labels(record)
    if turn := _far_turn(record):
        labels += [FAR, turn + " " + record.name]
    return labels + score.labels(record, rival(friend_in(record), record.value("series")))


def rival(name: str, series: str) -> str:
    """A friend with no name is known only by a run of rematches, which is a *series*."""
    return ":" + name.lower() if name else "#" + series


def friend_in(record: Record) -> str:
    return clean_name(record.value("nickname") or record.value("friend"))


def _far_turn(record: Record) -> str:
    """Say whose turn it is, or give "" if both have seen the end."""
    your_turn, to_send, their_turn = FAR_TURNS
    moves = len(record.moves())
    if PLAYERS[moves % 2] == record.value("side"):
        return "" if record.result else your_turn
    if record.value("sent") != str(moves + 1):
        return to_send
    return "" if record.result else their_turn
