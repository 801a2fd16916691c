"""What the worker has answered Explore, so that no question is asked twice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.state import Task

if TYPE_CHECKING:
    from typing import Any

_QUESTIONS = "explore.questions.Questions"
_MOST_KEPT = 200


class Answers:
    """A *question* is a task whose answer is kept here, as the worker's JSON."""

    def __init__(self) -> None:
        self._known: dict[str, Any] = {}

    def has(self, question: Task) -> bool:
        return question.name() in self._known

    def to(self, question: Task) -> Any:
        """Give None while there is no answer."""
        return self._known.get(question.name())

    def count(self, count_key: str) -> int:
        count: int = self._known.get(count_key, 1)
        return count

    def analysing(self, shape: list[int]) -> Task:
        return self._remembered("analyse", [[shape]])

    def asking(self, job: str, *arguments: object, count_key: str = "") -> Task:
        """`count_key` also keeps the answer's count by itself, for the pages not yet fetched."""
        return self._remembered("delegate", [_QUESTIONS, job] + list(arguments), count_key)

    def _remembered(self, job: str, arguments: list[object], count_key: str = "") -> Task:
        def remember(answer: Any) -> None:
            if len(self._known) > _MOST_KEPT:
                self._known = {}
            self._known[task.name()] = answer
            if count_key:
                self._known[count_key] = answer[0]

        task = Task(job, arguments, remember)
        return task
