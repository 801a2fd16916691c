"""What the shell adds for turn-based games: links, earlier games, and the state's tasks."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK, write_fields
from gamekit.language import Phrase
from gamekit.match_state import MatchState
from gamekit.state import BRIEF
from gamekit.web import dom
from gamekit.web.earlier_view import EarlierView
from gamekit.web.page import Page
from gamekit.web.share_view import ShareView
from gamekit.web.thinker import Thinker

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.language import Texts
    from gamekit.match_state import AnyMatch
    from gamekit.state import Task

# The tab that made the move answers it. Another tab steps in only if that one has gone quiet.
_OTHER_TAB_PATIENCE_MS = 6000


class MatchPage(Page):
    """A game's page hands over its `MatchState`, and fills in `draw_match`.

    A page with no state sets `match`, and fills in the hooks from `read_match` to `advance` too.
    """

    def __init__(
        self, name: str, texts: Texts, computer_module: str, state: MatchState | None = None
    ) -> None:
        self._uses_hooks = state is None
        if state is None:
            from gamekit.web.hooked_state import HookedState

            state = HookedState(self, dom.new_seed())
        super().__init__(name, texts, state)
        self._match_state = state
        self.thinker = Thinker(computer_module, self._give_up_task)
        self.timer = dom.Timer()
        self._game_name = name
        self._running_task = ""
        self._has_link = False
        self._earlier_view = EarlierView(self.action(state.resume), self.action(state.discard))
        self._share_view = ShareView(self._open_code)
        for button in dom.find_all("#share, [data-share]"):
            dom.on_click(button.id, self._share)
        js.window.addEventListener("hashchange", lambda _event: self._open_link())

    def draw_match(self) -> None:
        raise NotImplementedError

    def show_status(self, message: str, detail: str) -> None:
        remark = self._match_state.remark
        dom.set_text("message", message)
        dom.set_text("detail", self._in_words(remark) if remark else detail)

    def begin(self) -> None:
        if not self._open_link():
            self.draw()
            self.advance()

    def follow_other_tab(self) -> None:
        self.interrupt()
        self.draw()
        self.timer.start(_OTHER_TAB_PATIENCE_MS, self.advance)

    def draw(self) -> None:
        self.draw_match()
        state = self._match_state
        self._earlier_view.draw(state.earlier.lines, state.describe, self._in_words)

    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for what a save holds beside the match."""
        raise NotImplementedError

    def extra_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def advance(self) -> None:
        """Start the task that the state wants, in place of any that it no longer wants."""
        task = self._match_state.task()
        name = task.name() if task else ""
        if name != self._running_task:
            self._stop_task()
            self._running_task = name
            if task:
                self._start_task(task)

    # A page with no state of its own uses and extends these, down to `open_link`.

    def set_match(self, match: AnyMatch) -> None:
        self.match = match

    def link_fields(self) -> list[tuple[str, object]]:
        return self._match_state.link_fields()

    def remark(self, key: str, **values: object) -> None:
        """Show a passing text under the message, until something changes. "" takes it away."""
        self._match_state.remark = Phrase(key, **values) if key else None
        self.draw()

    def interrupt(self) -> None:
        self._match_state.remark = None
        self._stop_task()

    def changed(self) -> None:
        """Follow any change of state."""
        self.interrupt()
        self._show_change()

    def leave_match(self) -> None:
        """Keep a way back to the game as it is now, in case what follows was a slip."""
        self._match_state.keep_copy()

    def start_anew(self, match: AnyMatch) -> None:
        self._match_state.start_anew(match)
        self.changed()

    def open_match(self, match: AnyMatch) -> None:
        self._match_state.open_match(match)

    def open_link(self, fields: Fields) -> None:
        match = self.read_match(fields)
        fields.finish()
        self.open_match(match)

    def _follow_state(self) -> None:
        if self._uses_hooks:
            self.changed()
        else:
            self._show_change()

    def _show_change(self) -> None:
        self._share_view.hide()
        # Once the game is saved, a reload must resume it and not open the link again.
        if self.save() and self._has_link:
            self._has_link = False
            js.guards.clearLink()
        self.draw()
        self._focus_keeper.check()
        self.advance()

    def _start_task(self, task: Task) -> None:
        def finish(answer: object) -> None:
            if not self._catch_up():
                if self._match_state.take_answer(task, answer):
                    self._running_task = ""
                self._show_change()

        def pause(answer: object) -> None:
            self.timer.start(task.pause_ms, lambda: finish(answer))

        if task.job:
            self.thinker.ask(task.job, task.arguments, pause if task.then else None)
        elif task.then:
            pause(task.arguments)
        else:
            self.thinker.warm_up()

    def _stop_task(self) -> None:
        self._running_task = ""
        self.thinker.cancel()
        self.timer.cancel()

    def _give_up_task(self) -> None:
        self._running_task = ""  # So the player's next action tries again.
        self._match_state.remark = Phrase("no_answer")
        self.draw()

    def _open_link(self) -> bool:
        text = js.guards.link(LONGEST_LINK + 1)
        if not text:
            return False
        self._has_link = True
        return self._open(lambda: self._match_state.follow_link(text))

    def _open_code(self, text: str) -> bool:
        return self._open(lambda: self._match_state.open_code(text, self._game_name))

    def _open(self, opening: Callable[[], bool]) -> bool:
        self._catch_up()
        is_opened = opening()
        if is_opened:
            self._translate()  # A link may name a language.
            self._follow_state()
        self._draw_notices()
        return is_opened

    def _share(self) -> None:
        state = self._match_state
        code = write_fields(self.link_fields(), state.link_version())

        def follow(outcome: str) -> None:
            is_same = code == write_fields(self.link_fields(), state.link_version())
            if outcome != "cancelled" and is_same and not self._uses_hooks:
                self._take_action(state.note_shared)
            if outcome == "by_hand":
                self.dismiss()  # Nothing may cover the text.
            elif outcome.endswith("copied"):
                state.notify(Phrase(outcome), BRIEF)
                self._draw_notices()

        self._share_view.send(state.link_lead(self.say), code, self.say, follow)


def continues(later: AnyMatch, earlier: AnyMatch) -> bool:
    """Tell whether `later` is the same game, as far on or further: the case of play by message."""

    def settings(match: AnyMatch) -> list[tuple[str, object]]:
        return [pair for pair in match.fields(for_link=False) if pair[0] not in {"moves", "at"}]

    same_start = later.moves[: len(earlier.moves)] == earlier.moves
    return same_start and settings(later) == settings(earlier)
