"""The shell: it takes an action to the state, and then saves and draws. It knows no game."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.language import Phrase, Texts
from gamekit.saving.keeper import Keeper
from gamekit.state import State
from gamekit.texts import TEXTS
from gamekit.web import dom
from gamekit.web.frame import FocusKeeper, NoticeView, RepeatGuard, translate

if TYPE_CHECKING:
    from collections.abc import Callable


class Page:
    """A game's page hands over its state, wires controls with `action`, and fills in `draw`.

    Then it calls `start`.
    """

    def __init__(self, name: str, texts: Texts, state: State) -> None:
        self._languages = texts.languages()
        self._texts = Texts({code: dict(TEXTS.table.get(code, {})) for code in self._languages})
        self._take_texts(texts)
        self._late_texts_taken = 0
        self._language = "en"
        self._page_state = state
        self._keeper = Keeper(_Storage(), name, self._page_state, self._languages, dom.new_seed())
        self._has_asked_to_persist = False
        self.focus_keeper = FocusKeeper()
        self._notice_view = NoticeView(self._act_on_notice, self.dismiss, self._end_brief_notices)
        RepeatGuard()
        dom.on_click("language", self._switch_language)
        if chooser := dom.by_id("save-chooser"):
            state.save_to_file = self._save_to_file
            dom.on_click("save-all", self._save_to_file)
            dom.on_click("load-all", lambda: chooser.click())  # noqa: PLW0108 (It needs its `this`.)
            dom.on_change("save-chooser", lambda _name: self._read_file(chooser))
        if js.guards.isFramed():
            from gamekit.web import framed

            state.add_texts(framed.TEXTS)
            framed.FrameWatch(self._tell_of_frame)
        # A page that comes back from the browser's cache has missed its storage events.
        for kind in ("storage", "pageshow"):
            js.window.addEventListener(kind, lambda _event: self.catch_up())

    def draw(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Show the game that was loaded."""
        self.draw()

    def follow_other_tab(self) -> None:
        """Show the game that another tab has just saved."""
        self.draw()

    def start(self) -> None:
        self._load_save()
        self.begin()
        js.document.documentElement.setAttribute("data-ready", "")

    def action(self, method: Callable[..., object]) -> Callable[..., None]:
        """Turn one of the state's methods into a function for a view to report to."""
        return lambda *arguments: self.take_action(method, *arguments)

    def save(self) -> bool:
        self.catch_up()
        is_stored = self._keeper.save()
        self.draw_notices()
        return is_stored

    def redraw(self) -> None:
        """Follow a change that leaves the game as it is, such as a display setting."""
        self.save()
        self.draw()

    @property
    def language(self) -> str:
        return self._language

    def say(self, key: str, **values: object) -> str:
        return self._all_texts().say(self._language, key, **values)

    def dismiss(self) -> None:
        self._page_state.notices = []
        self.draw_notices()

    def _all_texts(self) -> Texts:
        if self._late_texts_taken < len(self._page_state.late_texts):
            self.translate_page()
        return self._texts

    def _take_texts(self, texts: Texts) -> None:
        for language in self._languages:
            self._texts.table[language].update(texts.table.get(language, {}))

    def take_action(self, method: Callable[..., object], *arguments: object) -> None:
        if not self.catch_up():  # Or the action was meant for a game that has moved on.
            self._page_state.act(method, *arguments)
            self.follow_state()
            self._ask_to_persist()

    def _ask_to_persist(self) -> None:
        """Or a browser that is short of room, or has not seen the site for long, may clear it."""
        if not self._has_asked_to_persist and self._page_state.is_worth_keeping():
            self._has_asked_to_persist = True
            js.guards.storage.persist(False)

    def follow_state(self) -> None:
        self.redraw()
        self.focus_keeper.check()

    def draw_notices(self) -> None:
        state = self._page_state
        self._notice_view.draw(state.notices, state.offer(), self.in_words)
        self.focus_keeper.check()

    def in_words(self, phrase: object) -> str:
        return str(self._all_texts().tell(self._language, phrase))

    def _end_brief_notices(self) -> None:
        self._page_state.end_brief_notices()
        self.draw_notices()

    def _act_on_notice(self) -> None:
        notice = self._page_state.offer()
        if notice and notice.action:
            self._page_state.withdraw(notice.text.key)
            self.take_action(notice.action)

    def _load_save(self) -> None:
        self._page_state.note_date(js.guards.today())
        self._keeper.load()
        self.translate_page()
        self.draw_notices()

    def catch_up(self) -> bool:
        """Load what another page has saved, and tell whether there was anything."""
        self._page_state.note_date(js.guards.today())  # A page may stay open past midnight.
        if not self._keeper.has_news():
            return False
        self._load_save()
        self.follow_other_tab()
        return True

    def _tell_of_frame(self, text: Phrase) -> None:
        self._page_state.withdraw("file_saved")  # It may not be true.
        self._page_state.notify(text)
        self.draw_notices()

    def _save_to_file(self) -> None:
        from gamekit.web import backup_files

        self._page_state.add_texts(backup_files.TEXTS)
        self.save()
        backup_files.save(self._keeper)
        self.draw_notices()

    def _read_file(self, chooser: dom.Element) -> None:
        from gamekit.web import backup_files

        def show_loaded() -> None:
            self.translate_page()
            self.follow_state()

        self._page_state.add_texts(backup_files.TEXTS)
        if file := chooser.files.item(0):
            backup_files.Loading(file, self._keeper, self.catch_up, self.draw_notices, show_loaded)
        chooser.value = ""  # Or choosing the same file again would be no change.

    def _next_language(self) -> str:
        place = self._languages.index(self._language)
        return self._languages[(place + 1) % len(self._languages)]

    def _switch_language(self) -> None:
        self.catch_up()
        self._page_state.language = self._next_language()
        self.translate_page()
        self.redraw()

    def translate_page(self) -> None:
        late_texts = self._page_state.late_texts
        for texts in late_texts[self._late_texts_taken :]:
            self._take_texts(texts)
        self._late_texts_taken = len(late_texts)
        codes = [str(tag).split("-")[0].lower() for tag in js.navigator.languages] + ["en"]
        spoken = next(code for code in codes if code in self._languages)
        self._language = self._page_state.language or spoken
        translate(self._texts, self._language, self._next_language())


class _Storage:
    """The guarded `localStorage`, with its list of names as one of Python's."""

    def __init__(self) -> None:
        guarded = js.guards.storage
        self.read = guarded.read
        self.write = guarded.write
        self.remove = guarded.remove

    def names(self, prefix: str) -> list[str]:
        lines: str = js.guards.storage.names(prefix)
        return lines.split("\n")[:-1]
