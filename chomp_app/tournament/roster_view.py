"""The place to drop a download, and the list of who enters with which file."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.tournament.roster import MOST_FILES, MOST_MEGABYTES, Entry, Roster
from chomp_app.tournament.words import fault_words
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.tournament.state import Tournament
    from gamekit.language import Say
    from gamekit.web.dom import Action, Element, Event

_LONGEST_TEXT = 200
_MOST_LEFT_OUT_SHOWN = 300
_MOST_LEFT_OUT_UNFOLDED = 8


class RosterView:
    def __init__(self, tournament: Tournament, action: Action) -> None:
        self._tournament = tournament
        self._open_class = action(tournament.open_class)
        self._tick = action(Roster.tick)
        self._rename = action(Roster.rename)
        self._choose_file = action(Roster.choose_file)
        self._roster: Roster | None = None
        self._rows: list[Element] = []
        self._drawn: object = None
        _on_files("open-class", self._open_class)
        _on_files("open-class-folder", self._open_class)
        _on_files("add-hand-in", action(tournament.add_hand_in))
        for kind in ("dragover", "drop"):
            js.document.addEventListener(kind, self._on_drag)
        js.document.addEventListener("dragleave", lambda _event: _light_up(False))
        dom.on_child(dom.by_id("entrants"), "input", "input, select", self._on_edit)
        dom.on_toggle("with-levels", action(tournament.add_levels))
        dom.on_text("tournament-seed", "input", _LONGEST_TEXT, action(tournament.choose_seed))

    def draw(self, say: Say) -> None:
        tournament = self._tournament
        roster = tournament.roster
        language = js.document.documentElement.lang
        dom.set_text(
            "class-error", tournament.file_error.explain(language) if tournament.file_error else ""
        )
        dom.show("roster", roster is not None and not tournament.hides_names)
        dom.show("roster-hidden", roster is not None and tournament.hides_names)
        dom.show("class-options", roster is not None)
        dom.show("class-progress", tournament.is_checking())
        dom.by_id("with-levels").checked = tournament.has_levels
        if not roster:
            return
        if (roster.entries, language) != self._drawn:
            self._drawn = (roster.entries, language)
            self._roster = roster
            self._build(roster, say)
        self._draw_left_out(roster, say)
        counts = {"checked": roster.checked_count(), "count": len(roster.entries)}
        dom.by_id("class-progress").value = roster.checked_count() / len(roster.entries)
        dom.by_id("class-progress").ariaLabel = say("class_checked", **counts)
        for entry, row in zip(roster.entries, self._rows):
            state = "waiting" if not entry.is_checked else "fault" if entry.fault else "loaded"
            if row.dataset.state != state:
                row.dataset.state = state
                row.lastElementChild.textContent = (
                    fault_words(entry.fault, False, say) if entry.fault else ""
                )

    def _build(self, roster: Roster, say: Say) -> None:
        dom.set_text(
            "roster-title", say("class_count", name=roster.name, count=len(roster.entries))
        )
        dom.by_id("entrants").replaceChildren()
        self._rows = []
        for place, entry in enumerate(roster.entries):
            row = dom.add(dom.by_id("entrants"), "li")
            row.dataset.place = place
            row.dataset.state = ""
            tick = dom.add(row, "input")
            tick.type = "checkbox"
            tick.checked = entry.is_ticked
            tick.ariaLabel = say("enters", name=entry.key)
            name = dom.add(row, "input")
            name.type = "text"
            name.value = entry.name
            name.placeholder = entry.key
            name.ariaLabel = say("name_for", path=entry.path)
            _add_files(row, entry, say)
            dom.add(row, "pre", "error")
            self._rows.append(row)
        dom.by_id("left-out").open = len(roster.reasons()) <= _MOST_LEFT_OUT_UNFOLDED

    def _draw_left_out(self, roster: Roster, say: Say) -> None:
        left_out = roster.reasons()
        dom.show("left-out", bool(left_out))
        dom.set_text("left-out-count", say("class_left_out", count=len(left_out)))
        shown = left_out[:_MOST_LEFT_OUT_SHOWN]
        dom.set_text("left-out-list", "\n".join([say(cause, name=name) for name, cause in shown]))

    def _on_edit(self, box: Element) -> None:
        place = int(box.parentElement.dataset.place)
        if box.type == "checkbox":
            self._tick(self._roster, place, box.checked)
        elif box.tagName == "SELECT":
            self._choose_file(self._roster, place, box.value)
        else:
            self._rename(self._roster, place, js.guards.boxText(box, _LONGEST_TEXT))

    def _on_drag(self, event: Event) -> None:
        """Anywhere will do, since a drop beside the mark would take the browser to the file."""
        is_open = self._tournament.router.shown() is self._tournament
        if is_open and event.dataTransfer.types.includes("Files"):
            event.preventDefault()
            _light_up(event.type == "dragover")
            if event.type == "drop":
                _read(event.dataTransfer, self._open_class)


def _add_files(row: Element, entry: Entry, say: Say) -> None:
    if len(entry.paths) == 1:
        dom.add(row, "span", "note", entry.path)
        return
    chooser = dom.add(row, "select")
    chooser.ariaLabel = say("file_for", name=entry.key)
    shared = _shared_folder(entry.paths)
    for path in entry.paths:
        dom.add(chooser, "option", text=path[len(shared) :]).value = path
    chooser.value = entry.path


def _shared_folder(paths: list[str]) -> str:
    """It would hide the part in which they differ."""
    folder = paths[0].partition("/")[0] + "/"
    return folder if all(path.startswith(folder) for path in paths) else ""


def _on_files(name: str, take: Callable[..., None]) -> None:
    dom.on_files(name, lambda chooser: _read(chooser, take))


def _read(source: object, take: Callable[..., None]) -> None:
    js.guards.readFiles(source, MOST_MEGABYTES, MOST_FILES, take)


def _light_up(is_on: bool) -> None:
    dom.by_id("drop-zone").classList.toggle("over", is_on)
