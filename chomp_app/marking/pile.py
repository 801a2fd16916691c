"""All the hand-ins that the teacher has, as their words. Nothing else about them is stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.assignment import Assignment, assignment_from
from chomp_app.homework.hand_in import CHECKSUM_LENGTH, OPENING, HandIn, read_hand_in
from chomp_app.marking.finder import words_in
from chomp_app.marking.texts import TEXTS
from gamekit.language import Refusal

if TYPE_CHECKING:
    from gamekit.fields import Fields

MOST_LETTERS = 1_000_000  # The player's own games need room in the storage too.
_LETTERS_IN_A_PART = 100_000
_KEPT_OF_A_CUT_WORD = 2000
_KEY = "hand_ins_"


class Sheet:
    """One hand-in as it came. Without an `assignment`, it is cut off or damaged."""

    def __init__(self, word: str, hand_in: HandIn, assignment: Assignment | None) -> None:
        self.word = word if assignment else word[:_KEPT_OF_A_CUT_WORD]
        self.hand_in = hand_in
        self.assignment = assignment
        self.checksum = word[len(OPENING) :][:CHECKSUM_LENGTH]

    def key(self) -> str:
        """A later hand-in of the same work has the same key."""
        return self.hand_in.work + self.hand_in.code if self.assignment else self.checksum


class Pile:
    """It never changes. Adding to it gives a new one, so a refusal leaves it as it was."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self.sheets = latest(sheets)
        self.fields = _as_parts([sheet.word for sheet in self.sheets])

    def with_more(self, sheets: list[Sheet]) -> Pile:
        pile = Pile(self.sheets + sheets)
        if sum([len(sheet.word) for sheet in pile.sheets]) > MOST_LETTERS:
            raise TEXTS.refusal("pile_is_full", limit=MOST_LETTERS)
        return pile

    def assignments(self) -> list[Assignment]:
        """List them in the order in which their first hand-ins came."""
        codes: set[str] = set()
        found = []
        for sheet in self.sheets:
            if sheet.assignment and sheet.hand_in.code not in codes:
                codes.add(sheet.hand_in.code)
                found.append(sheet.assignment)
        return found

    def sheets_for(self, code: str) -> list[Sheet]:
        """One that is cut off before it tells its assignment belongs to them all."""
        codes = {sheet.hand_in.code for sheet in self.sheets if sheet.assignment}
        return [
            sheet
            for sheet in self.sheets
            if sheet.hand_in.code == code or sheet.hand_in.code not in codes
        ]

    def parts(self) -> dict[str, tuple[str, ...]]:
        return {key: (key,) for key, _ in self.fields}


class SheetReader:
    """A class has one assignment, which is read only once."""

    def __init__(self) -> None:
        self._assignments: dict[str, Assignment | None] = {}

    def read(self, word: str) -> Sheet:
        hand_in = read_hand_in(word)
        return Sheet(word, hand_in, self._assignment(hand_in.code) if hand_in.is_whole else None)

    def _assignment(self, code: str) -> Assignment | None:
        if code not in self._assignments:
            try:
                assignment = assignment_from(code)
                self._assignments[code] = assignment if assignment.code() == code else None
            except Refusal:
                self._assignments[code] = None
        return self._assignments[code]


def read_sheets(fields: Fields) -> list[Sheet]:
    reader = SheetReader()
    keys = [key for key in fields.unread_keys() if key.startswith(_KEY)]
    return [reader.read(word) for key in keys for word in words_in(fields.text(key))]


def latest(sheets: list[Sheet]) -> list[Sheet]:
    """Keep the latest of each work, in the place of its first."""
    places: dict[str, int] = {}
    kept: list[Sheet] = []
    for sheet in sheets:
        place = places.setdefault(sheet.key(), len(kept))
        if place == len(kept):
            kept.append(sheet)
        elif _rank(sheet) > _rank(kept[place]):
            kept[place] = sheet
    whole = [sheet for sheet in kept if sheet.assignment]
    return [sheet for sheet in kept if sheet.assignment or not _is_made_good(sheet, whole)]


def _rank(sheet: Sheet) -> tuple[int, str]:
    return sheet.hand_in.revision, sheet.word


def _is_made_good(cut: Sheet, whole: list[Sheet]) -> bool:
    """A mail may show a shortened link beside the real one, or the pupil has sent it again."""
    for sheet in whole:
        is_same_work = sheet.hand_in.work == cut.hand_in.work
        if is_same_work and sheet.hand_in.revision >= cut.hand_in.revision:
            return True
        if sheet.checksum.startswith(cut.checksum):
            return True
    return False


def _as_parts(words: list[str]) -> list[tuple[str, object]]:
    parts: list[list[str]] = []
    room = 0
    for word in words:
        if len(word) > room:
            parts.append([])
            room = _LETTERS_IN_A_PART
        parts[-1].append(word)
        room -= len(word)
    return [(f"{_KEY}{number:02d}", ",".join(part)) for number, part in enumerate(parts, 1)]
