import csv
import html
import itertools
import os
import re
import select
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import chomp_cli
from bots import PERFECT, bot
from chomp_app.router import Router
from chomp_app.tournament.schedule import rounds, varied_starts
from chomp_app.tournament.standings import Standing, as_csv
from chomp_solver import find_winning_bites
from gamekit.jobs import finish
from gamekit.site.layout import ROOT

DICE = bot("return random.choice(legal_bites(bar))", top="import random\nfrom chomp_core import *")


def hand_in(folder, files):
    for name, code in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(code, "utf-8")


@pytest.fixture
def tournament(tmp_path, monkeypatch, capfd):
    """Run the command on the folder `class`, and give the standings by name, and what it prints."""

    def run(files, options=""):
        hand_in(tmp_path / "class", files)
        words = f"chomp tournament class --lang en --csv t.csv {options}".split()
        monkeypatch.setattr(sys, "argv", words)
        chomp_cli.main()
        header, *rows = csv.reader(Path("t.csv").read_text("utf-8-sig").splitlines())
        assert header == ["rank", "bot", "won", "lost", "forfeited"]
        table = {name: (int(rank), *map(int, counts)) for rank, name, *counts in rows}
        return table, capfd.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


def test_whatever_a_bot_does_costs_only_its_own_games(tournament):
    noise = "print('NOISE'); sys.stderr.write('NOISE'); os.write(1, b'NOISE\\n')"
    causes = {
        "error": (bot("1 // 0"), "1 // 0"),
        "illegal": (bot("return 0, 0"), "poisoned"),
        "slow": (bot("while True: pass"), "limit is 1 s"),
        "exits": (bot("__import__('os')._exit(0)"), "ended or crashed"),
        "asks": (bot("input()"), "cannot use input()"),
        "escapes": (bot("raise Exception('\\x1b[2J')"), "?[2J"),
        "broken": ("def choose_bite(bar:", "was never closed"),
        "wide": (bot().encode("utf-16-le").decode(), "Save it as a .py file in UTF-8"),
    }
    files = {f"{name}.py": code for name, (code, _) in causes.items()}
    files["noisy.py"] = bot(noise, top="import os, sys\n" + noise)
    table, printed = tournament(files, "--size 2x2 --games 2 --seconds 1")
    assert table.pop("noisy") == (1, 16, 0, 0)
    assert table.pop("broken") == table.pop("wide") == (8, 0, 16, 16)
    assert set(table.values()) == {(2, 9, 7, 7)}
    reports = dict(re.findall(r"^(\w+):\n((?:  .*\n)+)", printed.out, re.MULTILINE))
    assert reports.keys() == causes.keys()
    assert "Position: 2," in reports["slow"]
    assert all(words in reports[name] for name, (_, words) in causes.items())
    assert "NOISE" not in printed.out + printed.err
    assert "not a sandbox" in printed.err


def test_a_bot_comes_back_after_a_timeout_and_a_hopeless_one_is_not_waited_for(tournament):
    hangs = "while len(bar) > 1: open(__file__ + '.log', 'a').write('.'); time.sleep(60)"
    files = {"a.py": bot(hangs, top="import time"), "b.py": bot()}
    table, _ = tournament(files, "--size 3x3 --games 20 --seconds 0.3")
    assert table["a"] == (2, 0, 20, 20)
    assert len(Path("class/a.py.log").read_text()) == 5
    table, _ = tournament(files, "--size 3x3 1x2 --games 16 --seconds 0.3")
    assert table["a"] == (2, 4, 12, 8)


def test_entrants_are_files_and_folders_with_helpers_of_their_own(tournament):
    files = {"å.py": bot(), "b.py": bot(), "c/notes.py": "", ".hidden.py": "", "d.py.txt": ""}
    files |= {"g.docx": "", "h.py/notes": "", "old.csv": "", "Thumbs.db": ""}
    for name in ("b", "e f"):
        files[f"{name}/MyBot.py"] = bot(f"assert helper.NAME == '{name}'", top="import helper")
        files[f"{name}/helper.py"] = "NAME = open('name').read()"
        files[f"{name}/name"] = name
    table, printed = tournament(files | {"__MACOSX/b/._mybot.py": ""}, "--games 2")
    assert table == dict.fromkeys(["b", "b.py", "e f", "å"], (1, 3, 3, 0))
    assert re.findall(r"(.*) is left out", printed.err) == ["c", "d.py.txt", "g.docx", "h.py"]
    assert printed.out.endswith("Left out: c, d.py.txt, g.docx, h.py.\n")
    assert not list(Path("class").rglob("__pycache__"))


