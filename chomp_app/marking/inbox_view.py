"""The ways in for hand-ins: the box, a drop and the file chooser."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.marking.delivery import MOST_FILES, MOST_MEGABYTES, Delivery
from chomp_app.marking.finder import LONGEST_WORD
from gamekit.web import dom

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.marking.state import Marking
    from gamekit.web.dom import Action, Event

_PIECE = 100_000
_TYPING_MS = 300


class InboxView:
    def __init__(self, marking: Marking, action: Action) -> None:
        self._marking = marking
        self._take = action(marking.take)
        self._refuse = action(marking.refuse_delivery)
        self._box = dom.by_id("hand-ins")
        self._typing = dom.Timer()
        self._box.addEventListener("input", self._on_input)
        dom.on_files("open-hand-ins", self._read_files)
        js.document.addEventListener("paste", self._on_paste)
        for kind in ("dragover", "drop"):
            js.document.addEventListener(kind, self._on_drag)

    def _is_open(self) -> bool:
        return self._marking.router.shown() is self._marking

    def _on_paste(self, event: Event) -> None:
        """The box never gets the text, since laying out a long one takes seconds."""
        if self._is_open() and not event.target.closest("input"):
            event.preventDefault()
            self._read_transfer(event.clipboardData)

    def _on_drag(self, event: Event) -> None:
        """Anywhere will do, since a drop beside the box would take the browser to the file."""
        if self._is_open():
            event.preventDefault()
            if event.type == "drop":
                self._read_transfer(event.dataTransfer)

    def _on_input(self, _event: Event) -> None:
        """A phone's keyboard may paste by typing."""
        self._typing.start(_TYPING_MS, lambda: self._read(self._box))

    def _read_files(self, source: Any) -> None:
        js.guards.readFiles(source, MOST_MEGABYTES, MOST_FILES, self._on_files)

    def _read_transfer(self, transfer: Any) -> None:
        if transfer.files.length and not transfer.types.includes("text/plain"):
            self._read_files(transfer)
        else:
            self._read(transfer)

    def _on_files(self, _name: str, files: Any, fault: str) -> None:
        if fault:
            self._refuse(fault)
        else:
            self._read(files)

    def _read(self, source: Any) -> None:
        """The pieces overlap, so that each hand-in is whole in one of them."""
        pieces = js.guards.textPieces(source, _PIECE, LONGEST_WORD, MOST_MEGABYTES)
        if pieces is None:
            self._refuse("too_large")
        else:
            self._read_on(pieces, Delivery())

    def _read_on(self, pieces: Any, delivery: Delivery) -> None:
        """Between two pieces the page answers, and MicroPython frees its memory."""
        if pieces.length:
            delivery.read(pieces.shift())
            dom.Timer().start(0, lambda: self._read_on(pieces, delivery))
            return
        if delivery.sheets:
            self._box.value = ""
        self._take(delivery)
