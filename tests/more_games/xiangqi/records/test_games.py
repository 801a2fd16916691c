from checks import check_survives_damage, refusal
from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.xiangqi.board import move_name
from more_games.xiangqi.core import Game, read_move
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import Match
from more_games.xiangqi.notation import read_written, write_move
from more_games.xiangqi.records.games import read_game, split_games, write_pgn

OPENING = ["h2e2", "h9g7", "h0g2", "i9h9"]
CHARIOTS = "3k5/9/9/9/R8/9/9/R8/9/4K4 w"
FIVE_SOLDIERS = "3k5/4P4/4P4/4P4/4P4/4P4/9/9/9/4K4 w"
TWO_FILES = "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w"


def read_all(text):
    return [read_game(raw, n + 1) for n, raw in enumerate(finish(split_games(text)))]


def read(text):
    return read_all(text)[0]


def from_fen(fen, text):
    return read(f'[FEN "{fen}"]\n{text}').moves


def test_one_opening_in_every_notation_and_layout():
    texts = [
        "1. 炮二平五 馬８進７ 2. 馬二進三 車９平８",
        "１．砲二平五　马8进7\r\n２．傌二进三　车9平8",
        "1.炮二平五马8进7\r2.马二进三车9平8 红胜",
        "1、炮2平5，馬八進七 2、馬2進3，車九平八",
        "1. Ｃ２＝５ Ｈ８＋７ 2. Ｈ２＋３ Ｒ９＝８",
        "C2.5 n8+7 N2+3 r9.8",
        "1. H2-E2 H9-G7 2. H0-G2 I9-H9 1/2-1/2",
        "h3e3 h10g8 h1g3 i10h10",
        "1. Che2!? Hg7 $1 2. Hg2 ?! Rh9 *",
        "1. Che3 Ng8 2. Ng3 Rh10",
        "\ufeffMy club night\n\n1. h2e2 {h0g2 (\n[x} 1... h9g7 (b9c7 (b7e7) {)}) h0g2 ; i9i8\ni9h9",
        '[Event "a"][Red "b"] 1. h2e2 h9g7 2. h0g2 i9h9 0-1\n=====\nVisit us :) 1. Soon {',
        "1. 炮二平五 马8进7 *\n2. 马二进三 车9平8\n棋谱由 http://example.org/ 生成",
        "1. 炮二平五 马8进7\n2. 马二进三 车9平8\n红先胜",
        "1) C2=5 H8+7 +-\n2) H2+3 R9=8",
        "1.炮二平五马8进72.马二进三车9平8红胜",
        "1.h2e2h9g72.h0g2i9h9",
        "1.C2.5H8+72.H2+3R9.81-0",
        "中炮进三兵\n红先胜\n------\n"
        "1. 炮二平五* 马8进7①\n好棋\n2. 马二进三[1] 车9平8 黑方出车抢占要道",
        "红方：甲\n炮二平五 马8进7\n黑方：意在中路\n马二进三 车9平8\n①如改走马8进9，炮五进四",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "FEN：rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w\nh2e2 h9g7 h0g2 i9h9",
        "FORMAT WXF\nRED a ; 1200 ;;\nSTART{\n 1. C2.5 h8+7 2. H2+3 r9.8 }END",
        "position fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w moves "
        + " ".join(OPENING),
    ]
    for text in texts:
        assert [match.moves for match in read_all(text)] == [OPENING], text


def test_like_pieces_on_a_file():
    cases = [
        (CHARIOTS, ["前車平八", "前车平8", "+R=8", "R+.8"], "a5b5"),
        (CHARIOTS, ["後車進一", "-R+1", "R-+1", "R2a3"], "a2a3"),
        (CHARIOTS, ["車九進四"], "a5a9"),
        (FIVE_SOLDIERS, ["二兵平四", "25=4", "25.4", "Pb=4"], "e7f7"),
        ("3k5/9/4P4/4P4/4P4/9/9/9/9/4K4 w", ["中兵平六", "=P=6", "P..6"], "e6d6"),
        (TWO_FILES, ["後七平八", "后兵七平八", "四兵平八", "-7=8"], "c6b6"),
    ]
    for fen, words, move in cases:
        for word in words:
            assert from_fen(fen, word) == [move], word


