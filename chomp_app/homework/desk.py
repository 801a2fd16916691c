"""Which pupil is at the device. A typed name must never give one pupil another's work."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.board.notation import one_line
from chomp_app.homework.assignment import Assignment, read_tasks
from chomp_app.homework.folder import Folder
from chomp_app.homework.hand_in import LONGEST_NAME, clean_answer
from chomp_app.homework.ready_made import READY_MADE
from gamekit.language import Phrase
from gamekit.state import UNTIL_CLOSED

if TYPE_CHECKING:
    from collections.abc import Callable

    from chomp_app.homework.work import Work
    from chomp_app.mode import Host
    from gamekit.language import Say


class Desk:
    """`follow_opening` is called when another work has been opened."""

    def __init__(self, router: Host, follow_opening: Callable[[], None]) -> None:
        self._router = router
        self._follow_opening = follow_opening
        self.folder = Folder(router.game.records, router.random)
        # This one stands in until a link brings another.
        self.folder.open(self.folder.blank(Assignment(read_tasks(READY_MADE["two_rows"]))))
        self.reminder = ""  # The key of the text that says why Hand in was held back.
        self._is_newcomer = False  # The work was begun by typing over another pupil's name.

    @property
    def work(self) -> Work:
        return self.folder.works[-1]

    # What the pupil does

    def set_name(self, text: str) -> None:
        """Another name on a work that is begun is another pupil's, unless they say otherwise."""
        work = self.work
        name = one_line(text, LONGEST_NAME)
        if not name or name == work.name:
            return
        known = self.folder.begun_by(name, work.assignment)
        if not (work.name and work.is_begun()) or name.lower() == work.name.lower():
            self._sign(name)
            if known and not work.is_begun():  # It may be a namesake's.
                self._offer(Phrase("known_pupil", name=name), "go_on_with_it", known.id, known.name)
        elif known:
            self.open(known)
        else:
            self.begin_as_another()
            self._sign(name)
            notice = Phrase("new_pupil", name=name, before=work.name)
            self._offer(notice, "same_pupil", work.id, name)
            self._is_newcomer = True

    def set_answer(self, text: str) -> None:
        self.end_questions()
        if clean_answer(text) != self.work.answer:
            self.work.answer = clean_answer(text)
            self.work.edits += 1

    def begin_as_another(self) -> None:
        self.open(self.folder.blank(self.work.assignment))

    def open_work(self, identity: str) -> None:
        if work := self.folder.find(identity):
            self.open(work)

    def hold_hand_in(self) -> None:
        self.reminder = self.reason_to_hold()
        self._is_newcomer = False

    # What the mode and its view ask

    def open(self, work: Work) -> None:
        self.end_questions()
        self.folder.open(work)
        self._follow_opening()

    def end_questions(self) -> None:
        """Once the pupil goes on, it is settled whose work this is."""
        self.reminder = ""
        self._is_newcomer = False
        for key in ("new_pupil", "known_pupil"):
            self._router.withdraw(key)

    def note_sent(self) -> None:
        self.work.sent = self.work.revision()
        self.reminder = ""

    def reason_to_hold(self) -> str:
        """A pupil who has only corrected their name must not hand in a blank work unawares."""
        if not self.work.name:
            return "name_first"
        return "nothing_done" if self._is_newcomer else ""

    def advice(self, say: Say) -> str:
        """Say whether the teacher has been sent the work as it is now."""
        work = self.work
        if self.reminder or work.sent is None:
            return say(self.reminder or "not_handed_in")
        return say("is_handed_in" if work.sent == work.revision() else "changed_since")

    def _sign(self, name: str) -> None:
        self.work.name = name
        self.work.edits += 1
        self.reminder = ""

    def _offer(self, notice: Phrase, label: str, identity: str, name: str) -> None:
        """Offer to leave the blank work that is open, and go on with another under this name."""

        def go_on_there() -> None:
            if not self.work.is_begun():
                self.work.name = ""
                self.open_work(identity)
                self._sign(name)

        self.end_questions()
        self._router.notify(notice, UNTIL_CLOSED, label, go_on_there)
