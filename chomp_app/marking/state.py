"""Marking: take hand-ins in, have their tries judged, and show one assignment's table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.homework.texts import TEXTS as HOMEWORK_TEXTS
from chomp_app.marking.delivery import MOST_FILES, MOST_MEGABYTES, Delivery
from chomp_app.marking.pile import Pile, Sheet, latest, read_sheets
from chomp_app.marking.table import Table
from chomp_app.marking.texts import TEXTS
from chomp_app.marking.try_replay import TryReplay
from gamekit.language import Phrase, Refusal
from gamekit.state import UNTIL_CLOSED, Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.marking.judge import Verdict
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say


class Marking(Boardless):
    """`code` names the assignment that is shown. The board is there only for a replay."""

    texts = TEXTS

    def __init__(self) -> None:
        self.report: list[Phrase | Refusal] = []  # On the last delivery.
        self.code = ""
        self.table: Table | None = None
        self.replay: TryReplay | None = None
        self._unjudged: list[str] = []
        self._verdicts: dict[str, dict[str, Verdict]] = {}  # By assignment, and then by try.
        self._set_pile(Pile([]))

    @classmethod
    def create(cls, router: Host) -> Marking:
        router.add_texts(HOMEWORK_TEXTS)
        return cls()

    # What the teacher does

    def take(self, delivery: Delivery) -> None:
        arrived = latest(delivery.sheets)
        try:
            pile = self.pile.with_more(arrived)
        except Refusal as cause:
            self.report = [cause]
            return
        codes = [sheet.hand_in.code for sheet in arrived if sheet.assignment]
        if codes and self.code not in codes:
            self.code = codes[-1]
        self._set_pile(pile)
        self.report = [Phrase("were_read", count=len(codes)) if arrived else Phrase("none_found")]
        for key, count in (
            ("were_cut", len(arrived) - len(codes)),
            ("were_others", len(codes) - codes.count(self.code)),
        ):
            if count:
                self.report.append(Phrase(key, count=count))
        if delivery.has_single_games:
            self.report.append(Phrase("single_games"))

    def refuse_delivery(self, fault: str) -> None:
        self.report = [Phrase("delivery_" + fault, megabytes=MOST_MEGABYTES, files=MOST_FILES)]

    def show_assignment(self, number: int) -> None:
        self.code = self.pile.assignments()[number].code()
        self.report = []
        self._set_pile(self.pile)

    def open_try(self, row: int, task: int) -> None:
        if table := self.table:
            pupil = table.rows[row]
            self.replay = TryReplay(pupil, task, pupil.marks[task].deciding_try())

    def open_other_try(self, number: int) -> None:
        if replay := self.replay:
            self.replay = TryReplay(replay.row, replay.task_number, number)

    def close_replay(self) -> None:
        self.replay = None

    def remove_row(self, row: int) -> None:
        if table := self.table:
            sheet = table.rows[row].sheet
            self._remove([sheet], Phrase("row_removed", name=sheet.hand_in.name or "?"))

    def delete_table(self) -> None:
        self._remove(self.pile.sheets_for(self.code), Phrase("table_deleted"))

    # What is shown

    def bar(self) -> Bar:
        return self.replay.match.bar if self.replay else super().bar()

    def size(self) -> tuple[int, int]:
        return self.replay.match.size if self.replay else super().size()

    def bite(self, bite: Bite, rest: Bar) -> None:
        raise TEXTS.refusal("only_a_replay")

    def marks(self) -> list[tuple[Bite, str]]:
        return self.replay.marks() if self.replay else []

    def trap_shown(self) -> list[int]:
        return self.replay.missed_trap() if self.replay else []

    def dividend(self) -> int:
        return self.replay.match.dividend if self.replay else 0

    def status(self, say: Say) -> tuple[str, str]:
        return self.replay.status(say) if self.replay else (say("marking"), "")

    def task(self) -> Task | None:
        if self.replay:
            return self.replay.task()
        tries = self._unjudged

        def take_verdicts(verdicts: list[Verdict]) -> None:
            self._verdicts[self.code].update(dict(zip(tries, verdicts)))
            self._set_pile(self.pile)

        question = ["marking.judge.Judge", "judge", self.code, tries]
        return Task("delegate", question, take_verdicts) if tries else None

    # Links, screens and the save

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if not fields.has("handin"):
            return super().read_link(fields)
        delivery = Delivery()
        delivery.read(fields.text("handin"))

        def take() -> None:
            self.take(delivery)
            works = [sheet.hand_in.work for sheet in delivery.sheets if sheet.assignment]
            if any(self.router.game.records.apart(work) for work in works):
                self.report.append(Phrase("made_here"))

        return take

    def link_fields(self) -> list[tuple[str, object]]:
        return [("mode", "marking")]

    def has_link(self) -> bool:
        """The pupils' work stays on this device."""
        return False

    def screen_name(self) -> str:
        """A replay is a screen of its own, so that Back returns to the table."""
        return "replay" if self.replay else ""

    def open_screen(self, name: str, fields: Fields) -> None:
        self.replay = None

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [("shown", self.code)]
        return own + self.pile.fields

    def read_save(self, fields: Fields) -> Callable[[], None]:
        code = fields.text("shown")
        pile = Pile(read_sheets(fields))

        def put_in_force() -> None:
            if (code, pile.fields) != (self.code, self.pile.fields):  # Or a replay would close.
                self.code = code
                self._set_pile(pile)

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        fields.text("shown")
        pile = self.pile.with_more(read_sheets(fields))
        return lambda: self._set_pile(pile)

    def _remove(self, sheets: list[Sheet], notice: Phrase) -> None:
        gone = {sheet.key() for sheet in sheets}
        code = self.code
        self.report = []
        self._set_pile(Pile([sheet for sheet in self.pile.sheets if sheet.key() not in gone]))

        def take_back() -> None:
            self.code = code
            self._set_pile(Pile(self.pile.sheets + sheets))

        for key in ("row_removed", "table_deleted"):  # The button takes back only the last.
            self.router.withdraw(key)
        self.router.notify(notice, UNTIL_CLOSED, "take_back", take_back)

    def _set_pile(self, pile: Pile) -> None:
        """The table waits until all its tries are judged."""
        self.pile = pile
        self.save_parts = pile.parts()
        self.replay = None
        assignments = pile.assignments()
        shown = [one for one in assignments if one.code() == self.code] or assignments[-1:]
        self.code = shown[0].code() if shown else ""
        sheets = pile.sheets_for(self.code)
        verdicts = self._verdicts.setdefault(self.code, {})
        tries = {text for sheet in sheets if sheet.assignment for text in sheet.hand_in.tries}
        self._unjudged = sorted([text for text in tries if text not in verdicts])
        is_ready = sheets and not self._unjudged
        self.table = Table(shown[0] if shown else None, sheets, verdicts) if is_ready else None
