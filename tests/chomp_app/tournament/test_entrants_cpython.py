"""Who enters with which file."""

import json
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from bots import bot, zipped
from chomp_app.bots.draft import STARTER
from chomp_app.tournament import roster
from chomp_app.tournament.cpython import download
from chomp_app.tournament.cpython.download import files_at, in_memory
from chomp_app.tournament.cpython.entrants import Entrants
from gamekit.language import Refusal
from gamekit.seeded import Random

CLASSES = Path(__file__).with_name("classes")
EXPECTED = json.loads((CLASSES / "expected.json").read_text("utf-8"))
BOT = bot()
MOODLE = "{}_assignsubmission_file_/"


def read(files):
    """A list of names stands for plain bots."""
    files = files if isinstance(files, dict) else dict.fromkeys(files, BOT)
    return Entrants(in_memory({"class.zip": zipped(files)}))


def paths(files):
    return {entrant.name: entrant.path for entrant in read(files).all}


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"about"}))
def test_each_platforms_download_as_a_zip_a_folder_and_a_folder_in_a_folder(name, tmp_path):
    with zipfile.ZipFile(CLASSES / name) as archive:
        archive.extractall(tmp_path / "7B" / "Chomp")
    for place in (CLASSES / name, tmp_path / "7B" / "Chomp", tmp_path):
        entrants = Entrants(files_at(place)).all
        assert [entrant.name for entrant in entrants] == sorted(EXPECTED[name]["entrants"])
        for entrant in entrants:
            assert b"raise" not in entrant.files[entrant.main]  # As every older version does.
    if name == "canvas.zip":
        assert sorted(entrants[0].files) == ["mybot.py", "tools.py"]


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (["bot_anna.py", "bot_bo.py", "mybot.py", "mybot (6).py"], None),
        (["anna-berg/mybot.py", "anna-ek/mybot.py"], ["anna-berg", "anna-ek"]),
        (["group_101_anna.py", "group_101_bo.py", "a.b.py"], None),
        (["class_2025_2026/a/x.py", "class_2025_2026/b/y.py"], ["a", "b"]),
        (["ekbo_1_100_a.py", "ekbo_2_101_a.py", "LATE_3_102_a.py"], ["3", "ekbo", "ekbo (2)"]),
        ([MOODLE.format(f"Bo Ek_{n}") + "a.py" for n in (1, 2)], ["Bo Ek", "Bo Ek (2)"]),
        (["Bo_1_assignsubmission_file/a.py", "Cia_2_assignsubmission_file_a.py"], ["Bo", "Cia"]),
        ([f"A_b_{u}_attempt_2026-03-02-10-15-00_a.py" for u in ("c_d", "e")], ["c_d", "e"]),
        (["Submitted files/Bo/T/a.py", "Submitted files/Cia/T/Version 1/a.py"], ["Bo", "Cia"]),
        (["Bo/T/Version 1/a.py", "Bo/T/Version 2/a.py"], ["Bo"]),
        (["7B\\A\u030asa\\mybot.py", "7B\\Bo\\mybot.py", "__MACOSX/7B/._a.py"], ["Bo", "Åsa"]),
        (["anna.py", "anna.ipynb", "bo.py.txt", "(easy).py"], ["(easy).py", "anna", "bo"]),
    ],
)
def test_a_pupil_is_the_part_of_the_path_that_differs(files, names):
    assert list(paths(files)) == (names or sorted(name[:-3] for name in files))


@pytest.mark.parametrize(
    ("older", "newest"),
    [
        ("bo/mybot.py", "bo/mybot (2).py"),
        ("bo/mybot (2).py", "bo/mybot (10).py"),
        ("bo/bot9.py", "bo/bot10.py"),
        ("bo/T/Versjon 9/mybot.py", "bo/T/Versjon 10/other.py"),
        ("bo/backup2/mybot.py", "bo/mybot.py"),
        ("bo/random_bot.py", "bo/MyBot.py"),
        ("bo/mybot_v2.py", "bo/mybot.py"),
        ("bo/bot_old.py", "bo/bot_final.py"),
        ("bo/test_smart.py", "bo/smart.py"),
        ("bo_1_100_mybot.py", "bo_LATE_1_200_mybot-1.py"),
        ("bo_1_999_a.py", "bo_1_1000_b.py"),
        ("T_bo_attempt_2026-03-02-10-15-00_mybot.py", "T_bo_attempt_2026-03-03-08-00-00_b.py"),
    ],
)
def test_the_newest_version_plays_and_the_other_is_listed(older, newest):
    for order in ([older, newest], [newest, older]):
        found = read([*order, "cia.py"])
        assert [entrant.path for entrant in found.all] == [newest, "cia.py"]
        assert found.left_out == [(older, "left_other_version")]


def test_a_bot_that_came_with_the_task_gives_way_to_the_pupils_own():
    files = {f"task-one-{user}/random_bot.py": BOT for user in "ab"}
    files |= {"task-one-a/best.py": bot("pass"), "task-one-b/zzz.py": bot("1")}
    assert paths(files) == {"a": "task-one-a/best.py", "b": "task-one-b/zzz.py"}
    for starter, users in ((BOT, "abc"), (STARTER, "ab")):
        files = {f"{user}/mybot.py": starter for user in users} | {"a/best.py": bot("pass")}
        assert list(paths(files).values())[:2] == ["a/best.py", "b/mybot.py"]


