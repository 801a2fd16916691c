"""All the works on this device, and whose is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.homework.work import Work, read_work

if TYPE_CHECKING:
    from chomp_app.homework.assignment import Assignment
    from gamekit.fields import Fields
    from gamekit.saving.records import Records
    from gamekit.seeded import Random

_KEY = "work_"
_LOWEST_ID = 100_000_000  # All have nine digits, so that none is the beginning of another.


class Folder:
    """`works` run from the one that was opened longest ago to the one that is open."""

    def __init__(self, records: Records, random: Random) -> None:
        self._records = records
        self._random = random
        self.works: list[Work] = []

    def open(self, work: Work) -> None:
        """A work with nothing in it is kept only until another takes its place."""
        others = [other for other in self.works if other is not work]
        self.works = [other for other in others if other.name or other.is_begun()] + [work]

    def blank(self, assignment: Assignment) -> Work:
        identity = _LOWEST_ID + self._random.below(9 * _LOWEST_ID)
        return Work(str(identity), assignment, self._records)

    def at(self, assignment: Assignment) -> list[Work]:
        code = assignment.code()
        return [work for work in self.works if work.assignment.code() == code]

    def begun_by(self, name: str, assignment: Assignment) -> Work | None:
        named = [work for work in self.at(assignment) if work.name.lower() == name.lower()]
        begun = [work for work in named if work.is_begun()]
        return begun[-1] if begun else None

    def find(self, identity: str) -> Work | None:
        found = [work for work in self.works if work.id == identity]
        return found[0] if found else None

    def parts(self) -> dict[str, tuple[str, ...]]:
        """Each work is stored apart, so that damage to one costs no other pupil anything."""
        return {_KEY + work.id: (_KEY + work.id,) for work in self.works}

    def fields(self) -> list[tuple[str, object]]:
        order: list[tuple[str, object]] = [("works", ",".join([work.id for work in self.works]))]
        return order + [(_KEY + work.id, work.stored()) for work in self.works]

    def read(self, fields: Fields) -> list[Work]:
        order = fields.items("works")
        stored = [key[len(_KEY) :] for key in fields.unread_keys() if key.startswith(_KEY)]
        identities = [identity for identity in stored if identity not in order]
        identities += [identity for identity in order if identity in stored]
        return [
            read_work(identity, fields.text(_KEY + identity), self._records)
            for identity in identities
        ]

    def take_in(self, theirs: list[Work]) -> None:
        """Of two copies of a work, the name and the answer that were edited more are kept."""
        arriving = []
        for work in theirs:
            ours = self.find(work.id)
            if ours is None:
                arriving.append(work)
            elif work.edits > ours.edits:
                self.works[self.works.index(ours)] = work
        self.works = arriving + self.works
