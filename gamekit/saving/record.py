"""One game as it is stored. It is only text, since replaying every game in a list would be slow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import unescape, whole_number
from gamekit.language import Refusal, excerpt
from gamekit.saving.store import SAVE_VERSION, without_version
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Sequence

ID_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_ID = 20
FACTS_KEY = "game_record"

# A record's standing. Only the player's own can count.
OWN = ""
SEEN = "seen"  # Somebody else's, which has only been looked at.
OLD = "old"  # From a time when the score was kept beside the games.
APART = "apart"  # It is part of something else, such as a homework, and is in no list.
_APART_MARK = "!"  # It begins such a record's name, which so comes before all that are listed.


class Record:
    """`text` is the match: its start, its players and its moves.

    Its first `inherited` moves were not played in it: they came by link, or from the game `source`.
    """

    def __init__(self, identity: str, text: str = "") -> None:
        self.id = identity
        self.text = text
        self.day = 0  # Of its last move, counted from 1970-01-01. 0 is unknown.
        self.result = ""  # A text key, once the game is finished.
        self.source = ""
        self.inherited = 0
        self.standing = OWN
        self.revision = 0  # It grows with each change.
        self.name = ""  # In the storage, once it is there.
        self.fault: Refusal | None = None  # Why it cannot be read. `text` is then all of it.

    def value(self, key: str) -> str:
        _, _, rest = ("&" + self.text).partition(f"&{key}=")
        return unescape(rest.partition("&")[0])

    def moves(self) -> list[str]:
        moves = self.value("moves")
        return moves.split(",") if moves else []

    def is_fixed(self) -> bool:
        """Nothing that is played can change a finished game, or somebody else's."""
        return bool(self.result) or self.standing == SEEN

    def is_practice(self) -> bool:
        return self.inherited > 0 and self.standing == OWN

    def counts(self) -> bool:
        return bool(self.result) and not self.inherited and self.standing == OWN

    def holds(self, other: Record, changing_keys: Sequence[str]) -> bool:
        """Tell whether this copy of a game has got as far as another, and by the same way."""
        if other.fault:
            return False
        moves = other.moves()
        if not begins_with(self.moves(), moves):
            return False
        if other.result and not (self.result and self.moves() == moves):
            return False
        free_keys = ["moves"] + list(changing_keys)
        if len(moves) < 2 and not other.result:  # The second player may still change.
            free_keys += ["opponent", "computer"]
        fields = self.text.split("&")
        return all(f in fields or f.partition("=")[0] in free_keys for f in other.text.split("&"))

    def rank(self) -> tuple[bool, int, int, str]:
        """Of two copies that have got equally far, every device keeps the higher."""
        is_in_old_score = self.standing == OLD and bool(self.result)
        return is_in_old_score, -self.inherited, self.revision, self.stored()

    def facts(self) -> str:
        numbers = f"{self.day},{self.inherited},{self.revision}"
        return f"{self.id},{self.result},{self.standing},{self.source},{numbers}"

    def stored(self) -> str:
        if self.fault:
            return self.text
        return f"{FACTS_KEY}={self.facts()}&{self.text}&v={SAVE_VERSION}"


def read_record(stored: str, name: str) -> Record:
    """A text that is no record gives one with a `fault`, so that it is still kept and listed."""
    try:
        facts, _, text = without_version(stored).partition("&")
        record = read_facts(facts[len(FACTS_KEY) + 1 :], text)
    except Refusal as cause:
        record = Record(id_in(name), stored)
        record.fault = cause
    record.name = name
    return record


def read_facts(facts: str, text: str) -> Record:
    words = facts.split(",")
    numbers = [whole_number(word) for word in words[4:]]
    if len(words) != 7 or None in numbers or not is_id(words[0]):
        raise TEXTS.refusal("bad_entry", text=excerpt(facts))
    record = Record(words[0], text)
    record.result, record.standing, record.source = words[1:4]
    record.day, record.inherited, record.revision = [number or 0 for number in numbers]
    return record


def is_id(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_ID and all(char in ID_LETTERS for char in text)


def fingerprint(text: str) -> int:
    """Give a number that is the same wherever this text is taken in."""
    number = len(text)
    for char in text[:400]:
        number = (number * 31 + ord(char)) % 30_000_001
    return number + 1


def name_for(place: int, identity: str, standing: str = OWN) -> str:
    """Names begin with a number, so that their order is that of the list."""
    return f"{_APART_MARK if standing == APART else ''}{place:09d}-{identity}"


def place_in(name: str) -> int:
    return whole_number(name.lstrip(_APART_MARK).partition("-")[0]) or 0


def id_in(name: str) -> str:
    return name.partition("-")[2]


def first_place_of(day: int) -> int:
    return min(day, 99_998) * 10_000


def begins_with(moves: list[str], start: list[str]) -> bool:
    return moves[: len(start)] == start
