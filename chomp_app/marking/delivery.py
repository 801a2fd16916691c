"""A *delivery* is what one paste, one drop or one link holds."""

from __future__ import annotations

from chomp_app.marking.finder import words_in
from chomp_app.marking.pile import Sheet, SheetReader

MOST_MEGABYTES = 20
MOST_FILES = 1000


class Delivery:
    """A long text is read a piece at a time."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.has_single_games = False
        self._reader = SheetReader()
        self._seen: set[str] = set()

    def read(self, text: str) -> None:
        self.has_single_games = self.has_single_games or "moves=" in text
        for word in words_in(text):
            if word not in self._seen:
                self._seen.add(word)
                self.sheets.append(self._reader.read(word))
