"""The parts of a save fail apart, and a file carries them to another device."""

from checks import mutations, refusal
from chomp_app.bots.draft import STARTER
from chomp_driving import Chomp, too_greedy
from driving import CHRISTMAS, Driver, FakeStorage
from gamekit.language import Texts
from gamekit.saving import backup
from gamekit.seeded import Random
from gamekit.state import State
from tests.more_games.battleship.test_state import Battleship
from tests.more_games.xiangqi.test_state import RECORD, Xiangqi

KEY = "chomp/v4/chomp/"
BOT = "def choose_bite(bar):\n    return 0, 1\n"
MODES = ("puzzles", "lessons", "stage", "traps", "explore", "bot", "worksheet")
OLD = (
    "size=6x7&moves=51&opponent=friend&wins_first=3&lesson=arms&lesson_start=4,4&lesson_moves=21"
    "&passed=square&finished=square&code=[x%20%3D%201]&earlier_games=1,,,moves%253D66&lang=sv&v=2"
)


def well_used(seed=1):
    game = Chomp(seed=seed)
    game.bite(12, 21)
    game.do("new_game")
    game.bite(51)
    game.do("flip", True)
    game.do("show_winning_bites", True)
    game.state.language = "sv"
    for name in MODES:
        game.mode(name)
    game.mode("bot").edit(BOT)
    game.mode("lessons").finished = ["square"]
    game.mode("stage").passed = ["3x4"]
    game.mode("puzzles").practice.best_streak = 4
    game.save()
    return game


def open_all(game):
    for name in MODES:
        game.mode(name)
    game.state.collection()


def test_a_learners_new_rule_costs_only_the_game_that_breaks_it_and_only_while_it_stands():
    game = well_used()
    with too_greedy():
        game.reload()
        assert "untouched: the game on the board. Move 1 (51)" in game.notices()
        assert (game.mode("bot").code, game.mode("lessons").finished) == (BOT, ["square"])
        assert (game.wins(), game.earlier_moves()) == ({"second": 1}, ["12,21", "51"])
        game.bite(55)
        game.reload()
        assert "too greedy" in game.notices()
        assert game.moves() == "55"
    game.reload()
    assert (game.notices(), game.moves(), game.earlier_moves()) == ("", "55", ["12,21", "51"])
    game.save()
    assert not [key for key in game.storage.items if "+" in key]


def test_each_damaged_part_is_named_kept_and_costs_no_other():
    whole = well_used().storage.items
    parts = [key for key in whole if key.startswith(KEY)]
    assert len(parts) == 17
    for key in parts:
        for damaged in (whole[key][:-2], "odd=1&" + whole[key]):
            game = Chomp(storage=FakeStorage(dict(whole, **{key: damaged})))
            open_all(game)
            assert game.notices().count("cannot be opened") == 1
            assert "part_" not in game.notices()
            game.save()
            assert damaged in game.storage.items.values()
            game.take_offer()
            game.save()
            changed = [name for name in parts if game.storage.items.get(name) != whole[name]]
            assert set(changed) <= {key}
            assert damaged not in game.storage.items.values()


def test_any_damage_is_named_or_understood_and_costs_no_other_part():
    whole, random = well_used().storage.items, Random(2)
    refused = 0
    for key in sorted(whole):
        for damaged in mutations(whole[key], random, 3):
            game = Chomp(storage=FakeStorage(dict(whole, **{key: damaged})))
            open_all(game)
            is_named = "cannot be opened" in game.notices()
            for name in ("lessons", "stage", "traps", "explore", "bot"):
                game.do("switch", name)
                assert game.status()[0], damaged
            game.earlier()
            game.reload()
            aside = [text for name, text in game.storage.items.items() if "+" in name]
            assert aside == ([damaged] if is_named else []), key
            if key != KEY + "bot":
                assert game.mode("bot").code == BOT, damaged
            if key != KEY + "play/score":
                assert game.wins() == {"second": 1}, damaged
            refused += len(aside)
    assert refused > len(whole)


def test_every_game_names_the_cause_of_a_damaged_board():
    for make, key in (
        (Chomp, KEY + "play"),
        (Xiangqi, "chomp/v4/xiangqi/game"),
        (Battleship, "chomp/v4/battleship/game"),
    ):
        for text, cause in (("lang=en&mov", "cut short"), ("v=7", "version 7")):
            assert cause in make(storage=FakeStorage({key: text})).notices(), key


def test_a_mode_that_is_not_opened_leaves_its_part_unread_and_whole():
    game = well_used()
    game.storage.items[KEY + "puzzles"] = "rubbish"
    game.open_page()
    game.bite(44)
    game.save()
    assert list(game.state.opened) == ["play"]
    assert game.notices() == ""
    assert game.storage.items[KEY + "puzzles"] == "rubbish"


