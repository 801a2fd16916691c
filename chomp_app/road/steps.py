"""The road through Learn: five lessons, and then ten stages. Each is a *step*."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from chomp_app.board.stages import STAGES
from gamekit.fields import LARGEST_NUMBER, Fields, write_fields
from gamekit.language import Phrase
from gamekit.state import UNTIL_NEXT_ACTION

if TYPE_CHECKING:
    from typing import Protocol

    from chomp_app.mode import Host
    from gamekit.state import Holder

    # What the road asks of its two modes, which import this module.

    class LessonSteps(Protocol):
        name: str
        passed: list[str]
        finished: list[str]
        is_left_behind: bool

        def choose(self, name: str) -> None: ...

    class StageSteps(Protocol):
        name: str
        passed: list[str]
        wins: list[str]

        def choose(self, name: str) -> None: ...


LESSONS = ("two_rows", "arms", "square", "lost", "stealing")
STEPS = LESSONS + STAGES


class Road:
    """It holds nothing itself: the progress is in the two modes that it joins."""

    def __init__(self, router: Host) -> None:
        self._router = router

    def lessons(self) -> LessonSteps:
        return cast("LessonSteps", self._router.open("lessons"))

    def current(self) -> str:
        lessons = self.lessons()
        return self._stage().name if lessons.is_left_behind else lessons.name

    def done(self) -> list[str]:
        marked = self.lessons().finished + self._stage().passed
        return [step for step in STEPS if step in marked]

    def suggested(self) -> str:
        """Name the step to do now, or "" at the road's end. Its own kind comes first."""
        current = self.current()
        own, other = (LESSONS, STAGES) if current in LESSONS else (STAGES, LESSONS)
        place = own.index(current)
        done = self.done()
        waiting = [step for step in own[place:] + own[:place] + other if step not in done]
        return waiting[0] if waiting else ""

    def has_progress(self) -> bool:
        has_won = self.lessons().passed or self._stage().wins
        return bool(has_won or self.done() or self._router.collection().traps)

    def open(self, step: str) -> None:
        self._choose(step)
        self._show("lessons" if step in LESSONS else "stage")

    def follow_link(self, step: str) -> None:
        """The link may name another mode too, which is then the one that is shown."""
        if self._router.mode in {"lessons", "stage"}:
            self.open(step)
        else:
            self._choose(step)

    def go_on(self) -> None:
        if step := self.suggested():
            self.open(step)

    def forget(self) -> None:
        """For the next pupil at this device."""
        router = self._router
        holders: list[Holder] = [router.open(name) for name in ("lessons", "stage", "traps")]
        holders.append(router.collection())
        saves = [Fields(write_fields(holder.save_fields()), LARGEST_NUMBER) for holder in holders]
        restorers = [holder.read_save(save) for holder, save in zip(holders, saves)]

        def take_back() -> None:
            for restore in restorers:
                restore()
            router.switch("lessons")

        for holder in holders:
            holder.read_save(Fields(""))()
        self._show("lessons")
        router.notify(Phrase("lessons_reset"), UNTIL_NEXT_ACTION, "take_back", take_back)

    def _stage(self) -> StageSteps:
        return cast("StageSteps", self._router.open("stage"))

    def _choose(self, step: str) -> None:
        """A stage that is open already keeps its game."""
        if step in LESSONS:
            self.lessons().choose(step)
        elif step != self._stage().name:
            self._stage().choose(step)

    def _show(self, mode: str) -> None:
        if self._router.mode != mode:
            self._router.switch(mode)
