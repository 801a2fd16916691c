"""The table of modes, the router, and what the modes share."""

from chomp_app.explore.findings import findings
from chomp_app.modes import MODES
from chomp_app.play.buttons import buttons
from chomp_app.road.lessons import STARTS
from chomp_app.road.steps import LESSONS
from chomp_app.texts import TEXTS
from chomp_core import legal_bites
from chomp_driving import Chomp, too_greedy
from gamekit import texts
from gamekit.saving import backup
from support import IS_MICROPYTHON


def test_no_other_mode_touches_the_game():
    for entry in MODES[1:]:
        game = Chomp("moves=55")
        before = game.play.save_fields()
        game.do("switch", entry.name)
        game.do("take_bite", (0, 1), [["P"]])
        assert game.status()[0] and game.play.save_fields() == before, entry.name


def test_each_modes_link_and_a_reload_lead_back_to_it():
    for entry in MODES:
        game = Chomp()
        game.do("switch", entry.name)
        wanted = "play" if entry.is_passing else entry.name
        assert Chomp(game.link()).state.mode == Chomp("mode=" + wanted).state.mode == wanted
        game.reload()
        assert game.state.mode == wanted


def test_released_links_name_the_modes_as_they_did():
    for link, mode, moves in (
        ("mode=Code", "bot", ""),
        ("mode=print", "worksheet", ""),
        ("mode=learn&puzzle=7", "lessons", ""),
        ("moves=55&lesson=square&sheet=2", "lessons", "55"),
        ("mode=play&sheet=2", "play", ""),
        ("mode=explore&moves=55", "explore", "55"),
    ):
        game = Chomp(link)
        assert (game.state.mode, game.moves()) == (mode, moves)
    assert Chomp("mode=bot").link() == "mode=bot&v=2"
    assert Chomp("puzzle=7").link() == "puzzle=7&level=easy&v=2"
    assert not Chomp().state.follow_link("mode=shape")


def test_a_game_that_is_resumed_from_another_mode_is_shown():
    game = Chomp("moves=55")
    game.do("new_game")
    game.do("switch", "puzzles")
    game.resume(0)
    assert (game.state.mode, game.moves()) == ("play", "55")


def test_a_learners_rule_binds_the_computer_in_the_lessons():
    with too_greedy():
        for name in LESSONS[:1] if IS_MICROPYTHON else LESSONS:
            game = Chomp("lesson=" + name)
            for size in range(len(STARTS[name][0])):
                game.do("choose_size", size)
                for row, col in legal_bites(game.state.shown().bar()):
                    if col:
                        game.do("choose_size", size)
                        game.bite_at((row, col))
                        game.settle()
                        match = game.state.shown().match
                        assert match.at == 2 or match.winner(), (name, size, row, col)


def test_a_third_language_in_the_table_is_in_links_and_saves():
    tables = (TEXTS.table, texts.TEXTS.table, backup.TEXTS.table)
    for table in tables:
        table["fr"] = {"language": "Français"}
    try:
        game = Chomp("lang=fr")
        game.reload()
        assert (game.state.language, game.notices()) == ("fr", "")
        assert not game.state.follow_link("moves=99") and "not on the bar" in game.notices("fr")
    finally:
        for table in tables:
            del table["fr"]
    assert not game.state.follow_link("lang=fr") and "en, sv" in game.notices()


def test_hidden_answers_never_reach_the_view():
    for topic in ("bites", "proof", "lost", "openings"):
        game = Chomp("mode=explore&size=3x4&secret=1&topic=" + topic)
        game.settle()
        found = findings(game.state.shown(), game.say)
        assert {card.kind for card in found.cards} <= {"secret"}
        assert all(card.shape in ([1], [4, 4, 4]) and not card.cases for card in found.cards)
        assert not any("Reply" in card.note or "wins" in card.title for card in found.cards)
        assert {card.title for row in found.openings for card in row} <= {"", "?"}
        assert found.cards or found.openings


def test_the_buttons_follow_the_game():
    def offered():
        shown = [button for button in buttons(game.play) if button.is_shown]
        return [(b.label or b.name) + ("!" if b.is_primary else "") for b in shown]

    game = Chomp("size=1x3&opponent=easy")
    assert offered() == ["new_game", "computer-first", "hint"]
    game.bite(12)
    assert offered() == ["play_again!", "undo", "reset-score"]
    game.do("set_opponent", "far")
    game.bite(12)
    assert offered() == ["send!", "rematch", "undo", "reset-score"]
    game.send()
    assert offered() == ["send_again", "rematch!", "reset-score"]
