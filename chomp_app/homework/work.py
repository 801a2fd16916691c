"""A *work* is one pupil's attempt at one assignment. Its tries are among the game records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.assignment import assignment_from
from chomp_app.homework.hand_in import HandIn
from gamekit.fields import Fields, write_fields
from gamekit.saving.record import APART, Record

if TYPE_CHECKING:
    from chomp_app.homework.assignment import Assignment
    from gamekit.language import Say
    from gamekit.saving.records import Records

WON = "won_you"


class Work:
    """A try's id is the work's id, its place among the tries, its task, and some random letters.

    So the tries of a work, and their order, are found without reading anybody else's games.
    """

    def __init__(self, identity: str, assignment: Assignment, records: Records) -> None:
        self.id = identity
        self.assignment = assignment
        self.name = ""
        self.answer = ""
        self.edits = 0  # Of the name and the answer.
        self.sent: int | None = None  # The revision that was last handed in.
        self._records = records
        self._tries: list[Record] = []
        self._read_at: int | None = None  # The records' `arrivals`, when `_tries` was read.

    def tries(self) -> list[Record]:
        if self._read_at != self._records.arrivals:
            self._read_at = self._records.arrivals
            self._tries = self._records.apart(self.id)
        return self._tries

    def tries_at(self, task: int) -> list[Record]:
        return [record for record in self.tries() if _task_of(record) == task]

    def new_try(self, task: int, letters: str) -> Record:
        record = Record(f"{self.id}{len(self.tries()):04d}{letters}{task}")
        record.standing = APART
        return record

    def keep(self, record: Record) -> None:
        self._records.put(record, is_moved=False)
        self._read_at = None

    def has_won(self, task: int) -> bool:
        return any(record.result == WON for record in self.tries_at(task))

    def wins(self) -> int:
        return len({_task_of(record) for record in self.tries() if record.result == WON})

    def is_begun(self) -> bool:
        return bool(self.answer or self.tries())

    def revision(self) -> int:
        return self.edits + sum([len(record.moves()) for record in self.tries()])

    def summary(self, say: Say) -> str:
        """Give the line that goes before the hand-in's link."""
        return say(
            "work_summary",
            name=self.name or say("nameless"),
            title=self.assignment.heading(say),
            won=self.score(say),
            tries=len(self.tries()),
        )

    def score(self, say: Say) -> str:
        return say("tasks_won", won=self.wins(), count=len(self.assignment.positions))

    def hand_in(self) -> HandIn:
        hand_in = HandIn(self.id, self.revision(), self.name, self.assignment.code())
        hand_in.tries = [f"{_task_of(one) + 1}:{one.value('moves')}" for one in self.tries()]
        hand_in.answer = self.answer
        return hand_in

    def stored(self) -> str:
        return write_fields(
            [
                ("assignment", self.assignment.code()),
                ("name", self.name),
                ("answer", self.answer),
                ("edits", self.edits),
                ("sent", "" if self.sent is None else self.sent),
            ]
        )


def read_work(identity: str, stored: str, records: Records) -> Work:
    fields = Fields(stored)
    work = Work(identity, fields.read("assignment", assignment_from), records)
    work.name = fields.text("name")
    work.answer = fields.text("answer")
    work.edits = fields.number("edits", 0)
    work.sent = fields.number("sent", 0) if fields.has("sent") else None
    fields.finish()
    return work


def _task_of(record: Record) -> int:
    return "0123456789".find(record.id[-1])
