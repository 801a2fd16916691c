"""Chomp with thousands of games stored, beside the same page with none."""

import json
import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, BrowserContext, Page

from chomp_app.match import OPPONENTS, Match
from chomp_core import legal_bites
from gamekit.fields import escape, join_fields, write_fields
from gamekit.saving.record import Record, first_place_of, name_for
from gamekit.seeded import Random
from tools.benchmarks.common import Figure, chromium, profile, visit

GAMES = 3000
PAIRS = 9
LOADS = 3
_FIRST_DAY = 20_000
_GAMES_A_DAY = 5
_SHORTEST_REPORTED_MS = 50  # The browser tells of no shorter task.
# Begin a game, and bite the last block each time. Count the layout that follows as well.
_BITES = """async () => {
    const times = [];
    document.getElementById("new-game").click();
    for (let turn = 0; turn < 41; turn++) {
        await new Promise((done) => setTimeout(done, 40));
        const block = [...document.querySelectorAll("[data-row]")].at(-1);
        const start = performance.now();
        block.click();
        document.body.offsetHeight;
        times.push(performance.now() - start);
    }
    return times;
}"""
_MAKE_FILE = """(text) => {
    globalThis.files = new DataTransfer();
    files.items.add(new File([text], "games.json"));
}"""
_LOAD = """() => new Promise((done) => {
    const chooser = document.getElementById("save-chooser");
    const notice = document.getElementById("notice-text");
    const start = performance.now();
    new MutationObserver(() => {
        if (notice.textContent.startsWith("Loaded")) done(performance.now() - start);
    }).observe(notice, { childList: true });
    longestTask = 0;
    chooser.files = files.files;
    chooser.dispatchEvent(new Event("change"));
})"""


def _random_games(count: int) -> Iterator[Record]:
    """One game in ten is left unfinished."""
    random = Random(1)
    for number in range(count):
        match = Match(opponent=random.choice(OPPONENTS))
        while not (match.winner() or (number % 10 == 0 and match.at == 3)):
            match.play(random.choice(legal_bites(match.bar)[-12:]))
        record = Record(str(10**8 + random.below(10**8)), join_fields(match.fields(False)))
        record.day = _FIRST_DAY + number // _GAMES_A_DAY
        if winner := match.winner():
            record.result = "won_" + match.role(winner)
        yield record


def _backup(count: int, version: int) -> str:
    entries = {"chomp-save": str(version)}
    for place, record in enumerate(_random_games(count)):
        if version == 3:
            key = "earlier_" + record.id
            line = f"{record.id}:{place}:{record.day}:0,{record.result},,{escape(record.text)}"
            entries["chomp/play/" + key] = write_fields([(key, line)], version)
        else:
            name = name_for(first_place_of(record.day) + place, record.id)
            entries["chomp/@" + name] = record.stored()
    return json.dumps(entries)


def _load(page: Page, count: int, version: int) -> tuple[float, float]:
    """Give the milliseconds of the whole load, and of its longest hold on the page."""
    page.evaluate(_MAKE_FILE, _backup(count, version))
    page.wait_for_timeout(200)  # Handing the text over is a long task too, but not the page's.
    whole = float(page.evaluate(_LOAD))
    page.wait_for_timeout(200)
    assert page.text_content("#games-shown") == f"1–10 of {count}"
    return whole, max(_SHORTEST_REPORTED_MS, float(page.evaluate("longestTask")))


def _load_anew(browser: Browser, count: int, version: int) -> tuple[float, float, float]:
    """Give what `_load` gives, and the time of the page's start."""
    with profile(browser) as context:
        page = visit(context, "index.html")
        return (*_load(page, count, version), page.evaluate("readyAt"))


def _loads(browser: Browser, version: int) -> Iterator[Figure]:
    rows = []
    for _ in range(LOADS):
        quarter, _, _ = _load_anew(browser, GAMES // 4, version)
        whole, pause, start = _load_anew(browser, GAMES, version)
        rows.append((whole / (4 * quarter), whole, pause / start, pause))
    growth, whole, share, pause = (statistics.median(column) for column in zip(*rows))
    name = f"loading a backup of version {version}"
    note = f"{whole / 1000:.1f} s for {GAMES} games"
    yield Figure(f"{name}, for each game", growth, "× with a quarter of them", 1.2, note=note)
    note = f"at most {pause:.0f} ms"
    yield Figure(f"{name}, longest pause", share, "× the start", 0.5, note=note)


def _start_and_bites(context: BrowserContext) -> list[float]:
    with visit(context, "index.html") as page:
        bites = page.evaluate(_BITES)
        page.evaluate("document.getElementById('new-game').click()")
        return [page.evaluate("readyAt"), statistics.median(bites), bites[0], bites[-1]]


def _empty(context: BrowserContext) -> None:
    """Leave the rest of the save, which any visit but the first has to read."""
    with visit(context, "index.html") as page:
        page.evaluate("for (const k in localStorage) if (k.includes('@')) delete localStorage[k]")


def _in_play(browser: Browser) -> Iterator[Figure]:
    with profile(browser) as full, profile(browser) as empty:
        with visit(full, "index.html") as page:
            _load(page, GAMES, 4)
        _start_and_bites(empty)
        pairs = []
        for _ in range(PAIRS):
            _empty(empty)
            pairs.append((_start_and_bites(full), _start_and_bites(empty)))
    for index, name in enumerate(("the start", "a bite", "a game's first bite", "its last bite")):
        times = [(many[index], none[index]) for many, none in pairs]
        many_ms, none_ms = (statistics.median(column) for column in zip(*times))
        ratio = statistics.median(many / none for many, none in times)
        note = f"{many_ms:.0f} ms against {none_ms:.0f} ms"
        yield Figure(f"{name} with {GAMES} games", ratio, "× with none", 1.2, note=note)


def measure() -> Iterator[Figure]:
    with chromium() as browser:
        yield from _in_play(browser)
        for version in (4, 3):
            yield from _loads(browser, version)
