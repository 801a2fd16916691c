from chomp_app.teaching._bot import ORDER, STARTER
from chomp_app.teaching.referee import Referee
from chomp_driving import Chomp, too_greedy
from gamekit.jobs import finish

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
    assert bench.mode("bot").bot_task() is None and "choose" not in bench.link()
    bench.bot.edit("#" * 20_001)
    bench.state.act(bench.bot.run)
    assert "neither saved nor run" in bench.remark() and "choose_bite" in bench.bot.code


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
    assert len(bench.bot.output) == 101 and bench.bot.bar() == [["P", "12", "13", "14"]]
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
        assert bench.fault() is None and len(bench.bot.results) == len(ORDER)
