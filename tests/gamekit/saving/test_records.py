"""What was played is never lost or miscounted. Chomp stands for the rules that all games share."""

from any_mix import as_played, check_any_mix_keeps_the_rules, check_summary, finished
from checks import IS_MICROPYTHON
from chomp_core import legal_bites, row_lengths
from chomp_driving import Chomp
from chomp_solver import winning_bites
from driving import CHRISTMAS, without_id
from gamekit.seeded import Random

FRIENDS_RESULT = "6×7, two players: the second player won, moves: 4 (… 24 12 21)"


def played(*bites, link="", seed=1):
    game = Chomp(link, seed=seed)
    for bite in bites:
        game.bite(bite)
        if game.play.match.opponent != "friend":
            game.settle()
    return game


def bite_well(game):
    bar = game.play.bar()
    game.bite_at((winning_bites(row_lengths(bar)) or legal_bites(bar))[0])
    game.settle()


def play_to_the_end(game, until_left=1):
    while sum(row_lengths(game.play.bar())) > until_left:
        bite_well(game)


def test_every_game_that_leaves_the_board_is_listed_with_its_date():
    game = Chomp()
    for day, bites in enumerate(((66, 47, 35, 34), (67,), (12, 21))):
        game.set_date(CHRISTMAS + day)
        game.bite(*bites)
        game.do("new_game")
    game.do("new_game")
    game.reload()
    assert game.earlier() == [
        "6×7, two players: unfinished, moves: 4 (… 47 35 34)",
        "6×7, two players: unfinished, moves: 1 (67)",
        "6×7, two players: the second player won, moves: 2 (12 21)",
    ]
    game.resume(1)
    game.resume(0)
    assert game.earlier_moves() == ["67", "12,21"]
    assert [record.day - CHRISTMAS for record in game.records()] == [0, 1, 2]
    game.bite(33)
    game.do("new_game")
    assert game.earlier_moves() == ["67", "12,21", "66,47,35,34,33"]


def test_choosing_an_opponent_changes_nothing_until_a_bite_follows():
    for first, second in (("perfect", "friend"), ("friend", "perfect"), ("easy", "medium")):
        for then in ("new_game", "reload"):
            game = played(67, link="opponent=" + first)
            game.bite_at(legal_bites(game.play.bar())[-1])
            game.settle()
            before = as_played(game)
            game.do("set_opponent", second)
            if then == "reload":
                game.reload()
                assert game.play.match.opponent == second
            game.do("new_game")
            assert as_played(game) == before
            game.resume(0)
            assert game.play.match.opponent == first


def test_a_slip_onto_another_opponent_and_back_leaves_no_trace():
    for slip in ("friend", "easy"):
        game = Chomp("size=3x4&opponent=perfect")
        game.do("let_computer_start")
        game.settle()
        game.bite_at(legal_bites(game.play.bar())[-1])
        game.settle()
        game.do("set_opponent", slip)
        game.reload()
        game.do("set_opponent", "perfect")
        assert game.play.match.undo_target() == 1
        play_to_the_end(game)
        assert (game.wins(), game.earlier()) == ({"computer": 1}, [])


def test_a_sides_player_is_fixed_by_its_first_bite():
    for first, second, role in (
        ("friend", "perfect", "you"),
        ("easy", "perfect", "you"),
        ("perfect", "friend", "first"),
    ):
        game = Chomp("size=3x4&opponent=" + first)
        game.bite(23)
        game.do("set_opponent", second)
        game.settle()
        play_to_the_end(game)
        assert (game.wins(), game.earlier()) == ({role: 1}, [])


