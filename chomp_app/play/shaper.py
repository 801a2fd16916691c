"""Shape the position that a game starts from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_rectangle, read_shape, write_shape
from chomp_app.board.outline import Outline
from chomp_app.match import Match, size_of, write_size
from chomp_app.mode import Mode
from chomp_core import row_lengths

if TYPE_CHECKING:
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say


class Shaper(Mode):
    """It is a step on the way to a game, and its link is that game's."""

    def __init__(self, match: Match) -> None:
        self.outline = Outline(row_lengths(match.bar), match.size)

    @classmethod
    def create(cls, router: Host) -> Shaper:
        return cls(router.game.match)

    def enter(self) -> None:
        match = self.router.game.match
        self.outline = Outline(row_lengths(match.bar), match.size)

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.outline.toggle(bite)

    def text(self) -> str:
        return write_shape(self.outline.shape())

    def bar(self) -> Bar:
        return self.outline.whole

    def size(self) -> tuple[int, int]:
        return self.outline.size

    def marks(self) -> list[tuple[Bite, str]]:
        return self.outline.marks()

    def status(self, say: Say) -> tuple[str, str]:
        return self.outline.status(say)

    def link_fields(self) -> list[tuple[str, object]]:
        game = self.router.game
        shape = self.outline.shape()
        opponent = "friend" if game.is_letter() else game.match.opponent
        return Match(size_of(shape), opponent, start=shape).fields(for_link=True)

    def has_link(self) -> bool:
        return self.outline.shape() != [1]

    def start_game(self) -> None:
        game = self.router.game
        shape = read_shape(self.text(), max(self.size()))
        game.start_on(size_of(shape), shape, game.match.opponent)

    def screen_fields(self) -> list[tuple[str, object]]:
        return [("size", write_size(self.size())), ("start", self.text())]

    def open_screen(self, name: str, fields: Fields) -> None:
        shape = [int(length) for length in fields.items("start")]
        self.outline = Outline(shape, fields.read("size", read_rectangle))
