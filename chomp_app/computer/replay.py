"""A game that has been played, to step through. It opens at the bite that decided it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.divisors import size_for
from chomp_app.board.traps import describe, name_of
from chomp_app.computer.analysis import Analysis
from chomp_app.match import Match, size_of
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Sequence

    from chomp_app.match import Bite
    from gamekit.language import Say


class Replay:
    """Its texts take `names`, which are those of the first and the second player."""

    unfinished_words = "replay_forfeit"  # For the end of a game that nobody won.

    def __init__(self, start: list[int], bites: Sequence[Sequence[int]], dividend: int = 0) -> None:
        self.match = Match(size_for(dividend) if dividend else size_of(start), start=start)
        self.match.label_with_divisors(dividend)
        for row, col in bites:
            self.match.play((row, col))
        self.match.go_to(0)
        self.analysis = Analysis(self.match, False)
        self._has_stepped = False

    def step(self, steps: int) -> None:
        self._has_stepped = True
        self.match.go_to(max(0, min(self.match.at + steps, len(self.match.moves))))

    def show_mistake(self) -> None:
        if (ply := self.mistake()) is not None:
            self.match.go_to(ply)

    def mistake(self) -> int | None:
        return self.analysis.decisive_mistake()

    def task(self) -> Task | None:
        task = self.analysis.task()
        if not task:
            return None

        def take(answers: object) -> None:
            assert task.then
            task.then(answers)
            if not self._has_stepped:
                self.show_mistake()

        return Task(task.job, task.arguments, take)

    def marks(self) -> list[tuple[Bite, str]]:
        match = self.match
        if match.is_at_end():
            return []
        if match.at != self.mistake():
            return [(match.bites[match.at], "aim")]
        _, best = self.analysis.answer(match.bar)
        return [(best[0], "win"), (match.bites[match.at], "wrong")]

    def missed_trap(self) -> list[int]:
        return self.analysis.best_trap(self.match.bar) if self.match.at == self.mistake() else []

    def words(self, names: Sequence[str], say: Say, is_exact: bool = False) -> str:
        match = self.match
        name = names[match.at % 2]
        if match.is_at_end():
            return say("replay_end" if match.winner() else self.unfinished_words, name=name)
        if trap := self.missed_trap():
            _, best = self.analysis.answer(match.bar)
            better = match.label(best[0])
            left = describe(trap, say) if is_exact else name_of(trap, say, match.dividend)
            return say("replay_mistake", name=name, better=better, trap=left)
        words = say("replay_bite", name=name, block=match.moves[match.at])
        is_judged = match.is_over() and not self.analysis.task()
        if is_judged and not match.at and self.mistake() is None:
            return words + " " + say("replay_no_chance", name=names[len(match.moves) % 2])
        return words