def test_tandem_pieces_are_written_and_read_as_the_federation_does():
    names = {
        CHARIOTS: "a5b5 R+.8 a2a1 R--1",
        "3k5/9/6P2/6P2/6P2/9/9/9/9/4K4 w": "g7f7 P+.4 g6f6 P3.4 g5f5 P-.4",
        "3k5/6P2/6P2/6P2/6P2/9/9/9/9/4K4 w": "g8f8 ++.4 g7f7 P+.4 g6f6 P-.4 g5f5 --.4",
        FIVE_SOLDIERS: "e8f8 ++.4 e7f7 P+.4 e6f6 P5.4 e5f5 P-.4",
        "3k5/9/2P3P2/2P3P2/6P2/9/9/9/9/4K4 w": "g7f7 3+.4 g6f6 33.4 g5f5 3-.4 c7d7 7+.6 c6d6 7-.6",
    }
    for fen, text in names.items():
        words = text.split()
        for move, name in zip(words[::2], words[1::2]):
            assert write_move(Game(fen).board, read_move(move))[1] == name
            assert from_fen(fen, "1. " + name) == from_fen(fen, name) == [move], name
    assert from_fen(FIVE_SOLDIERS, "前兵平四") == from_fen(FIVE_SOLDIERS, "+P=4") == ["e8f8"]
    assert from_fen("3k5/9/2P3P2/2P3P2/6P2/9/9/9/9/4K4 w", "33=4") == ["g5f5"]


def test_export_keeps_every_tag_comment_and_variation():
    text = """[Event "a"][ECCO ""][RedTeam "b"][Result "1-0 (time)"]
{Before} 1. 炮二平五! {Two
lines} 馬８進７ (1... 炮８平５ {same} 2. 馬二進三 (2. 車一進一) 馬８進７) (馬２進３) $1
2. 馬二進三 (紅優) (車九進九) ; last"""
    exported = write_pgn(read(text))
    assert exported.split("\n") == [
        '[Game "Chinese Chess"]',
        '[Event "a"]',
        '[ECCO ""]',
        '[RedTeam "b"]',
        '[Result "1-0 (time)"]',
        f'[FEN "{START}"]',
        '[Format "ICCS"]',
        "",
        "{Before}",
        "1. H2-E2 {!} {Two",
        "lines}",
        "1... H9-G7 ( 1... H7-E7 {same} 2. H0-G2 ( 2. I0-I1 ) 2... H9-G7 ) ( 1... B9-C7 ) $1",
        "2. H0-G2 {(紅優)} {(車九進九)} {last}",
        "*",
        "",
    ]
    assert write_pgn(read(exported)) == exported


def test_the_result_and_the_move_numbers_are_the_records():
    exported = write_pgn(read('[FEN "3k5/9/9/9/9/9/R8/9/9/4K4 w"][Result "*"]\n14. a3d3 *'))
    assert '[Result "*"]' in exported
    assert exported.endswith("14. A3-D3\n*\n")


def test_no_slip_in_a_move_is_passed_over():
    random, names = Random(3), ["炮二平五", "馬８進７", "馬二進三", "車９平８"]
    for _ in range(60):
        ply, at, slip = random.below(4), random.below(4), random.choice(["", "迸", "馮"])
        lines = names[:]
        lines[ply] = names[ply][:at] + slip + names[ply][at + 1 :]
        lines[ply] += random.choice(["", " 紅方跳馬保護中兵", "，好棋"])
        if not read_written(lines[ply][:3]):  # 馬進７ is a move, only shorter.
            assert f"move {ply // 2 + 1} for" in refusal(read, "\n".join(lines)), lines


def test_games_after_an_open_comment_or_a_result_are_their_own():
    games = finish(split_games('[Red "a"]\n1. h2e2 {x\n[Red "b"]\nc3c4 {y} *\ng3g4 * 1. a3a4'))
    assert [game.fault for game in games] == ["open_comment", "", "", ""]
    assert [game.words for game in games[1:]] == [["c3c4"], ["g3g4"], ["a3a4"]]


