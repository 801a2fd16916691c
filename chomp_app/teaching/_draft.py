"""The code in the bot's editor, as it comes from a file, a save or another save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.teaching.texts import TEXTS
from gamekit.language import excerpt

if TYPE_CHECKING:
    from gamekit.fields import Fields

LONGEST_CODE = 20_000
STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Return (row, col), counted from 0."""
    shape = row_lengths(bar)  # Such as [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # The last block. Can you do better?
'''
_DIVIDER = "\n\n# " + "-" * 40 + "\n# "


def read_file(name: str, text: str | None) -> str:
    """Give the code of a file, whose text is None if it is not UTF-8."""
    name = excerpt(name, 40)
    if text is None or "\0" in text:
        raise TEXTS.refusal("bot_file_not_text", name=name)
    code = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(code) > LONGEST_CODE:
        raise TEXTS.refusal("bot_file_too_long", name=name, limit=LONGEST_CODE)
    if not code.strip():
        raise TEXTS.refusal("bot_file_empty", name=name)
    return code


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
