"""One pupil's try, to step through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.computer.replay import Replay

if TYPE_CHECKING:
    from chomp_app.marking.table import Row
    from gamekit.language import Say


class TryReplay(Replay):
    """A pupil often gives up just after a mistake, so an unfinished try is reviewed too."""

    unfinished_words = "try_stopped"

    def __init__(self, row: Row, task: int, number: int) -> None:
        assert row.sheet.assignment
        self._assignment = row.sheet.assignment
        self.row = row
        self.task_number = task
        self.number = number
        position = self._assignment.positions[task]
        super().__init__(position.shape, row.marks[task].tries[number]["bites"], position.dividend)
        self.analysis.reviews_unfinished = True

    def mistake(self) -> int | None:
        plies = self.analysis.mistakes()
        return plies[-1] if plies else None

    def status(self, say: Say) -> tuple[str, str]:
        names = [self.row.name(say), say("replay_computer")]
        title = say("try_title", name=names[0], task=self.task_number + 1, number=self.number + 1)
        if self._assignment.computer == "first":
            names.reverse()
        return title, self.words(names, say)
