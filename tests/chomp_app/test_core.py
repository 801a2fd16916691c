"""The rules. tools/check_rules.py runs these for a learner, so each tries one name only."""

from calls import Call, check_setting
from gamekit.seeded import Random

WHOLE = [["P", "12", "13", "14"], ["21", "22", "23", "24"], ["31", "32", "33", "34"]]
BITTEN = [["P", "12"], ["21"]]


def test_the_usual_rows():
    check_setting("ROWS", int)


def test_the_usual_columns():
    check_setting("COLS", int)


def test_the_poisons_label():
    check_setting("POISON", str)


def test_labels_get_a_dash_when_a_side_exceeds_nine():
    Call("block_label", 1, 2, 3, 4).gives("23")
    Call("block_label", 8, 8, 9, 9).gives("99")
    Call("block_label", 9, 11, 10, 12).gives("10-12")
    Call("block_label", 0, 1, 2, 10).gives("1-2")
    Call("block_label", 1, 0, 10, 2).gives("2-1")


def test_a_whole_bar():
    Call("create_chocolate_bar", 2, 3).gives([["P", "12", "13"], ["21", "22", "23"]])
    Call("create_chocolate_bar", 3, 4).gives(WHOLE)
    Call("create_chocolate_bar", 1, 1).gives([["P"]])
    Call("create_chocolate_bar", 1, 10).gives([["P"] + [f"1-{col}" for col in range(2, 11)]])
    Call("create_chocolate_bar", 0, 3).is_refused()
    Call("create_chocolate_bar", 3, 0).is_refused()


def test_which_blocks_are_there():
    for row in (0, 1, 2, -1):
        for col in (0, 1, 2, -1):
            Call("has_block", BITTEN, row, col).gives((row, col) in [(0, 0), (0, 1), (1, 0)])


def test_the_labs_bites():
    Call("chomp", [["P", "12"], ["21", "22"]], 1, 1).gives(BITTEN)
    Call("chomp", WHOLE, 1, 2).gives([["P", "12", "13", "14"], ["21", "22"], ["31", "32"]])
    Call("chomp", WHOLE, 1, 0).gives([["P", "12", "13", "14"]])
    Call("chomp", [["a", "b"], ["c", "d"]], 0, 1).gives([["a"], ["c"]])


def test_a_bad_bite_is_refused():
    Call("chomp", BITTEN, 0, 0).is_refused()
    Call("chomp", [["x", "12"]], 0, 0).is_refused()
    Call("chomp", BITTEN, -1, 0).is_refused()
    Call("chomp", BITTEN, 0, -1).is_refused()
    Call("chomp", BITTEN, 1, 1).is_refused()
    Call("chomp", BITTEN, 2, 0).is_refused()


def test_a_bite_eats_exactly_its_rectangle_and_shares_nothing():
    for bar in some_bars():
        for row, col in blocks_of(bar)[1:]:
            kept = [(r, c) for r, c in blocks_of(bar) if r < row or c < col]
            rows = sorted({r for r, _ in kept})
            call = Call("chomp", bar, row, col)
            call.gives([[bar[r][c] for r, c in kept if r == index] for index in rows])
            if any(new is old for new, old in zip(call.result, call.given[0])):
                call.fail("a copy of each row", "the right blocks, but in a row of the old bar")


def test_only_a_single_block_wins():
    Call("check_winner", [["P"]]).gives(True)
    Call("check_winner", [["anything"]]).gives(True)
    for bar in ([["P", "12"]], [["P"], ["21"]], BITTEN, WHOLE):
        Call("check_winner", bar).gives(False)


def test_the_shape():
    Call("row_lengths", BITTEN).gives([2, 1])
    Call("row_lengths", WHOLE).gives([4, 4, 4])
    Call("row_lengths", [["P"]]).gives([1])


def test_every_block_but_the_poison_is_a_bite():
    Call("legal_bites", BITTEN).gives([(0, 1), (1, 0)])
    Call("legal_bites", [["P"]]).gives([])
    for bar in some_bars():
        Call("legal_bites", bar).gives(blocks_of(bar)[1:])


def some_bars():
    random = Random(1)
    for side in list(range(2, 12)) + [3, 4, 5] * 3:
        lengths = sorted([1 + random.below(side) for _ in range(side)], reverse=True)
        yield [[f"{row + 1}{col + 1}" for col in range(n)] for row, n in enumerate(lengths)]


def blocks_of(bar):
    return [(row, col) for row in range(len(bar)) for col in range(len(bar[row]))]
