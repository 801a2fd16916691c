"""What a record holds beside its moves: every tag, comment and variation."""

from __future__ import annotations

from gamekit.fields import escape, unescape, whole_number
from gamekit.language import excerpt
from more_games.xiangqi.texts import TEXTS

# As a save writes it, with three characters for a space. The rest of its part is for the moves.
LONGEST_SAVED = 450_000
# The tag of a game whose file promised moves and had none.
MOVES_MISSING = ("Moves", "missing")
_CUT = "cut"


class Document:
    """A note is PGN text, and the number of plies before it. `saved` is what a save holds."""

    def __init__(
        self, tags: list[tuple[str, str]], notes: list[tuple[int, str]], saved: str = ""
    ) -> None:
        self.tags = tags
        self.notes = notes
        items = [f"t,{escape(name)}={escape(value)}" for name, value in tags]
        self.saved = saved or "|".join(items + [f"{ply},{_as_item(note)}" for ply, note in notes])

    def is_cut(self) -> bool:
        """Earlier releases saved a game without its notes if those were long."""
        return self.saved == _CUT or self.saved.endswith("|" + _CUT)

    def notes_at(self, ply: int) -> list[str]:
        return [note for place, note in self.notes if place == ply]


def read_document(text: str) -> Document | None:
    if not text:
        return None
    tags, notes = [], []
    for item in text.split("|"):
        kind, _, rest = item.partition(",")
        if kind == "t":
            name, _, value = rest.partition("=")
            tags.append((unescape(name), unescape(value)))
        elif (ply := whole_number(kind)) is not None and rest:
            notes.append((ply, unescape(rest)))
        elif item != _CUT:
            raise TEXTS.refusal("bad_note", text=excerpt(item))
    return Document(tags, notes, text)


def _as_item(note: str) -> str:
    return note.replace("%", "%25").replace("|", "%7C")


def as_comment(text: str) -> str:
    """PGN cannot escape a brace, so one inside a comment becomes its full-width twin."""
    text = text.replace("{", "｛").replace("}", "｝").replace("\x00", "")
    return "{" + "\n".join([line.strip() for line in text.strip().split("\n")]) + "}"


def as_tag(name: str, value: str) -> str:
    value = value.replace("\\", "\\\\").replace('"', '\\"').replace("\r", "").replace("\n", " ")
    return f'[{name} "{value}"]'
