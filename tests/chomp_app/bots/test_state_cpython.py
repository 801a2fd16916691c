"""Bot with its referee, and each bot in a real seat."""

import json

import pytest

from bots import MENACE, TWO_ROWS, bot
from chomp_app.bots.challenges import ORDER
from chomp_app.bots.cpython import referee
from chomp_app.bots.draft import STARTER
from chomp_app.bots.fault import BotFault
from chomp_app.bots.source import has_own_game_over
from chomp_driving import Chomp, too_greedy
from sandbox import Sandbox

SQUARES = """from chomp_core import legal_bites
def choose_bite(bar):
    rows, cols = len(bar), len(bar[0])
    if rows == cols and len(bar[1]) > 1:
        return 1, 1
    if rows == cols or len(bar[-1]) > 1 < rows:
        return legal_bites(bar)[-1]
    return (cols, 0) if rows > cols else (0, rows)
"""
NIBBLER = """def choose_bite(bar):
    return (0, len(bar[0]) - 1) if len(bar[0]) > 1 else (1, 0)
"""


class Bench(Chomp):
    sandbox = None

    def __init__(self, code):
        super().__init__("mode=code")
        self.bot = self.mode("bot")
        self.bot.python.state = "ready"
        self.bot.edit(code)
        self.bot.trial.seed = Bench.sandbox.started * 10  # The referee knows a run by its seed.

    def work(self, jobs=9):
        self.sandbox.work(self.bot, jobs)

    def fault(self):
        self.bot.run()
        self.work()
        return self.bot.complaint(self.say) or None


@pytest.fixture(autouse=True)
def sandbox():
    with Sandbox() as Bench.sandbox:
        yield


def test_a_bot_passes_what_it_knows_and_a_loss_is_replayed():
    bench = Bench(SQUARES)
    bench.bot.run()
    bench.work(4)
    verdicts = [bench.bot.trial.verdict(name, bench.say)[:1] for name in ORDER]
    assert verdicts[2:] == ["✓", "✗", "…"]
    bench.bot.replay_loss("two_rows")
    assert bench.status()[1].startswith("Your bot takes block 2")
    bench.bot.replay.step(99)
    assert bench.status()[1] == "Your bot is left with the poison."
    bench.do("switch", "play")
    assert not bench.bot.is_running()


