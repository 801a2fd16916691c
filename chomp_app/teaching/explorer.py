"""Explore a position: its bites and their answers, its proof, lost shapes and winning openings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.analysis import is_solvable
from chomp_app.match import (
    LONGEST_SAVED_SIDE,
    LONGEST_SIDE_IN_PAGE,
    Match,
    read_match,
    size_of,
    write_size,
)
from chomp_app.mode import Mode
from chomp_app.notation import read_size, write_shape
from chomp_app.teaching import texts
from chomp_app.teaching.questions import bites_of
from chomp_app.texts import TEXTS
from chomp_core import COLS, ROWS, create_chocolate_bar, row_lengths
from gamekit.fields import Fields, write_fields, write_flag
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.mode import Bar, Bite, Say

TOPICS = ("bites", "proof", "lost", "openings")
PAGE = 24
TABLE_SIZE = (10, 13)


class Explorer(Mode):
    """`match` is the path down the tree."""

    texts = texts.TEXTS

    def __init__(self) -> None:
        self.match = Match()
        self.topic = "bites"
        self.page = 0
        self.gallery_size = (3, 4)
        self.is_secret = False
        self.is_full_screen = False
        self._answers: dict[str, Any] = {}
        self._source = ""  # Names the game's position that the path began from.

    def enter(self) -> None:
        """Begin from the game's board, unless the path already does."""
        game = self.router.game
        match = game.match
        source = f"{game.number}:{write_shape(row_lengths(match.bar))}"
        if source == self._source:
            return
        self._source = source
        if match.allows_help() and not match.winner():
            self.open(row_lengths(match.bar), match.size)
        else:  # A game with a friend far away is not for exploring until it is over.
            self.open([COLS] * ROWS)

    def open(self, shape: list[int], size: tuple[int, int] | None = None) -> None:
        """The lone poison is no start of a game, so it is opened as the end of one."""
        if shape == [1]:
            self.match = Match((1, 2))
            self.match.play((0, 1))
        else:
            self.match = Match(size or size_of(shape), start=shape)
        self.show("bites")

    def show(self, topic: str) -> None:
        self.topic = topic
        self.page = 0

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.take(bite, rest)
        self.page = 0

    def step_down(self, bite: Bite) -> None:
        self.match.play(bite)
        self.page = 0

    def step_back(self) -> None:
        self.match.go_to(max(0, self.match.at - 1))
        self.page = 0

    def turn_page(self, step: int) -> None:
        self.page = max(0, min(self.page + step, self.pages() - 1))

    def choose_gallery(self, text: str) -> None:
        self.gallery_size = _read_gallery_size(text)
        self.page = 0

    def hide_answers(self, is_secret: bool) -> None:
        self.is_secret = is_secret

    def set_full_screen(self, is_on: bool) -> None:
        self.is_full_screen = is_on

    def shape(self) -> list[int]:
        return row_lengths(self.match.bar)

    def bites_on_page(self) -> list[Bite]:
        return bites_of(self.shape())[self.page * PAGE :][:PAGE]

    def answer(self) -> Any:
        """Give the solver's answer for what is shown, or None while there is none."""
        question = self._question()
        return self._answers.get(question.name()) if question else None

    def pages(self) -> int:
        count = sum(self.shape()) - 1 if self.topic == "bites" else 1
        if self.topic == "lost":
            count = self._answers.get(f"count {self.gallery_size}", 1)
        return max(1, (count + PAGE - 1) // PAGE)

    def winning(self) -> list[Bite] | None:
        known = self._answers.get(self._basic_question().name())
        if not known:
            return None
        [(winning, _best)] = known
        return [(row, col) for row, col in winning]

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        return [] if self.is_secret else [(bite, "win") for bite in self.winning() or []]

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        winning = self.winning()
        path = " → ".join(match.moves[: match.at])
        if match.winner():
            return say("position_lost"), say("only_poison_left")
        if not is_solvable(match.bar):
            return say("explore"), say("unsolvable")
        if self.is_secret or winning is None:
            return say("position_secret" if self.is_secret else "analysing"), path
        return say("position_won" if winning else "position_lost"), path or say("explore_help")

    def task(self) -> Task | None:
        has_bites = is_solvable(self.match.bar) and not self.match.winner()
        for task in (self._basic_question() if has_bites else None, self._question()):
            if task and task.name() not in self._answers:
                return task
        return None

    def link_fields(self) -> list[tuple[str, object]]:
        start = "" if self.match.winner() else write_shape(self.shape())
        return [("mode", "explore"), ("start", start)] + self._topic_fields()

    def read_link(self, fields: Fields) -> Callable[[], None]:
        """The link's position is the game's, from which `enter` has just begun."""
        apply_topic = self.read_topic(fields)
        has_moves = fields.has("moves")

        def put_in_force() -> None:
            if has_moves:  # It may be the very game that an earlier path began from.
                self._source = ""
                self.enter()
            apply_topic()

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        path = write_fields(self.match.start_fields() + self.match.history_fields(for_link=True))
        return [("explored", path), ("explored_from", self._source)] + self._topic_fields()

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match = fields.read("explored", lambda text: read_match(Fields(text), LONGEST_SAVED_SIDE))
        source = fields.text("explored_from")
        apply_topic = self.read_topic(fields)

        def put_in_force() -> None:
            self.match = match
            self._source = source
            apply_topic()

        return put_in_force

    def read_topic(self, fields: Fields) -> Callable[[], None]:
        topic = fields.choice("topic", TOPICS, "bites")
        is_secret = fields.flag("secret")
        size = fields.read("within", _read_gallery_size, "3x4")

        def put_in_force() -> None:
            self.is_secret = is_secret
            self.gallery_size = size
            self.show(topic)

        return put_in_force

    def _start_game(self) -> None:
        self.router.game.start_from(self.shape())

    def _topic_fields(self) -> list[tuple[str, object]]:
        within = "" if self.gallery_size == (3, 4) else write_size(self.gallery_size)
        return [("topic", self.topic), ("within", within), ("secret", write_flag(self.is_secret))]

    def _basic_question(self) -> Task:
        return self._asking("analyse", [self.shape()])

    def _question(self) -> Task | None:
        if self.topic == "openings":
            return self._asking("list_openings", *TABLE_SIZE)
        if self.topic == "lost":
            return self._asking("list_lost", self.gallery_size, self.page * PAGE, PAGE)
        if not is_solvable(self.match.bar):
            return None
        if self.topic == "proof":
            return self._asking("prove", self.shape())
        return self._asking("judge", self.shape(), self.bites_on_page())

    def _asking(self, job: str, *arguments: object) -> Task:
        def remember(answer: Any) -> None:
            if len(self._answers) > 200:
                self._answers = {}
            self._answers[task.name()] = answer
            if job == "list_lost":
                self._answers[f"count {arguments[0]}"] = answer[0]

        task = Task(job, arguments, remember)
        return task


def _read_gallery_size(text: str) -> tuple[int, int]:
    size = read_size(text, LONGEST_SIDE_IN_PAGE)
    if not is_solvable(create_chocolate_bar(*size)):
        raise TEXTS.refusal("unsolvable")
    return size
