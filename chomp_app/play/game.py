"""The type of `PlayState`, for the modules that it imports, which cannot import it in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    from chomp_app.computer.analysis import Analysis
    from chomp_app.computer.turn import ComputerTurn
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Game, Host
    from gamekit.language import Phrase
    from gamekit.link_state import AnyMatch
    from gamekit.saving.record import Record
    from gamekit.seeded import Random
    from gamekit.state import Announcer

    class Play(Game, Protocol):
        announcer: Announcer
        router: Host
        random: Random
        seed: int

        # The game on the board
        analysis: Analysis
        turn: ComputerTurn

        def play(self, bite: Bite, rest: Bar) -> None: ...
        def moved(self) -> None: ...
        def go_to(self, ply: int) -> None: ...
        def play_on(self) -> None: ...
        def start_with(self, opponent: str) -> None: ...
        def ending_shown(self) -> str: ...

        # The records
        recorded_players: list[str]
        visit: str

        def start_anew(self, match: AnyMatch) -> None: ...
        def branch(self, match: AnyMatch) -> None: ...
        def swap(self, match: AnyMatch, record: Record) -> None: ...
        def open_match(self, match: AnyMatch) -> None: ...
        def keep(self, is_moved: bool = ...) -> None: ...
        def match_in(self, record: Record) -> AnyMatch | None: ...
        def title(self, record: Record) -> Phrase: ...
        def wins(self, label: str) -> int: ...
