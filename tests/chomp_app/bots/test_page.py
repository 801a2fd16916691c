"""A learner's bot in the page. Python takes seconds to start there, so the journeys are long."""

import json
import re
import shutil
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from bots import CASES, DEEP, MENACE, PERFECT, REAL_PYTHON, TWO_ROWS, bot
from burglary import BURGLAR_REPORT, SCRIPT_REPORT, Listener, break_in, burglar
from chomp_app.bots.draft import LONGEST_CODE, STARTER
from gamekit.site import extras
from gamekit.site.layout import ROOT
from gamekit.site.runtime import CDN
from games import NO_CDN, cell
from hosts import Host
from tests.gamekit.site.test_offline import SETTLED
from tests.gamekit.web.test_locked_down import least_policy
from tools.browsers import running

VANDAL = bot(
    "print('done'); raise SystemExit",
    top="""import builtins, chomp_core, collections, os, random, statistics, sys
chomp_core.legal_bites = random.shuffle = statistics.mean = collections.Counter.total = None
builtins.mark = os.environ['MARK'] = 'x'
open('mark', 'w').close()
sys.path.append('mark'); sys.setrecursionlimit(200); sys.stdout = None""",
)
INSPECTOR = bot(
    top="""import builtins, chomp_core, collections, os, random, statistics, sys
assert chomp_core.legal_bites and random.shuffle and statistics.mean and collections.Counter.total
assert not hasattr(builtins, 'mark') and 'MARK' not in os.environ and os.listdir() == ['mybot.py']
assert 'mark' not in sys.path and sys.getrecursionlimit() == 1000
sys.stdout.write('clean')"""
)


def code_in(page):
    return page.evaluate("editor.value")


def write(page, code):
    """In Firefox, Playwright's `fill` leaves stray lines in an editor."""
    page.evaluate("(code) => { editor.value = code }", code)
    page.press("#editor", "Control+End")


def run(page, code=None):
    """Run to the end, and give the fault."""
    if code is not None:
        write(page, code)
    page.press("#editor", "Control+Enter")
    page.wait_for_selector("#stop[aria-disabled=true]")
    return page.text_content("#bot-fault")


def passes(page, code=None):
    return run(page, code) == "" and "Passed" in page.text_content("#challenges li")


def open_bot(visitor, path="index.html"):
    page = visitor.open(path + "#mode=bot", until=".cm-content")
    page.wait_for_selector("#python:not([data-state=fetching], [data-state=starting])")
    return page


def test_a_bot_is_written_and_runs_on_real_python(visitor, server):
    visitor.home = server
    page = open_bot(visitor)
    expect(page.locator("#python")).to_contain_text("real Python, as in the terminal")
    write(page, "def choose_bite(bar):")
    page.keyboard.press("Enter")
    page.keyboard.type("print('<b>', 1); 1 // 0")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.locator("#run")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#bot-fault")).to_contain_text("line 2, in choose_bite\n print('<b>', 1)")
    expect(page.locator("#bot-output")).to_have_text("<b> 1")
    expect(page.locator(".error-line")).to_contain_text("1 // 0")
    for name, code in (REAL_PYTHON | {"deep": DEEP}).items():
        assert passes(page, code), (name, page.text_content("#bot-fault"))
    assert "SystemExit" in run(page, VANDAL)
    assert passes(page, INSPECTOR), page.text_content("#bot-fault")
    expect(page.locator("#bot-output")).to_have_text("clean")
    assert not visitor.errors
    assert "RecursionError" in run(page, DEEP.replace("n - 1", "n + 1"))
    visitor.errors.clear()  # Pyodide has logged that the browser's stack ran out.
    fault = run(page, bot("size = len(bar), len(bar[0])", "while size == (1, 4): pass"))
    assert re.search(r"4 s for one bite.*line 4, in choose_bite.*\nPosition: 4 ", fault, re.S)
    expect(page.locator(".error-line")).to_contain_text("while size")
    expect(page.locator("#challenges li").first).to_contain_text("out of time")
    expect(page.locator("#challenges li").last).to_contain_text("of 20 won")
    with Listener() as listener:
        run(page, burglar(listener.address))
        expect(page.locator("#bot-output")).to_contain_text(BURGLAR_REPORT)
        page.evaluate(break_in(listener.address))
        expect(page).to_have_title(SCRIPT_REPORT)
    assert listener.heard == 0
    visitor.errors.clear()  # The browser has logged what it refused.
    visitor.tolerated.append(listener.address)


