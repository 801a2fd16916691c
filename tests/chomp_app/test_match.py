from checks import check_match_survives_damage, check_survives_damage, refusal
from chomp_app.board.notation import read_bite
from chomp_app.match import read_match
from chomp_core import block_label, check_winner, chomp, create_chocolate_bar, legal_bites
from gamekit.fields import Fields, write_fields
from gamekit.seeded import Random

BAR = create_chocolate_bar(6, 7)


def open_link(text):
    return read_match(Fields(text))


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


def test_our_own_rules_say_why_they_refuse():
    """A learner's may use other words, so this is not among the tests of the core."""
    bar = [["x", "12"], ["21"]]
    assert "poison" in refusal(chomp, bar, 0, 0)
    assert "negative" in refusal(chomp, bar, -1, 0)
    assert "negative" in refusal(chomp, bar, 0, -1)
    assert "no block" in refusal(chomp, bar, 1, 1)
    assert "no block" in refusal(chomp, bar, 2, 0)
    assert "at least one" in refusal(create_chocolate_bar, 0, 3)


def test_our_own_rules_work_together_from_a_whole_bar_to_the_poison():
    assert create_chocolate_bar(9, 9)[8][8] == "99"
    assert create_chocolate_bar(10, 12)[9][11] == "10-12"
    assert create_chocolate_bar(2, 10)[0][:2] == ["P", "1-2"]
    for bar in ([["11", "12"]], [["11"], ["21"]], [], [[]]):
        assert check_winner(bar) is False
    random = Random(1)
    for _ in range(30):
        bar = create_chocolate_bar(1 + random.below(11), 2 + random.below(10))
        while not check_winner(bar):
            bar = chomp(bar, *random.choice(legal_bites(bar)))
        assert bar == [["P"]]
