"""What Explore shows of the solver's answer. An answer that is hidden is not in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.board.traps import describe
from chomp_app.explore.proof_pages import CASES_ON_A_PAGE, letter, proof_pages
from chomp_app.explore.state import TABLE_SIZE
from chomp_app.match import size_of
from chomp_core import block_label
from chomp_solver import after_bite

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from chomp_app.explore.questions import Gallery, Step, Verdict
    from chomp_app.explore.state import Explorer
    from chomp_app.match import Bite
    from gamekit.language import Say

    Choice = TypeVar("Choice")


class Card:
    """A picture of `shape` in a frame of `size`, with `bite` crossed, and the texts beside it."""

    def __init__(self, shape: list[int], size: tuple[int, int], bite: Bite | None = None) -> None:
        self.shape = shape
        self.size = size
        self.bite = bite
        self.before: list[int] = []  # A larger shape, whose other blocks are only outlined.
        self.kind = ""
        self.title = ""
        self.note = ""
        self.choose: Callable[[], object] = lambda: None
        self.cases: list[Card] | None = None  # In a proof: bites from here, each with its reply.


class Findings:
    """`openings` has a row for each height of bar, and in it a card for each width."""

    def __init__(self, note: str, cards: list[Card] | None = None) -> None:
        self.note = note
        self.cards = cards or []
        self.openings: list[list[Card]] = []


def findings(explorer: Explorer, say: Say) -> Findings:
    answer = explorer.answer()
    if answer is None:
        return Findings(say("analysing" if explorer.question() else "unsolvable"))
    readers: dict[str, Callable[..., Findings]] = {
        "bites": _bites,
        "proof": _proof,
        "lost": _lost,
        "openings": _openings,
    }
    return readers[explorer.topic](explorer, answer, say)


def whole_proof(explorer: Explorer, say: Say) -> Findings:
    """On paper the pages are the printer's."""
    steps = explorer.answer()
    cards = [_step_card(explorer, index, 0, len(step[1])) for index, step in enumerate(steps)]
    return Findings(_proof_note(explorer, say), cards)


def _hide(
    explorer: Explorer, card: Card, name: str, go_on: Callable[[Choice], object], argument: Choice
) -> bool:
    """Let choosing the card reveal it, and then go on. Tell whether it is still hidden."""
    card.choose = lambda: explorer.choose_card(name, lambda: go_on(argument))
    if explorer.is_hidden(name):
        card.kind = "secret"
    return card.kind == "secret"


def _bites(explorer: Explorer, verdicts: list[Verdict], say: Say) -> Findings:
    label = explorer.match.label
    shape = explorer.shape()
    cards = []
    for (row, col), reply, length in verdicts:
        card = Card(shape, size_of(shape), (row, col))
        name = f"bite:{write_shape(shape)}:{row},{col}"
        if _hide(explorer, card, name, explorer.step_down, (row, col)):
            card.title = say("bite_secret", block=label((row, col)))
        else:
            card.kind = "bite_loses" if reply else "bite_wins"
            card.title = say(card.kind, block=label((row, col)))
            lines = [say("bite_reply", block=label(reply))] if reply else []
            if length >= 0:
                lines.append(say("bite_length", count=length))
            card.note = "\n".join(lines)
        cards.append(card)
    is_unmeasured = any(length < 0 for _, _, length in verdicts)
    note = say("bites_note_long" if is_unmeasured else "bites_note")
    return Findings(note if cards else "", cards)


def _proof(explorer: Explorer, steps: list[Step], say: Say) -> Findings:
    if not steps:
        return Findings(say("proof_too_long"))
    cover = Card(explorer.shape(), size_of(explorer.shape()))
    if _hide(explorer, cover, explorer.proof_name(), explorer.show, "proof"):
        cover.title = say("show_proof")
        return Findings(say("proof_secret"), [cover])
    pages = proof_pages(steps)
    parts = pages[min(explorer.page, len(pages) - 1)]
    cards = [_step_card(explorer, index, first, CASES_ON_A_PAGE) for index, first in parts]
    return Findings(_proof_note(explorer, say), cards)


def _step_card(explorer: Explorer, index: int, first: int, count: int) -> Card:
    lost, cases = explorer.answer()[index]
    card = Card(lost, size_of(lost))
    card.title = letter(index) + ("…" if first else "")
    card.choose = lambda: explorer.open_inside(lost)
    card.cases = [_case_card(explorer, lost, *case) for case in cases[first : first + count]]
    return card


def _case_card(explorer: Explorer, lost: list[int], bite: Bite, reply: Bite, index: int) -> Card:
    label = explorer.match.label
    card = Card(after_bite(lost, *bite), size_of(lost), reply)
    card.before = lost
    card.note = f"{label(bite)}→{label(reply)}→{letter(index)}"
    card.choose = lambda: explorer.turn_to_step(index)
    return card


def _proof_note(explorer: Explorer, say: Say) -> str:
    first_trap, _ = explorer.answer()[0]
    opening = say("proof_lost")
    for bite in explorer.winning() or []:
        if after_bite(explorer.shape(), *bite) == first_trap:
            opening = say("proof_won", block=explorer.match.label(bite))
    return opening + " " + say("proof_note")


def _lost(explorer: Explorer, answer: Gallery, say: Say) -> Findings:
    count, shapes = answer
    outer = explorer.gallery()
    dividend = explorer.dividend() if outer == explorer.shape() else 0
    cards = []
    for shape in shapes:
        card = Card(shape, size_of(outer))
        card.note = describe(shape, say, dividend) if dividend else write_shape(shape, ", ")
        if _hide(explorer, card, "trap:" + write_shape(shape), explorer.open_inside, shape):
            card.shape = [1]
            card.note = say("blocks_secret", count=sum(shape))
        cards.append(card)
    is_whole = outer[0] == outer[-1]
    size = f"{len(outer)}×{outer[0]}" if is_whole else say("trap_rows", rows=write_shape(outer))
    if dividend:
        size = say("these_divisors")
    note = "lost_note_secret" if explorer.is_secret and not is_whole else "lost_note"
    return Findings(say(note, count=count, size=size), cards)


def _openings(explorer: Explorer, openings: list[list[int]], say: Say) -> Findings:
    found = Findings(say("openings_note"))
    most_rows, most_cols = TABLE_SIZE
    labels: list[list[list[str]]] = [[[] for _ in range(most_cols)] for _ in range(most_rows)]
    for rows, cols, row, col in openings:
        labels[rows - 1][cols - 1].append(block_label(row, col, rows, cols))
    for rows, labels_by_width in enumerate(labels, 1):
        found.openings.append([])
        for cols, blocks in enumerate(labels_by_width, 1):
            card = Card([cols] * rows, (rows, cols))
            card.kind = "twofold" if len(blocks) > 1 else ""
            is_hidden = _hide(explorer, card, f"opening:{rows}x{cols}", explorer.open, card.shape)
            card.title = "?" if is_hidden and blocks else "\n".join(blocks)
            found.openings[-1].append(card)
    return found
