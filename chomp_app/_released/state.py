"""`ChompState` was the router and the game in one. Here it is a face over today's two objects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app._modes import RELEASED_NAMES
from chomp_app._router import Router
from chomp_app.far import FarMatch
from chomp_app.play import PlayState

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields
    from gamekit.language import Phrase
    from gamekit.match_state import AnyMatch
    from gamekit.saving.earlier import Line
    from gamekit.state import Task

MODES = ("play", "puzzles", "daily", "learn", "explore", "code", "print")
_OLD_NAMES = {new: old for old, new in RELEASED_NAMES.items()}
_ON_THE_ROUTER = [
    "language",
    "remark",
    "notices",
    "has_warned_of_storage",
    "today",
    "is_shown",
    "is_muted",
    "is_flipped",
    "hides_labels",
]
# The key by which a save shows that it holds a mode.
_SAVED_MODES = (
    ("puzzle", "puzzles"),
    ("daily", "daily"),
    ("lesson", "lessons"),
    ("explored", "explore"),
    ("code", "bot"),
    ("sheet", "worksheet"),
)


class FarPlayState(PlayState):
    def far(self) -> FarMatch | None:
        return self.match if isinstance(self.match, FarMatch) else None

    def set_name(self, text: str) -> None:
        self._set_name(text)

    def other_far_games(self) -> list[tuple[Line, Phrase]]:
        return list(self._opponent("far").other_games())


class ChompState(FarPlayState):
    """It has no data of its own. The methods that it inherits work on the router's game."""

    _router: Router

    def __init__(self, seed: int, today: int = 0) -> None:
        router: Any = Router(seed, today)
        object.__setattr__(self, "_router", router)
        # A subclass may have its own of these, which a link must reach.
        router.game.set_match = self.set_match
        router.game.open_match = self.open_match
        router.switch = lambda name: self.switch(_OLD_NAMES.get(name) or name)

    def __getattr__(self, name: str) -> Any:
        if name == "_router":  # A copy has none while it is being made.
            raise AttributeError(name)
        if name == "mode":
            return _OLD_NAMES.get(self._router.mode, self._router.mode)
        return getattr(self._router if name in _ON_THE_ROUTER else self._router.game, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "mode":
            self._router.mode = RELEASED_NAMES.get(value, value)
        elif name in _ON_THE_ROUTER:
            setattr(self._router, name, value)
        elif hasattr(self._router.game, name) and not hasattr(type(self), name):
            setattr(self._router.game, name, value)
        else:
            object.__setattr__(self, name, value)

    @property
    def aim(self) -> Bite | None:
        return self._turn.aim

    @aim.setter
    def aim(self, bite: Bite | None) -> None:
        self._turn.aim = bite

    def puzzles(self) -> Any:
        return self._router.open("puzzles")

    def daily(self) -> Any:
        return self._router.open("daily")

    def course(self) -> Any:
        return self._router.open("lessons")

    def explorer(self) -> Any:
        return self._router.open("explore")

    def workshop(self) -> Any:
        return self._router.open("bot")

    def worksheet(self) -> Any:
        return self._router.open("worksheet")

    def attempt(self) -> Any:
        return self.daily() if self.mode == "daily" else self.puzzles()

    def shown(self) -> Any:
        return self if self.mode in {"play", "print"} else self._router.shown()

    def tab(self) -> str:
        return self._router.tab()

    def switch(self, mode: str) -> None:
        Router.switch(self._router, RELEASED_NAMES.get(mode, mode))

    def take_bite(self, bite: Bite, rest: Bar) -> None:
        self.shown().bite(bite, rest)

    def refuse_bite(self, bite: Bite, error: ValueError) -> None:
        self._router.refuse_bite(bite, error)

    def preview(self, label: str) -> None:
        self._router.preview(label)

    def choose_puzzle_level(self, level: str) -> None:
        (self.puzzles() if self.mode == "puzzles" else self.daily())._pick_level(level)

    def begin_shaping(self) -> None:
        self._router.switch("shape")

    def use_shape(self) -> None:
        if "shape" in self._router.opened:
            self._router.open("shape")._start_game()

    def play_explored(self) -> None:
        self.explorer()._start_game()

    def toggle_mute(self) -> None:
        self._router.toggle_mute()

    def flip(self, is_flipped: bool) -> None:
        self._router.flip(is_flipped)

    def hide_labels(self, hides_labels: bool) -> None:
        self._router.hide_labels(hides_labels)

    def task(self) -> Task | None:
        task: Task | None = None if self.mode == "print" else self.shown().wish()
        return task

    def set_match(self, match: AnyMatch) -> None:
        super().set_match(match)
        self._router.mode = "play"

    def open_link(self, fields: Fields) -> None:
        router = self._router
        router.open_link(fields)
        router._look.own = router._look_shown()  # Its one save is all that it has to keep that in.

    def link_fields(self) -> list[tuple[str, object]]:
        return self._router.link_fields()

    def link_version(self) -> int:
        return self._router.link_version()

    def link_lead(self, say: Say) -> str:
        return self._router.link_lead(say)

    def note_shared(self) -> None:
        self._router.note_shared()

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        mode = self._router.mode
        steps = [super().read_extras(fields), self._router.read_save(fields)]
        for key, name in _SAVED_MODES:
            if fields.has(key):
                steps.append(self._router.open(name).read_save(fields))

        def put_in_force() -> None:
            self._router.mode = mode  # `set_match` has just changed it.
            for step in steps:
                step()

        return put_in_force

    def extra_fields(self) -> list[tuple[str, object]]:
        pairs = [
            (key, _OLD_NAMES.get(str(value), value)) for key, value in self._router.save_fields()
        ]
        pairs += super().extra_fields()
        for _, name in _SAVED_MODES:
            if name in self._router.opened:
                pairs += self._router.open(name).save_fields()
        return pairs

    def _link_was_sent(self) -> None:
        self.note_shared()

    def _note_date(self, today: int) -> None:
        self._router._note_date(today)
