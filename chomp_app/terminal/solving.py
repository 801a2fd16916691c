"""The solver at the terminal: the `solve` command, hints and the computer's bites."""

import random
import sys
import time
from typing import TYPE_CHECKING, TypeVar

from chomp_app.ai import Computer
from chomp_app.match import Match
from chomp_app.notation import read_rectangle
from chomp_app.terminal.dialogue import DIALOGUE
from chomp_core import block_label, row_lengths
from chomp_solver import Solver, check_size
from gamekit.fields import whole_number
from gamekit.jobs import finish
from gamekit.language import excerpt

if TYPE_CHECKING:
    from gamekit.jobs import Job

Answer = TypeVar("Answer")
_SECONDS_BETWEEN_REPORTS = 0.5


def with_progress(job: "Job[Answer]", lang: str) -> Answer:
    """Run a job. If it turns out long, report on standard error how far it is."""
    reported = [time.monotonic()]
    in_place = sys.stderr.isatty()

    def report(share: float) -> None:
        if time.monotonic() - reported[-1] >= _SECONDS_BETWEEN_REPORTS:
            reported.append(time.monotonic())
            line = DIALOGUE.say(lang, "solving", percent=int(100 * share))
            print(line, end="\r" if in_place else "\n", file=sys.stderr, flush=True)

    answer = finish(job, report)
    if in_place and len(reported) > 1:
        print(" " * 20, end="\r", file=sys.stderr, flush=True)
    return answer


def read_shape(text: str) -> list[int]:
    """Read '8x10', or row lengths such as '7,7,4,2'."""
    if any(sign in text for sign in "xX×*"):
        rows, cols = read_rectangle(text)
        check_size(rows, cols)
        return [cols] * rows
    lengths = [whole_number(part) for part in text.replace(",", " ").split()]
    if None in lengths:
        raise ValueError(f"“{excerpt(text)}” is neither a size (8x10) nor row lengths (7,7,4,2)")
    return [length for length in lengths if length is not None]


def solve(text: str, lang: str) -> None:
    shape = read_shape(text)
    solver = Solver(shape)
    with_progress(solver.find_lost(), lang)
    size = sum(1 for length in shape if length), shape[0]
    blocks = [block_label(*bite, *size) for bite in solver.winning_bites(shape)]
    print(DIALOGUE.say(lang, "mover_wins" if blocks else "mover_loses"))
    if blocks:
        print(DIALOGUE.say(lang, "winning_bites", blocks=", ".join(blocks)))


def hint(match: Match, computer: Computer, lang: str) -> str:
    shape = row_lengths(match.bar)
    try:
        check_size(len(shape), shape[0])
    except ValueError:
        return DIALOGUE.say(lang, "no_hint")
    [(winning, best)] = with_progress(computer.analyse([shape]), lang)
    return DIALOGUE.say(
        lang, "hint_wins" if winning else "hint_resists", block=match.label(best[0])
    )


def computer_bite(match: Match, computer: Computer, lang: str) -> tuple[int, int]:
    job = computer.choose_move(row_lengths(match.bar), match.opponent, random.getrandbits(30))
    return with_progress(job, lang)
