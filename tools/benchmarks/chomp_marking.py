"""Pasting a year's hand-ins into Marking, beside pasting one class's."""

import random
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser

from chomp_app.homework.assignment import Assignment, read_tasks
from chomp_app.homework.hand_in import HandIn
from chomp_app.homework.ready_made import READY_MADE
from chomp_core import legal_bites, row_lengths
from chomp_solver import winning_bites
from tools.benchmarks.common import Figure, chromium, milliseconds_until, opened

_ASSIGNMENT = Assignment(read_tasks(READY_MADE["traps"]), "Small traps", "Why does it work?")
_PASTE = """document.body.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData: pasted, bubbles: true, cancelable: true }))"""
_COPY = "(text) => (globalThis.pasted = new DataTransfer()).setData('text/plain', text)"


def _try_at(task: int, chance: random.Random) -> str:
    """The pupil finds a winning bite two times in three."""
    match = _ASSIGNMENT.new_match(task)
    while not match.winner():
        is_careful = match.computer_moves_at(match.at) or chance.random() < 2 / 3
        winning = winning_bites(row_lengths(match.bar)) if is_careful else []
        match.play(chance.choice(winning or legal_bites(match.bar)))
    return f"{task + 1}:{','.join(match.moves)}"


def _mail_from(pupil: int) -> str:
    chance = random.Random(pupil)
    hand_in = HandIn(str(pupil), 1, f"Pupil {pupil}", _ASSIGNMENT.code())
    tasks = range(len(_ASSIGNMENT.positions))
    hand_in.tries = [_try_at(task, chance) for task in tasks for _ in range(chance.randint(1, 4))]
    hand_in.answer = "I leave a trap, and answer each bite with another. " * 3
    return f"Here is my homework.\nhttps://school.example/#handin={hand_in.word()}&v=2\n\n"


def _milliseconds(browser: Browser, mails: list[str]) -> float:
    with opened(browser, "index.html#mode=marking") as page:
        page.evaluate(_COPY, "".join(mails))
        is_shown = f"marks.rows.length === {len(mails) + 1} && marks.offsetHeight"
        return milliseconds_until(page, _PASTE, is_shown)


def measure() -> Iterator[Figure]:
    mails = [_mail_from(pupil) for pupil in range(300)]
    with chromium() as browser:
        pairs = [
            (_milliseconds(browser, mails[:30]), _milliseconds(browser, mails)) for _ in range(5)
        ]
    few, many = (statistics.median(times) for times in zip(*pairs))
    note = f"{many:.0f} ms against {few:.0f} ms"
    yield Figure("pasting 300 hand-ins", many / few, "× pasting 30", at_most=12, note=note)
