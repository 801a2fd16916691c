"""The shell's way to a file and back. `gamekit/saving/backup.py` decides what it holds."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase, Refusal
from gamekit.saving import backup
from gamekit.saving.backup_texts import TEXTS
from gamekit.saving.store import LONGEST_PART
from gamekit.state import BRIEF, UNTIL_CLOSED
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.jobs import Job
    from gamekit.saving.keeper import Keeper
    from gamekit.state import State

__all__ = ["TEXTS", "Loading", "save"]

_SLICE_MS = 25


def save(keeper: Keeper) -> None:
    state = keeper.state
    js.guards.storage.persist(True)
    entries = backup.entries_of(keeper)
    pieces = js.Array.new()  # One text of it all could be too large for Python's heap.
    for index, (key, text) in enumerate(entries):
        opening = ",\n" if index else "{\n"
        pieces.push(f"{opening}{json.dumps(key)}: {json.dumps(text)}")
    pieces.push("\n}\n")
    js.guards.download(f"chomp-{js.guards.isoDate(js.guards.today())}.json", pieces)
    state.notify(Phrase("file_saved", games=backup.games_in(entries, _titles())), BRIEF)
    _warn_of_firefox(state)


class Loading:
    """Load a file in slices, between which the page draws and the player may play on."""

    def __init__(
        self,
        file: Any,
        keeper: Keeper,
        catch_up: Callable[[], object],
        draw_notices: Callable[[], object],
        done: Callable[[], object],
    ) -> None:
        self._keeper = keeper
        self._catch_up = catch_up
        self._draw_notices = draw_notices
        self._done = done
        js.guards.storage.persist(True)
        js.guards.readEntries(file, backup.LARGEST_FILE_MB, LONGEST_PART + 2, self._begin)

    def _begin(self, found: Any) -> None:
        state = self._keeper.state
        state.end_last_words()
        state.notify(Phrase("file_loading"), UNTIL_CLOSED)
        self._job = self._load(found)
        self._do_a_slice()

    def _load(self, found: Any) -> Job[None]:
        state = self._keeper.state
        try:
            if not found.entries:
                backup.refuse_unparsed(found.beginning, found.isUtf8, found.megabytes)
            entries = ((entry[0], entry[1]) for entry in found.entries)
            yield from backup.load(self._keeper, entries, found.entries.length, _titles())
        except Refusal as cause:
            state.notify(Phrase("bad_file", cause=cause))
        else:
            _warn_of_firefox(state)

    def _do_a_slice(self) -> None:
        self._catch_up()
        clock = js.performance
        end = clock.now() + _SLICE_MS
        if backup.advance(self._keeper, self._job, lambda: clock.now() < end):
            self._draw_notices()
            js.window.setTimeout(self._do_a_slice, 0)
        else:
            self._keeper.state.withdraw("file_loading")
            self._done()


def _titles() -> dict[str, str]:
    """The page's links to the games tell how their names are spelt."""
    return {link.textContent.lower(): link.textContent for link in dom.find_all("nav a")}


def _warn_of_firefox(state: State) -> None:
    if js.location.protocol == "file:" and "Firefox" in js.navigator.userAgent:
        state.notify(Phrase("file_in_firefox"), UNTIL_CLOSED)
