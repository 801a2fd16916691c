"""The rules of Chomp. The same file runs under CPython and in the page.

A *bar* is a list of rows, top first, and a row is a list of block labels.
A *bite* is a (row, col) pair, counted from 0. The block at (0, 0) is poisoned.
"""

ROWS = 6
COLS = 7
POISON = "P"


def block_label(row: int, col: int, rows: int, cols: int) -> str:
    """Name a block by its row and column, counted from 1: '23', or '2-3' if a side is over 9."""
    separator = "-" if max(rows, cols) > 9 else ""
    return f"{row + 1}{separator}{col + 1}"


def create_chocolate_bar(rows: int, cols: int) -> list[list[str]]:
    """Return a whole bar, or raise a ValueError if it would have no block."""
    if rows < 1 or cols < 1:
        raise ValueError(f"a bar needs at least one row and one column, not {rows}x{cols}")
    bar = [[block_label(row, col, rows, cols) for col in range(cols)] for row in range(rows)]
    bar[0][0] = POISON
    return bar


def has_block(bar: list[list[str]], row: int, col: int) -> bool:
    """Tell whether the block at (row, col) is still there."""
    return 0 <= row < len(bar) and 0 <= col < len(bar[row])


def chomp(bar: list[list[str]], row: int, col: int) -> list[list[str]]:
    """Return what is left when (row, col) is eaten, with all below it and to its right.

    `bar` stays as it is, and no row of the result is empty. A bad bite raises a ValueError.
    """
    if row < 0 or col < 0:
        raise ValueError(f"({row}, {col}) has a negative index: rows and columns count from 0")
    if not has_block(bar, row, col):
        raise ValueError(f"there is no block at ({row}, {col})")
    if (row, col) == (0, 0):
        raise ValueError("the block at (0, 0) is poisoned and cannot be chosen")
    rest = [labels[:] if index < row else labels[:col] for index, labels in enumerate(bar)]
    return [labels for labels in rest if labels]


def check_winner(bar: list[list[str]]) -> bool:
    """Tell whether one block is left, whatever its label, so that whoever bit last has won."""
    return len(bar) == 1 and len(bar[0]) == 1


def row_lengths(bar: list[list[str]]) -> list[int]:
    """Return the bar's shape, which is all that matters to strategy."""
    return [len(labels) for labels in bar]


def legal_bites(bar: list[list[str]]) -> list[tuple[int, int]]:
    """List every bite that may be taken, in reading order."""
    blocks = [(row, col) for row, labels in enumerate(bar) for col in range(len(labels))]
    return blocks[1:]  # The first is the poison.
