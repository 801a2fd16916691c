from any_mix import check_any_mix_keeps_the_rules
from checks import IS_MICROPYTHON, mutations
from driving import Driver
from gamekit.fields import Fields
from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.xiangqi.ai import Computer
from more_games.xiangqi.board import BLACK, RED
from more_games.xiangqi.core import read_move
from more_games.xiangqi.match import read_match
from more_games.xiangqi.records.games import write_pgn
from more_games.xiangqi.state import XiangqiState
from more_games.xiangqi.texts import TEXTS

MATE_IN_1 = "3k5/9/9/9/9/9/R8/9/9/4K4 w"
RECORD = """[Event "Cup"][Date "1999"][Red "A"][Black "B"][Result "1-0"]
{Start} 1. h2e2 {Central} h9g7 (b9c7) 2. h0g2 1-0
"""


class Xiangqi(Driver):
    name = "xiangqi"

    def __init__(self, link="", **options):
        super().__init__(XiangqiState, TEXTS, Computer(), link, **options)

    def move(self, name):
        move = read_move(name)
        return self.do("choose", move >> 7) or self.do("choose", move & 127)

    def read(self, text):
        self.do("open_text", text)
        self.read_on()

    def browse(self, index):
        self.do("choose_game", index)
        self.read_on()

    def read_on(self, turns=1000):
        """Do what the records' view does."""
        for _ in range(turns):
            if request := self.state.file.request:
                answer = finish(getattr(self.computer, request[0])(*request[1]))
                if self.state.file.take_answer(answer):
                    self.do("show_answer", answer)

    def play(self, moves):
        for move in moves.split():
            assert not self.move(move)

    def status(self, language="en"):
        def say(key, **values):
            return self.texts.say(language, key, **values)

        return " ".join(self.state.status(say, language))

    def export(self):
        return write_pgn(self.state.match)


def played(moves):
    game = Xiangqi()
    game.play(moves)
    return game


def test_choosing_and_its_refusals():
    game = Xiangqi("opponent=easy")
    assert "not to move" in game.move("h9g7")
    assert "leg is blocked" in game.move("b0d1")
    game.move("a0b0")
    assert game.state.status(game.say)[1] == "Red horse on b0 can go to a2, c2."
    assert game.state.marks(RED)[1].split() == ["movable", "chosen"]
    assert "off the board" in game.do("drop", None)
    game.move("h2e2")
    assert "thinking" in game.move("h9g7")
    game.settle()
    assert game.state.match.at == 2


def test_a_piece_that_is_put_back_stays_chosen_until_it_is_chosen_again():
    game = Xiangqi("opponent=friend")
    game.do("lift", 1)
    game.do("drop", 1)
    assert game.state.chosen == 1
    game.do("choose", 1)
    assert game.state.chosen is None


def test_the_persons_side_is_the_near_one():
    game = Xiangqi("opponent=easy&computer=red")
    assert game.state.near_sides() == [BLACK]
    game.do("flip")
    game.do("show_two_boards", True)
    game.reload()
    assert game.state.near_sides() == [RED, BLACK]


def test_a_resignation_can_be_taken_back_only_at_once():
    game = played("h2e2")
    game.do("resign")
    assert "game is over" in game.move("h9g7")
    game.take_offer()
    assert game.state.side_to_move() == BLACK
    game.do("resign")
    game.do("go_to", 0)
    game.do("new_game")
    assert game.state.offer() is None
    assert game.earlier() == ["Red against Black, two players: Red won, moves: 1 (h2e2)"]


def test_a_resignation_by_link_is_the_same_game():
    game = played("h2e2")
    friend = Xiangqi(game.send(), seed=2)
    friend.do("resign")
    for link in (friend.send(), game.link()):
        game.follow(link)
        assert (game.state.match.resigned, game.earlier()) == ("black", [])


def test_a_record_keeps_a_finished_game_and_browsing_keeps_nothing():
    game = played("h2e2")
    game.do("resign")
    game.read('[Red "A"]\n1. c3c4 *\n[Red "B"]\n1. g3g4 *')
    game.browse(1)
    game.browse(0)
    assert (game.earlier_moves(), game.notices()) == (["h2e2"], "")
    game.do("new_game")
    assert game.earlier()[1] == "A – ?: unfinished, moves: 1 (c3c4)"
    game.browse(0)
    game.browse(1)
    assert game.earlier_moves() == ["h2e2", "c3c4"]


