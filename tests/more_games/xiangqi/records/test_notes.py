"""Annotated text: a move in a note is never played, and a move of the game is never passed over."""

from checks import IS_MICROPYTHON, check_survives_damage, refusal
from gamekit.seeded import Random
from more_games.xiangqi.records.games import write_pgn
from tests.more_games.xiangqi.records.test_games import read, read_all

NAMES = ["炮二平五", "马８进７", "马二进三", "车９平８", "车一平二", "马２进３"]
MOVES = ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7"]
# Each names moves that would be legal, for either side.
NOTES = [
    "如改走卒７进１，兵七进一，红方易走。",
    "此处也可以考虑别的次序，兵三进一，同样站得住。",
    "如改走 兵七进一 卒７进１ 双方平稳",
    "若卒３进１，则兵三进一，黑方不利",
    "平炮兑车，正着。如兵七进一，卒７进１，黑优。",
    "兵七进一也是一种选择。",
    "另有两种下法：(1)兵七进一；（２）兵三进一，卒３进１。",
    "红方准备兵七进一（或兵三进一），活通马路。",
    "【变着 兵七进一 卒７进１】",
    "如改走 9.兵七进一 卒７进１ 10.马八进七，另有变化。",
    "好棋！抢占要道。",
]
WRAPPED_NOTES = [
    "如改走卒７进１，\n兵七进一，红方易走。",
    "如改走\n兵七进一，卒７进１，\n马八进七，红方易走。",
    "有两种走法：\n（1）兵七进一，卒７进１，均势。\n（2）兵三进一，卒３进１，红优。",
    "兵七进一，卒７进１，马八进七，红方易走。",
    "注：如兵七进一，卒７进１。",
    "Also good is P7+1, and then P7+1 follows.",
]


def annotated(notes, names=NAMES, has_numbers=True, gap="\n"):
    """Write the game as books do. `notes` has the note after each ply that has one."""
    text = ""
    for ply, name in enumerate(names):
        if has_numbers and ply % 2 == 0:
            text += f"{ply // 2 + 1}."
        elif has_numbers and ply - 1 in notes:
            text += f"{ply // 2 + 1}. ………… "
        text += name
        if ply in notes:
            text += gap + notes[ply] + "\n"
        else:
            text += "\n" if ply % 2 else " "
    return text


def comments(match):
    return "".join([note[1:-1] for _, note in match.document.notes]).replace(" ", "")


def check(text, note):
    (match,) = read_all(text)
    assert match.moves == MOVES, text
    assert comments(match) == note.replace("\n", "").replace(" ", ""), text


def test_a_note_on_lines_of_its_own_after_any_move():
    for note in NOTES + WRAPPED_NOTES:
        for ply in (2, 3, 5):
            check(annotated({ply: note}), note)
            check(annotated({ply: note}, has_numbers=False), note)


def test_a_note_in_the_line_of_its_move():
    for note in NOTES[:5] + NOTES[6:] + WRAPPED_NOTES[:2]:
        for ply, gap in ((0, " "), (1, "，"), (3, ""), (5, "　")):
            check(annotated({ply: note}, gap=gap), note)


def test_a_whole_annotated_game_in_one_line():
    for note in NOTES[:2] + NOTES[4:5] + NOTES[6:]:
        for has_numbers in (True, False):
            text = annotated({1: note, 2: note}, has_numbers=has_numbers, gap=" ")
            check(text.replace("\n", " "), note * 2)


def test_a_move_that_is_talked_of_after_a_whole_round():
    for rest in ("兵七进一也可以。", "卒７进１更稳。"):
        check(annotated({3: rest}, gap=" "), rest)
    check(annotated({3: "2.马二进三是正着。"}), "2.马二进三是正着。")
    check(annotated({2: "是正着。"}, gap=""), "是正着。")


def test_a_note_with_a_numbered_variation():
    for ply, note in (
        (3, "如改走：\n2. ………… 卒７进１\n3.兵七进一 马２进３\n红方易走。"),
        (3, "红方如改走：\n3.兵七进一 卒７进１"),
        (3, "另一种次序如下。\n2.兵七进一 卒７进１\n双方平稳。"),
        (1, "黑方也可改走：\n1. …… 炮８平５\n成顺炮。"),
        (5, "如改走：\n3. …… 卒７进１\n4.兵七进一 马２进３\n红方易走。"),
    ):
        check(annotated({ply: note}), note)


