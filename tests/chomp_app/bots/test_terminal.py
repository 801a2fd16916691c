"""Bots at the terminal."""

import json
import subprocess
import sys

import pytest

from bots import CASES, MENACE, PERFECT, REAL_PYTHON, TWO_ROWS, bot
from chomp_app.bots.draft import STARTER
from gamekit.site.layout import ROOT


@pytest.fixture
def chomp(tmp_path):
    def run(arguments, typed="", **bots):
        for name, code in bots.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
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
    assert result.returncode == 1
    assert "arena.py" not in result.stderr
    assert result.stderr.startswith("b.py:\nPosition: 3,2\n")
    assert cause in result.stderr


def test_a_missing_bot_is_named(chomp):
    assert chomp("arena nobot.py").stderr.startswith("Cannot read the bot nobot.py")


def test_playing_a_bot(chomp):
    assert "The computer eats 61." in chomp("--opponent MyBot.py", "12\n21\n", MyBot=STARTER).stdout


def test_the_guides_bot_wins_every_two_row_bar_that_it_starts(chomp):
    result = chomp("arena a.py --against perfect --size 2x9 --games 4", a=TWO_ROWS)
    assert result.stdout.endswith("2 of 4 won\n")


@pytest.mark.parametrize("name", REAL_PYTHON)
def test_all_of_python_works(chomp, name):
    result = chomp("arena a.py --games 2", a=REAL_PYTHON[name])
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "check",
    [
        "assert pickle.loads(pickle.dumps(Pick(1))) == Pick(1)",
        "assert dataclasses.fields(Pick)[0].type is int",
        "assert typing.get_type_hints(Pick) == {'row': int}",
        "assert open(__file__, 'rb').read()",
    ],
)
def test_a_bot_is_a_real_module(chomp, check):
    top = "import dataclasses, pickle, typing\n@dataclasses.dataclass\nclass Pick:\n    row: int"
    assert chomp("arena a.py --games 2", a=bot(check, top=top)).stderr == ""


@pytest.mark.parametrize(
    ("helper", "top", "use"),
    [
        ("helper", "import helper", "helper.NAME"),
        ("helper", "", "__import__('helper').NAME"),
        ("tools", "import tools", "tools.NAME"),  # The project has a package of that name.
        ("bot", "import bot", "bot.NAME"),
        ("lib/util", "from lib import util", "util.NAME"),
        (
            "lib/util",
            "import sys; sys.path.append(__file__[:-8] + 'lib'); import util",
            "util.NAME",
        ),
    ],
)
def test_each_bot_has_its_own_helpers(chomp, helper, top, use):
    files = {}
    for name in "ab":
        files[f"{name}/mybot"] = bot(f"assert {use} == '{name}'", top=top + "\nimport random")
        files[f"{name}/{helper}"] = f"NAME = '{name}'"
        files[f"{name}/random"] = "1 // 0"
    assert chomp("arena a/mybot.py --against b/mybot.py --games 2", **files).stderr == ""


def test_a_bot_changes_only_its_own_copy_of_the_rules(chomp):
    vandal = bot(top="import chomp_core\nchomp_core.has_block = chomp_core.legal_bites = None")
    assert chomp("arena a.py --against b.py --games 2", a=vandal, b=STARTER).stderr == ""


def test_both_bots_hear_how_each_game_ended(chomp):
    a, b = (PERFECT + f"def game_over(won): print('{name}', won)" for name in "ab")
    result = chomp("arena a.py --against b.py --size 2x2 --games 2", a=a, b=b)
    assert result.stdout.splitlines()[:4] == ["a True", "b False", "a False", "b True"]
    assert chomp("--opponent a.py --size 2x2", "12\n").stdout.endswith("a True\n")
    assert chomp("--opponent a.py --size 1x2", "12\n").stdout.endswith("a False\n")


def test_the_guides_matchboxes_learn_to_win_the_games_that_they_start(chomp):
    forgetful = MENACE.replace("def game_over", "def unused")
    wins = [
        int(chomp("arena a.py --against perfect --size 3x3 --games 600", a=code).stdout.split()[-4])
        for code in (MENACE, forgetful)
    ]
    assert wins[0] > 250
    assert wins[1] < 40


@pytest.mark.parametrize(
    ("case", "words"), [("curly_quotes", "Line 2 has a curly"), ("nbsp", "Line 2 has a non-break")]
)
def test_a_word_processors_characters_are_named(chomp, case, words):
    assert words in chomp("arena a.py", a=CASES["editor_" + case]).stderr


@pytest.mark.parametrize("option", ["--opponent easy", "--computer first", "--grundy", "--csv a"])
def test_an_option_that_the_arena_would_ignore_is_refused(chomp, option):
    result = chomp("arena a.py " + option, a=STARTER)
    assert result.returncode == 2
    assert option.split()[0] in result.stderr.splitlines()[-1]


def test_a_notebook_is_a_bot(chomp, tmp_path):
    cells = [{"cell_type": "code", "source": code} for code in ("x = 0", bot("1 // x"))]
    (tmp_path / "a.ipynb").write_text(json.dumps({"cells": cells}))
    assert "line 5, in choose_bite\n    1 // x" in chomp("arena a.ipynb").stderr
