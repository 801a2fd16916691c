"""The Teach tab, and its QR codes as a camera reads them."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from chomp_page import expect_in_view
from games import CLIPBOARD, FOLLOW, switch_language
from serving import fetch

SCHOOL = "https://school.example/maths/"


def scanned(page):
    page.wait_for_selector("#qr canvas")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def test_a_cards_link_and_its_qr_code_are_the_same(chromium, server):
    def answer(route):
        _, headers, body = fetch(server, "/" + route.request.url.removeprefix(SCHOOL))
        route.fulfill(body=body, content_type=headers["Content-Type"])

    context = chromium.prepare(viewport={"width": 1280, "height": 720})
    context.route(SCHOOL + "**", answer)
    context.add_init_script(CLIPBOARD)
    chromium.home = SCHOOL.rstrip("/")
    page = chromium.open("#mode=teach")
    expect(page.locator("#lesson-cards li")).to_have_count(6)
    chromium.audit(page)
    page.click("#copy-card-two_rows")
    assert not [url for url in chromium.requests if "qr" in url]
    page.click("#qr-card-two_rows")
    link = SCHOOL + "#lesson=two_rows&games=hidden&v=2"
    assert scanned(page) == page.evaluate("sent") == link
    assert page.locator("#qr canvas").bounding_box()["height"] == 720
    chromium.audit(page)
    page.keyboard.press("Escape")
    expect(page.locator("#qr-card-two_rows")).to_be_focused()
    page.click("#open-card-two_rows")
    expect(page.locator("#message")).to_have_text("Two rows")
    expect(page.locator("body > nav")).to_be_visible()
    page.go_back()
    page.click("#tool-homework")
    page.click("#ready-made [value=square]")
    page.fill("#homework-title", 'Läxa "3" <7B>')
    page.click("#qr-homework")
    link = scanned(page)
    assert "title=L%C3%A4xa%20%223%22%20%3C7B%3E&" in link
    page.go_back()
    expect(page.locator("#qr")).to_have_count(0)
    page.evaluate(FOLLOW, link.partition("#")[2])
    expect(page.locator("#brief-title")).to_have_text('Läxa "3" <7B>')


def test_a_qr_code_that_cannot_be_made_says_why(chromium, exports):
    chromium.without_cdn()
    page = chromium.open("index.html#mode=teach")
    expect(page.locator("#no-address")).to_be_visible()
    page.click("#qr-card-pairs")
    expect(page.locator("#qr")).to_contain_text("could not be fetched")
    chromium.tolerated.append(chromium.home)
    chromium.home = exports.as_uri()
    page = chromium.open("chomp.html#mode=teach")
    page.click("#qr-card-pairs")
    assert scanned(page) == "size=3x4&games=hidden&v=2"
    expect(page.locator("#qr")).to_contain_text("only a game code")


def test_the_header_is_one_line_on_the_smallest_phone(chromium):
    chromium.prepare(viewport={"width": 320, "height": 568})
    page = chromium.open("index.html#mode=teach")
    for _ in range(2):
        page.evaluate("scrollTo(0, 0)")
        assert page.locator("header").bounding_box()["height"] < 50
        expect_in_view(page, "#mode-teach", "#mute")
        switch_language(page)


def test_a_links_notice_covers_nothing_in_explore(chromium):
    covered = """[...document.querySelectorAll(".stage button, .side button")].filter((button) => {
        const [one, other] = [button, notice].map((part) => part.getBoundingClientRect());
        return one.left < other.right && other.left < one.right
            && one.top < other.bottom && other.top < one.bottom;
    }).length"""
    page = chromium.open("index.html#mode=explore&topic=openings&secret=0")
    page.wait_for_selector("#findings table")
    page.evaluate(FOLLOW, "size=0x0")
    expect(page.locator("#notice")).to_be_visible()
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 640})
        assert page.evaluate(covered) == 0
