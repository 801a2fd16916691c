"""The exported site installs, plays offline, and changes version whole."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect

from games import GAMES, edited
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


def test_after_one_visit_every_game_starts_offline(chromium, exports):
    with running(file_server(exports)) as address:
        chromium.home = address + "/site"
        page = chromium.open("")
        assert page.evaluate(SETTLED) == "activated"
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and manifest["manifest"]["startUrl"].startswith(chromium.home)
    chromium.tolerated.append("fetching the script")  # The browser still looks for a new version.
    for game in GAMES:
        page = chromium.open(game.folder + "?from=home")
        game.act(page)
    icon = "fetch('../../icon-512.png').then((r) => r.blob()).then(createImageBitmap)"
    assert page.evaluate(icon + ".then((image) => image.width)") == 512


def test_a_new_export_takes_over_whole_and_only_when_a_page_opens(chromium, exports, checkout):
    site, new = shutil.copytree(exports / "site", checkout / "site"), checkout / "new"
    shutil.copytree(site, new)
    edited(checkout, "chomp_core.py", "ROWS = 6", "ROWS = 5")
    edited(checkout, "index.html", "<title>Chomp", "<title>New")
    subprocess.run([sys.executable, "serve.py", "--export", new], cwd=checkout, check=True)
    chromium.tolerated.append("is not of version")
    with running(file_server(site)) as chromium.home:
        page = chromium.open()
        page.evaluate(SETTLED)
        for name in ("service-worker.js", "index.html"):
            shutil.copy(new / name, site)
        page.evaluate(SETTLED)
        chromium.reload(page)
        assert (page.title(), page.locator("[data-row]").count()) == ("Chomp", 42)
        page.evaluate(SETTLED)
        shutil.copytree(new, site, dirs_exist_ok=True)
        assert page.evaluate(SETTLED) == "activated"
        assert page.title() == "Chomp"
        chromium.reload(page)
        expect(page).to_have_title("New")
        expect(page.locator("[data-row]")).to_have_count(35)
