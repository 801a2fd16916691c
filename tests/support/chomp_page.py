"""What the tests of several features do in Chomp's page."""

from playwright.sync_api import expect

from chomp_solver import winning_bites
from games import cell

PHONE = {"has_touch": True, "viewport": {"width": 360, "height": 640}}


SHAPE = "[...gameboardHolder.children].map((row) => row.children.length)"


def expect_in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


def win(page):
    while (shape := page.evaluate(SHAPE)) != [1]:
        if bites := winning_bites(shape):
            page.click(cell(*bites[0]))
        else:
            page.wait_for_function(f"String({SHAPE}) != String({shape})")
