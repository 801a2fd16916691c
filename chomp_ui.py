"""Chomp in the browser, for two players. With chomp_core.py, this is the whole game.

The page needs two elements, #gameboardHolder and #message. docs/architecture.md shows such a page.
"""

import js
from pyscript.ffi import create_proxy

from chomp_core import COLS, ROWS, check_winner, chomp, create_chocolate_bar

PLAYERS = ("first", "second")


class TwoPlayerPage:
    """Keeps the bar and the turn. `select_block` needs only `show_bite` and `show_refusal`."""

    def __init__(self) -> None:
        self.gameboard = create_chocolate_bar(ROWS, COLS)
        self.turn = 0
        self.message = js.document.getElementById("message")
        self.reason = js.document.getElementById("detail") or js.document.createElement("p")
        self.message.after(self.reason)
        self.draw()

    def show_bite(self, bite: tuple[int, int], rest: list[list[str]]) -> None:
        self.gameboard = rest
        if not check_winner(rest):
            self.turn = 1 - self.turn
        self.draw()

    def show_refusal(self, bite: tuple[int, int], error: ValueError) -> None:
        self.reason.textContent = f"Not that one: {error}."

    def draw(self) -> None:
        print_chocolate_bar(self.gameboard)
        player = PLAYERS[self.turn]
        if check_winner(self.gameboard):
            self.message.textContent = f"The winner is the {player} player!"
        else:
            self.message.textContent = f"The {player} player turn to select!"
        self.reason.textContent = ""


def print_chocolate_bar(gameboard: list[list[str]]) -> None:
    """Build the bar inside #gameboardHolder: a .row for each row, a button for each block."""
    holder = js.document.getElementById("gameboardHolder")
    holder.replaceChildren()
    holder.role = "grid"
    for row, labels in enumerate(gameboard):
        row_element = js.document.createElement("div")
        row_element.className = "row"
        row_element.role = "row"
        for col, label in enumerate(labels):
            block = js.document.createElement("button")
            block.textContent = label
            block.role = "gridcell"
            block.setAttribute("data-row", row)
            block.setAttribute("data-col", col)
            row_element.append(block)
        holder.append(row_element)


def select_block(gameboard: list[list[str]], row: int, col: int, page: TwoPlayerPage) -> None:
    """Eat the block that the player chose, and show what is left."""
    try:
        rest = chomp(gameboard, row, col)
    except ValueError as error:
        page.show_refusal((row, col), error)
    else:
        page.show_bite((row, col), rest)


def on_click(event: "js.MouseEvent") -> None:
    """One listener serves every block, since a click bubbles up to the holder."""
    block = event.target.closest("[data-row]")
    if block:
        row, col = int(block.getAttribute("data-row")), int(block.getAttribute("data-col"))
        select_block(page.gameboard, row, col, page)


page = TwoPlayerPage()  # index.html then puts the full page, with its computer and undo, here.
js.document.getElementById("gameboardHolder").addEventListener("click", create_proxy(on_click))
