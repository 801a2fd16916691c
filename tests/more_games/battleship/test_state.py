from any_mix import check_any_mix_keeps_the_rules
from checks import IS_MICROPYTHON
from driving import Driver
from gamekit.seeded import Random
from more_games.battleship.ai import Computer
from more_games.battleship.core import CELLS, RULES, Ship, read_cell
from more_games.battleship.fleets import random_fleet, write_fleet
from more_games.battleship.placing import Placing
from more_games.battleship.state import BattleshipState
from more_games.battleship.status import Status
from more_games.battleship.texts import TEXTS

FLEETS = [random_fleet(RULES["classic"], Random(seed)) for seed in (1, 2)]
CODES = [write_fleet(fleet) for fleet in FLEETS]
FRIENDS = f"rules=classic&opponent=friend&own={CODES[0]}&fleet={CODES[1]}"
# The ships lie in rows A, C, E, G and I, from columns 1 and 6.
TIDY = "ws4rocfr4c589xh408ejpv"


class Battleship(Driver):
    name = "battleship"

    def __init__(self, link="", **options):
        super().__init__(BattleshipState, TEXTS, Computer(), link, **options)

    def seen(self):
        """Give the ships that are drawn in the viewer's sea and in the other."""
        return [cells(self.state.sight(is_own, self.say).ships) for is_own in (True, False)]

    def words(self):
        return Status(self.state.match, self.say)

    def status(self):
        return self.words().describe(self.state.viewer)

    def holds(self):
        return self.words().link_contents(self.state.sender())


def cells(ships):
    return [cell for ship in ships for cell in ship.location]


def water(player):
    return [cell for cell in CELLS if cell not in cells(FLEETS[player])]


def test_each_friend_sees_only_their_own_fleet():
    game = Battleship(FRIENDS)
    for player in (0, 1):
        assert game.seen() == [cells(FLEETS[player]), []]
        game.do("settle_fleet")
        assert game.seen() == [[], []]
        game.do("uncover")
    for player in (0, 1):
        assert game.seen() == [cells(FLEETS[player]), []]
        for cell in water(1 - player)[:2]:
            game.do("shoot", cell)
        assert len(game.state.match.moves) == player + 1
        game.settle()
        assert game.seen() == [[], []]
        game.do("uncover")
    game.reload()
    assert game.seen() == [[], []]


def test_friends_share_the_fleet_that_was_sunk():
    for winner in (0, 1):
        game = Battleship(FRIENDS + "&placed=2")
        shots = [water(1), water(0)]
        shots[winner] = cells(FLEETS[1 - winner])
        while game.state.match.winner() is None:
            game.do("uncover")
            game.do("shoot", shots[game.state.match.player].pop())
        assert game.link().endswith(f"fleet={CODES[1 - winner]}&beat=17&v=2")
        assert game.seen() == [cells(FLEETS[winner]), cells(FLEETS[1 - winner])]
        game.do("new_game")
        assert f"Classic rules, two players: Player {winner + 1} won" in game.earlier()[0]


def test_a_challenge_that_comes_again_is_resumed():
    link = f"rules=classic&fleet={CODES[1]}"
    game = Battleship(link)
    game.do("shoot", (0, 0))
    game.do("new_game")
    game.follow(link)
    assert (game.state.match.moves, game.earlier()) == (["A1"], [])


def test_the_heat_map_is_of_the_enemys_sea_and_of_this_turn():
    game = Battleship("rules=classic&placed=2&opponent=easy")
    game.do("show_heat", True)
    game.settle()
    assert [len(game.state.sight(own, game.say).heat) for own in (True, False)] == [0, 100]
    game.do("shoot", (0, 0))
    assert game.state.sight(False, game.say).heat == []
    game.settle()
    assert "shot already" in game.do("shoot", (0, 0))


def test_ships_move_only_before_the_battle():
    game = Battleship("own=" + TIDY)
    game.do("place", Placing.choose, read_cell("I6"))
    assert "would touch" in game.do("place", Placing.choose, read_cell("B5"))
    assert "J10" in game.do("place", Placing.choose, read_cell("J10"))
    game.do("settle_fleet")
    before = game.save()
    game.do("place", Placing.rotate_at, read_cell("A1"))
    game.do("shuffle")
    assert game.save() == before


