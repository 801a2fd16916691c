"""What the turn-based games' pages add: links, games put aside, and the computer's turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from gamekit.fields import LONGEST_LINK, Fields, write_fields
from gamekit.language import Refusal, excerpt
from gamekit.shelf import Shelf, moves_of, read_shelf
from gamekit.web import dom
from gamekit.web.page import Page
from gamekit.web.thinker import Thinker

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from gamekit.language import Texts
    from gamekit.web.dom import Element

    class AnyMatch(Protocol):
        moves: list[str]

        def fields(self, for_link: bool) -> list[tuple[str, object]]: ...
        def is_unfinished(self) -> bool: ...


# The tab that made the move answers it. Another tab steps in only if that one has gone quiet.
_OTHER_TAB_PATIENCE_MS = 6000


class MatchPage(Page):
    """A game adds `read_match`, `read_extras`, `extra_fields`, `draw_match` and `advance`."""

    match: AnyMatch

    def __init__(self, name: str, texts: Texts, computer_module: str) -> None:
        super().__init__(name, texts)
        self.thinker = Thinker(computer_module)
        self.timer = dom.Timer()
        self._remark: tuple[str, dict[str, object]] = ("", {})
        self._shelf = Shelf([], "")
        self._has_link = False
        self._shelf_drawn: tuple[str, list[str]] = ("", [])
        dom.on_click("share", self._share)
        dom.on_child(dom.by_id("aside-list"), "click", "button", self._on_shelf_button)
        js.window.addEventListener("hashchange", lambda _event: self._open_link())

    def read_match(self, fields: Fields) -> AnyMatch:
        raise NotImplementedError

    def read_extras(self, fields: Fields) -> Callable[[], None]:
        """Like `read_save`, for what a save holds beside the match."""
        raise NotImplementedError

    def extra_fields(self) -> list[tuple[str, object]]:
        raise NotImplementedError

    def draw_match(self) -> None:
        raise NotImplementedError

    def advance(self) -> None:
        """Set the computer to work, if there is work for it."""
        raise NotImplementedError

    def set_match(self, match: AnyMatch) -> None:
        self.match = match

    def link_fields(self) -> list[tuple[str, object]]:
        return self.match.fields(for_link=True)

    def remark(self, key: str, **values: object) -> None:
        """Show a passing text under the message, until something changes. "" takes it away."""
        self._remark = (key, values)
        self.draw()

    def show_status(self, message: str, detail: str) -> None:
        key, values = self._remark
        dom.set_text("message", message)
        dom.set_text("detail", self.say(key, **values) if key else detail)

    def interrupt(self) -> None:
        self._remark = ("", {})
        self.thinker.cancel()
        self.timer.cancel()

    def changed(self) -> None:
        """Follow any change of state."""
        self.interrupt()
        dom.show("link", False)
        self.draw()
        self.advance()
        # Once the game is saved, a reload must resume it and not open the link again.
        if self.save() and self._has_link:
            self._has_link = False
            js.guards.clearLink()

    def leave_match(self) -> None:
        """Keep a way back to the game as it is now, in case what follows was a slip."""
        self._shelf.leave(self._match_text())

    def start_anew(self, match: AnyMatch) -> None:
        if self.match.is_unfinished():
            self.leave_match()
        self.set_match(match)
        self.changed()

    def open_match(self, match: AnyMatch) -> None:
        """Take on a game from outside. An unfinished one is put aside, unless this continues it."""
        if self.match.is_unfinished() and not continues(match, self.match):
            text = self._match_text()
            self._shelf.keep(text)
            self.notify(self.say("put_aside"), "way_back", lambda: self._resume(text))
            self.dismiss_later()
        self.set_match(match)

    def open_link(self, fields: Fields) -> None:
        match = self.read_match(fields)
        fields.finish()
        self.open_match(match)

    def read_save(self, fields: Fields) -> Callable[[], None]:
        match = self.read_match(fields)
        apply_extras = self.read_extras(fields)
        shelf = read_shelf(fields)

        def put_in_force() -> None:
            self.set_match(match)
            self._shelf = shelf
            apply_extras()

        return put_in_force

    def save_fields(self) -> list[tuple[str, object]]:
        return self.match.fields(for_link=False) + self.extra_fields() + self._shelf.fields()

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
        if self._shelf_drawn != (self.language, self._shelf.games()):
            self._shelf_drawn = (self.language, self._shelf.games())
            self._draw_shelf()

    def _open_link(self) -> bool:
        text = js.guards.link(LONGEST_LINK + 1)
        if not text:
            return False
        self._has_link = True
        try:
            self.open_link(Fields(text))
        except Refusal as cause:
            self.notify(self.say("bad_link", cause=cause))
            return False
        self.changed()
        return True

    def _share(self) -> None:
        link = js.location.href.split("#")[0] + "#" + write_fields(self.link_fields())
        box = dom.by_id("link")
        box.hidden = False
        box.value = link
        box.select()
        js.guards.copy(link, self._on_copied)

    def _on_copied(self, is_copied: bool) -> None:
        self.notify(self.say("copied" if is_copied else "copy_by_hand"))
        self.dismiss_later()

    def _match_text(self) -> str:
        return write_fields(self.match.fields(for_link=False))

    def _resume(self, text: str) -> None:
        """Swap the game on the board for an earlier one."""
        try:
            match = self.read_match(Fields(text))
            if self.match.is_unfinished():
                self._shelf.keep(self._match_text(), in_place_of=text)
        except Refusal as cause:
            self.notify(self.say("bad_save", cause=cause))
            return
        self._shelf.discard(text)
        self.set_match(match)
        self.changed()

    def _on_shelf_button(self, button: Element) -> None:
        text = self._shelf.games()[int(button.value)]
        dom.by_id("share").focus()  # The button itself is about to go.
        if button.name == "resume":
            self._resume(text)
            return
        self._shelf.discard(text)
        self.notify(self.say("discarded"), "way_back", lambda: self._resume(text))
        self.dismiss_later()
        self.redraw()

    def _draw_shelf(self) -> None:
        games, shelf = self._shelf.games(), dom.by_id("aside-list")
        dom.show("aside", bool(games))
        shelf.replaceChildren()
        for index, text in enumerate(games):
            item, moves = dom.add(shelf, "li"), moves_of(text)
            ending = f" ({'… ' * (len(moves) > 3)}{excerpt(' '.join(moves[-3:]))})" if moves else ""
            title = self.say("aside_game", number=index + 1, moves=len(moves))
            dom.add(item, "span", text=title + ending)
            for name in ("resume", "discard"):
                button = dom.add(item, "button", text=self.say(name))
                button.name = name
                button.value = index


def continues(later: AnyMatch, earlier: AnyMatch) -> bool:
    """Tell whether `later` is the same game, as far on or further: the case of play by message."""

    def settings(match: AnyMatch) -> list[tuple[str, object]]:
        return [pair for pair in match.fields(for_link=False) if pair[0] not in {"moves", "at"}]

    same_start = later.moves[: len(earlier.moves)] == earlier.moves
    return same_start and settings(later) == settings(earlier)
