"""The hooks of a `MatchPage` that brings no state. Such a page sets `match`, and extends these."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch


class MatchHooks:
    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for what a save holds beside the match."""
        raise NotImplementedError

    def extra_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def set_match(self, match: AnyMatch) -> None:
        self.match = match

    def link_fields(self: Any) -> list[tuple[str, object]]:
        return list(self._link_state.link_fields())

    def remark(self: Any, key: str, **values: object) -> None:
        """Show a passing text under the message, until something changes. "" takes it away."""
        self._link_state.remark = Phrase(key, **values) if key else None
        self.draw()

    def interrupt(self: Any) -> None:
        self._link_state.remark = None
        self._stop_task()

    def changed(self: Any) -> None:
        """Follow any change of state."""
        self.interrupt()
        self._keeps_link = False
        self._show_change()

    def leave_match(self: Any) -> None:
        """Keep a way back to the game as it is now, in case what follows was a slip."""
        self._link_state.keep_copy()

    def start_anew(self: Any, match: AnyMatch) -> None:
        self._link_state.start_anew(match)
        self.changed()

    def open_match(self: Any, match: AnyMatch) -> None:
        self._link_state.open_match(match)

    def open_link(self, fields: Fields) -> None:
        match = self.read_match(fields)
        fields.finish()
        self.open_match(match)


def continues(later: AnyMatch, earlier: AnyMatch) -> bool:
    """Tell whether `later` is the same game, as far on or further: the case of play by message."""

    def settings(match: AnyMatch) -> list[tuple[str, object]]:
        return [pair for pair in match.fields(for_link=False) if pair[0] not in {"moves", "at"}]

    same_start = later.moves[: len(earlier.moves)] == earlier.moves
    return same_start and settings(later) == settings(earlier)