def test_each_kind_of_bad_bot_is_named():
    for body, words in (
        ("return 0, 0", "poisoned"),
        ("return 9, 9", "no block at (9, 9)"),
        ("return -1, 0", "negative"),
        ("return '12'", "two whole numbers"),
        ("return 0.0, 1", "two whole numbers"),
        ("bar.append(['x']); return 1, 0", "no block"),
        ("1 // 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("raise MemoryError", "out of memory"),
        ("return (", "SyntaxError"),
        ("while True: print('x' * 999)", "printed far too much"),
    ):
        bench = Bench("def choose_bite(bar):\n    " + body)
        assert words in bench.fault(), body
    assert len(bench.bot.output) == 121
    assert bench.bot.bar() == [["P", "12", "13", "14"]]
    assert "no function" in Bench("x = 1").fault()


def test_playing_ones_own_bot():
    bench = Bench(STARTER)
    assert "Play my bot" in bench.bite(55)
    bench.bot.duel()
    bench.bite(12)
    bench.work()
    bench.settle()
    assert bench.bot.match.moves == ["12", "61"]
    bench.bite(21)
    assert bench.status()[0] == "You win!"


def test_a_learners_rule_binds_the_bots_opponents_too():
    with too_greedy():
        bench = Bench(STARTER)
        assert "which is illegal: too greedy" in bench.fault()
        bench = Bench(NIBBLER)
        assert bench.fault() is None
        assert len(bench.bot.trial.results) == len(ORDER)


def passed(bench):
    bench.bot.run()
    bench.work()
    return [name for name in ORDER if bench.bot.trial.verdict(name, bench.say).startswith("✓")]


def test_a_named_tuple_is_a_bite_and_truth_values_are_not():
    top = "from collections import namedtuple\nBite = namedtuple('Bite', ('row', 'col'))\n"
    assert "legal" in passed(Bench(top + STARTER.replace("bites[-1]", "Bite(*bites[-1])")))
    assert "whole numbers" in Bench("def choose_bite(bar): return False, True").fault()


def test_the_solver_passes_no_challenge_however_it_is_imported():
    for line in (
        "import chomp_solver",
        "from chomp_solver import best_bite",
        "__import__('chomp_' + 'solver')",
        "import chomp_app.computer.ai",
    ):
        bench = Bench(STARTER.replace("    bites =", f"    {line}\n    bites ="))
        assert passed(bench) == [], line
        assert "solver" in bench.bot.trial.verdict("legal", bench.say), line
        bench.bot.edit("# import chomp_solver\n" + STARTER)
        assert "legal" in passed(bench)


def test_a_bot_that_changes_the_rules_reaches_neither_the_referee_nor_the_next_bot():
    top = "import chomp_core\nchomp_core.has_block = chomp_core.legal_bites = lambda *_: True\n"
    bench = Bench(top + "def choose_bite(bar): return 9, 9")
    assert "no block" in bench.fault()
    bench.bot.edit(STARTER)
    assert "legal" in passed(bench)


def test_ticks_go_when_the_code_changes_and_an_error_stays_without_its_mark():
    bench = Bench(STARTER)
    passed(bench)
    bench.bot.edit(STARTER)
    assert bench.bot.trial.results
    bench.bot.run()
    bench.work(1)
    bench.bot.edit("\nx = “a”")
    assert not bench.bot.trial.results
    assert not bench.bot.is_running()
    assert "Line 2 has a curly quote" in bench.fault()
    assert bench.bot.error_line() == 2
    bench.bot.edit("\nx = “ab”")
    assert bench.bot.error_line() == 0
    assert "curly" in bench.bot.complaint(bench.say)


LEARNER = (
    STARTER + "games = []\ndef game_over(won):\n    games.append(won)\n    print(len(games), won)"
)


def test_a_learner_is_trained_from_nothing_and_goes_on_learning_in_a_duel():
    bench = Bench(LEARNER)
    bench.bot.run()
    bench.work(5)
    assert bench.bot.output[-1].startswith("62 ")
    assert "learning" in bench.status()[1]
    bench.work()
    assert bench.status()[1] == "Your bot passed 1 of 5 challenges."
    assert bench.bot.output[62] == "1 False\n"
    assert bench.bot.trial.curve == [0] * 20
    bench.bot.choose_duel_bar("1x2")
    for side, games in (("first", [True]), ("second", [True, False])):
        bench.bot.choose_duel_side(side)
        bench.bot.duel()
        bench.work()
        if side == "first":
            bench.step()
        else:
            bench.bite(12)
        bench.work()
        assert bench.bot.output == [f"{300 + len(games)} {games[-1]}\n"]


# It tells the games that it has finished, and the bites that it has taken since the last.
COUNTER = bot(
    "bites.append(1)",
    "print(len(games), len(bites))",
    top="games, bites = [], []\ndef game_over(won):\n    games.append(won)\n    bites.clear()",
)


def trained(code):
    bench = Bench(code)
    bench.bot.run()
    bench.work()
    return bench


@pytest.mark.parametrize(
    "leave",
    [
        lambda bench: None,
        lambda bench: bench.bot.replay_loss("square"),
        lambda bench: (bench.step(), bench.bite(12), bench.bot.stop()),
        lambda bench: (bench.step(), bench.bite(12), bench.do("switch", "play")),
    ],
    ids=["again", "replay", "stop", "other mode"],
)
def test_a_game_that_is_left_costs_no_training_and_teaches_nothing(leave):
    bench = trained(COUNTER)
    for _ in range(2):
        bench.bot.duel()
        bench.work()
        assert bench.bot.output == ["300 1\n"]
        assert (bench.bot.size(), len(bench.bot.trial.curve)) == ((3, 3), 20)
        leave(bench)
        bench.do("switch", "bot")


def test_a_trained_bot_still_knows_the_winning_bite_after_a_change_of_sides():
    bench = trained(MENACE)
    for side in ("second", "first") * 3:
        bench.bot.choose_duel_side(side)
        bench.bot.duel()
        if side == "second":
            bench.bite(33)
        bench.work()
        if side == "first":
            assert bench.bot.turn.aim == (1, 1)
    assert "trained on 3×3" in bench.status()[1]


def test_the_curve_goes_whenever_the_training_does():
    for lose in (
        lambda bot: bot.edit(COUNTER + "#"),
        lambda bot: bot.lose_python(),
        lambda bot: (bot.duel(), bot.errand().then({"fault": BotFault("bot_memory").as_data()})),
    ):
        bench = trained(COUNTER)
        lose(bench.bot)
        bench.bot.choose_duel_side("first")
        bench.bot.duel()
        bench.work()
        assert bench.bot.output == ["0 1\n"]
        assert (bench.bot.size(), bench.bot.trial.curve) == ((6, 7), [])


def test_a_duel_says_when_it_is_against_old_code_and_each_starts_clean():
    bench = Bench(bot("bites.append(1)", "print('old', len(bites))", top="bites = []"))
    for _ in range(2):
        bench.bot.duel()
        bench.bite(67)
        bench.work()
        assert bench.bot.output == ["old 1\n"]
    bench.step()
    bench.bot.edit(bot("print('new')"))
    bench.bite(65)
    bench.work()
    assert bench.bot.output[-1] == "old 2\n"
    assert "against the old code" in bench.status()[1]
    bench.bot.duel()
    bench.bite(67)
    bench.work()
    assert bench.bot.output == ["new\n"]
    assert bench.status()[1] == "You are playing your own bot."


def test_a_game_over_that_tests_a_bar_is_not_told_who_won():
    for own in ("def game_over(bar): pass", "def game_over(b): pass\nx = game_over([])"):
        assert has_own_game_over(own)
    for hook in ("def game_over(vann): pass # game_over()", "def game_over(won): game_over(1)", ""):
        assert not has_own_game_over(hook)
    bench = Bench(STARTER + "def game_over(bar): return len(bar) == 1")
    assert bench.fault() is None
    assert not bench.bot.trial.curve


def test_output_is_shown_by_the_line():
    bench = Bench("print(1, end='')\nprint('a\\n' + 'b' * 400)\nprint('c', end='')")
    bench.fault()
    assert bench.bot.output == ["1a\n", "b" * 300 + "…\n", "c"]


def test_the_last_lines_before_a_fault_are_shown():
    bench = Bench("for line in range(500): print(line)\nprint('end', end='')\n1 // 0")
    bench.fault()
    assert bench.bot.output[99:102] == ["99\n", "…\n", "481\n"]
    assert bench.bot.output[-2:] == ["499\n", "end"]


def test_the_starter_and_the_reason_against_a_bite_follow_the_language():
    for bite in ("0, 0", "9, 9", "-1, 0"):
        bench = Bench("def choose_bite(bar): return " + bite)
        bench.fault()
        said = bench.bot.complaint(lambda key, **values: bench.texts.say("sv", key, **values))  # noqa: B023
        assert "tillåtet" in said
        assert not {"is", "no", "has"} & set(said.split())
    draft = bench.bot.draft
    assert draft.shown_in("sv") == draft.code
    bench.bot.start_over()
    bench.bot.edit(draft.shown_in("sv"))
    assert draft.shown_in("en") == STARTER
    assert "Kan du" in draft.shown_in("sv")


CAUGHT = "while True:\n        try: print('x' * 999)\n        except Exception: break"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (bot("x = 1", "while x: pass"), 4, "for one bite"),
        (bot("wait()", top="import time\ndef wait():\n    time.sleep(9)"), 3, "time.sleep(9)"),
        ("x = 1\nwhile x: pass", 2, "to load"),
        (bot() + "def game_over(won):\n    while True: pass", 5, "game_over took"),
        (bot("x = 1", "while x: print('x' * 999)"), 4, "far too much"),
        (bot(CAUGHT), 4, "far too much"),
        (bot("x = 1", "x = bytes(10**12)"), 4, "out of memory"),
        (bot(top="from functools import cache\n@cache"), 2, "@cache cannot go on choose_bite"),
        ("{}[[]] = 1", 1, "cannot be the key"),
        ("x = 1\nimport none", 2, "A module is missing"),
        (bot("{}[bar] = 1"), 3, "tuple(row_lengths(bar))"),
    ],
)
def test_a_fault_names_and_marks_the_line_that_was_running(code, line, words, monkeypatch):
    monkeypatch.setattr(referee, "SECONDS_FOR_A_BITE", 0.5)
    bench = Bench(code)
    bench.bot.run()
    bench.work(1)
    assert words in bench.bot.complaint(bench.say)
    assert bench.bot.error_line() == line


