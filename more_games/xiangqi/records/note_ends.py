"""Find where a note ends inside a line, as in a game that is pasted as one paragraph."""

from __future__ import annotations

from typing import TYPE_CHECKING

from more_games.xiangqi.notation import narrow
from more_games.xiangqi.records import prose

if TYPE_CHECKING:
    from collections.abc import Iterator

_LONGEST_MOVE = 5
_ROUND = 9  # The length of two moves with a space between them, which leaves no room for a cue.


def cut_after_notes(line: str) -> Iterator[str]:
    """Cut a line wherever a note in it ends, and the game's moves go on. "" is only a pause."""
    if len(line.encode("utf-8", "replace")) == len(line):
        yield line
        return
    marked = line.replace("\x00", "")
    for char in ".．、。】":
        marked = marked.replace(char, char + "\x00")
    pieces = marked.split("\x00")
    uncut = []
    depth = 0
    for index, piece in enumerate(pieces[:-1]):
        depth += piece.count("{") - piece.count("}")
        at = -1 if depth else _end_of_note(piece, "".join(pieces[index + 1 : index + 12]))
        if at < 0:
            uncut.append(piece)
        else:
            yield ("".join(uncut) + piece[:at]).strip()
            uncut = [piece[at:]]
        if index % 100 == 99:
            yield ""
    yield ("".join(uncut) + pieces[-1]).strip()


def _end_of_note(piece: str, ahead: str) -> int:
    """`piece` ends in a full stop, a bracket or a move number's dot. Give -1 for no end."""
    if piece[-1] == "】":
        return len(piece)
    if piece[-1] == "。":
        return len(piece) if _begins_with_moves(ahead.strip()) else -1
    at = len(piece) - 1
    while at and piece[at - 1] in prose.DIGITS:
        at -= 1
    number = narrow(piece[at:-1])
    # In "马8进72.", the number has taken the move's last digit.
    if not number or _ends_as_move(piece[: at + 1]):
        return -1
    is_end = _ends_note(piece[:at].strip(), number, ahead) and prose.move_number("1." + ahead[:40])
    return at if is_end else -1


def _begins_with_moves(text: str) -> bool:
    word = "".join(text[:40].split()[:1])
    stands_alone = 0 < len(word) <= _LONGEST_MOVE and word[-1] not in "。，"
    return bool(prose.move_number(text)) or (stands_alone and prose.is_attempt(word))


def _ends_note(before: str, number: str, ahead: str) -> bool:
    """Tell a move number of the game's from one of a note's own variation."""
    if not before:
        return False
    is_after_move = _ends_as_move(before[:-1] if before[-1] in prose.COMMAS + "；" else before)
    if is_after_move and (len(before) <= _ROUND or not prose.has_cue(before)):
        return False
    is_header_value = before[-1] in prose.COLONS and number == "1"
    if is_header_value or prose.leads_in(before):
        return False
    if is_after_move or prose.is_unfinished(before):
        return prose.is_bare(ahead)  # A variation would end as a sentence does.
    return before[-1] > "~"


def _ends_as_move(text: str) -> bool:
    return len(text) > 1 and text[-2] in "進进退平" and text[-1] in prose.NUMERALS + prose.DIGITS
