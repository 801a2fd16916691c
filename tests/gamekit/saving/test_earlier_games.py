"""What was played is never lost or miscounted. Chomp stands for the rule that all games share."""

from checks import IS_MICROPYTHON
from chomp_core import legal_bites
from chomp_driving import Chomp
from gamekit.fields import escape
from gamekit.saving.earlier import EarlierGames, Line, begins_with
from gamekit.saving.room import make_room
from gamekit.seeded import Random


def test_every_game_that_leaves_the_board_is_listed_by_name():
    game = Chomp()
    for bites in ((66, 47, 35, 34), (67,), (12, 21)):
        game.bite(*bites)
        game.do("new_game")
    game.do("new_game")
    game.reload()
    assert game.earlier() == [
        "6×7, two players: unfinished, moves: 4 (… 47 35 34)",
        "6×7, two players: unfinished, moves: 1 (67)",
        "6×7, two players: the second player won, moves: 2 (12 21)",
    ]
    game.resume(0)
    assert (game.moves(), game.earlier_moves()) == ("66,47,35,34", ["67", "12,21"])


def test_a_line_that_is_cut_off_is_kept_until_it_is_played_again():
    game = Chomp("moves=55,24,61&at=1")
    game.do("play_on")
    assert game.earlier_moves() == ["55,24,61"]
    game.bite(24, 61)
    assert game.earlier_moves() == []
    game.undo()
    game.bite(33)
    assert game.earlier_moves() == ["55,24,61"]
    game.do("go_to", 2)
    game.do("play_on")
    game.do("new_game")
    assert game.earlier_moves() == ["55,24,61", "55,24,33"]


def test_new_players_after_a_game_leave_it_and_its_review_in_the_list():
    for at in (2, 1):
        game = Chomp(f"moves=12,21&at={at}")
        game.do("set_opponent", "easy")
        assert game.earlier() == ["6×7, two players: the second player won, moves: 2 (12 21)"]
        game.resume(0)
        game.settle()
        assert game.play.analysis.mistakes() == [0]


def test_two_games_by_link_have_an_entry_and_a_point_each():
    game = Chomp()
    for links in (("55", "44"), ("55,12", "44,21"), ("55,12,21", "44,21,12")):
        for moves in links:
            game.follow("moves=" + moves)
            game.reload()
            assert len(game.earlier()) == (moves != "55")
    assert game.wins() == {"first": 2}


def test_old_and_repeated_links_count_nothing_and_cut_nothing():
    game = Chomp("moves=55")
    for moves in ("55,12,21", "55", "55,12", "55,12,21", "55,12,21"):
        game.follow("moves=" + moves)
        assert (game.moves(), game.wins(), game.earlier()) == (moves, {"first": 1}, [])
    game.follow("moves=55")
    assert game.play.match.moves == ["55", "12", "21"]


def test_a_link_finds_the_game_that_agrees_for_longest():
    game = Chomp("moves=55,24,33")
    game.do("new_game")
    game.bite(55)
    game.follow("moves=55,24,33,22")
    assert game.earlier_moves() == ["55"]
    game.follow("moves=55,24,33,22&size=7x7")
    assert game.earlier_moves() == ["55", "55,24,33,22"]


def test_a_reply_to_a_move_that_was_undone_is_the_same_game():
    game = Chomp()
    game.bite(12, 31)
    game.undo()
    assert game.send() == "size=6x7&moves=12&opponent=friend&v=2"
    game.follow("moves=12,21")
    assert (game.wins(), game.earlier_moves(), game.notices()) == ({"second": 1}, ["12,31"], "")


def test_a_link_that_the_computer_has_answered_shows_the_answer():
    game = Chomp("moves=67&opponent=perfect")
    game.settle()
    game.follow("moves=67&opponent=perfect")
    assert (game.moves(), game.earlier()) == ("67,55", [])


def test_a_strangers_finished_game_gives_no_point():
    assert Chomp("moves=12,21").wins() == {}


def test_a_game_has_one_point_across_its_lines():
    game = Chomp()
    game.bite(12, 21)
    game.undo()
    game.bite(31)
    game.do("new_game")
    game.reload()
    game.resume(1)
    game.bite(21)
    assert game.wins() == {"first": 1}
    game.do("new_game")
    game.resume(0)
    game.undo()
    game.bite(21)
    assert game.wins() == {"second": 1}


def test_a_reset_score_forgets_the_old_points():
    game = Chomp()
    for _ in range(2):
        game.bite(12, 21)
        game.do("new_game")
        if game.wins() == {"second": 1} and len(game.earlier()) == 1:
            game.do("reset_score")
    game.resume(0)
    game.undo()
    game.bite(21)
    assert game.wins() == {"second": 2}


def test_a_full_list_drops_the_finished_first_and_tells_of_the_unfinished():
    game = Chomp()
    for bites in [(66,), (12, 21), (21, 12)] + [(55,)] * 98:
        game.bite(*bites)
        game.do("new_game")
    assert (game.earlier_moves()[:3], game.notices()) == (["66", "21,12", "55"], "")
    for _ in range(2):
        game.bite(44)
        game.do("new_game")
    game.bite(33)
    assert len(game.earlier()) == 100
    assert "moves: 1 (66)" in game.notices()
    game.take_offer()
    assert game.moves() == "66"


def test_the_list_stays_within_a_saves_room():
    earlier = EarlierGames([])
    lost = []
    for number in range(3):
        line = Line("moves=" + "5" * 150_000, number)
        earlier.put(line)
        lost.append(make_room(earlier, line, -1, lambda _line: False))
    assert [[line.number for line in lines] for lines in lost] == [[], [], [0]]


