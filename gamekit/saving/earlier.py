"""The list of earlier games. It works on their texts, since replaying a hundred would be slow.

A *line* is one run of moves. A game has several once a move is undone and another is played.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import escape, unescape, whole_number
from gamekit.language import excerpt
from gamekit.saving.store import is_earlier_game
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from gamekit.fields import Fields

MOST_KEPT = 100
MOST_CHARACTERS = 400_000  # The browser gives all four games about five million.
CURSOR_KEYS = ("at", "v")


class Line:
    """`text` is the match's save, and `ending` names its result, or is "" while it has none.

    The rest is shared by all lines of one game: its `number`, who has its `point`, the `day` that
    it was last played (0 if unknown), and whether it `is_linked`: sent or received by link.
    A game that needs one of the two settings below names a subclass as its state's `line_kind`.
    """

    counting_keys: tuple[str, ...] = ()  # They only count something, so they are never settings.
    source_key = ""  # It holds the number of another game, under which this one is listed.

    def __init__(self, text: str, number: int = 0, ending: str = "", point: str = "") -> None:
        self.text = text
        self.number = number
        self.ending = ending
        self.point = point
        self.day = 0
        self.is_linked = False
        self.escaped = escape(text)
        self.place = 0  # In the list, whose games are stored apart.

    def value(self, key: str) -> str:
        if key + "=" not in self.text:
            return ""
        found = [field for field in self.text.split("&") if field.startswith(key + "=")]
        return unescape(found[0][len(key) + 1 :]) if found else ""

    def moves(self) -> list[str]:
        moves = self.value("moves")
        return moves.split(",") if moves else []

    def moves_on_board(self) -> list[str]:
        at = whole_number(self.value("at"))
        return self.moves() if at is None else self.moves()[:at]

    def settings(self, changing_keys: Sequence[str]) -> list[str]:
        ignored = self.counting_keys + tuple(changing_keys)
        return [field for field in self.text.split("&") if field.split("=")[0] not in ignored]

    def holds(self, other: Line) -> bool:
        """Tell whether nothing is lost if this line is kept and the other is not."""
        if self.number != other.number:
            return False
        if other.ending:  # Its players and its result are facts.
            return self.settings(CURSOR_KEYS) == other.settings(CURSOR_KEYS)
        return begins_with(self.moves(), other.moves())

    def with_text(self, text: str, ending: str) -> Line:
        """Give another line of the same game."""
        line = type(self)(text, self.number, ending, self.point)
        line.day = self.day
        line.is_linked = self.is_linked
        return line

    def listed_under(self) -> int:
        source = whole_number(self.value(self.source_key)) if self.source_key else None
        return self.number if source is None else source

    def entry(self) -> str:
        facts = f"{self.number}:{self.place}:{self.day}:{int(self.is_linked)}"
        return f"{facts},{self.ending},{self.point},{self.escaped}"


class EarlierGames:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines  # Oldest first.
        # A list that a merge has made longer than usual does not shrink by itself.
        self._most_lines = max(MOST_KEPT, len(lines))
        self._most_characters = max(MOST_CHARACTERS, self._characters())

    def remove_held_by(self, line: Line) -> None:
        self.lines = [other for other in self.lines if not line.holds(other)]

    def fields(self) -> list[tuple[str, object]]:
        """Each game has a key of its own, so that it can be stored apart."""
        games: dict[int, list[str]] = {}
        for line in self.lines:
            games.setdefault(line.number, []).append(line.entry())
        return [(f"earlier_{number}", "|".join(games[number])) for number in sorted(games)]

    def put(self, line: Line) -> None:
        self.remove_held_by(line)
        if not any(other.holds(line) for other in self.lines):
            line.place = self.lines[-1].place + 1 if self.lines else 1
            self.lines.append(line)
        for other in self.lines:
            if other.number == line.number:
                other.point = line.point
                other.day = line.day
                other.is_linked = line.is_linked

    def has_room(self) -> bool:
        return len(self.lines) <= self._most_lines and self._characters() <= self._most_characters

    def _characters(self) -> int:
        return sum(len(line.escaped) + 2 * line.escaped.count("%") for line in self.lines)


def read_earlier_games(fields: Fields, kind: type[Line]) -> EarlierGames:
    lines = []
    for key in fields.unread_keys():
        if is_earlier_game(key):
            lines += [_read_entry(entry, kind) for entry in fields.items(key, "|")]
    by_place = sorted([(line.place, index) for index, line in enumerate(lines)])
    lines = [lines[index] for _, index in by_place]
    for index, line in enumerate(lines, 1):
        line.place = line.place or index
    return EarlierGames(lines)


def _read_entry(entry: str, kind: type[Line]) -> Line:
    parts = entry.split(",", 3)
    facts = [whole_number(fact) for fact in parts[0].split(":")]
    if None in facts or len(parts) < 4:
        raise TEXTS.refusal("bad_entry", text=excerpt(entry))
    number, place, day, is_linked = ([fact or 0 for fact in facts] + [0, 0, 0])[:4]
    line = kind(unescape(parts[3]), number, parts[1], parts[2])
    line.place = place
    line.day = day
    line.is_linked = bool(is_linked)
    return line


def begins_with(moves: list[str], start: list[str]) -> bool:
    return moves[: len(start)] == start


def find_same_game(arriving: Line, known: list[Line], changing_keys: Sequence[str]) -> Line | None:
    """Find the line that a link goes on from or goes back to. Links have no name but their moves.

    Of several, take the one that agrees for longest, then the shortest, then the last.
    """
    moves = arriving.moves()
    settings = arriving.settings(changing_keys)
    ranks = []
    for index, line in enumerate(known):
        if line.settings(changing_keys) != settings:
            continue
        whole = line.moves()
        on_board = line.moves_on_board()
        if line.ending and not begins_with(whole, moves):  # Nothing goes on from a result.
            continue
        if begins_with(moves, whole) or begins_with(whole, moves):
            ranks.append((min(len(moves), len(whole)), -len(whole), index))
        elif on_board and begins_with(moves, on_board):
            ranks.append((len(on_board), -len(whole), index))
    return known[max(ranks)[2]] if ranks else None