def test_faults_are_told_and_survived(chromium, server):
    chromium.home = server
    page = open_bot(chromium)
    for code, line, words in (
        ("x = (1,\ny = 2\n" + bot(), 1, "never closed"),
        (bot("x = 1", "  y = 2"), 4, "unexpected indent"),
        (bot("prnt(bar)"), 3, "Did you mean: 'print'"),
        (CASES["editor_curly_quotes"], 2, "Line 2 has a curly quote"),
        (CASES["editor_nbsp"], 2, "Line 2 has a non-breaking space"),
    ):
        assert words in run(page, code)
        expect(page.locator(".cm-line").nth(line - 1)).to_contain_class("error-line")
    chromium.audit(page)
    page.click("#mend-bot")
    assert passes(page)
    for line, words in (
        ("while True: sys.stderr.write('x' * 999)", "far too much"),
        ("input()", "cannot use input"),
        ("while True: heap.append(bytearray(10**7))", "out of memory"),
        ("while True: heap.append([bytes(450), bytes(450)])", "out of memory"),
        ("while True: open('log', 'a').write('x' * 10**6)", "No space left"),
        ("open('/chomp/chomp_core.py', 'w')", "outside its own folder"),
    ):
        assert words in run(page, bot(line, top="import sys; heap = []"))
        expect(page.locator(".error-line")).to_contain_text(line)
    page.fill("#editor", "print('in')\nwhile True: pass")
    page.click("#run")
    expect(page.locator("#bot-output")).to_have_text("in")
    page.click("#stop")
    expect(page.locator("#bot-fault")).to_have_text("You stopped the bot.")
    assert not passes(page, PERFECT)
    expect(page.locator("#challenges li:has-text('solver does not count')")).to_have_count(5)
    assert passes(page, MENACE)
    words = page.text_content("#curve-words")
    first, last = map(int, re.search(r"won (\d+) of the first 30, and (\d+)", words).groups())
    assert first < last
    assert last > 24
    assert len(page.get_attribute("#curve-line", "points").split()) == 20
    chromium.audit(page)
    page.type("#editor", "#")
    expect(page.locator("#curve")).to_be_hidden()
    expect(page.locator("#challenges")).not_to_contain_text("✓")


