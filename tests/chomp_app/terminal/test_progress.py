import io

from chomp_app.terminal.progress import Progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def reported(stream, seconds, lang="en"):
    """Report a thousand even steps of work that takes so many seconds."""
    now = 0
    progress = Progress(stream, lang, lambda: now)
    for step in range(1001):
        now = seconds * step / 1000
        progress.report(step / 1000)
    progress.erase()
    return stream.getvalue()


def test_a_terminal_gets_one_line_with_the_time_left():
    output = reported(Terminal(), 500)
    *lines, blank, end = output.split("\r")[1:]
    assert "\n" not in output
    assert lines[249].strip() == "Solving: 25%, about 6 min left"
    assert lines[874].strip() == "Solving: 87%, about 63 s left"
    assert [len(line) for line in lines] == sorted(len(line) for line in lines)
    assert (blank.strip(), end) == ("", "")
    assert len(blank) >= len(lines[-1])


def test_a_log_gets_a_few_lines():
    output = reported(io.StringIO(), 3600, "sv")
    assert output.splitlines()[:2] == [
        "Löser: 0 %, cirka 60 min kvar",
        "Löser: 20 %, cirka 48 min kvar",
    ]
    assert output.count("\n") == 5
    assert "\r" not in output


def test_short_work_is_silent():
    assert reported(Terminal(), 0.4) == reported(io.StringIO(), 4) == ""


def test_a_forecast_steadies_the_first_estimate_and_then_gives_way():
    def left(expected, seconds, share):
        now, stream = 0, Terminal()
        progress = Progress(stream, "en", lambda: now, expected)
        now = seconds
        progress.report(share)
        return stream.getvalue().split("about ")[1]

    assert left(0, 1, 0.0001) == "167 min left"
    assert left(60, 1, 0.0001) == "70 s left"
    assert left(300, 80, 0.8) == "25 s left"  # At the pace so far it would be 20.
    assert left(36_000, 1, 0.0001) == "10 h left"
