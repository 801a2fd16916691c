"""A game of Chomp: its settings and its bites."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_bite, read_rectangle, read_shape, read_size, write_shape
from chomp_app.texts import TEXTS
from chomp_core import COLS, ROWS, block_label, check_winner, chomp, create_chocolate_bar
from gamekit import texts
from gamekit.history import History

if TYPE_CHECKING:
    from gamekit.fields import Fields
    from gamekit.language import Refusal

    Bar = list[list[str]]
    Bite = tuple[int, int]

OPPONENTS = ("friend", "easy", "medium", "perfect")
LEVELS = OPPONENTS[1:]
PLAYERS = ("first", "second")
LONGEST_SIDE_IN_PAGE = max(40, ROWS, COLS)
LONGEST_SAVED_SIDE = 200  # A save may come from a time when ROWS or COLS was larger.
# A finished record never changes, so those of earlier releases still hold these.
RETIRED_KEYS = ("help", "tally_given", "tally_hints", "tally_switches", "tally_undos")


class Match(History):
    """`bars[n]` is the bar after n bites, and `bites[n]` is the bite taken from it.

    `start` is the first shape, or [] for the whole bar. The computer joined at ply `since`.
    In the divisor game, the labels are the divisors of `dividend`, which is otherwise 0.
    """

    def __init__(
        self,
        size: tuple[int, int] = (ROWS, COLS),
        opponent: str = "friend",
        computer: str = "second",
        start: list[int] | None = None,
    ) -> None:
        super().__init__()
        self.size = size
        self.opponent = opponent
        self.computer = computer
        self.start = start if start and start != [size[1]] * size[0] else []
        self.since = 0
        whole = create_chocolate_bar(*size)
        shaped = [labels[:length] for labels, length in zip(whole, self.start)]
        self.bars = [shaped if self.start else whole]
        self.bites: list[Bite] = []
        self.dividend = 0
        self.identity = ""  # The id that a far game's links give it.
        self.is_watched = False  # It is somebody else's finished game, so nobody in it is "you".

    @property
    def bar(self) -> Bar:
        return self.bars[self.at]

    def label(self, bite: Bite) -> str:
        if self.dividend:
            return self.bars[0][bite[0]][bite[1]]
        return block_label(bite[0], bite[1], *self.size)

    def play(self, bite: Bite) -> None:
        self.take(bite, rest_after(self.bar, bite))

    def take(self, bite: Bite, rest: Bar) -> None:
        """Note a bite, and the bar that it leaves."""
        row, col = bite  # Not through `has_block`, which a learner may have got wrong too.
        if row >= len(self.bar) or col >= len(self.bar[row]):
            raise RuntimeError("chomp changed the bar that it was given, and must return a new one")
        self.bars = self.bars[: self.at + 1] + [rest]
        self.bites = self.bites[: self.at] + [bite]
        self.record(self.label(bite))

    def play_label(self, text: str) -> None:
        if self.dividend:
            from chomp_app.board.divisors import find_divisor

            self.play(find_divisor(text, self.bars[0], self.bar))
        else:
            self.play(read_bite(text, self.bar, self.size))

    def player(self) -> str:
        """Name the player to move: "first" or "second"."""
        return PLAYERS[self.at % 2]

    def winner(self) -> str | None:
        return PLAYERS[(self.at - 1) % 2] if check_winner(self.bar) else None

    def is_computer(self, player: str) -> bool:
        return self.opponent != "friend" and player == self.computer

    def role(self, player: str) -> str:
        """Tell under which name the first or second player's wins are counted."""
        if self.is_computer(player):
            return "computer"
        return player if self.is_between_friends() or self.is_watched else "you"

    def computer_moves_at(self, ply: int) -> bool:
        is_its_turn = ply >= self.since and self.is_computer(PLAYERS[ply % 2])
        return is_its_turn and not check_winner(self.bars[ply])

    def can_pass_start(self) -> bool:
        """Tell whether the person may still leave the first move to the computer."""
        is_start = self.opponent in LEVELS and self.at == 0
        return is_start and not (self.computer_moves_at(self.at) or self.winner())

    def check_turn(self) -> None:
        """Refuse a bite that is not the person's to take."""
        if self.computer_moves_at(self.at):
            raise TEXTS.refusal("wait") if self.is_at_end() else texts.TEXTS.refusal("looking_back")

    def allows_help(self) -> bool:
        return True

    def drop_undone(self) -> None:
        super().drop_undone()
        self.since = min(self.since, self.at)

    def undo_target(self) -> int | None:
        ply = super().undo_target()
        return None if ply is None or ply < self.since else ply

    def is_unfinished(self) -> bool:
        return bool(self.moves) and not check_winner(self.bars[len(self.moves)])

    def is_over(self) -> bool:
        """Tell whether the line has an end, wherever the cursor is."""
        return bool(self.moves) and not self.is_unfinished()

    def label_with_divisors(self, number: int) -> None:
        """Do this before the first bite. With 0, the labels stay."""
        if number:
            from chomp_app.board.divisors import divisor_bar

            self.dividend = number
            pairs = zip(divisor_bar(number), self.bar)
            self.bars = [[divisors[: len(labels)] for divisors, labels in pairs]]

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return (self.bars[self.at - 1], self.bites[self.at - 1]) if self.at else None

    def is_between_friends(self) -> bool:
        return self.opponent == "friend"

    def is_you(self, player: str) -> bool:
        """Tell whether this is the one person at this device."""
        return self.role(player) == "you"

    def given_name(self, player: str) -> str:
        """Give the name that a player has given, if any."""
        return ""

    def is_asking(self) -> bool:
        """Tell whether the page has still to learn which of the players is at this device."""
        return False

    def waiting_words(self) -> str:
        """Give the text key of the headline while the other player is to move."""
        return "turn_of"

    def next_step(self) -> str:
        """Give the text key that says what happens next, or ""."""
        if self.computer_moves_at(self.at):
            return "thinking" if self.is_at_end() else "looking_back"
        if self.dividend and not self.at:
            return "take_a_divisor"
        return "pick_side" if self.can_pass_start() else ""

    def start_fields(self) -> list[tuple[str, object]]:
        whole = ("divisors", self.dividend) if self.dividend else ("size", write_size(self.size))
        return [whole, ("start", write_shape(self.start))]

    def fields(self, for_link: bool) -> list[tuple[str, object]]:
        return (
            self.start_fields()
            + self.history_fields(for_link)
            + [
                ("opponent", self.opponent),
                ("computer", "first" if self.computer == "first" else ""),
                ("since", "" if for_link else self.since or ""),
            ]
        )


