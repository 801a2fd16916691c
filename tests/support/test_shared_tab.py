"""Nothing reaches one test from another, and each answers for its own faults."""

import pytest

STATE = "[localStorage.length, sessionStorage.length, innerWidth]"
LITTER = "setInterval(() => [localStorage, sessionStorage].map((s) => s.setItem('a', 'b')))"


@pytest.fixture
def folder(tmp_path):
    for name in ("index.html", "other.html"):
        (tmp_path / name).write_text("<!doctype html><html data-ready><title>A</title>Text")
    return tmp_path.as_uri()


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_the_next_visitor_finds_the_tab_empty_and_is_still_watched(new_visitor, folder, name):
    first, second = new_visitor(name), new_visitor(name)
    first.home = second.home = folder
    page = first.open()
    width = page.evaluate("innerWidth")
    page.set_viewport_size({"width": 600, "height": 400})
    page.evaluate(LITTER)
    page.wait_for_function("localStorage.length")
    first.leave()
    assert second.open() is page
    assert page.evaluate(STATE) == [0, 0, width]
    page.evaluate("console.error('Oops')")
    with pytest.raises(AssertionError, match="Oops"):
        second.leave()
    assert not first.errors


@pytest.mark.parametrize(
    "spoil",
    [
        lambda page: page.clock.install(),
        lambda page: page.emulate_media(color_scheme="dark"),
        lambda page: page.keyboard.down("Enter"),
        lambda page: page.goto(page.url.replace("index.html", "other.html")),
    ],
    ids=["clock", "media", "held key", "other page"],
)
def test_a_tab_that_cannot_be_reset_is_closed(new_visitor, folder, spoil):
    visitor = new_visitor("chromium")
    visitor.home = folder
    page = visitor.open()
    spoil(page)
    visitor.leave()
    assert page.is_closed()
