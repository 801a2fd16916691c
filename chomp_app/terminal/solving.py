"""The solver at the terminal: its commands, hints and the computer's bites."""

import functools
import random
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from chomp_app.board.notation import is_size, read_lengths, read_rectangle
from chomp_app.board.traps import describe
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from chomp_app.grundy import find_grundy_value
from chomp_app.match import Match
from chomp_app.surveys import find_lost_shapes, find_opening_table
from chomp_app.terminal.dialogue import DIALOGUE
from chomp_app.terminal.forecast import forecast
from chomp_app.terminal.progress import Progress
from chomp_core import block_label, row_lengths
from chomp_solver import after_bite, check_size, count_shapes, find_winning_bites
from gamekit.jobs import finish
from gamekit.language import excerpt

if TYPE_CHECKING:
    from gamekit.jobs import Job

Answer = TypeVar("Answer")
# In a game the player is waiting, and the computer keeps a bit for every shape.
_MOST_SHAPES_IN_A_GAME = 601_080_390  # Those within 16x16.


def with_progress(job: "Job[Answer]", lang: str, expected: float = 0) -> Answer:
    """Run a job. If it turns out long, report on standard error how far it is."""
    progress = Progress(sys.stderr, lang, expected=expected)
    try:
        return finish(job, progress.report)
    finally:
        progress.erase()


def read_shape(text: str) -> list[int]:
    """Read '8x10', or row lengths such as '7,7,4,2'."""
    if is_size(text):
        rows, cols = read_rectangle(text)
        check_size(rows, cols)
        return [cols] * rows
    lengths = read_lengths(text)
    if lengths is None:
        raise DIALOGUE.refusal("not_a_shape", text=excerpt(text))
    return lengths


def solve(text: str, lang: str, grundy: bool = False) -> None:
    shape = read_shape(text)
    bites, value = solution(shape, lang, grundy)
    size = sum(1 for length in shape if length), shape[0]
    blocks = [block_label(*bite, *size) for bite in bites]
    print(DIALOGUE.say(lang, "mover_wins" if blocks else "mover_loses"))
    if blocks:
        print(DIALOGUE.say(lang, "winning_bites", blocks=", ".join(blocks)))
    if grundy:
        print(DIALOGUE.say(lang, "grundy_value", value=value))


def solution(shape: list[int], lang: str, grundy: bool) -> tuple[list[tuple[int, int]], int | None]:
    # The Grundy value has the lower limit, so it goes first and refuses before any other work.
    value = with_progress(find_grundy_value(shape), lang) if grundy else None
    expected = forecast(shape, find_winning_bites, lang)
    return with_progress(find_winning_bites(shape), lang, expected), value


def print_table(text: str, lang: str) -> None:
    size = read_rectangle(text)
    expected = forecast(read_shape(text), find_winning_bites, lang)
    table = with_progress(find_opening_table(*size), lang, expected)
    print("rows,cols,bite_row,bite_col")
    for rows, cols, row, col in table:
        print(rows, cols, row + 1, col + 1, sep=",")


def print_lost_shapes(text: str, lang: str) -> None:
    list_lost_shapes(read_shape(text), terminal_line, lang)


def list_lost_shapes(
    shape: list[int], as_line: Callable[[list[int]], str], lang: str, header: str = ""
) -> None:
    expected = forecast(shape, lambda trial: find_lost_shapes(trial, as_line), lang)
    sys.stdout.write(header)
    run_listing(
        find_lost_shapes(shape, lambda lost: sys.stdout.write(as_line(lost))), lang, expected
    )


def run_listing(job: "Job[None]", lang: str, expected: float = 0) -> None:
    if sys.stdout.isatty():
        finish(job)  # A progress line would land in the middle of the shapes.
    else:
        with_progress(job, lang, expected)


def terminal_line(cells: Iterable[object]) -> str:
    return ",".join(map(str, cells)) + "\n"


def check_perfect_play(rows: int, cols: int) -> None:
    if count_shapes([cols] * rows) > _MOST_SHAPES_IN_A_GAME:
        raise DIALOGUE.refusal("too_large_for_perfect", limit="16x16")


def hint(match: Match, computer: Computer, lang: str) -> str:
    shape = row_lengths(match.bar)
    if count_shapes(shape) > _MOST_SHAPES_IN_A_GAME:
        return DIALOGUE.say(lang, "no_hint")
    [(winning, best)] = with_progress(computer.analyse([shape]), lang)
    block = match.label(best[0])
    if not winning:
        return DIALOGUE.say(lang, "hint_resists", block=block)
    say = functools.partial(DIALOGUE.say, lang)
    trap = describe(after_bite(shape, *best[0]), say, match.dividend)
    return say("hint_wins", block=block) + " " + say("hint_trap", trap=trap)


def computer_bite(match: Match, computer: Computer, lang: str) -> tuple[int, int]:
    job = computer.choose_move(row_lengths(match.bar), match.opponent, random.getrandbits(30))
    return allowed_bite(match.bar, with_progress(job, lang))
