"""A learner's bot in the page. Python takes seconds to start there, so the journeys are long."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from bots import CASES, DEEP, MENACE, PERFECT, REAL_PYTHON, TWO_ROWS, bot
from chomp_app.bots.draft import STARTER
from gamekit.site import extras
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
    page.evaluate(
        "(code) => { editor.value = code; editor.dispatchEvent(new Event('input')) }", code
    )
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
    assert re.search(r"4 seconds.*remember.*\nPosition: 4 ", run(page, bot("while True: pass")))
    visitor.errors.clear()  # Pyodide has logged that the browser's stack ran out.
    assert passes(page, STARTER)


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
    assert "far too much" in run(page, "import sys\nwhile True: sys.stderr.write('x' * 999)")
    assert "cannot use input" in run(page, bot("input()"))
    assert "out of memory" in run(page, "heap = []\nwhile True: heap.append(bytearray(10**7))")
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


def test_the_one_file_offline_has_the_editor_and_micropython(visitor, exports, tmp_path):
    visitor.home = exports.as_uri()
    visitor.without_cdn()
    page = open_bot(visitor, "chomp.html")
    expect(page.locator("#python")).to_contain_text("bots run on MicroPython")
    assert "This ran on MicroPython" in run(page, CASES["bot_cache"])
    assert "curly quote" in run(page, CASES["editor_curly_quotes"])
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
    for encoding, text, cause in (("utf-16", TWO_ROWS, "UTF-8"), ("utf-8", "é" * 10**5, "longer")):
        file.write_text(text, encoding)
        page.set_input_files("#open-bot", file)
        expect(page.locator("#bot-fault")).to_contain_text(cause)
        assert code_in(page) == mine
    file.write_text(TWO_ROWS, "utf-8-sig", newline="\r\n")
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
    write(page, "#" * 20_001)
    expect(page.locator("#bot-fault")).to_contain_text("neither saved nor run")
    page.locator("#to-starter").press("Enter")
    expect(page.locator("#editor")).to_contain_text("Can you do better?")
    visitor.reload(page)
    page.click("#restore-bot")
    assert code_in(page) == mine


def test_on_a_phone_the_editor_comes_first_and_a_game_comes_into_view(chromium, exports):
    chromium.home = exports.as_uri()
    chromium.without_cdn(has_touch=True, viewport={"width": 360, "height": 640})
    page = open_bot(chromium, "chomp.html")
    for control in ("#editor-frame", "#run"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    page.tap("#run")
    expect(page.locator("#challenges li").last).to_contain_text("won")
    expect(page.locator("#challenges")).to_be_in_viewport(ratio=0.99)
    page.locator("#challenges button:visible").first.tap()
    expect(page.locator("#tray")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#replay-steps")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.fill("#editor", "# å")
    with page.expect_download() as download:
        page.tap("#download")
    assert download.value.path().read_text("utf-8") == "# å"
    page.tap("#undo-code")
    assert code_in(page) == STARTER
    assert "out of memory" in run(page, "heap = []\nwhile True: heap.append(bytearray(10**6))")
    chromium.tolerated += ["grow"]  # MicroPython logs the memory that it is refused.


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


@pytest.mark.parametrize("has_hashes", [True, False], ids=["https", "http"])
def test_an_old_browser_under_the_released_policy_still_runs_bots(chromium, exports, has_hashes):
    """Such a browser cannot compile Pyodide. Plain http has no `crypto.subtle`."""
    old = """{
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (kit) {
            if (kit.pyodide) kit.pyodide["pyodide.asm.wasm"] = new ArrayBuffer(8);
            postMessage.call(this, kit);
        }
    }"""
    no_hashes = "" if has_hashes else "delete Crypto.prototype.subtle"
    chromium.prepare().add_init_script(NO_CDN + old + no_hashes)
    chromium.tolerated += ["style-src", "inline style", "cannot run here"]
    host = Host(exports / "site")
    host.headers = {"Content-Security-Policy": least_policy().partition("; style-src")[0]}
    with running(host) as chromium.home:
        page = chromium.open("index.html#mode=bot", until="#python[data-state=unfit]")
        expect(page.locator("#python")).to_contain_text("cannot start real Python")
        expect(page.locator("textarea#editor")).to_have_value(STARTER)
        assert passes(page, TWO_ROWS)
        assert page.locator("#failure").is_hidden()
