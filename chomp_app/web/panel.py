"""A base class for panels, kept for programs that import it. The page uses `chomp_app.mode`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.fields import Fields


class Panel:
    def __init__(self, page: Any) -> None:
        self.page = page

    def bar(self) -> list[list[str]]:
        raise NotImplementedError

    def size(self) -> tuple[int, int]:
        """Give the rows and columns of the whole bar."""
        raise NotImplementedError

    def status(self) -> tuple[str, str]:
        """Give the message and the line below it."""
        raise NotImplementedError

    def marks(self) -> list[tuple[tuple[int, int], str]]:
        raise NotImplementedError

    def draw(self) -> None:
        """Draw the panel's own controls."""
        raise NotImplementedError

    def take_bite(self, bite: tuple[int, int], wins: bool) -> None:
        """Take a bite that the player chose, or turn it down with a remark."""
        raise NotImplementedError

    def advance(self) -> None:
        """Set the computer to work, if there is work for it."""

    def save_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def read_save(self, fields: Fields) -> Callable[[], None]:
        raise NotImplementedError

    def link_fields(self) -> list[tuple[str, object]]:
        return list(self.page.match.fields(for_link=True))

    def read_link(self, fields: Fields) -> Callable[[], None]:
        return self.read_save(fields)
