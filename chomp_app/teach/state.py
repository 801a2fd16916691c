"""A lesson of 45 minutes, as six cards. Each is a link, and has its words in texts.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.teach.texts import TEXTS
from gamekit.fields import Fields

if TYPE_CHECKING:
    from gamekit.language import Say


class Card:
    def __init__(self, name: str, minutes: str, link: str) -> None:
        self.name = name
        self.minutes = minutes
        self._link = link

    def fields(self, say: Say) -> list[tuple[str, object]]:
        """A set of tasks is given the card's title, so that it is not called homework."""
        fields = Fields(self._link)
        if fields.has("tasks"):
            fields.put("title", say("card_" + self.name))
        return list(fields.unread_pairs())


# The second card has no bar of two rows, whose rule the third is there to find.
CARDS = [
    Card("pairs", "0–7", "size=3x4"),
    Card("computer", "7–15", "tasks=4,1,1;3,3,1;3,2,1"),
    Card("two_rows", "15–25", "lesson=two_rows"),
    Card("traps", "25–35", "mode=explore&position=3x4&topic=lost&secret=1"),
    Card("square", "35–42", "lesson=square"),
    Card("openings", "42–45", "mode=explore&topic=openings&secret=0"),
]


class Teach(Boardless):
    texts = TEXTS

    def status(self, say: Say) -> tuple[str, str]:
        return say("lesson_plan"), ""
