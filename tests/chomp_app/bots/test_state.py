"""What Bot decides without running any code. The rest is in test_state_cpython.py."""

from chomp_app.bots.draft import LONGEST_CODE, STARTER
from chomp_app.bots.fault import BotFault
from chomp_app.bots.source import indent_unit, mended, stray_character
from chomp_driving import Chomp
from gamekit.seeded import Random


class Bench(Chomp):
    def __init__(self, code):
        super().__init__("mode=code")
        self.bot = self.mode("bot")
        self.bot.edit(code)


def open_file(bot, name, code):
    bot.open_file(name, [(name, b"")])
    bot.errand().then({"code": code})


def result(won, loss=None):
    return {"won": won, "loss": loss, "learns": False, "cheats": False}


def test_a_replay_opens_at_the_bite_that_threw_the_win_away():
    """On two rows, the trap has one block more on top. The computer misses it, and then the bot."""
    bench = Bench(STARTER)
    bench.bot.run()
    bench.bot.errand().then(result(0))
    bites = [[0, 3], [1, 1], [0, 2], [1, 0], [0, 1]]
    bench.bot.errand().then(result(0, [True, 5, [2, 4], bites]))
    bench.bot.replay_loss("easy")
    bench.settle()
    assert bench.bot.match.at == 1
    assert bench.bot.marks() == [((1, 2), "win"), ((1, 1), "wrong")]
    assert bench.bot.trap_shown() == [3, 2]
    assert bench.status()[1].startswith("Your bot throws the win away. Block 23 leaves")
    bench.bot.replay.step(1)
    assert (bench.bot.trap_shown(), bench.status()[1]) == ([], "The computer takes block 13.")
    bench.bot.replay.step(99)
    assert bench.status()[1] == "Your bot is left with the poison."


def test_a_replay_says_so_if_the_loser_never_had_a_chance():
    bench = Bench(STARTER)
    bench.bot.run()
    bench.bot.errand().then(result(0))
    bench.bot.errand().then(result(0, [True, 3, [2, 2], [[1, 1], [0, 1], [1, 0]]]))
    bench.bot.replay_loss("easy")
    bench.settle()
    assert bench.status()[1].endswith("Your bot never had a winning bite.")


def test_a_timeout_costs_one_challenge_and_marks_its_line():
    bench = Bench(STARTER)
    bench.bot.run()
    bench.bot.errand().then(result(3))
    for line in (7, 5):
        fault = BotFault("bot_silent", seconds=4, line=line)
        fault.shape = [7, line]
        bench.bot.errand().then({"fault": fault.as_data()})
    for won in (10, 0):
        bench.bot.errand().then(result(won))
    assert bench.bot.trial.verdict("square", bench.say) == "✗ It ran out of time."
    assert bench.status()[1] == "Your bot passed 2 of 5 challenges."
    assert bench.bot.error_line() == 7
    assert "Position: 7,7 " in bench.bot.complaint(bench.say)


def test_the_file_is_named_after_the_pupil():
    bench = Bench(STARTER)
    for name, file in (("", "mybot"), (" Åsa  Berg", "Åsa Berg"), ("../a:b", "ab"), ("?", "mybot")):
        bench.bot.set_name(name)
        assert bench.bot.file_name() == file + ".py"


def test_without_python_nothing_runs_and_the_code_stays():
    bench = Bench("# Mine")
    bench.bot.run()
    bench.bot.open_file("a.py", [("a.py", b"")])
    bench.bot.python.state = "missing"
    bench.bot.lose_python()
    assert "needs Python" in bench.bot.complaint(bench.say)
    assert "needs Python" in bench.do("run")
    assert bench.bot.errand() is None
    assert bench.bot.code == "# Mine"


def test_code_is_saved_as_it_is_and_runs_only_when_asked():
    bench = Bench("  # a=b&c %41 | #é\n\n" + STARTER + "\n ")
    bench.bot.run()
    bench.reload()
    assert bench.mode("bot").code == bench.bot.code
    assert bench.mode("bot").errand() is None
    assert "choose" not in bench.link()


def test_the_longest_code_outlasts_a_reload_a_backup_and_the_starter():
    for char in " %é":  # A save writes the first two as three characters each.
        code = "#" + char * (LONGEST_CODE - 1)
        bench = Bench(code)
        bench.reload()
        assert bench.mode("bot").code == code
        bench.mode("bot").start_over()
        other = Bench(STARTER)
        other.from_file(bench.to_file())
        other.mode("bot").restore()
        assert other.mode("bot").code == code


