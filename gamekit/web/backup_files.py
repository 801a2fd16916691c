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

    from gamekit.saving.keeper import Keeper
    from gamekit.state import State

__all__ = ["TEXTS", "load", "read", "save"]


def save(keeper: Keeper, state: State) -> None:
    entries = backup.entries_of(keeper)
    pieces = js.Array.new()  # One text of it all could be too large for Python's heap.
    for index, (key, text) in enumerate(entries):
        opening = ",\n" if index else "{\n"
        pieces.push(f"{opening}{json.dumps(key)}: {json.dumps(text)}")
    pieces.push("\n}\n")
    js.guards.download(f"chomp-{js.guards.isoDate(js.guards.today())}.json", pieces)
    state.notify(Phrase("file_saved", games=backup.games_in(entries, _titles())), BRIEF)
    _warn_of_firefox(state)


def read(file: Any, done: Callable[[Any], object]) -> None:
    js.guards.readEntries(file, backup.LARGEST_FILE_MB, LONGEST_PART + 2, done)


def load(keeper: Keeper, state: State, found: Any) -> None:
    try:
        if not found.entries:
            backup.refuse_unparsed(found.beginning, found.isUtf8, found.megabytes)
        backup.load(keeper, state, [(entry[0], entry[1]) for entry in found.entries], _titles())
    except Refusal as cause:
        state.notify(Phrase("bad_file", cause=cause))
    else:
        _warn_of_firefox(state)


def _titles() -> dict[str, str]:
    """The page's links to the games tell how their names are spelt."""
    return {link.textContent.lower(): link.textContent for link in dom.find_all("nav a")}


def _warn_of_firefox(state: State) -> None:
    if js.location.protocol == "file:" and "Firefox" in js.navigator.userAgent:
        state.notify(Phrase("file_in_firefox"), UNTIL_CLOSED)
