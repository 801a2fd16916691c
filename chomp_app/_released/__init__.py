"""What only earlier releases need: their names, forwarded to today's code, and their saves.

A reader can skip this folder. The classes here add old names to today's classes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from gamekit.fields import Fields
    from gamekit.state import Task


class OldNames:
    def wish(self: Any) -> Task | None:
        """It never gave a task for the bot's own worker."""
        task: Task | None = self.task()
        return None if task and task._module else task


class OldPlayNames:
    def wish(self: Any) -> Task | None:
        """It does not call `task`, since a subclass had to make that one call this."""
        task: Task | None = self._opponent().task()
        return task

    @property
    def aim(self: Any) -> tuple[int, int] | None:
        aim: tuple[int, int] | None = self._turn.aim
        return aim

    @aim.setter
    def aim(self: Any, bite: tuple[int, int] | None) -> None:
        self._turn.aim = bite


class OldPuzzleNames:
    def open_link(self: Any, fields: Fields) -> None:
        put_in_force = self._read_puzzle_link(fields)
        fields.finish()
        put_in_force()


class OldDailyNames:
    """`run` is the days in a row, up to `last_solved`. They may be set in either order."""

    _run_given = 1

    @property
    def last_solved(self: Any) -> int:
        return int(self._days.last_won())

    @last_solved.setter
    def last_solved(self: Any, day: int) -> None:
        self._days.note_run(day, self._run_given)

    @property
    def run(self: Any) -> int:
        return int(self._days.run_up_to(self.last_solved))

    @run.setter
    def run(self: Any, run: int) -> None:
        self._run_given = run
        self._days.note_run(self.last_solved, run)
