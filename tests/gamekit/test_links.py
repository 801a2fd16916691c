from chomp_driving import Chomp
from driving import without_id
from gamekit.fields import escape
from gamekit.links import is_reachable, readings
from gamekit.seeded import Random

CODE = "size=6x7&moves=55,24&opponent=friend&v=2"


def test_which_addresses_others_can_open():
    for address in ("https://a.github.io/x/", "http://192.168.1.7:1234/", "http://[fe80::1]:80/"):
        assert is_reachable(address)
    own = "file:///a http://127.0.0.1:1234/ http://LOCALHOST/ http://[::1]:8/ about:srcdoc"
    for address in own.split() + ["http://0.0.0.0:1/", "http://a.localhost:3", "content://x/1"]:
        assert not is_reachable(address)


def test_a_code_as_chats_and_mail_deliver_it():
    for text in (
        "#" + CODE,
        f"“{CODE}”.",
        f"Your move: <https://a.example/?x=1#{CODE}>, good luck = #1!",
        "file:///C:/Users/Åsa/chomp.html#" + CODE.replace("&", "&amp;"),
        "Paste this:" + CODE,
        "https://filter.example/?url=" + escape("https://a.example/#" + CODE) + "&data=5",
        "'moves=55,24'.",
        "moves=55,24。",
    ):
        game = Chomp()
        assert game.state.open_code(text, "chomp"), text
        assert without_id(game.link()) == CODE, text
    assert without_id(Chomp(CODE + ".%22").link()) == CODE


def test_a_line_break_may_fall_anywhere():
    random, link = Random(1), "https://a.example/#" + CODE
    for cut in range(len(link)):
        text = link[:cut] + random.choice(["\n", "\r\n> ", " ", "\u200b"]) + link[cut:]
        assert readings(text)[0] == CODE


def test_what_is_no_code_is_told_so():
    game = Chomp("moves=33")
    for text, words in (
        ("hello", "no game code"),
        ("", "no game code"),
        ("https://a.example/?x=1", "no game code"),
        ("https://a.example/more_games/xiangqi/#moves=h2e2", "another game (xiangqi)"),
        ("rules=polish&v=1.", "meant for another game"),
        ("moves=55,2.", "Move 2"),
        ("moves=" + "5" * 30_000, "longer than"),
    ):
        assert not game.state.open_code(text, "chomp")
        assert words in game.notices(), text
        assert game.moves() == "33", text


def opens(text):
    game = Chomp()
    assert game.state.open_code(text, "chomp"), (text, game.notices())
    return without_id(game.link())


def refusal_of(text):
    game = Chomp("moves=33")
    assert not game.state.open_code(text, "chomp"), text
    assert game.moves() == "33", text
    return game.notices()


def test_a_hash_that_was_encoded_on_the_way():
    for text in (
        "https://example.org/chomp/index.html%23" + CODE,
        "index.html%23" + CODE,
        "Look: https://example.org/?ref=chat%23" + CODE + " #chomp",
        "https://example.org/%23" + escape(CODE),
        "https://example.org/#" + escape(CODE),
    ):
        assert opens(text) == CODE, text
    assert "another game" in refusal_of("https://a.example/more_games/xiangqi/%23moves=h2e2")
    assert readings("from=%23a=b&v=2")[0] == "from=%23a=b&v=2"


def test_a_tracking_tail_is_left_out():
    for tail in (
        "&e=AbC-12&s=1",
        "&utm_source=mail&utm_medium=a",
        "?utm_source=mail",
        "&s=1&s=2&amp",
        "&ref=https://a.example/?x=1",
    ):
        assert opens(CODE + tail) == without_id(Chomp(CODE + tail).link()) == CODE, tail
    for tail in ("&utm_source=mail", "?utm_source=mail&utm_medium=a", "&fbclid=1", "?fbclid=1"):
        assert opens("moves=55,24" + tail) == CODE, tail
    game = Chomp("moves=33")
    game.follow("puzzle=7&v=1&e=AbC&level=hard")
    assert (game.link(), game.moves()) == ("puzzle=practice&shape=7,6,5,5,1,1&v=2", "33")


def test_after_the_version_our_own_keys_work_and_their_slips_are_named():
    assert "poison=bottom-left" in opens(CODE + "&e=1&poison=bottom-left&s=2")
    for key in ("posion", "poisson", "lables", "oponent", "language", "sise", "sheetlevel"):
        assert f"“{key}” is unknown" in refusal_of(f"{CODE}&e=1&{key}=x")
    assert "“x” is unknown" in refusal_of("x=1&" + CODE)
    assert "“poison” has no value" in refusal_of(CODE + "&poison")
    assert "twice" in refusal_of(CODE + "&" + CODE)


