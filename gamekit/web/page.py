"""What every page does: speak the player's language, give notices, save and resume."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import write_fields
from gamekit.language import Texts
from gamekit.saves import SaveSlot
from gamekit.texts import TEXTS
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.fields import Fields
    from gamekit.web.dom import Element, Event

_PASSING_NOTICE_MS = 10_000
_LANGUAGE_TAGS = {"zh": "zh-Hant"}


class Page:
    """A game's page fills in `read_save`, `save_fields` and `draw`, and then calls `start`."""

    def __init__(self, name: str, texts: Texts) -> None:
        self._texts = Texts(
            {language: dict(TEXTS.table[language], **own) for language, own in texts.table.items()}
        )
        self._origin = next(language for language in texts.table if language != "en")
        self._chosen_language = ""
        self._language = "en"
        self._slot = SaveSlot(js.guards.storage, name)
        self._notice_action: Callable[[], object] | None = None
        self._notice_timer = dom.Timer()
        self._warned_of_storage = False
        self._last_button: Element = None
        js.window.addEventListener("click", self._guard_double_click, True)
        dom.on_click("language", self._switch_language)
        dom.on_click("notice-close", self.dismiss)
        dom.on_click("notice-action", self._act_on_notice)
        js.window.addEventListener("storage", self._on_storage)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        """Check a save, changing nothing, and return the function that puts it in force."""
        raise NotImplementedError

    def save_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Show the game that was loaded."""
        self.draw()

    def follow_other_tab(self) -> None:
        """Show the game that another tab has just saved."""
        self.draw()

    def start(self) -> None:
        damage = self._slot.load(self._restore)
        self._translate()
        if damage:
            self.notify(self.say("bad_save", cause=damage), "discard_save", self._discard_damaged)
        self.begin()
        js.document.documentElement.setAttribute("data-ready", "")

    def save(self) -> bool:
        stored = self._slot.store(
            write_fields(self.save_fields() + [("lang", self._chosen_language)])
        )
        if not stored and not self._warned_of_storage and dom.by_id("notice").hidden:
            self._warned_of_storage = True
            self.notify(self.say("not_saved"))
        return stored

    def redraw(self) -> None:
        """Follow a change that leaves the game as it is, such as a display setting."""
        self.save()
        self.draw()

    @property
    def language(self) -> str:
        return self._language

    def say(self, key: str, **values: object) -> str:
        return self._texts.say(self._language, key, **values)

    def notify(
        self, text: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        """Show a notice, with a button if there is an action. `label` is that button's text key."""
        self._notice_action = action
        self._notice_timer.cancel()
        dom.show("notice", True)
        dom.show("notice-action", action is not None)
        dom.set_text("notice-action", self.say(label) if label else "")
        dom.set_text("notice-text", text)

    def dismiss(self) -> None:
        dom.show("notice", False)
        dom.set_text("notice-text", "")

    def dismiss_later(self) -> None:
        """For a notice that tells of no fault, since it may cover a part of a small screen."""
        self._notice_timer.start(_PASSING_NOTICE_MS, self.dismiss)

    def _guard_double_click(self, event: Event) -> None:
        """The second half of a double-click must not press what the first half put there."""
        button = event.target.closest("button")
        if event.detail > 1 and button and not button.isSameNode(self._last_button):
            event.stopPropagation()
        else:
            self._last_button = button

    def _act_on_notice(self) -> None:
        action, self._notice_action = self._notice_action, None
        self.dismiss()
        if action:
            action()

    def _restore(self, fields: Fields) -> None:
        language = fields.choice("lang", ("en", self._origin), "")
        put_in_force = self.read_save(fields)
        fields.finish()
        self._chosen_language = language
        put_in_force()

    def _discard_damaged(self) -> None:
        self._slot.discard_damaged()
        self.save()

    def _on_storage(self, event: Event) -> None:
        if event.key and event.key.startswith(self._slot.first_key):
            self._slot.load(self._restore)
            self._translate()
            self.follow_other_tab()

    def _other_language(self) -> str:
        return self._origin if self._language == "en" else "en"

    def _switch_language(self) -> None:
        self._chosen_language = self._other_language()
        self.dismiss()
        self._translate()
        self.redraw()

    def _browser_language(self) -> str:
        codes = [str(tag).split("-")[0].lower() for tag in js.navigator.languages]
        return next(code for code in codes + ["en"] if code in self._texts.table)

    def _translate(self) -> None:
        """Put the fixed texts into the language. The English ones are kept from the HTML."""
        self._language = self._chosen_language or self._browser_language()
        english = self._texts.table["en"]
        table = self._texts.table[self._language]
        for marker, field in (("data-text", "textContent"), ("data-label", "ariaLabel")):
            for element in dom.find_all(f"[{marker}]"):
                key = element.getAttribute(marker)
                if key not in english:
                    english[key] = getattr(element, field)
                setattr(element, field, table[key])
        js.document.documentElement.lang = _LANGUAGE_TAGS.get(self._language, self._language)
        other = self._other_language()
        dom.set_text("language", TEXTS.say(other, "language"))
        dom.by_id("language").lang = _LANGUAGE_TAGS.get(other, other)