def test_dhtmlxq_with_lines_in_lines():
    fields = {
        "title": 'A "B"',
        "movelist": "77477062",
        "move_0_2_1": "72427967",
        "move_1_3_2": "8988",
        "comment0": "a||b}",
        "comment2_3": "c",
        "comment9": "astray",
    }
    text = "".join(f"[DhtmlXQ_{key}]{value}[/DhtmlXQ_{key}]\n" for key, value in fields.items())
    first, second = read_all(("Look: [DhtmlXQ]" + text + "[/DhtmlXQ]") * 2)
    assert (first.moves, second.tags) == (["h2e2", "h9g7"], {"event": 'A "B"'})
    assert first.document.notes == [
        (0, "{a\nb｝}"),
        (2, "( 1... H7-E7 2. H0-G2 ( 2. I0-I1 {c} ) )"),
    ]
    assert ("Comment9", "astray") in first.document.tags


def test_later_moves_settle_an_unclear_one():
    assert from_fen(CHARIOTS, "車九平八 將4進1 車八退五")[0] == "a5b5"
    assert "More than one" in refusal(from_fen, CHARIOTS, "車九平八 將4進1")


def test_every_move_reads_back_from_its_names():
    random = Random(9)
    for fen in (None, FIVE_SOLDIERS, TWO_FILES):
        game = Game(fen)
        while len(game.played) < 40 and not game.outcome():
            move = random.choice(game.legal_moves())
            for name in write_move(game.board, read_move(move)):
                found = read_written(name).matching_moves(game.board, 0)
                assert [move_name(code) for code in found] == [move], name
            game.play(move)


def test_several_games_and_black_first():
    fen = CHARIOTS.replace(" w", " b")
    text = f'[Red "a"]\n1. h2e2\n\n[Red "b"]\n[FEN "{fen}"]\n1. 將4進1 *\n1. b2e2 1-0\n{CHARIOTS}'
    assert [match.moves for match in read_all(text)] == [["h2e2"], ["d9d8"], ["b2e2"], []]


def test_games_without_tags_or_results_are_told_apart():
    games = read_all("1. h2e2 h9g7\n\n1. c3c4 {a}\n1. g6g5")
    assert [match.moves for match in games] == [["h2e2", "h9g7"], ["c3c4", "g6g5"]]


def test_words_that_were_seen_before_read_the_same():
    games = read_all("1. h2e2 h9g7\n2. h0g2 i9h9\n" * 3 + "* {")
    assert [(match.moves, match.document.notes) for match in games] == [(OPENING, [])] * 3


def test_a_record_plays_on_past_a_repetition():
    assert len(read("b0c2 b9c7 c2b0 c7b9 " * 3 + "h2e2").moves) == 13


def test_pgn_reads_back_the_same():
    match = Match(CHARIOTS.replace(" w", " b - - 4 12"))
    for move in ("d9d8", "a5a6", "d8d9"):
        match.play(move)
    match.tags = {"event": 'The "A" \\ cup"]', "red": "許", "result": "0-1"}
    whole = match.fields(for_link=True)
    match.go_to(1)
    assert (read(write_pgn(match)).fields(for_link=True), match.at) == (whole, 1)