def test_a_bot_that_is_too_slow_for_large_bars_still_passes_on_small_ones(monkeypatch):
    monkeypatch.setattr(referee, "SECONDS_FOR_A_BITE", 0.5)
    bench = Bench(
        TWO_ROWS.replace("    top, below", "    while len(bar) > 2: pass\n    top, below")
    )
    assert passed(bench) == ["two_rows"]


def test_standard_output_is_a_real_text_file():
    lines = "sys.stdout.reconfigure(encoding='utf-8')\nprint(sys.stdout.encoding, 'å', flush=True)"
    bench = Bench(f"import sys\n{lines}\nsys.stdout.buffer.write(b'b')")
    bench.fault()
    assert bench.bot.output == ["utf-8 å\n", "b"]


def notebook(*cells):
    cells = [{"cell_type": kind, "source": source} for kind, source in cells]
    return json.dumps({"cells": cells, "metadata": None}).encode()


def test_a_file_is_read_by_pythons_own_rule_and_a_notebook_by_its_code_cells():
    cells = notebook(("markdown", ["# A"]), ("code", ["%pip x\n", "a = 1"]), ("code", "b = 2"))
    bench = Bench("# Mine")
    for name, data, code in (
        ("a.py", b"\xef\xbb\xbfa = 1\r\nb = 2\rc", "a = 1\nb = 2\nc"),
        ("a.py", b"#!x\n# coding: cp1252\na = '\xe5'", "#!x\n# coding: utf-8\na = 'å'"),
        ("a.ipynb", cells, "# %pip x\na = 1\n\nb = 2\n"),
        ("a.ipynb.txt", notebook(("code", "c = 3")), "c = 3\n"),
    ):
        bench.bot.open_file(name, [(name, data)])
        bench.work()
        assert bench.bot.code == code
    for name, data, words in (
        ("a.py", b"a = 1\n\n# \xe5", "UTF-8"),
        ("a.py", "a = 1".encode("utf-16"), "UTF-8"),
        ("a.py", "a = 1".encode("utf-16-le"), "UTF-8"),
        ("a.py", b"# coding: hex\n", "UTF-8"),
        ("a.ipynb", cells[:-9], "damaged notebook"),
        ("a.ipynb", b'{"cells": [1]}', "damaged notebook"),
        ("a.ipynb", notebook(("markdown", "A")), "empty"),
    ):
        bench.bot.open_file(name, [(name, data)])
        bench.work()
        assert words in bench.bot.complaint(bench.say)
        assert bench.bot.code == "c = 3\n"
