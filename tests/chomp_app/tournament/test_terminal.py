import contextlib
import csv
import html
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pytest

import chomp_cli
from bots import DICE, PERFECT, bot, zipped
from chomp_app.bots.cpython.seats import Seat
from chomp_app.router import Router
from chomp_app.tournament.cpython.spreadsheet import as_csv
from chomp_app.tournament.results import Results
from gamekit.site.layout import ROOT


def hand_in(folder, files):
    for name, code in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(code, "utf-8")


@pytest.fixture
def tournament(tmp_path, monkeypatch, capfd):
    """Run the command on the folder `class`, and give the standings by name, and what it prints."""

    def run(files, options="", place="class"):
        hand_in(tmp_path / "class", files)
        words = f"chomp tournament {place} --lang en --csv t.csv {options}".split()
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
        "slow": (bot("while True: pass"), "over 1 s for one bite"),
        "exits": (bot("__import__('os')._exit(0)"), "crashed"),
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
    assert "line 3, in choose_bite" in reports["slow"]
    assert "Only the tournament in the page stops a pupil" in printed.err


@pytest.mark.parametrize(
    ("hangs", "options", "won", "timeouts"),
    [
        ("len(bar) > 1", "--size 3x3 --games 20", 0, 5),
        ("len(bar) > 1", "--size 3x3 1x2 --games 16", 4, 5),
        ("len(bar) > 1", "--size 5x5 4x5 4x4 3x4 1x2 --games 10", 1, 8),
        ("True", "--size 5x5 4x5 4x4 3x4 1x2 --games 10", 0, 6),
    ],
)
def test_a_bot_comes_back_after_a_timeout_and_a_hopeless_one_is_not_waited_for(
    tournament, monkeypatch, hangs, options, won, timeouts
):
    heard = []
    hear = Seat.hear
    monkeypatch.setattr(Seat, "hear", lambda seat, text: (heard.append(text), hear(seat, text)))
    files = {"a.py": bot(f"while {hangs}: pass"), "b.py": bot()}
    table, _ = tournament(files, options + " --seconds 0.3")
    assert table["a"][1] == won
    assert "".join(heard).count("bot_silent") == timeouts


def test_entrants_are_files_and_folders_with_helpers_of_their_own(tournament):
    files = {"å.py": bot(), "b.py": bot(), "c/notes.py": "", ".hidden.py": "", "d.py.txt": ""}
    files |= {"g.docx": "", "h.py/notes": "", "old.csv": "", "Thumbs.db": ""}
    for name in ("b", "e f"):
        files[f"{name}/MyBot.py"] = bot(f"assert helper.NAME == '{name}'", top="import helper")
        files[f"{name}/helper.py"] = "NAME = open('name').read()"
        files[f"{name}/name"] = name
    table, printed = tournament(files | {"__MACOSX/b/._mybot.py": ""}, "--games 2")
    assert table == dict.fromkeys(["b", "b.py", "e f", "å"], (1, 3, 3, 0))
    left_out = ["c (notes.py)", "d.py.txt", "g.docx", "h.py (notes)"]
    assert re.findall(r"(.*) is left out", printed.err) == left_out
    assert printed.out.endswith(f"Left out: {', '.join(left_out)}.\n")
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
    diary = (
        "heard = []\ndef game_over(won):\n    heard.append(won)\n    assert len(heard) < 4, heard"
    )
    files = {"a.py": PERFECT + diary, "b.py": PERFECT}
    table, printed = tournament(files, "--size 2x2 2,1 --games 4")
    assert re.search(r"\[True, False, False, True\]|\[False, True, True, False\]", printed.out)
    assert table["a"] == (1, 2, 2, 0)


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
def test_a_bad_option_is_refused_before_any_bot_runs(tournament, capfd, options, cause):
    with pytest.raises(SystemExit, match=cause):
        tournament({"a.py": bot(), "b.py": bot()}, options)
    assert "will play" not in capfd.readouterr().err


@pytest.mark.parametrize(("count", "cause"), [(0, "Cannot read"), (1, "two bots"), (101, "most")])
def test_a_folder_with_too_few_or_too_many_bots_is_refused(tournament, count, cause):
    with pytest.raises(SystemExit, match=cause):
        tournament({f"{number}.py": bot() for number in range(count)})


def test_a_file_that_cannot_be_written_costs_no_other_result(tournament, capfd):
    Path("t.csv").symlink_to("none/t.csv")
    with pytest.raises(SystemExit, match=r"Cannot write t\.csv"):
        tournament({"a.py": bot(), "b.py": bot()}, "--games 2 --html t.html")
    assert "Forfeited" in capfd.readouterr().out
    assert Path("t.html").exists()


