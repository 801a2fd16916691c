"""A *bout* is a game against the perfect computer with no hints. A loss shows the missed trap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import traps
from chomp_app.board.words import headline, last_bite, sentence
from chomp_app.computer.analysis import Analysis
from chomp_app.computer.versus import Versus
from chomp_app.match import Match
from chomp_core import row_lengths
from chomp_solver import after_bite
from gamekit.state import Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite
    from gamekit.language import Say

_LOSS_MS = 1200  # The end of a lost game is shown for this long, before the mistake is.


class Bout(Versus):
    """After a loss the match is wound back to the mistake, from where the player may play on."""

    def set_match(self, match: Match) -> None:
        super().set_match(match)
        self._analysis = Analysis(match, False)
        self._new_trap: list[int] = []  # The player's last bite left it, and they lacked it then.

    def bite(self, bite: Bite, rest: Bar) -> None:
        super().bite(bite, rest)
        shape = row_lengths(rest)
        self._new_trap = [] if self.has(shape) else shape

    def is_over(self) -> bool:
        return self._analysis.has_review()

    def is_wound_back(self) -> bool:
        return not self.match.is_at_end()

    def restart_label(self) -> str:
        if self.ending_shown() == "win":
            return "play_again"
        return "try_again" if self.is_over() else "restart_bout"

    def marks(self) -> list[tuple[Bite, str]]:
        if bite := self._missed_bite():
            return [(self.match.bites[self.match.at], "wrong"), (bite, "win")]
        return super().marks()

    def status(self, say: Say) -> tuple[str, str]:
        bite = self._missed_bite()
        trap = self.trap_shown()
        if bite and trap:
            detail = say("leaves_it", trap=traps.name_of(trap, say), block=self.match.label(bite))
            return say("you_missed"), sentence(detail)
        if self.ending_shown() == "loss":
            return headline(self.match, say), say("you_are_left")
        is_waiting = self.match.computer_moves_at(self.match.at)
        turn = say("computers_turn" if is_waiting else "your_turn")
        if trap:
            return say("new_trap"), f"{last_bite(self.match, say)} {turn}."
        return turn, last_bite(self.match, say)

    def reply_task(self) -> Task:
        bar = self.match.bar
        job, question = self.reply_job([row_lengths(bar), self.seed + self.match.at])
        return self.bookkeeping() or Task(job, question, lambda bite: self.turn.take_aim(bar, bite))

    def reply_job(self, question: list[object]) -> tuple[str, list[object]]:
        """Give the job that chooses the computer's bite, and its arguments."""
        return "reply", question

    def idle_task(self) -> Task | None:
        if task := self.bookkeeping():
            return task
        if self.ending_shown() == "win":
            return None
        if task := self._analysis.task():
            return task
        ply = self._analysis.decisive_mistake()
        if ply is None or self.is_wound_back():
            return Task()
        return Task("", [ply], lambda _plies: self._wind_back(ply), _LOSS_MS)

    def _wind_back(self, ply: int) -> None:
        self.match.go_to(ply)
        self.router.collection().miss(self.trap_on_bar())

    def bookkeeping(self) -> Task | None:
        """Give what must be known before the computer replies."""
        return self.router.collection().task()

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

    def is_unaided(self) -> bool:
        return not self.is_wound_back()
