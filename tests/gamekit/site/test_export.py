import pytest
from playwright.sync_api import expect

from gamekit.site.export import export
from games import GAMES
from tools.browsers import file_server, running


def visit_every_game(visitor):
    page = visitor.open()
    for index in (1, 2, 3, 0):
        page.locator("nav a").nth(index).click()
        page.wait_for_url(f"{visitor.home}/{GAMES[index].page}")
        page.wait_for_selector("html[data-ready]")
        GAMES[index].act(page)


def test_a_site_works_by_double_click(visitor, tmp_path):
    export(str(tmp_path / "våra spel"))
    visitor.home = (tmp_path / "våra spel").as_uri()
    visit_every_game(visitor)


def test_a_site_works_under_a_sub_path(chromium, tmp_path):
    export(str(tmp_path / "class/games"))
    with running(file_server(tmp_path)) as address:
        chromium.home = address + "/class/games"
        visit_every_game(chromium)


def test_one_file_is_all_of_chomp(visitor, tmp_path):
    export(str(tmp_path / "chomp.html"))
    visitor.home = tmp_path.as_uri()
    page = visitor.open("chomp.html#moves=67&opponent=perfect")
    expect(page.locator("#moves li")).to_have_text(["67", "55"])
    expect(page.locator("nav a")).to_have_count(0)
    assert [path.name for path in tmp_path.iterdir()] == ["chomp.html"]
    visitor.audit(page)


@pytest.mark.parametrize(("target", "file"), [("a", "a/LICENSES.txt"), ("a.html", "a.html")])
def test_an_export_has_the_notices_and_replaces_only_its_own(tmp_path, target, file):
    for _ in range(2):
        export(str(tmp_path / target))
    text = (tmp_path / file).read_text("utf-8")
    assert "Damien P. George" in text
    assert "Apache License" in text
    (tmp_path / file).write_text("Mine. " + text, "utf-8")
    with pytest.raises(SystemExit, match="in the way"):
        export(str(tmp_path / target))
    assert (tmp_path / file).read_text("utf-8").startswith("Mine.")


@pytest.mark.parametrize("name", ["index.html", "more_games"])
def test_nothing_is_written_beside_a_file_in_the_way(tmp_path, name):
    (tmp_path / name).write_text("Mine")
    with pytest.raises(SystemExit, match=name):
        export(str(tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]
