"""What has gone wrong with a bot, as it travels from its process to the words that tell of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import write_shape
from chomp_core import chomp
from gamekit.fields import whole_number
from gamekit.language import Phrase, excerpt

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.match import Bar, Bite
    from gamekit.language import Say

_TIMEOUTS = ("bot_silent", "bot_slow_start", "bot_slow_end")
STRAY_FAULTS = ("bot_stray_quote", "bot_stray_space")
# After one of these, the bot's Python is of no more use.
FATAL = _TIMEOUTS + ("bot_memory", "bot_crashed", "bot_too_deep")
_MISTAKES = ("bot_no_function", "bot_not_a_bite", "bot_illegal")
_ERRORS = ("bot_raised", "bot_unhashable", "bot_no_module")
_REFUSED = ("bot_input", "bot_output", "bot_writes", "bot_reads", "bot_network", "bot_programs")
_UNREADABLE = ("bot_file_not_text", "bot_bad_notebook")
CAUSES = FATAL + STRAY_FAULTS + _MISTAKES + _REFUSED + _ERRORS + _UNREADABLE
_DETAILS = ("name", "line", "trace", "bite", "reason", "seconds")
_LONGEST_TRACE = 16
_LONGEST_LINE = 300
# chomp_core.py speaks only English. A rule that a learner adds to it keeps its own words.
_REASONS = {
    "is poisoned": "why_poison",
    "no block at": "why_gone",
    "negative index": "why_negative",
}


class BotFault(Exception):
    """`cause` is a text's key, and `details` fill it in. `name` is that of the bot's file.

    `shape` is the position, if there was one.
    """

    def __init__(self, cause: str, **details: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.details = {key: _shortened(str(details.get(key, ""))) for key in _DETAILS}
        self.shape: list[int] = []

    def line(self) -> int:
        """Give the line of the bot's file that was running, or 0."""
        return whole_number(self.details["line"]) or 0

    def message(self, say: Say) -> str:
        values: dict[str, object] = dict(self.details)
        for sign, key in _REASONS.items():
            if sign in self.details["reason"]:
                values["reason"] = Phrase(key, bite=values["bite"])
        return say(self.cause, **values)

    def words(self, say: Say) -> str:
        position = say("bot_rows", position=write_shape(self.shape)) if self.shape else ""
        parts = [self.message(say), self.details["trace"], position]
        return "\n".join([part for part in parts if part])

    def as_data(self) -> dict[str, object]:
        return {"cause": self.cause, "details": self.details, "shape": self.shape}


def fault_from(data: dict[str, Any]) -> BotFault:
    fault = BotFault(data["cause"], **{key: data["details"].get(key, "") for key in _DETAILS})
    fault.shape = data["shape"]
    return fault


def legal_bite(bar: Bar, bite: object) -> Bite:
    """Give what a bot has answered as a bite, if it is one that the rules allow."""
    if not (isinstance(bite, (tuple, list)) and [type(part) for part in bite] == [int, int]):
        raise BotFault("bot_not_a_bite", bite=excerpt(repr(bite), 60))
    row, col = bite
    try:
        chomp(bar, row, col)
    except ValueError as error:
        raise BotFault("bot_illegal", bite=excerpt(repr((row, col)), 60), reason=error) from None
    return row, col


def _shortened(text: str) -> str:
    """A bot has written it, so it may be endless, or hold a terminal's control codes."""
    lines = text.replace("\t", "    ").split("\n")
    if len(lines) > _LONGEST_TRACE:
        lines[_LONGEST_TRACE // 2 : -_LONGEST_TRACE // 2] = ["  …"]
    return "\n".join([excerpt(line, _LONGEST_LINE) for line in lines])
