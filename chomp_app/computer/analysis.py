"""Hints, winning bites and the review. The solver's answers are kept by shape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.words import sentence, who
from chomp_core import check_winner, row_lengths
from gamekit.state import Task

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite, Match
    from gamekit.language import Say

MOST_SHAPES_IN_PAGE = 2_704_156  # Those within 12x12, which take about a second.


def is_solvable(bar: Bar) -> bool:
    return is_shape_solvable(row_lengths(bar))


def is_shape_solvable(shape: list[int]) -> bool:
    """Tell whether the page can solve a shape while the player waits."""
    if max(len(shape), shape[0]) <= 12:
        return True
    from chomp_solver import count_shapes  # Most games never need it in the page.

    return count_shapes(shape) <= MOST_SHAPES_IN_PAGE


def level_on(bar: Bar, level: str) -> str:
    """The perfect computer plays as medium until the bar can be solved."""
    return "medium" if level == "perfect" and not is_solvable(bar) else level


class Analysis:
    """What is known and shown of one match. `hinted` and `reviewed` are bars of that match."""

    def __init__(self, match: Match, is_on: bool) -> None:
        self._match = match
        self.is_on = is_on
        self.reviews_unfinished = False
        self.hinted: Bar | None = None
        self.reviewed: Bar | None = None
        self._aimed: Bar | None = None  # Here a hint has shown the trap, but not yet the bite.
        self._answers: dict[str, list[list[Bite]]] = {}

    def task(self) -> Task | None:
        """Ask for what is to be shown but not yet known."""
        match = self._match
        bars = [match.bar] if self.shows_winning_bites() or self.is_hinting() else []
        if self.has_review():
            bars = match.bars[: len(match.moves)]
        unknown = [bar for bar in bars if not (check_winner(bar) or self.answer(bar))]
        shapes = [row_lengths(bar) for bar in unknown if is_solvable(bar)]

        def remember(answers: list[list[list[list[int]]]]) -> None:
            for shape, answer in zip(shapes, answers):
                self._answers[str(shape)] = [[(row, col) for row, col in bites] for bites in answer]

        return Task("analyse", [shapes], remember) if shapes else None

    def describe(self, say: Say) -> str:
        match = self._match
        if match.winner() or not (self.is_hinting() or self.shows_winning_bites()):
            return ""
        answer = self.answer(match.bar)
        if not answer:
            return say("analysing" if is_solvable(match.bar) else "unsolvable")
        winning, best = answer
        if trap := self.trap_shown():
            from chomp_app.board.traps import name_of

            key = "the_trap" if self.is_aiming() else "leaves_it"
            key = key if winning else key + "_no_win"
            words = name_of(trap, say, match.dividend)
            return sentence(say(key, trap=words, block=match.label(best[0])))
        leaders_ply = match.at if winning else match.at + 1
        leader = say("winning", who=who(match, leaders_ply, say))
        blocks = ", ".join(match.label(bite) for bite in winning)
        return leader + " " + say("winning_bites" if winning else "no_winning_bite", blocks=blocks)

    def marks(self) -> list[tuple[Bite, str]]:
        match = self._match
        answer = self.answer(match.bar)
        if not answer:
            return []
        winning, best = answer
        marks = [(bite, "win") for bite in winning if self.shows_winning_bites()]
        if self.is_at_mistake():
            marks.append((match.bites[match.at], "wrong"))
        if self.hinted is match.bar:
            marks.append((best[0], "win" if winning else "hint"))
        return marks

    def has_review(self) -> bool:
        return self._match.is_over() or self.reviews_unfinished

    def mistakes(self) -> list[int]:
        """List the plies of a finished game at which a player could win and did not."""
        match = self._match
        if not self.has_review():
            return []
        plies = []
        for ply in range(len(match.moves)):
            winning, _ = self.answer(match.bars[ply]) or ([], [])
            if winning and match.bites[ply] not in winning:
                plies.append(ply)
        return plies

    def move_labels(self) -> list[str]:
        mistakes = self.mistakes()
        return [
            move + "?" if ply in mistakes else move for ply, move in enumerate(self._match.moves)
        ]

    def decisive_mistake(self) -> int | None:
        """Find the last ply at which the loser could have won."""
        plies = [ply for ply in self.mistakes() if ply % 2 == len(self._match.moves) % 2]
        return plies[-1] if plies and plies[-1] >= self._match.since else None

    def review(self, say: Say) -> tuple[str, list[tuple[int, str]]]:
        """Give a note on the whole game, and each mistake's ply with its text."""
        match = self._match
        entries = [(ply, self._describe_mistake(ply, say)) for ply in self.mistakes()]
        if not self.has_review():
            return "", []
        if self.task():
            return say("analysing"), entries
        unseen = [bar for bar in match.bars[: len(match.moves)] if not self.answer(bar)]
        if unseen:
            return say("review_from", number=len(unseen) + 1), entries
        return "" if entries else say("flawless"), entries

    def ask_next_hint(self) -> None:
        if self.is_hinting():
            self.hinted = self._match.bar
        self._aimed = self._match.bar

    def hint_label(self) -> str:
        if not self.is_aiming():
            return "hint"
        is_in_trap = self.trap_shown() == row_lengths(self._match.bar)
        return "best_try" if is_in_trap else "which_bite"

    def hide_answers(self) -> None:
        self.hinted = self.reviewed = self._aimed = None

    def is_hinting(self) -> bool:
        return self._aimed is self._match.bar or self.hinted is self._match.bar

    def is_aiming(self) -> bool:
        return self._aimed is self._match.bar and self.hinted is not self._match.bar

    def is_at_mistake(self) -> bool:
        return self.reviewed is self._match.bar and self._match.at in self.mistakes()

    def headline(self, say: Say) -> str:
        if not self.trap_shown():
            return ""
        if not self.is_hinting():
            return say("move_missed", number=self._match.at + 1)
        return say("aim_for" if self.best_trap(self._match.bar) else "in_a_trap")

    def trap_shown(self) -> list[int]:
        """Give the trap to aim for, or else the one that the player is in."""
        bar = self._match.bar
        if not ((self.is_hinting() or self.is_at_mistake()) and self.answer(bar)):
            return []
        return self.best_trap(bar) or row_lengths(bar)

    def best_trap(self, bar: Bar) -> list[int]:
        from chomp_solver import after_bite

        winning, best = self.answer(bar)
        return after_bite(row_lengths(bar), *best[0]) if winning else []

    def answer(self, bar: Bar) -> list[list[Bite]]:
        """Give [winning bites, best bites], or nothing if they are not known yet."""
        return self._answers.get(str(row_lengths(bar)), [])

    def shows_winning_bites(self) -> bool:
        return self._match.allows_help() and (self.is_on or self.reviewed is self._match.bar)

    def _describe_mistake(self, ply: int, say: Say) -> str:
        match = self._match
        blocks = say("or").join(match.label(bite) for bite in self.answer(match.bars[ply])[0])
        return say(
            "mistake",
            number=ply + 1,
            who=who(match, ply, say),
            block=match.moves[ply],
            blocks=blocks,
        )
