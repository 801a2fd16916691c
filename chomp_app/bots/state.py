"""Write a bot in the page: its code, its results, and a game of it on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import read_position
from chomp_app.bots.challenges import TRAINING, TRAINING_BAR
from chomp_app.bots.draft import STARTER, Draft, joined, read_code, write_code
from chomp_app.bots.fault import STRAY_FAULTS, BotFault, fault_from
from chomp_app.bots.sandbox import Errand, Python
from chomp_app.bots.source import mended
from chomp_app.bots.texts import TEXTS
from chomp_app.bots.trial import Trial
from chomp_app.computer.replay import Replay
from chomp_app.computer.turn import ComputerTurn
from chomp_app.match import LONGEST_SIDE_IN_PAGE, PLAYERS, Match, size_of, write_size
from chomp_app.mode import Mode
from chomp_core import COLS, ROWS, row_lengths
from gamekit.fields import LARGEST_NUMBER
from gamekit.language import Phrase

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say
    from gamekit.state import Task

    Answer = dict[str, Any]  # The referee's JSON.

_REFEREE = "bots.cpython.referee.Referee."
_BOT_FIRST = ("replay_bot", "replay_computer")


class BotMode(Mode):
    """`scene` is what the board shows: "idle", "replay", "duel" or "fault".

    Code runs only from `run` or `duel`, and neither is ever saved or linked.
    """

    texts = TEXTS
    runner = "bots.web.runner.Runner"
    scene: str
    match: Match
    fault: BotFault | None
    replay: Replay | None

    def __init__(self, seed: int) -> None:
        self.draft = Draft()
        self.trial = Trial(seed)
        self._source = ""  # The code of the last run or duel.
        self.duel_bar = ""
        self._duel_side = ""  # The bot's, once the player has chosen it.
        self._duel_seed = 0  # An edit gives the trial a new bot, but the duel keeps its own.
        self._duels = 0  # It seeds the bot, so that no two games need be alike.
        self.python = Python()
        self._opening: list[tuple[str, object]] = []  # Each file that waits, with its name.
        self._replay_names = _BOT_FIRST
        self.turn = ComputerTurn()
        self._set_scene("idle")

    @classmethod
    def create(cls, router: Host) -> BotMode:
        return cls(router.random.below(LARGEST_NUMBER))

    def leave(self) -> None:
        self._opening = []
        if self.is_running():
            self.give_up("bot_left")

    # The code

    @property
    def code(self) -> str:
        return self.draft.code

    def edit(self, code: str) -> None:
        """The ticks were for the old code. Its error and its output stay, to be read."""
        if code != self.code:
            self.trial.clear()
        self.draft.edit(code)

    def refuse_edit(self) -> None:
        self.draft.refuse("bot_too_long")

    def open_file(self, name: str, files: object, problem: str = "") -> None:
        """`files` is a parcel for the sandbox, unless there was a `problem` with reading them."""
        if problem == "too_large":
            self.draft.refuse("bot_file_too_long", name)
        elif problem:
            self.draft.refuse("bot_file_empty", name)
        elif self.python.is_out_of_reach():
            self.draft.refuse("bot_no_python", name)
        else:
            self._opening.append((name, files))

    def set_name(self, text: str) -> None:
        self.router.game.set_name(text)

    def file_name(self) -> str:
        """A class's files must differ, and the tournament names each bot after its file."""
        name = "".join([char for char in self.router.game.name if char not in '\\/:*?"<>|'])
        return (name.strip(" ._") or "mybot") + ".py"

    def start_over(self) -> None:
        self.draft.replace(STARTER)
        self._follow_new_code()

    def restore(self) -> None:
        self.draft.restore()
        self._follow_new_code()

    def mend(self) -> None:
        self.edit(mended(self.code))
        self.fault = None

    # Running it

    def run(self) -> None:
        self._launch("idle")
        self.trial.start()

    def duel(self) -> None:
        """It is against the trial's own bot, which keeps what it has learnt."""
        shape = read_position(self.duel_bar or self.usual_duel_bar(), LONGEST_SIDE_IN_PAGE)
        self._launch("duel")
        if self.trial.is_running():
            self.trial.drop_bot()
        self._duel_seed = self.trial.seed
        self._duels += 1
        self.match = Match(size_of(shape), "easy", self.duel_side(), shape)

    def choose_duel_bar(self, text: str) -> None:
        self.duel_bar = text.strip()

    def choose_duel_side(self, side: str) -> None:
        self._duel_side = side

    def stop(self) -> None:
        if self.is_running():
            self.give_up("bot_stopped")

    def give_up(self, cause: str) -> None:
        self.fault = BotFault(cause)
        if self.trial.is_running():
            self.trial.drop_bot()
        if self.scene == "duel":
            self.scene = "idle"

    def retry_python(self) -> None:
        self.python.retry()
        self.draft.refusal = None
        self.fault = None

    def lose_python(self) -> None:
        for name, _ in self._opening:
            self.draft.refuse("bot_no_python", name)
        self._opening = []
        if self.is_running():
            self.give_up("bot_no_python")
        self.trial.drop_bot()

    def replay_loss(self, name: str) -> None:
        loss = self.trial.lost_game(name)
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

    def usual_duel_bar(self) -> str:
        """A trained bot knows only the bar that it was trained on."""
        return write_size(TRAINING.size if self.trial.curve else (ROWS, COLS))

    def duel_side(self) -> str:
        """It was also trained to move first."""
        return self._duel_side or ("first" if self.trial.curve else "second")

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
        if self.scene == "duel":
            return self._duel_status(say)
        if self.replay:
            names = [say(key) for key in self._replay_names]
            return say("bot_replay"), self.replay.words(names, say, is_exact=True)
        trial = self.trial
        if self._opening and self.python.state != "ready":
            return say("code"), say("bot_file_waiting")
        if trial.is_running() and self.python.state != "ready":
            return say("code"), say("bot_waiting")
        if trial.is_running():
            return say("code"), say("bot_training" if trial.is_training() else "bot_running")
        advice = say("bot_failed_here" if self.scene == "fault" else "bot_help")
        return say("code"), trial.summary(say) or advice

    def _duel_status(self, say: Say) -> tuple[str, str]:
        match = self.match
        is_bot = match.is_computer(match.winner() or match.player())
        if match.winner():
            message = say("bot_wins" if is_bot else "you_win")
        else:
            message = say("bot_to_move" if is_bot else "your_turn")
        if self.code != self._source:
            return message, say("bot_duel_old")
        if self.trial.curve:
            return message, say("bot_duel_trained", size=TRAINING_BAR)
        return message, "" if match.winner() else say("bot_duel")

    def task(self) -> Task | None:
        if self.replay:
            return self.replay.task()
        return self.turn.biting(self.match.bar, self.match.take)

    def errand(self) -> Errand | None:
        if self._opening:
            name, files = self._opening[0]
            return Errand(_REFEREE + "read_file", [name], self._take_file, parcel=files)
        return self._run_errand()

    def _run_errand(self) -> Errand | None:
        seed = self._duel_seed if self.scene == "duel" else self.trial.seed

        def errand(job: str, arguments: list[object], then: Callable[[Answer], None]) -> Errand:
            bot: list[object] = [self._source, seed]
            return Errand(_REFEREE + job, bot + arguments, then, self.note_output)

        match = self.match
        if self.trial.is_training():
            return errand("train", [], self._take_curve)
        if self.trial.is_running():
            return errand("challenge", [self.trial.next_challenge()], self._take_result)
        if self.scene == "duel" and match.winner() and not self._is_told:
            has_won = match.winner() == match.computer
            return errand("end_game", [self._duels, has_won], self._take_end)
        if self.scene == "duel" and match.computer_moves_at(match.at) and not self.turn.aim:
            shape = row_lengths(match.bar)
            return errand("choose", [self._duels, match.size, shape], self._take_bite)
        return None

    def last_bite(self) -> tuple[Bar, Bite] | None:
        return self.match.last_bite()

    def is_unaided(self) -> bool:
        return True

    def save_fields(self) -> list[tuple[str, object]]:
        own: list[tuple[str, object]] = [
            ("code", write_code(self.code)),
            ("duel_bar", self.duel_bar),
            ("duel_side", self._duel_side),
        ]
        kept = [(f"kept_{n}", write_code(code)) for n, code in enumerate(self.draft.kept, 1)]
        self.save_parts = {key: (key,) for key, _ in kept}  # Together they could outgrow a part.
        return own + list(kept)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        code = read_code(fields, "code")
        keys = sorted([(len(key), key) for key in fields.unread_keys() if key.startswith("kept_")])
        kept = [read_code(fields, key) for _, key in keys]
        bar = fields.text("duel_bar")
        side = fields.choice("duel_side", PLAYERS, "")

        def put_in_force() -> None:
            self.edit(code)
            self.draft.keep(kept)
            self.duel_bar = bar
            self._duel_side = side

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

    def complaint(self, say: Say) -> str:
        return self.draft.complaint(say) or (self.fault.words(say) if self.fault else "")

    def error_line(self) -> int:
        """A line is marked only while the code is as it was."""
        return self.fault.line() if self.fault and self.code == self._source else 0

    def can_mend(self) -> bool:
        return self.fault is not None and self.fault.cause in STRAY_FAULTS

    def board_look(self) -> object:
        """The editor must stay in view, unless there is a game to follow."""
        return 0 if self.scene in {"idle", "fault"} else super().board_look()

    def _follow_new_code(self) -> None:
        self.trial.clear()
        self._set_scene("idle")

    def _set_scene(self, scene: str) -> None:
        self.scene = scene
        self.match = Match()
        self.replay = None
        self.fault = None
        self.output: list[str] = []
        self._is_told = False  # Of how the duel ended.
        self.turn.cancel()

    def _launch(self, scene: str) -> None:
        if self.python.is_out_of_reach():
            raise TEXTS.refusal("bot_no_python")
        self._set_scene(scene)
        self.draft.refusal = None
        self._source = self.code

    def _is_fault(self, answer: Answer) -> bool:
        if "fault" in answer:
            self.trial.drop_bot()
            self._show_fault(fault_from(answer["fault"]))
        return "fault" in answer

    def _show_fault(self, fault: BotFault) -> None:
        self.fault = fault
        self.replay = None
        self.scene = "fault" if fault.shape else "idle"
        if fault.shape:
            self.match = Match(size_of(fault.shape), start=fault.shape)

    def _take_file(self, answer: Answer) -> None:
        name, _ = self._opening.pop(0)
        if "fault" in answer:
            self.draft.refuse(answer["fault"]["cause"], name)
            return
        self.draft.open_file(name, answer["code"])
        if not self.draft.refusal:
            self._follow_new_code()

    def _take_result(self, answer: Answer) -> None:
        """A timeout costs one challenge. The first is shown, and the bot is loaded anew."""
        if "fault" in answer and answer["fault"]["cause"] in {"bot_silent", "bot_slow_end"}:
            self.trial.take_timeout()
            if not self.fault:
                self._show_fault(fault_from(answer["fault"]))
        elif not self._is_fault(answer):
            self.trial.take_result(answer)

    def _take_curve(self, answer: Answer) -> None:
        if not self._is_fault(answer):
            self.trial.take_curve(answer["curve"])

    def _take_bite(self, answer: Answer) -> None:
        if not self._is_fault(answer):
            self.turn.take_aim(self.match.bar, answer["bite"])

    def _take_end(self, answer: Answer) -> None:
        if not self._is_fault(answer):
            self._is_told = True
