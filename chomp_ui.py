"""Chomp in the browser: draw the bar, and bite it on a click.

This file and chomp_core.py are the whole game. What stands around the bar (the computer, undo,
puzzles, saving) belongs to `ChompPage`, in chomp_app/web/.
"""

from __future__ import annotations

import js

from chomp_app.web.page import ChompPage
from chomp_core import check_winner, chomp


def print_chocolate_bar(gameboard: list[list[str]]) -> None:
    """Build the bar inside #gameboardHolder: a .row for each row, a button for each block."""
    holder = js.document.getElementById("gameboardHolder")
    holder.replaceChildren()
    for row, labels in enumerate(gameboard):
        row_element = js.document.createElement("div")
        row_element.className = "row"
        row_element.role = "row"
        for col, label in enumerate(labels):
            block = js.document.createElement("button")
            block.textContent = label
            block.setAttribute("data-row", row)
            block.setAttribute("data-col", col)
            # The bar is a single tab stop, with arrow keys to move between its cells.
            block.role = "gridcell"
            block.tabIndex = -1
            row_element.append(block)
        holder.append(row_element)


def select_block(gameboard: list[list[str]], row: int, col: int, page: ChompPage) -> None:
    """Eat the block that the player clicked, and show what is left."""
    try:
        rest = chomp(gameboard, row, col)
    except ValueError:  # Eaten blocks have no button, so this can only be the poison.
        page.remark("poisoned")
        return
    # The page notes the bite, redraws with print_chocolate_bar, and lets the computer answer.
    page.take_bite((row, col), wins=check_winner(rest))


def main() -> None:
    ChompPage(print_chocolate_bar, select_block).start()


if __name__ == "__main__":
    main()
