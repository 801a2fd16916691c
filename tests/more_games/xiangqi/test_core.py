from checks import IS_MICROPYTHON, check_match_survives_damage, check_survives_damage, refusal
from gamekit.fields import Fields
from gamekit.jobs import finish
from gamekit.seeded import Random
from more_games.xiangqi.ai import Computer
from more_games.xiangqi.board import move_name, perft
from more_games.xiangqi.core import Game
from more_games.xiangqi.fen import START
from more_games.xiangqi.match import Match, read_match
from more_games.xiangqi.search import Search
from xiangqi_facts import MATES, PERFT, RULES


def played(fen, moves):
    game = Game(fen)
    for move in moves.split():
        game.play(move)
    return game


def ending(game):
    outcome = game.outcome()
    return outcome and (outcome.winner, outcome.reason)


def search(game, most_nodes):
    """Search with a budget of nodes, so that the machine's speed does not matter."""
    bonuses = dict.fromkeys(game.board.legal_moves(), 0)
    thinking = Search(game, lambda: thinking.nodes > most_nodes)
    return move_name(finish(thinking.best_move(30, bonuses)))


def test_perft():
    for fen, counts in PERFT:
        depth = 2 if IS_MICROPYTHON else 3
        assert perft(Game(fen).board, depth) == counts[depth - 1], fen


def test_rule_cases():
    for name, (fen, moves, check, count, end) in RULES.items():
        game = played(fen, moves)
        assert (game.in_check(), len(game.legal_moves()), ending(game)) == (check, count, end), name


def test_the_move_limit_and_what_resets_it():
    fen = "3k5/9/9/9/9/9/p8/R8/9/4K4 w - - 99 70"
    assert ending(played(fen, "a2b2")) == (None, "move limit")
    assert played(fen, "a2a3 d9d8").fen() == "9/3k5/9/9/9/9/R8/9/9/4K4 w - - 1 71"
    assert ending(played(fen, "a2d2")) == ("red", "checkmate")


def test_a_threat_that_was_there_already_is_no_chase():
    game = played("5k3/9/2n6/1R7/9/9/9/9/9/3K5 w", "b6b7 c7b9 b7b6 b9c7 " * 2)
    assert ending(game) == (None, "repetition")


def test_two_pieces_that_take_turns_do_chase():
    fen = "1n4c2/3k4n/3ab3b/4p3P/2r1C4/c1p1P4/2P3R2/3R5/3KAN3/1r3A3 b"
    assert ending(played(fen, "g9i9 g3d3 i9g9 d3g3 " * 2)) == ("black", "repetition")


def test_illegal_moves_say_why_and_change_nothing():
    game = Game()
    reasons = {"b0d1": "leg", "a0b0": "same side", "a9a8": "not to move", "e5e6": "no piece"}
    reasons.update({"h2h7": "jumping", "a3b3": "soldier", "h2": "not a move", "j0j1": "not a move"})
    for move, reason in reasons.items():
        assert reason in refusal(game.play, move)
    assert game.fen() == START
    assert "face" in refusal(Game("3k5/9/9/9/9/9/9/9/9/4K4").play, "e0d0")
    assert "in check" in refusal(Game("3k5/9/9/9/9/9/9/9/r8/4K4").play, "e0e1")


def test_fens_as_people_write_them():
    for fen in (START[:-8], START.replace(" w ", " r "), START.replace("N", "H").replace("B", "E")):
        assert Game(" " + fen + "\n").fen() == START


def test_impossible_fens_are_refused():
    reasons = {
        "4k4/9/9/9/9/9/9/9/9/4K4 w": "generals face",
        "3k5/3R5/9/9/9/9/9/9/9/4K4 w": "in check",
        "9/9/9/9/9/9/9/9/9/4K4 w": "needs a general",
        "3k5/9/9/9/9/9/9/9/9/K8 w": "never stand on a0",
        "3k5/9/9/9/9/9/9/9/P8/4K4 w": "never stand on a1",
        "3k5/9/9/9/9/9/9/9/9/RRR1K4 w": "too many",
        "3k5/9/9/9/9/9/9/9/4K4 w": "10 ranks",
        "3k5/9/9/9/9/9/9/9/9/4K5 w": "9 points",
        "3k5/9/9/9/9/9/9/9/9/Q3K4 w": "“Q”",
        "3k5/9/9/9/9/9/9/9/9/4K4 x": "“x”",
        "": "six fields",
    }
    for fen, reason in reasons.items():
        assert reason in refusal(Game, fen), fen


def test_damaged_fens_and_links_are_refused_or_understood():
    random = Random(7)
    check_survives_damage(Game, lambda game: game.fen(), PERFT[1][0] + " - - 3 9", random)
    link = "fen=" + START.replace("RNBA", "R1BA") + "&moves=h2e2,h9g7,h0g2&at=2&resigned=red&v=1"
    check_match_survives_damage(read_match, link, random, 60)


def test_undo_restores_every_position_and_pieces_keep_their_ids():
    random, match, fens = Random(8), Match(), []
    ids = {name for _, name in match.identified_pieces().values()}
    while len(fens) < 60 and not match.outcome():
        fens.append(match.game.fen())
        match.play(random.choice(match.game.legal_moves()))
    assert len(ids) == 32
    assert {name for _, name in match.identified_pieces().values()} < ids
    for _ in range(20):
        match.go_to(random.below(len(fens)))
        assert match.game.fen() == fens[match.at]


def test_a_new_move_takes_back_a_resignation():
    match = read_match(Fields("moves=h2e2&opponent=easy"))
    match.resign()
    assert match.result() == "0-1"
    match.go_to(0)
    match.play("b2e2")
    assert (match.result(), match.names) == ("*", [("炮八平五", "C8.5")])


def test_the_search_finds_every_mate():
    for fen, length, solutions in MATES:
        if length < 3 or not IS_MICROPYTHON:
            assert search(Game(fen), 6000 if length < 3 else 100_000) in solutions.split(), fen


def test_the_search_never_loses_by_checking_or_chasing_for_ever():
    for name in ("perpetual_check_red", "chase_unprotected", "chase_chariot_by_cannon"):
        fen, moves = RULES[name][:2]
        cycle = moves.split()
        assert search(played(fen, " ".join(cycle[:6])), 1500) != cycle[6], name


def test_openings_vary_and_are_legal():
    games = set()
    for seed in range(12):
        moves = []
        for ply in range(6):
            moves.append(finish(Computer().choose_move(START, moves, "easy", 10 * seed + ply)))
        games.add(played(START, " ".join(moves)).fen())
    assert len(games) >= 8
