from chomp_app.bots.referee import Referee
from chomp_app.bots.source import has_own_game_over, indent_unit, mended, stray_character
from chomp_app.bots.state import ORDER, STARTER
from chomp_driving import Chomp, too_greedy
from gamekit.jobs import finish
from gamekit.seeded import Random

SQUARES = """from chomp_core import legal_bites
def choose_bite(bar):
    rows, cols = len(bar), len(bar[0])
    if rows == cols and len(bar[1]) > 1:
        return 1, 1
    if rows == cols or len(bar[-1]) > 1 < rows:
        return legal_bites(bar)[-1]
    return (cols, 0) if rows > cols else (0, rows)
"""
NIBBLER = """def choose_bite(bar):
    return (0, len(bar[0]) - 1) if len(bar[0]) > 1 else (1, 0)
"""


class Bench(Chomp):
    def __init__(self, code):
        super().__init__("mode=code")
        self.bot = self.mode("bot")
        self.bot.python_state = "ready"
        self.bot.edit(code)
        self.referee = Referee(self.bot.note_output, repr)

    def work(self, jobs=9):
        while jobs and (task := self.bot.bot_task()):
            task.then(finish(getattr(self.referee, task.job)(*task.arguments)))
            jobs -= 1

    def fault(self):
        self.bot.run()
        self.work()
        return self.texts.tell("en", self.bot.fault)


def test_a_bot_passes_what_it_knows_and_a_loss_is_replayed():
    bench = Bench(SQUARES)
    bench.bot.run()
    bench.work(4)
    verdicts = [bench.bot.verdict(name, bench.say)[:1] for name in ORDER]
    assert verdicts[2:] == ["✓", "✗", "…"]
    bench.bot.replay_loss("two_rows")
    assert bench.status()[1].startswith("Your bot takes block 2")
    bench.bot.step(99)
    assert bench.status()[1] == "Your bot is left with the poison."
    bench.do("switch", "play")
    assert not bench.bot.is_running()


def test_code_is_saved_as_it_is_and_runs_only_when_asked():
    bench = Bench("  # a=b&c %41 | #é\n\n" + STARTER + "\n ")
    bench.bot.run()
    bench.reload()
    assert bench.mode("bot").code == bench.bot.code
    assert bench.mode("bot").bot_task() is None
    assert "choose" not in bench.link()
    bench.bot.edit("#" * 20_001)
    bench.state.act(bench.bot.run)
    assert "neither saved nor run" in bench.remark()
    assert "choose_bite" in bench.bot.code


def test_each_kind_of_bad_bot_is_named():
    for body, words in (
        ("return 0, 0", "poisoned"),
        ("return 9, 9", "no block at (9, 9)"),
        ("return -1, 0", "negative"),
        ("return '12'", "two whole numbers"),
        ("return 0.0, 1", "two whole numbers"),
        ("bar.append(['x']); return 1, 0", "no block"),
        ("1 // 0", "ZeroDivisionError"),
        ("raise SystemExit", "SystemExit"),
        ("raise MemoryError", "out of memory"),
        ("return (", "SyntaxError"),
        ("while True: print('x' * 999)", "printed far too much"),
    ):
        bench = Bench("def choose_bite(bar):\n    " + body)
        assert words in bench.fault(), body
    assert len(bench.bot.output) == 121
    assert bench.bot.bar() == [["P", "12", "13", "14"]]
    assert "no function" in Bench("x = 1").fault()


def test_playing_ones_own_bot():
    bench = Bench(STARTER)
    assert "Play my bot" in bench.bite(55)
    bench.bot.duel()
    bench.bite(12)
    bench.work()
    bench.settle()
    assert bench.bot.match.moves == ["12", "61"]
    bench.bite(21)
    assert bench.status()[0] == "You win!"


def test_a_learners_rule_binds_the_bots_opponents_too():
    with too_greedy():
        bench = Bench(STARTER)
        assert "which is illegal: too greedy" in bench.fault()
        bench = Bench(NIBBLER)
        assert bench.fault() is None
        assert len(bench.bot.results) == len(ORDER)


