"""The move list, with undo, redo and the buttons that step through a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.history import History
from gamekit.web import dom
from gamekit.web.grid import ARROWS

if TYPE_CHECKING:
    from collections.abc import Callable

    from gamekit.web.dom import Element, Event


def _targets(history: History) -> dict[str, int | None]:
    """Give the ply that each button leads to, or None where it leads nowhere."""
    can_go_back, can_go_on = history.at > 0, not history.is_at_end()
    return {
        "undo": history.undo_target(),
        "redo": history.redo_target(),
        "first-move": 0 if can_go_back else None,
        "previous-move": history.at - 1 if can_go_back else None,
        "next-move": history.at + 1 if can_go_on else None,
        "last-move": len(history.moves) if can_go_on else None,
    }


class MoveListView:
    def __init__(
        self,
        go_to: Callable[[int], object],
        play_on: Callable[[], object],
        undo: Callable[[], object] | None = None,
    ) -> None:
        self._go_to = go_to
        self._targets = _targets(History())
        self._list = dom.by_id("moves")
        self._labels: list[str] = []
        self._current: Element = None
        self._scroll_timer = dom.Timer()
        for name in self._targets:
            dom.on_click(name, undo if undo and name == "undo" else self._stepper(name))
        dom.on_click("play-on", play_on)
        dom.on_child(self._list, "click", "button", lambda button: go_to(int(button.value)))
        self._list.addEventListener("keydown", self._on_key)

    def show(self, history: History, labels: list[str]) -> None:
        self._targets = _targets(history)
        for name, target in self._targets.items():
            dom.enable(name, target is not None)
        dom.show("play-on", history.awaits_play_on())
        self._draw_labels(labels)
        if self._current:
            self._current.ariaCurrent = None
            self._current.tabIndex = -1
        if labels:
            self._current = self._list.children.item(max(0, history.at - 1)).firstElementChild
            self._current.ariaCurrent = "step" if history.at else None
            self._current.tabIndex = 0
            # Later, since measuring forces a layout, and a page that is loading has none yet.
            self._scroll_timer.start(0, self._scroll_to_current)

    def _scroll_to_current(self) -> None:
        self._list.scrollTop = self._current.offsetTop - self._list.clientHeight / 2

    def _draw_labels(self, labels: list[str]) -> None:
        """Keep the entries that are unchanged, so that a long game stays quick."""
        kept = 0
        while kept < min(len(labels), len(self._labels)) and labels[kept] == self._labels[kept]:
            kept += 1
        for _ in self._labels[kept:]:
            self._list.lastElementChild.remove()
        for index in range(kept, len(labels)):
            button = dom.add(dom.add(self._list, "li"), "button", text=labels[index])
            button.value = index + 1
            button.tabIndex = -1
        self._labels = labels[:]

    def _stepper(self, name: str) -> Callable[[], None]:
        return lambda: self._step(name)

    def _step(self, name: str) -> None:
        if (ply := self._targets[name]) is not None:
            self._go_to(ply)

    def _on_key(self, event: Event) -> None:
        if event.key in ARROWS and not dom.has_modifier(event):
            event.preventDefault()
            self._step("next-move" if sum(ARROWS[event.key]) > 0 else "previous-move")
            self._current.focus()
