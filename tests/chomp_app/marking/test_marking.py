from checks import IS_MICROPYTHON, mutations
from chomp_app.marking import pile
from chomp_driving import Chomp
from classroom import LOSS, WIN, marked, paste, play, pupil, rows, word
from gamekit.fields import escape
from gamekit.seeded import Random

ALVA = word("Alva", [LOSS, WIN])
BO = word("Bo", [LOSS], work="2")
ALVAS_ROW = ["Alva", "won 2", "untried 0"]
BOS_ROW = ["Bo", "not_won 1", "untried 0"]


def link(handed_in):
    return f"https://a.example/chomp/#handin={handed_in}&v=2"


def wrapped(text, width, mark):
    return mark.join([text[start : start + width] for start in range(0, len(text), width)])


def report(teacher):
    return " ".join([teacher.texts.tell("en", part) for part in teacher.mode("marking").report])


def test_hand_ins_are_found_in_whatever_carries_them():
    for carry in (
        lambda text: f"Hi! I won 2 of 2 <{text}>, bye.",
        lambda text: text.replace("#", "%23").replace("&", "&amp;") + "?utm_source=mail",
        lambda text: "https://filter.example/?url=" + escape(escape(text)) + "&data=5",
        lambda text: f'<p><a href="{text}">{text[:60]}…</a></p>',
        lambda text: wrapped(text, 20, "<wbr>"),
        lambda text: wrapped(text, 31, '</span></p>\n<p class="a"><span>&gt; '),
        lambda text: wrapped(text.replace("=", "=3D"), 70, "=\r\n"),
        lambda text: wrapped(text, 1, "\x00"),
        lambda text: f'"2026-12-01","a@b.se","n < m\n{text}"\r\n',
    ):
        text = carry(link(ALVA)) + "\n" + carry(link(BO))
        assert rows(marked(text)) == [ALVAS_ROW, BOS_ROW], text


def test_a_line_break_may_fall_anywhere():
    random = Random(1)
    text = f"<{link(ALVA)}>"
    for cut in range(0, len(text), 7 if IS_MICROPYTHON else 1):
        broken = text[:cut] + random.choice(["\n", "\r\n> ", " ", "\u200b", "\n>> "]) + text[cut:]
        assert rows(marked(broken)) == [ALVAS_ROW], broken
        teacher = Chomp()
        assert teacher.state.open_code(broken + " " + link(BO), "chomp")
        assert rows(teacher) == [ALVAS_ROW, BOS_ROW], broken


def test_one_that_is_cut_off_is_listed_until_it_comes_whole():
    for length in range(16, len(ALVA), 9 if IS_MICROPYTHON else 1):
        teacher = marked(link(ALVA)[: 32 + length] + "\nSent from my phone\n" + link(BO))
        teacher.reload()
        whole, cut = rows(teacher)
        assert whole == BOS_ROW
        assert cut == ["Alva"] or (length < 30 and len(cut) == 1), length
        paste(teacher, ALVA)
        assert rows(teacher) == [ALVAS_ROW, BOS_ROW]


def test_damage_never_changes_a_result():
    for damaged in mutations(ALVA, Random(2), 30 if IS_MICROPYTHON else 400):
        found = [row for row in rows(marked(damaged + "\n" + BO)) if len(row) > 1]
        assert found in ([BOS_ROW], [ALVAS_ROW, BOS_ROW]), damaged


def test_a_later_hand_in_replaces_an_earlier_one_in_any_order():
    game = pupil("Alva")
    play(game, wins=False)
    early = game.send()
    game.do("start_over")
    play(game)
    late = game.send()
    for texts in ([early, late], [late, early], [late + early + late]):
        teacher = Chomp()
        for text in texts:
            paste(teacher, text)
        assert rows(teacher) == [ALVAS_ROW]


def test_two_pupils_with_one_name_stay_two():
    first, second = pupil("Alva"), pupil("Alva", seed=2)
    play(first)
    assert rows(marked(first.send() + second.send())) == [
        ["Alva (1)", "won 1", "untried 0"],
        ["Alva (2)", "untried 0", "untried 0"],
    ]


def test_results_come_from_the_moves_alone():
    for tries, result in (
        ([WIN], "won 1"),
        (["1:23,22"], "not_won 1"),
        (["1:13,12,21"], "flagged 1"),  # The computer's 22 would have won.
        (["1:21,13,12"], "flagged 1"),
        (["1:23,21,12"], "won 1"),  # In a trap, every bite of the computer's loses.
        (["1:21,13,12", WIN], "flagged 2"),
        (["1:23,23"], "flagged 1"),
        (["1:11"], "flagged 1"),
        ([WIN + ",12"], "flagged 1"),
        (["1:"], "flagged 1"),
        (["7:23"], "flagged 1"),
    ):
        text = "Eve – Chomp, Friday: 2 of 2 won (tries: 2).\n" + word("Eve", tries)
        teacher = marked(text)
        assert rows(teacher) == [["Eve", result, "untried 0"]], tries
        teacher.do("open_try", 0, 0)
        teacher.settle()
        assert teacher.status()[0].startswith("Eve: task 1")


