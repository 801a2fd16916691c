"""Shape a start position: a block that is there goes, and one that is gone comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_rectangle, read_shape, write_shape
from chomp_app.match import Match, size_of, write_size
from chomp_app.mode import Mode
from chomp_core import COLS, ROWS, create_chocolate_bar, row_lengths

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say


class Shaper(Mode):
    """It is a step on the way to a game, and its link is that game's."""

    def __init__(self, match: Match) -> None:
        self._begin(match)

    @classmethod
    def create(cls, router: Host) -> Shaper:
        return cls(router.game.match)

    def enter(self) -> None:
        self._begin(self.router.game.match)

    def _begin(self, match: Match) -> None:
        self._size = (max(match.size[0], ROWS), max(match.size[1], COLS))  # Room to grow.
        self._whole = create_chocolate_bar(*self._size)
        self.lengths = row_lengths(match.bar) + [0] * (self._size[0] - len(match.bar))

    def bite(self, bite: Bite, rest: Bar) -> None:
        row, col = bite
        is_there = col < self.lengths[row]
        for index, length in enumerate(self.lengths):
            if is_there and index >= row:
                self.lengths[index] = min(length, col)
            elif not is_there and index <= row:
                self.lengths[index] = max(length, col + 1)

    def text(self) -> str:
        return write_shape([length for length in self.lengths if length])

    def bar(self) -> Bar:
        return self._whole

    def size(self) -> tuple[int, int]:
        return self._size

    def marks(self) -> list[tuple[Bite, str]]:
        rows, cols = self._size
        return [
            ((row, col), "gone") for row in range(rows) for col in range(self.lengths[row], cols)
        ]

    def status(self, say: Say) -> tuple[str, str]:
        return say("shape_title", shape=self.text()), say("shape_help")

    def link_fields(self) -> list[tuple[str, object]]:
        game = self.router.game
        shape = [length for length in self.lengths if length]
        opponent = "friend" if game.is_letter() else game.match.opponent
        match = Match(size_of(shape), opponent, start=shape)
        return game.as_shared(match.fields(for_link=True))

    def has_link(self) -> bool:
        return sum(self.lengths) > 1

    def start_game(self) -> None:
        game = self.router.game
        shape = read_shape(self.text(), max(self._size))
        game.start_on(size_of(shape), shape, game.match.opponent)

    def screen_fields(self) -> list[tuple[str, object]]:
        return [("size", write_size(self._size)), ("start", self.text())]

    def open_screen(self, name: str, fields: Fields) -> None:
        size = fields.read("size", read_rectangle)
        self._begin(Match(size, start=[int(length) for length in fields.items("start")]))
