import subprocess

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
    for words in ("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "CNRI", "libffi", "Expat"):
        assert (words in text) == (target == "a")  # The one file has no Pyodide.
    (tmp_path / file).write_text("Mine. " + text, "utf-8")
    with pytest.raises(SystemExit, match="in the way"):
        export(str(tmp_path / target))
    assert (tmp_path / file).read_text("utf-8").startswith("Mine.")


def test_a_site_that_git_has_given_other_line_ends_is_still_ours(tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True)

    for target in (tmp_path / "site", tmp_path / "chomp.html"):
        export(str(target))
    git("init", "-q")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=clone/")
    manifest = tmp_path / "clone/site/manifest.webmanifest"
    changed_by_git = manifest.read_bytes()
    assert b"\r\n" in changed_by_git
    for target in ("site", "chomp.html"):
        export(str(tmp_path / "clone" / target))
    manifest.write_bytes(changed_by_git.replace(b"Chomp", b"Mine"))
    with pytest.raises(SystemExit, match="in the way"):
        export(str(tmp_path / "clone/site"))


@pytest.mark.parametrize("name", ["index.html", "more_games"])
def test_nothing_is_written_beside_a_file_in_the_way(tmp_path, name):
    (tmp_path / name).write_text("Mine")
    with pytest.raises(SystemExit, match=name):
        export(str(tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]
