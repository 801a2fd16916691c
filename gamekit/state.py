"""A page's *state*: all that it knows and decides, with no browser in it.

An *action* is a method that the player sets off. It changes the state, or raises a `Refusal`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import Phrase, Refusal

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from gamekit.fields import Fields
    from gamekit.jobs import Job
    from gamekit.language import Texts
    from gamekit.saving.records import Records

    class Holder(Protocol):
        """An object that has a section of the save."""

        save_parts: dict[str, tuple[str, ...]]

        def read_save(self, fields: Fields) -> Callable[[], None]: ...
        def save_fields(self) -> list[tuple[str, object]]: ...

    class StoredGames(Protocol):
        """The state that has the records of a save."""

        records: Records

        def follow_records(self) -> None: ...

    class Announcer(Protocol):
        """The state whose notices the page shows."""

        has_warned_of_storage: bool

        def notify(
            self,
            text: Phrase,
            lasts: str = ...,
            label: str = ...,
            action: Callable[[], object] | None = ...,
        ) -> None: ...
        def withdraw(self, key: str) -> None: ...
        def add_texts(self, texts: Texts) -> None: ...


# How long a notice lasts. A brief one also goes by itself, after some seconds.
BRIEF = "brief"
UNTIL_NEXT_ACTION = "until the next action"
UNTIL_CLOSED = "until closed"


class Notice:
    """`label` is the text key of a button that runs `action`."""

    def __init__(
        self, text: Phrase, lasts: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        self.text = text
        self.lasts = lasts
        self.label = label
        self.action = action


class Task:
    """What a state wants done next: a job of the computer's, then a pause, then `then(answer)`.

    A job's answer comes from the worker as JSON. With no job, the answer is `arguments` itself.
    """

    def __init__(
        self,
        job: str = "",
        arguments: Sequence[object] = (),
        then: Callable[[Any], object] | None = None,
        pause_ms: int = 0,
    ) -> None:
        self.job = job
        self.arguments = arguments
        self.then = then
        self.pause_ms = pause_ms

    def name(self) -> str:
        """Tasks with one name are one task, which is not started again while it runs."""
        return f"{self.job} {self.arguments} {self.pause_ms}"


class State:
    """A `remark` answers the last action, beside the board. `notices` stand apart from the game."""

    # The keys that are stored apart from the rest, by the name of their part.
    save_parts: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (It is never changed.)

    def __init__(self) -> None:
        self.language = ""  # The one that the player chose, if any.
        self.remark: Phrase | Refusal | None = None
        self.notices: list[Notice] = []
        self.has_warned_of_storage = False
        self.late_texts: list[Texts] = []
        # The keeper's way to put a section in force that is opened after the start.
        self.read_section: Callable[[str, Holder], None] = lambda _name, _holder: None
        self.save_to_file: Callable[[], None] | None = None  # The shell's, if the page offers it.

    def read_save(self, fields: Fields) -> Callable[[], None]:
        """Check a save, changing nothing, and return the function that puts it in force."""
        raise NotImplementedError

    def save_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def act(self, action: Callable[..., object], *arguments: object) -> None:
        notices = self.notices
        self.end_last_words()
        try:
            action(*arguments)
        except Refusal as cause:
            self.remark = cause
            self.notices = notices

    def end_last_words(self) -> None:
        """What was said about the action before is over."""
        self.remark = None
        self.notices = [notice for notice in self.notices if notice.lasts == UNTIL_CLOSED]

    def notify(
        self,
        text: Phrase,
        lasts: str = UNTIL_NEXT_ACTION,
        label: str = "",
        action: Callable[[], object] | None = None,
    ) -> None:
        self.withdraw(text.key)
        self.notices.append(Notice(text, lasts, label, action))

    def withdraw(self, key: str) -> None:
        self.notices = [notice for notice in self.notices if notice.text.key != key]

    def add_texts(self, texts: Texts) -> None:
        """Have the page take on the texts of a part that is loaded late."""
        if texts not in self.late_texts:
            self.late_texts.append(texts)

    def end_brief_notices(self) -> None:
        self.notices = [notice for notice in self.notices if notice.lasts != BRIEF]

    def offer(self) -> Notice | None:
        """Find the notice whose button is shown: the newest that has one."""
        offers = [notice for notice in self.notices if notice.action]
        return offers[-1] if offers else None

    def note_saving(self, is_stored: bool) -> None:
        """Say once that nothing is saved, and take it back when that changes."""
        if is_stored:
            self.withdraw("not_saved")
        elif not self.has_warned_of_storage:
            self.notify(Phrase("not_saved"), UNTIL_CLOSED, "save_all", self.save_to_file)
        self.has_warned_of_storage = not is_stored

    def sections(self) -> list[tuple[str, Holder]]:
        """Name each object that has a section of the save."""
        return [("game", self)]

    def stored_games(self) -> StoredGames | None:
        return None

    def is_worth_keeping(self) -> bool:
        """Tell whether to ask the browser never to clear the save."""
        return True

    def upgrade(self, parts: dict[str, str]) -> Job[None]:
        """Bring the waiting parts into today's format."""
        from gamekit.saving.migrations import divide_by_keys

        divide_by_keys(parts, self.save_parts)
        yield 1

    def note_date(self, today: int) -> None:
        """Take the calendar date, in days since 1970-01-01."""
