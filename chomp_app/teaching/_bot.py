"""Write a bot in the page: its code, its results, and a game of it on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app._turn import ComputerTurn
from chomp_app.match import Match
from chomp_app.mode import Mode
from chomp_app.teaching.arena import CHALLENGES
from chomp_app.teaching.texts import TEXTS
from gamekit.fields import LARGEST_NUMBER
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
_DIVIDER = "\n\n# " + "-" * 40 + "\n# "
STARTER = '''from chomp_core import legal_bites, row_lengths


def choose_bite(bar):
    """Return (row, col), counted from 0."""
    shape = row_lengths(bar)  # Such as [5, 3, 2].
    bites = legal_bites(bar)
    return bites[-1]  # The last block. Can you do better?
'''


class BotTask(Task):
    """A job that runs the learner's code. The shell reports what that prints, and how it dies."""

    _module = "chomp_app.web.bot_worker"

    def __init__(
        self, mode: BotMode, job: str, arguments: list[object], then: Callable[[Any], object]
    ) -> None:
        super().__init__(job, arguments, then)
        self.note_output = mode.note_output
        self.give_up = mode.give_up


class BotMode(Mode):
    """`scene` is what the board shows: "idle", "replay", "duel" or "fault".

    Code runs only from `run` or `duel`, and neither is ever saved or linked.
    """

    texts = TEXTS
    scene: str
    results: dict[str, list[Any]]  # By challenge: the wins, and a game that was lost.
    fault: Phrase | None
    _waiting: list[str]

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.code = STARTER
        self.is_too_long = False
        self._turn = ComputerTurn()
        self._reset("idle")

    @classmethod
    def create(cls, router: Any) -> BotMode:
        return cls(router.random.below(LARGEST_NUMBER))

    def leave(self) -> None:
        self.stop()

    def edit(self, code: str) -> None:
        self.is_too_long = len(code) > LONGEST_CODE
        if not self.is_too_long:
            self.code = code

    def run(self) -> None:
        self._launch("idle")
        self._waiting = list(ORDER)

    def duel(self) -> None:
        results = self.results
        self._launch("duel")
        self.results = results
        self.match = Match(opponent="easy")

    def stop(self) -> None:
        if self.is_running():
            self.give_up("bot_stopped")

    def give_up(self, cause: str) -> None:
        self.fault = Phrase(cause)
        self._waiting = []
        if self.scene == "duel":
            self.scene = "idle"

    def replay_loss(self, name: str) -> None:
        (rows, cols), computer, moves = self._loss(name)
        self.match = Match((rows, cols), "easy", computer)
        self.scene = "replay"
        self._turn.cancel()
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
        challenge = CHALLENGES[name]
        if not challenge.wins_needed:
            return say("bot_legal")
        won, _ = self.results[name]
        key = "bot_fell_short" if won < challenge.wins_needed else "bot_passed"
        return say(key, won=won, games=len(challenge.sizes), needed=challenge.wins_needed)

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        if self.scene == "replay" and not self.match.is_at_end():
            return [(self.match.bites[self.match.at], "aim")]
        return self._turn.marks()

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

    def task(self) -> Task | None:
        return self._turn.biting(self.match.bar, self.match.take) or self.bot_task()

    def bot_task(self) -> Task | None:
        """Say what the bot's own worker should do."""
        match = self.match
        if self._waiting:
            question = [self._source, self._seed, self._waiting[0]]
            return BotTask(self, "challenge", question, self._take_result)
        if self.scene == "duel" and match.computer_moves_at(match.at) and not self._turn.aim:
            return BotTask(self, "choose", [self._source, self._seed, match.bar], self._take_bite)
        return None

    def _last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match._last_bite()

    def _is_unaided(self) -> bool:
        return True

    def link_fields(self) -> list[tuple[str, object]]:
        return [("mode", "code")]  # Copies of the last release know it by no other name.

    def save_fields(self) -> list[tuple[str, object]]:
        return [("code", "[" + self.code + "]")]  # A value loses the spaces at its ends.

    def read_save(self, fields: Fields) -> Callable[[], None]:
        code = _read_code(fields)
        return lambda: self.edit(code)

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        """There is one editor, so a different bot goes below this one, as comments."""
        theirs = _read_code(fields)
        ours = _bots_in(self.code)
        new = [bot for bot in _bots_in(theirs) if not any(bot in own for own in ours + [STARTER])]
        if not new:
            return lambda: None
        if self.code == STARTER or self.code in theirs:
            return lambda: self.edit(theirs)
        both = self.code + "".join([_DIVIDER + bot.replace("\n", "\n# ") for bot in new])
        if len(both) > LONGEST_CODE:
            raise TEXTS.refusal("bots_too_long", limit=LONGEST_CODE)

        def put_in_force() -> None:
            self.edit(both)
            self.router.notify(Phrase("bots_joined"))

        return put_in_force

    def _loss(self, name: str) -> Any:
        """Give a game of a challenge that the bot lost, if there is one to replay."""
        _, loss = self.results.get(name, (0, None))
        return loss

    def _complaint(self) -> Phrase | None:
        return Phrase("bot_too_long", limit=LONGEST_CODE) if self.is_too_long else self.fault

    def _board_look(self) -> object:
        """The editor must stay in view, unless there is a game to follow."""
        return 0 if self.scene in {"idle", "fault"} else super()._board_look()

    def _reset(self, scene: str) -> None:
        self.scene = scene
        self.match = Match()
        self.results = {}
        self.fault = None
        self.output: list[str] = []
        self._waiting = []
        self._turn.cancel()

    def _launch(self, scene: str) -> None:
        if self.is_too_long:
            raise TEXTS.refusal("bot_too_long", limit=LONGEST_CODE)
        self._reset(scene)
        self._source = self.code
        self._seed += 1

    def _is_fault(self, answer: dict[str, Any]) -> bool:
        if "fault" not in answer:
            return False
        self.fault = Phrase(answer["fault"], **answer["values"])
        self._waiting = []
        shape = answer["shape"]
        self.scene = "fault" if shape else "idle"
        if shape:
            self.match = Match((len(shape), shape[0]), start=shape)
        return True

    def _take_result(self, answer: dict[str, Any]) -> None:
        if not self._is_fault(answer):
            name = self._waiting.pop(0)
            loss = answer["loss"] if CHALLENGES[name].wins_needed else None
            self.results[name] = [answer["won"], loss]

    def _take_bite(self, answer: dict[str, Any]) -> None:
        if not self._is_fault(answer):
            self._turn.take_aim(self.match.bar, answer["bite"])


def _bots_in(code: str) -> list[str]:
    """Give the bot itself, and those that earlier merges have put below it."""
    first, *others = code.split(_DIVIDER)
    return [first] + [comments.replace("\n# ", "\n") for comments in others]


def _read_code(fields: Fields) -> str:
    return fields.text("code")[1:-1]
