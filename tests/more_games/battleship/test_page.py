import pytest
from playwright.sync_api import expect

from games import cell, open_details
from more_games.battleship.core import RULES, read_cell
from more_games.battleship.fleets import read_fleet

PAGE = "more_games/battleship/index.html"
# The ships lie in rows A, C, E, G and I, from columns 1 and 6.
FLEET = "ws4rocfr4c589xh408ejpv"
SHIP_CELLS = [spot for ship in read_fleet(FLEET, RULES["polish"]) for spot in ship.location]
LOOKS = "(all) => all.map((cell) => cell.outerHTML.replace(/[A-J]?-?\\d+/g, ''))"


def own(name):
    return "#own " + cell(*read_cell(name))


def enemy(name):
    return "#enemy " + cell(*read_cell(name))


def test_placing_by_drag_tap_and_keyboard(visitor):
    page = visitor.open(f"{PAGE}#own={FLEET}")
    detail = page.locator("#detail")
    expect(page.locator(own("B5"))).to_have_class("empty")
    page.drag_and_drop(own("I6"), own("B5"))
    expect(detail).to_contain_text("would touch another ship")
    page.drag_and_drop(own("A2"), own("J10"))
    expect(detail).to_contain_text("stick out")
    page.drag_and_drop(own("I6"), own("J10"))
    expect(detail).to_contain_text("lies on J10")
    page.click(own("A6"))
    page.click(own("A9"))
    expect(detail).to_contain_text("from A9 to A10")
    page.keyboard.press("r")
    expect(detail).to_contain_text("from A9 to B9")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(detail).to_contain_text("from A10 to B10")
    visitor.audit(page)
    visitor.reload(page)
    expect(page.locator(own("B10"))).to_have_attribute("aria-label", "B10, ship of 2")
    page.click("#shuffle")
    expect(page.locator("#own .ship")).to_have_count(20)


def test_a_whole_challenge(visitor):
    page = visitor.open(f"{PAGE}#fleet={FLEET}&beat=50&opponent=hard")
    page.set_viewport_size({"width": 360, "height": 640})
    expect(page.locator("#own")).to_be_hidden()
    expect(page.locator("#detail")).to_contain_text("Score to beat: 50")
    assert len(set(page.locator("#enemy button").evaluate_all(LOOKS))) == 1
    page.click(enemy("A1"))
    for name, reason in (("A1", "You: A1, hit."), ("B2", "No ship can be")):
        page.click(enemy(name))
        expect(page.locator("#detail")).to_contain_text(reason)
    expect(page.locator("#enemy .ship")).to_have_count(0)
    page.check("#heat-map")
    expect(page.locator(enemy("A2") + " small")).to_be_visible()
    visitor.audit(page)
    page.click(enemy("J10"))
    for spot in SHIP_CELLS[1:]:
        page.locator("#enemy " + cell(*spot)).dispatch_event("click")
    expect(page.locator("#message")).to_have_text("The whole fleet is sunk!")
    expect(page.locator("#tallies")).to_contain_text("You: shots 21, accuracy 95%. In one trial")
    expect(page.locator("#tallies")).to_contain_text("You beat your friend's 50")
    expect(page.locator("#scores p")).to_have_text(["You 21", "Your friend 50"])
    visitor.audit(page)
    page.click("#send-score")
    assert page.input_value("#link").endswith(f"fleet={FLEET}&beat=21&v=2")


def test_the_enter_that_opens_a_code_fires_no_shot(visitor):
    page = visitor.open(PAGE)
    open_details(page, "#code-card")
    page.fill("#open-code", f"fleet={FLEET}&v=1")
    page.press("#open-code", "Enter")
    expect(page.locator(enemy("A1"))).to_be_focused()
    page.click(enemy("J10"))
    expect(page.locator("#enemy .hit, #enemy .miss")).to_have_count(1)


