"""A *bout* is a game against the perfect computer with no hints. A loss shows the missed trap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import traps
from chomp_app.board.words import headline, last_bite, sentence
from chomp_app.computer.analysis import Analysis
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import Match, size_of
from chomp_app.mode import Mode
from chomp_app.road.texts import TEXTS
from chomp_core import row_lengths
from chomp_solver import after_bite
from gamekit.fields import LARGEST_NUMBER
from gamekit.state import Task

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.mode import Bar, Bite, Say

_LOSS_MS = 1200  # The end of a lost game is shown for this long, before the mistake is.


class Bout(Mode):
    """After a loss the match is wound back to the mistake, from where the player may play on."""

    texts = TEXTS
    match: Match

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.turn = ComputerTurn()

    @classmethod
    def create(cls, router: Any) -> Bout:
        return cls(router.random.below(LARGEST_NUMBER))

    def set_match(self, match: Match) -> None:
        self.match = match
        self._analysis = Analysis(match, False)
        self._new_trap: list[int] = []  # The player's last bite left it, and they lacked it then.
        self.turn.cancel()

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.check_turn()
        shape = row_lengths(rest)
        self._new_trap = [] if self.has(shape) else shape
        self.match.take(bite, rest)

    def is_over(self) -> bool:
        return self._analysis.has_review()

    def is_wound_back(self) -> bool:
        return not self.match.is_at_end()

    def restart_label(self) -> str:
        if self.ending_shown() == "win":
            return "play_again"
        return "try_again" if self.is_over() else "restart_bout"

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        if bite := self._missed_bite():
            return [(self.match.bites[self.match.at], "wrong"), (bite, "win")]
        return self.turn.marks()

    def ending_shown(self) -> str:
        winner = self.match.winner()
        if not winner:
            return ""
        return "loss" if self.match.is_computer(winner) else "win"

    def status(self, say: Say) -> tuple[str, str]:
        bite = self._missed_bite()
        trap = self.trap_shown()
        if bite and trap:
            detail = say("leaves_it", trap=traps.describe(trap, say), block=self.match.label(bite))
            return say("you_missed"), sentence(detail)
        if self.ending_shown() == "loss":
            return headline(self.match, say), say("you_are_left")
        is_waiting = self.match.computer_moves_at(self.match.at)
        turn = say("computers_turn" if is_waiting else "your_turn")
        if trap:
            return say("new_trap"), f"{last_bite(self.match, say)} {turn}."
        return turn, last_bite(self.match, say)

    def task(self) -> Task | None:
        match = self.match
        if task := self.turn.biting(match.bar, match.take) or self.bookkeeping():
            return task
        if match.computer_moves_at(match.at):
            question = [row_lengths(match.bar), self.seed + match.at] + self.guidance()
            return Task("reply", question, lambda reply: self.turn.take_aim(match.bar, reply))
        if self.ending_shown() == "win":
            return None
        if task := self._analysis.task():
            return task
        ply = self._analysis.decisive_mistake()
        if ply is None or self.is_wound_back():
            return Task()
        return Task("", [ply], lambda _plies: match.go_to(ply), _LOSS_MS)

    def _begin(self, start: list[int], computer: str) -> None:
        self.seed += 100  # More than a game has plies.
        self.set_match(Match(size_of(start), "perfect", computer, start))

    def bookkeeping(self) -> Task | None:
        """Give what must be known before the computer replies."""
        task: Task | None = self.router.collection().task()
        return task

    def guidance(self) -> list[object]:
        """Give the rest of the arguments for the job `_reply`."""
        return []

    def has(self, shape: list[int]) -> bool:
        return traps.key_of(shape) in self.router.collection().traps

    def is_counted(self, shape: list[int]) -> bool:
        return self.has(shape)

    def is_worth_showing(self, trap: list[int]) -> bool:
        return bool(traps.family_of(trap)) or self.has(trap)

    def _missed_bite(self) -> Bite | None:
        if not self.is_wound_back():
            return None
        shape = row_lengths(self.match.bar)
        winning, _ = self._analysis.answer(self.match.bar) or ([], [])
        useful = [bite for bite in winning if self.is_worth_showing(after_bite(shape, *bite))]
        return (useful or winning)[0] if winning else None

    def trap_on_bar(self) -> list[int]:
        bite = self._missed_bite()
        return after_bite(row_lengths(self.match.bar), *bite) if bite else []

    def trap_shown(self) -> list[int]:
        is_news = self._new_trap and not self.is_over() and self.is_counted(self._new_trap)
        return self._new_trap if is_news else self.trap_on_bar()

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match.last_bite()

    def is_unaided(self) -> bool:
        return not self.is_wound_back()
