"""Marking's controls, and which of its cards are shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.computer.replay_view import ReplayView
from chomp_app.marking.inbox_view import InboxView
from chomp_app.marking.table_view import draw_mistakes, draw_table
from chomp_app.marking.texts import TEXTS
from chomp_app.spreadsheet import write_csv
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.marking.state import Marking
    from chomp_app.marking.table import Table
    from chomp_app.marking.try_replay import TryReplay
    from gamekit.language import Say
    from gamekit.web.dom import Action, Element


class MarkingView:
    def __init__(self, marking: Marking, action: Action) -> None:
        self._marking = marking
        self._say: Say = str
        self._table_drawn: object = None
        self._replay_drawn: TryReplay | None = None
        self._opener: Element = None  # The button whose try is being replayed.
        self._open_try = action(marking.open_try)
        self._remove_row = action(marking.remove_row)
        self._replay_view = ReplayView(marking, lambda: marking.replay, action)
        InboxView(marking, action)
        show_assignment = action(marking.show_assignment)
        open_other_try = action(marking.open_other_try)
        dom.on_change("marked-homework", lambda number: show_assignment(int(number)))
        dom.on_child(dom.by_id("marks"), "click", "button", self._on_cell)
        dom.on_button("tries", lambda number: open_other_try(int(number)))
        dom.on_click("to-marks", action(marking.close_replay))
        dom.on_click("delete-marks", action(marking.delete_table))
        dom.on_click("download-marks", self._download)
        dom.print_on_click("print-marks")

    def draw(self, say: Say) -> None:
        marking = self._marking
        table = marking.table
        language = js.document.documentElement.lang
        self._say = say
        dom.by_id("game").classList.toggle("no-board", marking.replay is None)
        report = [str(TEXTS.tell(language, part)) for part in marking.report]
        if marking.pile.sheets and not table:
            report.append(say("judging"))
        dom.set_text("marking-report", " ".join(report))
        dom.show("marks-card", table is not None)
        look = (table, marking.router.is_flipped, language)
        if look != self._table_drawn:
            self._table_drawn = look
            dom.by_id("marks").replaceChildren()
            dom.show("mistakes-card", False)
            if table:
                self._draw_table(table, say)
        self._draw_replay(say)

    def _draw_table(self, table: Table, say: Say) -> None:
        marking = self._marking
        assignments = marking.pile.assignments()
        entries = [
            (str(number), f"{one.heading(say)} ({one.positions[0].words(say)}…)")
            for number, one in enumerate(assignments)
        ]
        dom.fill_options("marked-homework", entries)
        dom.show("marked-homework", len(entries) > 1)
        if table.assignment:
            dom.by_id("marked-homework").value = assignments.index(table.assignment)
        dom.set_text("marks-title", table.heading(say))
        dom.set_text("marks-brief", table.brief(say))
        dom.show("flag-note", table.is_flagged())
        draw_table(table, marking.router.is_flipped, say)
        draw_mistakes(table, marking.router.is_flipped, say)

    def _draw_replay(self, say: Say) -> None:
        replay = self._marking.replay
        self._replay_view.draw()
        if replay is self._replay_drawn:
            return
        if replay is None:
            self._return_to_table()
        else:
            if self._replay_drawn is None:
                tries = dom.by_id("tries")
                tries.replaceChildren()
                for number, verdict in enumerate(replay.row.marks[replay.task_number].tries):
                    words = say("try_" + verdict["outcome"] + "_button", number=number + 1)
                    dom.add(tries, "button", text=words).value = number
                js.window.scrollTo(0, 0)
            dom.press_chosen("tries", str(replay.number))
        self._replay_drawn = replay

    def _return_to_table(self) -> None:
        """The page first scrolls to its board, so this waits for that."""
        opener = self._opener
        if opener and opener.isConnected:
            dom.Timer().start(0, lambda: opener.focus())  # noqa: PLW0108 (It needs its `this`.)

    def _on_cell(self, button: Element) -> None:
        row, _, task = button.value.partition(",")
        if task:
            self._opener = button
            self._open_try(int(row), int(task))
        else:
            self._remove_row(int(row))

    def _download(self) -> None:
        if table := self._marking.table:
            text = write_csv(table.cells(self._say), js.document.documentElement.lang)
            name = f"chomp-marks-{js.guards.isoDate(self._marking.router.today)}.csv"
            js.guards.download(name, js.Array.of(text), "text/csv")
