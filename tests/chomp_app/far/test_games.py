from chomp_app.play.buttons import buttons
from chomp_driving import Chomp

QUESTION = "Who took the last bite?"


def inviting(*bites, name="  Åsa & <Bo> "):
    game = Chomp()
    game.do("set_opponent", "far")
    game.do("set_name", name)
    game.bite(*bites)
    return game


def opening(link, answer="", name=""):
    """Give a browser that has never seen the game."""
    game = Chomp(seed=len(link))
    game.play.name = name
    game.follow(link)
    game.settle()
    if answer:
        game.do(answer)
    return game


def answering(link, bite, name=""):
    game = opening(link, name=name)
    game.bite(bite)
    return game


def rows(game):
    friend = game.play.lineup.far_friend()
    return [game.texts.tell("en", friend.describe(*row)) for row in friend.other_games()]


def offered(game):
    return [button.name for button in buttons(game.play) if button.is_shown]


def pass_on(sender, receiver):
    link = sender.send()
    receiver.follow(link)
    receiver.settle()
    return link


def test_a_whole_game_and_a_rematch():
    anna, bo = inviting(55), Chomp()
    assert anna.status()[0] == "Send it to your friend"
    assert "Send the game" in anna.bite(24)
    bo.follow(anna.send())
    assert anna.status()[0] == "Waiting for your friend"
    assert "friend's turn" in anna.bite(24)
    assert (bo.play.marks(), len(bo.play.bar()[5])) == ([((4, 4), "aim")], 7)
    assert "Wait" in bo.bite(66)
    bo.settle()
    assert bo.status() == (QUESTION, "The link is from Åsa & <Bo>.")
    bo.do("confirm_side")
    assert bo.status() == ("Your turn", "Åsa & <Bo> took block 55.")
    bo.do("show_winning_bites", True)
    assert "stays off" in bo.ask_for_the_bite()
    assert not bo.step()
    assert not bo.play.marks()
    bo.bite(12)
    pass_on(bo, anna)
    anna.bite(21)
    pass_on(anna, bo)
    assert (anna.status()[0], anna.wins()) == ("You win!", {"far_you": 1})
    assert (bo.status()[0], bo.wins()) == ("Åsa & <Bo> wins", {"far_friend": 1})
    assert bo.play.analysis.review(bo.say)[0] == "No trap was missed."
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
        assert anna.moves() == "55,24,61"
        assert "nothing new" in anna.notices()
    assert (anna.play.match.friend, anna.play.match.needs_sending()) == ("", True)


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
    assert rows(anna) == [
        "Your turn: 6×7, against Bo, moves: 2",
        "Not sent yet: 6×7, against a friend far away, moves: 1",
        "Their turn: 6×7, against a friend far away, moves: 1",
    ]


def test_a_link_for_another_bar_is_a_game_of_its_own():
    anna = inviting(33)
    bo = answering(anna.send(), 22)
    bo.play.match.size = (7, 7)
    pass_on(bo, anna)
    assert (anna.moves(), anna.earlier_moves()) == ("33,22", ["33"])


def test_an_old_link_does_not_make_a_sent_bite_unsent():
    anna, bo = inviting(55), Chomp()
    first = pass_on(anna, bo)
    bo.bite(24)
    bo.send()
    bo.follow(first)
    bo.undo()
    assert (bo.moves(), bo.play.match.needs_sending()) == ("55,24", False)


# One person, two browsers


def test_a_new_browser_asks_and_seats_the_sender_on_her_own_side():
    link = inviting(55, name="Anna").send()
    chat = opening(link)
    chat.reload()
    assert (chat.status()[0], offered(chat)) == (QUESTION, ["bite-theirs", "bite-mine"])
    chat.do("claim_last_bite")
    assert "your own" in chat.notices()
    assert (chat.status()[0], chat.link()) == ("Waiting for your friend", link)
    pass_on(answering(link, 24), chat)
    assert chat.status() == ("Your turn", "Your friend took block 24.")


def test_a_hurried_bite_on_the_wrong_side_costs_nothing():
    link = inviting(55, name="Anna").send()
    for slips in ([], ["undo"], ["send"]):
        for bos_bite in (33, 24):
            chat = answering(link, 33)
            for slip in slips:
                getattr(chat, slip)()
            assert (chat.status()[0] == QUESTION) == (slips == ["undo"])
            pass_on(answering(link, bos_bite), chat)
            if chat.status()[0] == QUESTION:
                chat.do("confirm_side")
            else:
                chat.take_offer()
            assert chat.status() == ("Your turn", f"Your friend took block {bos_bite}.")
            assert chat.play.match.side == "first"


