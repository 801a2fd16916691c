"""No text moves a board during play: a finger that is on its way would land on another cell."""

import pytest
from playwright.sync_api import expect

from games import FOLLOW, GAMES, cell, switch_language

PHONES = [(320, 568), (360, 640), (412, 915), (740, 340)]
FLEET = "ws4rocfr4c589xh408ejpv"
CHASE = "b2a2,a6b6,a2b2,b6a6"
ON_TWO_BOARDS = "moves=b2e2"
BOARDS = {"chomp": "#wrapper", "xiangqi": ".board", "battleship": ".sea", "minipong": "#stage"}


def points(*names):
    return [f'#board [aria-label^="{name}"]' for name in names]


def sea(name, *cells):
    return [f"#{name} {cell(*at)}" for at in cells]


# A link, and clicks that bring out its game's longest texts.
SCENES = {
    "chomp": [
        ("size=4x7&opponent=perfect", [cell(3, 6), cell(0, 0), "#hint", "#analysis"]),
        ("size=6x7&opponent=friend", [cell(5, 0), cell(0, 0), cell(0, 2)]),
        ("lesson=two_rows", [cell(0, 0), cell(1, 0), "#lesson-hint"]),
        ("lesson=3x4", [cell(0, 0), cell(1, 2)]),
        ("size=3x4", ["#hint"]),
        ("start=4,2,2,1,1", ["#hint"]),
        ("start=7,2,2,1,1,1", ["#hint"]),
        ("puzzle=7&level=hard", [cell(0, 1), "#puzzle-hint", "#show-answer"]),
        ("puzzle=daily", [cell(0, 0), "#puzzle-hint", "#show-answer"]),
        ("puzzle=practice&shape=6,5,2", ["#puzzle-hint", "#show-answer", cell(2, 0)]),
        ("mode=explore&size=4x7", [cell(3, 6), cell(0, 0)]),
    ],
    "xiangqi": [
        ("fen=3ak4/4a4/9/9/9/9/9/R8/1R7/3K5_w", points("b1", "b5", "d9", "d5")),
        ("moves=h2e2,h9g7,e2e6,b9c7&opponent=easy&at=3", ["#previous-move", *points("a9")]),
        ("red=A&moves=h2e2,h7e7", [*points("e2", "e6"), "#resign"]),
        (f"fen=3k5/9/9/c8/9/9/9/1R7/9/5K3_w&moves={CHASE},{CHASE}&at=6", ["#last-move"]),
        (ON_TWO_BOARDS, [*points("h7", "h0"), "#resign"]),
    ],
    "battleship": [
        (f"own={FLEET}&opponent=friend", sea("own", (8, 5), (1, 4), (9, 9))),
        (f"fleet={FLEET}&beat=50", sea("enemy", (0, 0), (1, 1), (8, 5))),
        (
            f"own={FLEET}&fleet={FLEET}&placed=2&moves=J10,A6,A7,A1,I6,A2,F6",
            sea("enemy", (9, 9), (0, 0)),
        ),
    ],
    "minipong": [("", ["#button_start_stop", "#pause", "#button_start_stop"])],
}
# The status, whether all of it shows, and the boards' places: as it is, and with any other text.
LOOK = """(selector) => {
    const status = document.querySelector(".status");
    const place = () => [...document.querySelectorAll(selector)].map((board) => {
        const { x, y, width } = board.getBoundingClientRect();
        return width ? [x + scrollX, y + scrollY, width].map(Math.round) : "";
    }).join(" ");
    const look = [status.innerText, status.scrollHeight <= status.clientHeight + 1, [place()]];
    for (const line of document.querySelectorAll(".status p, .caption")) {
        const text = line.textContent;
        for (line.textContent of ["", "Very long 很長 ".repeat(40)]) look[2].push(place());
        line.textContent = text;
    }
    return look;
}"""


@pytest.mark.parametrize("is_english", [True, False], ids=["English", "translated"])
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_no_text_moves_a_board(chromium, game, is_english):
    page = chromium.open(game.page)
    if not is_english:
        switch_language(page)
    sizes = PHONES[:]
    for link, clicks in SCENES[game.name]:
        page.evaluate(FOLLOW, link)
        if link == ON_TWO_BOARDS:
            page.locator("#two-boards").dispatch_event("click")
            expect(page.locator("#seat-1")).to_be_visible()
        texts, places = set(), {size: set() for size in PHONES}
        for click in [None, *clicks]:
            if click:
                page.locator(click).dispatch_event("click")
            sizes.reverse()  # Resizing is slow, so each round begins at the size that the page has.
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                text, is_whole, found = page.evaluate(LOOK, BOARDS[game.name])
                texts.add(text)
                places[width, height].update(found)
                assert is_whole, (width, text)
                assert len(places[width, height]) == 1, (width, text)
        assert len(texts) > 1, link
