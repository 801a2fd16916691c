"""The list of earlier games. It works on their texts, since replaying a hundred would be slow.

A *line* is one run of moves. A game has several once a move is undone and another is played.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import escape, unescape, whole_number
from gamekit.language import excerpt
from gamekit.shelf import MOST_KEPT, moves_of, read_shelf
from gamekit.texts import TEXTS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from gamekit.fields import Fields

MOST_CHARACTERS = 400_000  # The rest of a save's room is for the game on the board.


class Line:
    """`text` is the match's save, and `number` is shared by all lines of one game.

    `ending` names the result, and is "" while unfinished. `point` is who has the game's point.
    """

    def __init__(self, text: str, number: int = 0, ending: str = "", point: str = "") -> None:
        self.text = text
        self.number = number
        self.ending = ending
        self.point = point
        self.escaped = escape(text)

    def value(self, key: str) -> str:
        found = [field for field in self.text.split("&") if field.startswith(key + "=")]
        return unescape(found[0][len(key) + 1 :]) if found else ""

    def moves(self) -> list[str]:
        return moves_of(self.text)

    def moves_on_board(self) -> list[str]:
        at = whole_number(self.value("at"))
        return self.moves() if at is None else self.moves()[:at]

    def settings(self, changing_keys: Sequence[str]) -> list[str]:
        return [field for field in self.text.split("&") if field.split("=")[0] not in changing_keys]

    def holds(self, other: Line) -> bool:
        """Tell whether nothing is lost if this line is kept and the other is not."""
        return self.number == other.number and begins_with(self.moves(), other.moves())


class EarlierGames:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines  # Oldest first.

    def add(self, line: Line) -> list[Line]:
        """Keep a line. Return the unfinished ones that had to go to make room."""
        self.remove_held_by(line)
        if not any(other.holds(line) for other in self.lines):
            self.lines.append(line)
        for other in self.lines:
            other.point = line.point if other.number == line.number else other.point
        lost = []
        while len(self.lines) > MOST_KEPT or self._characters() > MOST_CHARACTERS:
            oldest = ([other for other in self.lines if other.ending] or self.lines)[0]
            self.lines.remove(oldest)
            lost += [] if oldest.ending else [oldest]
        return lost

    def remove_held_by(self, line: Line) -> None:
        self.lines = [other for other in self.lines if not line.holds(other)]

    def fields(self) -> list[tuple[str, object]]:
        items = [f"{line.number},{line.ending},{line.point},{line.escaped}" for line in self.lines]
        return [("earlier_games", "|".join(items))]

    def _characters(self) -> int:
        return sum(len(line.escaped) + 2 * line.escaped.count("%") for line in self.lines)


def read_earlier_games(fields: Fields) -> EarlierGames:
    """Read the list, and take in version 1's `aside` and `left`."""
    lines = [Line(text, number) for number, text in enumerate(read_shelf(fields).games(), 1)]
    for item in fields.items("earlier_games", "|"):
        parts = item.split(",", 3)
        number = whole_number(parts[0])
        if number is None or len(parts) < 4:
            raise TEXTS.refusal("bad_entry", text=excerpt(item))
        lines.append(Line(unescape(parts[3]), number, parts[1], parts[2]))
    return EarlierGames(lines)


def begins_with(moves: list[str], start: list[str]) -> bool:
    return moves[: len(start)] == start


def find_same_game(arriving: Line, known: list[Line], changing_keys: Sequence[str]) -> Line | None:
    """Find the line that a link goes on from or goes back to. Links have no name but their moves.

    Of several, take the one that agrees for longest, then the shortest, then the last.
    """
    moves, settings = arriving.moves(), arriving.settings(changing_keys)
    ranks = []
    for index, line in enumerate(known):
        if line.settings(changing_keys) != settings:
            continue
        whole, on_board = line.moves(), line.moves_on_board()
        if begins_with(moves, whole) or begins_with(whole, moves):
            ranks.append((min(len(moves), len(whole)), -len(whole), index))
        elif on_board and begins_with(moves, on_board):
            ranks.append((len(on_board), -len(whole), index))
    return known[max(ranks)[2]] if ranks else None
