"""A *mode* is one thing to do on Chomp's page, such as the game, the puzzles or the lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import as_fields

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from chomp_app.board.collection import Collection
    from chomp_app.match import Bar, Bite, Match
    from gamekit.fields import Fields
    from gamekit.jobs import Job
    from gamekit.language import Phrase, Refusal, Say, Texts
    from gamekit.link_state import Games
    from gamekit.seeded import Random
    from gamekit.state import Announcer, Holder, Task

    class Game(Games, Protocol):
        """What the router and the other modes may ask of the game under Play."""

        match: Match
        name: str

        def start_on(
            self, size: tuple[int, int], start: list[int], opponent: str, number: int = 0
        ) -> None: ...
        def set_name(self, text: str) -> None: ...
        def new_id(self) -> str: ...
        def is_letter(self) -> bool: ...
        def is_worth_keeping(self) -> bool: ...
        def open_link(self, fields: Fields) -> None: ...
        def note_date(self, today: int) -> None: ...
        def upgrade(self, parts: dict[str, str]) -> Job[None]: ...

    class Host(Announcer, Protocol):
        """What a mode may ask of the router. It cannot name that class, which imports this one."""

        game: Game
        mode: str
        opened: dict[str, Mode]
        today: int
        seed: int
        random: Random
        remark: Phrase | Refusal | None

        @property
        def is_flipped(self) -> bool: ...
        def open(self, name: str) -> Mode: ...
        def shown(self) -> Mode: ...
        def switch(self, name: str) -> None: ...
        def collection(self) -> Collection: ...
        def shared(self, path: str) -> Holder: ...


class Mode:
    """A mode fills in `bar`, `size`, `status` and `bite`, and what else it needs of the rest."""

    router: Host  # It is set as soon as the mode is made.
    texts: Texts | None = None  # Its own, which the page takes on when it is opened.
    is_full_screen = False
    runner = ""  # The path of a class that does its errands, if it runs a learner's code.
    # The keys that are stored apart from the rest, by the name of their part.
    save_parts: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (It is never changed.)
    # The keys of its save that Back and Forward restore, since they only say what is shown.
    screen_keys: tuple[str, ...] = ()
    visit = ""  # It changes with each link that leads here.

    @classmethod
    def create(cls, router: Host) -> Mode:
        return cls()

    def enter(self) -> None:
        """Follow a switch or a link to this mode."""

    def leave(self) -> None:
        pass

    def note_date(self, today: int) -> None:
        """Follow the calendar while this mode is shown."""

    def set_full_screen(self, is_on: bool) -> None:
        self.is_full_screen = is_on

    # The board

    def bar(self) -> Bar:
        raise NotImplementedError

    def size(self) -> tuple[int, int]:
        """Give the rows and columns of the whole bar."""
        raise NotImplementedError

    def status(self, say: Say) -> tuple[str, str]:
        """Give the message and the line below it."""
        raise NotImplementedError

    def bite(self, bite: Bite, rest: Bar) -> None:
        """Take the player's bite, which leaves `rest`, or refuse it."""
        raise NotImplementedError

    def marks(self) -> list[tuple[Bite, str]]:
        """Pair each marked block with "win", "hint", "wrong", "reply", "aim" or "gone"."""
        return []

    def ending_shown(self) -> str:
        """Give "win" or "loss" to celebrate or mourn, or ""."""
        return ""

    def task(self) -> Task | None:
        """Say what the computer should do next."""
        return None

    def headline(self, say: Say) -> str:
        """Give words to show in place of the message, or ""."""
        return ""

    def needs_rule(self) -> bool:
        """Tell whether the status has room to say the rule to somebody who has never bitten."""
        return False

    def trap_shown(self) -> list[int]:
        """Give the trap whose picture stands beside the status, or []."""
        return []

    def trap_on_bar(self) -> list[int]:
        """Give a shape that the bar shows by making its other blocks pale, or []."""
        return []

    def last_bite(self) -> tuple[Bar, Bite] | None:
        """Give the bite to mark on the foil, and the bar that it was taken from."""
        return None

    def is_unaided(self) -> bool:
        """Tell whether a trap that the next bite leaves would be the player's own find."""
        return False

    def dividend(self) -> int:
        """Give the number whose divisors the blocks show, or 0."""
        return 0

    def board_look(self) -> object:
        """When an action changes this, the page brings the board into view."""
        return id(self.bar())

    # Its links

    def read_link(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for this mode's keys in a link, which may have none of them."""
        return lambda: None

    def link_fields(self) -> list[tuple[str, object]]:
        """The router puts `mode=NAME` before them, unless the table has a key for the mode."""
        return []

    def link_lead(self, say: Say) -> str:
        """Give a line to send before the link."""
        return ""

    def note_shared(self) -> None:
        pass

    def is_letter(self) -> bool:
        """Tell whether the link is for one person, and is sent with a button of the mode's own."""
        return False

    def has_link(self) -> bool:
        return True

    # Its screens

    def screen_name(self) -> str:
        """A new name makes a new entry in the browser's history."""
        return self.visit

    def screen_fields(self) -> list[tuple[str, object]]:
        if not self.screen_keys:
            return []
        return [(key, value) for key, value in self.save_fields() if key in self.screen_keys]

    def open_screen(self, name: str, fields: Fields) -> None:
        """Follow Back or Forward. On the screen that was open last, the mode stays as it is."""
        if self.screen_keys and name != self.screen_name():
            rest = [
                (key, value) for key, value in self.save_fields() if key not in self.screen_keys
            ]
            self.read_save(as_fields(rest + list(fields.unread_pairs())))()
        self.visit = name

    # Its part of the save. It may add a `merge_save`: see `gamekit/saving/keeper.py`.

    def read_save(self, fields: Fields) -> Callable[[], None]:
        """Check a save, changing nothing, and return the function that puts it in force."""
        return lambda: None

    def save_fields(self) -> list[tuple[str, object]]:
        return []
