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
