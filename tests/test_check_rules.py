"""The command for a learner who writes the rules names each function that is wrong."""

import ast
import re
import subprocess
import sys

import pytest

from gamekit.site.layout import ROOT

CORE = (ROOT / "chomp_core.py").read_text("utf-8")
FUNCTIONS = re.findall(r"^def (\w+)", CORE, re.M)
BITE = "    rest = [labels[:] if"


@pytest.fixture
def check(tmp_path):
    """Run it on other rules, in a Python that has no packages."""
    for name in ("tools/check_rules.py", "tests/chomp_app/test_core.py", "tests/support/calls.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    (tmp_path / "gamekit").symlink_to(ROOT / "gamekit")

    def run(core):
        (tmp_path / "chomp_core.py").write_text(core, "utf-8")
        command = [sys.executable, "-S", "-B", tmp_path / "tools/check_rules.py"]
        done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
        assert "Traceback" not in done.stderr
        assert done.returncode == (core != CORE)
        return done.stdout + done.stderr

    return run


def named(report):
    return re.findall(r"^(\w+) is wrong", report, re.M)


def test_emptied_functions_are_all_named_and_the_real_ones_pass(check):
    assert check(CORE) == "Every function in chomp_core.py is right.\n"
    tree = ast.parse(CORE)
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            del node.body[1:]
    report = check(ast.unparse(tree))
    assert named(report) == FUNCTIONS
    assert "  Call:     check_winner([['P']])\n  Gave:     None\n  Expected: True\n" in report


def test_a_file_with_only_the_labs_functions_is_told_all_that_it_lacks(check):
    report = check("def check_winner(bar):\n    return [len(row) for row in bar] == [1]\n")
    assert named(report) == ["ROWS", "COLS", "POISON"] + [f for f in FUNCTIONS if "win" not in f]


@pytest.mark.parametrize(
    ("old", "new", "name", "words"),
    [
        (BITE, "    del bar[row][col:]\n" + BITE, "chomp", "the bar stays as it was"),
        ("labels[:] if", "labels if", "chomp", "a copy of each row"),
        ("in rest if labels]", "in rest]", "chomp", "[], []]"),
        ("(row, col) == (0, 0)", "False", "chomp", "a ValueError"),
        (BITE, "    while row: pass\n" + BITE, "chomp", "endless loop"),
        (BITE, "    input()\n" + BITE, "chomp", "EOFError"),
        (BITE, "    raise SystemExit\n" + BITE, "chomp", "SystemExit"),
        ("len(bar) == 1 and ", "", "check_winner", "Expected: False"),
        ("[len(labels) for", "[len(label) for", "row_lengths", "came from line"),
        ("blocks[1:]", "blocks", "legal_bites", "(0, 0)"),
    ],
)
def test_a_slip_is_laid_at_its_own_function(check, old, new, name, words):
    report = check(CORE.replace(old, new))
    assert named(report) == [name]
    assert words in report


@pytest.mark.parametrize("line", ["def f(:", "input()", "while True: pass", "import nothing"])
def test_a_file_that_cannot_be_loaded_is_told_its_line(check, line):
    report = check("\n" + line + "\n" + CORE)
    assert "cannot be loaded" in report
    assert "line 2" in report
