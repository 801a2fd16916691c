"""A FEN is found wherever it stands, and belongs to the moves beside it."""

from checks import refusal
from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.xiangqi.fen import START
from more_games.xiangqi.records.games import read_game, split_games
from more_games.xiangqi.records.pasted import is_game_code

BOARD = "4k4/9/9/9/9/9/9/9/9/R2K5"
ENDING = (BOARD + " w - - 0 1", ["a0a1", "e9e8"])  # These are legal from the usual start too.
OTHER = ("4ka3/9/9/9/9/9/9/9/9/R2K5 w - - 0 1", ["a0a8", "f9e8"])
OPENING = (START, ["h2e2", "h9g7"])


def matches(text):
    return [read_game(raw, n + 1) for n, raw in enumerate(finish(split_games(text)))]


def games(text):
    return [(match.start, match.moves) for match in matches(text)]


def test_a_fen_before_after_or_beside_its_moves():
    for layout in (
        "a0a1e9e8\n@w",
        "a0a1 e9e8\r\n\r\n@ w - - 0 1\r\n",
        "a0a1 e9e8 @",
        "a0a1 e9e8|@ r",
        "1. 车九进一 将５进１ 1-0\n@ w",
        "1. 车九进一 将５进１，红方好。\n@ w",
        "a0a1 e9e8\nFEN: @ w",
        "a0a1 e9e8\n局面：@ w",
        'a0a1 e9e8\n[FEN "@ w"]',
        "红方：甲\n1. a0a1 e9e8\n@w - - 0 1\n红胜",
        "@ w a0a1 e9e8",
        "@w a0a1e9e8",
        "@ w - - 0 1 1. a0a1 e9e8",
        "局面@ w\na0a1 e9e8",
        "Start position: @ w\na0a1 e9e8",
        "Rook ending 1/2\t@ w\ta0a1 e9e8",
        "12,@ w,a0a1,e9e8",
        "12;@ w;a0a1 e9e8",
        "一｜@ w - - 0 1｜车九进一 将５进１",
        "a0a1 e9e8，好棋\n@ w",
        "马三进四(一)|@|a0a1,e9e8",
        "position fen @ w moves a0a1 e9e8",
    ):
        text = layout.replace("@", BOARD)
        assert games(text) == [ENDING], layout
        assert not is_game_code(text)


def test_the_side_may_be_glued_on_but_a_piece_is_not_taken_for_it():
    assert games("e9e8 a0a1\n" + BOARD + "b") == [(BOARD + " b - - 0 1", ["e9e8", "a0a1"])]
    assert games("4k4/9/9/9/9/9/9/9/3K5/8r") == [("4k4/9/9/9/9/9/9/9/3K5/8r w - - 0 1", [])]
    assert "not “黑先”" in refusal(games, BOARD + " 黑先")


def test_a_library_has_a_game_and_its_title_on_each_line():
    rows = [f"单车 一|{ENDING[0]}|a0a1 e9e8", f"No moves|{BOARD}|", f"3|{OTHER[0]}|a0a8 f9e8"]
    text = "\n".join(rows)
    assert games(text) == [ENDING, (ENDING[0], []), OTHER]
    assert [match.tags["event"] for match in matches(text)] == ["单车 一", "No moves", "3"]


def test_any_run_of_games_in_one_layout_keeps_each_fen_with_its_moves():
    random = Random(4)
    for layout in ("{moves}\n{fen}", "{fen}\n{moves}", "x|{fen}|{moves}", "{moves} {fen}"):
        for _ in range(5):
            wanted = [random.choice([ENDING, OTHER, OPENING]) for _ in range(4)]
            rows = [layout.format(fen=fen, moves=" ".join(moves)) for fen, moves in wanted]
            assert games("\n".join(rows)) == wanted, rows


def test_a_fen_that_the_moves_before_it_do_not_fit_is_not_theirs():
    final = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2"
    assert games(f"h2e2 h9g7\n{ENDING[0]}\na0a1 e9e8") == [OPENING, ENDING]
    assert games(f"h2e2 h9g7\n{final}") == [OPENING, (final, [])]
    assert games(f'1. a0a1 e9e8 *\n[FEN "{BOARD}"]\n1. a0a1 e9e8') == [(START, ENDING[1]), ENDING]


def test_a_fen_that_fits_the_moves_on_both_sides_goes_to_those_that_have_no_other():
    odds = [START.replace("RNBAKABNR", rank) for rank in ("R1BAKABNR", "R1BAKAB1R")]
    for gap in ("\n", " 1-0\n\n", "\n\nGame 2 (horse odds)\n"):
        rows = ["1. h2e2 h9g7"] + [fen + "\n1. h2e2 h9g7" for fen in odds]
        assert games(gap.join(rows)) == [OPENING] + [(fen, OPENING[1]) for fen in odds]


def test_an_odd_row_of_a_library_costs_no_other():
    good = f"x|{OTHER[0]}|a0a8 f9e8"
    for row, game in (
        ("One||h2e2 h9g7", OPENING),
        ("One|startpos|h2e2 h9g7", OPENING),
        (f"Mate in 1 (easy|{BOARD}|a0a1 e9e8", ENDING),
    ):
        assert games("\n".join([row, good, row, good])) == [game, OTHER] * 2, row
    _, after = finish(split_games("One|?|h2e2 h9g7\n" + good))
    assert read_game(after, 2).moves == OTHER[1]


def test_a_fen_in_a_comment_a_note_or_a_link_starts_nothing():
    for aside in ("{@ w}", "{ so:\n@ w\n}", "; @ w", "此时局面：@ w", "http://a.b/#fen=@_w"):
        text = "1. h2e2\n" + aside.replace("@", BOARD) + "\n1... h9g7"
        assert games(text) == [OPENING], aside
    assert games(f"1. h2e2 ; {BOARD} w\n1... h9g7") == [OPENING]
    assert games("车/马/炮/兵/士/象\nh2e2 h9g7") == [OPENING]


def test_a_slip_in_the_moves_before_a_fen_is_named():
    assert "move 2 for Red (a1z8)" in refusal(games, "a0a8 f9e8 a1z8\n" + OTHER[0])
