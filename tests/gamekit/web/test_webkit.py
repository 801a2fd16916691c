"""WebKit, the engine of every browser on an iPad: each game plays, however it is opened."""

import json
import time

from bots import DEEP, DICE, bot, zipped
from burglary import BURGLAR_REPORT, SCRIPT_REPORT, Listener, break_in, burglar
from gamekit.site.layout import ROOT
from games import GAMES, cell, dropping
from tests.gamekit.web.test_locked_down import least_policy
from tools.browsers import file_server, running
from tools.webkit import webkit_page

# For each game: a link that leaves the computer to move, and the sign that it has.
REPLIES = {
    "chomp": ("moves=67&opponent=perfect", "#moves li:nth-child(2)"),
    "xiangqi": ("moves=h2e2&opponent=easy", "#moves li:nth-child(2)"),
    "battleship": ("rules=classic&placed=2&moves=A1", "#shots li:nth-child(2)"),
}
BIG5 = (ROOT / "tests/more_games/xiangqi/records/cases/big5_no_moves.pgn").read_bytes()


def wait_for(page, selector):
    wait_until(page, f"Boolean(document.querySelector('{selector}'))")


def wait_until(page, condition):
    deadline = time.monotonic() + 60
    while not page.evaluate(condition):
        assert page.evaluate("failure.hidden"), page.evaluate("failure.textContent")
        assert time.monotonic() < deadline, condition
        time.sleep(0.05)


def test_every_game_plays_and_every_computer_answers(playwright, server, exports):
    homes = (server, ROOT.as_uri(), (exports / "site").as_uri())
    visits = [(game, f"{home}/{game.page}") for home in homes for game in GAMES]
    strict_host = running(file_server(exports / "site", least_policy()))
    with webkit_page(playwright) as page, strict_host as site:
        for game, address in [*visits, (GAMES[0], (exports / "chomp.html").as_uri())]:
            page.goto(address)
            wait_for(page, "html[data-ready]")
            for selector in game.clicks:
                page.click(selector)
            wait_for(page, game.evidence)
            if game.name in REPLIES:
                link, sign = REPLIES[game.name]
                page.evaluate(f"location.hash = '{link}'")
                wait_for(page, sign)
            if game.name == "xiangqi":
                page.evaluate(dropping("a.pgn", BIG5))
                wait_for(page, "#name-red:not(:empty)")
                assert page.evaluate("document.getElementById('name-red').textContent") == "甲選手"
            page.evaluate("localStorage.clear()")
        page.goto(site + "/#mode=teach")
        wait_for(page, "#qr-card-pairs")
        page.evaluate("document.getElementById('qr-card-pairs').click()")
        wait_for(page, "#qr canvas:not([hidden])")
        page.evaluate("(qr.close(), location.hash = 'tasks=1x2')")
        wait_for(page, "#task-list button")
        page.click(cell(0, 1))
        page.evaluate("document.getElementById('own-name').value = 'Alva'")
        page.evaluate("document.getElementById('hand-in').click()")
        wait_until(page, "link.value.includes('handin=')")
        code = page.evaluate("link.value")
        page.evaluate("location.hash = 'mode=marking'")
        wait_for(page, "#game.no-board[data-mode=marking]")
        page.evaluate(dropping("mail.txt", code.encode()))
        wait_for(page, "#marks .won")
        page.goto(site + "/#mode=bot")
        wait_for(page, ".cm-content")
        page.evaluate(f"editor.value = {json.dumps(DEEP)}")
        page.click("#run")
        wait_for(page, "#bot-fault:not(:empty), #challenges li:last-child button:not([hidden])")
        assert page.evaluate("document.getElementById('bot-fault').textContent") == ""
        with Listener() as listener:
            page.evaluate(f"editor.value = {json.dumps(burglar(listener.address))}")
            page.evaluate("document.getElementById('run').click()")
            wait_until(
                page,
                f"document.getElementById('bot-output').textContent.includes('{BURGLAR_REPORT}')",
            )
            page.evaluate(break_in(listener.address))
            wait_until(page, f"document.title === '{SCRIPT_REPORT}'")
        assert listener.heard == 0
        page.click("#mode-teach")
        page.click("#tool-tournament")
        page.evaluate(dropping("7B.zip", zipped({"a.py": DICE, "b.py": bot()})))
        wait_for(page, "#start-tournament[aria-disabled=false]")
        page.click("#start-tournament")
        wait_for(page, "#game:not(.no-board)")
