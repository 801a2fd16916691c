"""What `MatchPage` asks of a state: to open and give links, and to say what should happen next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.fields import LINK_VERSION, Fields, write_fields
from gamekit.language import Phrase, Refusal, excerpt
from gamekit.state import State

if TYPE_CHECKING:
    from typing import Protocol

    from gamekit.language import Say
    from gamekit.saving.record import Record
    from gamekit.saving.records import Records
    from gamekit.state import Task

    class AnyMatch(Protocol):
        moves: list[str]

        def fields(self, for_link: bool) -> list[tuple[str, object]]: ...
        def is_unfinished(self) -> bool: ...

    class Games(Protocol):
        """What the shell asks of a `MatchState`, to list its earlier games."""

        record: Record
        records: Records

        @property
        def match(self) -> AnyMatch: ...
        def describe(self, record: Record) -> Phrase: ...
        def resume(self, record: Record) -> None: ...
        def discard(self, record: Record) -> None: ...
        def follow_records(self) -> None: ...


class LinkState(State):
    def open_link(self, fields: Fields) -> None:
        """Read all of it first, so that a bad link changes nothing."""
        raise NotImplementedError

    def link_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def link_code(self) -> str:
        return write_fields(self.link_fields(), LINK_VERSION)

    def link_lead(self, say: Say) -> str:
        """Give a line to send before the link."""
        return ""

    def note_shared(self) -> None:
        """Follow the sending of the link."""

    def note_refused(self, code: str) -> None:
        """Follow a link that could not be opened."""

    def task(self) -> Task | None:
        return None

    def take_answer(self, task: Task, answer: object) -> bool:
        """Tell whether the answer was taken. Asking again would not help if it was refused."""
        self.remark = None
        try:
            if task.then:
                task.then(answer)
        except Refusal as cause:
            self.remark = cause
        return self.remark is None

    def follow_link(self, text: str) -> bool:
        """Open what follows "#" in the address. A chat may have stuck a full stop to it."""
        from gamekit.links import readings  # Most pages start with no link.

        return self._open_first([text] + readings("#" + text))

    def open_code(self, text: str, own_name: str) -> bool:
        """Open a pasted code, or a whole link from any address."""
        from gamekit.links import game_named_in, readings, tidied

        other = game_named_in(tidied(text))
        codes = readings(text)
        if codes and other in {"", own_name}:
            return self._open_first(codes)
        self.end_last_words()
        self.notify(Phrase("other_game", game=excerpt(other)) if codes else Phrase("no_code"))
        return False

    def games(self) -> Games:
        raise NotImplementedError

    def stored_games(self) -> Games:
        return self.games()

    def screen_name(self) -> str:
        """Name the screen that is shown. A new name makes a new entry in the browser's history."""
        raise NotImplementedError

    def screen_fields(self) -> list[tuple[str, object]]:
        """Give what `open_screen` needs, to show this screen again after another."""
        raise NotImplementedError

    def open_screen(self, name: str, fields: Fields) -> None:
        raise NotImplementedError

    def screen_code(self) -> str:
        return write_fields([("screen", self.screen_name())] + self.screen_fields())

    def return_to(self, screen_code: str) -> None:
        """Follow Back or Forward."""
        fields = Fields(screen_code, len(screen_code))
        self.open_screen(fields.text("screen"), fields)

    def is_saved_screen(self, screen_code: str) -> bool:
        """Tell whether the save is enough to show a screen again after a reload."""
        return True

    def address_code(self) -> str:
        """Give the code that stays in the address bar, from where another browser may take it."""
        return ""

    def reload_code(self) -> str:
        """Give a code for what this tab shows beyond the save. A reload opens it."""
        return ""

    def _open_first(self, codes: list[str]) -> bool:
        self.end_last_words()
        for code in codes:
            try:
                self.open_link(Fields(self._own_part_of(code)))
                return True
            except Refusal as cause:
                fault = Phrase("bad_link", cause=cause)
        self.note_refused(codes[-1])
        self.notify(fault)
        return False

    def _own_part_of(self, code: str) -> str:
        if "&" not in code.partition("&v=")[2]:
            return code
        from gamekit.link_tails import without_foreign_keys

        return without_foreign_keys(code, self.open_link)
