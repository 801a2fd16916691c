from chomp_app.homework.hand_in import read_hand_in
from chomp_driving import Chomp
from classroom import HOMEWORK, marked, play, pupil, rows, word


def work_of(game):
    return game.mode("tasks").work


def results(game):
    return [record.result for record in work_of(game).tries()]


def test_every_try_is_a_record_and_travels_in_the_hand_in():
    game = pupil("Alva")
    play(game, wins=False)
    game.do("start_over")
    game.bite(23)
    game.settle()
    game.do("start_over")
    game.do("start_over")  # With no bite, that is no try.
    game.reload()
    assert game.mode("tasks").banner(game.say) == "Homework: task 1 of 2, try 3"
    play(game)
    game.do("set_answer", "One longer.\nAlways & ever")
    game.reload()
    assert results(game) == ["won_computer", "", "won_you"]
    assert game.state.link_lead(game.say) == "Alva – Chomp, Friday: 1 of 2 won (tries: 3)."
    teacher = marked(game.send())
    assert rows(teacher) == [["Alva", "won 3", "untried 0"]]
    [row] = teacher.mode("marking").table.rows
    assert row.marks[0].words(teacher.say) == "✓ Won\nTry 3 of 3"
    assert row.sheet.hand_in.answer == "One longer.\nAlways & ever"


def test_an_unfinished_try_goes_on_after_another_task_and_a_reload():
    game = pupil("Alva")
    game.bite(23)
    game.do("go_on")
    game.bite(22)
    game.reload()
    assert game.mode("tasks").match.moves == ["22"]
    game.do("choose", 0)
    play(game)
    assert results(game) == ["won_you", ""]


def test_help_is_off_inside_homework_and_nowhere_else():
    game = Chomp("size=2x3&opponent=perfect")
    game.do("show_winning_bites", True)
    game.follow(HOMEWORK)
    game.bite(23)
    game.settle()
    assert game.state.shown().marks() == []
    game.follow("mode=explore&secret=0")
    game.settle()
    assert game.state.shown().marks() == [((1, 2), "win")]
    assert game.play.can_hint()


def test_tries_and_games_under_play_do_not_count_as_each_other():
    game = Chomp("size=2x3")
    game.bite(12, 21)
    game.do("new_game")
    game.follow(HOMEWORK)
    play(game)
    records = game.play.records
    assert results(game) == ["won_you"]
    assert game.wins() == {"second": 1}
    assert records.count_beside("") == 1
    assert [records.get(name).moves() for name in records.newest_beside("", 0, 9)] == [["12", "21"]]


def test_a_second_pupil_begins_clean_and_the_first_ones_work_stays():
    for arrive in (["set_name", "Bo"], ["begin_as_another"]):
        game = pupil("Alva")
        play(game)
        game.do("set_answer", "Hers")
        first = game.send()
        game.come_back()
        game.follow(HOMEWORK)
        game.do(*arrive)
        game.do("set_name", "Bo")
        assert (results(game), work_of(game).answer) == ([], "")
        play(game, wins=False)
        assert rows(marked(first + game.send())) == [
            ["Alva", "won 1", "untried 0"],
            ["Bo", "not_won 1", "untried 0"],
        ]
        game.reload()
        game.do("set_name", "")
        game.do("set_name", "alva")
        assert game.link() == first


def test_a_name_can_be_corrected_without_losing_the_work():
    game = pupil("Alv")
    play(game)
    game.do("set_name", "Alva")
    game.send()  # In a hurry, before the notice is read.
    assert "The work of Alv is kept" in game.notices()
    game.take_offer()
    assert (work_of(game).name, results(game)) == ("Alva", ["won_you"])
    assert len(game.mode("tasks").desk.folder.works) == 1


def test_a_pupil_who_comes_back_after_another_is_offered_their_work():
    game = pupil("Eva")
    play(game)
    game.do("begin_as_another")
    game.do("set_name", "eva")
    assert results(game) == []  # It may be another Eva.
    game.take_offer()
    assert (work_of(game).name, results(game)) == ("Eva", ["won_you"])
    game.do("begin_as_another")
    game.do("set_name", "Eva")
    game.bite(23)
    assert game.notices() == ""
    assert len(game.mode("tasks").desk.folder.works) == 2


def test_a_pupil_who_opens_their_own_hand_in_is_told_that_it_is_not_sent():
    game = pupil("Eva")
    play(game)
    link = game.send()
    game.follow(link)
    assert game.mode("marking").report[-1].key == "made_here"
    assert Chomp(link, seed=2).mode("marking").report[-1].key == "were_read"


