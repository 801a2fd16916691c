"""Write a bot in the page: its code, its results, and a game of it on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.match import Match
from chomp_app.mode import AIM_MS
from chomp_app.teaching.arena import CHALLENGES
from chomp_app.teaching.texts import TEXTS
from gamekit.history import replay
from gamekit.language import Phrase
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.mode import Bar, Bite, Say
    from gamekit.fields import Fields

ORDER = ("legal", "easy", "square", "two_rows", "medium")
LONGEST_CODE = 20_000
STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Return (row, col), counted from 0."""
    shape = row_lengths(bar)  # Such as [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # The last block. Can you do better?
'''


class Workshop:
    """`scene` is what the board shows: "idle", "replay", "duel" or "fault".

    Code runs only from `run` or `duel`, and neither is ever saved or linked.
    """

    scene: str
    results: dict[str, list[Any]]  # By challenge: the wins, and a game that was lost.
    fault: Phrase | None
    _waiting: list[str]
    _aim: Bite | None

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.code = STARTER
        self.is_too_long = False
        self._reset("idle")

    def edit(self, code: str) -> None:
        self.is_too_long = len(code) > LONGEST_CODE
        self.code = self.code if self.is_too_long else code

    def run(self) -> None:
        self._launch("idle")
        self._waiting = list(ORDER)

    def duel(self) -> None:
        results = self.results
        self._launch("duel")
        self.results, self.match = results, Match(opponent="easy")

    def stop(self) -> None:
        if self.is_running():
            self.give_up("bot_stopped")

    def give_up(self, cause: str) -> None:
        self.fault, self._waiting = Phrase(cause), []
        self.scene = "idle" if self.scene == "duel" else self.scene

    def replay_loss(self, name: str) -> None:
        (rows, cols), computer, moves = self.results[name][1]
        self.match, self.scene, self._aim = Match((rows, cols), "easy", computer), "replay", None
        replay(moves, self.match.play_label)
        self.match.go_to(0)

    def step(self, step: int) -> None:
        self.match.go_to(max(0, min(self.match.at + step, len(self.match.moves))))

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.scene != "duel":
            raise TEXTS.refusal("bot_not_playing")
        self.match.check_turn()
        self.match.take(bite, rest)

    def note_output(self, line: str) -> None:
        self.output.append(line)

    def is_running(self) -> bool:
        return self.bot_task() is not None

    def verdict(self, name: str, say: Say) -> str:
        if name not in self.results:
            return "…" if self._waiting[:1] == [name] else ""
        _, sizes, _, needed = CHALLENGES[name]
        won = self.results[name][0]
        key = "bot_fell_short" if won < needed else "bot_passed" if needed else "bot_legal"
        return say(key, won=won, games=len(sizes), needed=needed)

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        if self.scene == "replay" and not self.match.is_at_end():
            return [(self.match.bites[self.match.at], "aim")]
        return [(self._aim, "aim")] if self._aim else []

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        is_other = match.is_computer(match.winner() or match.player())
        if self.scene == "duel" and match.winner():
            return say("bot_wins" if is_other else "you_win"), ""
        if self.scene == "duel":
            return say("bot_to_move" if is_other else "your_turn"), say("bot_duel")
        if self.scene == "replay" and match.winner():
            return say("bot_replay"), say("bot_is_left")
        if self.scene == "replay":
            key = "other_takes" if is_other else "bot_takes"
            return say("bot_replay"), say(key, block=match.moves[match.at])
        detail = "bot_failed_here" if self.scene == "fault" else "bot_help"
        return say("code"), say("bot_running" if self._waiting else detail)

    def wish(self) -> Task | None:
        return Task("", self._aim, self._take_aimed_bite, AIM_MS) if self._aim else None

    def bot_task(self) -> Task | None:
        """Say what the bot's own worker should do."""
        match = self.match
        if self._waiting:
            return Task(
                "challenge", [self._source, self._seed, self._waiting[0]], self._take_result
            )
        if self.scene == "duel" and match.computer_moves_at(match.at) and not self._aim:
            return Task("choose", [self._source, self._seed, match.bar], self._take_bite)
        return None

    def save_fields(self) -> list[tuple[str, object]]:
        return [("code", "[" + self.code + "]")]  # A value loses the spaces at its ends.

    def read_save(self, fields: Fields) -> Callable[[], None]:
        code = fields.text("code")[1:-1]
        return lambda: self.edit(code)

    def _reset(self, scene: str) -> None:
        self.scene, self.match = scene, Match()
        self.results, self.fault, self._waiting, self._aim = {}, None, [], None
        self.output: list[str] = []

    def _launch(self, scene: str) -> None:
        if self.is_too_long:
            raise TEXTS.refusal("bot_too_long", limit=LONGEST_CODE)
        self._reset(scene)
        self._source, self._seed = self.code, self._seed + 1

    def _is_fault(self, answer: dict[str, Any]) -> bool:
        if "fault" not in answer:
            return False
        self.fault, self._waiting = Phrase(answer["fault"], **answer["values"]), []
        self.scene, shape = "fault" if answer["shape"] else "idle", answer["shape"]
        if shape:
            self.match = Match((len(shape), shape[0]), start=shape)
        return True

    def _take_result(self, answer: dict[str, Any]) -> None:
        if not self._is_fault(answer):
            name = self._waiting.pop(0)
            self.results[name] = [answer["won"], answer["loss"] if CHALLENGES[name][3] else None]

    def _take_bite(self, answer: dict[str, Any]) -> None:
        if not self._is_fault(answer):
            self._aim = (answer["bite"][0], answer["bite"][1])

    def _take_aimed_bite(self, bite: Bite) -> None:
        self.match.play(bite)
        self._aim = None