def test_a_bite_against_a_new_opponent_begins_practice_and_its_end_says_so():
    for first, second in (("easy", "perfect"), ("perfect", "easy"), ("perfect", "friend")):
        game = played(link="size=2x4&opponent=" + first)
        bite_well(game)
        source = game.record().stored()
        game.do("set_opponent", second)
        play_to_the_end(game)
        assert "This was practice" in game.status()[1]
        assert (game.wins(), game.record().source) == ({}, game.listed()[0].id)
        assert game.listed()[0].stored() == source
        game.do("new_game")
        assert "won, as practice" in game.earlier()[1]
        assert ("from move 3" in game.earlier()[1]) == (second != "friend")


def test_another_line_after_the_end_is_a_new_record_and_takes_no_win_away():
    game = played(55, 24, 12, 21)
    won = game.record().stored()
    for ending in ((31, 21), (41, 31, 21)):
        game.do("go_to", 3)
        game.bite(*ending)
        game.reload()
        assert (game.wins(), game.listed()[0].stored()) == ({"second": 1}, won)
        assert (game.record().source, game.record().inherited) == (game.listed()[-1].id, 3)


def test_the_same_bites_again_only_step_through_a_finished_game():
    game = played(55, 24, 12, 21)
    game.do("go_to", 0)
    game.bite(55, 24, 12, 21)
    assert (game.wins(), game.earlier()) == ({"second": 1}, [])


def test_another_line_from_the_very_start_is_a_game_like_any_other():
    game = played(12, 21)
    game.do("go_to", 0)
    game.bite(22, 12, 21)
    assert game.wins() == {"first": 1, "second": 1}


def test_a_reload_while_the_computer_thinks_at_the_start_of_an_old_game_costs_nothing():
    for bite, then in ((12, "new_game"), (12, "let_computer_start"), (67, "new_game")):
        game = played(bite, link="opponent=perfect")
        before = as_played(game)
        game.do("go_to", 0)
        game.do("let_computer_start")
        game.reload()
        game.do(then)
        game.settle()
        assert before[0] in as_played(game)


def test_undo_and_another_bite_replace_the_undone_bites():
    game = played(55, 24, 61)
    game.do("go_to", 1)
    game.do("new_game")
    game.resume(0)
    assert (game.moves(), game.play.match.moves) == ("55", ["55", "24", "61"])
    game.bite(12, 21)
    assert (game.wins(), game.earlier()) == ({"first": 1}, [])


def test_two_friends_carry_a_game_on_by_its_id_and_each_count_it_once():
    anna = played(55)
    bo = Chomp(seed=2)
    links = []
    for sender, receiver, bite in ((anna, bo, 24), (bo, anna, 12), (anna, bo, 21)):
        links.append(sender.send())
        receiver.do("new_game")
        receiver.follow(links[-1])
        receiver.bite(bite)
    for link in [bo.send()] + links + [bo.link()]:
        for game in (anna, bo):
            game.follow(link)
            assert (game.link(), game.wins(), game.earlier()) == (link, {"second": 1}, [])
    anna.from_file(bo.to_file())
    assert (anna.wins(), anna.earlier()) == ({"second": 1}, [])


def test_nothing_finds_a_game_by_its_moves():
    game = played(67)
    for link in (without_id(game.send()), "moves=67,12,21", "moves=67,12&game=other"):
        game.follow(link)
        assert (game.wins(), game.earlier_moves()) == ({}, ["67"])


def test_somebody_elses_game_is_only_looked_at():
    winner = played(link="size=2x3&opponent=perfect")
    play_to_the_end(winner)
    game = Chomp(winner.send(), seed=2)
    for _ in range(2):
        assert game.status()[0] == "The first player wins"
        assert "came by link" in game.status()[1]
        assert (game.wins(), game.records()) == ({}, [])
        game.reload()
    game.do("go_to", 2)
    game.bite_at(legal_bites(game.play.bar())[0])
    assert "the first player won" in game.earlier()[0]
    assert game.wins() == {}
    winner.follow(winner.link())
    assert (winner.status()[0], winner.wins()) == ("You win!", {"you": 1})


