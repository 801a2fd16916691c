"""Results as the page holds and saves them, which needs no sandbox."""

from chomp_app.bots.fault import BotFault
from chomp_app.tournament.results import FINAL_START, Results, start_of, write_game
from chomp_app.tournament.saving import read_results, write_results
from chomp_app.tournament.schedule import pairs_in_order, varied_starts
from chomp_driving import Chomp
from chomp_solver import after_bite, find_winning_bites
from gamekit.fields import as_fields
from gamekit.jobs import finish
from gamekit.seeded import Random

ONE_WINS = write_game(FINAL_START, [(0, 1), (1, 0)], 0, True)
OTHER_WINS = write_game(FINAL_START, [(0, 1)], 1, True)


def random_games(random, starts, count):
    """Give a pair's text, and each game's bites and winning side."""
    games = []
    for number in range(count):
        shape = start_of(number, starts)
        bites = []
        while shape != [1] and random.below(30):
            blocks = [(row, col) for row, length in enumerate(shape) for col in range(length)]
            bites.append(random.choice(blocks[1:]))
            shape = list(after_bite(shape, *bites[-1]))
        games.append((bites, (number + len(bites) + 1) % 2, shape != [1]))
    texts = [write_game(start_of(number, starts), *game) for number, game in enumerate(games)]
    return "".join(texts), games


def played(names, seed=1):
    random = Random(seed)
    results = Results(names, varied_starts(2, seed), 4)
    for one, other in pairs_in_order(len(names)):
        results.add(one, other, random_games(random, results.starts, 4)[0])
    return results


def test_every_game_comes_back_from_the_save_and_the_standings_count_them():
    for seed in range(5):
        random = Random(seed)
        results = Results(["a&b=c", "Å, %41", "c", "(easy)"], varied_starts(10, seed), 20)
        expected = {}
        for pair in pairs_in_order(4):
            one, other = pair if random.below(2) else (pair[1], pair[0])
            text, games = random_games(random, results.starts, 20)
            results.add(one, other, text)
            results.add(one, other, text)  # A tournament that goes on tells it again.
            expected[pair] = [(bites, (one, other)[side], flag) for bites, side, flag in games]
        read = read_results(as_fields(write_results(results)))
        assert read.names == results.names
        for pair, games in expected.items():
            assert [(g.bites, g.winner, g.is_forfeit) for g in read.games(*pair)] == games
        for _, bot, won, lost, forfeited in read.standings():
            own = [game for pair, games in expected.items() if bot in pair for game in games]
            assert won == len([1 for _, winner, _ in own if winner == bot]) == 60 - lost
            assert won == sum([read.wins(bot, other) for other in range(4)])
            assert forfeited == len([1 for _, winner, flag in own if winner != bot and flag])


def test_the_runner_up_takes_the_title_only_by_winning_the_final():
    results = Results(["a", "b", "c", "(perfect)"], [FINAL_START], 1)
    for one, other in pairs_in_order(4):
        results.add(one, other, OTHER_WINS)
    assert results.standings()[0].bot == 3
    for games, podium in ((ONE_WINS + OTHER_WINS, [2, 1, 0]), (OTHER_WINS * 2, [1, 2, 0])):
        results.final = (2, 1, games)
        read = read_results(as_fields(write_results(results)))
        assert read.podium() == list(zip((1, 2, 3), podium))


def test_equals_share_a_place_and_go_to_the_final_by_their_own_games():
    results = Results(list("abcd"), [FINAL_START], 1)
    for winner, loser in ((1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)):
        results.add(winner, loser, ONE_WINS)
    assert results.finalists() == (1, 0)
    results.final = (1, 0, ONE_WINS + OTHER_WINS)
    assert results.podium() == [(1, 1), (1, 0), (3, 2), (3, 3)]
    game, _ = with_results(results)
    assert game.status()[0] == "2 bots share the title!"
    results.final = (1, 0, OTHER_WINS * 2)
    assert results.podium() == [(1, 0), (2, 1), (3, 2), (3, 3)]


