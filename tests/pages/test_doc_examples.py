import re
import subprocess
import sys

from playwright.sync_api import expect

from gamekit.site.layout import ROOT
from games import cell, edited


def test_the_example_links_open(chromium):
    links = re.findall(r"^\S*index\.html#\S+", (ROOT / "docs/formats.md").read_text("utf-8"), re.M)
    assert len(links) == 4
    for link in links:
        assert "#" not in chromium.open(link).evaluate("location.href"), link


def test_the_example_game_plays(chromium, checkout):
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    (checkout / "more_games/dice").mkdir()
    for name, code in re.findall(
        r"^`(more_games/dice/\S+)`.*?```\w+\n(.*?)```", guide, re.M | re.S
    ):
        (checkout / name).write_text(code, "utf-8")
    subprocess.run([sys.executable, "serve.py", "--export", "site"], cwd=checkout, check=True)
    chromium.home = (checkout / "site").as_uri()
    page = chromium.open("more_games/dice/index.html")
    page.click("#roll")
    page.click("#language")
    chromium.reload(page)
    expect(page.locator("#message")).to_have_text(re.compile("^Summa: [1-6]$"))


def test_the_exercises_for_learners_work(chromium, checkout):
    guide = (ROOT / "docs/learners.md").read_text("utf-8")
    rows = re.findall(r"\| `(\w+\.py)` \| `(.*?)` \| `(.*?)`(, and then the old line)?", guide)
    assert len(rows) == 3
    for name, old, new, keeps_old in rows:
        chromium.home = edited(checkout, name, old, f"{new}\n{old}" if keeps_old else new)
    page = chromium.open()
    page.click(cell(2, 0))
    expect(page.locator("#detail")).to_contain_text("too greedy")
    expect(page.locator("[data-row]").last).to_have_text("47*")
