from playwright.sync_api import expect

from games import cell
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
    expect(detail).to_contain_text("from J10 to J10")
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
    expect(page.locator("#detail")).to_contain_text("50 shots")
    page.click("#start")
    assert len(set(page.locator("#enemy button").evaluate_all(LOOKS))) == 1
    page.click(enemy("A1"))
    for name, reason in (("A1", "shot already"), ("B2", "No ship can be")):
        page.click(enemy(name))
        expect(page.locator("#detail")).to_contain_text(reason)
    expect(page.locator("#enemy .ship")).to_have_count(0)
    page.check("#heat-map")
    expect(page.locator(enemy("A2") + " small")).to_be_visible()
    visitor.audit(page)
    page.click(enemy("J10"))
    expect(page.locator("#own .miss")).to_have_count(1)
    for spot in SHIP_CELLS[1:]:
        page.locator("#enemy " + cell(*spot)).dispatch_event("click")
    expect(page.locator("#message")).to_have_text("You win!")
    expect(page.locator("#tallies")).to_contain_text("You: shots 21, accuracy 95%. The hard")
    expect(page.locator("#tallies")).to_contain_text("You beat your friend's 50")
    visitor.audit(page)
    page.click("#share")
    assert page.input_value("#link").endswith(f"fleet={FLEET}&beat=21&v=1")


def test_friends_never_see_each_others_ships(chromium):
    page = chromium.open(f"{PAGE}#opponent=friend&own={FLEET}&fleet={FLEET}")
    for name in ("Player 2", "Player 1"):
        page.click("#start")
        expect(page.locator(".ship")).to_have_count(0)
        expect(page.locator("#uncover")).to_have_text("I am " + name)
        page.keyboard.press("Enter")
    page.click(enemy("J10"))
    expect(page.locator("#message")).to_have_text("Pass the device to Player 2")
    chromium.audit(page)
    page.click("#uncover")
    expect(page.locator(own("J10"))).to_have_class("miss last")
    chromium.reload(page)
    expect(page.locator(".ship")).to_have_count(0)


def test_the_first_fleet_outlasts_a_reload_and_a_challenge(chromium):
    page = chromium.open(PAGE)
    fleet = page.inner_html("#own")
    chromium.reload(page)
    page.evaluate(f"location.hash = 'fleet={FLEET}'")
    expect(page.locator("#detail")).to_contain_text("challenged")
    assert page.inner_html("#own") == fleet


def test_a_double_click_on_the_cover_fires_no_shot(chromium):
    chromium.prepare(viewport={"width": 320, "height": 640})
    page = chromium.open(f"{PAGE}#opponent=friend&placed=2")
    page.dblclick("#uncover")
    expect(page.locator("#enemy")).to_be_visible()
    expect(page.locator("#shots li")).to_have_count(0)


def test_a_changed_link_is_refused(chromium):
    page = chromium.open(f"{PAGE}#fleet={FLEET[:-1]}_")
    expect(page.locator("#notice")).to_contain_text("cut short or changed")
