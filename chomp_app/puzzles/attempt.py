"""One puzzle, played to the poison. A wrong bite is answered, taken back and crossed out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.traps import name_of
from chomp_app.computer.ai import bites_of
from chomp_app.computer.versus import Versus
from chomp_app.puzzles.days import OUTCOMES, UNFINISHED
from chomp_app.puzzles.positions import look_ahead
from chomp_core import row_lengths
from chomp_solver import Solver, after_bite
from gamekit.jobs import finish
from gamekit.seeded import Random
from gamekit.state import Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite, Match
    from gamekit.language import Say

# A wrong bite is answered in two scenes: the aim, and then the trap that the answer leaves.
_SCENES_MS = (800, 2000)


class Attempt(Versus):
    """`outcome` and `misses` are of the puzzle. `crossed` and `help` end with each right bite."""

    def set_match(self, match: Match) -> None:
        super().set_match(match)
        self.seed = 0  # Everyone meets the same replies.
        self.outcome = "fresh"
        self.misses = 0
        self._solver = Solver(self.start())
        finish(self._solver.find_lost())
        self._clear()

    def _clear(self) -> None:
        self.crossed: list[Bite] = []
        self.help = ""  # Or "hinted", or "shown".
        self._refuted: list[Bite] = []  # The last wrong bite and its answer.
        self._scene = 0

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.check_turn()
        if bite not in self._solver.winning_bites(self._shape()):
            self._answer(bite)
            return
        if self.is_unaided():
            self.router.collection().find(row_lengths(rest))
        super().bite(bite, rest)
        self._clear()
        if self.match.winner():
            self.outcome = {"hinted": "helped", "shown": "solved"}.get(self.outcome, "won")

    def give_help(self, kind: str) -> None:
        """A hint spares at most two of the wrong bites, and half. The answer spares none."""
        self.match.check_turn()
        ruled = self.crossed + self._solver.winning_bites(self._shape())
        wrong = [bite for bite in bites_of(self._shape()) if bite not in ruled]
        if kind == "hinted":
            random = Random(len(wrong))
            for _ in range(min(2, len(wrong) // 2)):
                wrong.remove(random.choice(wrong))
        self.crossed += wrong
        self.help = kind
        self._refuted = []
        self._stumble(kind)

    def is_over(self) -> bool:
        return self.outcome not in UNFINISHED or bool(self.match.winner())

    def goal(self, ply: int) -> list[int]:
        """Give the trap to leave at one of the player's turns."""
        shape = row_lengths(self.match.bars[ply])
        return after_bite(shape, *self._best(shape))

    def bar(self) -> Bar:
        return [self.match.bar[0][:1]] if self.is_over() else self.match.bar

    def marks(self) -> list[tuple[Bite, str]]:
        if self._is_answering():
            wrong, reply = self._refuted
            return [(wrong, "wrong"), (reply, "reply" if self._scene else "aim")]
        answer = [(self._best(self._shape()), "win")] if self.help == "shown" else []
        return [(bite, "out") for bite in self.crossed] + answer + super().marks()

    def trap_shown(self) -> list[int]:
        """It is the trap that a wrong bite ends in, or the answer's, or the player's last."""
        if self._refuted:
            return self._after(self._refuted)
        at = self.match.at
        if self.help == "shown":
            return self.goal(at)
        if self.help or self.is_over() or not at:
            return []
        return row_lengths(self.match.bars[at if at % 2 else at - 1])

    def trap_on_bar(self) -> list[int]:
        return self._after(self._refuted[: self._scene + 1]) if self._is_answering() else []

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        if self._refuted:
            block, answer = [match.label(bite) for bite in self._refuted]
            return say("try_again"), say("puzzle_wrong", block=block, answer=answer)
        if self.help:
            key = "leaves_it" if self.help == "shown" else "hinted_trap"
            trap = name_of(self.goal(match.at), say)
            block = match.label(self._best(self._shape()))
            return say("puzzle_" + self.help), say(key, trap=trap, block=block)
        trap = name_of(self.trap_shown(), say)
        if match.at % 2:
            return say("puzzle_right"), say("puzzle_trap", trap=trap)
        key = "puzzle_last" if len(bites_of(self._shape())) == 1 else "puzzle_go_on"
        return say(key), say("puzzle_replied", trap=trap, block=match.moves[match.at - 1])

    def idle_task(self) -> Task | None:
        if self._is_answering():
            return Task("", self._refuted, self._next_scene, _SCENES_MS[self._scene])
        return super().idle_task()

    def is_unaided(self) -> bool:
        return not (self.crossed or self.help)

    def _answer(self, wrong: Bite) -> None:
        """Cross out a wrong bite, and each other one after which the same reply leaves a trap."""
        if wrong not in self.crossed:
            self.misses += 1
        self._stumble("missed")
        reply = self._best(self._after([wrong]))
        self._refuted = [wrong, reply]
        self._scene = 0
        for bite in bites_of(self._shape()):
            is_refuted = reply in self._solver.winning_bites(self._after([bite]))
            if is_refuted and bite not in self.crossed:
                self.crossed.append(bite)

    def _stumble(self, outcome: str) -> None:
        self.outcome = max(self.outcome, outcome, key=OUTCOMES.index)
        self.router.collection().miss(self.goal(self.match.at))

    def _best(self, shape: list[int]) -> Bite:
        """Of the winning bites, take the one whose trap is easiest to see through."""
        bites = self._solver.winning_bites(shape)
        return min(bites, key=lambda bite: look_ahead(after_bite(shape, *bite)))

    def _shape(self) -> list[int]:
        return row_lengths(self.match.bar)

    def _after(self, bites: list[Bite]) -> list[int]:
        shape = self._shape()
        for bite in bites:
            shape = after_bite(shape, *bite)
        return shape

    def _is_answering(self) -> bool:
        return bool(self._refuted) and self._scene < len(_SCENES_MS)

    def _next_scene(self, _answer: object) -> None:
        self._scene += 1
