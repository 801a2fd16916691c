"""The ways in which a page finds its runtime, and fails to."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from gamekit.site.runtime import CDN, runtime_files
from games import cell, edited
from serving import fetch

MISSING_RUNTIME = ["ERR_FILE_NOT_FOUND", "chomp-runtime.js", CDN]


def fresh_clone(visitor, checkout, answer):
    (checkout / "chomp-runtime.js").unlink()
    visitor.home = checkout.as_uri()
    visitor.tolerated += MISSING_RUNTIME
    visitor.prepare().route(CDN + "/**", answer)


def test_served_chomp_is_three_requests(visitor, server):
    visitor.home = server
    visitor.prepare()  # A first visit, with nothing in the cache.
    visitor.open("")
    paths = sorted(url.removeprefix(server) for url in visitor.requests if url.startswith("http"))
    assert paths == ["/", "/chomp.css", "/chomp.js"]


def test_a_second_visit_does_not_fetch_the_script_again(chromium, server):
    transferred = "performance.getEntriesByName(location.origin + '/chomp.js')[0].transferSize"
    chromium.home = server
    chromium.prepare()
    first, second = (chromium.open("").evaluate(transferred) for _ in range(2))
    assert first > 100_000
    assert second < 1000


def test_a_served_side_game_brings_its_own_sources_and_says_if_it_cannot(chromium, server):
    assert b"more_games/xiangqi/ui.py" not in fetch(server, "/chomp.js")[2]
    chromium.home, chromium.tolerated = server, ["ERR_FAILED"]
    chromium.prepare().route("**/sources.js", lambda route: route.abort())
    page = chromium.open("more_games/xiangqi/", until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text("more_games/xiangqi/sources.js")


def test_a_fresh_clone_takes_the_runtime_from_jsdelivr(visitor, checkout, runtime):
    files = runtime_files(runtime)

    def answer(route):
        body = files[route.request.url.rpartition("/")[2]]
        route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    fresh_clone(visitor, checkout, answer)
    page = visitor.open("index.html#moves=67&opponent=perfect")
    expect(page.locator("#moves li")).to_have_text(["67", "55"])


def test_with_no_runtime_the_page_says_what_to_do(chromium, checkout):
    fresh_clone(chromium, checkout, lambda route: route.abort())
    chromium.tolerated.append("ERR_FAILED")
    page = chromium.open(until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text("python serve.py")


def test_without_its_script_the_page_says_so(chromium, checkout):
    (checkout / "chomp.js").unlink()
    chromium.home, chromium.tolerated = checkout.as_uri(), MISSING_RUNTIME
    page = chromium.open(until="#failure:visible")
    expect(page.locator("#failure")).to_contain_text("chomp.js is missing")


def test_a_python_error_at_the_start_gives_a_plain_message(visitor, checkout):
    visitor.home = edited(checkout, "chomp_core.py", "ROWS = 6", "ROWS = 6 // 0")
    visitor.tolerated += ["ZeroDivisionError", "PythonError", "JSHandle"]
    page = visitor.open(until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text("Something went wrong")
    expect(page.locator("#failure")).to_contain_text('chomp_core.py", line 7')


def test_a_python_error_in_a_click_or_the_worker_gives_a_plain_message(chromium, checkout):
    edited(checkout, "chomp_ui.py", "page.show_refusal((row, col), error)", "1 // 0")
    chromium.home = edited(checkout, "chomp_app/computer/ai.py", "Random(seed)", "(1 // 0)")
    chromium.tolerated.append("ZeroDivisionError")
    for block, file in ((cell(0, 0), "chomp_ui.py"), (cell(5, 5), "ai.py")):
        page = chromium.open("index.html#opponent=easy")
        page.click(block)
        expect(page.locator("#failure")).to_contain_text("ZeroDivisionError")
        expect(page.locator("#failure")).to_contain_text(file + '", line')
        assert not re.search("stdin|reload", page.inner_text("#failure"), re.IGNORECASE)


def test_a_download_with_windows_line_ends(visitor, checkout):
    before = (checkout / "chomp.js").read_bytes()
    for file in checkout.rglob("*"):
        if file.suffix in {".py", ".js", ".html", ".css", ".json"}:
            file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    visitor.home = checkout.as_uri()
    expect(visitor.open().locator("[data-row]")).to_have_count(42)
    (checkout / "chomp.js").unlink()
    subprocess.run([sys.executable, "-m", "gamekit.site.pack"], cwd=checkout, check=True)
    assert (checkout / "chomp.js").read_bytes() == before


@pytest.mark.parametrize(
    ("new", "cause"), [('"radius": -3,', "ball.radius must"), ('"radius": 10', "not valid JSON")]
)
def test_a_bad_minipong_setting_is_named_at_the_start(chromium, checkout, new, cause):
    chromium.home = edited(checkout, "more_games/minipong/init.json", '"radius": 10,', new)
    page = chromium.open("more_games/minipong/index.html", until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text(cause)
