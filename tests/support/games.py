"""What the tests that cover every game need to know about each."""

import json
from dataclasses import dataclass
from unittest import mock

from chomp_app.texts import TEXTS as CHOMP_TEXTS
from gamekit.language import Texts
from gamekit.site import pack
from gamekit.site.layout import ROOT
from more_games.battleship.texts import TEXTS as BATTLESHIP_TEXTS
from more_games.xiangqi.texts import TEXTS as XIANGQI_TEXTS


@dataclass(frozen=True)
class Game:
    name: str
    language: str
    texts: Texts
    # Clicks that change what is saved, and a selector that matches only after them.
    clicks: tuple[str, ...]
    evidence: str

    @property
    def folder(self):
        return "" if self.name == "chomp" else f"more_games/{self.name}/"

    @property
    def page(self):
        return self.folder + "index.html"

    @property
    def old_key(self):
        """Where versions 1 and 2 of its save are stored."""
        return "chomp/" + self.name

    @property
    def board_key(self):
        return f"chomp/v4/{self.name}/" + ("play" if self.name == "chomp" else "game")

    def __str__(self):
        return self.name

    def act(self, page):
        for selector in self.clicks:
            page.click(selector)
        page.wait_for_selector(self.evidence, state="attached")


CLIPBOARD = "(navigator.clipboard ?? {}).writeText = async (text) => { globalThis.sent = text }"
NO_CDN = """{
    const { fetch } = globalThis;
    globalThis.fetch = (url, options) =>
        /jsdelivr/.test(url) ? Promise.reject(new TypeError("Offline")) : fetch(url, options);
}"""
FOLLOW = """(link) => link && new Promise((done) => {
    addEventListener("hashchange", () => setTimeout(done, 50), { once: true });
    location.hash = link;
})"""


def cell(row, col):
    return f'[data-row="{row}"][data-col="{col}"]'


def open_details(page, name):
    """Unfold a part, and first whatever is folded around it."""
    for part in page.locator(f"details:has({name}), details:is({name})").all():
        if not part.evaluate("(part) => part.open"):
            part.locator("> summary").click()


def share(page):
    open_details(page, "#share")
    page.click("#share")


def switch_language(page):
    open_details(page, "#language")
    page.click("#language")


def storage(page):
    return page.evaluate("({ ...localStorage })")


def set_storage(page, items):
    page.evaluate("(items) => { localStorage.clear(); Object.assign(localStorage, items) }", items)


def open_every_mode(page):
    """A mode of Chomp's reads its part of the save, and loads its code, when it is first shown."""
    page.evaluate("""() => {
        for (const button of document.querySelectorAll("[data-opens]")) button.click();
        document.getElementById("mode-play")?.click();
    }""")


def repack(checkout):
    """Refresh a copy's chomp.js from this process, which has the unchanged sources slimmed."""
    with mock.patch.multiple(pack, ROOT=checkout, SCRIPT=checkout / "chomp.js"):
        pack.refresh()


def edited(checkout, name, old, new):
    """Change a source in a copy of the project, and give the copy's address."""
    file = checkout / name
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    repack(checkout)
    return checkout.as_uri()


PONG_CONFIG = json.loads((ROOT / "more_games/minipong/init.json").read_text("utf-8"))
GAMES = [
    Game("chomp", "sv", CHOMP_TEXTS, (cell(4, 4),), "#moves li"),
    Game("xiangqi", "zh", XIANGQI_TEXTS, (cell(7, 7), cell(7, 4)), "#moves li"),
    Game("battleship", "pl", BATTLESHIP_TEXTS, ("#start", "#enemy " + cell(4, 4)), "#shots li"),
    Game("minipong", "de", Texts(PONG_CONFIG["texts"]), ("#mute",), "#mute:checked"),
]


def dropping(name, data):
    """Give the script that drops a file on a page."""
    return f"""((dataTransfer) => {{
        dataTransfer.items.add(new File([new Uint8Array({list(data)})], "{name}"));
        document.body.dispatchEvent(new DragEvent("drop", {{ dataTransfer, bubbles: true }}));
    }})(new DataTransfer())"""
