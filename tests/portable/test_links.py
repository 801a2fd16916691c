from chomp_driving import Chomp
from gamekit.fields import escape
from gamekit.links import is_reachable, readings
from gamekit.seeded import Random

CODE = "size=6x7&moves=55,24&opponent=friend&v=1"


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
        assert game.state.open_code(text, "chomp") and game.link() == CODE, text
    assert Chomp(CODE + ".%22").link() == CODE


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
        assert words in game.notices() and game.moves() == "33", text
