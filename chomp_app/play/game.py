"""The type of `PlayState`, for the modules that it imports, which cannot import it in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    from chomp_app.computer.analysis import Analysis
    from chomp_app.computer.turn import ComputerTurn
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Game
    from chomp_app.play.score import Score
    from gamekit.language import Phrase
    from gamekit.link_state import AnyMatch
    from gamekit.saving.earlier import Line
    from gamekit.seeded import Random
    from gamekit.state import Announcer

    class Play(Game, Protocol):
        announcer: Announcer
        random: Random
        seed: int
        today: int

        # The game on the board
        analysis: Analysis
        turn: ComputerTurn
        day: int
        is_linked: bool
        has_offered_computer: bool
        usual_size: tuple[int, int] | None

        def play(self, bite: Bite, rest: Bar) -> None: ...
        def moved(self) -> None: ...
        def new_game(self) -> None: ...
        def start_with(self, opponent: str) -> None: ...
        def start_anew(self, match: AnyMatch) -> None: ...
        def ending(self, match: AnyMatch) -> str: ...
        def ending_shown(self) -> str: ...
        def has_content(self, match: AnyMatch) -> bool: ...

        # The score
        score: Score
        point: str
        wins_against: dict[str, int]

        def new_score(self) -> Score: ...
        def carried_on(self) -> None: ...

        # The earlier games
        def board_line(self) -> Line | None: ...
        def known_lines(self) -> list[Line]: ...
        def title(self, line: Line) -> Phrase: ...
        def read_line(self, line: Line) -> AnyMatch | None: ...
        def take_up(self, line: Line, match: AnyMatch) -> None: ...
        def open_as_new(self, match: AnyMatch) -> None: ...
