import errno
import io
import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

import chomp_cli
from chomp_app.terminal import forecast, progress, solving
from chomp_core import chomp, create_chocolate_bar
from chomp_solver import count_shapes
from gamekit.site.layout import ROOT
from gamekit.site.pipes import quiet_if_pipe_closes

COMMAND = [sys.executable, "-X", "utf8", str(ROOT / "chomp_cli.py")]
PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
# A runner in the background passes on an ignored SIGINT.
HEED_CTRL_C = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
SHORT_OF_MEMORY = """
import chomp_cli, pathlib, resource
pages = int(pathlib.Path("/proc/self/statm").read_text().split()[0])
resource.setrlimit(resource.RLIMIT_AS, [pages * resource.getpagesize() + 4_000_000] * 2)
chomp_cli.main()
"""
LAB_INPUT = b"11\n55\n65\n24\n12\n21\n"


def run(*arguments, typed=b"", locale="C", code=0):
    environment = os.environ | {"LANGUAGE": "", "LC_ALL": locale}
    result = subprocess.run(
        [*COMMAND, *arguments], input=typed, capture_output=True, env=environment, check=False
    )
    assert (result.returncode, b"Traceback" in result.stderr) == (code, False), result.stderr
    return (result.stderr if code else result.stdout).decode()


@pytest.mark.parametrize(("flags", "locale"), [(["--lang", "sv"], "C"), ([], "sv_SE.UTF-8")])
def test_the_labs_dialogue(flags, locale):
    expected = [
        "Välkommen till spelet Chomp.",
        "Första spelarens tur, välj ett blocknummer: 11",
        "Blocket uppe till vänster är förgiftat, så ingen får välja det.",
        "11 är ogiltigt blocknummer, försök igen: 55",
        "Andra spelarens tur, välj ett blocknummer: 65",
        "Det blocket är redan uppätet.",
        "65 är ogiltigt blocknummer, försök igen: 24",
        "Första spelarens tur, välj ett blocknummer: 12",
        "Andra spelarens tur, välj ett blocknummer: 21",
        "Spelet är slut, Vinnare är den andra spelaren!",
    ]
    lines = run(*flags, typed=LAB_INPUT, locale=locale).splitlines()
    assert [line for line in lines if line in expected] == expected
    assert sum(line.startswith("P") for line in lines) == 5


def test_nonsense_gets_a_retry():
    nonsense = [b"abc", b"", b"5_5", "²²".encode(), b"\xff\xfe", b"9" * 10_000]
    output = run(typed=b"\xef\xbb\xbf5 5\r\n" + b"\r\n".join([*nonsense, b"2,4", b" 12 ", b"2-1"]))
    assert output.count("not a number") == output.count("try again") == len(nonsense)
    assert output.splitlines()[-1] == "The winner is the second player!"


def test_end_of_input_leaves_quietly():
    assert run(typed=b"55\n").endswith("Goodbye!\n")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send a process Ctrl-C")
def test_ctrl_c_leaves_quietly():
    with subprocess.Popen([*COMMAND, "--lang", "en"], **PIPES, **HEED_CTRL_C) as game:
        seen = b""
        while not seen.endswith(b"block number: "):
            seen += game.stdout.read(1) or pytest.fail("the game ended")
        game.send_signal(signal.SIGINT)
        # A signal that lands just before the read is handled only once that read returns.
        output, errors = game.communicate(b"55\n24\n12\n21\n", timeout=30)
        assert (game.returncode, errors) == (0, b"")
        assert output.endswith(b"Goodbye!\n")


def test_the_table_is_aligned(capsys):
    assert chomp_cli.print_chocolate_bar([["P", "1-2", "1-10"], ["10-1", "x"]]) is None
    assert capsys.readouterr().out == "P     1-2   1-10\n10-1  x\n"


def test_ask_cell_number(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("44\n23\n"))
    assert chomp_cli.ask_cell_number(chomp(create_chocolate_bar(6, 7), 3, 3), lang="sv") == [1, 2]
    assert capsys.readouterr().out.splitlines() == [
        "Välj en ruta: 44",
        "Fel val, ruta 44 finns inte i spelplanen, försök igen!",
        "Välj en ruta: 23",
    ]


