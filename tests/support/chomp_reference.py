"""Chomp by its definitions, one shape at a time, for the solver to be compared with."""

import chomp_solver


def naive_options(shape):
    for row, length in enumerate(shape):
        for col in range(0 if row else 1, length):
            cut = shape[:row] + [min(other, col) for other in shape[row:]]
            yield (row, col), [other for other in cut if other]


def naive_grundy(shape, known):
    key = bytes(shape)
    if key not in known:
        values = [naive_grundy(rest, known) for _, rest in naive_options(shape)]
        known[key] = min(set(range(len(values) + 1)) - set(values))
    return known[key]


def naive_wins(shape, known):
    return [bite for bite, rest in naive_options(shape) if not naive_grundy(rest, known)]


def shapes_inside(outer):
    found, longest = [], [[]]
    for limit in outer:
        longest = [
            shape + [length]
            for shape in longest
            for length in range(1, min(shape[-1:] + [limit]) + 1)
        ]
        found += longest
    return found


def random_shape(random, side):
    return sorted([1 + random.below(side) for _ in range(1 + random.below(side))], reverse=True)


def with_sets_cut_at(most_in_an_int, action, *arguments):
    """Make small positions use the lists of blocks that only large ones need."""
    usual = chomp_solver.MOST_SHAPES_IN_AN_INT
    chomp_solver.MOST_SHAPES_IN_AN_INT = most_in_an_int
    try:
        return action(*arguments)
    finally:
        chomp_solver.MOST_SHAPES_IN_AN_INT = usual
