"""The table of marks, and the commonest mistakes below it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.divisors import divisor_bar
from chomp_app.board.picture_view import picture
from chomp_app.match import size_of
from chomp_core import block_label
from gamekit.fields import LINK_VERSION, write_fields
from gamekit.web import dom

if TYPE_CHECKING:
    from chomp_app.marking.table import Row, Table
    from gamekit.language import Say
    from gamekit.web.dom import Element


def draw_table(table: Table, is_flipped: bool, say: Say) -> None:
    """A task's button has the value 'ROW,TASK', and the one that removes a row has 'ROW'."""
    marks = dom.by_id("marks")
    marks.replaceChildren()
    head = dom.add(dom.add(marks, "thead"), "tr")
    dom.add(head, "th", text=say("column_pupil"))
    dom.add(head, "th", text=say("column_tasks_won"))
    for number, position in enumerate(table.positions, 1):
        cell = dom.add(head, "th")
        picture(cell, position.shape, size_of(position.shape), is_flipped)
        dom.add(cell, "div", text=say("task_number", number=number))
        dom.add(cell, "small", text=position.words(say))
    if table.has_answers():
        dom.add(head, "th", "answer", say("column_answer"))
    dom.add(head, "td")
    body = dom.add(marks, "tbody")
    for place, row in enumerate(table.rows):
        _draw_row(dom.add(body, "tr"), table, place, row, say)


def _draw_row(line: Element, table: Table, place: int, row: Row, say: Say) -> None:
    dom.add(line, "th", text=row.name(say)).scope = "row"
    if row.marks:
        dom.add(line, "td", text=f"{row.wins()}/{len(row.marks)}")
        for task, mark in enumerate(row.marks):
            cell = dom.add(line, "td", mark.result())
            if mark.tries:
                dom.add(cell, "button", text=mark.words(say)).value = f"{place},{task}"
            else:
                cell.textContent = mark.words(say)
        if table.has_answers():
            dom.add(line, "td", "answer", row.sheet.hand_in.answer)
    else:
        cell = dom.add(line, "td", "cut-off", say("cut_off_words"))
        cell.colSpan = len(table.positions) + (2 if table.has_answers() else 1)
    remove = dom.add(dom.add(line, "td", "remove"), "button", text="×")
    remove.ariaLabel = say("remove_row", name=row.name(say))
    remove.value = place


def draw_mistakes(table: Table, is_flipped: bool, say: Say) -> None:
    mistakes = table.commonest_mistakes()
    total = len([row for row in table.rows if row.marks])
    dom.show("mistakes-card", bool(mistakes))
    holder = dom.by_id("mistakes")
    holder.replaceChildren()
    for mistake in mistakes:
        position = mistake.position
        row, col = mistake.bite
        link = dom.add(holder, "a", "button")
        link.href = "#" + write_fields(mistake.explore_fields(), LINK_VERSION)
        picture(link, position.shape, size_of(position.shape), is_flipped, mistake.bite)
        if position.dividend:
            block = divisor_bar(position.dividend)[row][col]
        else:
            block = block_label(row, col, *position.size)
        dom.add(link, "b", text=say("mistake_pupils", count=mistake.pupils, total=total))
        dom.add(link, "small", text=say("mistake_bite", block=block, position=position.words(say)))
