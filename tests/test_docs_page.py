import re
import subprocess
import sys

from playwright.sync_api import expect

from gamekit.site.layout import ROOT, write_whole
from games import cell, edited, set_storage, switch_language


def test_the_example_links_open(chromium):
    links = re.findall(r"^\S*index\.html#\S+", (ROOT / "docs/formats.md").read_text("utf-8"), re.M)
    assert len(links) == 4
    for link in links:
        page = chromium.open(link)
        expect(page.locator("#notice")).not_to_contain_text("cannot be opened")
        assert page.evaluate("history.state?.onReload") == "", link  # It is opened and saved.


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


def test_the_example_modes_play(chromium, checkout):
    guide = (ROOT / "docs/adding-a-mode.md").read_text("utf-8")
    for name, code in re.findall(r"^`(chomp_app/\S+)`.*?```\w+\n(.*?)```", guide, re.M | re.S):
        write_whole(checkout / name, code)
    additions = r"^In `(\S+)`, put this before `(.*?)`.*?```\w+\n(.*?)```"
    for name, place, code in re.findall(additions, guide, re.M | re.S):
        chromium.home = edited(checkout, name, place, code.rstrip() + place)
    page = chromium.open("index.html#moves=55&mode=five")
    play_the_solitaire(chromium, page)

    name, code = re.search(r"in place of `(\S+)`.*?```\w+\n(.*?)```", guide, re.S).groups()
    edited(checkout, name, (checkout / name).read_text("utf-8"), code)
    set_storage(page, {})
    page.close()
    page = chromium.open("index.html#mode=five")
    page.click(cell(0, 4))
    expect(page.locator("#detail")).to_contain_text("The computer took block")
    blocks = page.locator("[data-row]").count()
    assert blocks < 14
    chromium.reload(page)
    expect(page.locator("#message")).to_have_text("Your turn")
    expect(page.locator("[data-row]")).to_have_count(blocks)
    page.click("#five-again")
    expect(page.locator("[data-row]")).to_have_count(15)


def play_the_solitaire(chromium, page):
    for col in (3, 2, 1):
        page.click(cell(0, col))
    chromium.reload(page)
    expect(page.locator("#message")).to_have_text("Bites left: 2")
    page.click(cell(2, 0))
    page.click(cell(1, 0))
    switch_language(page)
    expect(page.locator("#message")).to_have_text("Klart!")
    expect(page.locator("#five-again")).to_have_text("Börja om")
    page.click("#mode-play")
    expect(page.locator("#moves li")).to_have_text(["55"])
    expect(page.locator("#five-again")).to_be_hidden()
    page.click("#mode-learn")
    page.click("#tool-five")
    page.click("#five-again")
    expect(page.locator("[data-row]")).to_have_count(12)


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
