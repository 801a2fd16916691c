from checks import refusal
from chomp_core import check_winner, chomp, create_chocolate_bar, legal_bites, row_lengths
from gamekit.seeded import Random


def test_the_labs_examples():
    bar = create_chocolate_bar(3, 4)
    assert bar == [["P", "12", "13", "14"], ["21", "22", "23", "24"], ["31", "32", "33", "34"]]
    assert chomp(bar, 1, 2) == [["P", "12", "13", "14"], ["21", "22"], ["31", "32"]]
    assert chomp(bar, 1, 0) == [["P", "12", "13", "14"]]
    assert chomp([["a", "b"], ["c", "d"]], 0, 1) == [["a"], ["c"]]


def test_labels_get_a_dash_when_a_side_exceeds_nine():
    assert create_chocolate_bar(9, 9)[8][8] == "99"
    assert create_chocolate_bar(10, 12)[9][11] == "10-12"
    assert create_chocolate_bar(2, 10)[0][:2] == ["P", "1-2"]


def test_only_a_single_block_wins():
    assert check_winner([["anything"]]) is True
    for bar in ([["11", "12"]], [["11"], ["21"]], [], [[]]):
        assert check_winner(bar) is False


def test_bad_bites_and_sizes_say_why():
    bar = [["x", "12"], ["21"]]
    assert "poison" in refusal(chomp, bar, 0, 0)
    assert "negative" in refusal(chomp, bar, -1, 0)
    assert "negative" in refusal(chomp, bar, 0, -1)
    assert "no block" in refusal(chomp, bar, 1, 1)
    assert "no block" in refusal(chomp, bar, 2, 0)
    assert "at least one" in refusal(create_chocolate_bar, 0, 3)


def test_a_bite_eats_exactly_its_rectangle_and_shares_nothing():
    random = Random(1)
    for _ in range(30):
        bar = create_chocolate_bar(1 + random.below(11), 2 + random.below(10))
        while not check_winner(bar):
            row, col = random.choice(legal_bites(bar))
            lengths = row_lengths(bar)
            rest = chomp(bar, row, col)
            assert legal_bites(rest) == [(r, c) for r, c in legal_bites(bar) if r < row or c < col]
            assert row_lengths(bar) == lengths
            assert all(rest[index] is not bar[index] and rest[index] for index in range(len(rest)))
            bar = rest
        assert bar == [["P"]]