def test_a_file_that_was_not_handed_in_again_is_still_there():
    files = {f"Bo/Version {n}/mybot.py": BOT + str(n) for n in (1, 2, 3)}
    files |= {f"Bo/Version {n}/tools.py": str(n) for n in (1, 2)}
    assert read(files).all[0].files == {"mybot.py": BOT.encode() + b"3", "tools.py": b"2"}


def test_a_main_file_may_take_its_function_from_the_pupils_own_helper():
    files = {"a/mybot.py": "from brain import choose_bite", "a/brain.py": BOT, "b.py": BOT}
    assert paths(files)["a"] == "a/mybot.py"
    assert not read(files).left_out
    assert paths(files | {"a/mybot.py": "print(1)"})["a"] == "a/brain.py"


def test_each_bot_gets_its_own_files_and_no_others():
    files = {
        "anna.py": bot("open('data/book.json')", top="import tools, bo, eva"),
        "tools.py": "import more",
        "more.py": "",
        "data/book.json": "",
        "bo.py": BOT,
        "marks.csv": "",
        "cia_1_100_mybot-1.py": BOT,
        "cia_1_101_tools-2.py": "new",
        "cia_1_102_report.pdf": "",
        "cia_1_103_chomp_core-1.py": "",
        "eva_2_104_secret.py": "",
        "dan/src/mybot.py": BOT,
        "dan/lib/__init__.py": "",
        "dan/c:x.txt": "",
        "dan/.git/config": "",
    }
    found = read(files)
    assert {entrant.name: sorted(entrant.files) for entrant in found.all} == {
        "anna": ["anna.py", "data/book.json", "more.py", "tools.py"],
        "bo": ["bo.py"],
        "cia": ["mybot-1.py", "mybot.py", "tools-2.py", "tools.py"],
        "dan": ["c_x.txt", "lib/__init__.py", "src/mybot.py"],
    }
    assert found.left_out == [
        ("cia_1_103_chomp_core-1.py", "left_rules"),
        ("eva (secret.py)", "left_no_bot"),
    ]


def test_a_pupils_own_zip_is_opened_and_a_copy_of_the_download_is_not():
    own = zipped({"bot/mybot.py": BOT, "bot/tools.py": ""})
    assert list(paths({"anna_1_100_a.zip": own, "bo_2_101_a.py": BOT})) == ["anna", "bo"]
    assert list(paths({"anna.zip": own, "bo.zip": own})) == ["anna", "bo"]
    assert list(paths({MOODLE.format("Anna_1") + "a.zip": own, "bo.py": BOT})) == ["Anna", "bo"]
    found = read({"anna.py": BOT, "bo.py": BOT, "download.zip": own})
    assert found.left_out == [("download.zip", "left_zip")]


def test_whoever_is_missing_is_named_with_the_reason():
    files = {
        "Bo_2_assignsubmission_onlinetext_/onlinetext.html": "def choose_bite",
        MOODLE.format("Cia_3") + "bot.py": "def chose_bite(bar): pass",
        MOODLE.format("Dan_4") + "bot.py": "# å\n".encode("cp1252") + BOT.encode(),
        MOODLE.format("Eva_5") + "bot.ipynb": '{"cells": [{"source": "def choose_bite',
        "fia.py": "def chose_bite(bar): pass",
        "gun.py": "# Thanks to fia\n" + BOT,
        "task.txt": "Write a function\ndef choose_bite(bar):\nand hand it in.",
        "a/../../out.py": BOT,
    }
    found = read(files)
    assert [entrant.name for entrant in found.all] == [
        "Dan",
        "Eva",
        "gun",
    ]  # They will be told why.
    assert dict(found.left_out) == {
        "Bo (onlinetext.html)": "left_no_bot",
        "Cia (bot.py)": "left_no_bot",
        "fia.py": "left_no_bot",
        "task.txt": "left_no_bot",
        "a/../../out.py": "left_outside",
    }


def test_a_zip_past_the_limit_is_refused_before_anything_is_unpacked(monkeypatch):
    for module in (download, roster):
        monkeypatch.setattr(module, "MOST_MEGABYTES", 1)
        monkeypatch.setattr(module, "MOST_FILES", 50)
    half = zipped({"a.py": "#" * 600_000})
    many = dict.fromkeys(map(str, range(51)), "")
    for files in ({"a.py": "#" * 1_000_001}, {"a.zip": half, "b.zip": half}, many):
        with pytest.raises(Refusal, match="more than 1 MB or 50 files"):
            in_memory({"class.zip": zipped(files)})


def test_a_zip_that_understates_its_size_is_not_unpacked():
    size = 50_000_000
    data = zipped({"a.py": "#" * size}).replace(size.to_bytes(4, "little"), b"\x09\0\0\0")
    tracemalloc.start()
    found = Entrants(in_memory({"class.zip": data}))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert ("a.py", "left_unreadable") in found.left_out
    assert peak < size / 10


def test_a_damaged_zip_is_refused_or_read_as_far_as_it_goes():
    whole = (CLASSES / "moodle.zip").read_bytes()
    with pytest.raises(Refusal, match="Download it again"):
        in_memory({"class.zip": whole[:-30]})
    random = Random(1)
    causes = set()
    for _ in range(1500):
        data = bytearray(whole)
        data[random.below(len(data))] = random.below(256)
        try:
            found = Entrants(in_memory({"class.zip": bytes(data)}))
        except Refusal as cause:
            causes.add(cause.key)
            continue
        causes |= {cause for _, cause in found.left_out}
        assert not [
            name for entrant in found.all for name in entrant.files if ".." in name.split("/")
        ]
    assert {"bad_zip", "left_unreadable"} <= causes
