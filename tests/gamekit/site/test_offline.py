"""The exported site installs, plays offline, and changes version whole."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from games import GAMES, edited
from hosts import Host
from tools.browsers import file_server, running

# Give the state in which the newest service worker settles.
SETTLED = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
}"""
FILES_KEPT = """async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().length;
}"""
POLICY_KEPT = """caches.match("index.html").then((r) => r.headers.get("Content-Security-Policy"))"""


def wait_for(page, script, value):
    """Playwright's own waiting would take the promise for a yes."""
    for _ in range(200):
        if page.evaluate(script) == value:
            return
        page.wait_for_timeout(50)
    pytest.fail(f"The cache never gave {value}.")


def test_after_one_visit_every_game_starts_offline(chromium, exports):
    with running(file_server(exports)) as address:
        chromium.home = address + "/site"
        page = chromium.open("")
        assert page.evaluate(SETTLED) == "activated"
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"]
        assert manifest["manifest"]["startUrl"].startswith(chromium.home)
    chromium.tolerated.append("fetching the script")  # The browser still looks for a new version.
    for game in GAMES:
        page = chromium.open(game.folder + "?from=home")
        game.act(page)
    icon = "fetch('../../icon-512.png').then((r) => r.blob()).then(createImageBitmap)"
    assert page.evaluate(icon + ".then((image) => image.width)") == 512


@pytest.fixture
def host(chromium, exports, tmp_path):
    server = Host(shutil.copytree(exports / "site", tmp_path / "hosted"))
    chromium.tolerated += ["404", "410", "429", "503", "403", "408", "451", "401"]
    chromium.tolerated += ["unsupported MIME type", "fetching the script", "ERR_EMPTY_RESPONSE"]
    with running(server) as chromium.home:
        yield server


def test_a_new_export_takes_over_whole_and_only_when_a_page_opens(chromium, host, checkout):
    """The host minifies, has no type for the manifest, lacks one game and never updates another."""
    host.minifies, host.missing = True, "webmanifest|minipong"
    site = host.folder
    new = shutil.copytree(site, checkout / "new")
    edited(checkout, "chomp_core.py", "ROWS = 6", "ROWS = 5")
    edited(checkout, "index.html", "<title>Chomp", "<title>New")
    subprocess.run([sys.executable, "serve.py", "--export", new], cwd=checkout, check=True)
    chromium.tolerated.append("is not of version")
    page = chromium.open()
    page.evaluate(SETTLED)
    for name in ("service-worker.js", "index.html"):
        shutil.copy(new / name, site)
    page.evaluate(SETTLED)
    chromium.reload(page)
    assert (page.title(), page.locator("[data-row]").count()) == ("Chomp", 42)
    page.evaluate(SETTLED)
    shutil.copytree(new, site, dirs_exist_ok=True, ignore=shutil.ignore_patterns("xiangqi"))
    assert page.evaluate(SETTLED) == "activated"
    assert page.title() == "Chomp"
    chromium.reload(page)
    expect(page).to_have_title("New")
    expect(page.locator("[data-row]")).to_have_count(35)
    assert page.goto(chromium.home + "/more_games/minipong/index.html").status == 404
    host.state = "down"
    page.goto(chromium.home)
    expect(page.locator("[data-row]")).to_have_count(35)


def test_the_copy_is_refilled_and_keeps_the_hosts_headers(chromium, host):
    host.headers = {"Content-Security-Policy": "frame-ancestors 'self'", "Vary": "*"}
    page = chromium.open()
    page.evaluate(SETTLED)
    files = page.evaluate(FILES_KEPT)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    chromium.reload(page)
    wait_for(page, FILES_KEPT, files)
    host.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    chromium.reload(page)
    wait_for(page, POLICY_KEPT, "frame-ancestors 'none'")
    for host.state in ("down", 503, 429, 403, 408, 451, "silent"):
        reply = page.reload()
        page.wait_for_selector("html[data-ready]")
        assert reply.headers["content-security-policy"] == "frame-ancestors 'none'"


def test_a_filters_page_never_costs_the_copy(chromium, host):
    page = chromium.open()
    page.evaluate(SETTLED)
    files = page.evaluate(FILES_KEPT)
    for host.filtered in ("", "html"):
        for host.state in (200, 401, 403, 408):
            page.reload()
            assert page.title() == ("Filter" if host.state in {200, 401} else "Chomp")
    host.state = "down"
    chromium.reload(page)
    assert page.evaluate(FILES_KEPT) == files
    host.state = 410
    page.reload()
    wait_for(page, FILES_KEPT, 0)


@pytest.mark.parametrize("other_page", ["<title>Other</title><link rel=icon href=data:,>", None])
def test_a_site_that_takes_the_folder_is_seen_at_once(chromium, host, other_page):
    page = chromium.open()
    page.evaluate(SETTLED)
    shutil.rmtree(host.folder)
    if other_page:
        host.folder.mkdir()
        (host.folder / "index.html").write_text(other_page)
    page.reload()
    assert page.title() == ("Other" if other_page else "Error response")
    wait_for(page, FILES_KEPT, 0)
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
