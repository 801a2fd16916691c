"""What the shell adds for turn-based games: links, earlier games, and the state's tasks."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK
from gamekit.language import Phrase
from gamekit.state import BRIEF
from gamekit.web import dom
from gamekit.web.code_view import CodeView
from gamekit.web.page import Page

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.language import Texts
    from gamekit.link_state import AnyMatch, LinkState
    from gamekit.state import Task
    from gamekit.web.earlier_view import EarlierView
    from gamekit.web.share_view import ShareView
    from gamekit.web.thinker import Thinker


# The tab that made the move answers it. Another tab steps in only if that one has gone quiet.
_OTHER_TAB_PATIENCE_MS = 6000


class MatchPage(Page):
    """A game's page hands over its `MatchState`, and fills in `draw_match`."""

    board_id = ""  # The element that `revealing` brings into view.

    def __init__(self, name: str, texts: Texts, computer_module: str, state: LinkState) -> None:
        super().__init__(name, texts, state)
        self._link_state = state
        self._computer_module = computer_module
        self._thinker: Thinker | None = None
        self._timer = dom.Timer()
        self._list_timer = dom.Timer()
        self._game_name = name
        self._running_task = ""
        self._keeps_link = False  # A link stays in the address until the player does something.
        # Of the history's current entry. With None, that entry is for whatever is shown next.
        self._screen_name: str | None = None
        self._earlier_view: EarlierView | None = None
        self._share_view: ShareView | None = None
        CodeView(self._open_code)
        for button in dom.find_all("#share, [data-share]"):
            self._wire_share(button)
        js.window.addEventListener("hashchange", lambda _event: self._follow_address())
        js.window.addEventListener("popstate", lambda _event: self._follow_history())

    def _started_thinker(self) -> Thinker:
        """Two people at one device never need it, so it is not part of the start."""
        if self._thinker is None:
            from gamekit.web.thinker import Thinker

            self._thinker = Thinker(self._computer_module, self._give_up_task)
        return self._thinker

    def draw_match(self) -> None:
        raise NotImplementedError

    def show_status(self, message: str, detail: str) -> None:
        remark = self._link_state.remark
        dom.set_text("message", message)
        dom.set_text("detail", self.in_words(remark) if remark else detail)

    def begin(self) -> None:
        state = self._link_state
        screen = js.guards.screen()
        if not self._open_link(js.guards.link(LONGEST_LINK + 1) or js.guards.reloadCode()):
            self._keeps_link = bool(js.guards.hash(1))
            self._draw_address(is_saved=not js.guards.link(1))
            self.draw()
            self.advance()
        is_wanted = js.guards.cameByHistory() or not state.is_saved_screen(screen)
        if screen and is_wanted and screen != state.screen_code():
            self._return_to(screen)

    def follow_other_tab(self) -> None:
        self._link_state.remark = None
        self._stop_task()
        self.draw()
        self._keeps_link = False
        self._screen_name = None
        self._draw_address(is_saved=True)
        self._timer.start(_OTHER_TAB_PATIENCE_MS, self.advance)

    def draw(self) -> None:
        self.draw_match()
        self._draw_earlier_games()

    def advance(self) -> None:
        """Start the task that the state wants, in place of any that it no longer wants."""
        task = self._link_state.task()
        name = task.name() if task else ""
        if name != self._running_task:
            self._stop_task()
            self._running_task = name
            if task:
                self.start_task(task)

    def revealing(self, method: Callable[..., object]) -> Callable[..., None]:
        """Like `action`, for a control that on a phone is far below the board that it changes."""

        def act_and_reveal(*arguments: object) -> None:
            if not self.board_id:
                self.action(method)(*arguments)
                return
            state = self._link_state.games()
            match = state.match
            place = _place_in(match)
            self.take_action(method, *arguments)
            if state.match is match and _place_in(match) == place:
                return
            board = dom.by_id(self.board_id)
            box = board.getBoundingClientRect()
            # A step must not scroll the step buttons away from a board that is mostly in view.
            if box.top < (-box.height / 2 if state.match is match else 0):
                js.guards.reveal(dom.by_id("message").parentElement, "nearest")
                js.guards.reveal(board, "nearest")

        return act_and_reveal

    def _draw_earlier_games(self) -> None:
        games = self._link_state.games()
        if self._earlier_view:
            self._earlier_view.draw()
        elif games.records.count_beside(games.record.name):
            dom.show("aside", True)
            # The list begins folded away, so the board need not wait for it.
            self._list_timer.start(0, self._begin_earlier_games)

    def _begin_earlier_games(self) -> None:
        from gamekit.web.earlier_view import EarlierView

        games = self._link_state.games()
        resume = self.revealing(games.resume)
        self._earlier_view = EarlierView(games, resume, self.action(games.discard), self.in_words)
        self._earlier_view.draw()

    def _draw_address(self, is_saved: bool) -> None:
        """A chat's "Open in browser" takes the address, but a reload resumes what is saved."""
        state = self._link_state
        code = state.address_code()
        if not code and (self._keeps_link or not is_saved):
            code = js.guards.hash(LONGEST_LINK)
        on_reload = state.reload_code() if is_saved else None
        is_new_screen = self._screen_name not in {None, state.screen_name()}
        js.guards.setAddress(code, on_reload, state.screen_code(), is_new_screen)
        self._screen_name = state.screen_name()

    def take_action(self, method: Callable[..., object], *arguments: object) -> None:
        self._keeps_link = False
        super().take_action(method, *arguments)

    def follow_state(self) -> None:
        if self._share_view:
            self._share_view.hide()
        self._draw_address(self.save())
        self.draw()
        self.focus_keeper.check()
        self.advance()

    def finish_task(self, task: Task, answer: object) -> None:
        if not self.catch_up():
            if self._link_state.take_answer(task, answer):
                self._running_task = ""
            self.follow_state()

    def start_task(self, task: Task) -> None:
        def pause(answer: object) -> None:
            self._timer.start(task.pause_ms, lambda: self.finish_task(task, answer))

        if task.job:
            self._started_thinker().ask(task.job, task.arguments, pause if task.then else None)
        elif task.then:
            pause(task.arguments)
        else:
            self._started_thinker().warm_up()

    def _stop_task(self) -> None:
        self._running_task = ""
        if self._thinker:
            self._thinker.cancel()
        self._timer.cancel()

    def _give_up_task(self) -> None:
        self._running_task = ""  # So the player's next action tries again.
        self._link_state.remark = Phrase("no_answer")
        self.draw()

    def _follow_address(self) -> None:
        if js.guards.screen():  # The entry is no new link, and `_follow_history` has shown it.
            return
        link = js.guards.link(LONGEST_LINK + 1)
        if self._open_link(link):
            js.window.scrollTo(0, 0)
        elif not link:
            self._keeps_link = False
            self._draw_address(self.save())

    def _follow_history(self) -> None:
        if screen := js.guards.screen():
            self._return_to(screen)

    def _return_to(self, screen: str) -> None:
        self.catch_up()
        self._screen_name = None
        self._keeps_link = False
        self._link_state.act(self._link_state.return_to, screen)
        self.follow_state()

    def _open_link(self, text: str) -> bool:
        return bool(text) and self._open(lambda: self._link_state.follow_link(text), True)

    def _open_code(self, text: str) -> bool:
        return self._open(lambda: self._link_state.open_code(text, self._game_name), False)

    def _open(self, opening: Callable[[], bool], is_in_address: bool) -> bool:
        self.catch_up()
        is_opened = opening()
        self._keeps_link = is_opened and is_in_address
        if is_in_address:  # The browser has made the link's entry.
            self._screen_name = None
        self.translate_page()  # A link may name a language, even one that is refused.
        if is_opened:
            self.follow_state()
        else:
            self.draw()
        self.draw_notices()
        return is_opened

    def _wire_share(self, button: dom.Element) -> None:
        dom.on_click(button.id, lambda: self._share(button))

    def _share(self, button: dom.Element) -> None:
        from gamekit.web.share_view import ShareView  # It is not needed for the start.

        self._share_view = self._share_view or ShareView()
        state = self._link_state
        code = state.link_code()

        def follow(outcome: str) -> None:
            is_same = code == state.link_code()
            if outcome != "cancelled" and is_same:
                self.take_action(state.note_shared)
            if outcome in {"by_hand", "cancelled"}:
                self.dismiss()  # Nothing may cover the text.
            elif outcome.endswith("copied"):
                state.notify(Phrase(outcome), BRIEF)
                self.draw_notices()

        self._share_view.place_near(button)
        self._share_view.send(state.link_lead(self.say), code, self.say, follow)


def _place_in(match: AnyMatch) -> tuple[int, int]:
    return getattr(match, "at", 0), len(match.moves)
