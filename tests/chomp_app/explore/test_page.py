"""Explore in the page, on a projector and on paper."""

from playwright.sync_api import expect
from pypdf import PdfReader


def test_exploring(chromium):
    page = chromium.open("index.html#mode=explore&size=3x4")
    expect(page.locator("#findings button")).to_have_count(11)
    expect(page.locator("[data-mark], .bite_wins")).to_have_count(0)
    chromium.audit(page)
    page.dblclick("#findings button:has-text('23?')")
    expect(page.locator(".bite_wins")).to_be_focused()
    page.click("#secret")
    page.click("#findings button:has-text('23 wins')")
    expect(page.locator("#message")).to_have_text("A trap: the next bite loses")
    expect(page.locator("#findings button")).to_have_count(7)
    chromium.audit(page)
    page.click("#step-back")
    page.click("[value=proof]")
    expect(page.locator("#findings-note")).to_contain_text("Bite 23, which leaves A.")
    expect(page.locator("#findings")).to_be_in_viewport(ratio=1)
    page.click("[value=openings]")
    page.click("#full-screen")
    expect(page.locator(".twofold").first).to_have_attribute("aria-label", "6×13: 4-12, 5-9")
    expect(page.locator("#findings")).to_be_in_viewport(ratio=1)
    page.check("#secret")
    expect(page.locator(".twofold, [data-mark]")).to_have_count(0)
    page.click("[aria-label='2×5: ?']")
    page.click("[aria-label='2×5: 25']")
    page.click("#play-here")
    page.wait_for_function("!document.fullscreenElement")
    expect(page.locator("[data-row]")).to_have_count(10)
    expect(page.locator("#modes")).to_be_visible()


def test_a_long_proof_is_read_from_the_back_of_a_room_and_on_paper(chromium, tmp_path):
    chromium.prepare(viewport={"width": 1280, "height": 720}, locale="sv-SE")
    page = chromium.open("index.html#mode=explore&size=6x7&topic=proof")
    page.click("#secret-choice [value=show]")
    page.click("#full-screen")
    expect(page.locator("#page-number")).to_have_text("Sida 1 av 82")
    for _ in range(4):
        expect(page.locator("#findings")).to_be_in_viewport(ratio=1)
        page.keyboard.press("PageDown")
    size = page.locator("#findings small").first.evaluate("e => getComputedStyle(e).fontSize")
    assert float(size.removesuffix("px")) >= 24
    chromium.audit(page)
    page.locator("#findings small").first.click()
    expect(page.locator("#page-number")).to_have_text("Sida 82 av 82")
    page.click("#step-back")
    expect(page.locator("#page-number")).to_have_text("Sida 5 av 82")
    page.evaluate("location.hash = 'mode=explore&size=4x5&topic=proof'")
    expect(page.locator("#findings-note")).to_contain_text("Ta 33")
    page.pdf(path=tmp_path / "proof.pdf", format="A4")
    paper = "".join(sheet.extract_text() for sheet in PdfReader(tmp_path / "proof.pdf").pages)
    assert paper.count("→") == 2 * 84
    assert page.locator("#findings small").count() <= 18