def test_hint_undo_and_quit():
    output = run("--opponent", "Perfect", typed=b"undo\nHINT\n67\nundo\nhint\nquit\n")
    assert "nothing to undo" in output
    assert output.count("Hint: 55 wins. It leaves a trap") == output.count("7,7,7,7,4,4.") == 2
    assert "The computer eats 55." in output
    assert output.endswith("Goodbye!\n")


def test_the_computer_can_start():
    output = run("--size", "2x2", "--opponent", "perfect", "--computer", "first", typed=b"12\n")
    assert output.endswith("The winner is the first player!\n")


def test_solve():
    assert run("solve", "8x10") == "The player to move wins.\nWinning bites: 4-9, 5-6.\n"
    assert "loses" in run("solve", "7,7,7,7,4,4")
    assert run("solve", "3,", "2,", "1").endswith("13, 22, 31.\n")


@pytest.mark.parametrize("words", [["[5, 3, 2]"], ["[5,", "3,", "2]"], ["5;3;2"], ["(5 3 2 0)"]])
def test_a_position_may_be_written_as_in_a_program(words):
    assert solving.read_shape(" ".join(words))[:3] == [5, 3, 2]
    assert "loses" in run("solve", *words)


def test_solve_reads_a_position_as_course_notes_write_it():
    assert run("solve", "3", "by", "8") == run("solve", r"$3\times 8$") == run("solve", "3x8")
    assert run("solve", "3. $(2, 1, 1)$") == run("solve", "2,1,1")


def test_solve_adds_the_grundy_value():
    assert run("solve", "4,4,4", "--grundy").endswith("23.\nGrundy value: 9\n")
    assert run("--grundy", "--lang", "sv", "solve", "1").endswith("\nGrundyvärde: 0\n")


def test_table():
    lines = ["rows,cols,bite_row,bite_col", "1,2,1,2", "2,1,2,1", "2,2,2,2", "3,1,2,1", "3,2,3,2"]
    assert run("table", "3x2").splitlines() == lines


def test_losing():
    lines = run("losing", "3x8").splitlines()
    assert (len(set(lines)), lines[:3], lines[-1]) == (20, ["1", "2,1", "2,2,1"], "8,7")


def test_a_hint_goes_by_the_shapes_that_are_left():
    output = run("--size", "30x30", typed=b"hint\n2-2\n1-9\nhint\n")
    assert output.count("too large for a hint") == 1
    assert "Hint: 9-1 wins." in output


