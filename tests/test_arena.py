"""Bots at the terminal, and the exercises of the page for learners."""

import re
import subprocess
import sys

import pytest

from chomp_app.teaching.workshop import STARTER
from gamekit.site.layout import ROOT

GUIDE = (ROOT / "docs/learners.md").read_text("utf-8")
PERFECT = """from chomp_core import row_lengths
from chomp_solver import best_bite
def choose_bite(bar):
    return best_bite(row_lengths(bar))
"""


@pytest.fixture
def chomp(tmp_path):
    def run(arguments, typed="", **bots):
        for name, code in bots.items():
            (tmp_path / f"{name}.py").write_text(code, "utf-8-sig", newline="\r\n")
        command = [sys.executable, ROOT / "chomp_cli.py", "--lang", "en", *arguments.split()]
        options = {"capture_output": True, "text": True}
        return subprocess.run(command, cwd=tmp_path, input=typed, check=False, **options)

    return run


def test_the_start_alternates_and_a_seed_repeats(chomp):
    result = chomp("arena a.py --against perfect --size 3x4 --games 10", a=PERFECT)
    assert result.stdout.splitlines()[-1] == "5 of 10 won"
    dice = "import random\n" + STARTER.replace("bites[-1]", "random.choice(bites)")
    runs = [chomp(f"arena a.py --against b.py --seed {n}", a=dice, b=STARTER) for n in (1, 1, 2)]
    assert runs[0].stdout == runs[1].stdout != runs[2].stdout


@pytest.mark.parametrize(
    ("body", "cause"), [("1 // 0", 'b.py", line 2'), ("return 0, 0", "poisoned")]
)
def test_a_bad_bot_ends_the_run_with_the_position_and_the_cause(chomp, body, cause):
    result = chomp(
        "arena a.py --against b.py --size 2x3", a=STARTER, b="def choose_bite(bar):\n " + body
    )
    assert result.returncode == 1 and "arena.py" not in result.stderr
    assert result.stderr.startswith("b.py:\nPosition: 3,2\n") and cause in result.stderr


def test_a_missing_bot_is_named(chomp):
    assert chomp("arena nobot.py").stderr.startswith("Cannot read the bot nobot.py")


def test_playing_a_bot(chomp):
    assert "The computer eats 61." in chomp("--opponent MyBot.py", "12\n21\n", MyBot=STARTER).stdout


def test_the_guides_bot_wins_every_two_row_bar_that_it_starts(chomp):
    bot = re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1]
    result = chomp("arena a.py --against perfect --size 2x9 --games 4", a=bot)
    assert result.stdout.endswith("2 of 4 won\n")
