"""Practice: its level, its streak, and the traps that come back."""

from checks import IS_MICROPYTHON
from chomp_app.board.traps import key_of
from chomp_app.puzzles.positions import positions_of, ranked
from chomp_app.puzzles.practice import TOP_LEVEL
from chomp_driving import Chomp
from chomp_solver import after_bite, winning_bites
from driving import CHRISTMAS


def standing(game):
    practice = game.mode("puzzles").practice
    return practice.level, practice.streak, practice.best_streak


def test_the_level_follows_the_player_and_any_slip_ends_the_streak():
    game = Chomp("puzzle=practice")
    keys = [key_of(shape) for shape in ranked()]
    places = []
    for _ in range(4):
        places.append(keys.index(key_of(game.state.shown().start())))
        game.win()
        game.do("go_on")
    assert [place * TOP_LEVEL // len(keys) + 1 for place in places] == [1, 2, 3, 4]
    assert standing(game) == (5, 4, 4)
    for slip, level in (
        (lambda: game.bite(12), 5),
        (lambda: game.bite(12, 21), 4),
        (lambda: game.do("give_help", "hinted"), 3),
        (lambda: game.do("give_help", "shown"), 2),
    ):
        game.mode("puzzles").practice.streak = 2
        slip()
        game.reload()
        assert standing(game)[1] == 0
        game.win()
        assert standing(game) == (level, 0, 4)
        game.do("go_on")


def test_a_puzzle_solved_again_adds_nothing():
    game = Chomp()
    for link in ("puzzle=7", "puzzle=7&level=hard", "puzzle=7"):
        game.follow(link)
        game.reload()
        game.win()
    assert standing(game) == (3, 2, 2)


def test_a_link_opens_the_position_that_it_always_has_and_share_leads_back_to_it():
    for link, shape in (
        ("puzzle=7", [2, 2]),
        ("puzzle=7&level=medium", [5, 4, 3]),
        ("puzzle=7&level=hard", [7, 6, 5, 5, 1, 1]),
        ("puzzle=9&level=easy&shape=4,2,1", [4, 2, 1]),
    ):
        game = Chomp(link)
        assert game.state.shown().start() == Chomp(game.link()).state.shown().start() == shape
    assert standing(Chomp("mode=puzzles&level=hard")) == (7, 0, 0)


def test_practice_never_runs_dry_repeats_itself_or_spoils_the_day():
    game = Chomp("puzzle=practice")
    shapes = positions_of(CHRISTMAS)
    for _ in range(5 if IS_MICROPYTHON else 150):
        shape = game.state.shown().start()
        assert shape not in shapes[:3] + shapes[-100:]
        shapes.append(shape)
        game.bite(12)
        game.do("go_on")


def next_with(game, trap):
    """Go on until a puzzle can be won only by leaving this trap."""
    for _ in range(12):
        game.follow("puzzle=practice")
        shape = game.state.shown().start()
        if [key_of(after_bite(shape, *bite)) for bite in winning_bites(shape)] == [trap]:
            return True
    return False


def test_a_missed_trap_comes_back_until_it_is_found():
    for link, wrong, trap in (
        ("lesson=4x5", 12, "5,5,2,2"),
        ("lesson=3x5", 21, "5,5,3"),
        ("puzzle=practice&shape=6,6,6", 12, "6,3,3"),
    ):
        game = Chomp(link)
        game.bite(wrong)
        game.settle()
        game.reload()
        assert next_with(game, trap)
        assert "you have missed" in game.status()[1]
        game.do("give_help", "hinted")
        game.win()
        assert next_with(game, trap)
        game.win()
        assert not next_with(game, trap)


def test_a_trap_missed_in_a_lesson_is_noted_and_the_queue_stays_short():
    game = Chomp("lesson=stealing")
    game.do("choose_size", 1)
    game.bite(12)
    collection = game.state.collection()
    assert collection.missed == ["4,2,2"]
    for length in range(2, 30):
        collection.miss([length, length - 1])
    assert (len(collection.missed), collection.missed[-1]) == (12, "29,28")
    for _ in range(4):
        game.follow("puzzle=practice")
        assert game.state.shown().start()[0] <= 9