def test_a_seed_repeats_the_tournament(tournament):
    by_hash = bot("return next(iter({str(b): b for b in legal_bites(bar)}.items() | set()))[1]")
    files = {"a.py": DICE, "b.py": DICE, "c.py": "from chomp_core import *\n" + by_hash}
    pages = []
    for seed in (1, 1, 2):
        tournament(files, f"--seed {seed} --html t.html")
        pages.append(Path("t.html").read_text("utf-8"))
    assert pages[0] == pages[1] != pages[2]


def test_the_varied_starts_tell_good_bots_apart_where_one_bar_does_not(tournament):
    sighted = "from chomp_core import *\nfrom chomp_solver import best_bite"
    files = {
        f"{sight}.py": bot(
            f"if sum(map(len, bar)) <= {sight}: return best_bite(row_lengths(bar))", top=sighted
        )
        for sight in (12, 20, 30, 42)
    }
    table, _ = tournament(files)
    assert [(name, row[0]) for name, row in table.items()] == [
        ("'42", 1), ("'30", 2), ("'20", 3), ("'12", 4),
    ]  # fmt: skip
    table, _ = tournament(files, "--size 3x4")
    assert set(table.values()) == {(1, 30, 30, 0)}


def test_a_learner_hears_every_result_and_a_fault_there_costs_no_game(tournament):
    diary = "def game_over(won):\n    open('diary', 'a').write(f'{won} ')\n    1 // 0\n"
    files = {"a.py": PERFECT + diary, "b.py": PERFECT}
    table, printed = tournament(files, "--size 2x2 2,1 --games 4")
    assert Path("class/diary").read_text() == "True False False True "
    assert table["a"] == (1, 2, 2, 0)
    assert "ZeroDivisionError" in printed.out


def test_the_results_say_who_uses_the_solver_and_that_odd_games_are_unfair(tournament):
    files = {"a.py": PERFECT, "b.py": bot("import chomp_solver"), "c.py": bot()}
    _, printed = tournament(files, "--games 1 --seconds 2,5 --html t.html")
    assert "own solver: a, b." in printed.out
    assert "own solver: a, b." in Path("t.html").read_text()
    assert "odd number" in printed.err
    assert "Wrote t.csv, t.html." in printed.err


def test_each_link_of_the_cross_table_replays_its_game(tournament):
    files = {"<b>&.py": DICE, "dice.py": DICE, "x.py": bot("assert len(bar) > 1")}
    table, _ = tournament(files, "--size 4x5,10x2 --size 5,3,2 --html t.html --site http://a/#b")
    page = Path("t.html").read_text("utf-8")
    assert "<b>&" not in page
    assert "<script" not in page
    wins = Counter()
    rows = re.findall(r'<td>([^<]*)</td><td>([^<]*)</td><td><a href="http://a/#(.*?)"', page)
    for starter, winner, code in rows:
        router = Router(1)
        assert router.follow_link(html.unescape(code))
        match = router.game.match
        assert match.at == 0
        match.go_to(len(match.moves))
        name, is_forfeit, _ = winner.partition(", by forfeit")
        assert bool(match.winner()) != bool(is_forfeit)
        assert (starter == name) == (match.player() == "second")
        wins[html.unescape(name)] += 1
    assert len(rows) == 60
    assert wins == Counter({name: row[1] for name, row in table.items()})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 0", "--games must"),
        ("--seconds nan", "--seconds must"),
        ("--size 41x2", "40"),
        ("--size 5, 3, 2", "without spaces"),
        ("--size 2,3", "longer"),
        ("--html none/t.html", "folder that exists"),
        ("--html class/a.py", "would replace"),
        ("--html t.csv", "would replace"),
        ("--csv t.xlsx", "end the name with .csv"),
        ("--site http://a/", "only with --html"),
        ("--html t.html --site javascript:1", "must be the address"),
    ],
)
def test_a_bad_option_is_refused_before_any_bot_runs(tournament, options, cause):
    with pytest.raises(SystemExit, match=cause):
        tournament({"a.py": "open('ran', 'w')", "b.py": ""}, options)
    assert not Path("class/ran").exists()