def test_bad_records_name_the_game_the_move_and_the_cause():
    causes = {
        "1. h2e2 *\n1. h2e2 h9g7 2. 馬二進四": "Game 2, move 2 for Red (馬二進四): No legal move",
        "1. h2e2 banana": "move 1 for Black (banana): “banana” is not a move",
        "1. 炮二平五\n  馬８進": "move 1 for Black",
        "1. h2e2 h9g7\n2. wrong words here": "move 2 for Red",
        "1. h2e2\n{oops h9g7": "opens on line 2 is never closed",
        "1. h2e2 {oops h9g7\n2. h0g2 {good} i9h9": "opens on line 1 is never closed",
        '[Event "a\n[Red "b"]\n1. h2e2': "tag on line 1",
        "1. h2e2 ) h9g7": "line 1 that was never opened",
        "1. h2e2 h9g7\nH2+33 develops the horse": "move 2 for Red (H2+33)",
        "1. h2e2 h9g7\n馬二迸三紅方跳馬保護中兵": "move 2 for Red (馬二迸三紅",
        "1. 炮二平五 跳馬\n2. 馬二進三": "move 1 for Black (跳馬)",
        "1. 炮二平五 好棋 馬２進３": "move 1 for Black",
        "1. h2e2 " + "(" * 51: "50 deep",
        '[FEN "9/9 w"]': "Game 1: A FEN needs 10 ranks",
        "b0c2 " * 3201: "3200 plies",
        "x" * 1_000_001: "1 MB",
        "Dear diary": "no game",
        "": "no game",
    }
    for text, cause in causes.items():
        assert cause in refusal(read_all, text), text[:40]


def test_damaged_records_are_refused_or_understood():
    text = '[Event "x"]\n[Red "y"]\n1. 炮二平五 {c} H8+7 (b9c7) 2. Hg2 I9-H9 3. R1.2 1-0\n'
    check_survives_damage(read, write_pgn, text, Random(10), 120)


def dhtmlxq(*pairs):
    return "".join(f"[DhtmlXQ_{key}]{value}[/DhtmlXQ_{key}]" for key, value in pairs)


def test_dhtmlxq_games_never_merge():
    first = dhtmlxq(("red", "a"), ("movelist", "77477062"), ("comment1", "x"))
    second = dhtmlxq(("red", "b"), ("movelist", "2625"))
    for start, end in (
        ("<iframe name='NoFile_[DhtmlXQiFrame]", "[/DhtmlXQiFrame]'>"),
        ("[DhtmlXQiFrame][DhtmlXQ]", "[/DhtmlXQ][/DhtmlXQiFrame]"),
        ("[DhtmlXQHTML]", "[/DhtmlXQHTML]"),
        ("[dhtmlxq]", "[/dhtmlxq]"),
        ("", "<br>\n"),
    ):
        games = read_all(start + first + end + start + second + end)
        found = [(match.tags["red"], match.moves, match.document.notes) for match in games]
        assert found == [("a", OPENING[:2], [(1, "{x}")]), ("b", ["c3c4"], [])], start
    assert len(read_all(first + dhtmlxq(("red", "a"), ("movelist", "77477062")))) == 1


def test_dhtmlxq_that_is_cut_in_its_moves_is_called_so():
    whole = dhtmlxq(("red", "a"), ("movelist", "77477062"))
    start = whole.index("7747")
    for size in range(start, start + 12):
        assert "damaged or cut short there" in refusal(read, whole[:size]), size
    assert "Game 2, move 1 for Black" in refusal(read_all, whole + "[DhtmlXQ]" + whole[: start + 4])
    for text in (whole[:-3], whole + "[DhtmlXQ_comment1]A no", "[DhtmlXQ_movelist]77477062"):
        assert read(text).moves == OPENING[:2], text


def test_what_is_left_of_html_becomes_its_characters():
    shown = {
        "&nbsp;&NBSP;a&#160;b&amp;nbsp;": "a b",
        "&quot;a&quot; &lt;b&gt; &ldquo;&#x68CB;&#22763;&rdquo;": '"a" <b> “棋士”',
        "&#125;&#10;&#123;": "｝ ｛",
        "R&D; a & b &#xZ; &#0; &#55296; &#9999999; &nbsp": None,
    }
    for comment, text in shown.items():
        for record in (
            "h2e2 {" + comment + "}",
            dhtmlxq(("movelist", "7747"), ("comment1", comment)),
        ):
            assert read(record).document.notes == [(1, "{" + (text or comment) + "}")]
    match = read('[Red "&quot;A&quot;&nbsp;B"]\n1.&nbsp;h2e2&nbsp;h9g7')
    assert (match.tags["red"], match.moves) == ('"A" B', OPENING[:2])
