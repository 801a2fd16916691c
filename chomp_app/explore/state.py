"""Explore a position: its bites and their answers, its proof, lost shapes and winning openings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position, read_size, write_shape
from chomp_app.board.outline import Outline
from chomp_app.computer.ai import bites_of
from chomp_app.computer.analysis import is_solvable
from chomp_app.explore.answers import Answers
from chomp_app.explore.proof_pages import proof_pages
from chomp_app.explore.texts import TEXTS
from chomp_app.match import (
    LONGEST_SAVED_SIDE,
    LONGEST_SIDE_IN_PAGE,
    Match,
    read_board,
    read_match,
    rest_after,
    size_of,
    write_size,
)
from chomp_app.mode import Mode
from chomp_core import COLS, ROWS, create_chocolate_bar, row_lengths
from gamekit.fields import Fields, as_fields, write_fields, write_flag
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.match import Bar, Bite
    from gamekit.language import Say

TOPICS = ("bites", "proof", "lost", "openings")
PAGE = 24
TABLE_SIZE = (10, 13)
_MOST_PLACES = 30
_MOST_REVEALED = 200


class Explorer(Mode):
    """`match` is the path down the tree. A *place* is that with its topic and page, as a text."""

    texts = TEXTS
    screen_keys = ("explored", "explored_from", "explored_page", "topic", "within")

    def __init__(self) -> None:
        self.match = Match()
        self.outline: Outline | None = None  # While the position is being shaped.
        self.topic = "bites"
        self.page = 0
        self.is_secret = True
        self.is_full_screen = False
        self._has_chosen = False  # Until the player has chosen, the page hides the answers.
        self.revealed: list[str] = []  # The names of the hidden cards that have been chosen.
        self._within: tuple[int, int] | None = None  # A link may give the gallery its own size.
        self._trail: list[str] = []  # The places that Back returns to.
        self._answers = Answers()
        self._source = ""  # Names the game's position that the path began from.

    def enter(self) -> None:
        """Begin from the game's board, unless the path already does."""
        game = self.router.game
        match = game.match
        identity = game.record.id if match.moves else ""
        source = f"{identity}:{write_shape(row_lengths(match.bar))}"
        if source != self._source:
            self._source = source
            # A game with a friend far away is not for exploring until it is over.
            if match.winner() or not match.allows_help():
                self.open([COLS] * ROWS)
            else:
                self.open(row_lengths(match.bar), match.size)
                self.match.label_with_divisors(match.dividend)
            self._trail = []
            self.revealed = []

    def leave(self) -> None:
        self.is_full_screen = False
        self.outline = None

    # What the player does

    def open(self, shape: list[int], size: tuple[int, int] | None = None) -> None:
        self._leave_place()
        self._begin_from(shape, size or size_of(shape))
        self.show("bites")

    def type_position(self, text: str) -> None:
        shape = read_position(text, LONGEST_SIDE_IN_PAGE)
        self._leave_place()
        self._begin_from(shape, size_of(shape))

    def toggle_shaping(self) -> None:
        if self.outline:
            self.outline = None
        else:
            self._leave_place()
            self.outline = Outline(self.shape(), self.match.size)

    def show(self, topic: str) -> None:
        self.topic = topic
        self.page = 0

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.outline:
            self.outline.toggle(bite)
            self._begin_from(self.outline.shape(), size_of(self.outline.shape()))
        else:
            self.step_down(bite)

    def step_down(self, bite: Bite) -> None:
        rest = rest_after(self.match.bar, bite)
        self._leave_place()
        self.match.take(bite, rest)

    def step_back(self) -> None:
        if self._trail:
            self._return_to(self._trail.pop())
        else:  # The trail is kept short.
            self.match.go_to(max(0, self.match.at - 1))
            self.page = 0

    def turn_page(self, step: int) -> None:
        self.page = max(0, min(self.page + step, self.pages() - 1))

    def hide_answers(self, is_secret: bool) -> None:
        self.is_secret = is_secret
        self._has_chosen = True
        self.revealed = []
        if self.topic in {"proof", "lost"}:  # Their pages depend on what is hidden.
            self.page = 0

    def choose_card(self, name: str, go_on: Callable[[], object]) -> None:
        """A card that is hidden shows its answer first."""
        if self.is_hidden(name):
            self.revealed = (self.revealed + [name])[-_MOST_REVEALED:]
            self._has_chosen = True
        else:
            go_on()

    def open_inside(self, shape: list[int]) -> None:
        """A part of a bar of divisors keeps them."""
        before = self.match
        keeps_labels = before.dividend and shape != [1] and not self._within
        self.open(shape, before.size if keeps_labels else None)
        if keeps_labels:
            self.match.label_with_divisors(before.dividend)

    def turn_to_step(self, index: int) -> None:
        """Go to where a proof's letter begins."""
        pages = proof_pages(self.answer())
        page = next(number for number, parts in enumerate(pages) if (index, 0) in parts)
        if page != self.page:
            self._leave_place()
            self.page = page

    def start_game(self) -> None:
        game = self.router.game
        number = self.match.dividend
        size = self.match.size if number else size_of(self.shape())
        game.start_on(size, self.shape(), game.match.opponent, number)

    # What is shown

    def shape(self) -> list[int]:
        return row_lengths(self.match.bar)

    def bites_on_page(self) -> list[Bite]:
        return bites_of(self.shape())[self.page * PAGE :][:PAGE]

    def answer(self) -> Any:
        """Give the solver's answer for what is shown, or None while there is none."""
        question = self.question()
        return self._answers.to(question) if question else None

    def pages(self) -> int:
        if self.topic == "proof":
            return len(proof_pages(self.answer())) if self.shows_proof() else 1
        count = sum(self.shape()) - 1 if self.topic == "bites" else 1
        if self.topic == "lost":
            count = self._answers.count(self._count_key())
        return max(1, (count + PAGE - 1) // PAGE)

    def winning(self) -> list[Bite] | None:
        known = self._answers.to(self._answers.analysing(self.shape()))
        if not known:
            return None
        [(winning, _best)] = known
        return [(row, col) for row, col in winning]

    def bar(self) -> Bar:
        return self.outline.whole if self.outline else self.match.bar

    def size(self) -> tuple[int, int]:
        return self.outline.size if self.outline else self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        if self.outline:
            return self.outline.marks()
        return [] if self.is_secret else [(bite, "win") for bite in self.winning() or []]

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        winning = self.winning()
        path = " → ".join(match.moves[: match.at])
        if self.outline:
            return self.outline.status(say)
        if match.winner():
            return say("position_lost"), say("only_poison_left")
        if not is_solvable(match.bar):
            return say("explore"), say("unsolvable")
        if self.is_asking():
            return say("position_secret"), say("ask_secret")
        if self.is_secret:
            return say("position_secret"), path or say("secret_help")
        if winning is None:
            return say("analysing"), path
        return say("position_won" if winning else "position_lost"), path or say("explore_help")

    def task(self) -> Task | None:
        has_bites = is_solvable(self.match.bar) and not self.match.winner()
        analysis = self._answers.analysing(self.shape()) if has_bites else None
        for task in (analysis, self.question()):
            if task and not self._answers.has(task):
                return task
        return None

    def is_asking(self) -> bool:
        return self.is_secret and not self._has_chosen

    def is_hidden(self, name: str) -> bool:
        return self.is_secret and name not in self.revealed

    def can_step_back(self) -> bool:
        return bool(self._trail or self.match.at)

    def shows_proof(self) -> bool:
        has_proof = self.topic == "proof" and bool(self.answer())
        return has_proof and not self.is_hidden(self.proof_name())

    def proof_name(self) -> str:
        return "proof:" + write_shape(self.shape())

    def gallery(self) -> list[int]:
        if not self._within:
            return self.shape()
        rows, cols = self._within
        return [cols] * rows

    def dividend(self) -> int:
        return 0 if self.outline else self.match.dividend

    # Links and saves

    def link_fields(self) -> list[tuple[str, object]]:
        """Answers that are shown here are not forced on whoever opens the link."""
        start = "" if self.match.winner() else write_shape(self.shape())
        position: list[tuple[str, object]] = [("divisors", self.dividend() or ""), ("start", start)]
        secret = write_flag(self.is_secret and self._has_chosen)
        return position + self._topic_fields() + [("secret", secret)]

    def read_link(self, fields: Fields) -> Callable[[], None]:
        """Without `position`, it is the game's, from which `enter` has just begun."""
        apply_topic = self.read_topic(fields)
        has_moves = fields.has("moves")
        own = _read_own_board(fields) if fields.has("position") else None

        def put_in_force() -> None:
            if has_moves:  # It may be the very game that an earlier path began from.
                self._source = ""
                self.enter()
            if own:
                size, shape, dividend = own
                self.open(shape, size)
                self.match.label_with_divisors(dividend)
                self.revealed = []  # It may be another class's turn to guess.
            apply_topic()

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [
            ("explored", write_fields(self._path_fields())),
            ("explored_from", self._source),
            ("explored_page", self.page or ""),
            ("explored_trail", "|".join(self._trail)),
            ("revealed", ";".join(self.revealed)),
            ("secret", int(self.is_secret) if self._has_chosen or not self.is_secret else ""),
        ]
        return own + self._topic_fields()

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match = fields.read("explored", lambda text: read_match(Fields(text), LONGEST_SAVED_SIDE))
        source = fields.text("explored_from")
        page = fields.number("explored_page", 0)
        trail = fields.items("explored_trail", "|")
        revealed = fields.items("revealed", ";")
        apply_topic = self.read_topic(fields)

        def put_in_force() -> None:
            self.match = match
            self.outline = None
            self._source = source
            apply_topic()
            self.page = page
            self._trail = trail
            self.revealed = revealed

        return put_in_force

    def read_topic(self, fields: Fields) -> Callable[[], None]:
        """Without `secret`, the choice that was made here stands."""
        topic = fields.choice("topic", TOPICS, "bites")
        has_choice = bool(fields.peek("secret"))
        is_secret = fields.flag("secret")
        within = fields.read("within", lambda text: _read_gallery_size(text) if text else None)

        def put_in_force() -> None:
            if has_choice:
                self.is_secret = is_secret
                self._has_chosen = True
            self._within = within
            self.show(topic)

        return put_in_force

    def _begin_from(self, shape: list[int], size: tuple[int, int]) -> None:
        """The lone poison is no start of a game, so it is opened as the end of one."""
        if shape == [1]:
            self.match = Match((1, 2))
            self.match.play((0, 1))
        else:
            self.match = Match(size, start=shape)
        self._within = None
        self.page = 0

    def _path_fields(self) -> list[tuple[str, object]]:
        return self.match.start_fields() + self.match.history_fields(for_link=True)

    def _topic_fields(self) -> list[tuple[str, object]]:
        return [("topic", self.topic), ("within", write_size(self._within) if self._within else "")]

    def _leave_place(self) -> None:
        place = write_fields(self._path_fields() + self._topic_fields() + [("page", self.page)])
        self._trail = (self._trail + [place])[-_MOST_PLACES:]
        self.outline = None
        self.page = 0

    def _return_to(self, place: str) -> None:
        fields = Fields(place)
        match = read_match(fields, LONGEST_SAVED_SIDE)
        page = fields.number("page", 0)
        self.read_topic(fields)()
        self.match = match
        self.outline = None
        self.page = page

    # What the solver is asked

    def question(self) -> Task | None:
        if self.topic == "openings":
            return self._answers.asking("list_openings", *TABLE_SIZE)
        if self.topic == "lost" and (self._within or is_solvable(self.match.bar)):
            first = self.page * PAGE
            # Even a hidden card for the whole position would tell that it is a trap.
            arguments = (self.gallery(), first, PAGE, self.is_secret)
            return self._answers.asking("list_lost_in", *arguments, count_key=self._count_key())
        if not is_solvable(self.match.bar):
            return None
        if self.topic == "proof":
            return self._answers.asking("prove", self.shape())
        return self._answers.asking("judge", self.shape(), self.bites_on_page())

    def _count_key(self) -> str:
        return f"count {self.gallery()} {self.is_secret}"


def _read_own_board(fields: Fields) -> tuple[tuple[int, int], list[int], int]:
    shape = fields.read("position", lambda text: read_position(text, LONGEST_SIDE_IN_PAGE))
    board = as_fields([("start", write_shape(shape)), ("divisors", fields.text("divisors"))])
    return read_board(board, LONGEST_SIDE_IN_PAGE)


def _read_gallery_size(text: str) -> tuple[int, int]:
    size = read_size(text, LONGEST_SIDE_IN_PAGE)
    if not is_solvable(create_chocolate_bar(*size)):
        raise TEXTS.refusal("unsolvable")
    return size
