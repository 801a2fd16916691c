"""Perfect play at Chomp. docs/solver.md explains the method.

A *shape* is a list of row lengths, top first. It is *lost* if the player to move loses it.
A *bite* is (row, col), counted from 0. A shape's *parents* are the shapes one bite before it.
The shapes that fit inside a given one are numbered, so that a *set* of them is one big integer.
"""

TYPE_CHECKING = False  # Not imported from typing, so that bare MicroPython can run this file.
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

LONGEST_SIDE = 200
MOST_SHAPES = 601_080_390  # Those within 16x16.
MOST_SHAPES_FOR_PLIES = 200_000  # A little more than those within 10x10.
_SHAPES_PER_STEP = 200_000


def winning_bites(lengths: "Sequence[int]") -> list[tuple[int, int]]:
    """List every bite that wins, sorted. There is none if the player to move loses."""
    solver = Solver(lengths)
    for _ in solver.find_lost():
        pass
    return solver.winning_bites(lengths)


def best_bite(lengths: "Sequence[int]") -> tuple[int, int]:
    """Win fastest or resist longest. On a large shape: win, or else eat little."""
    solver = Solver(lengths)
    for _ in solver.count_plies() if solver.size <= MOST_SHAPES_FOR_PLIES else solver.find_lost():
        pass
    return solver.best_bites(lengths)[0]


def after_bite(lengths: "Sequence[int]", row: int, col: int) -> list[int]:
    return [
        n if index < row else min(n, col) for index, n in enumerate(lengths) if index < row or col
    ]


def count_shapes(lengths: "Sequence[int]") -> int:
    """Count the shapes that fit inside a shape, the empty one included. Solving visits them all."""
    return _block_starts(_checked(lengths))[0][-1]


def check_size(rows: int, cols: int) -> None:
    """Refuse a rectangle that holds too many shapes to solve."""
    if max(rows, cols) > LONGEST_SIDE:
        raise ValueError(
            f"{rows}x{cols} is too large to solve: a side may be {LONGEST_SIDE} at most"
        )
    shapes = 1
    for index in range(1, rows + 1):
        shapes = shapes * (cols + index) // index
    if shapes > MOST_SHAPES:
        raise ValueError(
            f"{rows}x{cols} is too large to solve: it holds more positions than 16x16's 601 million"
        )


def _checked(lengths: "Sequence[int]") -> list[int]:
    shape = list(lengths)
    if not all(isinstance(length, int) and length >= 0 for length in shape):
        raise ValueError("row lengths must be whole numbers, and not negative")
    if any(shape[row] > shape[row - 1] for row in range(1, len(shape))):
        raise ValueError("a row cannot be longer than the row above it")
    if not shape or not shape[0]:
        raise ValueError("a position needs at least the poisoned block")
    return [length for length in shape if length]


def _transposed(shape: "Sequence[int]") -> list[int]:
    return [sum(1 for length in shape if length > col) for col in range(shape[0])]


