"""Write a bot in the page: its code, its results, and a game of it on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position
from chomp_app.bots.arena import CHALLENGES
from chomp_app.bots.draft import (
    LONGEST_CODE,
    STARTER,
    Draft,
    joined,
    read_code,
    write_code,
)
from chomp_app.bots.report import STRAY_FAULTS, fault_words, line_of
from chomp_app.bots.source import mended
from chomp_app.bots.texts import TEXTS
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match, size_of
from chomp_app.mode import Mode
from chomp_core import row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.history import replay
from gamekit.language import Phrase
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.language import Say

    Answer = dict[str, Any]  # The worker's JSON.
    Loss = tuple[tuple[int, int], str, list[str]]  # The size, the computer's side, and the moves.
    from gamekit.fields import Fields

ORDER = ("legal", "easy", "square", "two_rows", "medium")
_TRAIN = "train"  # It follows the challenges, for a bot that learns.


class BotTask(Task):
    """A job that runs the learner's code. Those of one `run` share a bot."""

    is_trusted = False

    def __init__(
        self, mode: BotMode, job: str, arguments: list[object], then: Callable[[Answer], object]
    ) -> None:
        super().__init__(job, [mode.source, mode.seed] + arguments, then)
        self.run = mode.seed


class BotMode(Mode):
    """`scene` is what the board shows: "idle", "replay", "duel" or "fault".

    Code runs only from `run` or `duel`, and neither is ever saved or linked. The shell keeps
    `python_state` at "fetching", "starting" or "ready", or else at "missing" or "unfit".
    """

    texts = TEXTS
    runner = "bots.web.runner.BotRunner"
    scene: str
    match: Match
    results: dict[str, tuple[int, Loss | None]]  # By challenge: the wins, and a game that was lost.
    fault: Phrase | None
    _waiting: list[str]
    _cheats: bool  # The bot has imported the solver.
    _has_learnt: bool
    curve: list[int]  # The wins in each round of training.

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.draft = Draft()
        self.source = ""  # The code of the last run.
        self.duel_bar = ""
        self.duel_side = "second"  # The bot's.
        self._duel_words = "bot_duel"
        self.python_state = "fetching"
        self.percent_fetched = 0
        self.turn = ComputerTurn()
        self._reset("idle")

    @classmethod
    def create(cls, router: Host) -> BotMode:
        return cls(router.random.below(LARGEST_NUMBER))

    def leave(self) -> None:
        if self.is_running():
            self.give_up("bot_left")

    # The code

    @property
    def code(self) -> str:
        return self.draft.code

    @property
    def is_too_long(self) -> bool:
        return self.draft.is_too_long

    def edit(self, code: str) -> None:
        """The ticks were for the old code. Its error and its output stay, to be read."""
        if code != self.code:
            self._forget_results()
        self.draft.edit(code)

    def open_file(self, name: str, text: str | None) -> None:
        self.draft.open_file(name, text)
        if not self.draft.file_error:
            self._reset("idle")

    def start_over(self) -> None:
        self.draft.replace(STARTER)
        self._reset("idle")

    def restore(self) -> None:
        self.draft.restore()
        self._reset("idle")

    def mend(self) -> None:
        self.edit(mended(self.code))
        self.fault = None

    # Running it

    def run(self) -> None:
        self._launch("idle")
        self._waiting = list(ORDER)

    def duel(self) -> None:
        """A bot that learns keeps what it has learnt, as long as every game has had its end."""
        shape = read_position(self.duel_bar, LONGEST_SIDE_IN_PAGE) if self.duel_bar else []
        kept = self.results, self.curve, self._cheats
        is_trained = self._has_learnt
        self._launch("duel", is_new_run=not is_trained)
        self.results, self.curve, self._cheats = kept
        self._duel_words = "bot_duel_untrained" if self.curve and not is_trained else "bot_duel"
        size = size_of(shape) if shape else self.match.size
        self.match = Match(size, "easy", self.duel_side, shape)

    def choose_duel_bar(self, text: str) -> None:
        self.duel_bar = text.strip()

    def choose_duel_side(self, side: str) -> None:
        self.duel_side = side

    def stop(self) -> None:
        if self.is_running():
            self.give_up("bot_stopped")

    def give_up(self, cause: str) -> None:
        self.fault = Phrase(cause)
        self._waiting = []
        if self.scene == "duel":
            self.scene = "idle"

    def retry_python(self) -> None:
        self.stop()
        self.python_state = "fetching"
        self.percent_fetched = 0
        self._has_learnt = False

    def replay_loss(self, name: str) -> None:
        loss = self.lost_game(name)
        assert loss
        (rows, cols), computer, moves = loss
        self.match = Match((rows, cols), "easy", computer)
        self.scene = "replay"
        self.turn.cancel()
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

    # What is shown

    def verdict(self, name: str, say: Say) -> str:
        if name not in self.results:
            return "…" if self._waiting[:1] == [name] else ""
        if self._cheats:
            return say("bot_used_solver")
        challenge = CHALLENGES[name]
        if not challenge.wins_needed:
            return say("bot_legal")
        won, _ = self.results[name]
        key = "bot_passed" if self.has_passed(name) else "bot_fell_short"
        return say(key, won=won, games=len(challenge.sizes), needed=challenge.wins_needed)

    def bar(self) -> Bar:
        return self.match.bar

    def size(self) -> tuple[int, int]:
        return self.match.size

    def marks(self) -> list[tuple[Bite, str]]:
        if self.scene == "replay" and not self.match.is_at_end():
            return [(self.match.bites[self.match.at], "aim")]
        return self.turn.marks()

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        is_other = match.is_computer(match.winner() or match.player())
        if self.scene == "duel" and match.winner():
            return say("bot_wins" if is_other else "you_win"), ""
        if self.scene == "duel":
            return say("bot_to_move" if is_other else "your_turn"), say(self._duel_words)
        if self.scene == "replay" and match.winner():
            return say("bot_replay"), say("bot_is_left")
        if self.scene == "replay":
            key = "other_takes" if is_other else "bot_takes"
            return say("bot_replay"), say(key, block=match.moves[match.at])
        if self._waiting and self.python_state in {"fetching", "starting"}:
            return say("code"), say("bot_waiting")
        if self._waiting:
            return say("code"), say("bot_training" if self._waiting == [_TRAIN] else "bot_running")
        if len(self.results) == len(ORDER) and not self.fault:
            passed = len([name for name in ORDER if self.has_passed(name)])
            return say("code"), say("bot_summary", passed=passed, count=len(ORDER))
        return say("code"), say("bot_failed_here" if self.scene == "fault" else "bot_help")

    def task(self) -> Task | None:
        return self.turn.biting(self.match.bar, self.match.take) or self.bot_task()

    def bot_task(self) -> Task | None:
        """Say what the bot's own worker should do."""
        match = self.match
        if self._waiting == [_TRAIN]:
            return BotTask(self, "train", [], self._take_curve)
        if self._waiting:
            return BotTask(self, "challenge", [self._waiting[0]], self._take_result)
        if self.scene == "duel" and match.winner() and not self._is_told:
            return BotTask(self, "end_game", [match.winner() == match.computer], self._take_end)
        if self.scene == "duel" and match.computer_moves_at(match.at) and not self.turn.aim:
            return BotTask(self, "choose", [match.bar], self._take_bite)
        return None

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match.last_bite()

    def is_unaided(self) -> bool:
        return True

    def deeds(self, say: Say) -> str:
        if not self.results or self._waiting:
            return ""
        passed = [say("challenge_" + name) for name in ORDER if self.has_passed(name)]
        details = [say("bot_used_solver")] if self._cheats else passed
        return " ".join([say("deeds_bot", passed=len(passed), count=len(ORDER))] + details)

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [
            ("code", write_code(self.code)),
            ("duel_bar", self.duel_bar),
            ("duel_side", "first" if self.duel_side == "first" else ""),
        ]
        kept = [(f"kept_{n}", write_code(code)) for n, code in enumerate(self.draft.kept, 1)]
        self.save_parts = {key: (key,) for key, _ in kept}  # Together they could outgrow a part.
        return own + list(kept)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        code = read_code(fields, "code")
        keys = sorted([(len(key), key) for key in fields.unread_keys() if key.startswith("kept_")])
        kept = [read_code(fields, key) for _, key in keys]
        bar = fields.text("duel_bar")
        side = fields.choice("duel_side", PLAYERS, "second")

        def put_in_force() -> None:
            self.edit(code)
            self.draft.keep(kept)
            self.duel_bar = bar
            self.duel_side = side

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        other = BotMode(0)
        other.read_save(fields)()
        both = joined(self.code, other.code)

        def put_in_force() -> None:
            if both not in {self.code, other.code}:
                self.router.notify(Phrase("bots_joined"))
            self.edit(both)
            self.draft.keep(self.draft.kept + other.draft.kept)

        return put_in_force

    def has_passed(self, name: str) -> bool:
        if name not in self.results or self._cheats:
            return False
        won, _ = self.results[name]
        return bool(won >= CHALLENGES[name].wins_needed)

    def lost_game(self, name: str) -> Loss | None:
        """Give a game of a challenge that the bot lost, if there is one to replay."""
        _, loss = self.results.get(name, (0, None))
        return loss

    def complaint(self, say: Say) -> str:
        complaint = self.draft.complaint(say)
        if complaint or not self.fault:
            return complaint
        shape = row_lengths(self.match.bar) if self.scene == "fault" else []
        return fault_words(self.fault, shape, self.python_state in {"missing", "unfit"}, say)

    def error_line(self) -> int:
        """A line is marked only while the code is as it was."""
        is_unchanged = self.code == self.source and not self.is_too_long
        return line_of(self.fault) if self.fault and is_unchanged else 0

    def can_mend(self) -> bool:
        return self.fault is not None and self.fault.key in STRAY_FAULTS

    def board_look(self) -> object:
        """The editor must stay in view, unless there is a game to follow."""
        return 0 if self.scene in {"idle", "fault"} else super().board_look()

    def _forget_results(self) -> None:
        self.results = {}
        self.curve = []
        self._waiting = []
        self._cheats = False
        self._has_learnt = False

    def _reset(self, scene: str) -> None:
        self._forget_results()
        self.scene = scene
        self.match = Match()
        self.fault = None
        self.output: list[str] = []
        self._is_told = False  # Of how the duel ended.
        self.turn.cancel()

    def _launch(self, scene: str, is_new_run: bool = True) -> None:
        if self.is_too_long:
            raise TEXTS.refusal("bot_too_long", limit=LONGEST_CODE)
        self._reset(scene)
        self.draft.file_error = None
        self.source = self.code
        if is_new_run:
            self.seed += 1

    def _is_fault(self, answer: Answer) -> bool:
        if "fault" not in answer:
            return False
        self.fault = Phrase(answer["fault"], **answer["values"])
        self._waiting = []
        shape = answer["shape"]
        self.scene = "fault" if shape else "idle"
        if shape:
            self.match = Match(size_of(shape), start=shape)
        return True

    def _take_result(self, answer: Answer) -> None:
        if self._is_fault(answer):
            return
        name = self._waiting.pop(0)
        loss = answer["loss"] if CHALLENGES[name].wins_needed else None
        self.results[name] = (answer["won"], loss)
        self._cheats = bool(answer.get("cheats"))
        if answer.get("learns") and not self._waiting:
            self._waiting = [_TRAIN]
            self.seed += 1  # The curve begins with a bot that knows nothing.

    def _take_curve(self, answer: Answer) -> None:
        if not self._is_fault(answer):
            self._waiting = []
            self.curve = answer["curve"]
            self._has_learnt = True

    def _take_bite(self, answer: Answer) -> None:
        if not self._is_fault(answer):
            self.turn.take_aim(self.match.bar, answer["bite"])

    def _take_end(self, answer: Answer) -> None:
        if not self._is_fault(answer):
            self._is_told = True
            self._has_learnt = answer["learns"] and self.code == self.source
