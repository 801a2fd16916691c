"""Back and Forward move between screens, and lose nothing."""

from chomp_driving import Chomp
from tests.more_games.battleship.test_state import TIDY, Battleship
from tests.more_games.xiangqi.test_state import RECORD, Xiangqi


class Tab:
    """A browser's history, kept as the shell keeps it."""

    def __init__(self, game):
        self.game = game
        self.entries = [game.screen()]
        self.at = 0
        self._name = game.state.screen_name()

    def note(self):
        if self.game.state.screen_name() != self._name:
            self.at += 1
            del self.entries[self.at :]
        self._settle()
        return len(self.entries)

    def do(self, *action):
        self.game.do(*action)
        return self.note()

    def go(self, steps):
        self.at += steps
        self.game.go_back_to(self.entries[self.at])
        self._settle()

    def _settle(self):
        self.entries[self.at : self.at + 1] = [self.game.screen()]
        self._name = self.game.state.screen_name()


def test_each_tab_is_an_entry_and_play_makes_none():
    game = Chomp()
    tab = Tab(game)
    game.bite(12, 21)
    game.undo()
    game.bite(31)
    assert [tab.note(), tab.do("new_game"), tab.do("set_opponent", "easy")] == [1, 1, 1]
    assert [tab.do("switch", mode) for mode in ("puzzles", "puzzles", "play")] == [2, 2, 3]
    game.bite(55)
    tab.note()
    game.reload()
    for steps, mode in ((-1, "puzzles"), (-1, "play"), (2, "play")):
        tab.go(steps)
        assert (game.state.mode, game.moves()) == (mode, "55")


def test_each_lesson_and_stage_comes_back_with_its_bites():
    game = Chomp()
    tab = Tab(game)
    shown = []
    for step in ("arms", "square", "3x4", "3x5"):
        game.follow("lesson=" + step)
        tab.note()
        game.bite(13)
        tab.note()
        shown.append((game.state.mode, game.state.shown().name, game.state.shown().match.moves[:]))
    game.mode("lessons").finished = ["lost"]
    for steps, index in ((-1, 2), (-1, 1), (-1, 0), (3, 3), (-2, 1)):
        tab.go(steps)
        assert (game.state.mode, game.state.shown().name, game.state.shown().match.moves) == shown[
            index
        ]
    assert game.mode("lessons").finished == ["lost"]


def test_a_shape_that_is_being_made_comes_back():
    game = Chomp("size=7x9")
    tab = Tab(game)
    tab.do("switch", "shape")
    game.bite(22)
    tab.note()
    tab.go(-1)
    assert game.state.mode == "play"
    tab.go(1)
    assert (game.state.shown().text(), game.state.shown().size()) == ("9,1,1,1,1,1,1", (7, 9))


def test_a_review_is_one_entry_and_back_shows_the_end():
    game = Chomp()
    tab = Tab(game)
    game.bite(67, 66, 12, 21)
    game.settle()
    tab.note()
    assert [tab.do("show_mistake", ply) for ply in (0, 2)] == [2, 2]
    tab.go(-1)
    assert (game.moves(), game.play.ending_shown()) == ("67,66,12,21", "win")
    tab.go(1)
    game.settle()
    assert game.play.headline(game.say) == "Move 3 missed this trap"


def test_links_into_one_mode_are_entries_with_their_own_content():
    for links in (
        ("puzzle=7", "puzzle=8&level=hard"),
        ("sheet=3", "sheet=4&sheet_level=hard"),
        ("mode=explore&size=3x4&topic=proof", "mode=explore&size=2x5"),
        ("moves=55", "size=3x3"),
    ):
        game = Chomp()
        tab = Tab(game)
        shown = []
        for link in links:
            game.follow(link)
            tab.note()
            shown.append(game.link())
        for steps, index in ((-1, 0), (1, 1)):
            tab.go(steps)
            assert game.link() == shown[index]


def test_in_every_game_a_link_and_an_earlier_game_are_entries():
    def shoot(game, count):
        game.do("settle_fleet")
        game.do("shoot", (9, count))
        game.settle()

    for game, link, move in (
        (Chomp(), "moves=33", lambda game, count: game.bite(67 - count)),
        (Xiangqi(), "moves=c3c4", lambda game, count: game.play(("h2e2", "h9g7")[count])),
        (Battleship(), "fleet=" + TIDY, shoot),
    ):
        tab = Tab(game)
        move(game, 0)
        assert tab.note() == 1
        game.follow(link)
        assert tab.note() == 2
        linked = game.link()
        game.resume(0)
        move(game, 1)
        assert tab.note() == 3
        moves = game.state.games().match.moves
        tab.go(-1)
        assert game.link() == linked
        tab.go(-1)
        assert game.state.games().match.moves == moves
        assert not any(game.earlier_moves())


def test_a_file_is_one_entry_whichever_of_its_games_is_shown():
    game = Xiangqi()
    tab = Tab(game)
    game.read(RECORD + "1. c3c4 *")
    game.browse(1)
    assert tab.note() == 2
    tab.go(-1)
    assert game.state.match.moves == []
    tab.go(1)
    assert game.state.match.moves == ["c3c4"]


def test_back_to_a_game_that_is_discarded_says_so():
    game = Chomp()
    tab = Tab(game)
    game.bite(55)
    tab.note()
    game.follow("moves=33")
    tab.note()
    tab.do("discard", game.listed()[0])
    tab.go(-1)
    assert (game.moves(), game.notices()) == ("33", "That game has been discarded.")


def test_back_leads_from_a_new_game_to_a_link_that_was_only_looked_at():
    game = Chomp("moves=55")
    tab = Tab(game)
    assert tab.do("new_game") == 2
    tab.go(-1)
    assert (game.moves(), game.records()) == ("55", [])