def test_the_next_number_shows_that_a_line_is_a_note():
    for note in ("兵七进一 卒７进１ 比较常见", "软件推荐 兵七进一", "红马进三后，黑方难走。"):
        for ply in (2, 3):
            check(annotated({ply: note}), note)


def test_notes_after_the_result():
    note = "车一平二是本局的胜着。\n如改走：\n3.兵七进一 卒７进１\n4.马八进七 马２进３"
    check(annotated({}) + "红胜\n" + note, note)


def test_the_reply_on_a_line_of_its_own_is_played():
    for reply in ("车９平８", "车９平８ 出车正着", "车９平８，好棋", "………… 车９平８"):
        for note in ("如兵七进一，卒７进１，均势。", "卒７进１也是黑方的选择。", "黑方应以："):
            text = f"1.炮二平五 马８进７\n2.马二进三\n{note}\n{reply}\n3.车一平二 马２进３"
            if reply[-1] == "８" or note[-1] == "。":
                assert read(text).moves == MOVES, text
    assert read("\n".join([name + "，好棋。" for name in NAMES])).moves == MOVES
    by_plies = [f"{ply}. {name}\n{NOTES[0]}" for ply, name in enumerate(NAMES, 1)]
    assert read("\n".join(by_plies)).moves == MOVES


def test_a_last_note_adds_no_move():
    for note in (
        "红方接下来最常见的走法是\n兵七进一。",
        "下一步伏有\n兵七进一 的先手。",
        "兵七进一 是常见应法",
        "黑方认负，因为以下\n4.兵七进一 卒７进１，红胜。",
        "红方有两种选择：\n(1)兵三进一 卒３进１\n(2)兵七进一 卒７进１",
        "红方有两种选择：\n1、兵三进一，局势平稳。\n2、兵七进一，红优。",
        "[1] 兵七进一 卒７进１ 是正常发展。",
    ):
        check(annotated({5: note}), note)


def test_a_last_note_takes_no_move():
    start = "1.炮二平五 马８进７ 2.马二进三 车９平８"
    for note in (
        " 也可走卒7进1 ",
        "，如卒７进１，红方易走；",
        "，黑方出车，",
        "；",
        "：出车。",
        "\n实战：",
    ):
        assert read(start + note + "3.车一平二 马２进３").moves == MOVES, note
    for ending in ("\n3.车一平二\n红方出车。\n马２进３黑方跳马。", "\n第3回合：车一平二 马２进３"):
        assert read(start + ending).moves == MOVES, ending
    in_brackets = "（1）炮二平五 马８进７\n（2）马二进三 车９平８\n（3）车一平二 马２进３"
    assert read(in_brackets + " 黑方跳马。").moves == MOVES
    for text in (
        in_brackets.replace("２进", "２近"),
        start + " 3.车一平二 正着。 马２近３",
        start + "\n3.车一平二\n红方出车。\n……马２近３，黑方跳马。",
        "炮二平五 马８进７\n红胜\n相三近五 炮８平４\n马二进三 马８进７",
    ):
        assert "近" in refusal(read_all, text)


def test_no_header_line_makes_a_game():
    headers = (
        "布局: A10 中炮进七兵对示例",
        "布局：炮二平五 马８进７",
        "开局: 1.炮二平五 马８进７",
        "台次: a1",
        "ECCO: B20",
        "Opening: C2=5 H8+7",
        "ECCO B20",
        "B20 中炮对左三步虎",
        "炮二平五对马８进７ 第一局",
        "第1局 炮二平五 对 屏风马",
    )
    for header in headers:
        text = f"标题: 甲 对 乙\n{header}\n红方: 甲\n{annotated({})}"
        for games in (
            read_all(text),
            read_all(text * 2)[1:],
            read_all(header + "\n" + annotated({})),
        ):
            assert [match.moves for match in games] == [MOVES], header
        assert read(text).tags == {"event": "甲 对 乙", "red": "甲"}, header
    assert read("红方: 甲\n着法：" + annotated({})).moves == MOVES


def test_moves_that_stand_only_in_headers_are_no_empty_game():
    for text in (
        "标题: 甲\n紅方: 炮二平五，中炮開局。",
        "标题: 炮二平五 马８进７\n日期: 2020",
        '[Event "炮二平五"]\n[Result "*"]',
    ):
        assert "“炮二平五" in refusal(read, text), text
    assert read('[Red "a1a2"]\n[Black "乙"]').moves == []
    assert read('[Event "帅五进一"]\n[FEN "3k5/9/9/9/9/9/9/9/R8/4K4 w"]').moves == []