def test_a_friend_never_takes_over_the_computers_fleet():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}")
    game.do("settle_fleet")
    game.do("set_opponent", "easy")
    assert game.earlier() == []
    game.do("set_opponent", "friend")
    assert CODES[1] not in game.link()
    assert len(game.earlier()) == 1


def test_any_mix_of_actions():
    def play():
        game.do("settle_fleet")
        game.do("shoot", random.choice(CELLS))
        game.settle()

    game, random = Battleship("rules=classic&opponent=easy"), Random(1)
    check_any_mix_keeps_the_rules(
        game, random, play, 20 if IS_MICROPYTHON else 70, ("easy", "medium")
    )


def test_another_level_after_a_game_leaves_who_it_was_against():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2&opponent=easy")
    for cell in cells(FLEETS[1]):
        game.settle()
        game.do("shoot", cell)
    game.do("set_opponent", "hard")
    assert "against the easy computer: you won" in game.earlier()[0]
    assert (game.state.phase(), game.state.match.opponent) == ("placing", "hard")


def test_a_file_brings_the_battle_and_keeps_the_one_that_is_here():
    old, new = Battleship("fleet=" + TIDY), Battleship(seed=2)
    old.do("shoot", (0, 0))
    old.do("show_heat", True)
    for listed in ([], ["A1"]):
        new.from_file(old.to_file())
        assert new.state.shows_heat
        assert new.earlier_moves() == listed
        assert new.state.match.moves == (["B2"] if listed else ["A1"])
        new = Battleship(f"rules=classic&fleet={CODES[0]}", seed=3)
        new.do("shoot", (1, 1))


def test_a_sunk_ship_is_shown_in_the_sea_under_fire():
    game = Battleship("fleet=" + TIDY)
    game.do("shoot", read_cell("I6"))
    assert game.seen()[1] == [read_cell("I6")]
    assert [game.state.sight(own, game.say).is_under_fire for own in (True, False)] == [False, True]


def test_an_arranged_fleet_outlasts_other_rules_a_challenge_and_a_reload():
    game = Battleship(f"rules=classic&own={CODES[0]}")
    game.do("set_rules", "polish")
    polish = game.seen()[0]
    game.reload()
    game.do("set_rules", "classic")
    game.follow(f"rules=classic&fleet={CODES[1]}")
    game.do("new_game")
    assert game.seen()[0] == cells(FLEETS[0])
    game.do("set_rules", "polish")
    game.do("set_opponent", "friend")
    assert game.seen()[0] == polish
    game.do("settle_fleet")
    game.do("new_game")
    assert game.seen()[0] != polish


def test_switching_rules_and_back_returns_to_a_settled_fleet_under_the_cover():
    game = Battleship(FRIENDS)
    game.do("settle_fleet")
    for rules in ("polish", "classic"):
        game.do("set_rules", rules)
    assert (write_fleet(game.state.match.fleets[0]), game.state.phase()) == (CODES[0], "cover")


def test_the_next_friend_is_called_only_under_the_cover():
    game = Battleship(FRIENDS + "&placed=2")
    game.do("uncover")
    game.do("shoot", water(1)[0])
    assert game.seen()[0]
    assert "Player 2" not in " ".join(game.status())
    game.settle()
    assert game.status()[0] == "Pass the device to Player 2"


def test_a_challenge_is_a_hunt_that_the_worst_shooter_finishes():
    game = Battleship(f"rules=classic&fleet={CODES[1]}&beat=40")
    for count, cell in enumerate(water(1) + cells(FLEETS[1])):
        assert game.status()[1].endswith(f"Your shots: {count}. Score to beat: 40.")
        game.do("shoot", cell)
        game.settle()
        if count == 50:
            game.reload()
    assert game.state.match.shooters == [0] * 100
    tally, verdict = game.words().summary(game.state.needed)
    assert "shots 100" in tally
    assert verdict == "Your friend's 40 shots still stand."
    assert game.link().endswith(f"fleet={CODES[1]}&beat=100&v=2")
    assert "100 shots" in game.holds()


