"""Blocks and sizes as people type them."""

from checks import refusal
from chomp_app.board.notation import read_bite, read_size
from chomp_core import chomp, create_chocolate_bar

BAR = create_chocolate_bar(6, 7)


def test_blocks_as_people_type_them():
    for text in ("55", " 55 ", "5 5", "5,5", "5-5", "5, 5", "5 - 5", "5\t5", "55\r"):
        assert read_bite(text, BAR, (6, 7)) == (4, 4), text
    assert read_bite("10-12", create_chocolate_bar(10, 12), (10, 12)) == (9, 11)


def test_each_bad_block_gets_its_reason():
    bitten = chomp(BAR, 4, 4)
    reasons = {
        "poisoned": ["11", "p", "1-1"],
        "already eaten": ["65", "55"],
        "not on the bar": ["78", "18", "00", "5", "555", "99-1"],
        "not a number": ["", "ab", "5_5", "²²", "+5", "-5-5", "5--5", "5 5 5", "9" * 5000],
    }
    for reason, texts in reasons.items():
        for text in texts:
            assert reason in refusal(read_bite, text, bitten, (6, 7)), text
    assert "dash" in refusal(read_bite, "110", create_chocolate_bar(12, 12), (12, 12))


def test_sizes():
    for text in ("6x7", " 6 X 7 ", "6×7", "6 7", "6*7"):
        assert read_size(text, 12) == (6, 7)
    for text, reason in (("0x3", "at least"), ("1x1", "poison"), ("13x2", "12"), ("big", "big")):
        assert reason in refusal(read_size, text, 12)