def test_anothers_name_spares_the_question_and_a_namesake_is_asked():
    link = inviting(55, name="Anna").send()
    assert opening(link, name="Bo").status() == ("Your turn", "Anna took block 55.")
    namesake = opening(link, name="anna")
    assert (namesake.status()[0], namesake.notices()) == (QUESTION, "")


def test_two_friends_with_one_name_play_a_game_and_a_rematch():
    one = inviting(12, name="Sam")
    other = opening(one.send(), "confirm_side", name="Sam")
    other.bite(31)
    pass_on(other, one)
    one.bite(21)
    pass_on(one, other)
    assert (one.notices(), other.notices(), other.wins()) == ("", "", {"far_friend": 1})
    other.do("new_game")
    other.bite(55)
    pass_on(other, one)
    assert (one.status()[0], one.notices(), one.wins()) == ("Your turn", "", {"far_you": 1})


def test_a_wrong_answer_can_be_put_right():
    bo = opening(inviting(55, name="Anna").send(), "claim_last_bite")
    bo.do("change_sides")
    assert bo.status() == ("Your turn", "Anna took block 55.")
    bo.bite(24)
    assert "from=" not in bo.send()


def finished():
    anna = inviting(12, name="Anna")
    bo = answering(anna.send(), 31)
    pass_on(bo, anna)
    anna.bite(21)
    return anna, bo


def test_a_final_link_in_a_new_browser_counts_for_whoever_won():
    link = finished()[0].send()
    chat = opening(link)
    assert chat.play.ending_shown() == ""
    assert "new-game" not in offered(chat)
    chat.do("claim_last_bite")
    loser = opening(link, "confirm_side")
    for game in (chat, loser):
        game.follow(link)
    assert (chat.status()[0], chat.wins()) == ("You win!", {"far_you": 1})
    assert (loser.status()[0], loser.wins()) == ("Anna wins", {"far_friend": 1})
    for game in (chat, loser):
        game.do("new_game")
    assert (chat.play.match.side, loser.play.match.side) == ("second", "first")


def test_a_rematch_is_recognised_by_either_player():
    anna, bo = finished()
    chat = opening(pass_on(anna, bo), "claim_last_bite")
    anna.do("new_game")
    invitation = pass_on(anna, bo)
    chat.follow(invitation)
    assert (bo.status()[0], chat.status()[0]) == ("Your turn", "Waiting for your friend")
    assert opening(invitation).status()[0] == "Who sent this invitation?"


def test_an_undone_winning_bite_gives_its_point_back():
    anna, _ = finished()
    anna.reload()
    assert anna.wins() == {"far_you": 1}
    anna.undo()
    assert (anna.wins(), anna.earlier()) == ({}, [])
    anna.bite(21)
    assert anna.wins() == {"far_you": 1}


def at_move_three():
    anna = inviting(55)
    bo = answering(anna.send(), 24)
    return anna, opening(pass_on(bo, anna), "confirm_side"), bo


def test_the_first_browser_follows_a_game_that_went_on_in_the_second():
    for stray_bites in ([], [61], [41]):
        anna, chat, bo = at_move_three()
        chat.bite(61)
        pass_on(chat, bo)
        bo.bite(33)
        for bite in stray_bites:
            anna.bite(bite)
        pass_on(bo, anna)
        assert (anna.moves(), anna.status()[0], anna.earlier()) == ("55,24,61,33", "Your turn", [])
        assert ("unsent bite at 41" in anna.notices()) == (stray_bites == [41])


def test_a_bite_that_was_sent_from_both_browsers_makes_two_games_for_both():
    anna, chat, bo = at_move_three()
    chat.bite(41)
    pass_on(chat, bo)
    bo.bite(33)
    answer = bo.send()
    anna.bite(61)
    pass_on(anna, bo)
    anna.follow(answer)
    for game, here, listed in ((anna, "55,24,41,33", "55,24,61"), (bo, "55,24,61", "55,24,41,33")):
        assert "a game of its own" in game.notices()
        assert (game.moves(), game.status()[0], game.earlier_moves()) == (
            here,
            "Your turn",
            [listed],
        )


def test_a_result_is_never_replaced():
    anna = inviting(12)
    answer = pass_on(answering(anna.send(), 41), anna)
    endings = [answering(answer, 21), answering(answer, 31)]
    endings[1] = answering(endings[1].send(), 21)
    for ending in endings + endings:
        pass_on(ending, anna)
    assert (anna.wins(), anna.earlier_moves()) == ({"far_you": 1, "far_friend": 1}, ["12,41,21"])


