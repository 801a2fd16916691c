"""The standings, in letters large enough for the back of a classroom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.tournament.words import progress_words
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.tournament.results import Results
    from gamekit.language import Say
    from gamekit.web.dom import Element


class StandingsView:
    def __init__(self) -> None:
        self._body = dom.by_id("standings").lastElementChild
        self._rows: list[Element] = []
        self._drawn: list[object] = []

    def draw(self, results: Results, names: list[str], is_live: bool, say: Say) -> None:
        dom.show("tournament-progress", is_live)
        dom.by_id("games-bar").value = results.pairs_played / results.pair_count()
        dom.set_text("games-played", progress_words(results, "games_played", say))
        if len(names) != len(self._rows):
            self._build(len(names))
        for place, (rank, bot, won, lost, _) in enumerate(results.standings()):
            texts = [str(rank) if won or lost else "", names[bot], str(won), str(lost)]
            if texts != self._drawn[place]:
                self._drawn[place] = texts
                row = self._rows[place]
                row.style.setProperty("--share", f"{100 * won // max(1, won + lost)}%")
                for cell, text in zip(row.children, texts):
                    cell.textContent = text

    def _build(self, count: int) -> None:
        self._body.replaceChildren()
        self._body.style.setProperty("--count", count)
        self._rows = [dom.add(self._body, "tr") for _ in range(count)]
        self._drawn = [None] * count
        for row in self._rows:
            dom.add(row, "td")
            dom.add(row, "th").scope = "row"
            dom.add(row, "td")
            dom.add(row, "td")
