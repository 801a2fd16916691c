"""Hints, the analysis view and the review. The worker's answers are kept by shape."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import PLAYERS
from chomp_core import check_winner, row_lengths
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.web.page import ChompPage
    from gamekit.web.dom import Element


class AnalysisView:
    def __init__(self, page: ChompPage) -> None:
        self._page = page
        self.is_on = False
        self._answers: dict[str, list[list[tuple[int, int]]]] = {}
        self._hint_for: list[list[str]] | None = None
        self._reviewed: list[list[str]] | None = None
        self._review_drawn: list[tuple[int, str]] = []
        dom.on_click("hint", self._ask_hint)
        dom.on_change("analysis", lambda _value: self._toggle())
        dom.on_child(dom.by_id("review-list"), "click", "button", self._show_mistake)

    def forget_match(self) -> None:
        self._answers = {}
        self._hint_for = self._reviewed = None

    def request(self) -> bool:
        """Ask the worker for what is to be shown but not yet known. Return whether there is any."""
        match = self._page.match
        bars = [match.bar] if self.is_on or self._hint_for is match.bar else []
        if self._is_finished():
            bars = match.bars[: len(match.moves)]
        shapes = [row_lengths(bar) for bar in bars if not (check_winner(bar) or self._answer(bar))]

        def remember(answers: list[list[list[list[int]]]]) -> None:
            for shape, answer in zip(shapes, answers):
                self._answers[str(shape)] = [[(row, col) for row, col in bites] for bites in answer]
            self._page.draw()
            self._page.advance()

        if shapes:
            self._page.thinker.ask("analyse", [shapes], remember)
        return bool(shapes)

    def describe(self) -> str:
        match, say = self._page.match, self._page.say
        is_hint = self._hint_for is match.bar
        if match.winner() or not (is_hint or self._shows_winning_bites()):
            return ""
        answer = self._answer(match.bar)
        if not answer:
            return say("analysing")
        winning, best = answer
        if is_hint:
            return say("hint_wins" if winning else "hint_resists", block=match.label(best[0]))
        leader = say("winning_" + PLAYERS[(match.at + (not winning)) % 2])
        blocks = ", ".join(match.label(bite) for bite in winning)
        return leader + " " + say("winning_bites" if winning else "no_winning_bite", blocks=blocks)

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        match = self._page.match
        answer = self._answer(match.bar)
        if not answer:
            return []
        marks = [(bite, "win") for bite in answer[0] if self._shows_winning_bites()]
        if self._reviewed is match.bar and match.at in self.mistakes():
            marks.append((match.bites[match.at], "wrong"))
        if self._hint_for is match.bar:
            marks.append((answer[1][0], "win" if answer[0] else "hint"))
        return marks

    def mistakes(self) -> list[int]:
        """List the plies of a finished game at which a player could win and did not."""
        match = self._page.match
        plies = range(len(match.moves) if self._is_finished() else 0)
        answers = [(ply, self._answer(match.bars[ply])) for ply in plies]
        return [
            ply for ply, known in answers if known and known[0] and match.bites[ply] not in known[0]
        ]

    def draw(self) -> None:
        match, say = self._page.match, self._page.say
        dom.by_id("analysis").checked = self.is_on
        dom.enable("hint", not match.winner() and not match.computer_moves_at(match.at))
        dom.show("review", self._is_finished())
        entries = [(ply, self._describe_mistake(ply)) for ply in self.mistakes()]
        if self._is_finished():
            is_known = all(self._answer(bar) for bar in match.bars[: len(match.moves)])
            dom.set_text(
                "review-note", "" if entries else say("flawless" if is_known else "analysing")
            )
        if entries != self._review_drawn:
            self._review_drawn = entries
            dom.by_id("review-list").replaceChildren()
            for ply, text in entries:
                dom.add(dom.add(dom.by_id("review-list"), "li"), "button", text=text).value = ply

    def _answer(self, bar: list[list[str]]) -> list[list[tuple[int, int]]]:
        """Give [winning bites, best bites], or nothing if they are not known yet."""
        return self._answers.get(str(row_lengths(bar)), [])

    def _is_finished(self) -> bool:
        return bool(self._page.match.moves) and not self._page.match.is_unfinished()

    def _shows_winning_bites(self) -> bool:
        return self.is_on or self._reviewed is self._page.match.bar

    def _describe_mistake(self, ply: int) -> str:
        match, say = self._page.match, self._page.say
        blocks = say("or").join(match.label(bite) for bite in self._answer(match.bars[ply])[0])
        return say("mistake", number=ply + 1, block=match.moves[ply], blocks=blocks)

    def _ask_hint(self) -> None:
        self._hint_for = self._page.match.bar
        self._page.changed()

    def _toggle(self) -> None:
        self.is_on = not self.is_on
        self._page.changed()

    def _show_mistake(self, button: Element) -> None:
        self._page.match.go_to(int(button.value))
        self._reviewed = self._page.match.bar
        self._page.changed()
