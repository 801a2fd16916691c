"""Perfect play at Chomp. docs/solver.md explains the method.

A *shape* is a list of row lengths, top first. It is *lost* if the player to move loses it.
A *bite* is (row, col), counted from 0. A shape's *parents* are the shapes one bite before it.
The shapes that fit inside a given one are numbered, so that a *set* of them is a row of bits.
A *job* is a generator that pauses often, yields the share of its work that is done, and returns
its answer.
"""

import math

TYPE_CHECKING = False  # Not imported from typing, so that bare MicroPython can run this file.
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
    from typing import Any

    ShapeSet = Any  # An int, or a list of sets: see _Block.

LONGEST_SIDE = 2000
LONGEST_SHORT_SIDE = 200  # The sieve recurses this deep.
MOST_SHAPES = 2_104_098_963_720  # Those within 22x22, which take hours.
MOST_SHAPES_FOR_PLIES = 200_000  # A little more than those within 10x10.
MOST_SHAPES_IN_AN_INT = 100_000  # Also about as many as are solved between two pauses.
_MOST_SHAPES_FOR_MASKS = 3000  # A block's masks take the square of this many bits.
_BYTES_ON_ANY_MACHINE = 500_000_000

REFUSALS = {
    "bad_length": "row lengths must be whole numbers, and not negative",
    "longer_row": "a row cannot be longer than the row above it",
    "no_poison": "a position needs at least the poisoned block",
    "long_side": "the position is too large to solve: a side may be {limit} at most",
    "long_sides": "the position is too large to solve: only one side may be longer than {limit}",
    "many_shapes": "the position is too large to solve: it holds more shapes than {limit}",
    "no_room": "the position is too large for this machine: it needs about {limit} GB of memory",
    "many_for_grundy": "too large for a Grundy value: the position holds more shapes than {limit}",
}


class BadShape(ValueError):
    """A refusal, with the key and the limit that let a caller word it in another language."""

    def __init__(self, key: str, limit: object = None) -> None:
        super().__init__(REFUSALS[key].format(limit=limit))
        self.key = key
        self.limit = limit


def winning_bites(lengths: "Sequence[int]") -> list[tuple[int, int]]:
    """List every bite that wins, sorted. There is none if the player to move loses."""
    job = find_winning_bites(lengths)
    try:
        while True:
            next(job)
    except StopIteration as stop:
        bites: list[tuple[int, int]] = stop.value
        return bites


def find_winning_bites(lengths: "Sequence[int]") -> "Generator[float, None, list[tuple[int, int]]]":
    """Do as `winning_bites` does, as a job."""
    shapes = Shapes(lengths)
    options = shapes.options(lengths)
    lost = yield from shapes.lost_among(sorted([child for _, child in options]))
    return [bite for bite, child in options if child in lost]


def best_bite(lengths: "Sequence[int]") -> tuple[int, int]:
    """Win fastest or resist longest. On a large shape: win, or else eat little."""
    solver = Solver(lengths)
    if solver.size <= MOST_SHAPES_FOR_PLIES:
        for _ in solver.count_plies():
            pass
        return solver.best_bites(lengths)[0]
    winning = winning_bites(lengths)
    bites = winning or [bite for bite, _ in solver.options(lengths)]
    choose = min if winning else max
    return choose(bites, key=lambda bite: sum(after_bite(lengths, *bite)))


def after_bite(lengths: "Sequence[int]", row: int, col: int) -> list[int]:
    return [
        n if index < row else min(n, col) for index, n in enumerate(lengths) if index < row or col
    ]


def count_shapes(lengths: "Sequence[int]") -> int:
    """Count the shapes that fit inside a shape, the empty one included. Solving visits them all."""
    return _block_starts(_checked(lengths))[0][-1]


def bytes_needed(lengths: "Sequence[int]") -> int:
    """Estimate the memory that `winning_bites` takes at its peak."""
    return Shapes(lengths).bytes_needed()


def check_size(rows: int, cols: int) -> None:
    """Refuse a rectangle that is too large to solve."""
    _check_sides(rows, cols)
    if rows and cols:
        Shapes([cols] * rows)


def _check_sides(rows: int, cols: int) -> None:
    if max(rows, cols) > LONGEST_SIDE:
        raise BadShape("long_side", LONGEST_SIDE)
    if min(rows, cols) > LONGEST_SHORT_SIDE:
        raise BadShape("long_sides", LONGEST_SHORT_SIDE)


def _checked(lengths: "Sequence[int]") -> list[int]:
    shape = list(lengths)
    for length in shape:  # NumPy's integers are no `int`, but have `__index__`.
        if not (isinstance(length, int) or hasattr(length, "__index__")) or length < 0:
            raise BadShape("bad_length")
    if any(shape[row] > shape[row - 1] for row in range(1, len(shape))):
        raise BadShape("longer_row")
    if not shape or not shape[0]:
        raise BadShape("no_poison")
    return [int(length) for length in shape if length]


