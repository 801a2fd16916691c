import pytest
from playwright.sync_api import expect

from games import GAMES

CLIPBOARD = "navigator.clipboard.writeText = async (text) => { globalThis.sent = text }"


@pytest.mark.parametrize("game", GAMES[:3], ids=str)
def test_from_a_file_a_code_is_shared_and_another_browser_opens_it(chromium, server, game):
    chromium.prepare().add_init_script(CLIPBOARD)
    page = chromium.open(game.page)
    game.act(page)
    page.click("#share")
    expect(page.locator("#notice")).to_contain_text("code is copied")
    sent, code = page.evaluate("sent"), page.input_value("#link")
    assert "file:" not in sent and sent.endswith("\n" + code) and "paste" in sent
    chromium.context.close()
    chromium.prepare()
    friend = chromium.open(game.page)
    friend.fill("#open-code", f"“{sent[:-9]}\n{sent[-9:]}.”")
    friend.press("#open-code", "Enter")
    expect(friend.locator("#open-code")).to_have_value("")
    friend.click("#share")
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
    page = chromium.open("index.html#moves=55")
    page.click("#share")
    link = chromium.home + "/index.html#size=6x7&moves=55&opponent=friend&v=1"
    assert page.evaluate("sent") == {"url": link}


def test_without_a_clipboard_the_text_is_in_view_and_uncovered(chromium):
    context = chromium.prepare(viewport={"width": 360, "height": 640})
    context.add_init_script("delete Navigator.prototype.clipboard")
    page = chromium.open("index.html#moves=99")
    page.click("#share")
    expect(page.locator("#share-note")).to_contain_text("Copy the text")
    expect(page.locator("#link")).to_be_in_viewport(ratio=1)
    expect(page.locator("#notice")).to_be_hidden()