def test_a_full_released_save_migrates_whole():
    texts = [f"size=6x7&moves={55 + n % 2}&opponent=easy&v=1" for n in range(101)]
    aside = escape("|".join([escape(text) for text in texts[:100]]))
    game = Chomp()
    game.reload(
        f"moves=12,21&point=second&wins_second=1&aside={aside}&left={escape(texts[100])}&v=1"
    )
    game.reload()
    assert [line.text for line in game.play.earlier.lines] == texts
    game.undo()
    game.bite(21)
    assert game.wins() == {"second": 1}


def test_a_damaged_list_is_named():
    game = Chomp()
    game.reload("earlier_games=x,y|2,,,moves%3D66&v=2")
    assert "an earlier game. “x:1,y”" in game.notices()
    assert game.earlier_moves() == ["66"]
    game.reload("moves=55&earlier_games=1,odd,,moves%3D99&v=2")
    game.resume(0)
    assert "Move 1 (99)" in game.notices()
    assert game.moves() == "55"
    assert "odd" in game.earlier()[0]


def test_notices_end_with_their_cause():
    game = Chomp("moves=55&opponent=easy")
    assert not game.state.follow_link("moves=99")
    assert "går inte att öppna" in game.notices("sv")
    game.follow("moves=66&opponent=easy")
    game.settle()
    assert game.notices() == "Your unfinished game was put aside."
    game.take_offer()
    assert (game.moves(), game.notices()) == ("55", "")
    game.do("discard", game.play.earlier.lines[0])
    game.state.end_brief_notices()
    assert (game.earlier(), game.notices()) == ([], "")


def test_putting_aside_does_not_hide_that_nothing_is_saved():
    game = Chomp("moves=55")
    game.state.note_saving(False)
    game.state.notices = []
    game.state.note_saving(False)
    assert game.notices() == ""
    game.follow("moves=66")
    game.state.note_saving(False)
    game.bite(44)
    assert game.notices().endswith("nothing is saved.")
    game.state.note_saving(True)
    assert game.notices() == ""


def facts_of(lines):
    """Name each finished line by its game, its result, its moves and its players."""
    return {(n.number, n.ending, "&".join(n.settings(("at", "v")))) for n in lines if n.ending}


def unlinked(lines, linked):
    whole = [n for n in lines if not any(other.holds(n) for other in lines if other is not n)]
    points = {n.number: n.point for n in lines}  # The board's line comes last, and is up to date.
    return sorted([(n.number, n.text, points[n.number]) for n in whole if n.number not in linked])


def check_any_mix_keeps_the_rule(game, random, play, steps, opponents):
    """Every line ever on the board stays within reach, once, and a game has at most one point.

    Once finished, a line's players and result never change. No link alters a game that was neither
    shared nor received.
    """
    seen, links, facts, linked = [], [], set(), set()
    for _ in range(steps):
        state, dice = game.state.games(), random.below(17)
        if dice < 8:
            play()
        elif dice < 10 and hasattr(state.match, "at"):
            game.do("go_to", max(0, len(state.match.moves) - random.below(4)))
            if random.below(3) == 0:
                game.do("play_on")
        elif dice == 10:
            game.do("new_game")
        elif dice == 11 and state.earlier.lines:
            game.resume(random.below(len(state.earlier.lines)))
        elif dice == 12:
            game.reload()
        elif dice == 13:
            game.do("set_opponent", random.choice(opponents))
        elif dice == 14:
            game.send()
            linked.add(state.number)
        elif dice > 14 and links:
            private = unlinked(state.known_lines(), linked)
            game.follow(random.choice(links))
            assert state.number not in [number for number, _, _ in private]
            linked.add(state.number)
            assert unlinked(state.known_lines(), linked) == private
            count = len(game.earlier())
            game.follow(game.link())
            assert len(game.earlier()) <= count + (0 if hasattr(state.match, "at") else 1)
        state = game.state.games()
        if state.is_linked:  # To play on from a link into a finished game begins another.
            linked.add(state.number)
        links.append(game.link())  # As somebody else might send it, who has played alike.
        if state.match.moves not in seen:
            seen.append(state.match.moves[:])
        lines, listed = state.known_lines(), state.earlier.lines
        assert all(any(begins_with(n.moves(), moves) for n in lines) for moves in seen if moves)
        assert not any(n is not other and n.holds(other) for n in lines for other in listed)
        assert facts <= facts_of(lines)
        facts = facts_of(lines)
        if hasattr(state, "score"):
            points = {line.number: line.point for line in lines}
            points[state.number] = state.point
            holders = [point for point in points.values() if point]
            assert game.wins() == {name: holders.count(name) for name in holders}
    return facts


def test_any_mix_of_actions_in_chomp():
    def play():
        if bites := legal_bites(game.play.bar()):
            game.bite_at(random.choice(bites))
        if game.play.match.opponent != "friend":
            game.settle()

    for seed in range(3 if IS_MICROPYTHON else 30):
        game, random = Chomp("size=3x3"), Random(seed)
        assert check_any_mix_keeps_the_rule(game, random, play, 70, ("friend", "easy", "perfect"))


def test_of_two_lines_that_agree_as_far_a_link_takes_the_shorter():
    game = Chomp()
    for bites in ((55,), (55, 24)):
        game.bite(*bites)
        game.send()
        game.do("new_game")
    game.follow("moves=55")
    assert game.earlier_moves() == ["55,24"]


def test_only_an_unfinished_game_is_offered_back_and_only_until_another_tab_moves():
    game = Chomp("moves=12,21")
    game.follow("moves=55")
    assert game.notices() == ""
    game.follow("moves=66")
    assert game.state.offer()
    game.save()
    game.keeper.load()
    assert game.state.offer() is None
