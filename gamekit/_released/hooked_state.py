"""The state of a `MatchPage` that brings none: it asks the page's hooks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.match_state import MatchState

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.fields import Fields
    from gamekit.match_state import AnyMatch


class HookedState(MatchState):
    def __init__(self, hooks: Any, seed: int) -> None:
        super().__init__(seed)
        self._hooks = hooks

    @property
    def match(self) -> AnyMatch:
        match: AnyMatch = self._hooks.match
        return match

    @match.setter
    def match(self, match: AnyMatch) -> None:
        self._hooks.set_match(match)

    def read_match(self, fields: Fields) -> AnyMatch:
        match: AnyMatch = self._hooks.read_match(fields)
        return match

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        put_in_force: Callable[[], None] = self._hooks.read_extras(fields)
        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        return list(self._hooks.extra_fields())

    def open_link(self, fields: Fields) -> None:
        self._hooks.open_link(fields)
