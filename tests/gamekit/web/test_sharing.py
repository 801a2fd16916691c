import pytest
from playwright.sync_api import expect

from chomp_page import win
from games import CLIPBOARD, GAMES, cell, open_details, share, switch_language


@pytest.mark.parametrize("game", GAMES[:3], ids=str)
def test_from_a_file_a_code_is_shared_and_another_browser_opens_it(chromium, server, game):
    chromium.prepare().add_init_script(CLIPBOARD)
    page = chromium.open(game.page)
    game.act(page)
    share(page)
    expect(page.locator("#notice")).to_contain_text("code is copied")
    sent, code = page.evaluate("sent"), page.input_value("#link")
    assert "file:" not in sent
    assert sent.endswith("\n" + code)
    assert "paste" in sent
    chromium.context.close()
    chromium.prepare()
    friend = chromium.open(game.page)
    open_details(friend, "#code-card")
    friend.fill("#open-code", f"“{sent[:-9]}\n{sent[-9:]}.”")
    friend.press("#open-code", "Enter")
    expect(friend.locator("#open-code")).to_have_value("")
    share(friend)
    assert friend.input_value("#link") == code


def test_from_a_real_address_the_share_sheet_gets_a_link(chromium, server):
    """The made-up address is answered from the test's own server."""
    context = chromium.prepare()
    chromium.home = "https://school.example"
    context.route(
        chromium.home + "/**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(chromium.home, server))
        ),
    )
    context.add_init_script("navigator.share = async (data) => { globalThis.sent = data }")
    page = chromium.open("index.html#moves=55&game=abc")
    share(page)
    link = chromium.home + "/index.html#size=6x7&moves=55&opponent=friend&game=abc&v=2"
    assert page.evaluate("sent") == {"url": link}


def test_without_a_clipboard_the_text_is_in_view_and_uncovered(chromium):
    context = chromium.prepare(viewport={"width": 360, "height": 640})
    context.add_init_script("delete Navigator.prototype.clipboard")
    page = chromium.open("index.html#moves=99")
    share(page)
    expect(page.locator("#share-note")).to_contain_text("Copy the text")
    expect(page.locator("#link")).to_be_in_viewport(ratio=1)
    expect(page.locator("#notice")).to_be_hidden()


def test_a_share_sheet_that_rejects_leaves_the_text_to_copy(chromium):
    context = chromium.prepare(has_touch=True, viewport={"width": 360, "height": 640})
    context.add_init_script(CLIPBOARD)
    context.add_init_script(
        "navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))"
    )
    page = chromium.open()
    for copy in (lambda: page.tap("#copy-link"), lambda: page.keyboard.press("Control+c")):
        page.tap("#with-far")
        page.tap(cell(4, 4))
        page.tap("#send")
        expect(page.locator("#share-note")).to_contain_text("Nothing was sent")
        for selector in ("#link", "#copy-link"):
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)
        expect(page.locator("#send")).to_have_text("Send")
        chromium.audit(page)
        copy()
        expect(page.locator("#send")).to_have_text("Send again")
        page.click("#new-game")
    assert "moves=55" in page.evaluate("sent")
    page.click("#mode-puzzles")
    for _ in range(2):
        win(page)
        page.click("#next-puzzle")
    win(page)
    page.click("#share-result")
    assert "✅ Easy ✅ Medium" in page.input_value("#link")


@pytest.mark.parametrize("game", GAMES[1:3], ids=str)
def test_a_link_stays_in_the_address_until_the_player_acts(chromium, game):
    page = chromium.open(game.page + "#opponent=easy")
    assert page.url.endswith("#opponent=easy")
    game.act(page)
    assert "#" not in page.url


def test_a_reload_or_back_never_opens_a_link_again(visitor):
    page = visitor.open("index.html#size=3x4&poison=bottom-left")
    page.click(cell(2, 3))
    visitor.reload(page)
    expect(page.locator("#moves li")).to_have_text(["34"])
    expect(page.locator("#flip")).to_be_checked()
    page.evaluate("location.hash = 'size=4x7&moves=35'")
    expect(page.locator("#moves li")).to_have_text(["35"])
    other = visitor.context.new_page()
    other.goto(page.url.split("#")[0])
    other.click(cell(1, 1))
    other.close()
    for step, moves in (("back", ["34"]), ("forward", ["35", "22"])):
        page.evaluate(f"history.{step}()")
        expect(page.locator("#moves li")).to_have_text(moves)
        visitor.reload(page)
        expect(page.locator("#moves li")).to_have_text(moves)


@pytest.mark.parametrize(("game", "name"), [("xiangqi", "「象棋」"), ("battleship", "Statki")])
def test_a_code_names_its_game_in_the_senders_language(chromium, game, name):
    page = chromium.open(f"more_games/{game}/index.html")
    switch_language(page)
    share(page)
    expect(page.locator("#share-note")).to_contain_text(name)
