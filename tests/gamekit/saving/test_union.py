"""A backup is a union of records, in whatever order and however often it is loaded."""

from any_mix import as_played, check_summary, do_anything
from checks import IS_MICROPYTHON
from chomp_core import legal_bites
from chomp_driving import Chomp
from driving import FakeStorage
from gamekit.saving import backup
from gamekit.saving.record import begins_with
from gamekit.seeded import Random


def twins(*bites):
    """Give two devices that have one unfinished game."""
    one = Chomp()
    one.bite(*bites)
    other = Chomp(seed=2)
    other.from_file(one.to_file())
    return one, other


def exchange(one, other):
    one.from_file(other.to_file())
    other.from_file(one.to_file())


def test_the_copy_that_got_further_wins_and_an_older_file_rewinds_nothing():
    one, other = twins(55)
    stale = one.to_file()
    other.bite(12, 21)
    one.from_file(other.to_file())
    for board in ("55,12,21", ""):
        one.from_file(stale)
        assert (one.moves(), len(one.records()), one.wins()) == (board, 1, {"first": 1})
        one.do("new_game")


def test_a_game_that_was_finished_alike_on_both_counts_once():
    devices = twins(55)
    for game in devices:
        game.bite(12, 21)
    exchange(*devices)
    assert [(game.wins(), game.earlier()) for game in devices] == [({"first": 1}, [])] * 2


def test_copies_that_have_parted_ways_are_both_kept_and_go_on_apart():
    one, other = twins(55)
    one.bite(24)
    other.bite(33)
    exchange(one, other)
    assert (one.moves(), one.earlier_moves()) == ("55,24", ["55,33"])
    assert (other.moves(), other.earlier_moves()) == ("55,33", ["55,24"])
    other.resume(0)
    other.bite(12, 21)
    exchange(one, other)
    assert (one.moves(), one.earlier_moves()) == ("55,24,12,21", ["55,33"])


def test_a_win_by_another_try_comes_along_beside_the_first_result():
    one, other = twins(55, 12, 21)
    one.do("go_to", 1)
    one.bite(24, 12, 21)
    other.from_file(one.to_file())
    assert (other.wins(), other.earlier_moves()) == ({"first": 1}, ["55,24,12,21"])


def test_two_games_that_begin_on_copies_of_an_empty_board_are_two_games():
    one, other = twins()
    one.bite(55)
    other.bite(55, 24)
    exchange(one, other)
    assert one.earlier_moves() == ["55,24"]


def test_a_file_turns_no_setting_back_on():
    changes = (("toggle_mute",), ("flip", True), ("show_winning_bites", True), ("set_name", "Bo"))
    returns = (("toggle_mute",), ("flip", False), ("show_winning_bites", False), ("set_name", ""))

    def settings(game):
        return [
            game.state.is_muted,
            game.state.is_flipped,
            game.play.analysis.is_on,
            game.play.name,
        ]

    source = Chomp()
    for change in changes:
        source.do(*change)
    file = source.to_file()
    for game in (source, Chomp(seed=2)):
        game.from_file(file)
        assert settings(game) == [True, True, True, "Bo"]
        for change in returns:
            game.do(*change)
        game.reload()
        game.from_file(file)
        assert not any(settings(game))


def test_the_player_may_bite_while_a_file_is_loading():
    source, game = twins(55)
    source.bite(24)
    for _ in range(6):
        source.do("new_game")
        source.bite(12, 21)
    file = source.to_file()
    loading = backup.load(game.keeper, file, len(file), {})
    while backup.advance(game.keeper, loading, lambda: False):
        if game.moves() == "55,24":
            game.bite(33)
        game.save()
    game.reload()
    assert (game.moves(), game.earlier_moves()) == ("55,24,33", ["12,21"] * 6)


def used_devices(random):
    """Three devices play, share links, and now and then load each other's files."""
    devices = [Chomp("size=3x3", seed=1 + number) for number in range(3)]
    links = []
    for _ in range(90):
        game = random.choice(devices)

        def play(game=game):
            if bites := legal_bites(game.play.bar()):
                game.bite_at(random.choice(bites[-3:]))
            game.settle()

        dice = random.below(40)
        if dice < 5:
            game.from_file(random.choice(devices).to_file())
        elif dice == 5:
            game.do("reset_score")
        else:
            do_anything(game, random, play, ("friend", "friend", "easy"), links)
    return devices


def test_three_devices_end_alike_in_any_order_and_lose_nothing():
    has_parted_copies = False
    for seed in range(2 if IS_MICROPYTHON else 40):
        devices = used_devices(Random(seed))
        files = [game.to_file() for game in devices]
        records = [record for game in devices for record in game.records()]
        outcomes = []
        for here, order in ((0, (1, 2)), (0, (2, 1, 2)), (1, (0, 2, 1)), (2, (1, 0, 0))):
            game = Chomp(storage=FakeStorage(dict(devices[here].storage.items)), seed=9)
            for index in order:
                game.from_file(files[index])
            check_summary(game)
            outcomes.append((as_played(game), game.wins()))
            before = dict(game.storage.items)
            game.from_file(files[order[0]])
            assert game.storage.items == before, seed
        assert outcomes == [outcomes[0]] * 4, seed
        kept = game.records()
        for record in records:
            copies = [copy for copy in kept if copy.id == record.id]
            assert any(begins_with(copy.moves(), record.moves()) for copy in copies), seed
        has_parted_copies = has_parted_copies or len({record.id for record in kept}) < len(kept)
    assert has_parted_copies or IS_MICROPYTHON


def test_the_second_player_may_differ_from_a_copys_only_until_their_first_bite():
    for friends_bites, listed in (((), []), ((55,), ["67,55"])):
        one, other = twins(67)
        one.bite(*friends_bites)
        other.do("set_opponent", "perfect")
        other.settle()
        other.from_file(one.to_file())
        assert (other.moves(), other.earlier_moves()) == ("67,55", listed)
