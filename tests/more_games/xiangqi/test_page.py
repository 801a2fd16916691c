import json

import pytest
from playwright.sync_api import expect

from gamekit.site.layout import ROOT
from gamekit.site.runtime import CDN
from games import cell
from tests.gamekit.site.test_offline import SETTLED
from tests.gamekit.web.test_locked_down import least_policy
from tools.browsers import file_server, running

PAGE = "more_games/xiangqi/index.html"
CASES = ROOT / "tests/more_games/xiangqi/records/cases"


def point(name, board="board"):
    return f'#{board} [aria-label^="{name}"]'


def centre(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def lift(page, origin, target):
    page.mouse.move(*centre(page, point(origin)))
    page.mouse.down()
    x, y = centre(page, target)
    page.mouse.move(x + 9, y - 9, steps=3)


def expect_moves(page, *moves):
    expect(page.locator("#moves li")).to_have_text(list(moves))


def test_the_pieces_stand_where_they_belong(chromium):
    pieces = chromium.open(PAGE).locator(".piece")
    characters = "".join(pieces.evaluate_all("all => all.map((p) => p.dataset.character)"))
    assert characters == "車馬象士將士象馬車砲砲卒卒卒卒卒兵兵兵兵兵炮炮俥傌相仕帥仕相傌俥"


def test_dragging(visitor):
    page = visitor.open(PAGE)
    refusals = [
        ("h9", point("g7"), "not to move"),
        ("b0", point("d1"), "leg is blocked"),
        ("a0", point("b0"), "same side"),
        ("a0", "h1", "off the board"),
    ]
    for origin, target, reason in refusals:
        lift(page, origin, target)
        page.mouse.up()
        expect(page.locator("#detail")).to_contain_text(reason)
    assert centre(page, "#board-red-R-a0") == pytest.approx(centre(page, point("a0")), abs=1)
    lift(page, "h2", point("h9"))
    expect(page.locator("#board-red-C-h2")).to_have_css("cursor", "grabbing")
    expect(page.locator(".target")).to_have_count(12)
    page.mouse.up()
    expect(page.locator(point("h9") + " #board-red-C-h2")).to_be_visible()
    expect(page.locator(".piece")).to_have_count(31)
    expect(page.locator("#message")).to_have_text("Black to move")


def test_a_finger_plays_the_move_that_it_aimed_at(chromium):
    context = chromium.prepare(has_touch=True, viewport={"width": 360, "height": 740}, locale="zh")
    page = chromium.open(PAGE)
    device = context.new_cdp_session(page)

    def drag(*names):
        places = [[dict(zip("xy", centre(page, point(name))))] for name in names]
        for kind, touches in zip(("Start", "Move", "Move", "End"), [*places, []]):
            touch = {"type": "touch" + kind, "touchPoints": touches}
            device.send("Input.dispatchTouchEvent", touch)

    drag("h2", "g2", "e2")
    page.tap(point("h9"))
    page.tap(point("g7"))
    expect_moves(page, "炮二平五", "馬８進７")
    page.goto(page.url + "#fen=3ak4/4a4/9/9/9/9/9/R8/1R7/3K5_w")
    expect_moves(page)
    drag("b1", "b3", "b5")
    expect_moves(page, "車八進四")


def test_a_finger_need_not_be_exact(chromium):
    context = chromium.prepare(has_touch=True, viewport={"width": 360, "height": 640})
    page = chromium.open(PAGE)
    device = context.new_cdp_session(page)

    def corner(name, right=0):
        box = page.locator(point(name)).bounding_box()
        return {"x": box["x"] + 2 + right, "y": box["y"] + 2}

    def touch(first, *later):
        steps = [("Start", [first]), *[("Move", [place]) for place in later], ("End", [])]
        for kind, touches in steps:
            device.send(
                "Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": touches}
            )

    touch(corner("b0"), corner("b1"), corner("c2"))
    expect(page.locator(point("c2") + " .piece")).to_be_visible()
    touch(corner("h9"))
    touch(corner("g7"))
    expect(page.locator(point("g7") + " .piece")).to_be_visible()
    for wobble, origin, target in ((12, "e3", "e4"), (25, "a6", "a5")):
        touch(corner(origin), corner(origin, wobble))
        expect(page.locator(point(origin))).to_have_attribute("aria-selected", "true")
        touch(corner(target))
        expect(page.locator(point(target) + " .piece")).to_be_visible()


def test_the_keyboard_the_computer_and_undo(visitor):
    page = visitor.open(PAGE + "#opponent=medium")
    page.focus(point("e2"))
    for key in ["ArrowRight"] * 3 + ["Enter"] + ["ArrowLeft"] * 3 + ["Space"]:
        page.keyboard.press(key)
    expect(page.locator("#moves li")).to_have_count(2)
    expect(page.locator(point("e2"))).to_be_focused()
    page.click("#undo")
    expect(page.locator(point("h2") + " .piece")).to_be_visible()
    page.click("#redo")
    page.click("#resign")
    visitor.reload(page)
    expect(page.locator("#message")).to_have_text("Black wins!")


