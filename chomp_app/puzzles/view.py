"""The Puzzles screen's counters and buttons, the traps to know, and the day's end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.picture_view import draw_trap, picture
from chomp_app.board.traps import name_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.match import size_of
from chomp_app.puzzles.positions import TRAPS, positions_of
from chomp_app.puzzles.state import LEVEL_NAMES, weekday
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.puzzles.state import Puzzles
    from gamekit.language import Say
    from gamekit.web.dom import Action


class PuzzleView:
    def __init__(self, puzzles: Puzzles, action: Action) -> None:
        self._puzzles = puzzles
        self._drawn: object = None
        dom.on_click("next-puzzle", action(puzzles.go_on))
        dom.on_click("daily", action(puzzles.open_today))
        dom.on_click("puzzle-hint", action(lambda: puzzles.give_help("hinted")))
        dom.on_click("show-answer", action(lambda: puzzles.give_help("shown")))

    def draw(self, say: Say) -> None:
        puzzles = self._puzzles
        step = puzzles.step
        is_day_over = puzzles.is_day_over()
        level = say("practice_level", level=puzzles.practice.level)
        dom.set_text("puzzle-step", say("puzzle_of", number=step) if step else level)
        dom.set_text("streak-name", say("days_in_a_row" if step else "streak"))
        streak = puzzles.days.run(puzzles.day) if step else puzzles.practice.streak
        dom.set_text("streak", str(streak))
        dom.set_text("next-puzzle", say("to_practise" if is_day_over else "next_puzzle"))
        dom.lead_with("next-puzzle", not is_day_over)
        dom.show("next-puzzle", puzzles.is_over())
        dom.show("puzzle-hint", not (puzzles.is_over() or puzzles.help))
        dom.show("show-answer", bool(puzzles.help))
        dom.enable("show-answer", puzzles.help != "shown")
        dom.show("share-result", is_day_over)
        dom.show("day-end", is_day_over)
        dom.show("daily", not step)
        look = (puzzles.router.is_flipped, say("language"))
        if look != self._drawn:
            self._drawn = look
            self._draw_traps(say)
        if is_day_over:
            self._draw_day(say)

    def _draw_traps(self, say: Say) -> None:
        for name, keys in (
            ("simple-traps", ("4,3", "2,2,1", "4,1,1,1")),
            ("harder-traps", sum(TRAPS[1:], ())),
        ):
            dom.by_id(name).replaceChildren()
            for key in keys:
                tile = dom.add(dom.by_id(name), "span")
                draw_trap(tile, shape_of(key), self._puzzles.router.is_flipped, say)
                dom.add(tile, "small", text=sentence(name_of(shape_of(key), say)))

    def _draw_day(self, say: Say) -> None:
        days = self._puzzles.days
        today = self._puzzles.day
        dom.by_id("day-results").replaceChildren()
        for level, shape, result in zip(LEVEL_NAMES, positions_of(today), days.results(today)):
            outcome, misses = result
            tries = say("puzzle_tries", count=misses + 1) if misses else say("one_try")
            aid = say("was_" + outcome) if outcome in {"helped", "solved"} else ""
            item = dom.add(dom.by_id("day-results"), "li")
            picture(item, shape, size_of(shape), self._puzzles.router.is_flipped)
            dom.add(item, "b", text=say("level_" + level))
            dom.add(item, "span", text=tries)
            dom.add(item, "small", text=aid)
        dom.by_id("week").replaceChildren()
        for day in range(today - 6, today + 1):
            state = "day_in_run" if days.counts(day) else "day_not_in_run"
            item = dom.add(dom.by_id("week"), "li", state, weekday(day, say)[:3])
            item.ariaLabel = say(state, day=weekday(day, say))