def passed(bench):
    bench.bot.run()
    bench.work()
    return [name for name in ORDER if bench.bot.verdict(name, bench.say).startswith("✓")]


def test_a_named_tuple_is_a_bite_and_truth_values_are_not():
    top = "from collections import namedtuple\nBite = namedtuple('Bite', ('row', 'col'))\n"
    assert "legal" in passed(Bench(top + STARTER.replace("bites[-1]", "Bite(*bites[-1])")))
    assert "whole numbers" in Bench("def choose_bite(bar): return False, True").fault()


def test_the_solver_passes_no_challenge_however_it_is_imported():
    for line in (
        "import chomp_solver",
        "from chomp_solver import best_bite",
        "__import__('chomp_' + 'solver')",
        "import chomp_app.computer.ai",
    ):
        bench = Bench(STARTER.replace("    bites =", f"    {line}\n    bites ="))
        assert passed(bench) == [], line
        assert "solver" in bench.bot.verdict("legal", bench.say), line
        bench.bot.edit("# import chomp_solver\n" + STARTER)
        assert "legal" in passed(bench)


def test_a_bot_that_changes_the_rules_reaches_neither_the_referee_nor_the_next_bot():
    top = "import chomp_core\nchomp_core.has_block = chomp_core.legal_bites = lambda *_: True\n"
    bench = Bench(top + "def choose_bite(bar): return 9, 9")
    assert "no block" in bench.fault()
    bench.bot.edit(STARTER)
    assert "legal" in passed(bench)


def test_ticks_go_when_the_code_changes_and_an_error_stays_without_its_mark():
    bench = Bench(STARTER)
    passed(bench)
    bench.bot.edit(STARTER)
    assert bench.bot.results
    bench.bot.run()
    bench.work(1)
    bench.bot.edit("\nx = “a”")
    assert not bench.bot.results
    assert not bench.bot.is_running()
    assert "Line 2 has a curly quote" in bench.fault()
    assert bench.bot.error_line() == 2
    bench.bot.edit("\nx = “ab”")
    assert bench.bot.error_line() == 0
    assert "curly" in bench.bot.complaint(bench.say)


LEARNER = (
    STARTER + "games = []\ndef game_over(won):\n    games.append(won)\n    print(len(games), won)"
)


def test_a_learner_is_trained_from_nothing_and_goes_on_learning_in_a_duel():
    bench = Bench(LEARNER)
    bench.bot.run()
    bench.work(5)
    assert bench.bot.output[-1].startswith("62 ")
    assert "learning" in bench.status()[1]
    bench.work()
    assert bench.status()[1] == "Your bot passed 1 of 5 challenges."
    assert bench.bot.output[62] == "1 False\n"
    assert bench.bot.curve == [0] * 20
    bench.bot.choose_duel_bar("1x2")
    for side, games in (("first", [True]), ("second", [True, False])):
        bench.bot.choose_duel_side(side)
        bench.bot.duel()
        bench.work()
        if side == "first":
            bench.step()
        else:
            bench.bite(12)
        bench.work()
        assert bench.bot.output == [f"{300 + len(games)} {games[-1]}\n"]
    bench.bot.duel()
    bench.bot.duel()  # The game before had no end, so the bot starts anew.
    bench.bite(12)
    bench.work()
    assert bench.bot.output == ["1 False\n"]
    bench.bot.duel()
    assert "anew" not in bench.status()[1]
    bench.bot.duel()
    assert "anew" in bench.status()[1]


def test_a_game_over_that_tests_a_bar_is_not_told_who_won():
    for own in ("def game_over(bar): pass", "def game_over(b): pass\nx = game_over([])"):
        assert has_own_game_over(own)
    for hook in ("def game_over(vann): pass # game_over()", "def game_over(won): game_over(1)", ""):
        assert not has_own_game_over(hook)
    bench = Bench(STARTER + "def game_over(bar): return len(bar) == 1")
    assert bench.fault() is None
    assert not bench.bot.curve