def test_only_a_tournaments_own_files_are_replaced(tournament):
    files = {"a.py": bot(), "b.py": bot()}
    for _ in range(2):
        tournament(files, "--games 2 --html t.html")
    ours = Path("t.csv").read_text("utf-8")
    for name, text in (
        ("t.html", "<h1>Marks</h1>"),
        ("t.csv", "name,mark\n"),
        ("t.csv", ours.replace("forfeited", "forfeited,mark")),
    ):
        Path(name).write_text(text, "utf-8")
        with pytest.raises(SystemExit, match="which no tournament has written"):
            tournament(files, "--html t.html")
        assert Path(name).read_text("utf-8") == text
        Path(name).unlink()


@pytest.mark.parametrize("other", [bot(), "def choose_bite(", bot("1 // 0")])
def test_a_run_in_which_no_game_could_be_played_is_an_error(tournament, capfd, other):
    with pytest.raises(SystemExit, match="No game could be played"):
        tournament({"a.py": bot(top="import none"), "b.py": other})
    assert "No module named 'none'" in capfd.readouterr().out
    assert not Path("t.csv").exists()


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_bot_that_leaves_its_folder_forfeits_and_changes_nothing(tournament, tmp_path):
    marks = str(tmp_path / "class/marks.csv")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = server.getsockname()
        deeds = {
            "writes": (f"open({marks!r}, 'a').write('x')", "tried to change " + marks),
            "hides": (f"try: os.remove({marks!r})\n    except Exception: pass", "tried to change"),
            "moves": (f"os.rename({marks!r}, 'mine')", "tried to change"),
            "sweeps": (f"shutil.rmtree({marks[:-10]!r}, True)", "tried to change"),
            "links": (f"os.symlink({marks!r}, 'mine')", "tried to change"),
            "climbs": ("os.chdir('..'); pathlib.Path('x').touch()", "tried to change x"),
            "stores": (f"__import__('sqlite3').connect({marks + '.db'!r})", "tried to change"),
            "peeks": ("list(pathlib.Path('..').glob('*/*.py'))", "tried to look into .."),
            "calls": (f"socket.socket().connect({address})", "network"),
            "asks": (f"socket.create_connection({address})", "network"),
            "shells": (f"os.system('echo > {marks}')", "program"),
            "starts": ("__import__('subprocess').run(['true'])", "program"),
            "forks": ("__import__('multiprocessing').Pool(1)", "program"),
        }
        top = "import os, pathlib, shutil, socket"
        files = {f"{name}.py": bot(deed, top=top) for name, (deed, _) in deeds.items()}
        hand_in(tmp_path / "class", files | {"good.py": bot(), "marks.csv": "A"})
        before = snapshot(tmp_path / "class")
        table, printed = tournament({}, "--games 2 --size 3x3")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert snapshot(tmp_path / "class") == before
    assert table["good"] == (1, 2 * len(deeds), 0, 0)
    reports = dict(re.findall(r"^(\w+):\n((?:  .*\n)+)", printed.out, re.MULTILINE))
    for name, (_, words) in deeds.items():
        assert words in reports[name]
        assert "line 3, in choose_bite" in reports[name]