def test_no_honest_pupil_is_flagged():
    random = Random(3)
    for seed in range(2 if IS_MICROPYTHON else 25):
        game = pupil("Alva", "tasks=3x4;d36;4,3,2", seed)
        tasks = game.mode("tasks")
        for _ in range(40):
            if tasks.match.winner() or not random.below(8):
                game.do("choose", random.below(3))
                game.do("start_over")
            row = random.below(len(tasks.bar()))
            col = random.below(len(tasks.bar()[row]))
            if row or col:
                game.bite_at((row, col))
                game.settle()
        [row] = marked(game.link()).mode("marking").table.rows
        for task, mark in enumerate(row.marks):
            endings = {"won_you": "won", "won_computer": "lost", "": "unfinished"}
            played = [endings[record.result] for record in tasks.work.tries_at(task)]
            assert [verdict["outcome"] for verdict in mark.tries] == played


def test_a_replay_opens_at_its_mistake_even_if_the_pupil_gave_up():
    teacher = marked(word("Alva", [LOSS, "1:23,22,21"]))
    teacher.do("open_try", 0, 0)
    teacher.settle()
    marking = teacher.mode("marking")
    assert marking.marks() == [((0, 2), "win"), ((1, 0), "wrong")]
    assert teacher.status()[1].startswith("Alva throws the win away. Block 13")
    teacher.do("open_other_try", 0)
    teacher.settle()
    assert marking.marks() == [((1, 2), "win"), ((1, 0), "wrong")]


def test_the_three_commonest_mistakes_count_pupils_and_open_in_explore():
    tries = [["1:13"] * 9, ["1:21", "2:33"], ["1:21", "2:33"], ["1:21", "1:23,22,21"], ["2:23"]]
    tries.append(["1:23,22,21"])
    words = [word("A", one, work=str(number)) for number, one in enumerate(tries)]
    teacher = Chomp("moves=55")
    paste(teacher, " ".join(words))
    mistakes = teacher.mode("marking").table.commonest_mistakes()
    assert [(one.position.shape, one.bite, one.pupils) for one in mistakes] == [
        ([3, 3], (1, 0), 3),
        ([3, 1], (1, 0), 2),
        ([3, 3, 3], (2, 2), 2),
    ]
    teacher.follow("&".join([f"{key}={value}" for key, value in mistakes[1].explore_fields()]))
    assert (teacher.state.mode, teacher.state.shown().shape()) == ("explore", [3, 1])
    assert teacher.moves() == "55"


def test_marking_touches_nothing_of_the_teachers_own():
    teacher = Chomp("moves=55&lesson=3x4")
    teacher.settle()
    teacher.save()
    before = dict(teacher.storage.items)
    teacher.follow(f"handin={ALVA}&v=2")
    paste(teacher, word("Bo", ["1:23,14"], code="reach=3x5"))
    teacher.do("open_try", 0, 0)
    teacher.settle()
    assert "replay" in teacher.bite(12)
    teacher.save()
    changed = [key for key, text in teacher.storage.items.items() if before.get(key) != text]
    assert {key[len("chomp/v4/chomp/") :].split("/")[0] for key in changed} == {
        "",
        "look",
        "marking",
    }


def test_each_homework_has_a_table_that_stays_until_it_is_deleted():
    teacher = marked(ALVA + word("Cia", ["1:22"], code="tasks=2x2") + BO)
    assert "for another homework (1)" in report(teacher)
    teacher.reload()
    assert rows(teacher) == [ALVAS_ROW, BOS_ROW]
    teacher.do("delete_table")
    assert rows(teacher) == [["Cia", "not_won 1"]]
    teacher.take_offer()
    assert rows(teacher) == [ALVAS_ROW, BOS_ROW]
    teacher.do("remove_row", 0)
    teacher.reload()
    assert rows(teacher) == [BOS_ROW]
    other_device = marked(ALVA)
    other_device.from_file(teacher.to_file())
    assert rows(other_device) == [ALVAS_ROW, BOS_ROW]


def test_what_is_not_taken_in_is_told_and_changes_nothing():
    teacher = marked(ALVA)
    paste(teacher, "size=2x2&moves=22,12,21")
    assert "no hand-in" in report(teacher)
    assert "single games" in report(teacher)
    limit = pile.MOST_LETTERS
    pile.MOST_LETTERS = len(ALVA)
    try:
        paste(teacher, BO)
    finally:
        pile.MOST_LETTERS = limit
    assert "nothing was added" in report(teacher)
    assert rows(teacher) == [ALVAS_ROW]


def test_the_table_as_a_spreadsheets_rows():
    teacher = marked(word("Alva", [LOSS, WIN, LOSS], answer="Because") + BO[:50])
    head, alva, cut = teacher.mode("marking").table.cells(teacher.say)
    assert head[2:5] == ["Task 1 (2×3)", "Task 1 (2×3): won at try", "Task 1 (2×3): tries"]
    assert alva == ["Alva", 1, "won", 2, 3, "not tried", "", 0, "Because"]
    assert cut == ["Bo", "cut off"] + [""] * 7
