"""Put a bot's fault and its training into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_app.bots.arena import TRAINING
from gamekit.fields import whole_number
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Mapping

    from gamekit.language import Say

_ROUNDS_COMPARED = 2
_LINE_MARK = '"mybot.py", line '
# What a bot is told in the same words by any Python.
_PLAIN_FAULTS = ("bot_stopped", "bot_left", "bot_input", "bot_output")
STRAY_FAULTS = ("bot_stray_quote", "bot_stray_space")
# chomp_core.py speaks only English. A rule that a learner adds to it keeps its own words.
_REASONS = {
    "is poisoned": "why_poison",
    "no block at": "why_gone",
    "negative index": "why_negative",
}


def translatable(values: Mapping[str, object]) -> dict[str, object]:
    """Give a fault's values, with the reason against an illegal bite as a phrase."""
    worded = dict(values)
    for sign, key in _REASONS.items():
        if sign in str(values.get("reason", "")):
            worded["reason"] = Phrase(key, bite=values["bite"])
    return worded


def fault_words(fault: Phrase, shape: list[int], is_on_micropython: bool, say: Say) -> str:
    lines = [say(fault.key, **translatable(fault.values))]
    if shape:
        lines.append(say("bot_rows", position=write_shape(shape)))
    if is_on_micropython and fault.key not in _PLAIN_FAULTS + STRAY_FAULTS:
        lines.append(say("bot_on_micropython"))
    return "\n".join(lines)


def line_of(fault: Phrase) -> int:
    """Give the learner's line that a fault came from, or 0."""
    _, mark, rest = str(fault.values.get("trace", "")).rpartition(_LINE_MARK)
    traced = rest.split("\n")[0].split(",")[0] if mark else ""
    return whole_number(str(fault.values.get("line") or traced)) or 0


def curve_words(curve: list[int], say: Say) -> str:
    return say(
        "bot_learned",
        games=TRAINING.rounds * TRAINING.games_in_a_round,
        size="{}×{}".format(*TRAINING.size),
        span=_ROUNDS_COMPARED * TRAINING.games_in_a_round,
        first=sum(curve[:_ROUNDS_COMPARED]),
        last=sum(curve[-_ROUNDS_COMPARED:]),
    )
