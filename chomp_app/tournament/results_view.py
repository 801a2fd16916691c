"""The podium, the cross table, the faults and the downloads."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.tournament import words
from gamekit.web import dom
from gamekit.web.grid import CELL, Grid, position

if TYPE_CHECKING:
    from chomp_app.tournament.results import Results
    from chomp_app.tournament.state import Tournament
    from gamekit.language import Say
    from gamekit.web.dom import Action, Element

_MOST_ON_THE_PODIUM = 5


class ResultsView:
    def __init__(self, tournament: Tournament, action: Action) -> None:
        self._tournament = tournament
        self._open_pair = action(tournament.open_pair)
        self._holder = dom.by_id("cross-table")
        self._grid = Grid(self._holder, self._choose)
        self._order: list[int] = []  # The bots, from the top. Row and column 0 hold their names.
        self._names: list[str] = []
        self._say: Say = str
        self._drawn: object = None
        download = action(tournament.download)
        root = js.document.documentElement
        site = js.location.href.split("#")[0]
        dom.on_button("tournament-files", lambda kind: download(kind, root.lang, site))
        dom.on_click("delete-results", action(tournament.delete_results))
        dom.on_click("restore-results", action(tournament.restore))
        for kind in ("focusin", "pointerover"):  # 10,000 labels would be slow to write beforehand.
            dom.on_child(self._holder, kind, "button" + CELL, self._label)

    def draw(self, names: list[str], say: Say) -> None:
        tournament = self._tournament
        results = tournament.results if tournament.scene == "results" else None
        dom.show("results-card", results is not None)
        dom.show("podium", bool(results and results.is_complete() and results.has_a_bite()))
        is_at_rest = tournament.scene in {"entrants", "results"}
        dom.show("restore-results", is_at_rest and tournament.shelf.replaced is not None)
        dom.set_text("restore-results", say("restore_results"))
        dom.set_text("file-note", say("making_file") if tournament.is_making_file() else "")
        if not results:
            return
        look = (results, results.pairs_played, results.final, names, say("nobody"))
        if look != self._drawn:
            self._drawn = look
            self._names = names
            self._say = say
            self._draw_podium(results)
            self._draw_cross_table(results)
            self._draw_notes(results)

    def _draw_podium(self, results: Results) -> None:
        dom.by_id("podium").replaceChildren()
        for place, bot in results.podium()[:_MOST_ON_THE_PODIUM]:
            step = dom.add(dom.by_id("podium"), "li", f"place-{place}")
            dom.add(step, "span", text=self._names[bot])
            dom.add(step, "b", text=str(place))

    def _draw_cross_table(self, results: Results) -> None:
        """Only numbers go in as HTML, which is much quicker than an element at a time."""
        self._order = [standing.bot for standing in results.standings()]
        each = results.games_for_a_pair
        dom.set_text("cross-title", self._say("cross_table", name=results.title))
        dom.set_text("cross-help", self._say("how_to_read", games=each))
        self._holder.replaceChildren()
        heads = self._add_row(0, "gridcell", "")
        for col, bot in enumerate(self._order, 1):
            _place(dom.add(heads, "span", text=self._names[bot]), "columnheader", 0, col)
        for row, bot in enumerate(self._order, 1):
            cells = []
            for col, other in enumerate(self._order, 1):
                marks = f'role="gridcell" tabindex="-1" data-row="{row}" data-col="{col}"'
                if results.has_met(bot, other):
                    wins = results.wins(bot, other)
                    cells.append(f'<button {marks} class="won-{4 * wins // each}">{wins}</button>')
                else:
                    cells.append(f"<span {marks}></span>")
            line = self._add_row(row, "rowheader", self._names[bot])
            line.insertAdjacentHTML("beforeend", "".join(cells))
        self._grid.move_to(1, 2, False)

    def _add_row(self, row: int, role: str, name: str) -> Element:
        line = dom.add(self._holder, "div")
        line.role = "row"
        _place(dom.add(line, "span", text=name), role, row, 0)
        return line

    def _draw_notes(self, results: Results) -> None:
        """A fault or a file that was left out may give a name away."""
        is_hidden = self._tournament.hides_names
        dom.fill("result-notes", [] if is_hidden else words.notes(results, self._names, self._say))
        dom.show("fault-list", bool(results.faults) and not is_hidden)
        dom.set_text("fault-title", self._say("first_faults"))
        dom.by_id("faults").replaceChildren()
        for bot in [] if is_hidden else sorted(results.faults):
            item = dom.add(dom.by_id("faults"), "li")
            dom.add(item, "b", text=self._names[bot])
            dom.add(item, "pre", text=results.faults[bot].words(self._say))

    def _choose(self, row: int, col: int) -> None:
        if row and col:
            self._open_pair(self._order[row - 1], self._order[col - 1])

    def _label(self, cell: Element) -> None:
        first, second = [self._names[self._order[place - 1]] for place in position(cell)]
        label = self._say("pair_cell", first=first, second=second, wins=cell.textContent)
        cell.title = cell.ariaLabel = label


def _place(cell: Element, role: str, row: int, col: int) -> None:
    cell.role = role
    cell.tabIndex = -1
    cell.setAttribute("data-row", row)
    cell.setAttribute("data-col", col)