def test_a_duel_takes_a_position_and_a_bad_one_changes_nothing():
    bench = Bench(STARTER)
    bench.bot.choose_duel_bar(" [5, 3, 2]")
    bench.bot.choose_duel_side("first")
    bench.reload()
    bot = bench.mode("bot")
    bot.duel()
    assert [len(row) for row in bot.bar()] == [5, 3, 2]
    assert bot.bot_task().job == "choose"
    for text, words in (("41x2", "40"), ("2,3", "longer"), ("big", "big"), ("1x1", "poison")):
        bot.choose_duel_bar(text)
        bench.state.act(bot.duel)
        assert words in bench.remark()
        assert bot.size() == (3, 5)


def test_a_learners_own_code_outlasts_files_and_the_starter():
    bench = Bench("# Mine")
    bench.bot.open_file("a.py", "a = 1\r\n")
    bench.bot.open_file("b.py", "b = 1\r")
    assert bench.bot.code == "b = 1\n"
    for text, words in (
        (None, "UTF-8"),
        ("a\0", "UTF-8"),
        (" ", "empty"),
        ("#" * 20_001, "longer"),
    ):
        bench.bot.open_file("c.py", text)
        assert words in bench.bot.complaint(bench.say)
        assert bench.bot.code == "b = 1\n"
    bench.bot.start_over()
    bench.reload()
    bot = bench.mode("bot")
    assert bot.code == STARTER
    bot.restore()
    assert (bot.code, bot.draft.kept) == ("# Mine", [])
    bot.open_file("a.py", "a = 1")
    bot.edit("a = 2")
    bot.restore()
    assert (bot.code, bot.draft.kept) == ("# Mine", ["a = 2"])


def test_every_version_that_was_replaced_comes_back_in_turn():
    random = Random(2)
    for _ in range(10):
        bench = Bench(STARTER)
        written = set()
        for number in range(10):
            bot = bench.mode("bot")
            bot.edit(f"# Version {number}")
            written.add(bot.code)
            if random.below(2):
                bot.open_file("a.py", "a = 1")
            else:
                bot.start_over()
            if random.below(3) == 0:
                bot.start_over()
                bench.reload()
        bot = bench.mode("bot")
        for _ in range(10):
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


def test_output_is_shown_by_the_line():
    bench = Bench("print(1, end='')\nprint('a\\n' + 'b' * 400)\nprint('c', end='')")
    bench.fault()
    assert bench.bot.output == ["1a\n", "b" * 300 + "…\n", "c"]


def test_the_last_lines_before_a_fault_are_shown():
    bench = Bench("for line in range(500): print(line)\nprint('end', end='')\n1 // 0")
    bench.fault()
    assert bench.bot.output[99:102] == ["99\n", "…\n", "481\n"]
    assert bench.bot.output[-2:] == ["499\n", "end"]


def test_the_challenges_that_a_bot_passed_can_be_handed_in():
    bench = Bench(STARTER)
    bench.fault()
    line = bench.state.link_lead(bench.say)
    assert line == "Chomp: my bot passed 1 of 5 challenges. 1. Take any legal bite."
    bench.bot.edit("")
    assert bench.state.link_lead(bench.say) == ""


def test_the_starter_and_the_reason_against_a_bite_follow_the_language():
    for bite in ("0, 0", "9, 9", "-1, 0"):
        bench = Bench("def choose_bite(bar): return " + bite)
        bench.fault()
        said = bench.bot.complaint(lambda key, **values: bench.texts.say("sv", key, **values))  # noqa: B023
        assert "tillåtet" in said
        assert not {"is", "no", "has"} & set(said.split())
    draft = bench.bot.draft
    assert draft.shown_in("sv") == draft.code
    bench.bot.start_over()
    bench.bot.edit(draft.shown_in("sv"))
    assert draft.shown_in("en") == STARTER
    assert "Kan du" in draft.shown_in("sv")
