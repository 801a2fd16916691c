"""Run every test of tests/portable again, under the browser's MicroPython."""

import re
from pathlib import Path

import pytest

from tools.micropython import run_micropython

FILES = {
    path.name: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("portable").glob("*.py"))
}


@pytest.mark.parametrize("module", [name[:-3] for name in FILES if name.startswith("test_")])
def test_under_micropython(module):
    names = re.findall(r"^def (test_\w+)", FILES[module + ".py"], re.MULTILINE)
    calls = [f"{module}.{name}(); print('{name}')" for name in names]
    assert run_micropython([f"import {module}", *calls], FILES).split() == names


def test_a_failure_there_is_a_failure_here():
    with pytest.raises(RuntimeError, match="AssertionError"):
        run_micropython(["import sys; assert sys.implementation.name != 'micropython'"])


def test_minipong_is_the_same_game_to_the_last_bit():
    from test_minipong_core import fingerprint

    there = run_micropython(["from test_minipong_core import *", "print(fingerprint())"], FILES)
    assert there.strip() == str(fingerprint())
    assert max(score for score, _ in fingerprint()) >= 3
