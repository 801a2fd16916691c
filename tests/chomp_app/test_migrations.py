"""Old saves and links become today's before any reader sees them."""

from checks import mutations, refusal
from chomp_app.migrations import upgrade_link
from chomp_app.router import Router
from chomp_driving import Chomp
from driving import FakeStorage
from gamekit.fields import Fields, escape
from gamekit.jobs import finish
from gamekit.seeded import Random

FAR = "far=7&size=3x4&moves=34,23&side=first&sent=3"
OLD = (
    f"{FAR}&bitten=1&mode=code&point=far_you&sheet=4&lesson=stealing&lesson_moves=34,23,23"
    "&daily=20812&daily_state=missed&daily_misses=2&daily_run=2&daily_solved=20811"
    f"&aside={escape(escape(FAR + '&v=1'))}&left={escape('moves=33&v=1')}&v=2"
)


def upgraded(parts):
    parts = dict(parts)
    finish(Router(1).upgrade(parts))
    return parts


def values(text):
    return dict(Fields(text[: -len("&v=3")]).unread_pairs())


def test_every_old_key_is_in_todays_form_afterwards():
    parts = upgraded({"old+1": OLD})
    assert values(parts["look+1"]) == {"mode": "bot"}
    assert values(parts["worksheet+1"]) == {"sheet": "4", "sheet_series": "1"}
    days = "20811:won:0,20810:won:0,20812:missed:2"
    assert values(parts["daily+1"]) == {"daily_days": days}
    lesson = values(parts["lessons+1"])
    assert (lesson["lesson_start"], lesson["lesson_moves"]) == ("4,4,4", "23")
    assert lesson["finished"] == "stealing"
    board = values(parts["play+1"])
    assert (board["seat"], board["game_record"]) == ("sure", "7,,,,0,0,0")
    assert "bitten" not in board
    assert sorted([text for name, text in parts.items() if name.startswith("@")]) == [
        "game_record=2,,old,,0,0,0&moves=33&v=4",
        f"game_record=7,,old,,0,0,0&{FAR}&seat=guess&v=4",
    ]


def test_the_readers_know_only_todays_keys():
    page = Router(1)
    days = page.open("puzzles").days
    for holder, text in (
        (days, "daily_run=2"),
        (page.game, "left=x"),
        (page.game, FAR + "&bitten=1"),
    ):
        fields = Fields(text)
        holder.read_save(fields)
        assert "unknown" in refusal(fields.finish), text


def test_upgrading_twice_is_once_whatever_the_damage():
    for text in [OLD] + list(mutations(OLD, Random(3), 60)):
        once = upgraded({"old+1": text})
        assert upgraded(once) == once, text


def test_todays_parts_stay_word_for_word():
    game = Chomp("sheet_series=2&lesson=square&puzzle=daily&mode=bot")
    game.do("set_opponent", "far")
    for _ in range(2):
        game.do("new_game")
        game.do("set_opponent", "friend")
        game.do("set_opponent", "far")
        game.bite(55)
    game.save()
    assert any("far=" in text for text in game.keeper.parts.values())
    assert upgraded(game.keeper.parts) == game.keeper.parts


def test_an_old_part_that_makes_no_sense_is_kept_as_it_was_and_named():
    for mode, text, name in (
        ("puzzles", "daily=20812&daily_run=many", "each day's puzzles"),
        ("lessons", "lesson=square&lesson_moves=99", "the open lesson"),
        ("worksheet", "sheet=last", "the worksheet"),
        ("play", "wins_you=many", "the score"),
    ):
        game = Chomp()
        game.reload(text + "&v=2")
        game.mode(mode)
        game.save()
        assert name in game.notices()
        assert any(text in kept for key, kept in game.storage.items.items() if "+" in key)


def test_parts_that_were_left_waiting_by_an_older_release_are_upgraded_too():
    waiting = {
        "chomp/v3/chomp/play": "moves=55&v=3",
        "chomp/v3/chomp/play/earlier+1": "left=moves%3D33%26v%3D1&v=3",
        "chomp/v3/chomp/lessons+1": "lesson=two_rows&lesson_moves=26&v=3",
    }
    game = Chomp(storage=FakeStorage(waiting))
    assert game.mode("lessons").match.size == (2, 6)
    assert (game.moves(), game.earlier_moves(), game.notices()) == ("55", ["33"], "")


def test_a_link_gets_todays_names():
    for old, new in (
        ("mode=Print", "mode=worksheet"),
        ("sheet_level=easy", "sheet_level=easy&sheet_series=1"),
        ("sheet=2&sheet_series=2", "sheet=2&sheet_series=2"),
        ("sheet_bars=2x5", "sheet_bars=2x5"),
    ):
        fields = Fields(old)
        upgrade_link(fields)
        assert fields.unread_pairs() == Fields(new).unread_pairs()
