"""Saves in the browser: of every release, damaged, and on their way through a file."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, unquote

import pytest
from playwright.sync_api import expect

from gamekit.site import extras
from games import (
    GAMES,
    cell,
    edited,
    open_details,
    open_every_mode,
    set_storage,
    storage,
    switch_language,
)

SAMPLES = Path(__file__).parents[2] / "samples"
PREFIX = "chomp/v4/"
every_game = pytest.mark.parametrize("game", GAMES, ids=str)
# What has become of the samples' keys that are no longer written.
MIGRATED = {
    ("bitten", "1"): ("seat", "sure"),
    **dict.fromkeys(
        parse_qsl("daily=20812&daily_state=shown&daily_misses=0&daily_run=0&daily_solved=0"),
        ("daily_days", "20812:shown:0"),
    ),
    # An unsolved puzzle waits for practice, and its miss shows in the streak.
    ("puzzle", "7"): ("kept", "7,6,5,5,1,1"),
    ("puzzle", "6838"): ("kept", "2,1,1"),
    ("puzzle", "2814"): ("kept", "2,2"),
    ("state", "missed"): ("streak", "0"),
    ("state", "shown"): ("streak", "0"),
    ("level", "hard"): ("skill", "7"),
    ("level", "easy"): ("skill", "1"),
    ("seen", "211"): ("spent", "211"),
    ("seen", "22"): ("spent", "22"),
}
# These are now in a record's facts or in the old score, which the tests below look at.
BOOKKEEPING = ("game_", "wins_", "score_id", "earlier_", "aside", "left", "v")


def on_the_samples_day(visitor):
    visitor.without_cdn(timezone_id="UTC")
    visitor.context.clock.set_fixed_time("2026-12-25T12:00Z")


def resaved(visitor, page, items):
    """Start from this storage, and give it as it is once every part has been read and written."""
    set_storage(page, items)
    visitor.reload(page)
    open_every_mode(page)
    switch_language(page)
    switch_language(page)
    expect(page.locator("#notice")).to_be_hidden()
    return storage(page)


def fields_in(items):
    texts = [text for key, text in items.items() if key.startswith(PREFIX)]
    return {pair for text in texts for pair in parse_qsl(text)}


def as_today(text):
    pairs = [pair for pair in parse_qsl(text) if not pair[0].startswith(BOOKKEEPING)]
    return {MIGRATED.get(pair, pair) for pair in pairs}


def check_is_whole(old_texts, items):
    """Every key is still there, and every line has a record of its own."""
    records = [set(parse_qsl(text)) for key, text in items.items() if "@" in key]
    assert not [key for key in items if "+" in key]
    for text in old_texts:
        assert as_today(text) <= fields_in(items)
        for key, value in parse_qsl(text):
            lines = [value] if key == "left" else []
            if key.startswith(("aside", "earlier_")):
                entries = value.split("|")
                lines = [unquote(e if key == "aside" else e.split(",", 3)[3]) for e in entries]
            for line in lines:
                assert any(as_today(line) <= record for record in records), line


def save_to_file(page, downloads):
    open_details(page, "#backup")
    return download(page, downloads, "#save-all")


def download(page, downloads, button):
    """Firefox tells Playwright of no download, so the folder is watched."""
    before = set(downloads.iterdir())
    page.click(button)
    for _ in range(300):
        page.wait_for_timeout(100)
        for path in set(downloads.iterdir()) - before:
            if path.suffix in {"", ".json"} and path.read_bytes().endswith(b"}\n"):
                return path.read_bytes()
    raise AssertionError("no file was downloaded")


def load_file(page, data):
    page.set_input_files("#save-chooser", {"name": "a.json", "mimeType": "", "buffer": data})


def with_all_games_loaded(visitor, game, data):
    on_the_samples_day(visitor)
    page = visitor.open(game.page)
    load_file(page, data)
    expect(page.locator("#notice")).to_contain_text("Battleship, Chomp, MiniPong, Xiangqi")
    return page


@every_game
def test_saves_of_versions_1_and_2_open_whole_and_are_left_alone(chromium, game):
    on_the_samples_day(chromium)
    page = chromium.open(game.page)
    for path in sorted(SAMPLES.glob(f"{game}.*.save")):
        sample = path.read_text("utf-8").strip()
        items = resaved(chromium, page, {game.old_key: sample})
        assert {key: items[key] for key in items if PREFIX not in key} == {game.old_key: sample}
        check_is_whole([sample], items)
        if path.name == "chomp.v1.save":
            expect(page.locator("#score b")).to_have_text(["5", "0"])


@every_game
def test_the_version_3_sample_opens_whole_from_the_storage_and_as_a_file(chromium, game):
    data = (SAMPLES / "all.v3.json").read_bytes()
    own = {"chomp/v3/" + key: text for key, text in json.loads(data).items() if f"{game}/" in key}
    page = with_all_games_loaded(chromium, game, data)
    for start in (storage(page), own):
        items = resaved(chromium, page, start)
        check_is_whole(own.values(), {key: items[key] for key in items if f"/{game}" in key})
        if game.name == "chomp":
            expect(page.locator("#score b")).to_have_text(["1", "0"])
    assert own.items() <= items.items()


@every_game
def test_the_version_4_sample_opens_whole_from_the_storage_and_as_a_file(chromium, game):
    data = (SAMPLES / "all.v4.json").read_bytes()
    entries = {key: text for key, text in json.loads(data).items() if key.startswith(f"{game}/")}
    own = {PREFIX + key.replace("/@", "@"): text for key, text in entries.items()}
    page = with_all_games_loaded(chromium, game, data)
    for start in (storage(page), own):
        items = resaved(chromium, page, start)
        changed = {key for key, _ in fields_in(own) - fields_in(items)}
        assert changed <= {"game_visit", "chosen", "daily", "daily_wrong"}
        assert all(items[key] == own[key] for key in own if "@" in key)
        if game.name == "chomp":
            expect(page.locator("#score b")).to_have_text(["3", "1"])


def test_the_sample_of_the_road_opens_whole(chromium):
    page = chromium.open()
    load_file(page, (SAMPLES / "road.v3.json").read_bytes())
    expect(page.locator("#moves li")).to_have_text(["22"])
    page.click("#mode-learn")
    expect(page.locator("#lessons .done")).to_have_text(["3×4"])
    expect(page.locator("#last-bite")).to_have_attribute("data-label", "33")
    page.click("#open-traps")
    expect(page.locator("#trap-count")).to_have_text("Your traps: 5")
    expect(page.locator("#last-bite")).to_have_attribute("data-label", "14")


def test_the_sample_of_the_puzzles_opens_whole(chromium):
    chromium.without_cdn(timezone_id="UTC")
    chromium.context.clock.set_fixed_time("2026-12-26T12:00Z")
    entries = json.loads((SAMPLES / "puzzles.v4.json").read_bytes())
    own = {PREFIX + key: text for key, text in entries.items() if key.startswith("chomp/")}
    page = chromium.open()
    set_storage(page, own)
    chromium.reload(page)
    expect(page.locator("#streaks p")).to_have_text(["Puzzle 1 of 3", "Days in a row 2"])
    expect(page.locator("[data-mark=out]")).to_have_text(["12"])
    changed = {key for key, _ in fields_in(own) - fields_in(resaved(chromium, page, own))}
    assert changed <= {"mode", "unjudged"}


def test_the_sample_of_homework_and_marks_opens_whole(chromium):
    page = chromium.open()
    load_file(page, (SAMPLES / "homework.v4.json").read_bytes())
    page.click("#mode-learn")
    page.click("#tool-tasks")
    expect(page.locator("#own-name")).to_have_value("Åsa Berg")
    expect(page.locator("#own-answer")).to_have_value("One longer,\nalways.")
    expect(page.locator("#task-list .done")).to_have_count(1)
    expect(page.locator("#last-bite")).to_have_attribute("data-label", "6")
    page.click("#mode-teach")
    page.click("#tool-homework")
    expect(page.locator("#homework-stage")).to_have_value("4x5")
    page.click("#tool-marking")
    expect(page.locator("#marks tbody th")).to_have_text(["Åsa Berg", "Bo"])
    expect(page.locator("#marks .won")).to_contain_text("Try 2 of 2")


def test_the_sample_of_a_class_opens(chromium):
    page = chromium.open()
    load_file(page, (SAMPLES / "class.v3.json").read_bytes())
    expect(page.locator("#divisors")).to_have_value("12")
    expect(page.locator("#ending")).to_be_visible()
    page.click("#mode-teach")
    page.click("#tool-print")
    expect(page.locator("#sheet-positions")).to_have_value("5,3,2; 3x5")


@every_game
def test_a_damaged_part_is_named_and_left_untouched(chromium, game):
    page = chromium.open(game.page)
    text = "x" * 400_000
    set_storage(page, {game.board_key: text, PREFIX + f"{game}/language": "<b>x</b>=1&v=4"})
    chromium.reload(page)
    expect(page.locator("#notice")).to_contain_text("cut short")
    expect(page.locator("#notice")).to_contain_text("“<b>x</b>”")
    chromium.audit(page)
    game.act(page)
    chromium.reload(page)
    expect(page.locator(game.evidence).first).to_be_attached()
    assert text in storage(page).values()
    page.click("#notice-action")
    assert text not in storage(page).values()
    page.evaluate("Storage.prototype.setItem = () => {}")  # The computer may still move, and save.
    set_storage(page, {game.old_key: "x" * 2_000_000})
    chromium.reload(page)
    expect(page.locator("#notice")).to_contain_text("longer than")
    game.act(page)
    assert len(storage(page)[game.old_key]) == 2_000_000


def test_a_learners_new_rule_costs_only_the_game_that_breaks_it(chromium, checkout):
    chromium.home = checkout.as_uri()
    editor = {name: data.decode() for name, data in extras.site_files(extras.EDITOR).items()}
    chromium.without_cdn()
    chromium.context.add_init_script(f"globalThis.chompExtras = {json.dumps(editor)}")
    page = chromium.open("index.html#mode=bot")
    page.fill("#editor", "# Mine")
    page.click("#mode-play")
    page.click(cell(4, 0))
    rule = "    if (row, col) == (4, 0):\n        raise ValueError('too greedy')\n    rest = ["
    edited(checkout, "chomp_core.py", "    rest = [", rule)
    chromium.reload(page)
    expect(page.locator("#notice")).to_contain_text("the game on the board. Move 1 (51)")
    page.click("#notice-action")
    chromium.reload(page)
    page.click("#mode-learn")
    page.click("#tool-code")
    expect(page.locator("#editor")).to_have_text("# Mine")
    expect(page.locator("#notice")).to_be_hidden()


def test_one_file_takes_all_four_games_to_another_browser(
    visitor, second_visitor, server, downloads
):
    visitor.home = second_visitor.home = server
    page = visitor.open()
    for game in GAMES:
        page.click(f"nav a:text('{game}')")
        page.wait_for_selector(f"html[data-ready] h1:text('{game}')")
        game.act(page)
    data = save_to_file(page, downloads)
    other = second_visitor.open()
    other.click(cell(2, 2))
    load_file(other, data)
    expect(other.locator("#moves li")).to_have_text(["33"])
    expect(other.locator("#aside-list span")).to_contain_text(["(55)"])
    for game in GAMES[1:]:
        other.click(f"nav a:text('{game}')")
        other.wait_for_selector(f"html[data-ready] {game.evidence}", state="attached")


def test_a_file_as_people_save_it_loads_and_a_wrong_one_changes_nothing(visitor, downloads):
    page = visitor.open()
    page.click(cell(4, 4))
    text = save_to_file(page, downloads).decode()
    page.click("#new-game")
    before = storage(page)
    for data, cause in (
        (text[:-4].encode(), "cut short"),
        (b"", "does not come from"),
        (text.encode("utf-16"), "UTF-8"),
        (text.replace("55", "Åsa").encode("cp1252"), "UTF-8"),
        (text.replace("55", "Å").encode().partition(b"\x85")[0], "cut short"),
        (b'{"name": "another program"}', "does not come from"),
        (text.replace('"4"', '"5"').encode(), "version 5"),
    ):
        load_file(page, data)
        expect(page.locator("#notice")).to_contain_text(cause)
        assert storage(page) == before
    set_storage(page, {})
    visitor.reload(page)
    load_file(page, text.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.locator("#moves li")).to_have_text(["55"])


def test_full_storage_is_named_with_the_offer_of_a_file_and_no_load_passes_for_kept(
    chromium, downloads
):
    page = chromium.open()
    page.evaluate("""() => {
        for (let size = 1 << 22; size >= 1; size >>= 1) {
            try { localStorage.setItem("filler" + size, "x".repeat(size)) } catch {}
        }
    }""")
    page.click(cell(4, 4))
    expect(page.locator("#notice")).to_contain_text("blocked or full")
    assert b"moves=55" in download(page, downloads, "#notice-action")
    before = storage(page)
    load_file(page, (SAMPLES / "all.v4.json").read_bytes())
    expect(page.locator("#notice")).to_contain_text("gone after a reload: Chomp")
    expect(page.locator("#notice")).not_to_contain_text("Loaded")
    assert storage(page) == before


def test_the_browser_is_asked_to_keep_the_save_where_no_question_follows(visitor, downloads):
    page = visitor.open()
    page.evaluate("() => { navigator.storage.persist = async () => (globalThis.asked = true) }")
    page.click(cell(0, 1))
    assert not page.evaluate("globalThis.asked")
    page.click(cell(1, 0))
    assert bool(page.evaluate("globalThis.asked")) == (
        visitor.browser.browser_type.name != "firefox"
    )
    save_to_file(page, downloads)
    assert page.evaluate("globalThis.asked")
