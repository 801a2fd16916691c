"""What a record holds beside its moves: every tag, comment and variation."""

from __future__ import annotations

from gamekit.fields import escape, unescape, whole_number
from gamekit.language import excerpt
from more_games.xiangqi.texts import TEXTS

# A save has 100,000 characters for the game on the board, whose moves may take 16,000.
LONGEST_SAVED = 75_000
_CUT = "cut"


class Document:
    """A note is PGN text, and the number of plies before it. `saved` is what a save holds."""

    def __init__(self, tags: list[tuple[str, str]], notes: list[tuple[int, str]]) -> None:
        self.tags = tags
        self.notes = notes
        self.is_cut = False  # It has come back from a save that had no room for all of it.
        items = [f"t,{escape(name)}={escape(value)}" for name, value in tags]
        self.text = "|".join(items + [f"{ply},{escape(note)}" for ply, note in notes])
        forms = (self.text, "|".join(items + [_CUT]), _CUT)
        self.saved = next(form for form in forms if len(escape(form)) <= LONGEST_SAVED)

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
    document = Document(tags, notes)
    if text.split("|")[-1] == _CUT and len(escape(text)) <= LONGEST_SAVED:
        document.is_cut = True
        document.saved = text
    return document


def as_comment(text: str) -> str:
    """PGN cannot escape a brace, so one inside a comment becomes its full-width twin."""
    text = text.replace("{", "｛").replace("}", "｝").replace("\x00", "")
    return "{" + "\n".join([line.strip() for line in text.strip().split("\n")]) + "}"


def as_tag(name: str, value: str) -> str:
    value = value.replace("\\", "\\\\").replace('"', '\\"').replace("\r", "").replace("\n", " ")
    return f'[{name} "{value}"]'