def test_friends_never_see_each_others_ships(chromium):
    page = chromium.open(f"{PAGE}#opponent=friend&own={FLEET}&fleet={FLEET}")
    for name in ("Player 2", "Player 1"):
        page.click("#start")
        expect(page.locator(".ship")).to_have_count(0)
        expect(page.locator("#uncover")).to_have_text("I am " + name)
        expect(page.locator(own("A1"))).to_have_attribute("tabindex", "0")
        for key in ("Tab", "Enter"):
            page.keyboard.press(key)
        page.click(own("I6"))
    page.click(enemy("J10"))
    expect(page.locator("#message")).to_have_text("Pass the device to Player 2")
    for key in ("Enter", " ", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".ship")).to_have_count(0)
    chromium.audit(page)
    page.click("#cover")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(enemy("A1"))).to_be_focused()
    expect(page.locator(own("J10"))).to_have_class("miss last")
    chromium.reload(page)
    expect(page.locator(".ship")).to_have_count(0)


def test_the_first_fleet_outlasts_a_reload(chromium):
    page = chromium.open(PAGE)
    fleet = page.inner_html("#own")
    chromium.reload(page)
    assert page.inner_html("#own") == fleet


def overlap(box, other):
    return all(
        box[start] < other[start] + other[size] and other[start] < box[start] + box[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("size", [(360, 640), (740, 340)], ids=str)
def test_on_a_phone_all_is_in_view_and_the_covers_button_is_apart(chromium, size):
    chromium.prepare(viewport={"width": size[0], "height": size[1]})
    page = chromium.open(f"{PAGE}#opponent=friend&own={FLEET}&fleet={FLEET}&placed=1")
    page.click("#uncover")
    page.locator("#start").scroll_into_view_if_needed()
    tapped = [page.locator("#start").bounding_box()]
    page.click("#start")
    button = page.locator("#uncover").bounding_box()
    page.click("#uncover")
    for part in ("#own", "#enemy", "#detail"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    tapped.append(page.locator("#seas").bounding_box())
    assert not any(overlap(button, box) for box in tapped)
    page.evaluate(
        "(cells) => cells.forEach((cell) => document.querySelector(cell).click())",
        ["#enemy " + cell(*spot) for spot in SHIP_CELLS],
    )
    expect(page.locator("#tallies")).to_contain_text("In one trial")
    for part in ("#message", "#summary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_double_click_on_the_cover_fires_no_shot(chromium):
    chromium.prepare(viewport={"width": 320, "height": 640})
    page = chromium.open(f"{PAGE}#opponent=friend&placed=2")
    page.dblclick("#uncover")
    expect(page.locator("#enemy")).to_be_visible()
    expect(page.locator("#shots li")).to_have_count(0)


def test_a_score_on_a_fleet_that_was_placed_here_is_listed_after_a_reload(chromium):
    page = chromium.open(f"{PAGE}#own={FLEET}")
    page.click("#share")
    page.evaluate(f"location.hash = 'fleet={FLEET}&beat=41'")
    expect(page.locator("#notice")).to_contain_text("41 shots")
    chromium.reload(page)
    expect(page.locator("#answers")).to_have_text("Your fleet 1 was sunk in 41 shots.")
    chromium.audit(page)


def test_a_changed_link_is_refused(chromium):
    page = chromium.open(f"{PAGE}#fleet={FLEET[:-1]}_")
    expect(page.locator("#notice")).to_contain_text("cut short or changed")


@pytest.mark.parametrize("opponent", ["friend", "easy"])
def test_a_late_second_tap_on_start_finds_nothing_to_press(chromium, opponent):
    page = chromium.open(PAGE)
    for width, height in ((320, 568), (360, 640), (412, 915), (740, 340), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.select_option("#opponent", opponent)
        for _ in range(2 if opponent == "friend" else 1):
            page.evaluate("scrollTo(0, 0), start.scrollIntoView({ block: 'nearest' })")
            start = page.locator("#start").bounding_box()
            page.click("#start")
            for control in page.locator("#new-game, #uncover:visible, #enemy:visible").all():
                assert not overlap(start, control.bounding_box()), (width, control)
            if opponent == "friend":
                page.click("#uncover")
        page.click("#new-game")