def test_an_old_save_is_read_once_left_alone_and_fails_apart_too():
    game = Chomp()
    with too_greedy():
        game.reload(OLD)
        open_all(game)
        assert "the game on the board" in game.notices()
        assert "the open lesson" in game.notices()
        game.take_offer()
        game.reload()
    assert (game.mode("bot").code, game.mode("lessons").finished) == ("x = 1", ["square"])
    assert (game.wins(), game.earlier_moves(), game.moves()) == ({"first": 3}, ["66"], "")
    assert game.state.language == "sv"
    assert game.storage.items["chomp/chomp"] == OLD
    assert [key for key in game.storage.items if "/v4/" not in key] == ["chomp/chomp"]


def test_an_old_save_that_is_cut_gives_what_came_before_the_cut():
    game = Chomp()
    game.reload(OLD[: OLD.find("%20")])
    open_all(game)
    assert (game.moves(), game.wins(), game.mode("bot").code) == ("51", {"first": 3}, STARTER)
    assert "your bot. It is cut short." in game.notices()


def test_what_was_played_beside_an_unreadable_old_save_comes_along():
    old = {"chomp/chomp": OLD, "chomp/chomp+": "moves=33&wins_first=1&v=1"}
    game = Chomp(storage=FakeStorage(old))
    assert (game.moves(), sorted(game.earlier_moves())) == ("51", ["33", "66"])
    assert game.wins() == {"first": 4}


def test_a_save_that_does_not_fit_changes_nothing_and_one_that_was_not_read_is_not_lost():
    game = well_used()
    before = dict(game.storage.items)
    game.storage.room = sum(len(text) for text in before.values()) + 30
    game.do("new_game")
    game.bite(66)
    assert not game.keeper.save()
    assert game.storage.items == before
    game.storage.room *= 2
    other_tab = Chomp("moves=33", storage=game.storage, seed=2)
    other_tab.save()
    assert game.keeper.has_news()
    assert not game.keeper.save()
    game.storage.items.clear()
    game.reload()
    assert (game.moves(), len(game.records()), game.mode("bot").code) == ("66", 1, BOT)


def test_a_file_makes_a_new_device_like_the_old():
    old, new = well_used(), Chomp(seed=2)
    new.from_file(old.to_file())
    assert "Loaded from the file: Chomp." in new.notices()
    new.reload()
    assert (new.moves(), new.earlier(), new.wins()) == ("51", old.earlier(), old.wins())
    assert (new.state.language, new.state.is_flipped, new.play.analysis.is_on) == ("sv", True, True)
    assert (new.mode("bot").code, new.mode("puzzles").practice.best_streak) == (BOT, 4)


def test_merging_loses_nothing_of_either_and_twice_is_once():
    one, other = well_used(), Chomp(seed=2)
    other.bite(21, 12)
    other.do("new_game")
    other.bite(33)
    other.mode("bot").edit("x = 1")
    other.mode("lessons").finished = ["arms"]
    other.mode("puzzles").practice.best_streak = 2
    file = one.to_file()
    other.from_file(file)
    assert "different bot" in other.notices()
    before = (other.earlier(), other.wins(), other.mode("bot").code)
    other.from_file(file)
    assert (other.earlier(), other.wins(), other.mode("bot").code) == before
    one.from_file(other.to_file())
    other.from_file(one.to_file())
    for game, board, listed in ((one, "51", "33"), (other, "33", "51")):
        assert (game.moves(), sorted(game.earlier_moves())) == (board, ["12,21", "21,12", listed])
        assert game.wins() == {"second": 2}
        assert game.mode("puzzles").practice.best_streak == 4
        assert sorted(game.mode("lessons").finished) == ["arms", "square"]
        assert "x = 1" in game.mode("bot").code
        assert "return 0, 1" in game.mode("bot").code
        assert game.mode("bot").code.count("x = 1") == 1


def test_games_of_earlier_releases_with_the_same_numbers_stay_apart():
    one, other = Chomp(), Chomp(seed=2)
    one.reload("moves=55&wins_first=1&earlier_games=1,,,moves%253D66&game_number=2&v=2")
    other.reload("moves=44&wins_first=1&earlier_games=1,,,moves%253D33&game_number=2&v=2")
    for _ in range(2):
        one.from_file(other.to_file())
        other.from_file(one.to_file())
    assert sorted(one.earlier_moves()) == ["33", "44", "66"]
    assert one.wins() == {"first": 2}
    assert sorted(other.earlier_moves()) == ["33", "55", "66"]
    assert other.wins() == {"first": 2}


def test_a_try_still_leads_to_its_record_after_a_merge():
    one, other = Xiangqi(), Xiangqi(seed=2)
    one.reload("earlier_games=1,,,moves%253Da3a4&game_number=2&v=2")
    record = "moves%253Dh2e2%2526red%253DA%2526v%253D1"
    other.reload(f"moves=c3c4&tried_from=1&earlier_games=1,,,{record}&game_number=2&v=2")
    one.from_file(other.to_file())
    one.reload()
    one.resume(one.earlier_moves().index("c3c4"))
    one.do("back_to_record")
    assert one.state.match.tags == {"red": "A"}


