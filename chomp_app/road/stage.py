"""A stage of the road: go first on a whole bar, and beat the perfect computer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_rectangle
from chomp_app.board.stages import STAGES
from chomp_app.board.traps import is_taught, key_of
from chomp_app.computer.bout import Bout
from chomp_app.match import Match
from chomp_app.road.steps import Road
from chomp_app.road.texts import TEXTS
from chomp_core import legal_bites
from gamekit.fields import write_flag
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from gamekit.fields import Fields
    from gamekit.language import Say

WINS_NEEDED = 3
TRAPS_IN_A_SITTING = 4
_JOBS = "road.coach.RoadJobs"


class Stage(Bout):
    """A stage is passed with all its traps collected, and enough wins from the whole bar.

    `wins` holds each win as the stage and the computer's first reply, such as "3x4:13".
    """

    texts = TEXTS
    save_parts = {"stages": ("stage_wins", "stages_passed")}  # noqa: RUF012 (It is never changed.)
    screen_keys = ("stage", "helped", "moves", "at")

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.wins: list[str] = []
        self.passed: list[str] = []
        self._plan: list[list[str]] = []  # The new traps of each stage, as far as they are known.
        self._missed: list[str] = []  # The trap that the last loss showed, to be asked for again.
        self.choose(STAGES[0])

    def enter(self) -> None:
        Road(self.router).lessons().is_left_behind = True

    def choose(self, name: str) -> None:
        self.name = name
        self.begin(whole_bar(name), "second")

    def start_over(self) -> None:
        trap = self.trap_on_bar()
        self._missed = [key_of(trap)] if trap else []
        self.choose(self.name)

    def set_match(self, match: Match) -> None:
        super().set_match(match)
        self.is_helped = False
        self._planned_for: list[str] | None = None
        self._sittings_before: int | None = None

    def bite(self, bite: Bite, rest: Bar) -> None:
        is_helped = self.is_helped or self.is_wound_back()
        super().bite(bite, rest)
        self.is_helped = is_helped
        if self.match.winner() and not is_helped and self.wins_here() < WINS_NEEDED:
            self.wins.append(self.name + ":" + "".join(self.match.moves[1:2]))
            self._check_passed()

    def title(self) -> str:
        return self.name.replace("x", "×")

    def traps(self) -> list[str]:
        """List the traps that are new in this stage, or none until they are worked out."""
        place = STAGES.index(self.name)
        return self._plan[place] if place < len(self._plan) else []

    def collected(self) -> list[str]:
        return [key for key in self.router.collection().traps if key in self.traps()]

    def wins_here(self) -> int:
        return len(self._beaten_replies())

    def sittings(self) -> int:
        return (len(self.traps()) + TRAPS_IN_A_SITTING - 1) // TRAPS_IN_A_SITTING

    def sitting(self) -> list[str]:
        """Give the traps of the sitting that is under way, with "" for each one still to find."""
        collected = self.collected()
        places = collected + [""] * (len(self.traps()) - len(collected))
        done = self._sittings_done()
        if self._has_ended_a_sitting() or done == self.sittings():
            done -= 1
        return places[done * TRAPS_IN_A_SITTING :][:TRAPS_IN_A_SITTING]

    def status(self, say: Say) -> tuple[str, str]:
        message, detail = super().status(say)
        done = self._sittings_done()
        if not (self.match.moves or self.trap_shown()):
            key = "stage_sitting" if done < self.sittings() and self.sittings() > 1 else "stage_bar"
            message = say(key, size=self.title(), number=done + 1, count=self.sittings())
            detail = say("stage_task")
        elif self.ending_shown() == "win":
            message, detail = say("you_win"), self._words_of_a_win(say)
        elif self.is_helped and not self.is_over():
            detail += " " + say("stage_practice")
        if self._has_ended_a_sitting():
            message = say("sitting_done", number=done, count=self.sittings())
        return message, detail

    def ending(self, say: Say) -> str:
        """Only a win that leaves the stage passed gets a card on the bar."""
        is_passed = self.ending_shown() == "win" and self.name in self.passed
        return say("stage_passed", size=self.title()) if is_passed else ""

    def link_fields(self) -> list[tuple[str, object]]:
        return [("mode", ""), ("lesson", self.name)]  # The lessons read it, so it names no mode.

    def screen_name(self) -> str:
        return self.name

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [
            ("stage", self.name),
            ("helped", write_flag(self.is_helped)),
            ("stage_wins", ",".join(self.wins)),
            ("stages_passed", ",".join(self.passed)),
        ]
        return own + self.match.history_fields(for_link=False)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        name = fields.choice("stage", STAGES, STAGES[0])
        match = Match(read_rectangle(name), "perfect")
        match.read_history(fields, match.play_label)
        is_helped = fields.flag("helped")
        wins = fields.items("stage_wins")
        passed = fields.items("stages_passed")

        def put_in_force() -> None:
            self.name = name
            self.set_match(match)
            self.is_helped = is_helped
            self.wins = wins
            self.passed = passed

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """The progress of both is kept, and the game that is open here if it has been begun."""
        from gamekit.saving.merging import union

        other = Stage(0)
        other.read_save(fields)()

        def put_in_force() -> None:
            if not (self.match.moves or self.wins):
                self.name = other.name
                self.set_match(other.match)
                self.is_helped = other.is_helped
            self.wins = union(self.wins, other.wins)
            self.passed = union(self.passed, other.passed)

        return put_in_force

    def _words_of_a_win(self, say: Say) -> str:
        if self.name not in self.passed:
            return say("stage_helped" if self.is_helped else "stage_won")
        return say("road_end" if self.name == STAGES[-1] else "stage_next")

    def _sittings_done(self) -> int:
        return len(self.collected()) // TRAPS_IN_A_SITTING

    def _has_ended_a_sitting(self) -> bool:
        before = self._sittings_before
        has_risen = before is not None and before < self._sittings_done() < self.sittings()
        return has_risen and self.is_over()

    def _beaten_replies(self) -> list[str]:
        wins = [win.partition(":") for win in self.wins]
        return [reply for name, _, reply in wins if name == self.name][:WINS_NEEDED]

    def _check_passed(self) -> None:
        has_traps = bool(self.traps()) and len(self.collected()) == len(self.traps())
        if has_traps and self.wins_here() == WINS_NEEDED and self.name not in self.passed:
            self.passed.append(self.name)

    def bookkeeping(self) -> Task | None:
        """The plan follows the collection, since one trap may stand in for another."""
        shown = self.router.collection().traps[:]
        if shown == self._planned_for:
            return super().bookkeeping()

        def take_plan(plan: list[list[str]]) -> None:
            self._plan = plan
            self._planned_for = shown
            self._check_passed()
            if self._sittings_before is None:
                self._sittings_before = self._sittings_done()

        bars = [whole_bar(name) for name in STAGES[: STAGES.index(self.name) + 1]]
        return super().bookkeeping() or Task("delegate", [_JOBS, "plan", bars, shown], take_plan)

    def reply_job(self, question: list[object]) -> tuple[str, list[object]]:
        shown = self.router.collection().traps
        road = self._road_traps()
        wishes = [
            [key for key in keys if key not in shown] for keys in (self._missed, self.traps(), road)
        ]
        beaten = self._beaten_replies() if self.match.at == 1 else []
        avoided = [bite for bite in legal_bites(self.bar()) if self.match.label(bite) in beaten]
        guidance: list[object] = [avoided, road, shown, wishes]
        return "delegate", [_JOBS, "reply"] + question + guidance

    def _road_traps(self) -> list[str]:
        return [key for stage in self._plan for key in stage]

    def is_counted(self, shape: list[int]) -> bool:
        return key_of(shape) in self.collected()

    def is_worth_showing(self, trap: list[int]) -> bool:
        return is_taught(trap) or key_of(trap) in self._road_traps()


def whole_bar(name: str) -> list[int]:
    rows, cols = read_rectangle(name)
    return [cols] * rows