def test_a_bite_in_somebody_elses_game_is_practice_in_a_record_of_ones_own():
    for opponent, ply in (("perfect", 2), ("friend", 2), ("friend", 1)):
        sender = played(23, link="size=2x3&opponent=" + opponent)
        if opponent == "friend":
            sender.bite(22)
        game = Chomp(sender.send(), seed=2)
        game.do("go_to", ply)
        if ply == 1:
            game.bite(13)
        play_to_the_end(game)
        is_reply = (opponent, ply) == ("friend", 2)
        assert (game.record().id == sender.record().id) == is_reply
        assert is_reply or game.records()[0].source == sender.record().id
        assert (game.wins(), game.record().is_practice()) == ({}, True)
        assert game.earlier_moves() == (["23,22"] if ply == 1 else [])
        sender.follow(game.send())
        assert bool(sender.wins()) == is_reply


def test_a_link_that_the_computer_has_answered_shows_the_answer():
    game = Chomp("opponent=perfect")
    game.bite(67)
    link = game.send()
    game.settle()
    game.follow(link)
    assert (game.moves(), game.earlier()) == ("67,55", [])


def test_a_link_puts_an_unfinished_game_aside_and_offers_it_back():
    game = played(55)
    assert not game.state.follow_link("moves=99")
    assert "går inte att öppna" in game.notices("sv")
    game.follow("moves=66")
    assert game.notices() == "Your unfinished game was put aside."
    game.take_offer()
    assert (game.moves(), game.notices(), game.earlier()) == ("55", "", [])
    game.bite(12, 21)
    game.follow("moves=66")
    assert game.notices() == ""


def test_putting_aside_does_not_hide_that_nothing_is_saved():
    game = played(55)
    game.state.note_saving(False)
    game.state.notices = []
    game.state.note_saving(False)
    assert game.notices() == ""
    game.follow("moves=66")
    game.state.note_saving(False)
    game.bite(44)
    assert game.notices().endswith("nothing is saved.")
    game.state.note_saving(True)
    assert game.notices() == ""


def test_another_tab_that_changes_the_game_is_named_and_one_that_bites_is_not():
    first = played(55)
    first.save()
    second = Chomp(storage=first.storage, seed=2)
    second.bite(44)
    second.save()
    first.keeper.load()
    assert (first.moves(), first.notices()) == ("55,44", "")
    second.follow("moves=33")
    second.save()
    first.keeper.load()
    assert (first.moves(), "Another tab" in first.notices()) == ("33", True)
    first.take_offer()
    assert first.moves() == "55,44"


def test_a_discarded_game_takes_its_point_along_and_can_be_taken_back():
    game = played(12, 21)
    game.do("new_game")
    game.do("discard", game.listed()[0])
    assert (game.earlier(), game.wins()) == ([], {})
    assert game.notices() == "The game is discarded. Its point has left the score."
    game.take_offer()
    game.reload()
    assert (game.earlier_moves(), game.wins()) == (["12,21"], {"second": 1})


def test_a_reset_changes_no_record_and_outlasts_an_older_file():
    game = played(12, 21)
    game.do("new_game")
    game.bite(22)
    file = game.to_file()
    facts = finished(game)
    game.do("reset_score")
    assert (game.wins(), game.notices()) == ({}, "The score is reset.")
    game.take_offer()
    assert game.wins() == {"second": 1}
    game.do("reset_score")
    game.from_file(file)
    game.reload()
    assert (game.wins(), finished(game), game.play.score.has_points()) == ({}, facts, False)
    game.bite(12, 21)
    other = played(21, 12, seed=2)
    other.from_file(file)
    other.from_file(game.to_file())
    assert (game.wins(), other.wins()) == ({"first": 1}, {"first": 1, "second": 1})