def test_a_records_fault_follows_the_language():
    game = Xiangqi()
    game.read("1. h2e2 {h9h8} h9h8")
    assert "No legal move" in game.notices()
    assert "沒有相符" in game.notices("zh")


def test_any_mix_of_actions():
    def play():
        if random.below(4) == 0:
            game.do("resign")
        else:
            game.move(random.choice(game.state.match.game.legal_moves()[:3]))

    for seed in range(1 if IS_MICROPYTHON else 10):
        game, random = Xiangqi(), Random(seed)
        assert check_any_mix_keeps_the_rules(game, random, play, 80, ("friend", "friend", "easy"))


def test_other_players_after_a_game_leave_its_players_alone():
    for change in (("set_opponent", "hard"), ("set_opponent", "friend"), ("give_computer_red", 1)):
        for ply in (2, 1):
            game = Xiangqi("moves=h2e2,h9g7&opponent=easy")
            game.do("resign")
            game.do("go_to", ply)
            game.do(*change)
            game.do("new_game")
            assert (
                "against the easy computer: Black won, as practice, moves: 2" in game.earlier()[0]
            )
            assert not game.listed()[0].value("computer")


def test_a_resignation_after_undo_ends_the_game_there():
    for ply, moves in ((1, "h2e2"), (0, "")):
        game = Xiangqi()
        game.play("h2e2 h9g7")
        game.do("go_to", ply)
        game.do("resign")
        game.do("new_game")
        game.reload()
        assert game.earlier_moves() == [moves]
        assert " won" in game.earlier()[0]


def test_a_link_carries_no_resigned_game_on():
    game = played("h2e2")
    friend = Xiangqi(game.send(), seed=2)
    game.do("resign")
    friend.play("h9g7")
    game.follow(friend.send())
    assert game.earlier_moves() == ["h2e2"]
    assert "Red won" in game.earlier()[0]


def test_tries_name_their_record():
    game = Xiangqi()
    game.read(RECORD)
    for tried in ("c3c4", "g3g4"):
        game.do("back_to_record")
        game.do("go_to", 0)
        game.play(tried)
    game.do("new_game")
    record, *tries = game.listed()
    assert [(tried.source, tried.moves()) for tried in tries] == [
        (record.id, ["c3c4"]),
        (record.id, ["g3g4"]),
    ]


def test_a_second_record_keeps_the_first():
    game = Xiangqi()
    for text in ("1. c3c4 *", "1. g3g4 *"):
        game.read(text)
    assert game.earlier_moves() == ["c3c4"]


def test_a_bare_position_is_the_readers_to_move_and_a_finished_game_is_left_alone():
    game = Xiangqi("opponent=easy")
    game.read("4k4/9/9/9/9/9/9/9/4A4/3K1R3 b")
    assert (game.state.match.computer, game.step()) == ("red", False)
    assert not Xiangqi("moves=h2e2&opponent=easy&resigned=red").step()


def test_tries_leave_the_record_and_each_other_whole():
    game = Xiangqi()
    game.read(RECORD)
    whole = game.export()
    for tried in ("c3c4", "g3g4"):
        game.do("go_to", 1)
        game.play("h9g7")
        assert (game.state.tried_record(), game.export()) == (None, whole)
        game.play(tried)
        game.reload()
        assert game.status().startswith("Tried line: Black to move")
        assert '"A"' not in game.export()
        assert "1-0" not in game.export() + game.link()
        game.do("back_to_record")
        assert (game.export(), game.state.match.at) == (whole, 2)
    assert game.earlier_moves() == ["h2e2,h9g7,c3c4", "h2e2,h9g7,g3g4"]
    assert game.earlier()[0].startswith("A tried line")


def test_no_mix_of_actions_changes_a_record():
    game, random = Xiangqi(), Random(5)
    game.read(RECORD)
    whole = game.export()
    for _ in range(120):
        match, dice = game.state.match, random.below(9)
        if dice < 3:
            game.move(random.choice(match.game.legal_moves()[:2] + match.moves[match.at :][:1]))
        elif dice < 5:
            game.do("go_to", random.below(len(match.moves) + 1))
        elif dice == 5:
            game.reload()
        else:
            game.do(("resign", "play_on", "back_to_record")[dice - 6])
        assert game.state.tried_record() or game.export() == whole
    game.do("back_to_record")
    assert game.export() == whole


