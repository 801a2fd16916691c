from chomp_core import legal_bites
from chomp_driving import Chomp
from gamekit.seeded import Random


def inviting(*bites):
    game = Chomp()
    game.do("set_opponent", "far")
    game.do("set_name", "  Åsa & <Bo> ")
    game.bite(*bites)
    return game


def pass_on(sender, receiver):
    link = sender.send()
    receiver.follow(link)
    receiver.settle()
    return link


def test_a_whole_game_and_a_rematch():
    anna, bo = inviting(55), Chomp()
    assert anna.status()[0] == "Send it to your friend" and "Send the game" in anna.bite(24)
    bo.follow(anna.send())
    assert anna.status()[0] == "Waiting for your friend" and "friend's turn" in anna.bite(24)
    assert (bo.play.marks(), len(bo.play.bar()[5])) == ([((4, 4), "aim")], 7)
    assert "Wait" in bo.bite(66)
    bo.settle()
    assert bo.status() == ("Your turn", "Åsa & <Bo> ate 55.")
    bo.do("show_winning_bites", True)
    assert "stays off" in bo.do("ask_hint") and not bo.step() and not bo.play.marks()
    bo.bite(12)
    pass_on(bo, anna)
    anna.bite(21)
    pass_on(anna, bo)
    assert (anna.status()[0], anna.wins()) == ("You win!", {"far_you": 1})
    assert (bo.status()[0], bo.wins()) == ("Åsa & <Bo> wins", {"far_friend": 1})
    assert bo.play.analysis.review(bo.say)[0] == "Nobody threw a win away."
    for game in (anna, bo):
        game.do("new_game")
    bo.bite(66)
    pass_on(anna, bo)
    pass_on(bo, anna)
    assert (anna.moves(), anna.status()[0], len(anna.earlier())) == ("66", "Your turn", 1)
    anna.resume(0)
    anna.do("new_game")
    assert anna.moves() == "66"


def test_a_move_can_be_taken_back_until_it_is_sent():
    anna = inviting(55)
    anna.reload()
    anna.undo()
    anna.bite(66)
    anna.send()
    anna.reload()
    anna.undo()
    assert (anna.moves(), anna.earlier()) == ("66", [])
    anna.do("go_to", 0)
    assert "earlier position" in anna.bite(55)


def test_old_repeated_and_own_links_never_wind_back():
    anna, bo = inviting(55), Chomp()
    links = [pass_on(anna, bo)]
    bo.bite(24)
    links.append(pass_on(bo, anna))
    anna.bite(61)
    for link in links:
        anna.follow(link)
        assert anna.moves() == "55,24,61" and "nothing new" in anna.notices()
    assert (anna.play.match.friend, anna.play.match.needs_sending()) == ("", True)


def test_a_link_that_contradicts_the_game_says_so():
    anna, bo, twin = inviting(55), Chomp(), Chomp()
    for friend, bite in ((bo, 24), (twin, 33)):
        pass_on(anna, friend)
        friend.bite(bite)
    pass_on(bo, anna)
    assert not anna.state.follow_link(twin.send())
    assert "its move 2 is 33, but 24 was played" in anna.notices()
    bo.play.match.play((5, 0))
    assert not anna.state.follow_link(bo.send())
    assert "yours to make" in anna.notices() and anna.moves() == "55,24"


def test_a_link_that_is_cut_or_changed_is_noticed():
    link = inviting(55).send()
    for text in [link[:n] for n in range(1, len(link) - 4)] + [link.replace("=55", "=56")]:
        assert not Chomp().state.follow_link(text), text


def test_several_games_are_listed_by_whose_turn_it_is():
    anna, bo = inviting(55), Chomp()
    anna.send()
    anna.do("new_game")
    anna.bite(44)
    anna.do("new_game")
    anna.bite(33)
    pass_on(anna, bo)
    bo.do("set_name", "Bo")
    bo.bite(23)
    pass_on(bo, anna)
    anna.do("set_opponent", "easy")
    assert [
        anna.texts.tell("en", text) for _, text in anna.play._opponent("far").other_games()
    ] == [
        "Your turn: 6×7, against Bo, moves: 2",
        "Not sent yet: 6×7, against a friend far away, moves: 1",
        "Their turn: 6×7, against a friend far away, moves: 1",
    ]


def test_any_mix_of_links_ends_alike_for_both():
    for seed in range(4):
        random, players = Random(seed), [inviting(67), Chomp()]
        links = [pass_on(*players)]
        while not players[0].play.match.winner() or not players[1].play.match.winner():
            game, dice = random.choice(players), random.below(5)
            before = len(game.play.match.moves)
            if dice == 0:
                game.reload()
            elif dice == 1 and game.play.match.is_with_friend():
                links.append(game.send())
            elif dice < 4:
                game.follow(random.choice(links[-3:]))
                game.settle()
            elif bites := legal_bites(game.play.bar()):
                game.bite_at(random.choice(bites))
            assert len(game.play.match.moves) >= before and not game.earlier()
        assert players[0].moves() == players[1].moves()
        assert sorted(list(players[0].wins()) + list(players[1].wins())) == [
            "far_friend",
            "far_you",
        ]


def test_a_browser_that_first_got_the_players_own_link_takes_the_right_side():
    anna, bo, chat_app = inviting(55), Chomp(), Chomp()
    for receiver in (bo, chat_app):
        pass_on(anna, receiver)
    bo.bite(24)
    chat_app.reload()
    pass_on(bo, chat_app)
    assert (chat_app.moves(), chat_app.status()[0]) == ("55,24", "Your turn")


def test_a_link_for_another_bar_is_refused():
    anna, bo = inviting(33), Chomp()
    pass_on(anna, bo)
    bo.bite(22)
    bo.play.match.size = (7, 7)
    assert not anna.state.follow_link(bo.send())
    assert "another bar" in anna.notices() and anna.moves() == "33"


def test_an_old_link_does_not_make_a_sent_bite_unsent():
    anna, bo = inviting(55), Chomp()
    first = pass_on(anna, bo)
    bo.bite(24)
    bo.send()
    bo.follow(first)
    bo.undo()
    assert (bo.moves(), bo.play.match.needs_sending()) == ("55,24", False)
