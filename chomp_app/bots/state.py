"""Write a bot in the page: its code, its results, and a game of it on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position
from chomp_app.bots.challenges import CHALLENGES, ORDER
from chomp_app.bots.draft import (
    LONGEST_CODE,
    STARTER,
    Draft,
    joined,
    read_code,
    write_code,
)
from chomp_app.bots.fault import STRAY_FAULTS, BotFault, fault_from
from chomp_app.bots.sandbox import Errand, Python
from chomp_app.bots.source import mended
from chomp_app.bots.texts import TEXTS
from chomp_app.computer.replay import Replay
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match, size_of
from chomp_app.mode import Mode
from chomp_core import row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.bots.challenges import Loss
    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say
    from gamekit.state import Task

    Answer = dict[str, Any]  # The referee's JSON.

_REFEREE = "bots.cpython.referee.Referee."
_BOT_FIRST = ("replay_bot", "replay_computer")
_TRAIN = "train"  # It follows the challenges, for a bot that learns.


class BotMode(Mode):
    """`scene` is what the board shows: "idle", "replay", "duel" or "fault".

    Code runs only from `run` or `duel`, and neither is ever saved or linked.
    """

    texts = TEXTS
    runner = "bots.web.runner.Runner"
    scene: str
    match: Match
    results: dict[str, tuple[int, Loss | None]]  # By challenge: the wins, and a game that was lost.
    fault: BotFault | None
    replay: Replay | None
    _too_slow: list[str]  # The challenges that it ran out of time in.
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
        self._duels = 0  # It seeds the bot, so that no two games need be alike.
        self.python = Python()
        self._opening: tuple[str, object] | None = None  # A file's name, and the file.
        self._replay_names = _BOT_FIRST
        self.turn = ComputerTurn()
        self._reset("idle")

    @classmethod
    def create(cls, router: Host) -> BotMode:
        return cls(router.random.below(LARGEST_NUMBER))

    def leave(self) -> None:
        self._opening = None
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

    def open_file(self, name: str, files: object, problem: str = "") -> None:
        """`files` is a parcel for the sandbox, unless there was a `problem` with reading them."""
        if problem == "too_large":
            self.draft.refuse_file("bot_file_too_long", name)
        elif problem:
            self.draft.refuse_file("bot_file_empty", name)
        elif self.python.is_out_of_reach():
            self.draft.refuse_file("bot_no_python", name)
        else:
            self._opening = (name, files)

    def set_name(self, text: str) -> None:
        self.router.game.set_name(text)

    def file_name(self) -> str:
        """A class's files must differ, and the tournament names each bot after its file."""
        name = "".join([char for char in self.router.game.name if char not in '\\/:*?"<>|'])
        return (name.strip(" ._") or "mybot") + ".py"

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
        kept = self.results, self._too_slow, self.curve, self._cheats
        is_trained = self._has_learnt
        self._launch("duel", is_new_run=not is_trained)
        self.results, self._too_slow, self.curve, self._cheats = kept
        self._duel_words = "bot_duel_untrained" if self.curve and not is_trained else "bot_duel"
        self._duels += 1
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
        self.fault = BotFault(cause)
        self._waiting = []
        if self.scene == "duel":
            self.scene = "idle"

    def retry_python(self) -> None:
        self.python.retry()
        self.draft.file_error = None
        self.fault = None

    def lose_python(self) -> None:
        self._has_learnt = False
        if self._opening:
            self.open_file(*self._opening)
            self._opening = None
        if self.is_running():
            self.give_up("bot_no_python")

    def replay_loss(self, name: str) -> None:
        loss = self.lost_game(name)
        assert loss
        is_second, _, (rows, cols), bites = loss
        self.replay = Replay([cols] * rows, bites)
        self._replay_names = ("replay_computer", "replay_bot") if is_second else _BOT_FIRST
        self.match = self.replay.match
        self.scene = "replay"
        self.turn.cancel()

    def bite(self, bite: Bite, rest: Bar) -> None:
        if self.scene != "duel":
            raise TEXTS.refusal("bot_not_playing")
        self.match.check_turn()
        self.match.take(bite, rest)

    def note_output(self, line: str) -> None:
        self.output.append(line)

    def is_running(self) -> bool:
        return self._run_errand() is not None

    # What is shown

    def verdict(self, name: str, say: Say) -> str:
        if name in self._too_slow:
            return say("bot_out_of_time")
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
        return self.replay.marks() if self.replay else self.turn.marks()

    def trap_shown(self) -> list[int]:
        return self.replay.missed_trap() if self.replay else []

    def trap_on_bar(self) -> list[int]:
        return self.trap_shown()

    def status(self, say: Say) -> tuple[str, str]:
        match = self.match
        is_other = match.is_computer(match.winner() or match.player())
        if self.scene == "duel" and match.winner():
            return say("bot_wins" if is_other else "you_win"), ""
        if self.scene == "duel":
            return say("bot_to_move" if is_other else "your_turn"), say(self._duel_words)
        if self.replay:
            names = [say(key) for key in self._replay_names]
            return say("bot_replay"), self.replay.words(names, say, is_exact=True)
        if self._waiting and self.python.state != "ready":
            return say("code"), say("bot_waiting")
        if self._waiting:
            return say("code"), say("bot_training" if self._waiting == [_TRAIN] else "bot_running")
        if len(self.results) + len(self._too_slow) == len(ORDER) and self.results:
            passed = len([name for name in ORDER if self.has_passed(name)])
            return say("code"), say("bot_summary", passed=passed, count=len(ORDER))
        return say("code"), say("bot_failed_here" if self.scene == "fault" else "bot_help")

    def task(self) -> Task | None:
        if self.replay:
            return self.replay.task()
        return self.turn.biting(self.match.bar, self.match.take)

    def errand(self) -> Errand | None:
        if self._opening:
            name, files = self._opening
            return Errand(_REFEREE + "read_file", [name], self._take_file, parcel=files)
        return self._run_errand()

    def _run_errand(self) -> Errand | None:
        def errand(job: str, arguments: list[object], then: Callable[[Answer], None]) -> Errand:
            run: list[object] = [self.source, self.seed]
            return Errand(_REFEREE + job, run + arguments, then, self.note_output)

        match = self.match
        if self._waiting == [_TRAIN]:
            return errand("train", [], self._take_curve)
        if self._waiting:
            return errand("challenge", [self._waiting[0]], self._take_result)
        if self.scene == "duel" and match.winner() and not self._is_told:
            return errand("end_game", [match.winner() == match.computer], self._take_end)
        if self.scene == "duel" and match.computer_moves_at(match.at) and not self.turn.aim:
            shape = row_lengths(match.bar)
            return errand("choose", [match.size, shape, self._duels], self._take_bite)
        return None

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match.last_bite()

    def is_unaided(self) -> bool:
        return True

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
        return self.draft.complaint(say) or (self.fault.words(say) if self.fault else "")

    def error_line(self) -> int:
        """A line is marked only while the code is as it was."""
        is_unchanged = self.code == self.source and not self.is_too_long
        return self.fault.line() if self.fault and is_unchanged else 0

    def can_mend(self) -> bool:
        return self.fault is not None and self.fault.cause in STRAY_FAULTS

    def board_look(self) -> object:
        """The editor must stay in view, unless there is a game to follow."""
        return 0 if self.scene in {"idle", "fault"} else super().board_look()

    def _forget_results(self) -> None:
        self.results = {}
        self._too_slow = []
        self.curve = []
        self._waiting = []
        self._cheats = False
        self._has_learnt = False

    def _reset(self, scene: str) -> None:
        self._forget_results()
        self.scene = scene
        self.match = Match()
        self.replay = None
        self.fault = None
        self.output: list[str] = []
        self._is_told = False  # Of how the duel ended.
        self.turn.cancel()

    def _launch(self, scene: str, is_new_run: bool = True) -> None:
        if self.is_too_long:
            raise TEXTS.refusal("bot_too_long", limit=LONGEST_CODE)
        if self.python.is_out_of_reach():
            raise TEXTS.refusal("bot_no_python")
        self._reset(scene)
        self.draft.file_error = None
        self.source = self.code
        if is_new_run:
            self.seed += 1

    def _is_fault(self, answer: Answer) -> bool:
        if "fault" in answer:
            self._waiting = []
            self._show_fault(fault_from(answer["fault"]))
        return "fault" in answer

    def _show_fault(self, fault: BotFault) -> None:
        self.fault = fault
        self.replay = None
        self.scene = "fault" if fault.shape else "idle"
        if fault.shape:
            self.match = Match(size_of(fault.shape), start=fault.shape)

    def _take_file(self, answer: Answer) -> None:
        assert self._opening
        name, _ = self._opening
        self._opening = None
        if "fault" in answer:
            self.draft.refuse_file(answer["fault"]["cause"], name)
            return
        self.draft.open_file(name, answer["code"])
        if not self.draft.file_error:
            self._reset("idle")

    def _take_result(self, answer: Answer) -> None:
        """A timeout costs one challenge. The first is shown, and the bot is loaded anew."""
        if "fault" in answer and answer["fault"]["cause"] in {"bot_silent", "bot_slow_end"}:
            self._too_slow.append(self._waiting.pop(0))
            if not self.fault:
                self._show_fault(fault_from(answer["fault"]))
            return
        if self._is_fault(answer):
            return
        name = self._waiting.pop(0)
        loss = answer["loss"] if CHALLENGES[name].wins_needed else None
        self.results[name] = (answer["won"], loss)
        self._cheats = answer["cheats"]
        if answer["learns"] and not self._waiting:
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
