"""The table of modes, the router, and what the modes share."""

from chomp_app.modes import MODES
from chomp_app.texts import TEXTS
from chomp_driving import Chomp
from gamekit import texts
from gamekit.saving import backup


def test_no_other_mode_touches_the_game():
    for entry in MODES[1:]:
        game = Chomp("moves=55")
        before = game.play.save_fields()
        game.do("switch", entry.name)
        game.do("take_bite", (0, 1), [["P"]])
        assert game.status()[0], entry.name
        assert game.play.save_fields() == before, entry.name


def test_each_modes_link_and_a_reload_lead_back_to_it():
    for entry in MODES:
        game = Chomp()
        game.do("switch", entry.name)
        wanted = "play" if entry.is_passing else entry.name
        assert Chomp(game.link()).state.mode == ("marking" if wanted == "tasks" else wanted)
        assert Chomp("mode=" + wanted).state.mode == wanted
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
    assert Chomp("puzzle=7").link() == "puzzle=practice&shape=2,2&v=2"
    assert not Chomp().state.follow_link("mode=shape")


def test_a_game_that_is_resumed_from_another_mode_is_shown():
    game = Chomp()
    game.bite(55)
    game.do("new_game")
    game.do("switch", "puzzles")
    game.resume(0)
    assert (game.state.mode, game.moves()) == ("play", "55")


def test_a_third_language_in_the_table_is_in_links_and_saves():
    tables = (TEXTS.table, texts.TEXTS.table, backup.TEXTS.table)
    for table in tables:
        table["fr"] = {"language": "Français"}
    try:
        game = Chomp("lang=fr")
        game.reload()
        assert (game.state.language, game.notices()) == ("fr", "")
        assert not game.state.follow_link("moves=99")
        assert "not on the bar" in game.notices("fr")
    finally:
        for table in tables:
            del table["fr"]
    assert not game.state.follow_link("lang=fr")
    assert "en, sv" in game.notices()


def test_links_set_the_look_the_mode_and_the_language_and_leave_the_game():
    game = Chomp("moves=55")
    game.follow("poison=bottom-left&labels=hidden&lang=sv&lesson=square")
    state = game.state
    assert (state.mode, state.shown().name, state.language) == ("lessons", "square", "sv")
    assert not state.follow_link("poison=top-left&mode=code&code=print(1)")
    game.reload()
    assert game.link() == "lesson=square&poison=bottom-left&labels=hidden&v=2"
    assert "bottom-left" in game.do("refuse_bite", (0, 0), ValueError())
    assert (game.moves(), game.earlier()) == ("55", [])


def test_another_tab_does_not_change_the_mode():
    game = Chomp("mode=bot")
    game.state.is_shown = True
    Chomp("moves=55&lesson=square", storage=game.storage, seed=2).save()
    game.keeper.load()
    assert (game.state.mode, game.moves()) == ("bot", "55")


def test_every_link_is_written_at_todays_version():
    for entry in MODES:
        game = Chomp()
        game.do("switch", entry.name)
        assert game.link().endswith("&v=2"), entry.name


def test_a_refused_link_is_explained_in_its_own_language():
    for link in ("size=0x4&lang=sv", "lang=sv&sise=3x4", "size=3x4&size=2x2&LANG=sv", "lang=sv&x"):
        game = Chomp()
        assert not game.state.follow_link(link)
        assert game.state.language == "sv", link
