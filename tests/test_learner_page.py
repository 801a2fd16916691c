"""The three files are the game, and a learner's edits to them work."""

import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from gamekit.site import extras
from gamekit.site.layout import ROOT
from gamekit.site.runtime import CDN, runtime_files
from games import cell, edited, open_details
from serving import fetch, serving
from tools.browsers import file_server, running
from tools.environment import PYODIDE

TYPES = {"wasm": "application/wasm", "js": "text/javascript", "mjs": "text/javascript"}


def play_the_labs_game(page):
    message = page.locator("#message")
    expect(message).to_have_text("The first player turn to select!")
    page.click(cell(0, 0))
    expect(page.locator("body")).to_contain_text("poisoned")
    page.click(cell(4, 4))
    expect(message).to_have_text("The second player turn to select!")
    for block in ((1, 3), (0, 1), (1, 0)):
        page.click(cell(*block))
    expect(message).to_have_text("The winner is the second player!")
    expect(page.locator("#gameboardHolder button")).to_have_text(["P"])


@pytest.mark.parametrize("kind", ["mpy", "py"])
def test_two_files_play_in_the_docs_stock_page(chromium, runtime, tmp_path, kind):
    guide = (ROOT / "docs/architecture.md").read_text("utf-8")
    html = re.search(r"```html\n(.*?)```", guide, re.DOTALL)[1]
    (tmp_path / "index.html").write_text(html.replace('"mpy"', f'"{kind}"'), "utf-8")
    for name in ("chomp_core.py", "chomp_ui.py"):
        shutil.copy(ROOT / name, tmp_path)
    files = runtime_files(runtime) | extras.installed(PYODIDE)

    def answer(route):
        name = route.request.url.rpartition("/")[2]
        body = files[name]
        content_type = TYPES.get(name.rpartition(".")[2], "application/octet-stream")
        route.fulfill(
            body=body, content_type=content_type, headers={"Access-Control-Allow-Origin": "*"}
        )

    chromium.tolerated += [CDN.removesuffix("/npm")]
    chromium.prepare().route(CDN.removesuffix("/npm") + "/**", answer)
    with running(file_server(tmp_path)) as chromium.home:
        play_the_labs_game(chromium.open(until="[data-row]"))


def test_without_its_second_script_the_page_is_the_plain_game(chromium, checkout):
    html = (checkout / "index.html").read_text("utf-8")
    script = re.search(r'<script type="mpy" data-append>.*?</script>', html, re.DOTALL)[0]
    chromium.home = edited(checkout, "index.html", script, "")
    play_the_labs_game(chromium.open(until="[data-row]"))


def test_the_bar_that_select_block_computes_is_shown_with_a_helper(chromium, checkout):
    (checkout / "helper.py").write_text("from other import shout\n")
    (checkout / "other.py").write_text(
        "def shout(bar):\n    return [['!'] * len(r) for r in bar]\n"
    )
    (checkout / "diary.py").write_text("# Nobody imports this.\n")
    edited(checkout, "chomp_ui.py", "import js\n", "import js, helper\n")
    chromium.home = edited(checkout, "chomp_ui.py", "col), rest)", "col), helper.shout(rest))")
    page = chromium.open()
    page.click(cell(1, 1))
    expect(page.locator("[data-row]")).to_have_text(["!"] * 12)
    assert "Nobody imports" not in (checkout / "chomp.js").read_text("utf-8")


def test_pyscripts_own_api_works(visitor, checkout):
    lines = """import asyncio
from pyscript import display, web, when
await asyncio.sleep(0)
display("Hello", target="size-error")
web.page.title = "Hi"
when("click", "h1")(lambda event: setattr(web.page, "title", "Clicked"))
"""
    visitor.home = edited(checkout, "chomp_ui.py", "import js\n", "import js\n" + lines)
    page = visitor.open()
    expect(page).to_have_title("Hi")
    page.click("h1")
    expect(page).to_have_title("Clicked")


@pytest.mark.parametrize(
    ("tag", "name"), [('type="mpy" terminal', "py-terminal"), ('type="mpy-editor"', "py-editor")]
)
def test_a_plug_in_that_is_left_out_says_so(chromium, checkout, tag, name):
    chromium.home = edited(checkout, "index.html", "</body>", f"<script {tag}></script></body>")
    page = chromium.open(until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text(f"leaves out “{name}”")


def test_an_error_at_the_top_of_chomp_ui_names_its_line(chromium, checkout):
    chromium.home = edited(checkout, "chomp_ui.py", "import js\n", "import js js\n")
    chromium.tolerated += ["Error"]
    page = chromium.open(until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text('"chomp_ui.py", line 6')


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('POISON = "P"', "", "POISON"),
        ("    rest = [", "    del bar[row][col:]\n    rest = [", "chomp changed the bar"),
        ("    rest = [", "    return None\n    rest = [", "Error"),
    ],
)
def test_rules_that_break_the_page_lead_to_the_command(chromium, checkout, old, new, words):
    chromium.home = edited(checkout, "chomp_core.py", old, new)
    chromium.tolerated += ["Error"]
    page = chromium.open(until="html:is([data-failed], [data-ready])")
    if new:
        page.click(cell(2, 2))
    for part in (words, "python tools/check_rules.py"):
        expect(page.locator("#failure")).to_contain_text(part)


def test_a_source_that_is_not_utf_8_is_named(chromium, checkout):
    core = checkout / "chomp_core.py"
    with serving([sys.executable, checkout / "serve.py"]) as chromium.home:
        good = core.read_bytes()
        core.write_bytes("\n# räksmörgås\n".encode("cp1252") + good)
        page = chromium.open(until="#failure:visible")
        expect(page.locator("#failure")).to_contain_text("chomp_core.py is not UTF-8, from line 2")
        core.write_bytes(good)
        assert b"SOURCES" in fetch(chromium.home, "/chomp.js")[2]


def test_a_new_size_reaches_a_saved_game_and_the_hint_survives_it(chromium, checkout):
    chromium.home = checkout.as_uri()
    page = chromium.open("index.html#moves=55")
    edited(checkout, "chomp_core.py", "ROWS = 6\nCOLS = 7", "ROWS = 20\nCOLS = 20")
    chromium.reload(page)
    page.click("#new-game")
    expect(page.locator("[data-row]")).to_have_count(400)
    page.click("#hint")
    expect(page.locator("#detail")).to_contain_text("too large to solve")


def test_a_third_language_in_the_table_is_in_the_switch(chromium, checkout):
    french = '"fr": {"language": "Français", "undo": "Annuler"}, "sv": SWEDISH'
    chromium.home = edited(checkout, "chomp_app/texts.py", '"sv": SWEDISH', french)
    page = chromium.open()
    open_details(page, "#settings")
    page.click("#language:text('Français')")
    chromium.reload(page)
    expect(page.locator("#undo")).to_have_text("Annuler")
    expect(page.locator("#hint")).to_have_text("Hint")
    open_details(page, "#settings")
    page.click("#language:text('Svenska')")
    page.click("#language:text('English')")
    expect(page.locator("#undo")).to_have_text("Undo")


def test_an_added_rule_gives_its_own_refusal_and_binds_the_computer(chromium, checkout):
    rule = "    if (row, col) == (4, 4):\n        raise ValueError('55 is sacred')\n    rest = ["
    chromium.home = edited(checkout, "chomp_core.py", "    rest = [", rule)
    page = chromium.open("index.html#opponent=perfect")
    page.click(cell(4, 4))
    expect(page.locator("#detail")).to_contain_text("55 is sacred")
    page.click(cell(5, 6))
    expect(page.locator("#moves li")).to_have_count(2)
