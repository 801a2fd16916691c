"""MiniPong's work per frame and its memory, over ten minutes of play by a bot."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from tools.benchmarks.common import Figure, chromium, opened, python_megabytes

BOT = Path(__file__).with_name("pong_bot.js")
FRAMES_A_MINUTE = 3600


def measure() -> Iterator[Figure]:
    times = []
    megabytes = []
    with chromium() as browser, opened(browser, "more_games/minipong/index.html") as page:
        page.evaluate(f"() => {{ {BOT.read_text(encoding='utf-8')} }}")
        devtools = page.context.new_cdp_session(page)
        page.click("#button_start_stop")
        for _ in range(10):
            times += page.evaluate(f"bot.run({FRAMES_A_MINUTE}, (ball) => ball)")
            devtools.send("HeapProfiler.collectGarbage")
            script_heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            megabytes.append(python_megabytes(page) + script_heap)
        score = page.inner_text("#score")
    yield Figure(
        "play by the bot", len(times) / FRAMES_A_MINUTE, "minutes", at_least=10, note=score
    )
    slow = statistics.quantiles(times, n=100)[-1]
    yield Figure(
        "a frame, 99th percentile", slow, "ms", 2, note=f"mean {statistics.fmean(times):.2f}"
    )
    note = f"{megabytes[0]:.1f} MB to {megabytes[-1]:.1f} MB"
    yield Figure("memory, minute 10", megabytes[-1] / megabytes[0], "× minute 1", 1.05, note=note)