def rule_refusal(bite: Bite, error: ValueError) -> Refusal:
    """Pass on what `chomp` said against a bite, since a learner may have added a rule to it."""
    return TEXTS.refusal("poisoned") if bite == (0, 0) else TEXTS.refusal("rule", cause=str(error))


def rest_after(bar: Bar, bite: Bite) -> Bar:
    try:
        return chomp(bar, *bite)
    except ValueError as error:
        raise rule_refusal(bite, error) from None


def write_size(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"


def size_of(shape: list[int]) -> tuple[int, int]:
    return len(shape), shape[0]


def read_start(fields: Fields, longest_side: int) -> tuple[tuple[int, int], list[int]]:
    """Give the whole bar's size, and the shape that the game starts from."""
    start = _read_first_shape(fields, longest_side)
    usual = write_size(size_of(start) if start else (ROWS, COLS))
    size = fields.read("size", lambda text: read_size(text, longest_side), usual)
    check_fit(start, size)
    return size, start


def read_board(fields: Fields, longest_side: int) -> tuple[tuple[int, int], list[int], int]:
    """Do as `read_start` does, and add the number whose divisors are played, or 0."""
    if not fields.has("divisors"):
        size, start = read_start(fields, longest_side)
        return size, start, 0
    from chomp_app.board.divisors import read_number, size_for

    number = fields.read("divisors", read_number)
    size = size_for(number)
    if fields.read("size", read_rectangle, write_size(size)) != size:
        raise TEXTS.refusal("size_of_divisors", number=number, size=write_size(size))
    start = _read_first_shape(fields, longest_side)
    check_fit(start, size)
    return size, start, number


def _read_first_shape(fields: Fields, longest_side: int) -> list[int]:
    return fields.read("start", lambda text: read_shape(text, longest_side) if text else [])


def check_fit(start: list[int], size: tuple[int, int]) -> None:
    if start and (len(start) > size[0] or start[0] > size[1]):
        raise TEXTS.refusal("start_outside")


def read_match(fields: Fields, longest_side: int = LONGEST_SIDE_IN_PAGE) -> Match:
    size, start, number = read_board(fields, longest_side)
    opponent = fields.choice("opponent", OPPONENTS, "friend")
    match = Match(size, opponent, fields.choice("computer", PLAYERS, "second"), start)
    match.label_with_divisors(number)
    match.read_history(fields, match.play_label)
    for key in RETIRED_KEYS:
        fields.text(key)
    match.since = fields.number("since", 0, high=len(match.moves))
    return match
