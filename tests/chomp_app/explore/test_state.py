from checks import IS_MICROPYTHON
from chomp_app.computer.ai import bites_of
from chomp_app.computer.puzzle import shapes_within
from chomp_app.explore.findings import findings, whole_proof
from chomp_app.explore.proof_pages import letter, proof_pages
from chomp_app.explore.questions import find_proof
from chomp_driving import Chomp
from chomp_solver import Solver, after_bite, winning_bites
from gamekit.jobs import finish


def shown(game):
    game.settle()
    return findings(game.state.shown(), game.say)


def choose(game, card):
    game.state.act(card.choose)
    return shown(game)


def place(game):
    explorer = game.state.shown()
    return explorer.shape(), explorer.size(), explorer.topic, explorer.page


def test_exploring_gives_each_bite_its_verdict_and_steps_down_and_back():
    game = Chomp("mode=explore&start=3,2,1&secret=0")
    explorer = game.mode("explore")
    game.settle()
    assert explorer.answer() == [
        ((0, 1), (1, 0), 1),
        ((0, 2), None, 4),
        ((1, 0), (0, 1), 1),
        ((1, 1), None, 4),
        ((2, 0), None, 4),
    ]
    explorer.step_down((1, 1))
    game.reload()
    game.settle()
    assert game.status() == ("A trap: the next bite loses", "22")
    explorer = game.mode("explore")
    explorer.step_back()
    explorer.hide_answers(True)
    game.settle()
    assert (game.status()[0], explorer.marks()) == ("Who wins from here?", [])


def test_the_gallery_is_paged_and_any_entry_opens():
    game = Chomp("mode=explore")
    explorer, shapes = game.mode("explore"), []
    explorer.show("lost")
    game.follow("mode=explore&topic=lost&within=5x6")
    for _ in range(2):
        game.settle()
        shapes += explorer.answer()[1]
        explorer.turn_page(1)
    assert explorer.pages() == 2
    assert len(shapes) == explorer.answer()[0] > 24
    assert not any(winning_bites(shape) for shape in shapes)
    explorer.open(shapes[0])
    game.reload()
    assert game.status()[1] == "Only the poison is left."


def test_a_game_with_a_friend_far_away_cannot_be_explored():
    game = Chomp()
    game.do("set_opponent", "far")
    game.bite(55)
    game.do("switch", "explore")
    assert game.mode("explore").shape() == [7] * 6
    assert "far" not in game.link()


def test_the_explorer_keeps_its_place_and_its_link_keeps_the_secret():
    game = Chomp("mode=explore&start=4,3&topic=lost&within=2x5&secret=1")
    game.bite(23)
    for mode in ("lessons", "explore"):
        game.do("switch", mode)
    game.reload()
    assert game.link() == "mode=explore&start=4,2&topic=lost&within=2x5&secret=1&v=2"


def test_explore_asks_first_and_remembers_the_choice():
    for is_secret in (False, True):
        game = Chomp("start=5,3,3")
        game.do("switch", "explore")
        game.reload()
        assert {card.kind for card in shown(game).cards} == {"secret"}
        assert "remembered" in game.status()[1]
        assert not game.state.shown().marks()
        assert "secret" not in game.link()
        game.do("hide_answers", is_secret)
        game.come_back()
        game.follow("mode=explore&size=3x4")
        game.settle()
        explorer = game.state.shown()
        assert not explorer.is_asking()
        assert bool(explorer.marks()) != is_secret


def test_a_hidden_card_is_revealed_alone_and_then_leads_on():
    for topic, index, leads_to in (("bites", 5, [4, 2, 2]), ("lost", 1, [2, 1])):
        game = Chomp("mode=explore&size=3x4&secret=1&topic=" + topic)
        before = place(game)
        choose(game, shown(game).cards[index])
        game.reload()
        cards = shown(game).cards
        assert [card for card in cards if card.kind != "secret"] == [cards[index]]
        assert place(game) == before
        choose(game, cards[index])
        assert game.state.shown().shape() == leads_to
    game.do("show", "openings")
    table = choose(game, shown(game).openings[2][3]).openings
    assert [card.title for row in table for card in row if card.title not in ("", "?")] == ["23"]
    game.do("show", "proof")
    assert choose(game, shown(game).cards[0]).cards[0].title == "A"
    game.do("hide_answers", True)
    assert not game.state.shown().shows_proof()


def test_back_retraces_every_kind_of_step():
    game = Chomp("mode=explore&size=5x6&secret=0&topic=lost")
    places = []

    def go(topic, pages, pick):
        game.do("show", topic)
        game.settle()
        game.do("turn_page", pages)
        places.append(place(game))
        choose(game, pick(shown(game)))
        assert place(game) != places[-1]

    go("lost", 1, lambda found: found.cards[-1])
    go("proof", 1, lambda found: found.cards[0].cases[0])
    go("proof", 2, lambda found: found.cards[0])
    go("bites", 0, lambda found: found.cards[-1])
    go("openings", 0, lambda found: found.openings[2][3])
    go("lost", 0, lambda found: found.cards[0])  # The lone poison.
    while places:
        game.reload()
        game.do("step_back")
        assert place(game) == places.pop()
    assert not game.state.shown().can_step_back()


