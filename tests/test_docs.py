"""Run the docs' examples. Those that need a browser are in tests/test_docs_page.py."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from chomp_app.router import Router
from chomp_app.surveys import lost_shapes
from gamekit.site.layout import ROOT

DOCS = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
COMMANDS = [
    pair for text in DOCS.values() for pair in re.findall(r"^\$ python (.*)\n([^$`]*)", text, re.M)
]


@pytest.mark.parametrize(
    "path", [path for path in DOCS if ">>>" in DOCS[path]], ids=lambda p: p.name
)
def test_python_examples(path, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_command_examples(command, shown, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    printed = subprocess.check_output([sys.executable, *shlex.split(command)], cwd=ROOT, text=True)
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_picture_of_the_lost_positions_is_drawn(tmp_path, monkeypatch):
    text = DOCS[ROOT / "docs/research.md"]
    words, name = re.search(r"```sh\npython (.*) > (.*)", text).groups()
    (tmp_path / name).write_bytes(
        subprocess.check_output([sys.executable, *words.split()], cwd=ROOT)
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names = {}
    exec(re.search(r"```python\n(.*?)```", text, re.S)[1], names)
    points = names["axes"].collections[0].get_offsets().tolist()
    padded = [[*shape, 0, 0] for shape in lost_shapes([300] * 3)]
    assert points == [[row[1], row[0] - row[1]] for row in padded if row[2] % 40 == 0]
    assert (tmp_path / "lost.png").read_bytes().startswith(b"\x89PNG")


def test_links_lead_somewhere():
    for path, text in DOCS.items():
        for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
            file = (path.parent / target).resolve() if target else path
            assert file.exists(), (path.name, target)
            headings = re.findall(r"^#+ (.*)", DOCS.get(file, "").lower(), re.M)
            anchors = [re.sub(r"[^\w -]", "", line).replace(" ", "-") for line in headings]
            assert not anchor or anchor in anchors, (path.name, target, anchor)


def test_the_links_for_teachers_open():
    text = DOCS[ROOT / "docs/teachers.md"]
    links, additions = re.findall(r"`index.html#(.*?)`", text), re.findall(r"`(&.*?)`", text)
    assert len(links) == 4
    for link in [*links, links[0] + "".join(additions)]:
        assert Router(1).follow_link(link), link
