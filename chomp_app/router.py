"""Chomp's page as a whole: which mode is open, and what all modes share.

It knows the modes only through their table, and passes everything else on to the open one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.look import Look, look_fields, read_look
from chomp_app.match import rule_refusal
from chomp_app.modes import KEY_OF_MANY, MODES, NEEDED_WITH, REMINDERS, entry_of, load_class
from chomp_app.texts import TEXTS
from gamekit.fields import LINK_VERSION, escape, unescape, write_fields, write_flag
from gamekit.language import Phrase
from gamekit.link_state import LinkState
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.board.collection import Collection
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Game, Mode
    from gamekit.fields import Fields
    from gamekit.jobs import Job
    from gamekit.language import Say
    from gamekit.state import Holder, Task

_GAME = MODES[0].name
_COLLECTION = "board.collection.Collection"
_MOST_UNJUDGED = 60  # Outside Learn, the collection disturbs the worker only for this many shapes.


class Router(LinkState):
    """`mode` is the name of the mode that is shown, and `game` is the table's first mode."""

    save_parts = {"settings": ("muted", "poison", "labels")}  # noqa: RUF012 (It is never changed.)

    def __init__(self, seed: int, today: int = 0) -> None:
        super().__init__()
        self.seed = seed
        self.random = Random(seed)
        self.today = today  # The calendar date, in days since 1970-01-01.
        self.mode = _GAME
        self.is_shown = False
        self.is_muted = False
        self.has_bitten = False
        self._look = Look()
        self._quiet_day = 0  # On this day, the player is reminded of nothing.
        self._shared: dict[str, Any] = {}
        self.opened: dict[str, Mode] = {}
        self.game = cast("Game", self.open(_GAME))

    def open(self, name: str) -> Mode:
        """Give a mode. The first time, that makes it and reads its own part of the save."""
        if name not in self.opened:
            kind: type[Mode] = load_class(entry_of(name).state)
            mode = kind.create(self)
            mode.router = self
            if mode.texts:
                self.add_texts(mode.texts)
            self.opened[name] = mode
            self.read_section(name, mode)
        return self.opened[name]

    def shown(self) -> Mode:
        return self.open(self.mode)

    def tab(self) -> str:
        return entry_of(self.mode).tab

    @property
    def is_flipped(self) -> bool:
        return self._look.is_unusual("poison", self._game_shown())

    @property
    def hides_labels(self) -> bool:
        """Divisors are the game itself, so they are never hidden."""
        return self.wants_no_labels() and not self.shown().dividend()

    @property
    def hides_games(self) -> bool:
        return self._look.is_unusual("games", self._game_shown())

    def wants_no_labels(self) -> bool:
        return self._look.is_unusual("labels", self._game_shown())

    def reminder(self) -> tuple[str, Phrase] | None:
        """Name a mode in which something waits for a returning player, and give words for it."""
        if self.has_bitten and self._quiet_day != self.today and not self.hides_games:
            for name, path in REMINDERS.items():
                if name != self.mode and (words := self.shared(path).reminder(self.today)):
                    return name, words
        return None

    # What the player does

    def act(self, action: Callable[..., object], *arguments: object) -> None:
        """From whichever mode a game is brought onto the board, it is shown."""
        match = self.game.match
        source = self._game_shown()
        super().act(action, *arguments)
        if self.game.match is not match:
            self.switch(_GAME)
        if self.game.match is not match or source:
            self._look.pass_on(source, self.game.record.id)

    def switch(self, name: str) -> None:
        arriving = self.open(name)
        if name != self.mode:
            self.shown().leave()
        self.mode = name
        arriving.enter()

    def take_bite(self, bite: Bite, rest: Bar) -> None:
        mode = self.shown()
        is_unaided = mode.is_unaided()
        mode.bite(bite, rest)
        if not self.has_bitten:
            self.end_reminders()
        self.has_bitten = True
        if is_unaided:
            self.collection().note(rest)

    def refuse_bite(self, bite: Bite, error: ValueError) -> None:
        if bite == (0, 0):
            raise TEXTS.refusal(self.wording("poisoned"))
        raise rule_refusal(bite, error)

    def preview(self, label: str) -> None:
        self.remark = Phrase("tap_again", block=label)

    def end_reminders(self) -> None:
        self._quiet_day = self.today

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted

    def flip(self, is_flipped: bool) -> None:
        self._look.choose("poison", is_flipped)

    def hide_labels(self, hides_labels: bool) -> None:
        self._look.choose("labels", hides_labels)

    # What the shell asks

    def task(self) -> Task | None:
        task = self.shown().task()
        if _COLLECTION in self._shared and not (task and task.then):
            return self.collection().task(_MOST_UNJUDGED) or task
        return task

    def take_answer(self, task: Task, answer: object) -> bool:
        """The computer's bite may begin a new record."""
        source = self._game_shown()
        is_taken = super().take_answer(task, answer)
        if source:
            self._look.pass_on(source, self.game.record.id)
        return is_taken

    def open_link(self, fields: Fields) -> None:
        """Each mode that the link names reads its own keys. What is left over is a game."""
        from chomp_app import migrations

        migrations.upgrade_link(fields)
        language = fields.choice("lang", TEXTS.languages(), self.language)
        look = read_look(fields)
        own_games = [self.game.record.id] + self.game.records.ids() if look else []
        steps = []
        chosen = fields.choice("mode", _lasting_names(), "")
        named = []
        for entry in reversed(MODES[1:]):
            if entry.name == chosen or entry.is_named_in(fields):
                named.append(entry.name)
                steps.append(self.open(entry.name).read_link(fields))
        _refuse_stray_keys(fields)
        chosen = chosen or (named[0] if named else "")
        is_idle = fields.peek("computer").lower() == "first" and chosen not in {"", _GAME}
        if is_idle and fields.unread_keys() == ["computer"]:
            fields.text("computer")  # It must not replace the game on the board.
        if not fields.is_finished():
            self.game.open_link(fields)  # It may still refuse, so nothing has changed yet.
            chosen = chosen or _GAME
        self.switch(chosen or self.mode)
        if is_idle:
            self.withdraw("computer_not_chosen")
            self.notify(Phrase("computer_only_in_play"))
        self._look.lend(look, self._game_shown(), own_games)
        self.language = language
        for step in steps:
            step()
        if self.mode != _GAME:
            self.shown().visit = self.game.new_id()

    def open_code(self, text: str, own_name: str) -> bool:
        if KEY_OF_MANY + "=" in unescape("".join(text.replace(">", "").split())):
            return self.follow_link(f"{KEY_OF_MANY}={escape(text)}")
        return super().open_code(text, own_name)

    def note_refused(self, code: str) -> None:
        """Whoever was sent the link must be able to read what is wrong with it."""
        for language in TEXTS.languages():
            if "lang=" + language in code.lower().split("&"):
                self.language = language

    def link_fields(self) -> list[tuple[str, object]]:
        own = self.shown().link_fields()
        entry = entry_of(self.mode)
        is_named = entry.link or entry.is_passing or self.mode == _GAME or "mode" in dict(own)
        name: list[tuple[str, object]] = [] if is_named else [("mode", self.mode)]
        return own if self.shown().is_letter() else name + own + look_fields(self._look_shown())

    def link_lead(self, say: Say) -> str:
        return self.shown().link_lead(say)

    def note_shared(self) -> None:
        self.shown().note_shared()

    def screen_name(self) -> str:
        return self.mode + ":" + self.shown().screen_name()

    def screen_fields(self) -> list[tuple[str, object]]:
        return self.shown().screen_fields()

    def open_screen(self, name: str, fields: Fields) -> None:
        mode, _, own_name = name.partition(":")
        if mode in [entry.name for entry in MODES]:
            self.switch(mode)
            self.mode = mode  # Entering it may have led on to another.
            self.shown().open_screen(own_name, fields)

    def is_saved_screen(self, screen_code: str) -> bool:
        passing = [entry.name for entry in MODES if entry.is_passing]
        return not any(screen_code.startswith(f"screen={name}:") for name in passing)

    def is_worth_keeping(self) -> bool:
        return self.game.is_worth_keeping() or len(self.opened) > 1

    def read_save(self, fields: Fields) -> Callable[[], None]:
        saved = fields.text("mode")
        is_muted = fields.flag("muted")
        has_bitten = fields.flag("has_bitten")
        quiet_day = fields.number("quiet_day", 0)
        look = read_look(fields)

        def put_in_force() -> None:
            self.end_last_words()
            self.is_muted = is_muted
            self.has_bitten = has_bitten
            self._quiet_day = quiet_day
            self._look.own = look
            if not self.is_shown:  # Each tab of the browser keeps its own mode.
                self.mode = saved if saved in _lasting_names() else _GAME

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        from gamekit.saving.merging import fill_gaps

        return self.read_save(fill_gaps(self.save_fields(), fields))

    def save_fields(self) -> list[tuple[str, object]]:
        mode = _GAME if entry_of(self.mode).is_passing else self.mode
        own: list[tuple[str, object]] = [("mode", mode), ("muted", write_flag(self.is_muted))]
        own.append(("has_bitten", write_flag(self.has_bitten)))
        own.append(("quiet_day", self._quiet_day or ""))
        return own + look_fields(self._look.own)

    def wording(self, key: str) -> str:
        """Give the key of the text that suits the bar as it is shown."""
        english = TEXTS.table["en"]
        if key + "_divisors" in english and self.shown().dividend():
            return key + "_divisors"
        return key + "_up" if key + "_up" in english and self.is_flipped else key

    def shared(self, path: str) -> Any:
        """Give an object that has a `section` of the save. Like a mode, it is made when needed."""
        if path not in self._shared:
            holder = self._shared[path] = load_class(path)()
            self.read_section(holder.section, holder)
        return self._shared[path]

    def collection(self) -> Collection:
        return cast("Collection", self.shared(_COLLECTION))

    def sections(self) -> list[tuple[str, Holder]]:
        opened = [entry.name for entry in MODES if entry.name in self.opened]
        own: list[tuple[str, Holder]] = [("look", self)]
        own += [(holder.section, holder) for holder in self._shared.values()]
        return own + [(name, self.opened[name]) for name in opened]

    def upgrade(self, parts: dict[str, str]) -> Job[None]:
        from chomp_app import migrations

        yield from migrations.upgrade_parts(parts)
        yield from self.game.upgrade(parts)

    def games(self) -> Game:
        return self.game

    def address_code(self) -> str:
        is_letter = self.shown().is_letter() and self.shown().has_link()
        return self.link_code() if is_letter else ""

    def reload_code(self) -> str:
        lent = self._look.lent_to(self._game_shown())
        return write_fields(sorted(lent.items()), LINK_VERSION) if lent else ""

    def note_date(self, today: int) -> None:
        self.today = today
        self.game.note_date(today)
        if self.mode != _GAME and self.mode in self.opened:
            self.shown().note_date(today)

    def _game_shown(self) -> str | None:
        return self.game.record.id if self.mode == _GAME else None

    def _look_shown(self) -> dict[str, str]:
        return self._look.shown_on(self._game_shown())


def _refuse_stray_keys(fields: Fields) -> None:
    """Name the real cause, before the game can call such a key unknown."""
    for key in sorted(NEEDED_WITH):
        if fields.has(key):
            raise TEXTS.refusal("stray_key", name=key, needed=NEEDED_WITH[key])


def _lasting_names() -> list[str]:
    return [entry.name for entry in MODES if not entry.is_passing]
