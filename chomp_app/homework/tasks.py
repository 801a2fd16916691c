"""The pupil's screen. It has no hints and no undo, and each try becomes a record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board import words
from chomp_app.computer.analysis import is_solvable
from chomp_app.computer.versus import Versus
from chomp_app.homework.assignment import Assignment, one_line, read_assignment, read_tasks
from chomp_app.homework.folder import Folder
from chomp_app.homework.hand_in import LONGEST_NAME, clean_answer
from chomp_app.homework.ready_made import READY_MADE
from chomp_app.homework.texts import TEXTS
from chomp_app.homework.work import WON, Work
from chomp_app.modes import entry_of
from gamekit.fields import LARGEST_NUMBER, write_flag
from gamekit.history import replay
from gamekit.language import Phrase, Refusal
from gamekit.recording import text_of
from gamekit.state import UNTIL_CLOSED, Task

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
        self.folder = Folder(router.game.records, router.random)
        self.is_asking_name = False
        self._record: Record | None = None
        # This one stands in until a link brings another.
        self._open(self.folder.blank(Assignment(read_tasks(READY_MADE["two_rows"]))))

    @classmethod
    def create(cls, router: Host) -> Tasks:
        return cls(router)

    def leave(self) -> None:
        self.router.withdraw("new_pupil")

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

    def set_name(self, text: str) -> None:
        """Another name on a work that is begun is another pupil's, unless they say otherwise."""
        work = self.work
        name = one_line(text, LONGEST_NAME)
        if not name or name == work.name:
            return
        self.is_asking_name = False
        if not (work.name and work.is_begun()) or name.lower() == work.name.lower():
            self._sign(name)
            return
        begun = [one for one in self.folder.at(work.assignment) if one.is_begun()]
        known = [one for one in begun if one.name.lower() == name.lower()]
        if known:
            self._open(known[-1])
            return
        self.begin_as_another()
        self._sign(name)
        newcomer = self.work.id

        def rename() -> None:
            if self.work.id == newcomer and not self.work.is_begun():
                self.work.name = ""
                self.open_work(work.id)
                self._sign(name)

        notice = Phrase("new_pupil", name=name, before=work.name)
        self.router.notify(notice, UNTIL_CLOSED, "same_pupil", rename)

    def set_answer(self, text: str) -> None:
        self.router.withdraw("new_pupil")
        if clean_answer(text) != self.work.answer:
            self.work.answer = clean_answer(text)
            self.work.edits += 1

    def begin_as_another(self) -> None:
        self._open(self.folder.blank(self.work.assignment))

    def open_work(self, identity: str) -> None:
        if work := self.folder.find(identity):
            self._open(work)

    def ask_for_name(self) -> None:
        self.is_asking_name = True

    def bite(self, bite: Bite, rest: Bar) -> None:
        self.match.check_turn()
        self.router.withdraw("new_pupil")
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

    def progress(self, say: Say) -> tuple[str, str]:
        """Say how much is won, and whether that is what the teacher has been sent."""
        work = self.work
        won = say("tasks_won", won=work.wins(), count=len(work.assignment.positions))
        if self.is_asking_name:
            return won, say("name_first")
        if work.sent is None:
            return won, say("not_handed_in")
        return won, say("is_handed_in" if work.sent == work.revision() else "changed_since")

    def dividend(self) -> int:
        return self.match.dividend

    def task(self) -> Task | None:
        match = self.match
        if not match.computer_moves_at(match.at):
            return Task()
        level = match.opponent if is_solvable(match.bar) or match.opponent == "easy" else "medium"
        biting = self.turn.biting(match.bar, self._take)
        return biting or self.turn.thinking(match.bar, level, self.seed + match.at)

    # Links. The one that comes is the assignment, and the one that goes is the hand-in.

    def read_link(self, fields: Fields) -> Callable[[], None]:
        if not entry_of("tasks").is_named_in(fields):
            return super().read_link(fields)
        assignment = read_assignment(fields)
        if not assignment.positions:
            raise TEXTS.refusal("no_tasks")
        known = self.folder.at(assignment)
        return lambda: self._open(known[-1] if known else self.folder.blank(assignment))

    def link_fields(self) -> list[tuple[str, object]]:
        return [("handin", self.work.hand_in().word())]

    def link_lead(self, say: Say) -> str:
        work = self.work
        won, _ = self.progress(say)
        heading = work.assignment.heading(say)
        return say("hand_in_line", name=work.name, title=heading, won=won, tries=len(work.tries()))

    def note_shared(self) -> None:
        self.work.sent = self.work.revision()

    def is_letter(self) -> bool:
        return True

    def has_link(self) -> bool:
        return False

    def screen_fields(self) -> list[tuple[str, object]]:
        return [("work", self.work.id)]

    def open_screen(self, name: str, fields: Fields) -> None:
        if name != self.screen_name():
            self.open_work(fields.text("work"))
        self.visit = name

    # The save

    def save_fields(self) -> list[tuple[str, object]]:
        self.save_parts = self.folder.parts()  # The works come and go.
        own: list[tuple[str, object]] = [
            ("task", self.number or ""),
            ("afresh", write_flag(self._record is None)),
        ]
        return own + self.folder.fields()

    def read_save(self, fields: Fields) -> Callable[[], None]:
        works = self.folder.read(fields)
        number = fields.number("task", 0)
        is_afresh = fields.flag("afresh")

        def put_in_force() -> None:
            if works:
                self.folder.works = works
                self.work = works[-1]
                self.choose(min(number, len(self.work.assignment.positions) - 1))
            if is_afresh:
                self.start_over()

        return put_in_force

    def merge_save(self, fields: Fields) -> Callable[[], None]:
        works = self.folder.read(fields)
        fields.text("task")
        fields.text("afresh")

        def put_in_force() -> None:
            self.folder.take_in(works)
            self.open_work(self.work.id)

        return put_in_force

    def _open(self, work: Work) -> None:
        self.folder.open(work)
        self.work = work
        self.is_asking_name = False
        waiting = [n for n in range(len(work.assignment.positions)) if not work.has_won(n)]
        self.choose(waiting[0] if waiting else 0)

    def _sign(self, name: str) -> None:
        self.work.name = name
        self.work.edits += 1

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
            self.router.game.records.put(record, is_moved=False)