@pytest.mark.parametrize(("count", "cause"), [(0, "Cannot read"), (1, "two bots"), (101, "most")])
def test_a_folder_with_too_few_or_too_many_bots_is_refused(tournament, count, cause):
    with pytest.raises(SystemExit, match=cause):
        tournament({f"{number}.py": "" for number in range(count)})


def test_a_file_that_cannot_be_written_costs_no_other_result(tournament, capfd):
    blocker = bot(top="import os; os.mkdir('../t.csv')")
    with pytest.raises(SystemExit, match=r"Cannot write t\.csv"):
        tournament({"a.py": blocker, "b.py": bot()}, "--games 2 --html t.html")
    assert "Forfeited" in capfd.readouterr().out
    assert Path("t.html").exists()


def test_names_stay_text_in_a_spreadsheet():
    risky = ["=1+1", "+46", "-a", "@a", "007", "1-2", "1e5", "TRUE", "March 1", "3 maj", "sept1"]
    plain = ["Åsa", "7b_anna", 'a, "b"', "martin2", "maja1", "may", "e5"]
    data = as_csv([Standing(1, name, 0, 0, 0) for name in risky + plain])
    names = [row[1] for row in csv.reader(data.decode("utf-8-sig").splitlines())]
    assert names[1:] == ["'" + name for name in risky] + plain
    assert data.startswith(b"\xef\xbb\xbfrank,bot,won,lost,forfeited\r\n")


def test_all_meet_all_once_and_nobody_plays_twice_in_a_round():
    for count in range(2, 32):
        pairs = [pair for pairs in rounds(count) for pair in pairs]
        assert sorted(map(sorted, pairs)) == list(
            map(list, itertools.combinations(range(count), 2))
        )
        assert all(len({*itertools.chain(*pairs)}) == 2 * len(pairs) for pairs in rounds(count))
        starts = Counter(first for first, _ in pairs)
        assert max(starts.values()) - min(starts[player] for player in range(count)) <= 1


def test_no_varied_start_is_all_but_over():
    for seed in range(20):
        starts = varied_starts(10, seed)
        assert len({*map(tuple, starts)}) >= 9
        for shape in starts:
            assert shape == sorted(shape, reverse=True)
            assert shape[-1] >= 2
            assert sum(shape) >= 9
            assert not {(0, 1), (1, 0)} & set(finish(find_winning_bites(shape)))


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_a_stopped_tournament_leaves_no_process(tmp_path, stop, status):
    """Each bot and a child of its own hold a pipe open, which therefore closes with the last."""
    top = """import subprocess, sys
pipe = open('pipe', 'wb', 0)
subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(100)'], stdout=pipe)"""
    code = bot("pipe.write(b'!')", "while True: pass", top=top)
    hand_in(tmp_path, {f"{name}.py": code for name in "abc"})
    os.mkfifo(tmp_path / "pipe")
    command = [sys.executable, ROOT / "chomp_cli.py", "tournament", tmp_path, "--seconds", "100"]
    # A shell that starts the tests in the background has told them to ignore Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        signal.signal(signal.SIGINT, before)
        with open(tmp_path / "pipe", "rb", 0) as pipe:
            assert pipe.read(1) == b"!"
            process.send_signal(stop)
            assert process.wait(10) == status
            said = process.stderr.read()
            assert "Traceback" not in said
            assert ("was stopped" in said) == (stop == signal.SIGINT)
            assert select.select([pipe], [], [], 10)[0]
            assert pipe.read(1) == b""
