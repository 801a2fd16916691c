"""Run the tests of pure code again, under the browser's MicroPython."""

import re

import pytest

from gamekit.site.layout import ROOT
from tools.micropython import run_micropython

# A test file with one of these words in its path needs a browser or CPython.
NOT_PORTABLE = {"page", "web", "site", "terminal", "cpython"}
PORTABLE = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for package in ("chomp_app", "gamekit", "more_games")
    for path in sorted((ROOT / "tests" / package).rglob("test_*.py"))
    if not NOT_PORTABLE & set(re.findall("[a-z]+", path.relative_to(ROOT).as_posix()))
}
FILES = PORTABLE | {path.name: path.read_text("utf-8") for path in ROOT.glob("tests/support/*.py")}


@pytest.mark.parametrize("path", PORTABLE)
def test_under_micropython(path):
    module = path.removesuffix(".py").replace("/", ".")
    names = re.findall(r"^def (test_\w+)", FILES[path], re.MULTILINE)
    calls = [f"{module}.{name}(); print('{name}')" for name in names]
    assert run_micropython([f"import {module}", *calls], FILES).split() == names


def test_a_failure_there_is_a_failure_here():
    with pytest.raises(RuntimeError, match="AssertionError"):
        run_micropython(["import sys; assert sys.implementation.name != 'micropython'"])


def test_minipong_is_the_same_game_to_the_last_bit():
    from tests.more_games.minipong.test_core import fingerprint

    there = run_micropython(
        ["from tests.more_games.minipong.test_core import *", "print(fingerprint())"], FILES
    )
    assert there.strip() == str(fingerprint())
    assert max(score for score, _ in fingerprint()) >= 3
