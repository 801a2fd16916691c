"""What Explore shows of the solver's answer. An answer that is hidden is not in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.analysis import is_solvable
from chomp_app.match import size_of
from chomp_app.notation import write_shape
from chomp_app.teaching.explorer import TABLE_SIZE
from chomp_core import block_label
from chomp_solver import after_bite

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.mode import Bite, Say
    from chomp_app.teaching.explorer import Explorer

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Card:
    """A picture of `shape` in a frame of `size`, with `bite` crossed, and the texts beside it.

    Choosing it steps down by `bite` if it has one, and otherwise `opens` a shape.
    """

    def __init__(self, shape: list[int], size: tuple[int, int], bite: Bite | None = None) -> None:
        self.shape = shape
        self.size = size
        self.bite = bite
        self.opens = shape
        self.kind = ""
        self.title = ""
        self.note = ""
        self.cases: list[Card] = []  # In a proof: every bite from here, with its reply.


class Findings:
    """`openings` has a row for each height of bar, and in it the labels for each width."""

    def __init__(self, note: str, cards: list[Card] | None = None) -> None:
        self.note = note
        self.cards = cards or []
        self.openings: list[list[list[str]]] = []


def findings(explorer: Explorer, say: Say) -> Findings:
    answer = explorer.answer()
    if answer is None:
        is_coming = explorer.topic in {"lost", "openings"} or is_solvable(explorer.bar())
        return Findings(say("analysing" if is_coming else "unsolvable"))
    describe = {"bites": _bites, "proof": _proof, "lost": _lost, "openings": _openings}
    return describe[explorer.topic](explorer, answer, say)


def _bites(explorer: Explorer, verdicts: list[Any], say: Say) -> Findings:
    label = explorer.match.label
    shape = explorer.shape()
    cards = []
    for (row, col), reply, length in verdicts:
        card = Card(shape, size_of(shape), (row, col))
        card.kind = "bite_secret"
        if not explorer.is_secret:
            card.kind = "bite_loses" if reply else "bite_wins"
            lines = [say("bite_reply", block=label(reply))] if reply else []
            if length >= 0:
                lines.append(say("bite_length", count=length))
            card.note = "\n".join(lines)
        card.title = say(card.kind, block=label((row, col)))
        cards.append(card)
    is_unmeasured = any(length < 0 for _, _, length in verdicts)
    note = say("bites_note_long" if is_unmeasured else "bites_note")
    return Findings(note if cards else "", cards)


def _proof(explorer: Explorer, steps: list[Any], say: Say) -> Findings:
    if explorer.is_secret or not steps:
        return Findings(say("proof_secret" if explorer.is_secret else "proof_too_long"))
    label = explorer.match.label
    cards = []
    for letter, (lost, cases) in zip(_LETTERS, steps):
        card = Card(lost, size_of(lost))
        card.title = letter
        for bite, reply, index in cases:
            case = Card(after_bite(lost, *bite), size_of(lost), reply)
            case.note = f"{label(bite)}, {label(reply)} → {_LETTERS[index]}"
            card.cases.append(case)
        cards.append(card)
    opening = say("proof_lost")
    for bite in explorer.winning() or []:
        if after_bite(explorer.shape(), *bite) == cards[0].shape:
            opening = say("proof_won", block=label(bite))
    return Findings(opening + " " + say("proof_note"), cards)


def _lost(explorer: Explorer, answer: list[Any], say: Say) -> Findings:
    count, shapes = answer
    cards = []
    for shape in shapes:
        if explorer.is_secret:
            card = Card([1], explorer.gallery_size)
            card.note = say("blocks_secret", count=sum(shape))
            card.opens = shape
        else:
            card = Card(shape, explorer.gallery_size)
            card.note = write_shape(shape, ", ")
        cards.append(card)
    rows, cols = explorer.gallery_size
    return Findings(say("lost_note", count=count, size=f"{rows}×{cols}"), cards)


def _openings(explorer: Explorer, openings: list[list[int]], say: Say) -> Findings:
    found = Findings(say("openings_note"))
    most_rows, most_cols = TABLE_SIZE
    found.openings = [[[] for _ in range(most_cols)] for _ in range(most_rows)]
    for rows, cols, row, col in openings:
        labels = found.openings[rows - 1][cols - 1]
        if not explorer.is_secret:
            labels.append(block_label(row, col, rows, cols))
        elif not labels:
            labels.append("?")
    return found