def transposed(shape: "Sequence[int]") -> list[int]:
    columns: list[int] = []
    for height in range(len(shape), 0, -1):
        columns += [height] * (shape[height - 1] - len(columns))
    return columns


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


class Shapes:
    """The shapes that fit inside `lengths`, numbered from 0, the empty one, to `size` - 1."""

    def __init__(self, lengths: "Sequence[int]") -> None:
        shape = _checked(lengths)
        _check_sides(len(shape), shape[0])
        # The recursion is as deep as there are rows, so stand a tall shape on its side.
        self._flipped = len(shape) > shape[0]
        self._outer = transposed(shape) if self._flipped else shape
        self.starts = _block_starts(self._outer)
        self.size = self.starts[0][-1]
        if self.size > MOST_SHAPES:
            raise BadShape("many_shapes", "22x22")

    def covers(self, lengths: "Sequence[int]") -> bool:
        shape = self._upright(lengths)
        return len(shape) <= len(self._outer) and all(
            length <= self._outer[row] for row, length in enumerate(shape)
        )

    def number(self, lengths: "Sequence[int]") -> int:
        return self._number(self._upright(lengths))

    def shape(self, number: int) -> list[int]:
        shape = [length for length in self._padded_shape(number) if length]
        return transposed(shape) if self._flipped else shape

    def options(self, lengths: "Sequence[int]") -> list[tuple[tuple[int, int], int]]:
        """Pair each bite with the number of the shape that it leaves."""
        shape = self._upright(lengths)
        bites = [
            (col, row) if self._flipped else (row, col)
            for col in range(shape[0])
            for row in range(len(shape) - 1, -1 if col else 0, -1)
            if shape[row] > col
        ]
        return sorted(zip(bites, self._children(shape, self._number(shape))))

    def lost_among(self, numbers: "Iterable[int]") -> "Generator[float, None, list[int]]":
        """A job that picks the lost shapes from rising `numbers`, and keeps no others."""
        found = []
        blocks = Sieve(self).lost_blocks()
        last = 0
        lost = 0
        for number in numbers:
            while number > last:
                first, last, lost = next(blocks)
                yield from self.pause(first, last)
            if (lost >> (last - number)) & 1:
                found.append(number)
        return found

    def pause(self, first: int, last: int) -> list[float]:
        """Give what a job yields after a block. Pauses cost the page time, so most get none."""
        done = last + 1
        step = MOST_SHAPES_IN_AN_INT
        is_due = done == self.size or first // step < done // step
        return [done / self.size] if is_due else []

    def bytes_needed(self) -> int:
        """The sieve keeps a bit for each shape in the last block but one, and little else."""
        starts = self.starts[0]
        return 50_000_000 + (starts[-2] - starts[-3]) // 7  # An int wastes some of its bits.

    def _upright(self, lengths: "Sequence[int]") -> list[int]:
        shape = _checked(lengths)
        return transposed(shape) if self._flipped else shape

    def _number(self, shape: "Sequence[int]") -> int:
        return sum(self.starts[row][length] for row, length in enumerate(shape))

    def _padded_shape(self, number: int) -> list[int]:
        """Undo `_number`. The shape comes padded with empty rows."""
        shape = []
        for starts in self.starts:
            length = 0
            too_long = len(starts) - 1
            while length + 1 < too_long:
                middle = (length + too_long) // 2
                if starts[middle] <= number:
                    length = middle
                else:
                    too_long = middle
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
                    child += self.starts[row][col] - self.starts[row][shape[row]]
                    children.append(child)
        return children


