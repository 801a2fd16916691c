"""A text box that reports each keystroke, and shows a text of the state's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable


class LiveBox:
    """The state tidies what is typed. Showing that at once would lose each space as it comes."""

    def __init__(self, name: str, longest: int, action: Callable[[str], object]) -> None:
        self._box = dom.by_id(name)
        self._action = action
        self._drawn: str | None = None
        self._is_typing = False
        dom.on_text(name, "input", longest, self._report)

    def draw(self, text: str | None) -> None:
        """With None, what was typed stays."""
        if text is not None and text != self._drawn and not self._is_typing:
            self._box.value = text
        self._drawn = text

    def _report(self, text: str) -> None:
        self._is_typing = True
        self._action(text)
        self._is_typing = False