def test_the_address_holds_the_game_on_either_turn():
    anna = inviting()
    assert (anna.state.address_code(), anna.play.has_link()) == ("", False)
    anna.bite(55)
    anna.follow(anna.state.address_code())
    assert anna.play.match.needs_sending()
    answer = pass_on(answering(anna.send(), 24, "Bo"), anna)
    assert anna.state.address_code() == anna.link() == answer
    anna.do("switch", "puzzles")
    assert anna.state.address_code() == ""


def test_a_released_save_with_a_guessed_side_asks():
    game = Chomp()
    for save, headline in (
        ("moves=55&side=second&friend=Anna&sent=2", QUESTION),
        ("moves=55,24&side=first&bitten=1&sent=3", "Your turn"),
        ("side=second&sent=1", "Waiting for your friend"),
        ("side=first&sent=0", "Your turn"),
    ):
        game.reload(f"far=7&size=6x7&{save}&v=2")
        assert game.status()[0] == headline


# Several friends


def test_each_answer_to_one_invitation_is_a_game_of_its_own():
    for cleos_bite, names in ((33, ("", "")), (33, ("Bo", "Cleo")), (24, ("Bo", "Cleo"))):
        anna = inviting(55)
        link = anna.send()
        friends = [answering(link, 24, names[0]), answering(link, cleos_bite, names[1])]
        for friend in friends:
            pass_on(friend, anna)
        assert "a game of its own" in anna.notices()
        assert len(rows(anna)) == 1
        for bite, reply in ((61, 51), (41, 31), (12, 21)):
            for friend in friends:
                pass_on(friend, anna)
                assert not anna.bite(bite)
                pass_on(anna, friend)
                friend.bite(reply)
        for friend in friends:
            pass_on(friend, anna)
            assert (anna.moves(), anna.play.match.friend) == (friend.moves(), friend.play.name)
        assert (anna.wins(), len(anna.earlier())) == ({"far_friend": 1}, 1)
        if names[0]:
            for friend in friends:
                pass_on(friend, anna)
                anna.do("new_game")
                assert anna.play.match.friend == friend.play.name
                anna.send()


def test_the_player_names_the_friend():
    anna = inviting()
    anna.do("rename_friend", "Mum")
    anna.do("resize", "4x7")
    anna.bite(35)
    link = anna.send()
    anna.do("new_game")
    anna.reload()
    assert rows(anna) == ["Their turn: 4×7, against Mum, moves: 1"]
    assert "Mum" not in link
    assert anna.play.lineup.opponent().names()[1] == ""
    pass_on(answering(link, 24, "Karin"), anna)
    assert anna.status()[1] == "Mum took block 24."
    anna.do("rename_friend", "")
    assert anna.status()[1] == "Karin took block 24."


def test_a_name_cannot_turn_the_pages_sentence_around():
    for mark in "\u202e\u202d\u202b\u2067":
        link = inviting(55, name="").send().replace("&check", f"&from={mark}Eve&check")
        assert opening(link, "confirm_side").status()[1] == "Eve took block 55."
    game = Chomp()
    game.reload("earlier_games=1,,,far%253D7%2526moves%253D55%2526friend%253D\u202eEve&v=2")
    assert "against Eve" in game.earlier()[0]


def test_a_bite_that_a_stranger_has_signed_is_not_taken_for_the_players_own():
    invitation = inviting(55, name="Anna").send()
    answer = answering(invitation, 44, "Bo").send()
    for name, is_asked in (("", True), ("Anna", True), ("Cia", True), ("bo", False)):
        browser = opening(invitation, "confirm_side")
        browser.do("set_name", name)
        browser.follow(answer)
        browser.settle()
        assert (browser.status() == (QUESTION, "The link is from Bo.")) == is_asked, name
        assert ("your own" in browser.notices()) != is_asked
        if is_asked:  # Anna had pressed the wrong button.
            browser.do("confirm_side")
            assert browser.status() == ("Your turn", "Bo took block 44.")


def test_an_invitation_can_be_answered_after_seeing_another_answer():
    anna = inviting(55, name="Anna")
    invitation = anna.send()
    answer = answering(invitation, 44, "Bo").send()
    anna.follow(answer)
    for reply in ("", "confirm_side", "claim_last_bite"):
        cia = opening(answer, reply)
        for _ in range(2):
            cia.follow(invitation)
            if "answered already" in cia.notices():
                cia.take_offer()
        assert cia.status() == ("Your turn", "Anna took block 55.")
        assert len(rows(cia)) == 1
        cia.bite(33)
        assert "from=" not in pass_on(cia, anna)
        assert (anna.moves(), anna.status()[0]) == ("55,33", "Your turn")


