import pytest
from playwright.sync_api import expect

from chomp_page import PHONE, expect_in_view
from games import FOLLOW, cell, set_storage, share, storage, switch_language

PLACE = """(block) => {
    const { x, y, width } = block.getBoundingClientRect();
    return [x, y + scrollY, width].map(Math.round);
}"""


def bite(page, *labels):
    for label in labels:
        page.click(cell(label // 10 - 1, label % 10 - 1))


def follow(page, link):
    page.evaluate("(link) => { location.hash = link }", link)


def expect_moves(page, *moves):
    expect(page.locator("#moves li")).to_have_text([str(move) for move in moves])


@pytest.mark.parametrize("served", [False, True], ids=["file", "http"])
def test_the_labs_game(visitor, server, served):
    if served:
        visitor.home = server
    page = visitor.open()
    message, blocks = page.locator("#message"), page.locator("#gameboardHolder .row > button")
    expect(message).to_have_text("The first player turn to select!")
    expect(blocks).to_have_count(42)
    corner = page.locator(cell(0, 0)).evaluate(PLACE)
    bite(page, 11)
    expect(page.locator("#detail")).to_contain_text("poisoned")
    expect(blocks).to_have_count(42)
    bite(page, 55)
    expect(message).to_have_text("The second player turn to select!")
    expect(blocks).to_have_count(36)
    bite(page, 24, 12, 21)
    expect(message).to_have_text("The winner is the second player!")
    expect(blocks).to_have_text(["P"])
    visitor.settle(page)
    assert page.locator(cell(0, 0)).evaluate(PLACE) == corner
    page.click("#undo")
    bite(page, 21)
    page.click("#new-game")
    visitor.reload(page)
    expect(blocks).to_have_count(42)
    expect(page.locator("#wins-second")).to_have_text("1")


def test_the_keyboard_suffices_and_previews(visitor):
    page = visitor.open()
    page.focus("#mute")
    for key in ("Tab", "End", "ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(cell(2, 5))).to_be_focused()
    expect(page.locator(".doomed")).to_have_count(8)
    page.keyboard.press("Enter")
    expect(page.locator(cell(2, 4))).to_be_focused()
    page.keyboard.press("Space")
    expect_moves(page, 36, 35)
    page.keyboard.press("Tab")
    expect(page.locator("#new-game")).to_be_focused()
    page.hover(cell(4, 2))
    expect(page.locator(".doomed")).to_have_text(["53", "54", "63", "64"])


def test_touch_suffices(chromium):
    chromium.prepare(has_touch=True, viewport={"width": 320, "height": 640})
    page = chromium.open()
    page.tap(cell(3, 3))
    expect_moves(page, 44)
    expect(page.locator(".doomed")).to_have_count(0)


def test_the_computer_shows_its_bite_and_undo_takes_back_both(visitor):
    page = visitor.open("index.html#opponent=perfect")
    page.evaluate("""new MutationObserver(() => {
        globalThis.aimed ??= document.querySelector("[data-mark=aim]")?.textContent;
    }).observe(gameboardHolder, { subtree: true, attributes: true })""")
    bite(page, 67)
    expect_moves(page, 67, 55)
    assert page.evaluate("aimed") == "55"
    page.click("#undo")
    expect(page.locator("[data-row]")).to_have_count(42)
    page.click("#next-move")
    expect(page.locator("#detail")).to_contain_text("earlier position")
    page.click("#play-on")
    expect(page.locator("[data-row]")).to_have_count(36)


def test_undo_cancels_the_thinking(chromium):
    """The worker and the clock are held, so the bite that must not come is offered for certain."""
    page = chromium.open("index.html#opponent=easy")
    page.evaluate("""() => {
        globalThis.asked = [];
        Worker.prototype.postMessage = function (text) { asked.push([this, JSON.parse(text)]) };
        globalThis.answer = ([worker, [, ticket]], bite) => worker.dispatchEvent(
            new MessageEvent("message", { data: JSON.stringify([ticket, bite]) }));
    }""")
    page.clock.install()
    bite(page, 67)
    page.click("#undo")
    assert page.evaluate("asked.map(([, request]) => request[2])") == ["choose_move", ""]
    page.evaluate("answer(asked[0], [1, 1])")
    page.clock.run_for(5000)
    assert page.locator("[data-row]").count() == 42
    bite(page, 67)
    page.evaluate("answer(asked.at(-1), [1, 1])")
    page.clock.run_for(5000)
    assert page.locator("[data-row]").count() == 12


def test_analysis_and_review(visitor):
    page = visitor.open("index.html#size=8x10")
    page.click("#settings > summary")
    page.check("#analysis")
    expect(page.locator("[data-mark=win]")).to_have_text(["4-9", "5-6"])
    expect(page.locator("#detail")).to_contain_text("the first player will win")
    visitor.audit(page)
    page.uncheck("#analysis")
    follow(page, "moves=55,24,12,21")
    expect(page.locator("#strip-cells i")).to_have_class(["upper"] * 3 + ["lower"] * 2)
    expect(page.locator("#review-list li")).to_contain_text(["Move 3Missed: a trap of 20 blocks"])
    page.click("#review-list [name=show]")
    expect(page.locator("[data-mark=wrong]")).to_have_text("12")
    expect(page.locator("[data-mark=win]")).to_have_text("53")
    visitor.audit(page)
    page.click("#review-list [name=try]")
    expect(page.locator("[data-mark]")).to_have_count(0)
    bite(page, 53)
    expect_moves(page, 55, 24, 53)


def test_sizes(chromium):
    page = chromium.open()
    page.click("#settings > summary")
    for text, reason in {"0x5": "at least", "1x1": "poison", "41x2": "40", "cake": "cake"}.items():
        page.fill("#size", text)
        page.keyboard.press("Enter")
        expect(page.locator("#size-error")).to_contain_text(reason)
    page.fill("#size", " 10 X 12")
    page.keyboard.press("Enter")
    expect(page.locator(cell(9, 11))).to_have_text("10-12")
    page.click("#presets [value='3x4']")
    expect(page.locator("[data-row]")).to_have_count(12)


def test_links_never_destroy_a_game(visitor):
    page = visitor.open()
    bite(page, 55)
    share(page)
    expect(page.locator("#notice:visible, #share-note:has-text('Copy')")).to_be_visible()
    reply = page.input_value("#link").replace("moves=55", "moves=55,24")
    follow(page, reply)
    expect_moves(page, 55, 24)
    expect(page.locator("#aside")).to_be_hidden()
    follow(page, "moves=33")
    expect_moves(page, 33)
    page.click("#notice-action")
    expect_moves(page, 55, 24)
    page.dblclick("#new-game")
    visitor.reload(page)
    page.click("#aside summary")
    page.click("#aside [name=resume]")
    share(page)
    assert page.input_value("#link") == reply
    follow(page, reply.replace("55,24", "55,24,12,21"))
    expect(page.locator("#wins-second")).to_have_text("1")
    page.select_option("#opponent", "easy")
    expect(page.locator("[data-row]")).to_have_count(42)


def test_earlier_games_are_dated_and_paged_and_a_reset_can_be_taken_back(chromium):
    chromium.prepare(timezone_id="UTC", **PHONE).clock.set_fixed_time("2026-12-25T12:00Z")
    page = chromium.open()
    bite(page, 12, 21)
    page.click("#undo")
    bite(page, 31, 21)
    expect(page.locator("#detail")).to_contain_text("This was practice")
    page.evaluate("""() => {
        for (let game = 0; game < 11; game++) {
            document.getElementById("new-game").click();
            document.querySelector('[data-row="4"][data-col="4"]').click();
        }
    }""")
    page.click("#aside > summary")
    expect(page.locator("#aside-list time")).to_have_text(["25 Dec 2026"] * 10)
    expect(page.locator("#newer-games")).to_be_disabled()
    page.click("#older-games")
    expect(page.locator("#games-shown")).to_have_text("11–12 of 12")
    expect(page.locator("#aside-list span")).to_contain_text(["as practice", "(12 21)"])
    chromium.audit(page)
    page.locator("#aside-list [name=discard]").first.click()
    page.click("#aside-list [name=resume]")
    expect_moves(page, "12?", 21)
    expect_in_view(page, "#tray")
    page.click("#settings > summary")
    page.dblclick("#reset-score")
    expect(page.locator("#score b")).to_have_text(["0", "0"])
    page.click("#notice-action")
    expect(page.locator("#score b")).to_have_text(["0", "1"])


def test_holding_enter_bites_once(chromium):
    page = chromium.open()
    page.focus(cell(4, 4))
    for _ in range(4):
        page.keyboard.down("Enter")
    expect_moves(page, 55)


def test_a_bad_link_names_its_fault_and_keeps_the_game(chromium):
    page = chromium.open("index.html#moves=55")
    causes = {
        "moves=22,33": "Move 2 (33)",
        "sise=3x3": "“sise”",
        "v=7": "version 7",
        "opponent=<img src=x>": "<img src=x>",
        "moves=" + "5" * 100_000: "longer than",
        "puzzle=1&level=epic": "“level”",
    }
    for link, cause in causes.items():
        follow(page, link)
        expect(page.locator("#notice")).to_contain_text(cause)
        expect_moves(page, 55)
    bite(page, 24)
    assert "#" not in page.evaluate("location.href")


def test_notices_follow_the_language_and_the_focus_outlasts_its_button(chromium):
    page = chromium.open()
    bite(page, 55)
    follow(page, "moves=99")
    expect(page.locator("#notice")).to_contain_text("cannot be opened")
    switch_language(page)
    expect(page.locator("#notice")).to_contain_text("går inte att öppna")
    follow(page, "moves=33")
    expect(page.locator("#notice-text")).to_have_text("Ditt oavslutade parti har lagts undan.")
    page.click("#aside summary")
    for button in ("#notice-close", "#aside [name=discard]", "#notice-action"):
        page.focus(button)
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement.closest('main')?.checkVisibility()")
    expect(page.locator("#aside-list span")).to_have_text(
        ["6×7, två spelare: oavslutat, drag: 1 (55)"]
    )


def test_back_to_a_cached_page_loses_no_newer_game(visitor, server):
    visitor.home = server
    page = visitor.open("")
    bite(page, 55)
    for name in ("Xiangqi", "Chomp"):
        page.click(f"nav a:text('{name}')")
        page.wait_for_selector(f"html[data-ready] h1:text('{name}')")
    bite(page, 12, 21)
    page.evaluate("setTimeout(() => history.go(-2), 50)")  # After this call has had its answer.
    page.wait_for_function(
        "location.pathname == '/' && document.documentElement.hasAttribute('data-ready')"
    )
    # Playwright's locators would wait for a load that a cached page never makes.
    page.wait_for_function("moves.childElementCount == 3")


def test_an_action_on_a_page_that_missed_a_save_is_dropped(chromium):
    page = chromium.open("index.html#moves=55")
    newer = {"chomp/v4/chomp": "new stamp", "chomp/v4/chomp/play": "size=6x7&moves=55,24&v=3"}
    set_storage(page, newer)
    bite(page, 22)
    expect_moves(page, 55, 24)
    assert storage(page) == newer


def test_the_players_show_the_turn_and_the_last_bite_stays_marked(visitor):
    page = visitor.open()
    places = [player.bounding_box() for player in page.locator("#score p").all()]
    page.click(cell(4, 4))
    expect(page.locator("#player-second")).to_have_attribute("data-state", "turn")
    expect(page.locator("#headline")).to_have_text("Second player's turn")
    expect(page.locator("#last-bite")).to_have_attribute("data-label", "55")
    assert [player.bounding_box() for player in page.locator("#score p").all()] == places
    page.click("#new-game")
    expect(page.locator("#last-bite")).to_be_hidden()
    expect(page.locator("#rule")).to_be_hidden()


def test_the_size_of_the_bar_is_shown_as_chosen(chromium):
    page = chromium.open("index.html#size=4x7")
    expect(page.locator("#presets [aria-pressed=true]")).to_have_text(["4×7"])
    page.evaluate(FOLLOW, "size=5x5")
    expect(page.locator("#presets [aria-pressed=true]")).to_have_count(0)


def test_a_lonely_first_bite_is_offered_the_computer(chromium):
    chromium.prepare(**PHONE).clock.install()
    page = chromium.open()
    page.tap(cell(5, 6))
    page.clock.run_for(3100)
    page.tap("#notice-action")
    expect(page.locator("#moves li")).to_have_count(2)
    expect(page.locator("#opponent")).to_have_value("easy")


@pytest.mark.parametrize(
    ("link", "button"), [("moves=12,21", "#new-game"), ("opponent=perfect", "#computer-first")]
)
def test_after_a_new_start_the_keyboard_is_on_a_block_that_can_be_bitten(visitor, link, button):
    page = visitor.open("index.html#" + link)
    page.focus(button)
    page.keyboard.press("Enter")
    expect(page.locator("[data-row]")).to_have_count(42 if button == "#new-game" else 36)
    expect(page.locator(cell(1, 1))).to_be_focused()
