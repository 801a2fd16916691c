from chomp_app.board.notation import read_bite, read_size
from chomp_app.computer.ai import Computer
from chomp_app.computer.puzzle import LEVELS, Puzzle
from chomp_app.match import read_match
from chomp_core import block_label, chomp, create_chocolate_bar
from chomp_solver import after_bite, winning_bites
from gamekit.fields import Fields, write_fields
from gamekit.jobs import finish
from gamekit.seeded import Random
from support import check_match_survives_damage, check_survives_damage, refusal

BAR = create_chocolate_bar(6, 7)


def open_link(text):
    return read_match(Fields(text))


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


def test_links_fill_in_defaults_and_name_their_faults():
    match = open_link("#size=6x7&moves=55,24&opponent=perfect")
    assert (match.bites, match.opponent, match.computer) == ([(4, 4), (1, 3)], "perfect", "second")
    assert open_link("Moves=5-5%2C24&OPPONENT=Easy").moves == ["55", "24"]
    assert (open_link("").size, open_link("").opponent) == ((6, 7), "friend")
    assert "Move 2 (66) is wrong. That block is already eaten" in refusal(open_link, "moves=55,66")
    assert "“size”" in refusal(open_link, "size=41x2")
    assert "“opponent”" in refusal(open_link, "opponent=wizard")


def test_undo_skips_the_computers_turn_and_a_new_bite_drops_the_rest():
    match = open_link("moves=55,24,61,16&opponent=easy")
    assert match.undo_target() == 2
    match.go_to(0)
    assert (match.undo_target(), match.redo_target()) == (None, 2)
    match.play((1, 1))
    assert write_fields(match.fields(False)) == "size=6x7&moves=22&opponent=easy&v=1"
    assert open_link("moves=55&opponent=easy&computer=first").undo_target() is None


def test_damaged_input_is_refused_or_understood():
    random = Random(4)
    link = "size=10x12&moves=10-12,5-5,2-9&at=2&opponent=easy&computer=first&v=1"
    check_match_survives_damage(read_match, link, random)
    check_survives_damage(
        lambda text: read_bite(text, BAR, (6, 7)),
        lambda bite: block_label(bite[0], bite[1], 6, 7),
        "5 - 5",
        random,
    )


def test_each_level_beats_the_one_below():
    computer = Computer()
    for levels in (("medium", "easy"), ("perfect", "medium")):
        won = 0
        for game in range(20):
            shape, turn = [7] * 6, game % 2
            while shape != [1]:
                bite = finish(computer.choose_move(shape, levels[turn % 2], 100 * game + turn))
                shape, turn = after_bite(shape, *bite), turn + 1
            won += turn % 2
        assert won >= 15, levels


def test_work_that_was_interrupted_is_taken_up_again():
    computer = Computer()
    job = computer.prepare([10] * 11)
    next(job)
    job.close()
    assert finish(computer.choose_move([10] * 10, "perfect", 1)) == (1, 1)


def test_puzzles_have_one_answer_and_grow_with_the_level():
    for level, (_, fewest, most) in LEVELS.items():
        for number in range(8):
            puzzle = Puzzle(level, number)
            assert winning_bites(puzzle.shape) == [puzzle.solution]
            assert fewest <= sum(puzzle.shape) <= most


def test_a_puzzle_link_means_the_same_position_for_ever():
    assert [Puzzle(level, 7).shape for level in ("easy", "medium", "hard")] == [
        [2, 2],
        [5, 4, 3],
        [7, 6, 5, 5, 1, 1],
    ]
