"""The page's tournament from the drop to the podium, with each bot in a real seat."""

import pytest

from bots import DICE, MENACE, PERFECT, bot, zipped
from chomp_driving import Chomp
from sandbox import Sandbox

FILES = {"anna.py": DICE, "bo.py": MENACE, "cia.py": PERFECT, "dan.py": "x = (\n" + bot()}


def dropped(sandbox, files):
    game = Chomp("mode=tournament")
    tournament = game.mode("tournament")
    game.do("open_class", "7B.zip", [("7B.zip", zipped(files))])
    sandbox.work(tournament)
    return game, tournament


def rows_of(files, sandbox, stops=()):
    with sandbox:
        game, tournament = dropped(sandbox, files)
        game.do("start")
        results = tournament.run.results
        for pairs in stops:
            sandbox.work(tournament, until=lambda: results.pairs_played >= pairs)  # noqa: B023
            game.do("stop")
            assert "stopped after" in game.status()[1]
            game.do("go_on")
        sandbox.work(tournament)
    return results.rows, results.final


@pytest.fixture
def sandbox():
    with Sandbox() as own:
        yield own


def test_from_the_drop_to_the_podium_and_the_files(sandbox):
    game, tournament = dropped(sandbox, FILES | {"eva.docx": ""})
    entries = tournament.roster.entries
    assert [entry.fault and entry.fault.line() for entry in entries] == [None, None, None, 1]
    assert game.status()[1].startswith("Of 4 bots, 1 cannot load")
    tournament.roster.tick(3, False)
    tournament.roster.rename(0, "cia")
    assert "Two bots are called cia" in game.do("start")
    tournament.roster.rename(0, " <Anna> ")
    game.do("choose_seed", "x")
    assert "whole number" in game.do("start")
    game.do("choose_seed", "2")
    game.do("add_levels", True)
    game.do("start")
    sandbox.work(tournament)
    bars = set()
    while tournament.scene == "final":
        bars.add(str(tournament.bar()))
        assert game.status()[0].startswith("cia ")
        assert game.step()
    assert len(bars) > 3
    assert game.status()[0] == "cia wins the tournament!"
    game.reload()
    for kind in ("csv", "html"):
        game.do("download", kind, "sv", "http://a/")
        sandbox.work(game.mode("tournament"))
    assert sandbox.files["chomp-tournament.csv"].decode().count(";Dator: ") == 3
    page = sandbox.files["chomp-tournament.html"].decode()
    for words in (
        "&lt;Anna&gt;",
        "egen lösare: cia.",
        "Inte med: eva.docx.",
        'href="http://a/#size',
    ):
        assert words in page


def test_a_second_tournament_begins_with_bots_that_know_nothing(sandbox):
    game, tournament = dropped(sandbox, FILES)
    for _ in range(2):
        game.do("show_entrants")
        game.do("start")
        sandbox.work(tournament)
    assert tournament.results is not tournament.shelf.replaced
    assert tournament.results.rows == tournament.shelf.replaced.rows


def test_neither_a_stop_nor_a_lack_of_room_changes_a_game():
    """A bot that learns is taken through its earlier games again."""
    slow = MENACE.replace("    box =", "    __import__('time').sleep(0.001)\n    box =")
    slow = slow.replace("    drawn.clear()", "    drawn.clear(); __import__('time').sleep(0.003)")
    files = {"a.py": MENACE, "b.py": slow, "c.py": slow, "d.py": slow, "e.py": MENACE}
    roomy, cramped = Sandbox(), Sandbox(most_megabytes=130)
    expected = rows_of(files, roomy)
    assert rows_of(files, cramped) == expected
    assert cramped.started > roomy.started == 5
    assert rows_of(files, Sandbox(), stops=(1, 3, 5, 7)) == expected


def test_a_file_that_is_refused_costs_neither_the_class_nor_the_results(sandbox):
    game, tournament = dropped(sandbox, FILES)
    for files, problem, words in (
        ([("b.zip", b"PK")], "", "b.zip is damaged"),
        ([(f"{number}.py", bot().encode()) for number in range(101)], "", "at most 100"),
        ([("a.docx", b"")], "", "No bot was found in b.zip. a.docx is left out"),
        (None, "too_large", "more than 100 MB"),
    ):
        game.do("open_class", "b.zip", files, problem)
        assert problem or "b.zip is still being read" in game.do("open_class", "c.zip", files)
        sandbox.work(tournament)
        assert words in str(tournament.file_error)
    game.do("start")
    assert "Press Stop first" in game.do("open_class", "b.zip", [("a.py", b"")])
    sandbox.work(tournament)
    assert tournament.results.pairs_played == 6


def test_the_teacher_chooses_another_file_and_adds_a_late_hand_in(sandbox):
    files = {"a/mybot.py": FILES["dan.py"], "a/better.py": PERFECT, "c.py": FILES["dan.py"]}
    game, tournament = dropped(sandbox, files | {"b/essay.docx": ""})
    roster = tournament.roster
    roster.rename(0, "Anna")
    roster.choose_file(0, "a/better.py")
    assert not tournament.can_start()
    game.do("add_hand_in", "b.py", [("b.py", DICE.encode()), ("c.py", DICE.encode())])
    sandbox.work(tournament)
    assert [(entry.name, entry.fault) for entry in roster.entries] == [
        ("Anna", None),
        ("b", None),
        ("c", None),
    ]
    assert roster.reasons() == [("a/mybot.py", "left_other_version")]
    game.do("start")
    sandbox.work(tournament)
    assert (tournament.results.solver_users, tournament.results.faults) == ([0], {})


def test_with_no_bite_there_is_no_champion(sandbox):
    game, tournament = dropped(sandbox, {"a.py": FILES["dan.py"], "b.py": bot()})
    game.do("start")
    sandbox.work(tournament)
    assert game.status()[1].startswith("No game could be played")


def test_a_stopped_tournament_never_pushes_a_finished_one_out(sandbox):
    game, tournament = dropped(sandbox, FILES)
    game.do("start")
    sandbox.work(tournament)
    finished = tournament.results
    for _ in range(2):
        game.do("show_entrants")
        game.do("start")
        game.do("switch", "play")
        game.do("switch", "tournament")
        assert "stopped after 0 of 120" in game.status()[1]
    assert tournament.shelf.replaced is finished
    game.reload()
    assert game.mode("tournament").results.rows == finished.rows