def test_the_gallery_follows_the_bar():
    game = Chomp("mode=explore&size=3x4&secret=0&topic=lost")
    assert shown(game).note == "Traps within 3×4: 7."
    game.bite(22)
    found = shown(game)
    assert [card.shape for card in found.cards] == [[1], [2, 1], [3, 1, 1]]
    assert "4,1,1" in found.note
    assert "too large" in shown(Chomp("mode=explore&size=20x20&topic=lost")).note


def check_proof(steps):
    assert steps[-1] == ([1], [])
    for index, (shape, cases) in enumerate(steps):
        assert [bite for bite, _, _ in cases] == bites_of(shape)
        for bite, reply, to in cases:
            assert to > index
            assert after_bite(after_bite(shape, *bite), *reply) == steps[to][0]


def test_every_position_within_6x7_has_a_proof():
    solver = Solver([7] * 7)
    finish(solver.find_lost())
    traps = [] if IS_MICROPYTHON else shapes_within(6, 7) + shapes_within(7, 6)
    for shape in [[7] * 6] + [shape for shape in traps if not solver.winning_bites(shape)]:
        check_proof(finish(find_proof(solver, shape)))
    assert [len(finish(find_proof(solver, [5] * rows))) for rows in (3, 4)] == [10, 14]
    assert "thousand" in shown(Chomp("mode=explore&size=8x10&secret=0&topic=proof")).note


def test_the_pages_of_a_proof_hold_each_case_once_in_three_rows():
    game = Chomp("mode=explore&size=5x6&secret=0&topic=proof")
    explorer, cases = game.state.shown(), []
    game.settle()
    for _ in range(explorer.pages()):
        cards = shown(game).cards
        assert sum(max(1, (len(card.cases) + 5) // 6) for card in cards) <= 3
        cases += [(card.title[0], case.note) for card in cards for case in card.cases]
        game.do("turn_page", 1)
    on_paper = whole_proof(explorer, game.say).cards
    assert cases == [(card.title[0], case.note) for card in on_paper for case in card.cases]
    assert explorer.pages() == len(proof_pages(explorer.answer())) > 10
    assert [letter(index) for index in (0, 25, 26, 65)] == ["A", "Z", "AA", "BN"]


def test_leaving_explore_leaves_full_screen():
    game = Chomp("mode=explore")
    game.do("set_full_screen", True)
    game.do("start_game")
    assert not game.mode("explore").is_full_screen


def test_hidden_answers_never_reach_the_view():
    for topic in ("bites", "proof", "lost", "openings"):
        game = Chomp("mode=explore&size=3x4&secret=1&topic=" + topic)
        game.settle()
        found = findings(game.state.shown(), game.say)
        assert {card.kind for card in found.cards} <= {"secret"}
        assert all(card.shape in ([1], [4, 4, 4]) and not card.cases for card in found.cards)
        assert not any("Reply" in card.note or "wins" in card.title for card in found.cards)
        assert {card.title for row in found.openings for card in row} <= {"", "?"}
        assert found.cards or found.openings


def test_a_position_is_typed_or_shaped_and_the_game_is_left_alone():
    game = Chomp("moves=55&mode=explore&secret=0")
    explorer = game.mode("explore")
    assert "No row" in game.do("type_position", "2,3")
    game.do("type_position", r"$2\times 3$")
    game.do("toggle_shaping")
    game.bite(23, 31)
    game.settle()
    assert game.status()[0] == "Position: 3,2,1"
    game.do("toggle_shaping")
    assert sorted(explorer.marks()) == [((0, 2), "win"), ((1, 1), "win"), ((2, 0), "win")]
    game.do("step_back")
    assert explorer.shape() == [3, 3]
    game.follow("mode=explore&position=4,1")
    assert (explorer.shape(), game.moves()) == ([4, 1], "55")


def test_hidden_cards_do_not_tell_whether_the_position_is_a_trap():
    for shape in ("5,3,2", "3,2", "3,1,1", "3,3"):
        game = Chomp(f"mode=explore&start={shape}&topic=lost&secret=1")
        game.settle()
        found = findings(game.state.shown(), game.say)
        blocks = sum(game.state.shown().shape())
        assert f"Blocks: {blocks}. Which shape?" not in [card.note for card in found.cards]
        assert found.note.endswith(f": {len(found.cards)}.")
        game.do("hide_answers", False)
        game.settle()
        is_trap = shape != "3,3"
        shown = findings(game.state.shown(), game.say).cards
        assert len(shown) == len(found.cards) + (1 if is_trap else 0)
