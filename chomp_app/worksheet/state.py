"""A worksheet: the same positions for the same number and level, or the teacher's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.boardless import Boardless
from chomp_app.board.notation import write_shape
from chomp_app.board.position_lists import read_positions, write_positions
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.puzzle import Puzzle, next_puzzle, sole_winning_bite
from chomp_app.modes import entry_of
from chomp_app.worksheet.texts import TEXTS
from chomp_solver import after_bite, winning_bites
from gamekit.fields import whole_number
from gamekit.language import Refusal
from gamekit.seeded import Random

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bite
    from gamekit.fields import Fields
    from gamekit.language import Say

POSITIONS = 6
# The sizes of the blank bars at each level. Each is printed twice.
BLANK_BARS = {
    "easy": ((2, 4), (3, 3), (3, 4)),
    "medium": ((2, 6), (4, 4), (4, 6)),
    "hard": ((3, 7), (5, 5), (6, 7)),
}


class Worksheet(Boardless):
    """The first series of easy sheets has only eleven positions. It is kept for its links."""

    texts = TEXTS
    screen_keys = (
        "sheet",
        "sheet_level",
        "sheet_series",
        "sheet_positions",
        "sheet_bars",
        "sheet_blanks",
    )

    def __init__(self) -> None:
        self.level = "easy"
        self.seed = 1
        self.series = 2
        self.own_lists: dict[str, list[list[int]]] = {"positions": [], "bars": []}
        self.has_blank_bars = True
        self.faults: dict[str, Refusal] = {}  # By box. While there is one, there is no sheet.

    def set_level(self, level: str) -> None:
        self.level = level

    def set_seed(self, text: str) -> None:
        seed = whole_number(text.strip())
        if seed is None:
            raise TEXTS.refusal("not_a_seed")
        self.seed = seed

    def choose_level(self, level: str) -> None:
        self.set_level(level)
        self.series = 2

    def show_blank_bars(self, is_shown: bool) -> None:
        self.has_blank_bars = is_shown
        self.faults.pop("bars", None)

    def fill_in(self, box: str, text: str) -> None:
        """Take what is typed for "seed", "positions" or "bars"."""
        self.faults.pop(box, None)
        try:
            if box == "seed":
                before = self.seed
                self.set_seed(text)
                if self.seed != before:
                    self.series = 2
            else:
                self.own_lists[box] = read_positions(text)
        except Refusal as cause:
            self.faults[box] = cause

    def status(self, say: Say) -> tuple[str, str]:
        key = "sheet_title_first" if (self.level, self.series) == ("easy", 1) else "sheet_title"
        if self.own_lists["positions"]:
            key = "sheet_title_own"
        return say(key, level=say("level_" + self.level), seed=self.seed), ""

    def link_fields(self) -> list[tuple[str, object]]:
        is_series_needed = self.level == "easy" and not self.own_lists["positions"]
        return [
            pair for pair in self.save_fields() if is_series_needed or pair[0] != "sheet_series"
        ]

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if fields.has("level") and not fields.has("puzzle"):
            raise TEXTS.refusal("not_sheet_level")
        has_sheet = entry_of("worksheet").is_named_in(fields)
        return self.read_save(fields) if has_sheet else super().read_link(fields)

    def save_fields(self) -> list[tuple[str, object]]:
        return [
            ("sheet", self.seed),
            ("sheet_level", self.level),
            ("sheet_series", self.series),
            ("sheet_positions", write_positions(self.own_lists["positions"])),
            ("sheet_bars", write_positions(self.own_lists["bars"])),
            ("sheet_blanks", "" if self.has_blank_bars else "off"),
        ]

    def read_save(self, fields: Fields) -> Callable[[], None]:
        series = fields.number("sheet_series", 2, low=1, high=2)
        own = {box: fields.read("sheet_" + box, read_positions) for box in ("positions", "bars")}
        level = fields.choice("sheet_level", sorted(BLANK_BARS), "easy")
        seed = fields.number("sheet", 1)
        has_blank_bars = fields.choice("sheet_blanks", ("on", "off"), "on") == "on"

        def put_in_force() -> None:
            self.level = level
            self.seed = seed
            self.series = series
            self.own_lists = own
            self.has_blank_bars = has_blank_bars
            self.faults = {}

        return put_in_force

    def puzzles(self) -> list[Puzzle]:
        is_wide = (self.level, self.series) == ("easy", 2)
        found = _easy_puzzles(self.seed) if is_wide else _puzzles_of(self.level, self.seed)
        return sorted(found, key=lambda puzzle: (sum(puzzle.shape), puzzle.shape))

    def tasks(self) -> list[tuple[list[int], list[Bite]]]:
        """Pair each position with its winning bites. The teacher's may have none, or several."""
        own = [(shape, winning_bites(shape)) for shape in self.own_lists["positions"]]
        return own or [(puzzle.shape, [puzzle.solution]) for puzzle in self.puzzles()]

    def blank_bars(self) -> list[list[int]]:
        """A few bars are printed twice, so that each of a pair gets to start."""
        if not self.has_blank_bars:
            return []
        bars = self.own_lists["bars"] or [[cols] * rows for rows, cols in BLANK_BARS[self.level]]
        return bars * 2 if len(bars) <= 3 else bars

    def fault(self) -> Refusal | None:
        return self.faults[min(self.faults)] if self.faults else None

    def has_link(self) -> bool:
        return not self.faults


def _puzzles_of(level: str, seed: int) -> list[Puzzle]:
    found: list[Puzzle] = []
    for index in range(POSITIONS):
        seen = [write_shape(puzzle.shape, "") for puzzle in found]
        if puzzle := next_puzzle(level, 100 * seed + 10 * index, seen):
            found.append(puzzle)
    return found


def _easy_puzzles(seed: int) -> list[Puzzle]:
    """The one winning bite leaves two rows or an L, and no two are each other's mirror image."""
    random = Random(seed)
    found: dict[str, Puzzle] = {}
    while len(found) < POSITIONS:
        width = 2 + random.below(5)
        lower = sorted([random.below(width + 1) for _ in range(1 + random.below(4))], reverse=True)
        shape = [length for length in [width] + lower if length]
        bite = sole_winning_bite(shape, True) if 4 <= sum(shape) <= 12 else None
        if bite and is_taught(after_bite(shape, *bite)):
            found[key_of(shape)] = Puzzle(shape)
    return list(found.values())