def test_a_code_beside_a_signature():
    signatures = (
        "--\nAnna Berg\nhttps://school.example/staff",
        "Anna <anna@school.example>, room #4, https://school.example/?id=5&lang=sv",
        "Tom & Anna, https://school.example/more_games/xiangqi/index.html",
        "www.school.example/#contact.",
    )
    for code in (CODE, CODE + "&labels=shown", "moves=55,24", "https://a.example/#" + CODE):
        for signature in signatures:
            for text in (f"{code}\n\n{signature}", f"{signature}\n\n{code}"):
                assert opens(text) == opens(text.replace("\n", " ")) == CODE, text
    assert opens(f"https://docs.example/#gid=0 1+1=2 {CODE}\n> size=3x4&moves=22&v=1") == CODE


def test_a_typed_link_ends_at_a_blank_line_or_at_the_next_address():
    endings = ("\n\n2026", "\r\n\r\n1. Play twice\n2. Swap", "\n\n7B", "\nhttps://a.example/#at=0")
    for code in ("sheet=1", "start=3,3", "size=3x4", "size=3x4&opponent=perfect", "moves=55,24"):
        for ending in endings:
            text = "https://a.example/#" + code + ending
            in_a_box = text.replace("\r", "").replace("\n", " ")
            assert opens(text) == opens(in_a_box) == opens(code), text
    assert refusal_of("moves=99\n\n1. Play") == refusal_of("moves=99")


def test_a_word_that_was_wrapped_before_a_signature():
    for code in (
        "size=3x4&opponent=per\nfect",
        "lesson=two_\nrows",
        "mode=pu \nzzles&level=ha \nrd",
    ):
        for signature in ("\n\nBest wishes\nAnna", "\n-- \nAnna", "\nSent from my phone", ""):
            text = code + signature
            assert opens(text) == opens(text.replace("\n", " ")) == opens("".join(code.split()))


def test_no_piece_of_a_damaged_code_is_opened():
    for text in (
        "size=6x7&moves=99&\nopponent=easy&v=1 Anna",
        "size=6x7&moves=55,\n99 Anna",
        "size=6x7&moves=55\n,99 https://school.example",
        "size=4x7 moves=35",
        "size=6x7&moves=55,\n\n99",
        "size=6x7&moves=55\n\n,99",
    ):
        assert "is wrong" in refusal_of(text)


def test_a_key_of_a_mode_works_or_says_what_it_needs():
    for link in ("sheet_level=hard", "mode=worksheet&sheet_level=hard"):
        assert opens(link) == "sheet=1&sheet_level=hard&v=2"
    assert "puzzle=practice" in opens("mode=puzzles&level=hard")
    for link, needed in (
        ("level=hard", "mode=puzzles"),
        ("puzzle=daily&level=hard", "mode=puzzles"),
        ("size=3x4&topic=lost", "mode=explore"),
        (CODE + "&secret=1", "mode=explore"),
    ):
        assert f"only together with “{needed}”" in refusal_of(link)
    assert "sheet_level" in refusal_of("sheet=2&level=hard")
    for key in ("sheet-level", "my-moves", "x-size"):
        assert f"“{key}”" in refusal_of(f"index.html#{key}=55")


def test_computer_first_says_why_it_does_nothing():
    assert Chomp("size=3x4&opponent=easy&computer=first").notices() == ""
    for link in ("size=3x4", CODE):
        assert "opponent=perfect" in Chomp(link + "&computer=first").notices()
    for link in ("lesson=square", "puzzle=7", "sheet=1", "mode=explore"):
        game = Chomp("moves=33")
        game.follow(link + "&computer=first")
        assert (game.notices().split(". ")[1], game.moves()) == (
            "It works only for a game under Play.",
            "33",
        )


def test_a_links_look_stays_off_the_players_own_games():
    game = Chomp()
    game.bite(55)

    def look():
        return game.state.is_flipped, game.state.hides_labels

    game.follow("size=3x4&poison=bottom-left&labels=hidden")
    game.take_offer()
    assert (game.moves(), look()) == ("55", (False, False))
    game.do("new_game")
    assert look() == (False, False)
    game.follow("lesson=square&poison=bottom-left")
    assert look() == (True, False)
    game.do("switch", "play")
    assert look() == (False, False)
    game.do("switch", "lessons")
    game.reload()
    assert look() == (True, False)
    game.follow("size=3x4&labels=hidden")
    game.bite(22)
    game.do("new_game")
    game.reload()
    assert look() == (False, True)
    game.come_back()
    assert look() == (False, False)


def test_the_players_own_look_outlasts_a_link():
    game = Chomp("labels=hidden")
    game.do("flip", True)
    game.follow("size=3x4&poison=top-left")
    assert not game.state.is_flipped
    game.do("hide_labels", True)
    game.come_back()
    assert game.state.is_flipped
    assert game.state.hides_labels