def test_the_pupil_is_told_when_the_hand_in_is_out_of_date():
    game = pupil("Alva")
    tasks = game.mode("tasks")
    game.send()
    assert "send or paste" in tasks.desk.advice(game.say)
    game.do("set_answer", "More")
    assert "Hand in again" in tasks.desk.advice(game.say)


def test_each_homework_keeps_its_own_work_and_back_returns_to_it():
    game = pupil("Alva")
    play(game)
    first = game.screen()
    game.follow("tasks=2x3")
    assert results(game) == []
    game.go_back_to(first)
    assert results(game) == ["won_you"]


def test_homework_travels_in_a_backup_and_stays_out_of_the_list():
    phone = pupil("Alva")
    play(phone)
    laptop = pupil("Bo", seed=2)
    for _ in range(2):
        laptop.from_file(phone.to_file())
    assert work_of(laptop).name == "Bo"
    laptop.do("open_work", work_of(phone).id)
    assert laptop.link() == phone.link()
    assert laptop.play.records.count_beside("") == 0


def test_a_backup_brings_homework_to_a_device_that_had_none():
    phone = pupil("Alva")
    play(phone)
    for is_open in (False, True):
        laptop = Chomp("mode=tasks" if is_open else "", seed=2)
        laptop.save()
        laptop.from_file(phone.to_file())
        laptop.follow(HOMEWORK)
        assert laptop.link() == phone.link()


def test_a_second_tab_goes_on_with_the_same_try():
    game = pupil("Alva")
    game.bite(23)
    game.settle()
    game.save()
    tab = Chomp(storage=game.storage, seed=2)
    play(tab)
    tab.save()
    game.keeper.load()
    assert results(game) == ["won_you"]
    assert game.state.shown().ending_shown() == "win"


def test_a_damaged_work_costs_no_other():
    game = pupil("Alva")
    play(game)
    damaged = work_of(game).id
    game.do("set_name", "Bo")
    game.save()
    game.storage.items["chomp/v4/chomp/tasks/work_" + damaged] = f"work_{damaged}=assig"
    game.open_page()
    assert work_of(game).name == "Bo"
    assert "a pupil's homework" in game.notices()


def test_an_old_link_without_help_is_a_homework_of_one_task():
    for link, code in (
        ("start=3,3&opponent=perfect&help=off", "tasks=2x3"),
        ("size=3x4&help=OFF&v=2", "tasks=3x4"),
        ("help=off&opponent=easy", "tasks=6x7&task_opponent=easy"),
        ("divisors=72&opponent=perfect&help=off", "tasks=d72"),
        ("start=3,2&opponent=perfect&computer=first&help=off", "tasks=3,2&task_computer=first"),
    ):
        game = Chomp("moves=55")
        game.follow(link)
        assert (game.state.mode, work_of(game).assignment.code()) == ("tasks", code)
        assert game.moves() == "55"
        if "easy" not in link:
            play(game)
            assert rows(marked(game.link())) == [["No name", "won 1"]]
    game = Chomp("divisors=72&moves=72,36&opponent=perfect&help=off")
    assert work_of(game).assignment.code() == "tasks=d72:4,4,2"
    assert game.moves() == "72,36"


def test_an_old_hand_in_opens_as_somebody_elses_game():
    line = "Alva – Chomp, 2×2, against the perfect computer: I won (moves: 3). Help was off.\n"
    teacher = Chomp()
    assert teacher.state.open_code(line + "size=2x2&moves=22,12,21&opponent=perfect&help=off", "")
    assert teacher.status()[0] == "The first player wins"
    teacher.do("new_game")
    assert (teacher.records(), teacher.wins()) == ([], {})


def test_a_bad_homework_link_names_its_cause():
    for link, cause in (
        ("tasks=", "at least one position"),
        ("tasks=2x3;1x1", "only the poison"),
        ("tasks=2x3&reach=3x4", "not both"),
        ("reach=9x9", "3x4"),
        ("tasks=2x3&title=" + "a" * 61, "60 characters"),
        ("size=0x3&help=off", "at least one row"),
    ):
        game = Chomp()
        assert not game.state.follow_link(link)
        assert cause in game.notices(), link


def test_a_hand_in_is_written_the_same_under_both_pythons():
    written = word("Åsa", ["1:23"], answer="ÿÿÿ>>>???")
    assert written == (
        "Zchomp10f49175cMQoxCsOFc2EKdGFza3M9MngzOzN4MyZz0aXRsZzT1Gcml"
        "kYXkmcXVlc3Rpb249V2h5PwoxOjIzCsOZsw7ZsDvz4ZpPj8ZsPwZend"
    )
    assert read_hand_in(written).answer == "ÿÿÿ>>>???"
