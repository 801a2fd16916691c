"""The games by which the page tries a learner's bot."""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chomp_app.match import Bite
    from gamekit.language import Say

    # Whether the bot moved second, the number of bites, the size, and the bites. The better one to
    # show sorts first.
    Loss = tuple[bool, int, tuple[int, int], list[Bite]]

# The opponent, the bars, whether the start alternates, and the wins that it takes.
_Challenge = namedtuple("_Challenge", ("level", "sizes", "alternates", "wins_needed"))
ORDER = ("legal", "easy", "square", "two_rows", "medium")
CHALLENGES = {
    "legal": _Challenge("easy", [(1, 4), (4, 1), (2, 2), (3, 5), (6, 7), (7, 3)], True, 0),
    "easy": _Challenge("easy", [(6, 7)] * 20, True, 15),
    "square": _Challenge("perfect", [(side, side) for side in range(2, 8)], False, 6),
    "two_rows": _Challenge("perfect", [(2, cols) for cols in range(2, 12)], False, 10),
    "medium": _Challenge("medium", [(6, 7)] * 20, True, 13),
}
# The games in which a bot that learns shows it. Every kind of matchbox learner masters this bar.
_Training = namedtuple("_Training", ("level", "size", "rounds", "games_in_a_round"))
TRAINING = _Training("perfect", (3, 3), 20, 15)
TRAINING_BAR = "{}×{}".format(*TRAINING.size)
_ROUNDS_COMPARED = 2


def curve_words(curve: list[int], say: Say) -> str:
    return say(
        "bot_learned",
        games=TRAINING.rounds * TRAINING.games_in_a_round,
        size=TRAINING_BAR,
        span=_ROUNDS_COMPARED * TRAINING.games_in_a_round,
        first=sum(curve[:_ROUNDS_COMPARED]),
        last=sum(curve[-_ROUNDS_COMPARED:]),
    )