def test_the_computer_mates(chromium):
    page = chromium.open(PAGE + "#fen=4k4/9/9/9/9/9/9/4p4/9/5K3 b&opponent=hard")
    expect(page.locator("#message")).to_have_text("Black wins!")
    expect(page.locator("#detail")).to_contain_text("Stalemate")
    chromium.audit(page)


def test_two_boards_face_each_other(visitor):
    page = visitor.open(PAGE + "#moves=h2e2,h7e7")
    page.check("#two-boards")
    expect(page.locator("#seat-0")).to_have_class("seat has-turn")
    page.click(point("e2"))
    visitor.audit(page)
    page.click(point("e6"))
    expect(page.locator("#message")).to_contain_text("check!")
    expect(page.locator("#caption-1")).to_have_text("Black: it is your turn")
    expect(page.locator(f"#second-board {cell(9, 4)}.check .black")).to_be_visible()
    page.click(point("f9", "second-board"))
    page.click(point("e8", "second-board"))
    expect(page.locator(point("e8") + " .black")).to_be_visible()
    page.click("#flip")
    expect(page.locator(f"#board {cell(9, 4)} .black")).to_be_visible()


@pytest.mark.parametrize("encoding", ["cp950", "gbk", "utf-16"])
def test_opening_a_file(chromium, encoding):
    page = chromium.open(PAGE)
    text = '[Red "成功"]\n1. 炮二平五 馬８進７ *\n[Red "b"]\n1. 兵七進一 *'
    file = {"name": "a.pgn", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    page.set_input_files("#file", file)
    expect_moves(page, "C2.5", "H8+7")
    expect(page.locator("#name-red")).to_have_text("成功")
    page.select_option("#games", "1")
    expect_moves(page, "P7+1")
    expect(page.locator("#aside")).to_be_hidden()


def test_records_at_and_past_the_size_limit(chromium):
    page = chromium.open(PAGE)
    game = "1. 炮二平五 馬８進７ *\n" + ("註" * 499 + "\n") * 50
    for text, sign in ((game * 19, "#moves li"), (game * 21, "#notice:has-text('1 MB')")):
        file = {"name": "a.pgn", "mimeType": "text/plain", "buffer": text.encode("cp950")}
        page.set_input_files("#file", file)
        page.wait_for_selector(sign)
    page.click("#notice-close")
    page.evaluate("record.value = '車'.repeat(9e6); read.click(); record.value = ''")
    expect(page.locator("#notice")).to_contain_text("1 MB")
    expect(page.locator("#games option")).to_have_count(19)


def test_a_long_game_opens_with_its_last_move_in_sight(chromium):
    page = chromium.open(PAGE + "#moves=" + "b0c2,b9c7,c2b0,c7b9," * 10 + "h2e2")
    expect(page.locator("#moves [aria-current]")).to_be_in_viewport(ratio=0.9)


def test_a_pasted_position_keeps_the_opponent(chromium):
    page = chromium.open(PAGE + "#opponent=easy")
    page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "4k4/9/9/9/9/9/9/9/4A4/3K1R3 w");
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }""")
    expect(page.locator(".piece")).to_have_count(4)
    expect(page.locator("#opponent")).to_have_value("easy")


def test_a_new_move_early_in_a_long_game_leaves_a_way_back(chromium):
    page = chromium.open(PAGE + "#moves=h2e2,h9g7,h0g2,i9h9,i0h0,b9c7&at=0")
    page.click(point("c3"))
    page.keyboard.press("Escape")
    expect(page.locator(".target")).to_have_count(0)
    page.click(point("c3"))
    page.click(point("c4"))
    page.click("#aside summary")
    page.click("#aside [name=resume]")
    expect(page.locator("#moves li")).to_have_count(6)


def test_pasting_dropping_and_exporting(visitor):
    page = visitor.open(PAGE + "#moves=b2e2")
    page.click("#records summary")
    page.fill("#record", "1. h2e2 h9h8")
    page.click("#read")
    expect(page.locator("#notice")).to_contain_text("Game 1, move 1 for Black (h9h8)")
    expect_moves(page, "C8.5")
    page.click("#notice-close")
    page.click("#export-pgn")
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["c3c4"], "a.pgn"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    expect_moves(page, "P7+1")
    page.click("#read")
    expect_moves(page, "C8.5")
    page.click("#export-fen")
    assert page.input_value("#record").endswith("/4C2C1/9/RNBAKABNR b - - 1 1")


def test_a_press_that_slips_is_a_tap(visitor):
    page = visitor.open(PAGE)
    for name, from_edge in (("h2", 20), ("e2", 3)):
        box = page.locator(point(name)).bounding_box()
        x, y = box["x"] + box["width"] - from_edge, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 8, y, steps=2)
        page.mouse.up()
    expect_moves(page, "C2.5")


def test_studying_a_record_on_a_phone(chromium):
    chromium.prepare(viewport={"width": 360, "height": 640})
    page = chromium.open(PAGE)
    page.set_input_files("#file", CASES / "dhtmlxq_set_up.ubb")
    expect(page.locator("#moves li")).to_have_count(4)
    page.click("#first-move")
    page.click("#next-move")
    expect(page.locator("#comments")).to_have_text("Also 1. a0a9 is possible")
    page.click(point("e8"))
    page.click(point("f7"))
    page.evaluate("scrollTo(0, 0)")
    for name in ("#message", "#board", "#next-move", "#back-to-record"):
        expect(page.locator(name)).to_be_in_viewport(ratio=1)
    page.click("#back-to-record")
    expect(page.locator("#name-red")).to_have_text("甲某")
    chromium.audit(page)


def test_xqf_another_kind_of_file_and_a_chosen_encoding(visitor):
    page = visitor.open(PAGE)
    page.set_input_files("#file", CASES / "xqf_set_up.xqf")
    expect(page.locator("#heading")).to_have_text("示例")
    for name, shown in (("gbk_taken_as_utf8", "图7"), ("nbsp_entity", "Central cannon.")):
        page.set_input_files("#file", CASES / f"xqf_{name}.xqf")
        expect(page.locator("#notes")).to_have_text(shown)
        expect(page.locator("#notice")).not_to_contain_text("assumed")
    page.set_input_files("#file", CASES / "xqf_half_character.xqf")
    expect_moves(page, "C2.5", "H8+7")
    expect(page.locator("#encoding")).to_be_visible()
    page.locator("#export-pgn").dispatch_event("click")
    assert '[Site "东城区青少年活"]' in page.input_value("#record")
    page.set_input_files("#file", CASES / "cbr.cbr")
    expect(page.locator("#notice")).to_contain_text("This kind of file is not read")
    page.set_input_files("#file", CASES / "big5_no_moves.pgn")
    expect(page.locator("#notice")).to_contain_text("Big5 was assumed")
    expect(page.locator("#name-red")).to_have_text("甲選手")
    # One move is too little to tell GBK from Big5.
    short = {"name": "a.txt", "mimeType": "text/plain", "buffer": "1. 炮二平五".encode("gbk")}
    page.set_input_files("#file", short)
    expect(page.locator("#notice")).to_contain_text("cannot be opened")
    expect(page.locator("#notice")).to_contain_text("Big5 was assumed")
    page.select_option("#encoding", "gb18030")
    expect_moves(page, "C2.5")
    late = b" " * 70_000 + "1. 兵七進一 卒７進１ 2. 馬八進七".encode("big5")
    page.set_input_files("#file", short | {"buffer": late})
    expect_moves(page, "P7+1", "P7+1", "H8+7")


def test_a_fresh_clone_takes_chardet_from_jsdelivr_and_checks_it(visitor, checkout):
    library = checkout / "more_games/xiangqi/library.js"
    sources = json.loads(library.read_text("utf-8").partition(" = ")[2].removesuffix(";\n"))
    library.unlink()
    sent = sources | {"mbcs.js": sources["mbcs.js"] + ";"}

    def answer(route):
        body = sent[route.request.url.rpartition("/")[2]]
        route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})

    visitor.home = checkout.as_uri()
    visitor.tolerated += [CDN, "ERR_FILE_NOT_FOUND", "library.js", "integrity"]
    visitor.prepare().route(CDN + "/**", answer)
    page = visitor.open(PAGE)
    assert not [url for url in visitor.requests if "library" in url or CDN in url]
    page.set_input_files("#file", CASES / "big5_no_moves.pgn")
    expect(page.locator("#notice")).to_contain_text("could not be downloaded")
    page.set_input_files("#file", CASES / "xqf_set_up.xqf")
    expect(page.locator("#heading")).to_have_text("示例")
    sent = sources
    page.set_input_files("#file", CASES / "big5_no_moves.pgn")
    expect(page.locator("#name-red")).to_have_text("甲選手")


def test_an_exported_site_opens_a_file_offline(chromium, exports):
    assert "Dmitry Shirokov" in (exports / "site/LICENSES.txt").read_text("utf-8")
    with running(file_server(exports / "site", least_policy())) as chromium.home:
        assert chromium.open().evaluate(SETTLED) == "activated"
    chromium.tolerated.append("fetching the script")  # The browser still looks for a new version.
    page = chromium.open(PAGE)
    page.set_input_files("#file", CASES / "big5_no_moves.pgn")
    expect(page.locator("#name-red")).to_have_text("甲選手")


def test_on_a_phone_what_is_opened_comes_into_view(chromium):
    page = chromium.open(PAGE)
    page.set_viewport_size({"width": 360, "height": 640})
    page.click("#records summary")

    def expect_in_view(*moves):
        expect_moves(page, *moves)
        for name in ("#message", "#board"):
            expect(page.locator(name)).to_be_in_viewport(ratio=0.99)

    for text, moves in (("moves=c3c4&v=1", ["P7+1"]), ("1. h2e2 *\n1. a3a4 *", ["C2.5"])):
        page.fill("#record", text)
        page.click("#read")
        expect_in_view(*moves)
    page.locator("#share").scroll_into_view_if_needed()
    page.select_option("#games", "1")
    expect_in_view("P9+1")
    page.click("#new-game")
    page.click("#aside summary")
    page.click("#aside [name=resume] >> nth=0")
    expect_in_view("P9+1")