def test_a_record_from_a_link_is_kept_once_a_try_needs_the_way_back():
    game = Xiangqi("red=A&moves=h2e2")
    assert game.records() == []
    game.play("i9h9")
    game.reload()
    game.do("back_to_record")
    assert game.state.match.tags == {"red": "A"}


def test_a_files_game_is_kept_once_on_any_number_of_devices():
    devices = [Xiangqi(), Xiangqi(seed=2)]
    for game in devices + devices:
        game.read(RECORD)
        game.do("new_game")
    game.from_file(devices[0].to_file())
    assert game.earlier_moves() == ["h2e2,h9g7,h0g2"]


def test_a_move_against_a_new_opponent_begins_practice_and_its_end_says_so():
    for moves, is_practice in (("h2e2", False), ("h2e2 h9g7 h0g2", True)):
        game = played(moves)
        game.do("set_opponent", "easy")
        game.settle()
        game.do("resign")
        assert ("This was practice" in game.status()) == is_practice
        assert game.earlier_moves() == ([moves.replace(" ", ",")] if is_practice else [])


def test_comments_follow_the_steps():
    game, shown = Xiangqi(), []
    game.read(RECORD)
    game.reload()
    for ply in range(4):
        game.do("go_to", ply)
        shown.append(game.state.comments(game.say)[:26])
    assert shown == ["Start", "Central", "The record has a variation", ""]
    assert game.state.heading() == "Cup · 1999"


def test_long_notes_outlast_a_try_a_reload_and_a_backup():
    for word, count in (("long ", 60_000), ("很长的注解。", 70_000), ("a%20|b=c&", 5_000)):
        game = Xiangqi()
        game.read(RECORD.replace("Central", word * count))
        game.play("i9h9")
        game.reload()
        other = Xiangqi()
        other.from_file(game.to_file())
        other.do("back_to_record")
        assert other.export().count(word.strip()) == count


def test_notes_that_no_save_can_hold_are_refused_at_once():
    game = Xiangqi("moves=c3c4")
    game.read(RECORD.replace("Central", "long " * 70_000))
    assert "take more than 450000 characters" in game.notices()
    assert game.state.match.moves == ["c3c4"]


def test_a_game_that_was_saved_without_its_notes_says_so():
    game = Xiangqi()
    game.state.open_match(read_match(Fields("moves=h2e2&record=t,Red%3Da%7Ccut")))
    for _ in range(2):
        assert "saved without its comments" in game.state.comments(game.say)
        game.reload()


def test_earlier_games_name_the_players_side():
    fen = "fen=3k5/9/9/9/9/9/R8/9/9/4K4_w&"
    for link, move, title in (
        ("opponent=easy", "h2e2", "You as Red, against the easy computer"),
        ("opponent=hard&computer=red&moves=h2e2", "h9g7", "You as Black, against the hard"),
        (fen + "opponent=easy", "a3a4", "A set position, you as Red, against the easy"),
        ("opponent=friend", "h2e2", "Red against Black, two players"),
    ):
        game = Xiangqi(link)
        game.move(move)
        game.do("new_game")
        assert game.earlier()[0].startswith(title), game.earlier()


def test_a_puzzle_with_a_result_can_be_played():
    game = Xiangqi("opponent=easy")
    game.read('[Result "1-0"][FEN "3k5/9/9/9/9/9/R8/9/9/4K4 w"]')
    assert game.status() == "Red to move The record's result: Red won."
    game.play("a3d3")
    assert "Red wins!" in game.status()
    assert game.state.tried_record()


def test_stepping_and_browsing_past_a_bad_game_put_nothing_aside():
    game = Xiangqi()
    game.read("1. h2e3 *\n1. c3c4 g6g5 *\n1. c3c4 *\n1. a0a5 *")
    assert game.notices().startswith("Game 1, move 1")
    assert game.state.listed_game() == 1
    game.do("go_to", 0)
    game.browse(2)
    assert (game.state.match.moves, game.notices()) == (["c3c4"], "")
    game.browse(3)
    assert game.notices().startswith("Game 4")
    assert game.earlier() == []
    game.read("Dear diary")
    assert "cannot be opened" in game.notices()
    assert len(game.state.file.titles) == 4