class Solver:
    """Solves every shape that fits inside `lengths`.

    Run `find_lost` or `count_plies` to the end, then ask. Both are generators that pause often,
    yielding the share of the work that is done.
    """

    def __init__(self, lengths: "Sequence[int]") -> None:
        shape = _checked(lengths)
        if max(len(shape), shape[0]) > LONGEST_SIDE or count_shapes(shape) > MOST_SHAPES:
            check_size(len(shape), shape[0])
        # The recursion is as deep as there are rows, so stand a tall shape on its side.
        self._flipped = len(shape) > shape[0]
        self._outer = _transposed(shape) if self._flipped else shape
        self._starts = _block_starts(self._outer)
        self.size = self._starts[0][-1]
        self._lost = b""
        self.plies: list[int] = []

    def covers(self, lengths: "Sequence[int]") -> bool:
        shape = self._upright(lengths)
        return len(shape) <= len(self._outer) and all(
            length <= self._outer[row] for row, length in enumerate(shape)
        )

    def find_lost(self) -> "Generator[float, None, None]":
        """Find the lost shapes, whole sets at a time."""
        # The set to start from is every shape but number 0, the empty one.
        sieve = _Sieve(self._starts, self.size)
        lost = yield from sieve.solve_in_steps(0, self._outer[0], (1 << self.size) - 2, 0)
        self._lost = lost.to_bytes(self.size // 8 + 1, "little")

    def count_plies(self) -> "Generator[float, None, None]":
        """Find how long each game lasts. The count is even exactly where the shape is lost."""
        plies = [-1] * (self.size + 1)  # The extra entry ends the scan.
        number = plies.index(-1, 1)
        steps = 0
        while number < self.size:
            shape = self._shape(number)
            children = self._children(shape, number)
            count = plies[number] = 1 + max([plies[child] for child in children] + [-1])
            for parent in self._parents(shape, number):
                if not 0 <= plies[parent] <= count:
                    plies[parent] = count + 1
            steps += 1
            if steps % 100 == 0:
                yield number / self.size
            number = plies.index(-1, number + 1)
        self.plies = plies

    def winning_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        return [bite for bite, child in self._options(lengths) if self._is_lost(child)]

    def best_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        """List the bites that are equally best."""
        options = self._options(lengths)
        if not options:
            raise ValueError("only the poison is left, so there is no bite to take")
        winning = [option for option in options if self._is_lost(option[1])]
        costs = [
            (bite, self.plies[child] if self.plies else sum(after_bite(lengths, *bite)))
            for bite, child in winning or options
        ]
        best = (min if winning else max)(cost for _, cost in costs)
        return [bite for bite, cost in costs if cost == best]

    def game_length(self, lengths: "Sequence[int]") -> int:
        """Count the bites to come, when the winner hurries and the loser stalls."""
        return self.plies[self._number(self._upright(lengths))]

    def _upright(self, lengths: "Sequence[int]") -> list[int]:
        shape = _checked(lengths)
        return _transposed(shape) if self._flipped else shape

    def _is_lost(self, number: int) -> bool:
        if self.plies:
            return self.plies[number] % 2 == 0
        return bool(self._lost[number >> 3] >> (number & 7) & 1)

    def _options(self, lengths: "Sequence[int]") -> list[tuple[tuple[int, int], int]]:
        """Pair each bite with the number of the shape that it leaves."""
        shape = self._upright(lengths)
        bites = [(row, col) for row, length in enumerate(shape) for col in range(length)][1:]
        numbers = [self._number(after_bite(shape, row, col)) for row, col in bites]
        if self._flipped:
            bites = [(col, row) for row, col in bites]
        return sorted(zip(bites, numbers))

    def _number(self, shape: "Sequence[int]") -> int:
        return sum(self._starts[row][length] for row, length in enumerate(shape))

    def _shape(self, number: int) -> list[int]:
        """Undo `_number`. The shape comes padded with empty rows."""
        shape = []
        for starts in self._starts:
            length = 0
            while starts[length + 1] <= number:
                length += 1
            number -= starts[length]
            shape.append(length)
        return shape

    def _children(self, shape: list[int], number: int) -> list[int]:
        """Going up a column, each bite cuts one more row than the bite below it."""
        children = []
        for col in range(shape[0]):
            child = number
            for row in range(len(shape) - 1, -1 if col else 0, -1):
                if shape[row] > col:
                    child += self._starts[row][col] - self._starts[row][shape[row]]
                    children.append(child)
        return children

    def _parents(self, shape: list[int], number: int) -> list[int]:
        """A bite leaves a run of equal rows. Let each such run grow back in every way."""
        parents = []
        for top, width in enumerate(shape):
            widest = min(shape[top - 1], self._outer[top]) if top else self._outer[0]
            growing = [(number, widest)]
            row = top
            while growing and row < len(shape) and shape[row] == width:
                starts = self._starts[row]
                growing = [
                    (parent + starts[length] - starts[width], length)
                    for parent, above in growing
                    for length in range(width + 1, min(above, self._outer[row]) + 1)
                ]
                parents += [parent for parent, _ in growing]
                row += 1
        return parents


def _block_starts(outer: list[int]) -> list[list[int]]:
    """starts[row][n] counts the ways to fill the rows from `row` down with that row under n long.

    So it is where *block* n starts: the shapes of those rows whose first has length n.
    """
    table = []
    below = [0, 1]
    for longest in reversed(outer):
        starts = [0]
        for length in range(longest + 1):
            starts.append(starts[-1] + below[min(length + 1, len(below) - 1)])
        table.append(starts)
        below = starts
    return list(reversed(table))


class _Sieve:
    """The set operations. A set "at `row`" holds shapes of the rows from that one down."""

    def __init__(self, starts: list[list[int]], size: int) -> None:
        self._size = size
        self._last_row = len(starts) - 1
        # By row and length: the length again, and its block's start, size and mask.
        self._blocks = [
            [
                (n, row[n], row[n + 1] - row[n], (1 << row[n + 1] - row[n]) - 1)
                for n in range(len(row) - 1)
            ]
            for row in starts
        ]

    def solve(self, row: int, cap: int, free: int) -> int:
        """Find the lost shapes among `free`: those up to `cap` wide that no higher bite wins."""
        if row == self._last_row:
            return free & -free
        lost = won = 0
        for length, start, size, mask in self._blocks[row]:
            block = free & mask
            free >>= size
            if block and (block := block ^ block & won):
                if block & (block - 1):  # A lone shape has nothing to bite down to: it is lost.
                    block = self.solve(row + 1, length, block)
                lost |= block << start
                if not free:
                    break
                won |= self.widen(block, row + 1, length, cap)
            elif not free:
                break
        return lost

    def solve_in_steps(
        self, row: int, cap: int, free: int, first: int
    ) -> "Generator[float, None, int]":
        """Do as `solve` does, with pauses. Generators are slow, so small sets go to `solve`."""
        if row == self._last_row or free >> _SHAPES_PER_STEP == 0:
            return self.solve(row, cap, free)
        lost = won = 0
        for length, start, size, mask in self._blocks[row]:
            block = free & mask
            free >>= size
            if block := block ^ block & won:
                block = yield from self.solve_in_steps(row + 1, length, block, first + start)
                lost |= block << start
                if free:
                    won |= self.widen(block, row + 1, length, cap)
                yield (first + start + size) / self._size
        return lost

    def widen(self, shapes: int, row: int, width: int, cap: int) -> int:
        """Find every shape, at most `cap` wide, that lands in `shapes` when cut to `width`."""
        blocks = self._blocks[row]
        if width + 1 >= len(blocks):
            return shapes
        full_width = shapes >> blocks[width][1]
        if not full_width:
            return shapes
        if row == self._last_row:
            return shapes | (2 << cap) - (1 << width)
        below = self.widen(full_width, row + 1, width, cap)
        for _, start, _, mask in blocks[width + 1 : cap + 1]:
            shapes |= (below & mask) << start
        return shapes
