from driving import FakeStorage
from gamekit.fields import Fields, escape, unescape, write_fields
from gamekit.language import excerpt
from gamekit.saves import SaveSlot
from gamekit.seeded import Random
from gamekit.shelf import Shelf, read_shelf
from support import mutations, refusal


def test_both_interpreters_draw_the_same_numbers():
    random = Random(1)
    assert [random.below(1000) for _ in range(5)] == [507, 208, 851, 412, 538]


def test_numbers_are_even_within_a_stream_and_across_seeds():
    random = Random(5)
    for draws in (
        [random.below(6) for _ in range(3000)],
        [Random(n).below(6) for n in range(3000)],
    ):
        assert all(420 < draws.count(face) < 580 for face in range(6))


def test_any_value_survives_being_written():
    for text in mutations("a=b&c %41 é|#", Random(6), 100):
        assert unescape(escape(text)) == text
        assert Fields(write_fields([("key", text)])).text("key") == text.strip()


def test_bad_fields_say_why():
    assert "version 7" in refusal(Fields, "v=7")
    assert "version 3" in refusal(Fields, "version=3")
    assert "twice" in refusal(Fields, "a=1&A=2")
    assert "no value" in refusal(Fields, "rules")
    assert "20000" in refusal(Fields, "a=" + "x" * 20_000)
    assert "“sise” is unknown" in refusal(Fields("sise=1").finish)
    assert "0 to 5" in refusal(Fields("at=6").number, "at", 0, 0, 5)
    assert unescape("%ff%zz%") == "%ff%zz%"
    assert excerpt("\x1b[2J" + "x" * 50) == "?[2J" + "x" * 20 + "..."


def test_a_save_cut_anywhere_is_noticed():
    text = write_fields([("moves", "55,24"), ("at", 1)])
    for length in range(len(text)):
        damage = SaveSlot(FakeStorage({"chomp/x": text[:length]}), "x").load(lambda fields: None)
        assert "cut short" in str(damage)


def test_a_damaged_save_stays_until_it_is_discarded():
    storage, seen = FakeStorage({"chomp/x": "a=1&v=9"}), []
    slot = SaveSlot(storage, "x")
    assert "version 9" in str(slot.load(seen.append))
    slot.store("a=2&v=1")
    assert storage.items == {"chomp/x": "a=1&v=9", "chomp/x+": "a=2&v=1"}
    assert slot.load(seen.append) and seen[0].text("a") == "2"
    slot.discard_damaged()
    slot.store("a=3&v=1")
    assert storage.items == {"chomp/x": "a=3&v=1"}


def test_the_shelf_keeps_what_links_replace_and_the_last_game_that_was_left():
    shelf = Shelf([f"at={n}&v=1" for n in range(99)], "")
    shelf.leave("a=1&v=1")
    shelf.leave("a=2&v=1")
    shelf.keep("b=|%&v=1")
    assert "100 games" in refusal(shelf.keep, "c=1&v=1")
    shelf.keep("c=1&v=1", in_place_of="at=0&v=1")
    games = read_shelf(Fields(write_fields(shelf.fields()))).games()
    assert (len(games), games[-3:]) == (101, ["b=|%&v=1", "c=1&v=1", "a=2&v=1"])


def test_a_save_that_was_not_read_is_not_written_over():
    storage = FakeStorage({})
    stale, other = SaveSlot(storage, "x"), SaveSlot(storage, "x")
    for slot in (stale, other):
        slot.load(lambda fields: None)
    assert other.store("a=1&v=1") and not other.has_news()
    assert stale.has_news() and not stale.store("a=2&v=1")
    assert storage.items == {"chomp/x": "a=1&v=1"}
    stale.load(lambda fields: None)
    assert stale.store("a=3&v=1")
    storage.items.clear()
    assert stale.store("a=4&v=1")
