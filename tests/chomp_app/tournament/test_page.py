"""The tournament in the page. Each bot takes a worker, so the journeys are long."""

import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from bots import DICE, MENACE, PERFECT, bot, zipped
from gamekit.site.layout import ROOT
from games import dropping

CLASSES = Path(__file__).with_name("classes")
SPY = bot(
    "assert os.listdir() == ['spy.py']",
    "assert len(pyodide_js.FS.readdir('/tmp')) == len(['.', '..', 'its own'])",
    "chomp_core.legal_bites = random.choice = None",
    top="import chomp_core, os, pyodide_js, random",
)
CLASS = {
    "<i>Åsa_1_assignsubmission_file_/mybot.py": DICE,
    "Bo_2_assignsubmission_file_/mybot.py": MENACE,
    "Cia_3_assignsubmission_file_/mybot.py": PERFECT,
    "Dan_4_assignsubmission_file_/mybot.py": "x = 1\nx.y\n" + bot(),
    "Eva_5_assignsubmission_file_/mybot.py": bot("if len(bar) == 2: open('/x', 'w')", "print(bar)"),
    "Fia_6_assignsubmission_file_/report.docx": "",
}


def opened(visitor, server, **options):
    visitor.home = server
    if options:
        visitor.prepare(**options)
    return visitor.open("index.html#mode=tournament")


def names_in(page):
    page.wait_for_selector("#start-tournament[aria-disabled=false]")
    return [box.input_value() for box in page.locator("#entrants [type=text]").all()]


def downloaded(page, downloads, button, ending):
    """Firefox tells Playwright of no download, so the folder is watched."""
    before = set(downloads.iterdir())
    page.click(button)
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        page.wait_for_timeout(100)
        for path in set(downloads.iterdir()) - before:
            if path.suffix in {"", ".csv", ".html"} and path.read_bytes().endswith(ending):
                return path.read_bytes()
    raise AssertionError("no file was downloaded")


def test_a_class_plays_as_in_the_terminal_and_its_results_stay(
    visitor, server, downloads, tmp_path
):
    (tmp_path / "7B.zip").write_bytes(zipped(CLASS))
    page = opened(visitor, server)
    page.evaluate(dropping("7B.zip", zipped(CLASS)))
    assert names_in(page) == ["<i>Åsa", "Bo", "Cia", "Dan", "Eva"]
    expect(page.locator("#entrants [data-state=fault]")).to_contain_text("line 2, in <module>")
    expect(page.locator("#left-out")).to_contain_text("Fia (report.docx) is left out")
    visitor.audit(page)
    page.check("#with-levels")
    page.fill("#tournament-seed", "5")
    page.click("#start-tournament")
    expect(page.locator("#standings tbody tr")).to_have_count(8)
    expect(page.locator("#detail")).to_contain_text("Final, game 1 of 2")
    page.wait_for_selector("#last-bite:not([hidden])")
    page.click("#skip-final")
    expect(page.locator("#message")).to_have_text("Cia wins the tournament!")
    table = page.inner_text("#standings")
    visitor.reload(page)
    expect(page.locator("#podium li").first).to_have_text("Cia1")
    assert page.inner_text("#standings") == table
    expect(page.locator("#faults")).to_contain_text("tried to change /x")
    visitor.audit(page)
    options = f"--levels --seed 5 --lang en --csv t.csv --html t.html --site {server}/index.html"
    command = [sys.executable, ROOT / "chomp_cli.py", "tournament", "7B.zip", *options.split()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for kind, ending in (("csv", b"\r\n"), ("html", b"</html>\n")):
        data = downloaded(page, downloads, "#download-" + kind, ending)
        assert data == (tmp_path / f"t.{kind}").read_bytes()
    page.locator("#cross-table [tabindex='0']").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#pair-games li")).to_have_count(20)
    page.locator("#pair-games button", has_text=re.compile("4x5, (?!Cia)")).click()
    expect(page.locator("#detail")).to_contain_text("throws the win away")
    expect(page.locator("[data-mark=wrong]")).to_be_visible()
    visitor.audit(page)
    page.go_back()
    page.check("#hide-names")
    expect(page.locator("#podium li").first).to_contain_text("Bot ")
    assert not [name for name in ("Åsa", "Cia", "Eva", "Fia") if name in page.inner_text("main")]


def test_on_a_phone_a_bad_bot_costs_only_its_games_and_stop_goes_on(chromium, server, tmp_path):
    page = opened(chromium, server, has_touch=True, viewport={"width": 360, "height": 640})
    (tmp_path / "bad.zip").write_text("PK")
    page.set_input_files("#open-class", tmp_path / "bad.zip")
    expect(page.locator("#class-error")).to_contain_text("bad.zip is damaged")
    with open(tmp_path / "large.zip", "wb") as file:
        file.truncate(100_000_001)
    page.set_input_files("#open-class", tmp_path / "large.zip")
    expect(page.locator("#class-error")).to_contain_text("more than 100 MB")
    with zipfile.ZipFile(CLASSES / "canvas.zip") as archive:
        archive.extractall(tmp_path / "7B")
    once = "if len(bar[0]) == 8 == len(bar[-1]) and len(bar) == 2:"
    for name, code in {
        "spy": SPY,
        "hog": bot(once, "    while True: heap.append(bytearray(10**7))", top="heap = []"),
        "loop": bot(once, "    while True: print('x' * 999)"),
    }.items():
        (tmp_path / "7B" / f"{name}.py").write_text(code)
    (tmp_path / "7B/ekbo_1202_80000_first.py").write_text("def choose_bite(")
    (tmp_path / "7B/spy.py").rename(tmp_path / "spy.py")
    drag = {"items": [], "files": [str(tmp_path / "7B")], "dragOperationsMask": 1}
    devtools = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 99, "y": 99, "data": drag})
    assert names_in(page) == ["bergasa", "ekbo", "hog", "loop", "lundcia"]
    page.set_input_files("#add-hand-in", tmp_path / "spy.py")
    expect(page.locator("#entrants [data-state=loaded]")).to_have_count(6)
    for index, faults in ((1, 1), (0, 0)):
        page.get_by_label("Which file plays for ekbo").select_option(index=index)
        expect(page.locator("#entrants [data-state=loaded]")).to_have_count(6 - faults)
        expect(page.locator("#entrants [data-state=fault]")).to_have_count(faults)
    page.get_by_label("lundcia enters").uncheck()
    page.get_by_label("Name for ekbo").fill("Bo Ek")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#start-tournament").dblclick()
    expect(page.locator("#games-played")).to_contain_text("0 of 200")
    expect(page.locator("#now-playing")).to_contain_text(" against ")
    chromium.audit(page)
    page.tap("#stop-tournament")
    expect(page.locator("#detail")).to_contain_text("It was stopped after")
    page.locator("#go-on").press("Enter")
    page.wait_for_selector("#skip-final:not([hidden])", timeout=90_000)
    page.tap("#skip-final")
    expect(page.locator("#standings")).to_contain_text("Bo Ek")
    expect(page.locator("#faults b")).to_have_text(["hog", "loop"])
    expect(page.locator("#faults pre")).to_contain_text(["out of memory", "line 4, in choose_bite"])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.tap("#delete-results")
    page.tap("#notice-action")
    expect(page.locator("#podium")).to_be_visible()