def test_a_released_challenge_goes_on_as_the_duel_that_it_was():
    game = Battleship()
    game.reload(f"fleet={TIDY}&beat=48&own={TIDY}&challenge=1&placed=2&moves=J10,A1,J9,J8&v=1")
    game.reload()
    assert game.state.match.shooters == [0, 1, 1, 0]
    assert game.state.match.is_computers_turn()


def test_a_link_holds_the_senders_own_fleet_or_the_computers():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}")
    assert CODES[0] in game.link()
    assert "you placed" in game.holds()
    game.do("settle_fleet")
    assert CODES[1] in game.link()
    assert "enemy's fleet" in game.holds()
    game = Battleship(FRIENDS)
    for turn, player in enumerate((0, 1, 0, 1)):
        assert CODES[player] in game.link()
        assert "you placed" in game.holds()
        if turn < 2:
            game.do("settle_fleet")
        else:
            game.do("shoot", water(1 - player)[0])
        assert game.state.sender() is None
        game.settle()
        assert game.state.sender() is None
        game.do("uncover")


def test_the_status_sums_up_the_computers_whole_turn():
    turns = {
        "F6": "missed at F6",
        "I6,F6": "sank a ship of 1; missed at F6",
        "A6,A7,A1,I6,A2,F6": "sank ships of 2, 1; hit A1, A2; missed at F6",
        "A1,A2,F6,J9,A3,A4,F7": "sank a ship of 4; missed at F7",
        "I6,F6,J9,F7": "missed at F7",
        "A1,F6,J9,A2,F7": "hit A2; missed at F7",
    }
    for moves, told in turns.items():
        game = Battleship(f"own={TIDY}&fleet={TIDY}&placed=2&moves=J10,{moves}")
        own_shot = "J9" if "J9" in moves else "J10"
        assert game.status() == ("Your turn", f"You: {own_shot}, miss. Computer: {told}.")


def test_the_computer_is_not_compared_with_itself():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2")
    for miss, hit in zip(water(1), cells(FLEETS[0])):
        game.state.match.play(miss)
        game.state.match.play(hit)
    game.settle()
    own, computers = game.words().summary(game.state.needed)
    assert "In one trial" in own
    assert computers == "Computer: shots 17, accuracy 100%."


def test_a_second_tap_anywhere_on_a_ship_turns_it():
    for name, lie in (("A1", "A1 to E1"), ("A3", "A3 to E3"), ("A5", "A1 to E1")):
        game = Battleship("rules=classic")
        fleet = [Ship((0, 0), 5)] + [Ship((6 + n, 0), size) for n, size in enumerate((4, 3, 3))]
        game.state.match.fleets[0] = fleet + [Ship((2, 4), 2)]  # It blocks a turn about A5.
        game.do("place", Placing.choose, read_cell("A2"))
        assert lie in game.do("place", Placing.choose, read_cell(name))


def test_the_keyboard_slides_a_ship_along_itself_as_previewed():
    game = Battleship("own=" + TIDY)
    game.do("place", Placing.choose, read_cell("A6"))
    game.do("place", Placing.preview, read_cell("A7"))
    assert "from A7 to A8" in game.do("place", Placing.choose, read_cell("A7"))
    game.do("place", Placing.choose, read_cell("I6"))
    assert game.do("place", Placing.choose, read_cell("I6")) == "The ship now lies on I6."


def sink(game, fleet, misses):
    """The shooter misses on purpose first. The other side only ever misses."""
    match = game.state.match
    shots = {1 - fleet: water(fleet)[:misses] + cells(FLEETS[fleet]), fleet: water(1 - fleet)}
    while match.winner() is None:
        game.state.change_line(match.play, shots[match.player].pop(0))


def scores(game):
    return game.words().scores()