def test_a_move_with_its_side_as_a_label_is_never_passed_over():
    start = "1.炮二平五 马８进７\n"
    lines = {
        "红方：炮二平五\n黑方：马８进７\n红方：马二进三\n黑方：车９平８": 1,
        "红方：甲\n黑方：乙\n红方：炮二平五\n黑方：马８进７": 3,
        "红方：炮二平五\n黑方：马８进７\n兵七进一 卒７进１": 1,
        "红方：炮二平五\n黑方：马８进７\n2.马二进三 车９平８": 1,
        "紅: 炮二平五 黑: 馬8進7\n紅: 馬二進三 黑: 車9平8": 1,
        "第1回合 红方：炮二平五，黑方：马８进７。": 1,
        start + "红方：马二进三\n黑方：车９平８": 2,
        start + "第2回合\n红：马二进三！\n1-0": 3,
        "1.炮二平五\n黑方：马８进７\n2.马二进三": 2,
    }
    for text, line in lines.items():
        cause = refusal(read_all, text)
        assert f"line {line} has a label" in cause, (text, cause)
        assert "Game 1" in cause, (text, cause)
    for name in ("马三进", "马进三", "马平五", "车一平"):
        assert read(f"红方：{name}\n炮二平五 马８进７").tags == {"red": name}
    # A move number shows that these are a player's name and a note.
    named = read("红方：炮二平五\n黑方：乙\n1.兵七进一")
    assert (named.moves, named.tags["red"]) == (["c3c4"], "炮二平五")
    assert read(annotated({1: "红方：兵七进一", 2: "黑：卒７进１"})).moves == MOVES


def test_what_cannot_be_told_is_a_fault_that_names_its_line():
    start = "1.炮二平五 马８进７\n"
    causes = {
        start + "2.马二进三\n黑方应以车９平８，出动主力。\n3.车一平二": "missing before line 4",
        "1.炮二平五 好棋\n2.马二进三": "missing before line 2",
        start + "2.兵七进一 卒７进１\n各跳一马。\n4.车一平二": "missing before line 4",
        start + "红方跳马。\n2. …… 车９平８": "missing before line 3",
        "炮二平五 马８进７\n红方接着跳起右马。\n车９平８": "missing before line 3",
        "实例：1.炮二平五 马８进７\n2.马二进三": "missing before line 2",
        start + "如改走：\n1. …… 炮８平５\n2.马二进三 车９平８": "Line 3 may hold",
        "炮二平五 马８进７\n如改走：\n兵七进一 卒７进１\n马二进三": "Line 3 may hold",
    }
    for text, cause in causes.items():
        assert cause in refusal(read, text), text


def test_among_notes_a_slip_is_still_a_fault_and_the_game_is_still_whole():
    random = Random(20)
    for _ in range(15 if IS_MICROPYTHON else 300):
        gap = random.choice(["\n", " "])
        choices = NOTES + WRAPPED_NOTES if gap == "\n" else NOTES[:5] + NOTES[6:]
        notes = {random.below(6): random.choice(choices) for _ in range(3)}
        assert read(annotated(notes, gap=gap)).moves == MOVES, notes
        names = NAMES[:]
        ply, at = random.below(6), random.below(4)
        slip = random.choice(["迸", "冯", names[ply][at] + "迸"] if at < 3 else ["迸"])
        names[ply] = names[ply][:at] + slip + names[ply][at + 1 :]
        assert refusal(read, annotated(notes, names, gap=gap)), (notes, names)


def test_a_remark_that_trails_off_swallows_no_move():
    for note in ("如图：", "着法如下：", "红方不甘示弱，", "可惜"):
        for has_numbers in (True, False):
            text = annotated({1: note, 2: note, 5: "好棋。"}, has_numbers=has_numbers, gap=" ")
            assert read(text + "1-0").moves == MOVES, text


def test_damaged_annotations_are_refused_or_understood():
    text = "布局: A10\n" + annotated({0: NOTES[6], 1: WRAPPED_NOTES[1], 3: "如：\n2.兵七进一"})
    check_survives_damage(read, write_pgn, text, Random(21), 120)