def test_the_editor_its_files_and_a_duel(visitor, server, tmp_path):
    visitor.home = server
    page = open_bot(visitor)
    for indent in ("\t", "  ", "    "):
        write(page, f"def choose_bite(bar):\n{indent}if bar:")
        page.keyboard.press("Enter")
        page.keyboard.type("n = len(bar)\nreturn n - 1, len(bar[-1]) - 1")
        assert code_in(page).split("\n")[3].startswith(indent * 2 + "return")
    assert passes(page)
    page.keyboard.press("Tab")
    assert "\n" + " " * 12 + "return" in code_in(page)
    page.keyboard.type(")")
    page.keyboard.press("Home")
    page.keyboard.press("Control+z")
    mine = code_in(page)
    assert mine.endswith("- 1")
    assert page.locator(".code-keyword").count() == 3
    file = tmp_path / "bot.py"
    for encoding, text, cause in (("utf-16", TWO_ROWS, "UTF-8"), ("utf-8", "é" * 10**6, "longer")):
        file.write_text(text, encoding)
        page.set_input_files("#open-bot", file)
        expect(page.locator("#bot-fault")).to_contain_text(cause)
        assert code_in(page) == mine
    file = tmp_path / "bot.ipynb"
    cells = [{"cell_type": "code", "execution_count": None, "source": TWO_ROWS}]
    file.write_text(json.dumps({"cells": cells}, indent=1), "utf-8-sig", newline="\r\n")
    page.set_input_files("#open-bot", file)
    expect(page.locator("#editor")).to_contain_text("top, below")
    assert code_in(page) == TWO_ROWS
    page.fill("#duel-size", "2x3")
    page.select_option("#duel-side", "first")
    page.click("#duel")
    expect(page.locator("[data-row]")).to_have_count(5)
    page.click(cell(0, 1))
    expect(page.locator("#message")).to_have_text("Your bot wins")
    page.click("#to-starter")
    assert code_in(page) == STARTER
    longest = ("# 🍫 " + "x" * 95 + "\n") * (LONGEST_CODE // 100)
    write(page, longest[:-1])
    page.keyboard.type("\nx")
    expect(page.locator("#bot-fault")).to_contain_text("That was not put in")
    write(page, "#" * 5_000_000)
    assert code_in(page) == longest
    assert unquote(page.get_attribute("#download", "href").partition(",")[2]) == longest
    visitor.reload(page)
    page.wait_for_selector(".cm-content")
    assert code_in(page) == longest
    for code in (TWO_ROWS, mine, longest):
        page.locator("#restore-bot").press("Enter")
        assert code_in(page) == code


def test_on_a_phone_the_editor_comes_first_and_a_game_comes_into_view(chromium, server):
    chromium.home = server
    chromium.prepare(has_touch=True, viewport={"width": 360, "height": 640})
    page = open_bot(chromium)
    for control in ("#editor-frame", "#run"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    page.tap("#run")
    expect(page.locator("#challenges li").last).to_contain_text("won")
    expect(page.locator("#challenges")).to_be_in_viewport(ratio=0.99)
    page.locator("#challenges button:visible").first.tap()
    expect(page.locator("#tray")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#replay-steps")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#detail")).to_contain_text("Your bot throws the win away")
    for part in ("[data-mark=wrong]", "[data-mark=win]", "#trap svg"):
        expect(page.locator(part)).to_be_in_viewport()
    page.tap("#replay-steps [value='1']")
    expect(page.locator("#trap svg")).to_have_count(0)
    page.tap("#to-mistake")
    expect(page.locator("#trap svg")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.fill("#editor", "# å")
    page.fill("#bot-name", "Åsa Berg")
    with page.expect_download() as download:
        page.tap("#download")
    assert download.value.path().read_text("utf-8") == "# å"
    assert download.value.suggested_filename == "Åsa Berg.py"
    page.tap("#undo-code")
    assert code_in(page) == STARTER


@pytest.mark.parametrize("has_editor", [True, False], ids=["one file", "checkout"])
def test_offline_the_code_and_download_stay_and_the_page_says_what_to_do(
    chromium, exports, has_editor
):
    chromium.home = (exports if has_editor else ROOT).as_uri()
    chromium.without_cdn()
    name = "chomp.html" if has_editor else "index.html"
    page = chromium.open(name + "#mode=bot", until="#python[data-state=missing]")
    expect(page.locator("#python")).to_contain_text(
        "Go online and try again, or open Chomp through"
    )
    expect(page.locator(".cm-content" if has_editor else "#shown-code")).to_contain_text(
        "Can you do"
    )
    expect(page.locator("#no-editor")).to_be_visible(visible=not has_editor)
    page.click("#run")
    expect(page.locator("#detail")).to_contain_text("needs Python")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_text("utf-8") == STARTER
    chromium.audit(page)
    page.click("#mode-teach")
    page.click("#tool-tournament")
    expect(page.locator("#tournament-python")).to_contain_text("Go online")


def test_a_double_clicked_page_takes_both_from_jsdelivr_and_checks_them(visitor):
    files = extras.installed(extras.PYTHON) | extras.installed(extras.EDITOR)
    sent = files | {"pyodide.mjs": files["pyodide.mjs"] + b";"}

    def answer(route):
        body = sent[route.request.url.rpartition("/")[2]]
        route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    visitor.tolerated.append(CDN)
    visitor.prepare().route(CDN + "/**", answer)
    page = open_bot(visitor)
    expect(page.locator("#python")).to_contain_text("could not be fetched")
    sent = files
    page.click("#retry-python")
    assert passes(page, CASES["bot_cache"])


def test_a_site_carries_python_and_keeps_it_once_it_is_used(chromium, exports, tmp_path):
    host = Host(shutil.copytree(exports / "site", tmp_path / "hosted"))
    host.minifies = True
    host.headers = {"Content-Security-Policy": least_policy()}
    chromium.tolerated += ["fetching the script", "ERR_EMPTY_RESPONSE"]
    with running(host) as chromium.home:
        page = chromium.open()
        page.evaluate(SETTLED)
        page.click("#mode-learn")
        assert not [url for url in chromium.requests if "extras" in url]
        assert page.evaluate("caches.match('extras/pyodide-314.0.2/python_stdlib.zip')") is None
        page.click("#tool-code")
        page.wait_for_selector("#python[data-state=starting]")
        page.wait_for_selector(".cm-content")
        host.state = "down"
        chromium.reload(page)
        page.wait_for_selector(".cm-content")
        assert passes(page, CASES["bot_cache"])


def test_an_old_browser_on_plain_http_with_no_inline_styles_still_has_the_editor(chromium, exports):
    """Such a browser cannot compile Pyodide. Plain http has no `crypto.subtle`."""
    old = """{
        const { compile } = WebAssembly;
        if (self !== top) WebAssembly.compile = () => compile(new ArrayBuffer(8));
        delete Crypto.prototype.subtle;
    }"""
    chromium.prepare().add_init_script(NO_CDN + old)
    chromium.tolerated += ["style-src", "inline style", "WebAssembly.compile"]
    host = Host(exports / "site")
    host.headers = {"Content-Security-Policy": least_policy().partition("; style-src")[0]}
    with running(host) as chromium.home:
        page = chromium.open("index.html#mode=bot", until="#python[data-state=unfit]")
        expect(page.locator("#python")).to_contain_text("Update the browser")
        expect(page.locator(".cm-scroller")).to_have_css("display", "flex")
        page.fill("#editor", "# Mine")
        assert page.get_attribute("#download", "href").endswith("%23%20Mine")
        assert page.locator("#failure").is_hidden()
