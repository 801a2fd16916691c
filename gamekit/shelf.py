"""The games put aside, as version 1 of a save holds them. `earlier.py` takes them in."""

from __future__ import annotations

from gamekit.fields import Fields, escape, unescape
from gamekit.texts import TEXTS

MOST_KEPT = 100


class Shelf:
    """A game that a link replaced is *kept*. Of those that the player *left*, only the last is."""

    def __init__(self, kept: list[str], left: str) -> None:
        self._kept = kept
        self._left = left

    def games(self) -> list[str]:
        return self._kept + ([self._left] if self._left else [])

    def keep(self, text: str, in_place_of: str = "") -> None:
        kept = [other for other in self._kept if other not in (text, in_place_of)]
        if len(kept) >= MOST_KEPT:
            raise TEXTS.refusal("shelf_full", limit=MOST_KEPT)
        self.discard(text)
        self._kept = kept + [text]

    def leave(self, text: str) -> None:
        if text not in self._kept:
            self._left = text

    def discard(self, text: str) -> None:
        self._kept = [other for other in self._kept if other != text]
        if self._left == text:
            self._left = ""

    def fields(self) -> list[tuple[str, object]]:
        return [("aside", "|".join(escape(text) for text in self._kept)), ("left", self._left)]


def read_shelf(fields: Fields) -> Shelf:
    kept = [unescape(item) for item in fields.items("aside", "|")]
    if len(kept) > MOST_KEPT:
        raise TEXTS.refusal("shelf_full", limit=MOST_KEPT)
    return Shelf(kept, fields.text("left"))


def moves_of(text: str) -> list[str]:
    """List a game's moves without replaying it, or refusing it."""
    for field in text.split("&"):
        if field.startswith("moves="):
            return field[len("moves=") :].split(",")
    return []