def test_a_duel_takes_a_position_and_a_bad_one_changes_nothing():
    bench = Bench(STARTER)
    bench.bot.choose_duel_bar(" [5, 3, 2]")
    bench.bot.choose_duel_side("first")
    bench.reload()
    bot = bench.mode("bot")
    bot.duel()
    assert [len(row) for row in bot.bar()] == [5, 3, 2]
    assert bot.errand().job.endswith("choose")
    for text, words in (("41x2", "40"), ("2,3", "longer"), ("big", "big"), ("1x1", "poison")):
        bot.choose_duel_bar(text)
        bench.state.act(bot.duel)
        assert words in bench.remark()
        assert bot.size() == (3, 5)


def test_typed_code_and_opened_files_outlast_other_files_and_the_starter():
    bench = Bench("# Mine")
    open_file(bench.bot, "a.py", "a = 1\n")
    open_file(bench.bot, "b.py", "b = 1\n")
    assert bench.bot.code == "b = 1\n"
    for text, words in (
        (" ", "empty"),
        ("#" * (LONGEST_CODE + 1), "longer"),
    ):
        open_file(bench.bot, "c.py", text)
        assert words in bench.bot.complaint(bench.say)
        assert bench.bot.code == "b = 1\n"
    bench.bot.start_over()
    bench.reload()
    bot = bench.mode("bot")
    assert bot.code == STARTER
    bot.restore()
    assert (bot.code, bot.draft.kept) == ("b = 1\n", ["a = 1\n", "# Mine"])
    open_file(bot, "c.py", "c = 1")
    bot.restore()
    assert (bot.code, bot.draft.kept) == ("b = 1\n", ["a = 1\n", "# Mine", "c = 1"])


def test_files_that_are_chosen_before_python_is_ready_all_open_in_turn():
    bench = Bench("# Mine")
    for name in "ab":
        bench.bot.open_file(name, [(name, b"")])
    assert "as soon as Python is ready" in bench.status()[1]
    while errand := bench.bot.errand():
        errand.then({"code": errand.arguments[0]})
    assert (bench.bot.code, bench.bot.draft.kept) == ("b", ["a", "# Mine"])


def test_every_version_that_was_replaced_comes_back_in_turn():
    random = Random(2)
    for _ in range(10):
        bench = Bench(STARTER)
        written = set()
        for number in range(10):
            bot = bench.mode("bot")
            written.discard(bot.code)  # To type in a version is to change it.
            bot.edit(f"# Version {number}")
            written.add(bot.code)
            if random.below(2):
                open_file(bot, "a.py", f"a = {number}")
                written.add(bot.code)
            else:
                bot.start_over()
            if random.below(3) == 0:
                bot.start_over()
                bench.reload()
        bot = bench.mode("bot")
        bot.start_over()
        for _ in range(len(written)):
            bot.restore()
            written.remove(bot.code)


def test_no_version_is_dropped_by_a_save_or_a_merge():
    benches = [Bench(STARTER), Bench(STARTER)]
    versions = [letter * 20_000 for letter in "àáâãäåæçèéêë"] + list("abcdefghijkl")
    for index, code in enumerate(versions):
        benches[index % 2].bot.edit(code)
        benches[index % 2].bot.start_over()
    here, there = benches
    for _ in range(2):
        here.from_file(there.to_file())
        here.reload()
        assert here.mode("bot").draft.kept == versions[-2::-2] + versions[::-2]


def test_stray_characters_are_mended_only_where_python_cannot_read_them():
    for code, plain, stray in (
        ("a\nb = “it’s” # “c”", 'a\nb = "it’s" # “c”', ("quote", 2)),
        ("a = ‘b’ + „c“", "a = 'b' + \"c\"", ("quote", 1)),
        ("“““a\n“b”\n”””", '"""a\n“b”\n"""', ("quote", 1)),
        ("'#'\n\n\u00a0 a", "'#'\n\n  a", ("space", 3)),
        ("a = '\\'“\u00a0' # ’", "a = '\\'“\u00a0' # ’", None),
        ('"""\n“a”\n"""', '"""\n“a”\n"""', None),
    ):
        assert (mended(code), stray_character(code)) == (plain, stray), code


def test_mending_any_text_keeps_its_length_and_leaves_nothing_to_mend():
    random = Random(1)
    for _ in range(500):
        code = "".join([random.choice("a \n#'\"\\“”‘’\u00a0") for _ in range(random.below(20))])
        assert len(mended(code)) == len(code), code
        assert stray_character(mended(code)) is None, code


def test_the_indentation_is_that_of_the_function_around_the_line():
    code = "import a\ndef b(): # c:\n\n\tif d:\n\t\te\ndef f():\n  g\ndef h():"
    assert [indent_unit(code, line) for line in (1, 5, 7, 8)] == ["\t", "\t", "  ", "  "]
    assert indent_unit("a = [\n  1]", 2) == indent_unit("", 1) == "    "