def test_both_see_both_scores_when_the_friends_comes_back():
    for link, fleet, name in (
        (f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2", 1, "You"),
        (f"rules=classic&fleet={CODES[1]}", 1, "You"),
        (FRIENDS + "&placed=2", 1, "Player 1"),
        (FRIENDS + "&placed=2", 0, "Player 2"),
    ):
        challenger = Battleship(link)
        sink(challenger, fleet, 5)
        friend = Battleship(challenger.send(), seed=2)
        for cell in water(fleet)[:2] + cells(FLEETS[fleet]):
            friend.do("shoot", cell)
        assert scores(friend) == [("You", "19", True), ("Your friend", "22", False)]
        challenger.do("new_game")
        record = challenger.records()[0].stored()
        for _ in range(2):
            challenger.follow(friend.send())
            challenger.reload()
            assert scores(challenger) == [(name, "22", False), ("Your friend", "19", True)]
            assert "Sink" not in challenger.status()[0]
            assert [kept.stored() for kept in challenger.records()] == [record]
        friend.follow(challenger.send())
        assert scores(friend)[1] == ("Your friend", "22", False)
        assert friend.earlier() == []


def test_a_score_that_comes_during_the_game_carries_it_on():
    for link in (f"own={CODES[0]}&placed=2&", ""):
        game = Battleship(f"{link}rules=classic&fleet={CODES[1]}")
        game.do("shoot", (0, 0))
        game.follow(f"rules=classic&fleet={CODES[1]}&beat=30")
        assert game.state.match.moves == ["A1"]
        assert game.earlier() == []
        assert "30" in game.notices() + game.status()[1]
    game.follow(f"rules=classic&fleet={CODES[1]}")
    assert (game.state.match.moves, game.state.match.to_beat) == (["A1"], 30)


def test_a_challenger_who_lost_to_the_computer_has_no_score():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2")
    sink(game, 0, 0)
    assert game.holds() == "The link holds the fleet that beat you, for a friend to sink."
    game.follow(f"rules=classic&fleet={CODES[1]}&beat=60")
    assert scores(game) == [("You", "–", False), ("Your friend", "60", True)]
    assert game.status() == ("Your friend has answered", "Your friend did better, with 60 shots.")


def test_nobody_is_told_to_hunt_the_fleet_that_they_placed():
    for then in ((), ("shuffle",), ("settle_fleet",), ("settle_fleet", "new_game"), "check"):
        game = Battleship(f"rules=classic&own={CODES[0]}")
        link = game.send()
        friend = Battleship(link, seed=2)
        if then == "check":
            game.follow(link)
            assert "your own link" in game.notices()
        for action in ("new_game",) if then == "check" else then:
            game.do(action)
        game.reload()
        for cell in cells(FLEETS[0]):
            friend.do("shoot", cell)
        game.follow(friend.send())
        assert "you placed in 17 shots" in game.notices()
        assert not game.state.match.is_hunt
        game.take_offer()
        assert game.status()[0] == "Sink your friend's fleet"


def answers(game):
    return [game.say(line.key, **line.values) for line in game.state.answer_lines()]


def test_every_score_on_a_placed_fleet_outlasts_other_games_a_reload_and_a_backup():
    game = Battleship(f"rules=classic&own={CODES[0]}")
    game.send()
    for _ in range(25):
        game.do("shuffle")
        last = game.send()
    for link in (f"fleet={CODES[0]}&beat=30", f"fleet={CODES[0]}&beat=41") * 2:
        game.follow("rules=classic&" + link)
    game.follow(last.replace("&v=", "&beat=55&v="))
    game.do("new_game")
    game.reload()
    other = Battleship(seed=2)
    for _ in range(2):
        other.from_file(game.to_file())
    lines = [f"Your fleet {n} was sunk in {s} shots." for n, s in ((26, 55), (1, 41), (1, 30))]
    assert answers(game) == answers(other) == lines


def test_a_second_friends_score_and_one_in_mid_game_stay_in_view():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2")
    game.do("shoot", water(1)[-1])
    game.follow(f"rules=classic&fleet={CODES[1]}&beat=30")
    game.reload()
    assert answers(game) == ["This game's fleet was sunk in 30 shots."]
    game = Battleship(f"rules=classic&fleet={CODES[1]}&beat=40")
    sink(game, 1, 3)
    game.follow(f"rules=classic&fleet={CODES[1]}&beat=30")
    game.reload()
    assert scores(game)[1] == ("Your friend", "30", False)
    assert answers(game) == ["This game's fleet was sunk in 40 shots."]
    game.do("new_game")
    assert answers(game) == []


def test_ones_own_link_is_no_tie_and_a_friends_tie_is_one():
    game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2")
    sink(game, 1, 3)
    link = game.send()
    for own, words in ((link, "your own link"), (link.partition("&")[2], "a tie, or the link")):
        game.follow(own)
        assert words in game.notices()
        game.reload()
        assert (scores(game), game.status()[0]) == ([], "You win!")
    friend = Battleship(link, seed=2)
    sink(friend, 1, 3)
    game.follow(friend.send())
    game.reload()
    assert game.status() == ("Your friend has answered", "You tied with your friend's 20 shots.")


def test_a_ship_that_is_put_back_is_only_chosen():
    game = Battleship(f"own={TIDY}")
    game.do("place", Placing.lift, (0, 0))
    assert "is chosen" in game.do("place", Placing.drop, (0, 0))


def test_ones_own_link_erases_no_score_and_can_still_be_hunted():
    game = Battleship(f"rules=classic&fleet={CODES[1]}&beat=40")
    sink(game, 1, 3)
    game.follow(game.send())
    assert [shots for _, shots, _ in scores(game)] == ["20", "40"]
    assert "your own link" in game.notices()
    game.take_offer()
    assert (game.state.match.moves, game.state.match.to_beat) == ([], 20)


def test_a_double_tap_leaves_the_news_of_its_shot():
    for link in (f"own={TIDY}&placed=2&", f"own={TIDY}&placed=2&opponent=friend&", ""):
        game = Battleship(f"{link}fleet={TIDY}")
        game.do("uncover")
        for name in ("A1", "I6", "J10"):
            for _ in range(2):
                assert game.do("shoot", read_cell(name)) == ""
        assert game.state.match.moves == ["A1", "I6", "J10"]
    assert "shot already" in game.do("shoot", read_cell("A1"))


def test_switching_rules_and_back_returns_to_the_game_whatever_came_between():
    betweens = (
        lambda: game.do("settle_fleet"),
        lambda: game.do("set_opponent", "hard"),
        lambda: game.do("new_game"),
        lambda: game.follow("fleet=" + TIDY),
        lambda: game.come_back(),  # noqa: PLW0108 (`game` is not there yet.)
    )
    for between in betweens:
        for is_finished in (False, True):
            game = Battleship("rules=classic")  # This leaves an arranged fleet behind.
            game.follow(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&placed=2&opponent=easy")
            if is_finished:
                sink(game, 1, 0)
            left = game.state.match.fields(for_link=False)
            game.do("set_rules", "polish")
            between()
            other = game.seen()
            game.do("set_rules", "classic")
            assert game.state.match.fields(for_link=False) == left
            game.do("set_rules", "polish")
            assert game.seen() == other


def test_switching_rules_keeps_a_friend_who_was_chosen_meanwhile():
    game = Battleship("rules=classic")
    game.do("settle_fleet")
    game.do("set_rules", "polish")
    game.do("set_opponent", "friend")
    game.do("set_rules", "classic")
    assert (game.state.match.opponent, len(game.earlier())) == ("friend", 1)


def test_a_shot_against_another_level_begins_practice_once_the_computer_has_shot():
    for shots, is_practice in (([], False), (water(1)[:1], True)):
        game = Battleship(f"rules=classic&own={CODES[0]}&fleet={CODES[1]}&opponent=easy")
        game.do("settle_fleet")
        for cell in shots:
            game.do("shoot", cell)
            game.settle()
        game.do("set_opponent", "hard")
        game.reload()
        assert game.records()[0].value("opponent") == "easy"
        game.do("shoot", water(1)[1])
        assert (game.record().is_practice(), len(game.earlier())) == (is_practice, len(shots))
