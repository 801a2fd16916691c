"""Games that were written against the first release still play."""

import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from gamekit.site.layout import ROOT


def test_games_on_the_released_hooks(chromium, checkout):
    shutil.copytree(ROOT / "tests/samples/games.v1", checkout / "more_games", dirs_exist_ok=True)
    subprocess.run([sys.executable, "-m", "gamekit.site.pack"], cwd=checkout, check=True)
    chromium.home = checkout.as_uri()
    page = chromium.open("more_games/dice/index.html")
    page.click("#roll")
    page.click("#language")
    chromium.reload(page)
    expect(page.locator("#message")).to_contain_text("Summa")
    expect(page.locator("#message")).not_to_have_text("Summa: 0")
    page.evaluate("localStorage['chomp/v3/dice/game+1'] = 'total=99&v=3'")  # As from a file.
    chromium.reload(page)
    expect(page.locator("#message")).to_have_text(re.compile("^Summa: [1-6]$"))

    page = chromium.open("more_games/nim/index.html#moves=1,1")
    message, detail = page.locator("#message"), page.locator("#detail")
    page.click("#notice-action")
    expect(detail).to_have_text("Wait.")
    page.click("#take")
    expect(message).to_have_text("5 left")
    page.click("#undo")
    page.click("#new-game")
    chromium.reload(page)
    page.click("#aside [name=resume]")
    expect(message).to_have_text("8 left")
    expect(detail).to_have_text("Links: 1")
    page.click("#share")
    assert page.input_value("#link").endswith("moves=1,1&v=1")
