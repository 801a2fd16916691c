"""The code in the bot's editor, as it is typed or comes from a file or a save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.texts import TEXTS
from gamekit.language import Refusal, excerpt

if TYPE_CHECKING:
    from gamekit.fields import Fields
    from gamekit.language import Say

LONGEST_CODE = 100_000  # A save writes a space as three characters, and its part has room for that.
STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Return (row, col), counted from 0."""
    shape = row_lengths(bar)  # Such as [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # The last block. Can you do better?
'''
SWEDISH_STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Returnera (rad, kolumn), räknade från 0."""
    shape = row_lengths(bar)  # Till exempel [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # Sista blocket. Kan du göra det bättre?
'''
_DIVIDER = "\n\n# " + "-" * 40 + "\n# "


class Draft:
    """`kept` is the code that a file or the starter has replaced, newest first."""

    def __init__(self) -> None:
        self.code = STARTER
        self.kept: list[str] = []
        self.refusal: Refusal | None = None  # Of the last file or edit.

    def edit(self, code: str) -> None:
        if code != self.code:
            self.refusal = None
        self.code = STARTER if code == SWEDISH_STARTER else code

    def shown_in(self, language: str) -> str:
        """The starter follows the language until it is changed."""
        return SWEDISH_STARTER if (self.code, language) == (STARTER, "sv") else self.code

    def open_file(self, name: str, code: str) -> None:
        if len(code) > LONGEST_CODE:
            self.refuse("bot_file_too_long", name)
        elif not code.strip():
            self.refuse("bot_file_empty", name)
        else:
            self.replace(code)

    def refuse(self, cause: str, file_name: str = "") -> None:
        self.refusal = TEXTS.refusal(cause, name=excerpt(file_name, 40), limit=LONGEST_CODE)

    def replace(self, code: str) -> None:
        self._put(code, self._own_code() + self.kept)

    def restore(self) -> None:
        """What was in the editor goes last, so that one comes to each version in turn."""
        if self.kept:
            self._put(self.kept[0], self.kept[1:] + self._own_code())

    def keep(self, versions: list[str]) -> None:
        self.kept = []
        for code in versions:
            if code and code != self.code and code not in self.kept:
                self.kept.append(code)

    def complaint(self, say: Say) -> str:
        return say(self.refusal.key, **self.refusal.values) if self.refusal else ""

    def _own_code(self) -> list[str]:
        return [self.code] if self.code.strip() and self.code != STARTER else []

    def _put(self, code: str, kept: list[str]) -> None:
        self.refusal = None
        self.edit(code)
        self.keep(kept)


def write_code(code: str) -> str:
    return "[" + code + "]"  # A value in a save loses the spaces at its ends.


def read_code(fields: Fields, key: str) -> str:
    return fields.text(key)[1:-1]


def joined(ours: str, theirs: str) -> str:
    """There is one editor, so a different bot goes below this one, as comments."""
    known = _bots_in(ours) + [STARTER]
    new = [bot for bot in _bots_in(theirs) if not any(bot in own for own in known)]
    if not new:
        return ours
    if ours == STARTER or ours in theirs:
        return theirs
    both = ours + "".join([_DIVIDER + bot.replace("\n", "\n# ") for bot in new])
    if len(both) > LONGEST_CODE:
        raise TEXTS.refusal("bots_too_long", limit=LONGEST_CODE)
    return both


def _bots_in(code: str) -> list[str]:
    """Give the bot itself, and those that earlier merges have put below it."""
    first, *others = code.split(_DIVIDER)
    return [first] + [comments.replace("\n# ", "\n") for comments in others]
