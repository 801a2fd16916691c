"""Seeded random use. ACTIONS=5000 in the environment gives each game that many actions."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chomp_app.play.state import PlayState
from gamekit.fields import Fields
from gamekit.seeded import Random
from games import GAMES, open_every_mode
from more_games.battleship import match as battleship
from more_games.xiangqi import match as xiangqi

MONKEY = Path(__file__).with_name("monkey.js").read_text("utf-8")
ROUNDS = 10
ACTIONS = int(os.environ.get("ACTIONS", "500"))
SNAPSHOT = """([key, selector]) =>
    [localStorage.getItem(key), document.querySelectorAll(selector).length]"""
LIVE_PYTHON = """async () => {
    const python = await loader.loadMicroPython({});
    python.runPython("import gc; gc.collect()");
    await new Promise((done) => setTimeout(done, 50));
    python.runPython("live = gc.mem_alloc()");
    return python.globals.get("live");
}"""


def expected_count(game, fields):
    """Replay the save by the rules, and count what the page should then show."""
    if game.name == "chomp":
        return sum(map(len, PlayState(1).read_match(fields).bar))
    if game.name == "xiangqi":
        return len(xiangqi.read_match(fields).identified_pieces())
    if game.name == "battleship":
        return min(6, len(battleship.read_match(fields, Random(1)).moves))
    return int(fields.flag("muted"))


def memory(page, devtools):
    """Python and JavaScript hold each other's objects, so both must collect more than once."""
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
        python_bytes = page.evaluate(LIVE_PYTHON)
    return python_bytes, devtools.send("Memory.getDOMCounters")["nodes"]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_random_use_breaks_nothing(chromium, game):
    shown = {"chomp": "[data-row]", "xiangqi": "#board .piece"}
    selector = shown.get(game.name, game.evidence)
    key = game.board_key + "/settings" if game.name == "minipong" else game.board_key
    chromium.without_cdn()  # In a shared tab, the count of nodes would take in earlier pages.
    page = chromium.open(game.page)
    game.act(page)
    devtools, samples = page.context.new_cdp_session(page), []
    for number in range(ROUNDS):
        page.evaluate(MONKEY, [12_345 * (number + 1), ACTIONS // ROUNDS])
        assert page.locator("#failure").is_hidden(), page.inner_text("#failure")
        if game.name == "chomp":
            open_every_mode(page)
            page.evaluate("document.getElementById('last-move').click()")
        save, count = page.evaluate(SNAPSHOT, [key, selector])
        assert count == expected_count(game, Fields(save.removesuffix("v=4"), len(save))), save
        if number in {1, 3}:
            chromium.reload(page)
            expect(page.locator("#notice")).to_be_hidden()
        elif number in {5, ROUNDS - 1}:
            samples.append(memory(page, devtools))
    (python_before, nodes_before), (python_after, nodes_after) = samples
    # The margins are for a longer game or a larger bar. Leaked boards would be many times more.
    assert python_after < python_before + 150_000
    assert nodes_after < nodes_before + 1500
