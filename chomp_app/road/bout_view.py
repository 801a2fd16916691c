"""The controls of a stage and of the collection, with their pictures of traps."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.picture_view import draw_trap
from chomp_app.board.traps import key_of, shape_of
from chomp_app.board.words import sentence
from chomp_app.road.stage import TRAPS_IN_A_SITTING, WINS_NEEDED, Stage
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.computer.bout import Bout
    from chomp_app.mode import Host
    from chomp_app.road.practice import Practice
    from gamekit.language import Say
    from gamekit.web.dom import Action, Element


class BoutView:
    def __init__(self, router: Host, action: Action) -> None:
        self._router = router
        self._drawn: object = None
        dom.on_click("restart-bout", action(lambda: self._bout().start_over()))
        dom.on_button("shelves", action(lambda key: self._practice().choose(key)))

    def draw(self, say: Say, is_moving_on: bool) -> None:
        bout = self._bout()
        label = bout.restart_label()
        dom.set_text("restart-bout", say(label))
        dom.lead_with("restart-bout", label != "restart_bout" and not is_moving_on)
        if isinstance(bout, Stage):
            self._draw_stage(bout, say)
        else:
            self._draw_collection(self._practice(), say)

    def _bout(self) -> Bout:
        return cast("Bout", self._router.shown())

    def _practice(self) -> Practice:
        return cast("Practice", self._router.open("traps"))

    def _draw_stage(self, stage: Stage, say: Say) -> None:
        dom.set_text("ending", stage.ending(say))
        collected = stage.collected()
        total = len(stage.traps())
        traps = say("so_many_of", count=len(collected), total=total) if total else "…"
        dom.set_text("stage-traps", traps)
        dom.set_text("stage-wins", say("so_many_of", count=stage.wins_here(), total=WINS_NEEDED))
        sittings = say("sitting_note", count=TRAPS_IN_A_SITTING) if stage.sittings() > 1 else ""
        dom.set_text("stage-note", say("stage_note", wins=WINS_NEEDED) + " " + sittings)
        dom.show("stage-note", stage.name not in stage.passed)
        if not self._is_stale(stage.sitting(), say):
            return
        shelf = dom.by_id("stage-shelf")
        shelf.replaceChildren()
        for key in stage.sitting():
            tile = dom.add(shelf, "span", text="" if key else "?")
            if key:
                self._fill(tile, key, say)
            else:
                tile.role = "img"
                tile.ariaLabel = say("hidden_trap")

    def _draw_collection(self, practice: Practice, say: Say) -> None:
        traps = self._router.collection().traps
        dom.set_text("trap-count", say("your_traps", count=len(traps)))
        dom.set_text("collection-help", say("collection_help"))
        if self._is_stale(len(traps), say):
            shelves = dom.by_id("shelves")
            shelves.replaceChildren()
            for family, keys in practice.shelves():
                name = say("trap_" + family if family else "other_traps")
                dom.add(shelves, "h2", text=sentence(name))
                shelf = dom.add(shelves, "div", "shelf")
                for key in keys:
                    button = dom.add(shelf, "button")
                    button.value = key
                    self._fill(button, key, say)
        dom.press_chosen("shelves", key_of(practice.start()))

    def _fill(self, tile: Element, key: str, say: Say) -> None:
        draw_trap(tile, shape_of(key), self._router.is_flipped, say)

    def _is_stale(self, contents: object, say: Say) -> bool:
        look = (contents, self._router.mode, self._router.is_flipped, say("language"))
        is_stale = look != self._drawn
        self._drawn = look
        return is_stale
