"""The pupil's screen. It has no hints and no undo, and each try becomes a record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.computer.analysis import level_on
from chomp_app.computer.versus import Versus
from chomp_app.homework.assignment import read_given
from chomp_app.homework.desk import Desk
from chomp_app.homework.texts import TEXTS
from chomp_app.homework.work import WON, Work
from chomp_app.modes import entry_of
from gamekit.fields import LARGEST_NUMBER, write_flag
from gamekit.history import replay
from gamekit.language import Refusal
from gamekit.recording import text_of
from gamekit.state import Task

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.match import Bar, Bite
    from chomp_app.mode import Host
    from gamekit.fields import Fields
    from gamekit.language import Say
    from gamekit.saving.record import Record


class Tasks(Versus):
    """`number` is the open task's, from 0. `_record` is the try on the board, once it is begun."""

    texts = TEXTS

    def __init__(self, router: Host) -> None:
        super().__init__(router.random.below(LARGEST_NUMBER))
        self.desk = Desk(router, self._choose_first_waiting)
        self._record: Record | None = None
        self.choose(0)

    @classmethod
    def create(cls, router: Host) -> Tasks:
        return cls(router)

    @property
    def work(self) -> Work:
        return self.desk.work

    def leave(self) -> None:
        self.desk.end_questions()

    # What the pupil does

    def choose(self, number: int) -> None:
        """Show the task's last try, which goes on if it is unfinished."""
        self.number = number
        tries = self.work.tries_at(number)
        self._show(tries[-1] if tries else None)

    def start_over(self) -> None:
        self._show(None)

    def go_on(self) -> None:
        if (number := self.next_task()) is not None:
            self.choose(number)

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.check_turn()
        self.desk.end_questions()
        if self._record is None:
            self._record = self.work.new_try(self.number, self.router.game.new_id()[:3])
        self._take(bite, rest)

    # What is shown

    def next_task(self) -> int | None:
        count = len(self.work.assignment.positions)
        later = [(self.number + step) % count for step in range(1, count)]
        waiting = [number for number in later if not self.work.has_won(number)]
        return waiting[0] if waiting else None

    def is_all_won(self) -> bool:
        return self.work.wins() == len(self.work.assignment.positions)

    def is_done(self) -> bool:
        return self.is_all_won() and bool(self.work.answer or not self.work.assignment.question)

    def status(self, say: Say) -> tuple[str, str]:
        message = words.headline(self.match, say)
        if self.ending_shown() == "loss":
            return message, say("try_lost")
        if self.ending_shown() == "win" and not self.is_all_won():
            return message, say("try_won")
        if self.ending_shown() == "win":
            return message, say("all_done" if self.is_done() else "answer_next")
        return message, words.last_bite(self.match, say) or say("rule_line")

    def banner(self, say: Say) -> str:
        tries = len(self.work.tries_at(self.number))
        return say(
            "task_banner",
            number=self.number + 1,
            count=len(self.work.assignment.positions),
            attempt=tries if self._record else tries + 1,
        )

    def dividend(self) -> int:
        return self.match.dividend

    def task(self) -> Task | None:
        match = self.match
        if not match.computer_moves_at(match.at):
            return Task()
        level = level_on(match.bar, match.opponent)
        biting = self.turn.biting(match.bar, self._take)
        return biting or self.turn.thinking(match.bar, level, self.seed + match.at)

    # Links. The one that comes is the assignment, and the one that goes is the hand-in.

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if not entry_of("tasks").is_named_in(fields):
            return super().read_link(fields)
        assignment = read_given(fields)
        known = self.desk.folder.at(assignment)
        return lambda: self.desk.open(known[-1] if known else self.desk.folder.blank(assignment))

    def link_fields(self) -> list[tuple[str, object]]:
        return [("handin", self.work.hand_in().word())]

    def link_lead(self, say: Say) -> str:
        return self.work.summary(say)

    def note_shared(self) -> None:
        self.desk.note_sent()

    def is_letter(self) -> bool:
        return True

    def has_link(self) -> bool:
        return False

    def screen_fields(self) -> list[tuple[str, object]]:
        return [("work", self.work.id)]

    def open_screen(self, name: str, fields: Fields) -> None:
        if name != self.screen_name():
            self.desk.open_work(fields.text("work"))
        self.visit = name

    # The save

    def save_fields(self) -> list[tuple[str, object]]:
        self.save_parts = self.desk.folder.parts()  # The works come and go.
        own: list[tuple[str, object]] = [
            ("task", self.number or ""),
            ("afresh", write_flag(self._record is None)),
        ]
        return own + self.desk.folder.fields()

    def read_save(self, fields: Fields) -> Callable[[], None]:
        works = self.desk.folder.read(fields)
        number = fields.number("task", 0)
        is_afresh = fields.flag("afresh")

        def put_in_force() -> None:
            if works:
                self.desk.folder.works = works
                self.choose(min(number, len(self.work.assignment.positions) - 1))
            if is_afresh:
                self.start_over()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        works = self.desk.folder.read(fields)
        fields.text("task")
        fields.text("afresh")

        def put_in_force() -> None:
            self.desk.folder.take_in(works)
            self.choose(self.number)  # The file may have brought more of its tries.

        return put_in_force

    def _choose_first_waiting(self) -> None:
        work = self.work
        waiting = [n for n in range(len(work.assignment.positions)) if not work.has_won(n)]
        self.choose(waiting[0] if waiting else 0)

    def _show(self, record: Record | None) -> None:
        self.seed += 100  # More than most games have plies.
        match = self.work.assignment.new_match(self.number)
        try:
            replay(record.moves() if record else [], match.play_label)
        except Refusal:  # A learner's own rule forbids it now. It still counts as a try.
            self._show(None)
            return
        self._record = record
        self.set_match(match)

    def _take(self, bite: Bite, rest: Bar) -> None:
        self.match.take(bite, rest)
        if record := self._record:
            record.text = text_of(self.match)
            record.result = {"win": WON, "loss": "won_computer"}.get(self.ending_shown(), "")
            record.revision += 1
            record.day = self.router.today
            self.work.keep(record)