def test_a_large_file_shows_its_first_game_at_once_and_outlives_its_worker():
    game = Xiangqi()
    game.do("open_text", ("1. h2e2 {" + "x" * 1000 + "} *\n") * 99 + "1. c3c4 *")
    game.read_on(turns=1)
    file = game.state.file
    assert game.state.match.moves == ["h2e2"]
    assert file.share < 0.2
    game.read_on(turns=1)
    assert 0.2 < file.share < 1
    game.computer = Computer()
    game.read_on()
    game.computer = Computer()
    game.browse(99)
    assert (len(file.titles), game.state.match.moves) == (100, ["c3c4"])


def test_a_file_in_parts_reads_as_it_does_whole():
    text = ("1. h2e2 {" + "x\r\n" * 3000 + "}\r\nh9g7 *\r\n") * 6 + "1. c3c4 {"
    game = Xiangqi()
    game.do("open_text", text)
    game.read_on(turns=1)
    next(game.computer.browse(*game.state.file.request[1]))  # The player's choice cuts into this.
    game.browse(1)
    assert game.state.comments(game.say) == ""
    assert game.export().count("x") == 3000
    game.browse(6)
    assert "line 18013 is never closed" in game.notices()
    assert len(game.state.file.titles) == 7


def test_a_damaged_record_that_opens_survives_a_reload_and_its_own_export():
    text = "红方: 甲\n1.炮二平五马8进7① (b9c7 {d} h0g2 (c3c4)) $1 ; x\n好棋\n*\n{"
    for damaged in mutations(text, Random(3), 60):
        game, other = Xiangqi(), Xiangqi()
        game.read(damaged)
        exported = game.export()
        game.reload()
        other.read(exported)
        assert game.export() == exported == other.export(), damaged


def test_resigning_after_undo_says_who_and_can_be_taken_back():
    game = played("h2e2 h9g7")
    game.do("go_to", 1)
    game.do("resign")
    assert game.status().endswith("Black resigned.")
    game.take_offer()
    assert (game.state.match.moves, game.state.match.at) == (["h2e2", "h9g7"], 1)
    assert game.earlier() == []


def test_a_losing_repetition_is_warned_of_and_then_named():
    cases = (
        ("3k5/9/9/9/9/9/9/9/R8/5K3 w", "a1d1 d9e9 d1e1 e9d9 e1d1 d9e9 d1e1 e9d9 e1d1", "check", 8),
        ("3k5/9/9/9/9/9/9/9/4R4/5K3 w", "e1d1 d9e9 d1e1 e9d9 " * 2, "check", 6),
        ("3k5/9/9/c8/9/9/9/1R7/9/5K3 w", "b2a2 a6b6 a2b2 b6a6 " * 2, "chase", 6),
    )
    for fen, moves, offence, warned_at in cases:
        game, warnings = Xiangqi("fen=" + fen), []
        for ply, move in enumerate(moves.split()):
            if f"again can lose by perpetual {offence}" in game.status():
                warnings.append(ply)
            game.play(move)
        assert warnings == [warned_at], fen
        assert f"Red kept {offence[:4]}" in game.status(), fen


def test_the_chinese_status_names_the_piece_and_the_move_as_the_list_does():
    game = Xiangqi("moves=c3c4,c6c5,c4c5")
    assert game.status("zh") == "輪到黑方 紅方：兵七進一，吃掉黑方卒。"
    game.do("set_choice", "notation", "wxf")
    game.do("choose", 54)
    assert game.status("zh") == "輪到黑方 黑方卒可走：P1+1。"


def test_new_game_gives_the_computer_the_side_that_the_player_chose():
    game = Xiangqi("opponent=easy")
    game.read("4k4/9/9/9/9/9/9/9/4A4/3K1R3 b")
    game.reload()
    game.do("new_game")
    assert game.state.match.computer == "black"
    assert "plays Black again" in game.notices()
    game.do("give_computer_red", True)
    game.read(RECORD)
    game.do("new_game")
    assert game.state.match.computer == "red"


def test_the_chinese_list_of_a_pieces_moves_names_each_direction_once():
    lists = {
        ("", "h2"): "紅方炮可走：炮二進一、二、三、四、七，退一，平一、三、四、五、六、七。",
        ("moves=h2e2", "h9"): "黑方馬可走：馬８進７、９。",
        ("fen=3k5/9/9/9/9/9/9/R8/RN7/4K4 w", "a1"): "紅方車可走：後車退一。",
        ("fen=3k5/9/9/9/4r4/9/9/9/4N4/4K4 w", "e1"): "紅方馬沒有合法著法。",
    }
    for (link, point), text in lists.items():
        game = Xiangqi(link)
        game.do("choose", read_move(point + "e4") >> 7)
        assert game.status("zh").split(" ")[1] == text