@pytest.mark.parametrize("command", [solving.solve, solving.print_table, solving.print_lost_shapes])
def test_long_work_shows_progress(command, monkeypatch, capsys):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LOG_LINES", 0)
    command("11x11", "en")
    output, errors = capsys.readouterr()
    assert "Solving" not in output
    assert 3 <= errors.count("Solving") == errors.count(" left\n") <= 5


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither of these signals")
@pytest.mark.parametrize(("interrupt", "code"), [(True, 130), (False, 0)])
def test_ctrl_c_and_a_closed_pipe_end_long_work_quietly(interrupt, code):
    command, buffered = [*COMMAND, "losing", "17x17"], os.environ | {"PYTHONUNBUFFERED": ""}
    with subprocess.Popen(command, env=buffered, **PIPES, **HEED_CTRL_C) as work:
        assert work.stdout.readline() == b"1\n"
        if interrupt:
            work.send_signal(signal.SIGINT)
        else:
            work.stdout.close()
        forecast, rest = work.communicate(timeout=30)[1].split(b"\n", 1)
        assert (b"Ctrl-C" in forecast, rest, work.returncode) == (True, b"", code)


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
def test_a_pipe_that_closes_before_a_short_answer_is_no_error():
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with subprocess.Popen([*COMMAND, "table", "3x3"], env=buffered, **PIPES) as work:
        work.stdout.close()
        assert (work.communicate(timeout=30)[1], work.returncode) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_running_out_of_memory_is_a_message():
    command = [sys.executable, "-c", SHORT_OF_MEMORY, "solve", "16x17", "--lang", "en"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (1, "")
    assert "not enough memory" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_python_refuses_at_once_what_it_cannot_have():
    call = "import chomp_solver; chomp_solver.winning_bites([20] * 20)"
    script = SHORT_OF_MEMORY.replace("chomp_cli.main()", call)
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert "too large for this machine: it needs about 5.1 GB" in result.stderr


@pytest.mark.parametrize("command", [solving.solve, solving.print_table, solving.print_lost_shapes])
def test_the_terminal_refuses_at_once_what_the_machine_cannot_hold(command, monkeypatch, tmp_path):
    (tmp_path / "limit").write_text("2000000000\n")
    monkeypatch.setattr(forecast, "_CONTAINER_LIMIT", tmp_path / "limit")
    with pytest.raises(ValueError, match=r"this machine: it needs about 5\.1 GB"):
        command("20x20", "en")


def test_a_long_run_is_announced_from_a_small_trial(monkeypatch, capsys):
    trials = []

    def job_for(shape):
        trials.append(shape)
        yield 1

    # A clock by which the trial takes a microsecond for each of its shapes.
    clock = SimpleNamespace(perf_counter=lambda: sum(map(count_shapes, trials)) / 1e6)
    monkeypatch.setattr(forecast, "time", clock)
    assert forecast.forecast([12] * 12, job_for, "en") == 0
    assert forecast.forecast([500] * 4, job_for, "en") == pytest.approx(2656.6, abs=0.1)
    [trial] = trials
    assert len(trial) == 4
    assert count_shapes(trial) < count_shapes([500] * 4) / 100
    told = "This will take about 44 min and 50 MB of memory. Ctrl-C stops it.\n"
    assert capsys.readouterr() == ("", told)


WINDOWS_PIPE = """
import errno, io, runpy, sys
class Closed(io.FileIO):
    has_failed = False
    def write(self, data):
        if not self.has_failed:
            self.has_failed = True
            raise OSError(errno.EINVAL, "Invalid argument")
        return len(data)
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Closed(1, "w", closefd=False)))
runpy.run_module(sys.argv.pop(1), run_name="__main__")
"""


@pytest.mark.parametrize(
    "words", ["chomp_cli table 3x3", "chomp_cli losing 17x17", "more_games.xiangqi perft 1"]
)
def test_a_pipe_that_closes_as_on_windows_is_no_error(words):
    command = [sys.executable, "-c", WINDOWS_PIPE, *words.split()]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=30, check=False)
    assert (result.returncode, result.stdout) == (0, b"")
    assert b"Traceback" not in result.stderr
    assert b"Invalid" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a disk that is always full")
def test_a_full_disk_is_a_message():
    with open("/dev/full", "wb") as full:
        result = subprocess.run(
            [*COMMAND, "losing", "3x3"], stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert (result.returncode, result.stderr) == (1, b"No space left on device\n")


def test_a_bad_file_name_is_not_taken_for_a_closed_pipe():
    with pytest.raises(OSError, match="a:b"), quiet_if_pipe_closes():
        raise OSError(errno.EINVAL, "Invalid argument", "a:b")


def test_misused_options_are_named():
    assert "only with solve" in run("table", "3x3", "--grundy", code=2)
    assert "only with solve and losing" in run("--csv", code=2)
    assert "solve - <" in run("solve", "5,3", "2,1", code=2)
    assert "solve - <" in run("solve", "positions.txt", code=2)
    assert "losing needs a position" in run("losing", code=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve 30x30", "too large"),
        ("solve 999999999x999999999", "2000 at most"),
        ("solve 23x22 --lang sv", "fler former än 22x22"),
        ("solve 10x42 --grundy", "12x12"),
        ("table 23x23", "more shapes than 22x22"),
        ("losing 13x13 --grundy", "12x12"),
        ("table 3,2", "not a size"),
        ("losing 2,3 --lang sv", "raden ovanför"),
        ("solve 2,3", "longer than the row above"),
        ("solve cake", "neither a size"),
        ("--size 1x1", "only the poison"),
        ("--size 0x4", "at least one row"),
        ("--size 30x30 --opponent perfect", "too large for the perfect opponent"),
    ],
)
def test_refusals_name_the_cause(arguments, cause):
    assert cause in run(*arguments.split(), code=1)
