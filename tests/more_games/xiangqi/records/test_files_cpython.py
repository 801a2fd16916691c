"""The kinds of file that Xiangqi players hold, and XQF against cchess."""

import json
import random
import struct
import subprocess
import sys
import tomllib

import pytest
from cchess import read_from_xqf

from gamekit.jobs import finish
from gamekit.language import Refusal
from gamekit.site.layout import ROOT
from more_games.xiangqi.core import Game
from more_games.xiangqi.records import words
from more_games.xiangqi.records.decoding import decode_record
from more_games.xiangqi.records.document import MOVES_MISSING
from more_games.xiangqi.records.games import read_game, split_games, write_pgn
from more_games.xiangqi.records.terminal import TerminalCodecs, decode_file
from tests.more_games.xiangqi.test_terminal import run

FOLDER = ROOT / "tests/more_games/xiangqi/records/cases"
CASES = json.loads((FOLDER / "expected.json").read_text("utf-8"))["cases"]
MESSAGES = {
    "typo_and_remark.txt": "Game 1, move 2 for Red (馬二迸三)",
    "open_comment.pgn": "Game 1: The comment or variation that opens on line 2 is never closed",
}


def read(data, encoding=""):
    text = decode_file(data, encoding).text
    return [read_game(raw, number) for number, raw in enumerate(finish(split_games(text)), 1)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_kind_of_file(case):
    data = (FOLDER / case["file"]).read_bytes()
    if "message_wanted" in case:
        with pytest.raises(Refusal) as caught:
            read(data)
        assert MESSAGES.get(case["file"], "a picture. These are read: PGN") in str(caught.value)
        return
    (match,) = read(data)
    assert (match.start, match.moves) == (case["start"], case["moves"])
    for name in {"event", "red", "black", "result"} & case.keys():
        assert match.tags[name] == case[name]
    assert write_pgn(read(write_pgn(match).encode())[0]) == write_pgn(match)


@pytest.mark.parametrize("start", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xd8\xff\xe0\0\x10JFIF"])
def test_a_picture_of_any_size_is_another_kind_of_file(start):
    for seed, size in enumerate([300] * 20 + [5000] * 20 + [1_000_001]):
        with pytest.raises(Refusal, match="kind of file"):
            read(start + random.Random(seed).randbytes(size))


def test_the_terminal_names_the_encoding_that_it_assumes():
    path = FOLDER / "big5_no_moves.pgn"
    assert "Big5 was assumed" in run("read", path).stderr
    chosen = run("read", path, "--encoding", "Big5")
    assert (chosen.returncode, chosen.stderr) == (0, "")
    assert "unknown encoding" in run("read", path, "--encoding", "big6").stderr


def random_xqf(chance, version):
    """Write a tree of random moves, with comments whose GBK bytes include braces."""
    header = bytearray((FOLDER / "xqf.xqf").read_bytes()[:1024])
    header[2], header[51] = version, 2
    header[304:309] = b"\4" + "甲乗".encode("gbk")
    keys, length_key, stream = [0, 0, 0], 0, bytes(32)
    if version > 10:
        header[3], header[8:16] = chance.randrange(256), chance.randbytes(8)
        factor = header[13]
        for index, byte in enumerate(header[13:16]):
            factor = keys[index] = (
                ((((byte * byte * 3 + 9) * 3 + 8) * 2 + 1) * 3 + 8) * factor % 256
            )
        length_key = (header[12] * 256 + header[13]) % 32000 + 767
        masks = [header[12 + n] & header[3] | header[8 + n] for n in range(4)] * 8
        stream = [a & b for a, b in zip(b"[(C) Copyright Mr. Dong Shiwei.]", masks)]
        places = [(place + keys[0]) % 256 for place in header[16:48]]
        turn = (keys[0] + 1) % 32 if version >= 12 else 0
        header[16:48] = places[turn:] + places[:turn]

    def step(move, has_reply, has_choice):
        origin, target = ((ord(move[n]) - 97) * 10 + int(move[n + 1]) for n in (0, 2))
        comment = chance.choice(["", f"亄亇{move}"]).encode("gbk")
        flags = 0x80 if has_reply else 0
        if has_choice:
            flags |= 0x40 if version > 10 else 0x0F
        if comment and version > 10:
            flags |= 0x20
        data = bytes([(origin + 24 + keys[1]) % 256, (target + 32 + keys[2]) % 256, flags, 0])
        has_length = comment or version <= 10
        return data + (
            struct.pack("<I", len(comment) + length_key) + comment if has_length else b""
        )

    def choices(game, depth):
        data, moves = b"", chance.sample(game.legal_moves(), chance.choice([1, 1, 2, 3]))
        for move in moves:
            game.play(move)
            data += step(move, depth > 0, move != moves[-1])
            data += choices(game, depth - 1) if depth else b""
            game.undo()
        return data

    body = step("a0a0", True, False) + choices(Game(), 4)
    return bytes(header) + bytes((byte + stream[n % 32]) % 256 for n, byte in enumerate(body))


def lines_of(match):
    """List every line of a game's exported moves."""
    lines, line, outer = [], [], []
    for word in write_pgn(match).partition("\n\n")[2].split():
        if word == "(":
            outer.append(line)
            line = line[:-1]
        elif word == ")":
            lines.append(line)
            line = outer.pop()
        elif word[0] in "ABCDEFGHI":
            line = line + [word.replace("-", "").lower()]
    return sorted(lines + [line])


@pytest.mark.parametrize("version", [10, 11, 12, 18])
def test_xqf_agrees_with_cchess(tmp_path, version):
    for seed in range(3):
        data = random_xqf(random.Random(seed * 100 + version), version)
        (tmp_path / "a.xqf").write_bytes(data)
        (match,), theirs = read(data), read_from_xqf(str(tmp_path / "a.xqf"))
        assert lines_of(match) == sorted(theirs.dump_iccs_moves())
        assert (match.tags["red"], match.result()) == (theirs.info["red"], theirs.info["result"])
        assert write_pgn(match).count("{亄亇") == count_comments(theirs)


def count_comments(game):
    moves = {id(move): move for line in game.dump_moves() for move in line["moves"]}
    return len([part for part in [game, *moves.values()] if part.annote])


def test_a_damaged_xqf_is_refused_or_understood():
    chance = random.Random(1)
    whole = random_xqf(chance, 18)
    for size in (3, 1024, 1030, len(whole) - 1):
        with pytest.raises(Refusal):
            read(whole[:size])
    for _ in range(60):
        data = bytearray(whole)
        data[chance.choice([chance.randrange(2, 52), chance.randrange(1024, len(data))])] ^= 0x55
        try:
            write_pgn(read(bytes(data))[0])
        except Refusal as cause:
            assert len(str(cause)) < 200


def sample(name):
    return (FOLDER / name).read_bytes()


def plain_xqf(title=b"", comment=b"", mover=0, pieces=None, flags=0):
    """Write a diagram with no moves."""
    header = bytearray(sample("xqf_nbsp_entity.xqf")[:1024])
    header[50] = mover
    header[80 : 81 + len(title)] = bytes([len(title)]) + title
    header[16:48] = pieces or header[16:48]
    return bytes(header) + bytes([24, 32, flags, 0]) + struct.pack("<I", len(comment)) + comment


def assumed_for(data):
    decoded = decode_file(data)
    return decoded.encoding if decoded.is_assumed else ""


def test_the_header_of_an_xqf_diagram_says_who_moves():
    assert [read(plain_xqf(mover=mover))[0].start.split()[1] for mover in (0, 1)] == ["w", "b"]
    with_moves = bytearray(sample("xqf.xqf"))
    with_moves[50] = 1
    assert read(bytes(with_moves))[0].moves[0] == "c3c4"
    black_in_check = bytes([45, 255, 255, 255, 30] + [255] * 15 + [49] + [255] * 11)
    assert read(plain_xqf(pieces=black_in_check))[0].start.startswith("4k4/9/9/9/4R4/9/9/9/9/3K5 b")


def test_an_xqf_that_ends_after_its_first_node_never_passes_for_a_whole_one():
    for data in (sample("xqf.xqf")[:1032], sample("xqf_set_up.xqf")[:1028]):
        with pytest.raises(Refusal, match="cut short"):
            read(data)
    careless = run("read", FOLDER / "xqf_root_promises_a_move.xqf")
    assert careless.stdout.startswith(Game().fen())
    assert "may be cut short" in careless.stderr
    (match,) = read(plain_xqf(comment=b"Look", flags=0xF0))
    assert (match.document.notes, match.document.tags[-1]) == ([(0, "{Look}")], MOVES_MISSING)
    assert MOVES_MISSING not in read(plain_xqf())[0].document.tags
    with pytest.raises(Refusal, match="cut short"):
        read(sample("xqf_half_character.xqf")[:1040])


def test_an_xqf_move_that_leaves_the_board_is_called_damaged():
    with pytest.raises(Refusal, match=r"move 1 for Red .* damaged"):
        read(plain_xqf(flags=0xF0) + bytes([200, 200]) + bytes(6))


def test_an_xqf_that_is_cut_anywhere_is_called_so():
    whole = random_xqf(random.Random(2), 18)
    cuts = [sample("xqf_cut_short.xqf")[:size] for size in (2, 3, 35, 86)]
    cuts += [whole[:size] for size in (4, 50, 1023, 1026, len(whole) // 2 + 512)]
    cuts += [b"XQ\x0c" + bytes(range(130, 200)) + b" (", sample("xqf_nbsp_entity.xqf")[:1050]]
    for data in cuts:
        with pytest.raises(Refusal, match="XQF file is damaged or cut short"):
            read(data)
    for title in (b"XQ\r\n", b"XQ\n", b"XQ club\n"):
        assert read(title + b"1. h2e2")[0].moves == ["h2e2"]


def test_a_file_with_no_pieces_is_quoted_and_no_fen_is_blamed():
    nowhere = f"[DhtmlXQ_title]Preface[/DhtmlXQ_title][DhtmlXQ_binit]{'9' * 64}[/DhtmlXQ_binit]"
    causes = {
        sample("xqf_text_only.xqf"): "text and no position: “第一章 本章讲中炮的用法。”",
        nowhere.encode(): "text and no position: “Preface”",
        plain_xqf(pieces=b"\xff" * 32): "board is empty",
        plain_xqf(pieces=b"\0" + b"\xff" * 31): "each side needs a general",
    }
    for data, cause in causes.items():
        with pytest.raises(Refusal, match=cause) as caught:
            read(data)
        assert "FEN" not in str(caught.value)


def test_half_a_character_is_left_out():
    (match,) = read(sample("xqf_half_character.xqf"))
    assert ("Site", "东城区青少年活") in match.document.tags
    assert "\ufffd" not in write_pgn(match)
    for encoding, chosen, cut in (
        ("gbk", "", 1),
        ("utf-8", "", 1),
        ("utf-8", "", 2),
        ("big5",) * 2 + (1,),
    ):
        text = "中炮局".encode(encoding)[:-cut]
        (match,) = read(plain_xqf(text, text), chosen)
        assert (match.tags["event"], match.document.notes) == ("中炮", [(0, "{中炮}")])


def test_an_xqf_is_gbk_unless_it_is_plainly_utf_8():
    assert read(sample("xqf_gbk_taken_as_utf8.xqf"))[0].tags["event"] == "图7"
    for title in ("图A", "谢", "全", "陆 1", "平", "残", "炮", "第1", "雪"):
        assert read(plain_xqf(title.encode("gbk")))[0].tags["event"] == title
    for title in ("Cờ tướng", "图7"):
        assert read(plain_xqf(title.encode()))[0].tags["event"] == title
    assert read(plain_xqf("Müller".encode()), "utf-8")[0].tags["event"] == "Müller"


def test_names_in_utf_8_need_no_notice():
    for title in ("Müller", "José", "Cờ tướng", "Иван", "图7", "Łódź"):
        data = f'[Event "{title}"]\n1. h2e2'.encode()
        assert (read(data)[0].tags["event"], assumed_for(data)) == (title, "")


@pytest.mark.parametrize("encoding", ["gb18030", "big5"])
@pytest.mark.parametrize("guess", ["gb18030", "big5", "windows-1252"])
def test_a_guess_is_named_unless_it_gives_chinese_moves(encoding, guess):
    codecs = TerminalCodecs()
    codecs.detect = lambda _data: guess
    decoded = decode_record("炮二平五 馬８進７ ".encode(encoding), codecs)
    named = "" if guess == encoding else guess
    assert (decoded.encoding, decoded.is_assumed) == (named, bool(named))


def test_a_file_that_fits_no_encoding_gives_no_game_until_one_is_named():
    data = '[Red "A"][Black "B"]\n炮二平五 马８进７'.encode("gbk") + b" {\x81 }"
    with pytest.raises(Refusal, match="--encoding"):
        read(data)
    assert read(data, "gbk")[0].moves == ["h2e2", "h9g7"]


def test_a_byte_order_mark_leaves_no_doubt():
    assert assumed_for("1. h2e2 h9g7".encode("utf-16")) == ""


def test_with_nothing_installed_only_the_guess_is_missing():
    def run_bare(*arguments):
        command = [sys.executable, "-S", "-m", "more_games.xiangqi", "read", *arguments]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [pin] = project["dependencies"]
    refused = run_bare(FOLDER / "big5_no_moves.pgn")
    assert refused.returncode == 1
    assert f"pip install {pin}\n" in refused.stderr
    assert run_bare(FOLDER / "big5_no_moves.pgn", "--encoding", "big5").returncode == 0
    assert run_bare(FOLDER / "xqf.xqf").returncode == 0


def test_gbk_in_an_xqf_needs_no_notice_but_big5_does():
    for name in ("xqf_half_character.xqf", "xqf_set_up.xqf", "xqf_gbk_taken_as_utf8.xqf"):
        assert assumed_for(sample(name)) == ""
    assert assumed_for(plain_xqf("中炮對屏風馬".encode("big5"))) == "gb18030"


def test_an_xqf_comment_shows_no_html():
    assert read(sample("xqf_nbsp_entity.xqf"))[0].document.notes == [(1, "{Central cannon.}")]


def test_each_frame_of_a_page_is_a_game():
    games = [
        (m.tags["red"], m.tags["black"], m.moves)
        for m in read(sample("dhtmlxq_several_iframes.html"))
    ]
    assert games == [("Ann", "Bo", ["h2e2", "h9g7"]), ("Cy", "Di", ["c3c4", "g6g5", "b0c2"])]


def test_a_header_or_a_note_that_names_a_move_is_a_comment():
    moves = ["g0e2", "b7e7", "b0c2", "b9c7", "a0b0"]
    (match,) = read(sample("text_opening_name.txt"))
    assert (match.moves, match.tags["red"], match.tags["black"]) == (moves, "丙某", "丁某")
    (match,) = read(sample("text_note_names_a_move.txt"))
    note = "{此处也可以考虑别的次序，马二进三，同样站得住。}"
    assert (match.moves, match.document.notes) == (moves, [(3, note)])


@pytest.mark.parametrize("slip", ["马二迸三 ", "马二迸三，", "好 h2e2 ", "zz9 ", "1-0 zz9 h2e2 "])
def test_a_long_line_of_slips_is_not_searched_again_for_each(slip, monkeypatch):
    searches = []
    search = words.text_from
    monkeypatch.setattr(words, "text_from", lambda *args: searches.append(args) or search(*args))
    assert read("1. h2e2 好棋。".encode())[0].moves == ["h2e2"]
    assert len(searches) == 1
    with pytest.raises(Refusal, match="move 1 for Black"):
        read(("1. h2e2 " + slip * 300).encode())
    assert len(searches) <= 3


@pytest.mark.parametrize("slip", ["马二迸三 ", "马二迸三\n", "zz9\n", "2. 炮二乎五 马8迸7\n"])
@pytest.mark.parametrize("start", ['[Red "a"]\n', "标题：a\n", "*\n1. ", "1. "])
def test_of_a_game_full_of_slips_only_the_end_is_looked_for(slip, start, monkeypatch):
    looks = []
    look = words.pieces_of
    monkeypatch.setattr(words, "pieces_of", lambda word: looks.append(word) or look(word))
    bad, good = finish(split_games(f"1. h2e2 h9g7\n{slip * 20_000}\n{start}c3c4 g6g5"))
    assert len(looks) < 1000
    with pytest.raises(Refusal, match=r"move 2 for Red .* is not a move"):
        read_game(bad, 1)
    assert read_game(good, 2).moves == ["c3c4", "g6g5"]