def test_a_rematch_tells_of_a_last_bite_that_is_not_sent():
    anna = inviting(12)
    pass_on(answering(anna.send(), 31), anna)
    anna.bite(21)
    anna.do("new_game")
    assert "not sent" in anna.notices()
    anna.take_offer()
    assert anna.moves() == "12,31,21"
    assert "send" in offered(anna)
    anna.send()
    anna.do("new_game")
    assert not anna.notices()


def test_a_name_that_was_being_typed_when_the_game_left_the_board_does_no_harm():
    """A box reports its text as it is hidden, such as when another tab has chosen the computer."""
    game = Chomp()
    game.do("set_opponent", "far")
    friend = game.play.lineup.far_friend()
    game.do("set_opponent", "easy")
    game.state.act(friend.rename_player, "Anna")
    game.state.act(friend.rename_friend, "Bo")
    assert (game.play.name, game.play.match.opponent) == ("Anna", "easy")


def lose_to(anna, name):
    """Anna invites somebody, bites once, and loses."""
    anna.bite(12)
    friend = answering(anna.send(), 21, name)
    pass_on(friend, anna)
    return friend


def test_each_friend_has_a_score_of_their_own_with_or_without_names():
    for first, second in (("Bo", "Cia"), ("", "Cia"), ("Bo", ""), ("", "")):
        anna = inviting()
        friend = lose_to(anna, first)
        friend.do("new_game")
        friend.bite(12)
        pass_on(friend, anna)
        anna.bite(21)
        assert anna.wins() == {"far_you": 1, "far_friend": 1}
        assert "invite" in offered(anna)
        anna.do("invite")
        assert (anna.wins(), anna.play.lineup.opponent().names()[1]) == ({}, "")
        lose_to(anna, second)
        assert anna.wins() == {"far_friend": 1}
        anna.do("discard", anna.listed()[0])
        assert anna.wins() == {"far_friend": 1}
        anna.resume(0)
        assert anna.wins() == {"far_you": 1}


def test_a_rematch_on_another_bar_keeps_the_friend_the_sides_and_the_score():
    for before in ((), ("new_game",)):
        for change in (("resize", "4x5"), ("set_start", "5,3"), ("choose_divisors", "72")):
            anna = inviting(name="Anna")
            bo = lose_to(anna, "Bo")
            for action in before:
                anna.do(action)
            anna.do(*change)
            assert (anna.status()[0], anna.wins()) == ("Send it to your friend", {"far_friend": 1})
            assert anna.play.lineup.opponent().names() == ("Anna", "Bo")
            pass_on(anna, bo)
            assert (bo.status()[0], bo.wins()) == ("Your turn", {"far_you": 1})


def test_try_again_is_practice_and_leaves_later_games_their_whole_bar():
    anna = inviting(55)
    pass_on(answering(anna.send(), 24), anna)
    anna.bite(12)
    lost = answering(anna.send(), 21)
    pass_on(lost, anna)
    finished = anna.record().stored()
    review = anna.state.screen_name()
    anna.do("try_again", 2)
    assert anna.state.screen_name() != review
    assert (anna.moves(), anna.status()[0], anna.play.match.opponent) == (
        "55,24",
        "Your turn",
        "perfect",
    )
    anna.bite(53)
    assert (anna.record().source, anna.record().is_practice()) == (anna.listed()[0].id, True)
    assert anna.listed()[0].stored() == finished
    anna.do("new_game")
    assert (anna.play.match.start, anna.play.size()) == ([], (6, 7))


def test_somebody_elses_finished_game_counts_for_nothing():
    link = finished()[0].send()
    for name in ("", "Cia", "Anna"):
        stranger = opening(link, name=name)
        stranger.reload()
        assert (stranger.status()[0], stranger.wins(), stranger.records()) == (QUESTION, {}, [])


def test_a_last_link_that_is_opened_on_two_devices_counts_once():
    anna, bo = finished()
    link = pass_on(anna, bo)
    tablet = opening(link, "confirm_side")
    for here, there in ((bo, tablet), (tablet, bo)):
        here.from_file(there.to_file())
        here.follow(link)
        assert (here.wins(), len(here.records())) == ({"far_friend": 1}, 1)
