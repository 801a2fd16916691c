"""The repository as it stands, on a file server under a sub-path, as GitHub Pages has it."""

import re
import shutil

from playwright.sync_api import expect

from bots import DICE, bot, zipped
from gamekit.site import extras
from gamekit.site.layout import ROOT
from gamekit.site.runtime import CDN, runtime_files
from games import GAMES, dropping
from tools.browsers import file_server, running

# Jekyll leaves the first kinds out, and git has none of the others.
NOT_PUBLISHED = shutil.ignore_patterns(
    "[_.#]*", "*~", "node_modules", "vendor", "chomp-runtime.js", "library.js", "build", "dist"
)
UPLOADED = ("index.html", "chomp.css", "chomp.js", "more_games")  # As docs/hosting.md lists them.


def test_jekyll_has_nothing_to_rewrite_or_to_stumble_on():
    """It rewrites a file that begins with front matter, and reads all Markdown as a template."""
    paths = [ROOT / name for name in UPLOADED] + list(ROOT.glob("more_games/*/*.*"))
    assert not [path for path in paths if path.is_file() and path.read_bytes().startswith(b"---")]
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        assert not re.search(r"\{[{%]", path.read_text("utf-8")), path.name


def test_every_game_a_bot_and_a_tournament_play_from_it(visitor, runtime, tmp_path):
    site = shutil.copytree(ROOT, tmp_path / "school/chomp", ignore=NOT_PUBLISHED)
    for path in site.iterdir():
        if path.name not in UPLOADED:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    files = runtime_files(runtime)
    for package in extras.PINS:
        files |= extras.installed(package)

    def answer(route):
        body = files[route.request.url.rpartition("/")[2]]
        route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    visitor.tolerated += [CDN, "404", "chomp-runtime.js"]
    visitor.prepare().route(CDN + "/**", answer)
    with running(file_server(tmp_path)) as address:
        visitor.home = address + "/school/chomp"
        page = visitor.open("")
        for game in [*GAMES[1:], GAMES[0]]:
            page.click(f"nav a[href$='{game.name}/index.html']" if game.folder else "nav a")
            page.wait_for_url(f"{visitor.home}/{game.page}")
            page.wait_for_selector("html[data-ready]")
            game.act(page)
        page.click("#mode-teach")
        page.click("#qr-card-pairs")
        page.wait_for_selector("#qr canvas")
        page.click("#qr button")
        page.click("#mode-learn")
        page.click("#tool-code")
        page.wait_for_selector(".cm-content")
        page.click("#run")
        expect(page.locator("#challenges .passed")).to_have_count(1, timeout=60_000)
        page.click("#mode-teach")
        page.click("#tool-tournament")
        page.evaluate(dropping("7B.zip", zipped({"a.py": DICE, "b.py": bot()})))
        page.click("#start-tournament[aria-disabled=false]")
        page.click("#skip-final")
        expect(page.locator("#podium li")).to_have_count(2)