def with_results(results):
    game = Chomp("mode=tournament")
    tournament = game.mode("tournament")
    tournament.read_save(as_fields(write_results(results)))()
    return game, tournament


def test_results_survive_a_reload_and_hold_no_code():
    results = played(["Åsa", "Bo", "Cia"])
    trace = '  File "mybot.py", line 3\n    secret = 1 // 0\nZeroDivisionError: by zero'
    results.note_bot(1, BotFault("bot_raised", trace=trace, line=3), True)
    results.note_bot(2, BotFault("bot_silent", trace="    while secret: pass", seconds=4), False)
    game, _ = with_results(results)
    assert "secret" not in game.save()
    game.reload()
    tournament = game.mode("tournament")
    assert tournament.scene == "results"
    assert tournament.results.standings() == results.standings()
    assert (
        tournament.results.faults[1].words(game.say).endswith("error.\nZeroDivisionError: by zero")
    )
    assert tournament.results.solver_users == [1]


def test_a_damaged_part_costs_only_its_own_games():
    game, _ = with_results(played(["a", "b", "c"]))
    game.save()
    game.storage.items["chomp/v4/chomp/tournament/games_1"] = "games_1=,,A<&v=4"
    game.open_page()
    game.mode("tournament")
    assert "some games of the tournament" in str(game.notices())
    assert game.mode("tournament").results.names == ["a", "b", "c"]


def test_deleted_results_can_be_brought_back_and_a_backup_replaces_none():
    game, tournament = with_results(played(["a", "b"]))
    other, _ = with_results(played(["x", "y", "z"]))
    game.from_file(other.to_file())
    assert tournament.results.names == ["a", "b"]
    game.do("delete_results")
    assert "games_0" not in game.save()
    game.do("restore")
    game.reload()
    assert game.mode("tournament").results.names == ["a", "b"]
    new = Chomp(seed=7)
    new.from_file(other.to_file())
    assert new.mode("tournament").results.names == ["x", "y", "z"]


def test_a_cell_opens_its_games_and_back_leaves_them():
    game, tournament = with_results(played(["Åsa", "Bo", "Cia"]))
    table = game.state.screen_code()
    game.do("open_pair", 2, 0)
    replay = game.state.screen_code()
    game.do("open_game", 1)
    game.settle()
    assert game.status()[0] == "Cia against Åsa"
    assert "the bots bite" in game.bite_at((0, 1))
    game.do("return_to", table)
    assert not tournament.has_board()
    game.do("return_to", replay)
    assert tournament.has_board()


def test_hidden_names_are_nowhere_and_stay_hidden():
    names = ["Name " + letter for letter in "abcdefgh"]
    game, _ = with_results(played(names + ["(easy)"]))
    game.do("hide_names", True)
    game.reload()
    hidden = game.mode("tournament").names(game.say)
    assert hidden.pop() == "Computer: easy"
    assert sorted(hidden) == [f"Bot {number}" for number in range(1, 9)] != hidden
    game.do("open_pair", 0, 1)
    assert "Name" not in str(game.status())


def test_all_meet_all_once_and_a_large_class_two_groups_at_a_time():
    for count in (2, 3, 24, 25, 40):
        pairs = pairs_in_order(count)
        assert sorted(pairs) == [(a, b) for a in range(count) for b in range(a + 1, count)]
    assert len({bot for pair in pairs_in_order(24)[:12] for bot in pair}) >= 22
    assert len({bot for pair in pairs_in_order(100)[:200] for bot in pair}) == 24


def test_no_varied_start_is_all_but_over():
    for seed in range(20):
        starts = varied_starts(10, seed)
        assert len(set(map(tuple, starts))) >= 9
        for shape in starts:
            assert shape == sorted(shape, reverse=True)
            assert shape[-1] >= 2
            assert sum(shape) >= 9
            assert not {(0, 1), (1, 0)} & set(finish(find_winning_bites(shape)))
