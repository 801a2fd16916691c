"""The marks of one assignment. They are worked out from the verdicts on the tries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_position
from chomp_app.homework.assignment import Position
from chomp_app.marking.judge import FLAGGED, WON

if TYPE_CHECKING:
    from chomp_app.homework.assignment import Assignment
    from chomp_app.marking.judge import Verdict
    from chomp_app.marking.pile import Sheet
    from chomp_app.match import Bite
    from gamekit.language import Say

_COMMONEST = 3


class Mark:
    """One pupil's tries at one task."""

    def __init__(self, tries: list[Verdict]) -> None:
        self.tries = tries
        self._outcomes = [verdict["outcome"] for verdict in tries]

    def result(self) -> str:
        """One flagged try shows that the hand-in was edited, so it outweighs a win."""
        for outcome in (FLAGGED, WON):
            if outcome in self._outcomes:
                return outcome
        return "not_won" if self.tries else "untried"

    def deciding_try(self) -> int:
        """Give the place of the try that the result comes from."""
        result = self.result()
        return self._outcomes.index(result) if result in self._outcomes else len(self.tries) - 1

    def words(self, say: Say) -> str:
        return say("cell_" + self.result(), number=self.deciding_try() + 1, count=len(self.tries))


class Row:
    """A hand-in that is cut off has no marks."""

    def __init__(self, sheet: Sheet, verdicts: dict[str, Verdict]) -> None:
        self.sheet = sheet
        self.namesake = 0  # Its place among those with the same name, from 1, if there are several.
        tries = [verdicts[text] for text in sheet.hand_in.tries] if sheet.assignment else []
        tasks = range(len(sheet.assignment.positions) if sheet.assignment else 0)
        self.marks = [Mark([one for one in tries if one["task"] == task]) for task in tasks]

    def name(self, say: Say) -> str:
        name = self.sheet.hand_in.name or say("nameless")
        return f"{name} ({self.namesake})" if self.namesake else name

    def wins(self) -> int:
        return [mark.result() for mark in self.marks].count(WON)


class Mistake:
    """A bite that threw a win away, and how many pupils took it."""

    def __init__(self, position: Position, bite: Bite) -> None:
        self.position = position
        self.bite = bite
        self.pupils = 0

    def explore_fields(self) -> list[tuple[str, object]]:
        position = self.position
        shape = write_position(position.shape)
        return [("mode", "explore"), ("position", shape), ("divisors", position.dividend or "")]


class Table:
    """`assignment` is None if there are only hand-ins that are cut off."""

    def __init__(
        self, assignment: Assignment | None, sheets: list[Sheet], verdicts: dict[str, Verdict]
    ) -> None:
        self.positions = assignment.positions if assignment else []
        self.assignment = assignment
        self.rows = _by_name([Row(sheet, verdicts) for sheet in sheets])

    def heading(self, say: Say) -> str:
        return self.assignment.heading(say) if self.assignment else say("homework")

    def brief(self, say: Say) -> str:
        assignment = self.assignment
        if not assignment:
            return ""
        return f"{assignment.instruction(say)} {assignment.question}".strip()

    def has_answers(self) -> bool:
        return bool(self.assignment and self.assignment.question)

    def is_flagged(self) -> bool:
        return any(mark.result() == FLAGGED for row in self.rows for mark in row.marks)

    def commonest_mistakes(self) -> list[Mistake]:
        """A pupil counts once for a mistake, however often they made it."""
        mistakes: dict[str, Mistake] = {}
        for row in self.rows:
            for key, mistake in self._mistakes_in(row).items():
                mistakes.setdefault(key, mistake).pupils += 1
        order = sorted([(-m.pupils, sum(m.position.shape), key) for key, m in mistakes.items()])
        return [mistakes[key] for _, _, key in order[:_COMMONEST]]

    def cells(self, say: Say) -> list[list[object]]:
        """Give it all as a spreadsheet's rows."""
        head: list[object] = [say("column_pupil"), say("column_tasks_won")]
        for number, position in enumerate(self.positions, 1):
            task = say("column_task", number=number, position=position.words(say))
            head += [task, say("column_won_at", task=task), say("column_tries", task=task)]
        lines = [head + [say("column_answer")]]
        for row in self.rows:
            if row.marks:
                marks: list[object] = [row.wins()]
                for mark in row.marks:
                    won_at = mark.deciding_try() + 1 if mark.result() == WON else ""
                    marks += [say("result_" + mark.result()), won_at, len(mark.tries)]
            else:
                marks = [say("cut_off")]
                marks += ["" for _column in head[2:]]
            lines.append([row.name(say)] + marks + [row.sheet.hand_in.answer])
        return lines

    def _mistakes_in(self, row: Row) -> dict[str, Mistake]:
        found = {}
        for position, mark in zip(self.positions, row.marks):
            for verdict in [] if mark.result() == FLAGGED else mark.tries:
                for shape, (bite_row, bite_col) in verdict["mistakes"]:
                    key = f"{position.dividend} {list(shape)} {bite_row} {bite_col}"
                    found[key] = Mistake(Position(shape, position.dividend), (bite_row, bite_col))
        return found


def _by_name(rows: list[Row]) -> list[Row]:
    """Those that are cut off come last. Namesakes are numbered in the order in which they came."""
    names = [row.sheet.hand_in.name.lower() for row in rows]
    namesakes: dict[str, list[Row]] = {}
    for name, row in zip(names, rows):
        if row.marks:
            namesakes.setdefault(name, []).append(row)
    for group in namesakes.values():
        for number, row in enumerate(group if len(group) > 1 else [], 1):
            row.namesake = number
    order = sorted([(not row.marks, names[place], place) for place, row in enumerate(rows)])
    return [rows[place] for _, _, place in order]