def test_the_computer_waits_at_the_end_of_an_unfinished_record():
    for way in ("button", "reload", "steps"):
        game = Xiangqi()
        game.read('[Red "A"]\n1. h2e2 *')
        game.do("set_opponent", "easy")
        assert game.step()
        assert game.status().startswith("Tried line")
        game.do("back_to_record")
        if way == "reload":
            game.reload()
        if way == "steps":
            game.do("go_to", 0)
            game.do("go_to", 1)
        assert not game.step()
        assert game.state.match.tags == {"red": "A"}
        assert "record ends here" in game.status()
        assert "record ends here" in game.move("h9g7")
        assert game.state.match.awaits_play_on()
        game.do("play_on")
        assert not game.state.match.awaits_play_on()
        assert game.step()
        assert game.state.tried_record()


def test_the_computer_still_answers_a_records_link_and_its_last_move():
    assert Xiangqi("event=Cup&moves=h2e2&opponent=easy").step()
    game = Xiangqi("event=Cup&moves=h2e2&opponent=easy&at=0")
    game.play("h2e2")
    assert game.step()
    assert game.state.tried_record()


def test_the_opponent_outlasts_whatever_is_studied():
    def try_a_move():
        game.do("go_to", 0)
        game.play("c3c4")

    detours = (
        lambda: None,
        lambda: game.reload(None),
        lambda: game.browse(1),
        lambda: game.read("1. g3g4 *"),
        lambda: game.read("4k4/9/9/9/9/9/9/9/4A4/3K1R3 b"),
        lambda: game.follow("red=A&moves=a3a4"),
        try_a_move,
    )
    for detour in detours:
        game = Xiangqi("opponent=hard")
        game.read(RECORD + "1. c3c4 *")
        assert game.state.match.opponent == "friend"
        detour()
        game.do("new_game")
        assert (game.state.match.opponent, game.state.match.computer) == ("hard", "black")
    game.resume(0)
    game.do("new_game")
    assert game.state.match.opponent == "hard"


def test_an_opponent_that_is_chosen_over_a_record_stands():
    game = Xiangqi("opponent=hard")
    game.read(RECORD)
    game.do("set_opponent", "easy")
    game.do("set_opponent", "friend")
    game.do("new_game")
    assert game.state.match.opponent == "friend"


def test_a_game_code_opens_where_records_are_pasted():
    code = "moves=h2e2,h9g7,h0g2&v=1"
    address = "https://example.org/more_games/xiangqi/index.html"
    texts = (
        code,
        "請開啟「象棋」，把這個代碼貼到「開啟棋局代碼或連結」:\n" + code,
        f"Look at this: {address}#{code}.",
        address + "%23moves%3Dh2e2%2Ch9g7%2Ch0g2%26v%3D1",
        "moves=h2e2,\r\nh9g7,h0g2&v=1",
        "fen=rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w&" + code,
    )
    for text in texts:
        game = Xiangqi()
        game.read(text)
        assert (game.state.match.moves, game.notices()) == (["h2e2", "h9g7", "h0g2"], ""), text
    for text, cause in (("moves=h2e3&v=1", "Move 1"), ("size=6x7&v=1", "another game")):
        game.read(text)
        assert cause in game.notices()


def test_a_record_that_quotes_a_link_is_a_record():
    link = "https://example.org/#moves=h2e2&v=1"
    for text in (f'[Site "{link}"]\nc3c4', f"From {link}\n1. c3c4", f"P7+1\nSee {link}"):
        game = Xiangqi()
        game.read(text)
        assert game.state.match.moves == ["c3c4"], text


def test_a_double_tap_on_the_destination_leaves_the_news():
    for link, move in (("", "h2e2"), ("opponent=easy", "h2e2"), (f"fen={MATE_IN_1}", "a3d3")):
        game = Xiangqi(link)
        game.play(move)
        assert game.do("choose", read_move(move) & 127) == ""


def test_a_long_page_of_frames_is_read_in_parts():
    frame = "[DhtmlXQiFrame][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][/DhtmlXQiFrame]" + " " * 2000
    game = Xiangqi()
    game.do("open_text", frame * 20)
    game.read_on(turns=1)
    assert game.state.match.moves == ["h2e2"]
    assert game.state.file.share < 0.5
    game.read_on()
    assert len(game.state.file.titles) == 20
