"""Which bar a new game begins on: its size, its shape, or a number's divisors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position, read_rectangle, read_size
from chomp_app.match import LONGEST_SIDE_IN_PAGE, size_of, write_size
from chomp_core import COLS, ROWS
from gamekit.language import Refusal

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.play.game import Play
    from gamekit.fields import Fields


class Setup:
    def __init__(self, game: Play) -> None:
        self._game = game
        self.size_error: Refusal | None = None
        # A bar of this size was chosen by nobody, so the next one follows ROWS and COLS.
        self._usual_size: tuple[int, int] | None = (ROWS, COLS)

    def start_with(self, opponent: str) -> None:
        """Begin again from the same start. The person has the move, and may pass it on."""
        match = self._game.match
        size = match.size
        if size == self._usual_size and not (match.start or match.dividend):
            size = self._usual_size = (ROWS, COLS)
        self._game.start_on(size, match.start, opponent, match.dividend)

    def resize(self, text: str) -> None:
        try:
            size = read_size(text, LONGEST_SIDE_IN_PAGE)
        except Refusal as cause:
            self.size_error = cause
            return
        if size == self._usual_size:
            self._usual_size = None
        self._game.start_on(size, [], self._game.match.opponent)

    def set_start(self, text: str) -> None:
        try:
            shape = read_position(text, LONGEST_SIDE_IN_PAGE)
            self._game.start_on(size_of(shape), shape, self._game.match.opponent)
        except Refusal as cause:
            self.size_error = cause

    def choose_divisors(self, text: str) -> None:
        from chomp_app.board.divisors import read_number, size_for

        try:
            number = read_number(text)
            self._game.start_on(size_for(number), [], self._game.match.opponent, number)
        except Refusal as cause:
            self.size_error = cause

    def fields(self) -> list[tuple[str, object]]:
        usual = write_size(self._usual_size) if self._usual_size else "none"
        return [("usual_size", "" if usual == "6x7" else usual)]

    def read(self, fields: Fields) -> Callable[[], None]:
        usual = fields.read("usual_size", _read_usual_size, "6x7")

        def put_in_force() -> None:
            self._usual_size = usual
            match = self._game.match
            is_untouched = not (match.start or match.moves or match.is_unfinished())
            if is_untouched and match.size == usual and usual != (ROWS, COLS):
                self.start_with(match.opponent)

        return put_in_force


def _read_usual_size(text: str) -> tuple[int, int] | None:
    return None if text == "none" else read_rectangle(text)
