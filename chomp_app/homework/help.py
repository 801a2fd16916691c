"""Whether a game may have help, and how much it has had."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    from gamekit.fields import Fields

    class Played(Protocol):
        """The `Match` that holds a `Help`."""

        moves: list[str]
        at: int

        @property
        def bar(self) -> list[list[str]]: ...
        def is_over(self) -> bool: ...
        def is_at_end(self) -> bool: ...
        def allows_help(self) -> bool: ...
        def computer_moves_at(self, ply: int) -> bool: ...


_TALLIES = ("given", "hints", "switches", "undos")
TALLY_KEYS = tuple(["tally_" + name for name in _TALLIES])


class Help:
    def __init__(self, match: Played) -> None:
        self._match = match
        self.is_off = False
        self.given = 0  # The moves that came in a link.
        self.hints = 0
        self.switches = 0  # Between the computer's levels.
        self.undos = 0
        self._hinted_bar: object = None
        self._is_reviewed = False

    def is_forbidden(self) -> bool:
        """Such a game can be undone only after its end, so an undo shows that it has had one."""
        return self.is_off and not (self._match.is_over() or self.undos)

    def note_hint(self) -> None:
        """A position counts once. After the end, help counts only if the game is played on."""
        match = self._match
        if match.is_over():
            self._is_reviewed = True
        elif self._hinted_bar is not match.bar and match.allows_help():
            self._count_hint()

    def note_playing_on(self) -> None:
        """Looking back is free. What counts is each bite of a person's that is cut off."""
        match = self._match
        self.given = min(self.given, match.at)
        if self._is_reviewed and not match.is_at_end():
            self._is_reviewed = False
            self._count_hint()
        for ply in range(match.at, len(match.moves)):
            if not match.computer_moves_at(ply):
                self.undos += 1

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        if for_link:
            is_in_force = self.is_off and self._match.is_at_end() and not self.undos
            return [("help", "off" if is_in_force else "")]
        pairs: list[tuple[str, object]] = [("help", "off" if self.is_off else "")]
        return pairs + [("tally_" + name, getattr(self, name) or "") for name in _TALLIES]

    def read(self, fields: Fields) -> None:
        self.is_off = fields.choice("help", ("on", "off"), "on") == "off"
        for name in _TALLIES:
            setattr(self, name, fields.number("tally_" + name, 0))

    def _count_hint(self) -> None:
        self._hinted_bar = self._match.bar
        self.hints += 1
