from checks import IS_MICROPYTHON, refusal
from chomp_app.board.notation import read_position
from chomp_app.board.position_lists import read_positions, write_positions
from chomp_driving import Chomp
from chomp_reference import random_shape
from gamekit.seeded import Random

AS_IN_NOTES = {
    "$(2, 1, 1)$": [2, 1, 1],
    r"\(\left(2,\,1,\,1\right)\)": [2, 1, 1],
    r"$\{2,1,1\}$.": [2, 1, 1],
    r"$3\times 8$": [8, 8, 8],
    r"\item $3{\times}8$ \\": [8, 8, 8],
    "3 by 8": [8, 8, 8],
    "3-By-8": [8, 8, 8],
    "3 gånger 8": [8, 8, 8],
    "3. (3,2)": [3, 2],
    "3.(3, 2).": [3, 2],
    "12) 3 2": [3, 2],
    "4:\t3,2": [3, 2],
    "Exercise 1: 3,2": [3, 2],
    "(b) 3,2": [3, 2],
    "• 2 × 3": [3, 3],
    "* 2*3": [3, 3],
}


def test_a_position_from_course_notes_reads_the_same_everywhere():
    for text, shape in AS_IN_NOTES.items():
        assert read_position(text, 12) == shape, text
        assert read_positions(text + "\n" + text) == [shape, shape], text
        game = Chomp()
        game.do("set_start", text)
        assert [len(row) for row in game.play.bar()] == shape, text


def test_a_lists_labels_are_no_positions():
    for text in (
        "1. (3, 2) 2. (4, 1) 3. 2 x 2",
        "1) (3, 2) 2) (4, 1) 3) 2x2",
        "1. 3,2, 2. 4,1, 3. 2,2.",
        "a) 3,2 b) 4,1 c) 2x2",
        "7.\n(3,2)\n8.\n(4,1)\n9.\n(2,2)",
        r"$(3,2)$, $(4,1)$, $2 \times 2$.",
    ):
        assert read_positions(text) == [[3, 2], [4, 1], [2, 2]], text


def test_a_number_that_may_be_a_label_or_a_row_is_refused():
    for text in ("3 (3,2)", "(3) (3,2)", "3\t3x2", "1. 4,1 3. 3,2", "[3] 3,2"):
        assert "“3” a label or a position" in refusal(read_positions, text), text
    assert read_positions("3; 3,2\n4") == [[3], [3, 2], [4]]


def test_a_list_as_people_type_it():
    for text in (
        "5,3,2;4,4,1;3x5",
        " 5, 3, 2 ; 4, 4, 1 ; 3 × 5;",
        "5,3,2 4,4,1 3X5.",
        "5;3;2\r\n4 4 1\r\n\r\n3x5\r\n",
        "5\t3\t2\n4\t4\t1\t0\n5\t5\t5",
        "[[5, 3, 2], [4, 4, 1], [5, 5, 5]]",
        "(5,3,2) / (4,4,1) / 3*5",
    ):
        assert read_positions(text) == [[5, 3, 2], [4, 4, 1], [5, 5, 5]], text
    assert read_positions("2x3, 1x4") == [[3, 3], [4]]
    random = Random(1)
    for _ in range(20 if IS_MICROPYTHON else 200):
        shapes = [random_shape(random, 4) for _ in range(random.below(4))]
        shapes = [shape for shape in shapes if shape != [1]]
        assert read_positions(write_positions(shapes)) == shapes


def test_a_bad_list_names_the_entry_and_the_cause():
    assert "Number 2 in the list, “2,3”: No row" in refusal(read_positions, "3x4; 2,3")
    assert "12 blocks at most" in refusal(read_positions, "2x13")
    assert "not a position" in refusal(read_positions, "cake")
    assert "12 positions" in refusal(read_positions, "2x2;" * 13)
    assert "not a size" in refusal(read_positions, "5,3,2,4x4")
    assert not Chomp().state.follow_link("sheet_bars=0x4")
