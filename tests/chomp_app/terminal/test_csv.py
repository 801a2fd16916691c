"""The solver's CSV, and the lists of positions that people feed it."""

import csv
import io
import json

import pytest

from chomp_app.terminal import csv_output
from chomp_app.terminal.position_list import positions_in
from tests.chomp_app.terminal.test_cli import run

LOST, WON = '"[5, 3, 2]",lost,[]', '"[4, 4, 4]",won,"[[2, 3]]"'


def solved(text, capsys, is_clean=True):
    assert (
        csv_output.print_solutions(positions_in(io.StringIO(text, newline=None)), "en", False)
        == is_clean
    )
    output, errors = capsys.readouterr()
    header, *rows = output.splitlines()
    assert header == "position,outcome,winning_bites"
    return rows if is_clean else (rows, errors.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        "5,3,2\n3x4\n",
        "5;3;2\r\n\r\n4 4 4",
        "# mine\n[5, 3, 2]\n(4, 4, 4, 0)\n,,,\n",
        '"5,3,2"\n"3 × 4",,\n',
        "5\t3\t2\t\n4\t4\t4\t0\n",
        "Position\n5,3,2\n3x4\n",
        "row1;row2;row3;grundy\n5;3;2;0\n4;4;4;9\n",
        "row3,row1,row_4,row2\n2,5,0,3\n4,4,0,4\n",
        "[5 3\n 2]\n[4,\n 4,\n 4]\n",
        "[5, 3,\n2\n]\n[\n4,\n4,\n4\n]\n",
        "[[5 3 2]\n [4 4 4]]\n",
        "[\n [\n  5,\n  3,\n  2\n ],\n [4, 4, 4]\n]\n",
        "# row1,row2,row3,grundy\n5,3,2,0\n4,4,4,9\n",
        'position,row1,note\n"5,3,2",5,row 1\n3x4,4,position\n',
        'id,position\n#1,"5,3,2"\n#2,3x4\n',
        "row1,row2,row3,row4\n5,3.0,2.0,\n4,4.0,4.0,\n",
        ",row1,row2,row3\n7,5,3,2\n8,4,4,4\n",
        'name, position\nmine, "5,3,2"\nbox, 3x4\n',
        f"position,outcome,winning_bites\n{LOST}\n{WON}\n",
    ],
)
def test_a_list_as_people_save_it_gives_the_same_answers(text, capsys):
    assert solved(text, capsys) == [LOST, WON]


def test_a_bad_line_is_named_and_costs_only_its_own_row(capsys):
    text = "=cake()\n\n2,3\n5,3,2\n30x30\n" + "1," * 20_000 + "\n5,,2\n0\n3x4"
    rows, errors = solved(text, capsys, is_clean=False)
    refused = ",refused,"
    assert rows == [refused, refused, LOST, refused, refused, refused, refused, WON]
    causes = ["neither", "longer than the row", "too large", "20000", "missing", "poisoned"]
    for error, number, cause in zip(errors, (1, 3, 5, 6, 7, 8), causes, strict=True):
        assert error.startswith(f"Line {number}: ")
        assert cause in error


@pytest.mark.parametrize(
    "text",
    [
        "[6,6\n5,3,2\n4,4,4\n",
        "[6,6\n[5,3,2]\n[4,4,4]\n",
        "[6,6,\n [5,3,2],\n [4,4,4]]\n",
        "[6 6\n 6\n\n5 3 2\n3x4",
        "[6,6,\n# next\n5,3,2\n3x4",
    ],
)
def test_an_open_bracket_does_not_swallow_the_next_positions(text, capsys):
    rows, [error] = solved(text, capsys, is_clean=False)
    assert rows == [",refused,", LOST, WON]
    assert error.startswith("Line 1: ")
    assert "bracket" in error


@pytest.mark.parametrize("end", ["[4,4", "[4 4\n 4\n", "[\n4,\n4,\n"])
def test_a_list_that_is_cut_off_is_refused(end, capsys):
    rows, [error] = solved("5,3,2\n" + end, capsys, is_clean=False)
    assert rows == [LOST, ",refused,"]
    assert error.startswith("Line 2: ")
    assert "bracket" in error


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32"])
def test_another_encoding_is_named_as_the_cause(encoding):
    [error] = run("solve", "-", typed="5,3,2\r\n3x4\r\n".encode(encoding), code=1).splitlines()
    assert "UTF-8" in error


@pytest.mark.parametrize("line", [",3,2", "5,,2", "#N/A,3,2", "5,2.5,2", "5,3,2,1"])
def test_a_cell_with_no_length_is_not_skipped(line, capsys):
    assert solved("row1,row2,row3\n" + line, capsys, is_clean=False)[0] == [",refused,"]


@pytest.mark.parametrize("header", [",a,b,c", "rows,cols", ",0,1,2", ",0", "row1,row3", "row2"])
def test_a_header_that_names_no_whole_position_stops_the_list(header):
    with pytest.raises(ValueError, match="header"):
        list(positions_in([header, "7,5,3,2"]))


def test_a_header_may_come_after_a_title(capsys):
    rows, _ = solved("My list\nrow1,row2,row3,grundy\n4,4,4,1", capsys, is_clean=False)
    assert rows == [",refused,", WON]


def test_any_line_end_will_do():
    typed = "\ufeff5,3,2\r3×4\r\n".encode()
    assert run("solve", "-", typed=typed).splitlines()[1:] == [LOST, WON]


def test_the_listed_values_agree_with_solve():
    listed = run("losing", "4,3,3", "--grundy")
    answers = run("solve", "-", "--grundy", "--lang", "sv", typed=listed.encode())
    pairs = list(zip(*(csv.DictReader(io.StringIO(t)) for t in (listed, answers)), strict=True))
    assert len(pairs) == 29
    for shape, answer in pairs:
        lengths = [int(shape[name]) for name in ("row1", "row2", "row3")]
        assert (json.loads(answer["position"]) + [0, 0])[:3] == lengths
        assert shape["grundy"] == answer["grundy"]
        assert (answer["outcome"] == "lost") == (shape["grundy"] == "0")


def test_lost_shapes_are_padded_also_on_a_tall_bar():
    lines = run("losing", "3x2", "--csv").splitlines()
    assert sorted(lines) == ["1,0,0", "2,1,0", "2,2,1", "row1,row2,row3"]


def test_a_refused_line_ends_with_status_1():
    assert run("solve", "-", typed=b"3x3\n\xff\n", code=1).startswith("Line 2: ")