class Solver(Shapes):
    """Solves every shape that fits inside `lengths`, and keeps the answers.

    Run one of the jobs `find_lost` and `count_plies` to the end, then ask.
    """

    def __init__(self, lengths: "Sequence[int]") -> None:
        super().__init__(lengths)
        self._lost = bytearray()
        self.plies: list[int] = []

    def find_lost(self) -> "Generator[float, None, None]":
        """Find the lost shapes, and keep a bit for each shape."""
        bits = bytearray(self.size // 8 + 1)
        for first, last, lost in Sieve(self).lost_blocks():
            low, high = first >> 3, last >> 3
            # The block before this one may have ended in the same byte.
            chunk = (lost << (7 - (last & 7))) | (bits[low] << (8 * (high - low)))
            bits[low : high + 1] = chunk.to_bytes(high + 1 - low, "big")
            yield from self.pause(first, last)
        self._lost = bits

    def count_plies(self) -> "Generator[float, None, None]":
        """Find how long each game lasts. The count is even exactly where the shape is lost."""
        plies = [-1] * (self.size + 1)  # The extra entry ends the scan.
        number = plies.index(-1, 1)
        steps = 0
        while number < self.size:
            shape = self._padded_shape(number)
            children = self._children(shape, number)
            count = plies[number] = 1 + max([plies[child] for child in children] + [-1])
            for parent in self._parents(shape, number):
                if plies[parent] < 0 or plies[parent] > count:
                    plies[parent] = count + 1
            steps += 1
            if steps % 100 == 0:
                yield number / self.size
            number = plies.index(-1, number + 1)
        self.plies = plies

    def winning_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        return [bite for bite, child in self.options(lengths) if self._is_lost(child)]

    def best_bites(self, lengths: "Sequence[int]") -> list[tuple[int, int]]:
        """List the bites that are equally best."""
        options = self.options(lengths)
        if not options:
            raise ValueError("only the poison is left, so there is no bite to take")
        winning = [(bite, child) for bite, child in options if self._is_lost(child)]
        costs = [
            (bite, self.plies[child] if self.plies else sum(after_bite(lengths, *bite)))
            for bite, child in winning or options
        ]
        choose = min if winning else max
        best = choose(cost for _, cost in costs)
        return [bite for bite, cost in costs if cost == best]

    def game_length(self, lengths: "Sequence[int]") -> int:
        """Count the bites to come, when the winner hurries and the loser stalls."""
        return self.plies[self.number(lengths)]

    def _is_lost(self, number: int) -> bool:
        if self.plies:
            return self.plies[number] % 2 == 0
        return bool((self._lost[number >> 3] << (number & 7)) & 0x80)

    def _parents(self, shape: list[int], number: int) -> list[int]:
        """A bite leaves a run of equal rows. Let each such run grow back in every way."""
        parents = []
        for top, width in enumerate(shape):
            widest = min(shape[top - 1], self._outer[top]) if top else self._outer[0]
            growing = [(number, widest)]
            row = top
            while growing and row < len(shape) and shape[row] == width:
                starts = self.starts[row]
                growing = [
                    (parent + starts[length] - starts[width], length)
                    for parent, above in growing
                    for length in range(width + 1, min(above, self._outer[row]) + 1)
                ]
                parents += [parent for parent, _ in growing]
                row += 1
        return parents


class Sieve:
    """Finds the lost shapes a block at a time, and forgets each block once it has passed."""

    def __init__(self, shapes: Shapes) -> None:
        _check_room(shapes.bytes_needed())
        # A mask pays only if it is used again and again, so a small position gets few.
        most_for_masks = min(_MOST_SHAPES_FOR_MASKS, int(math.sqrt(shapes.size)) // 3)
        blocks: list[_Block] = []
        for row in reversed(shapes.starts):
            blocks = [
                _Block(n, row[n], row[n + 1] - row[n], blocks, most_for_masks)
                for n in range(len(row) - 1)
            ]
        self._blocks = blocks

    def lost_blocks(
        self, among: "list[ShapeSet] | None" = None
    ) -> "Iterator[tuple[int, int, int]]":
        """Yield (first, last, lost) for each run of numbers. Bit i of `lost` is shape `last` - i.

        With `among`, play as if only those shapes existed, and take the lost ones out of it.
        """
        return _walk(self._blocks, 0, [] if among is None else [among], [])

    def everything(self) -> "list[ShapeSet]":
        """Make a set of all the shapes, for `among`."""
        parts: list[ShapeSet] = [1]
        for block in self._blocks[1:]:
            parts.append(block.grow(_copied(parts[-1])))
        return parts


def _check_room(needed: int) -> None:
    """Ask for the memory now, and not after an hour. Untouched, it costs nothing."""
    if needed > _BYTES_ON_ANY_MACHINE:
        try:
            bytes(needed)
        except (MemoryError, OverflowError):
            raise BadShape("no_room", round(needed / 1e9, 1)) from None


def _walk(
    blocks: "list[_Block]", first: int, kept: "list[ShapeSet]", spent: "list[ShapeSet]"
) -> "Iterator[tuple[int, int, int]]":
    """Do as `_Block.solve` does, for sets that are lists of their blocks' sets.

    `kept` and `spent` are the alive sets of the rows above. A row at its last length has no more
    use for its set, so that one is spent: it is thrown away as it is read.
    """
    alive: ShapeSet = 1
    for block in blocks:
        alive = block.grow(alive)
        length = block.length
        start = first + block.start
        if isinstance(alive, list):
            inner_kept = [shapes[length] for shapes in kept]
            inner_spent = [shapes.pop(0) for shapes in spent]
            if block is blocks[-1]:
                inner_spent.append(alive)
            else:
                inner_kept.append(alive)
            yield from _walk(block.inner(), start, inner_kept, inner_spent)
            continue
        free = alive if start else 0  # The empty shape is not part of the game.
        for shapes in kept:
            free &= shapes[length]
        for shapes in spent:
            free &= shapes.pop(0)
        lost = block.solve(free) if free else 0
        if lost:
            alive ^= lost
            for shapes in kept:
                shapes[length] ^= lost
        yield start, start + block.size - 1, lost


def _copied(shapes: "ShapeSet") -> "ShapeSet":
    return [_copied(part) for part in shapes] if isinstance(shapes, list) else shapes


class _Block:
    """The ways to fill the rows below a row of one `length`.

    A set of them is an integer whose highest bit is the first shape. In a large block, it is a
    list with a set for each inner block, so that no step has to copy the whole.
    """

    def __init__(
        self, length: int, start: int, size: int, next_row: "list[_Block]", most_for_masks: int
    ) -> None:
        self.length = length
        self.start = start
        self.size = size
        self.next_row = next_row
        # In a lone row or column, any shape can be bitten down to any earlier one.
        self._is_line = length <= 1 or not (next_row and next_row[0].next_row)
        # By a shape's place among the bits, as `mask` finds them. A larger block has none.
        self._masks = [0] * (size + 1) if size <= most_for_masks and not self._is_line else []
        # Growing repeats the set's last block, then that block's last block, and so on.
        self.tails: list[tuple[int, int]] = []
        if 0 < length < len(next_row) and size <= MOST_SHAPES_IN_AN_INT:
            tail = next_row[length - 1].size
            self.tails = [(tail, (1 << tail) - 1)] + next_row[length].tails
        # What `grow` gave, up to length 2. The block before is then a line, which loses one shape
        # at most, so there are few sets to grow from. A tall hook grows them over and over.
        self.grown: dict[int, int] = {}

    def inner(self) -> "list[_Block]":
        return self.next_row[: self.length + 1]

    def grow(self, shapes: "ShapeSet") -> "ShapeSet":
        """From a set of the block before this one, find the shapes that a cut leads into it."""
        if self.size <= MOST_SHAPES_IN_AN_INT:
            grown = shapes
            for size, mask in self.tails:
                grown = (grown << size) | (shapes & mask)
            return grown
        if self.length >= len(self.next_row):
            return shapes
        newest = self.next_row[self.length]
        if not isinstance(shapes, list):
            shapes = [
                (shapes >> (newest.start - block.start - block.size)) & ((1 << block.size) - 1)
                for block in self.inner()[:-1]
            ]
        shapes.append(newest.grow(_copied(shapes[-1])))
        return shapes

    def solve(self, free: int) -> int:
        """Find the lost shapes among `free`, the shapes that no bite in a higher row wins."""
        if self._is_line:
            return 1 << (_bit_length(free) - 1)
        lost = 0
        if masks := self._masks:
            while free:
                place = _bit_length(free)
                lost |= 1 << (place - 1)
                free &= masks[place] or self.mask(place)
            return lost
        alive = 1
        rest = self.size  # How many shapes come after the inner block.
        for block in self.inner():
            before = alive
            if block.length > 2:
                for size, mask in block.tails:  # This is `grow`, without the cost of a call.
                    alive = (alive << size) | (before & mask)
            elif before in block.grown:
                alive = block.grown[before]
            else:
                alive = block.grown[before] = block.grow(before)
            rest -= block.size
            if found := (free >> rest) & alive:
                found = block.solve(found)
                alive ^= found
                lost |= found << rest
        return lost

    def mask(self, place: int) -> int:
        """Give the shapes that come after one shape, but are not its parents."""
        if self._is_line:
            return 0
        masks = self._masks
        if not masks[place]:
            mask = 0
            alive = 0
            rest = self.size
            for block in self.inner():
                rest -= block.size
                if rest < place <= rest + block.size:
                    mask = block.mask(place - rest)
                    alive = ((1 << block.size) - 1) ^ (1 << (place - rest - 1))
                elif rest < place:
                    alive = block.grow(alive)
                    mask = (mask << block.size) | alive
            masks[place] = mask
        return masks[place]


def bit_length_by_floats(number: int) -> int:
    """Stand in for `int.bit_length`, which MicroPython lacks."""
    skipped = 0
    while high := number >> 1000:  # A float ends at 1,024 bits.
        number = high
        skipped += 1000
    length = math.frexp(number)[1]
    if not (number >> (length - 1)):  # The float was rounded up.
        length -= 1
    return skipped + length


_bit_length: "Callable[[int], int]" = getattr(int, "bit_length", bit_length_by_floats)