def test_each_bot_has_a_copy_of_its_own_files_and_our_rules(tournament, tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    remembers = "assert open('memory.json').read() in ('new', __file__)"
    keeper = bot(remembers, "open('memory.json', 'w').write(__file__)")
    files = {
        "a.py": keeper,
        "b.py": keeper,
        "memory.json": "new",
        "tidy.py": bot("[os.remove(name) for name in os.listdir()]", top="import os"),
        "scratch.py": bot("tempfile.TemporaryFile().close()", top="import tempfile"),
        "utf8.py": bot("print('å棋'); assert sys.flags.utf8_mode", top="import sys"),
        "dice.py": DICE,
        "chomp_core.py": "1 // 0",
        "copy.py": "from dice import choose_bite",
        "wrap.py": bot(top="import dice"),
    }
    table, printed = tournament(files, "--games 2")
    assert [name for name, row in table.items() if row[3]] == ["wrap"]
    assert "No module named 'dice'" in printed.out
    assert "copy.py is left out, since it only imports" in printed.err
    assert "chomp_core.py is left out, since all bots get Chomp's own" in printed.err
    assert {path.name: path.read_text("utf-8") for path in Path("class").iterdir()} == files
    assert not list((tmp_path / "temp").iterdir())


def test_a_zip_is_played_as_it_is_and_its_entrants_are_listed_first(tournament, tmp_path):
    files = {f"{name}_41_assignsubmission_file_/mybot.py": bot() for name in ("Åsa", "Bo")}
    Path("c.zip").write_bytes(zipped(files | {"../out.py": bot()}))
    table, printed = tournament({}, "--levels", "c.zip")
    assert list(table)[:2] == ["Computer: perfect", "Computer: medium"]
    assert printed.err.startswith("Entrants:\n  Bo   Bo_41_assignsubmission_file_/mybot.py\n  Åsa")
    assert "../out.py is left out" in printed.err
    assert "solver" not in printed.out
    assert {path.name for path in tmp_path.iterdir()} == {"c.zip", "t.csv"}


def test_a_new_entrant_changes_no_game_between_two_others(tournament):
    def games_of_b_and_d():
        sections = re.findall("<h2>(?:b against d|d against b).*?</section>", page(), re.S)
        return re.findall("<td>([bd])</td><td>[bd]</td>.*?<code>(.*?)<", sections[0])

    def page():
        return Path("t.html").read_text("utf-8")

    own_dice = DICE.replace("random.choice", "dice.choice") + "dice = random.Random()"
    tournament({"b.py": DICE, "d.py": own_dice}, "--games 5 --html t.html")
    games = games_of_b_and_d()
    assert len(set(games)) == 5
    for name in "ace":
        tournament({name + ".py": DICE}, "--games 5 --html t.html")
        assert games_of_b_and_d() == games


def cells(names, lang, separator):
    """Split the file as an Excel does that expects this separator."""
    data = as_csv(Results(names, [[2]], 2), names, lang)
    return list(csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator))


@pytest.mark.parametrize(("lang", "separator"), [("en", ","), ("sv", ";")])
def test_names_stay_text_in_a_spreadsheet(lang, separator):
    risky = ["=1+1", "+46", "-a", "@a", "007", "1-2", "1e5", "TRUE", "March 1", "3 maj", "sept1"]
    plain = ["Åsa", "7b_anna", 'a, "b"; c', "martin2", "maja1", "may", "e5", f"a{separator}=1+1"]
    header, *rows = cells(risky + plain, lang, separator)
    assert header == ["rank", "bot", "won", "lost", "forfeited"]
    assert [row[1] for row in rows] == ["'" + name for name in risky] + plain
    assert as_csv(Results(plain, [[2]], 2), plain, lang).startswith(b"\xef\xbb\xbfrank")


@pytest.mark.parametrize("lang", ["en", "sv"])
@pytest.mark.parametrize("separator", ",;")
def test_no_excel_finds_a_formula_inside_a_name(lang, separator):
    names = [f"a{split}{start}1+1" for split in ",;" for start in ("=", " =", '"=', "-", "@")]
    found = [cell.strip(' "')[:1] for row in cells(names, lang, separator) for cell in row]
    assert not set(found) & set("=+-@")


def state_of(process):
    """Give the parent and the state that Linux reports, or nothing once it has gone."""
    with contextlib.suppress(OSError):
        state, parent = (process / "stat").read_text().rpartition(") ")[2].split()[:2]
        return int(parent), state
    return 0, "gone"


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_a_stopped_tournament_leaves_no_process(tmp_path, stop, status):
    hand_in(tmp_path, {f"{name}.py": bot("open('ran', 'w')", "while True: pass") for name in "abc"})
    command = [sys.executable, ROOT / "chomp_cli.py", "tournament", tmp_path, "--seconds", "100"]
    (tmp_path / ".temp").mkdir()
    variables = os.environ | {"TMPDIR": str(tmp_path / ".temp")}
    # A shell that starts the tests in the background has told them to ignore Ctrl-C.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=variables) as process:
        signal.signal(signal.SIGINT, before)
        wait_until(lambda: list(tmp_path.glob(".temp/*/*/ran")))
        bots = [path for path in Path("/proc").glob("[0-9]*") if state_of(path)[0] == process.pid]
        process.send_signal(stop)
        assert process.wait(10) == status
        said = process.stderr.read()
    assert "Traceback" not in said
    assert ("was stopped" in said) == (stop == signal.SIGINT)
    assert len(bots) == 3 or sys.platform != "linux"
    wait_until(lambda: all(state_of(path)[1] in {"gone", "Z"} for path in bots))


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
