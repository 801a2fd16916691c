"""Run the docs' examples. Those that need a browser are in tests/pages/test_doc_examples.py."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from chomp_app._router import Router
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
    assert result.attempted and not result.failed


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_command_examples(command, shown, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    printed = subprocess.check_output([sys.executable, *shlex.split(command)], cwd=ROOT, text=True)
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_links_lead_somewhere():
    for path, text in DOCS.items():
        for target in re.findall(r"\]\(([\w./-]+)[#)]", text):
            assert (path.parent / target).exists(), (path.name, target)


def test_the_links_for_teachers_open():
    text = DOCS[ROOT / "docs/teachers.md"]
    links, additions = re.findall(r"`index.html#(.*?)`", text), re.findall(r"`(&.*?)`", text)
    assert len(links) == 8
    for link in [*links, links[0] + "".join(additions)]:
        assert Router(1).follow_link(link), link