def test_runs_of_days_that_meet_become_one():
    def solver(days, seed):
        game = Chomp("puzzle=daily", seed=seed)
        for day in days:
            game.set_date(CHRISTMAS + day)
            for _ in range(3):
                game.mode("puzzles").open_today()
                game.win()
        game.set_date(CHRISTMAS + 2)
        return game

    for here, there, run in (((0, 1), (2,), 3), ((2,), (0,), 1)):
        game = solver(here, 1)
        game.from_file(solver(there, 2).to_file())
        assert game.mode("puzzles").days.run(CHRISTMAS + 2) == run


def test_one_file_carries_the_other_games_also_those_not_yet_played_with_this_release():
    xiangqi = Xiangqi()
    xiangqi.read(RECORD)
    xiangqi.save()
    xiangqi.storage.items["chomp/chomp"] = OLD
    new = Chomp(seed=2)
    Xiangqi(storage=new.storage, seed=3).from_file(xiangqi.to_file())
    new.open_page()
    assert (new.moves(), new.mode("bot").code) == ("51", "x = 1")
    home = Chomp(storage=xiangqi.storage, seed=4)
    home.from_file(new.to_file())
    assert (home.wins(), home.earlier_moves()) == ({"first": 3}, ["66"])
    assert Xiangqi(storage=new.storage).export() == xiangqi.export()


class DiceState(State):
    """Somebody else's game. It has no `merge_save`, and keys that the shell also uses."""

    KEYS = ("total", "fingerprint", "earlier_games", "colour")
    save_parts = {"settings": ("colour",)}  # noqa: RUF012

    def __init__(self, seed):
        super().__init__()
        self.values = [0, 0, 0, 0]

    def save_fields(self):
        return list(zip(self.KEYS, self.values))

    def read_save(self, fields):
        values = [fields.number(key, 0) for key in self.KEYS]
        return lambda: setattr(self, "values", values)


class Dice(Driver):
    name = "tärning"

    def __init__(self, seed):
        super().__init__(DiceState, Texts({"en": {}}), seed=seed)


def test_another_makers_game_migrates_and_takes_each_untouched_part_from_a_file():
    old = Dice(1)
    old.reload("total=3&fingerprint=4&earlier_games=5&colour=6&v=1")
    for here, merged in (
        ([0, 0, 0, 0], [3, 4, 5, 6]),
        ([0, 0, 0, 1], [3, 4, 5, 1]),
        ([1, 0, 0, 0], [1, 0, 0, 6]),
    ):
        new = Dice(2)
        new.state.values = here
        new.reload()
        new.from_file(old.to_file())
        new.reload()
        assert (new.state.values, new.notices()) == (merged, "")


def test_another_makers_part_may_be_called_earlier():
    class Diary(DiceState):
        save_parts = {"earlier": ("colour",)}  # noqa: RUF012

    game = Driver(Diary, Texts({"en": {}}))
    game.state.values = [1, 2, 3, 4]
    game.reload()
    assert (game.state.values, game.notices()) == ([1, 2, 3, 4], "")


def test_a_mode_that_was_only_opened_takes_the_files():
    old, new = Chomp("sheet=77&sheet_level=hard"), Chomp("mode=worksheet", seed=2)
    new.reload()
    new.from_file(old.to_file())
    assert new.link() == old.link()


def test_a_wrong_file_changes_nothing():
    game, good = Chomp("moves=55", seed=2), well_used().to_file()
    game.save()
    before = dict(game.storage.items)
    for file, cause in (
        (good[1:], "does not come from"),
        (good[:1], "does not come from"),
        ([("chomp-save", "5")] + good[1:], "version 5"),
        (good + [("xiangqi/game", None)], "“xiangqi/game” is no part"),
        (good + [("a\n/x", "v=3")], "“a?/x” is no part"),
        (good + [("a/b", "")] * 100_000, "more than 100000"),
    ):
        assert cause in refusal(game.from_file, file)
    for beginning, is_utf8, megabytes, cause in (
        ('{\n"chomp-save": "3', True, 0.1, "cut short"),
        ('{"chomp-save"', False, 0.1, "UTF-8"),
        ("Dear diary", True, 0.1, "does not come from"),
        ("PNG", False, 0.1, "does not come from"),
        ("", True, 21, "20 MB"),
    ):
        assert cause in refusal(backup.refuse_unparsed, beginning, is_utf8, megabytes)
    game.save()
    assert game.storage.items == before


def test_with_no_room_a_file_still_loads_into_this_page_and_names_the_rest():
    source = well_used()
    Xiangqi("moves=h2e2", storage=source.storage).save()
    game = Chomp(seed=2)
    game.storage.room = 0
    game.from_file(source.to_file())
    assert "not loaded: Xiangqi" in game.notices()
    assert "gone after a reload: Chomp" in game.notices()
    assert "Loaded" not in game.notices()
    assert game.mode("bot").code == BOT
    assert "chomp/bot" in dict(game.to_file())