def test_no_game_is_dropped_and_the_pages_show_each_once():
    count = 40 if IS_MICROPYTHON else 300
    game = Chomp()
    for _ in range(count):
        game.bite(12, 21)
        game.do("new_game")
    game.reload()
    assert (len(game.earlier()), game.wins()) == (count, {"second": count})
    records = game.play.records
    for index in (None, 0, 9, 10, 11, count - 11, count - 2):
        if index is not None:
            game.resume(index)
        board = game.record().name
        pages = [records.newest_beside(board, first, 10) for first in range(0, count, 10)]
        listed = [record.name for record in reversed(game.listed())]
        assert [name for page in pages for name in page] == listed
        assert records.count_beside(board) == len(listed)


def test_a_start_and_a_bite_read_no_other_game():
    game = Chomp()
    for _ in range(20):
        game.bite(12, 21)
        game.do("new_game")
    game.bite(55)
    game.save()
    read = game.storage.read
    keys = []
    game.storage.read = lambda key, longest: keys.append(key) or read(key, longest)
    game.open_page()
    game.bite(12, 21)
    game.save()
    assert game.wins() == {"first": 1, "second": 20}
    assert {key.split("@")[1] for key in keys if "@" in key} == {"summary", game.record().name}


def test_a_summary_that_is_damaged_or_does_not_fit_is_worked_out_anew():
    game = played(12, 21)
    for bites in ((22, 12, 21), (55,)):
        game.do("new_game")
        game.bite(*bites)
    game.save()
    whole = dict(game.storage.items)
    key = "chomp/v4/chomp@summary"
    for summary in ("", whole[key][:-3], "x games\n", "2 games\n7 first\n"):
        game.storage.items = dict(whole, **{key: summary})
        game.open_page()
        assert game.wins() == {"first": 1, "second": 1}
    game.storage.items = whole
    del game.storage.items["chomp/v4/chomp@" + game.listed()[0].name]
    game.open_page()
    assert game.wins() == {"first": 1}


def test_a_damaged_record_is_named_kept_and_costs_no_other():
    game = played(12, 21)
    game.do("new_game")
    game.bite(55)
    game.save()
    for record in game.records():
        game.storage.items["chomp/v4/chomp@" + record.name] = record.stored()[:-3]
    game.open_page()
    assert (game.moves(), game.record().fault) == ("55", None)
    assert game.earlier() == ["This game is damaged. It is cut short."] * 2
    other = Chomp(seed=2)
    for _ in range(2):
        other.from_file(game.to_file())
    assert len(other.earlier()) == 2
    game.do("discard", game.listed()[0])
    check_summary(game)
    assert game.wins() == {}


def test_a_game_that_the_rules_now_refuse_says_why_and_stays():
    game = Chomp()
    game.reload("moves=55&earlier_games=1,odd,,moves%3D99|x,y&v=2")
    names = [record.name for record in game.listed()]
    game.resume(1)
    assert "Move 1 (99)" in game.notices()
    assert (game.moves(), [record.name for record in game.listed()]) == ("55", names)
    assert "“x,y” does not describe a game" in game.earlier()[0]


def test_any_mix_of_actions_in_chomp():
    def play():
        if bites := legal_bites(game.play.bar()):
            game.bite_at(random.choice(bites))
        game.settle()

    ended = set()
    for seed in range(3 if IS_MICROPYTHON else 30):
        game = Chomp("size=3x3")
        random = Random(seed)
        ended |= check_any_mix_keeps_the_rules(
            game, random, play, 70, ("friend", "easy", "perfect")
        )
        results = [record.result for record in game.records() if record.counts()]
        assert game.wins() == {result[4:]: results.count(result) for result in results}
    assert ended


def test_the_undone_bites_stay_in_the_record_until_the_computer_has_bitten():
    game = played(67, link="opponent=perfect")
    game.do("go_to", 1)
    game.do("play_on")
    game.do("new_game")
    assert game.earlier_moves() == ["67,55"]


def test_practice_that_is_undone_to_its_start_is_a_whole_game_again():
    game = played(24, link="moves=55")
    game.do("go_to", 0)
    game.bite(12, 21)
    assert game.wins() == {"second": 1}
