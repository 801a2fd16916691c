from checks import refusal
from chomp_app.board.divisors import divisor_bar, read_number
from chomp_app.board.traps import describe
from chomp_app.explore.findings import findings
from chomp_core import legal_bites
from chomp_driving import Chomp
from driving import without_id
from gamekit.seeded import Random


def left(game):
    return sorted(int(label) for labels in game.state.shown().bar() for label in labels)


def test_a_bite_takes_exactly_the_multiples():
    random = Random(1)
    for number in (2592, 2, 49, 15, 3 * 3 * 101, 1000):
        game = Chomp(f"divisors={number}")
        expected = [divisor for divisor in range(1, number + 1) if number % divisor == 0]
        while expected != [1]:
            assert left(game) == expected
            game.bite_at(random.choice(legal_bites(game.play.bar())[-6:]))
            taken = int(game.play.match.moves[-1])
            expected = [divisor for divisor in expected if divisor % taken]
        game.reload()
        assert left(game) == left(Chomp(game.link())) == [1]


def test_numbers_as_people_type_them():
    assert {read_number(text) for text in (" 2592", "2 592", "2,592", "2\u00a0592")} == {2592}
    assert divisor_bar(999_999_937) == [["1", "999999937"]]
    assert len(divisor_bar(2**29)[0]) == 30
    assert "(2, 3, 5)" in refusal(read_number, "30")
    for text in ("1", "0", "", "-12", "2,5", "1e3", "1000000000"):
        assert "whole number" in refusal(read_number, text)


def test_a_bad_link_names_the_cause():
    for link, cause in (
        ("divisors=360", "more than two prime factors"),
        ("divisors=12&moves=5", "not one of"),
        ("divisors=12&moves=2,4", "already eaten"),
        ("divisors=12&moves=1", "1 is the poison"),
        ("divisors=12&size=6x7", "2x3"),
        ("divisors=12&start=4,1", "does not fit"),
    ):
        game = Chomp()
        assert not game.state.follow_link(link), link
        assert cause in game.notices(), link


def test_the_divisors_stay_until_a_size_is_chosen():
    game = Chomp()
    game.do("choose_divisors", "15552")  # It is as large as the usual bar.
    game.do("set_opponent", "perfect")
    game.do("let_computer_start")
    game.settle()
    assert (
        without_id(game.link()) == "divisors=15552&moves=1296&opponent=perfect&computer=first&v=2"
    )
    game.do("new_game")
    assert "divisors of 15552" in game.earlier()[0]
    assert "divisor of 15552" in game.status()[1]
    game.do("choose_divisors", "30")
    assert "prime" in str(game.play.setup.size_error)
    assert left(game)[-1] == 15552
    game.do("resize", "6x7")
    assert game.play.bar()[0][:2] == ["P", "12"]


def test_the_words_speak_of_multiples():
    game = Chomp("divisors=12&poison=bottom-left")
    for key in ("rule_line", "rule_bite", "ate"):
        assert "multiples" in game.say(game.state.wording(key), who="", block="")
    assert "1 is the poison" in game.do("refuse_bite", (0, 0), ValueError())
    game.do("switch", "puzzles")
    assert game.state.wording("rule_line") == "rule_line_up"


def test_a_friend_far_away_gets_the_divisors_and_so_does_the_rematch():
    first = Chomp("divisors=6")
    first.do("set_opponent", "far")
    first.bite(21)
    second = Chomp(first.send(), seed=2)
    second.settle()
    assert left(second) == [1, 2]
    second.bite(12)
    second.do("new_game")
    assert left(second) == [1, 2, 3, 6]


def test_explore_keeps_the_divisors():
    game = Chomp("mode=explore&divisors=72&secret=0&topic=proof")
    game.settle()
    found = findings(game.state.shown(), game.say)
    assert found.note.startswith("Bite 12,")
    game.state.act(found.cards[0].choose)
    game.reload()
    expected = [1, 2, 3, 4, 6, 8, 9, 18]
    assert left(game) == left(Chomp(game.link())) == expected
    game.do("start_game")
    assert (game.state.mode, left(game)) == ("play", expected)


def test_a_trap_is_told_in_divisors_and_not_in_rows():
    game = Chomp("divisors=72&labels=hidden")
    assert not game.state.hides_labels
    game.do("ask_next_hint")
    game.settle()
    assert game.status()[1].startswith("Only the divisors of 8 and 18. ")
    game.follow("mode=explore&topic=lost&secret=0")
    game.settle()
    found = findings(game.state.shown(), game.say)
    assert "rows" not in found.note
    assert "only the divisors of 2 and 3" in [card.note for card in found.cards]
    assert describe([3, 2, 1], game.say, 72) == "only the divisors of 4, 6 and 9"
    assert describe([2, 2], game.say, 72) == "only the divisors of 6"
