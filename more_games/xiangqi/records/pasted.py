"""Tell a game code or a link from a record, since both are pasted in the same places."""

from __future__ import annotations

from gamekit.fields import LONGEST_LINK
from more_games.xiangqi.records.headers import begins_tag, cut_position
from more_games.xiangqi.records.words import leading_number, starts_with_move

# The last is in the code of every game, so that one of another game is named as such.
_KEYS = ("moves=", "fen=", "opponent=", "&v=")


def is_game_code(text: str) -> bool:
    """A record may quote a link. A wrapped code may have a line that begins with a move."""
    if len(text) > LONGEST_LINK or "[DhtmlXQ" in text:
        return False
    has_key = False
    for line in [line.strip() for line in text.split("\n")]:
        has_key = has_key or any(key in line.lower().replace("%3d", "=") for key in _KEYS)
        _, fen, _ = cut_position(line)
        is_bare_record = not has_key and (fen or starts_with_move(line))
        if is_bare_record or begins_tag(line) or leading_number(line):
            return False
    return has_key
