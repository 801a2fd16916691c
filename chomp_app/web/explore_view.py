"""The explorer's panel: a card for each bite, the proof, the gallery and the table of openings."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from chomp_app.analysis import is_solvable
from chomp_app.match import size_of, write_size
from chomp_app.notation import write_shape
from chomp_app.teaching.explorer import TABLE_SIZE
from chomp_app.web.picture import picture
from chomp_core import block_label
from chomp_solver import after_bite
from gamekit.web import dom

if TYPE_CHECKING:
    from typing import Any

    from chomp_app.mode import Bite, Say
    from chomp_app.state import ChompState
    from gamekit.web.dom import Action, Element

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class ExploreView:
    def __init__(self, state: ChompState, action: Action) -> None:
        self._state = state
        explorer = self._explorer = state.explorer()
        self._list = dom.by_id("findings")
        self._drawn: object = None
        self._size_drawn = (0, 0)
        self._step_down, self._open = action(explorer.step_down), action(explorer.open)
        turn, self._set_full_screen = action(explorer.turn_page), action(explorer.set_full_screen)
        dom.on_button("topics", action(explorer.show))
        dom.on_button("pager", lambda step: turn(int(step)))
        dom.on_child(self._list, "click", "button", self._on_entry)
        dom.on_click("step-back", action(explorer.step_back))
        dom.on_click("play-here", action(state.play_explored))
        dom.on_click("full-screen", self._toggle_full_screen)
        dom.on_toggle("secret", action(explorer.hide_answers))
        dom.on_entry("gallery-size", "use-gallery-size", 200, action(explorer.choose_gallery))
        js.document.addEventListener("fullscreenchange", self._follow_browser)

    def draw(self, say: Say) -> None:
        explorer, answer = self._explorer, self._explorer.answer()
        for button in dom.by_id("topics").children:
            button.ariaPressed = "true" if button.value == explorer.topic else "false"
        dom.enable("step-back", explorer.match.at > 0)
        dom.enable("play-here", not explorer.match.winner())
        dom.press("full-screen", explorer.is_full_screen)
        dom.show("gallery-choice", explorer.topic == "lost")
        dom.by_id("secret").checked = explorer.is_secret
        if explorer.gallery_size != self._size_drawn:
            self._size_drawn = explorer.gallery_size
            dom.by_id("gallery-size").value = write_size(explorer.gallery_size)
        dom.show("pager", explorer.pages() > 1)
        dom.set_text("page-number", say("page_of", page=explorer.page + 1, pages=explorer.pages()))
        look = (
            explorer.topic,
            explorer.page,
            explorer.shape(),
            explorer.size(),
            explorer.is_secret,
            say("language"),
        )
        if (look, answer, self._state.is_flipped) == self._drawn:
            return
        self._drawn = (look, answer, self._state.is_flipped)
        self._list.replaceChildren()
        self._list.className = explorer.topic
        if answer is None:
            is_coming = explorer.topic in {"lost", "openings"} or is_solvable(explorer.bar())
            note = say("analysing" if is_coming else "unsolvable")
        else:
            note = getattr(self, "_draw_" + explorer.topic)(answer, say)
        dom.set_text("findings-note", note)

    def _draw_bites(self, verdicts: list[Any], say: Say) -> str:
        explorer, label = self._explorer, self._explorer.match.label
        shape = explorer.shape()
        for (row, col), reply, length in verdicts:
            card = self._card(self._list, "bite", [row, col], shape, size_of(shape), (row, col))
            verdict = (
                "bite_secret" if explorer.is_secret else "bite_loses" if reply else "bite_wins"
            )
            card.className = verdict
            dom.add(card, "b", text=say(verdict, block=label((row, col))))
            if not explorer.is_secret:
                lines = [say("bite_reply", block=label(reply))] if reply else []
                lines += [say("bite_length", count=length)] if length >= 0 else []
                dom.add(card, "small", text="\n".join(lines))
        is_unmeasured = any(length < 0 for _, _, length in verdicts)
        return say("bites_note_long" if is_unmeasured else "bites_note") if verdicts else ""

    def _draw_proof(self, steps: list[Any], say: Say) -> str:
        explorer, label = self._explorer, self._explorer.match.label
        if explorer.is_secret or not steps:
            return say("proof_secret" if explorer.is_secret else "proof_too_long")
        shape = explorer.shape()
        for letter, (lost, cases) in zip(_LETTERS, steps):
            row = dom.add(self._list, "div")
            dom.add(self._card(row, "shape", lost, lost, size_of(lost), None), "b", text=letter)
            for bite, reply, index in cases:
                case = dom.add(row, "p")
                picture(case, after_bite(lost, *bite), size_of(lost), self._state.is_flipped, reply)
                dom.add(case, "small", text=f"{label(bite)}, {label(reply)} → {_LETTERS[index]}")
            if not cases:
                dom.add(row, "p", text=say("only_poison_left"))
        first = [
            bite for bite in explorer.winning() or [] if after_bite(shape, *bite) == steps[0][0]
        ]
        opening = say("proof_won", block=label(first[0])) if first else say("proof_lost")
        return opening + " " + say("proof_note")

    def _draw_lost(self, answer: list[Any], say: Say) -> str:
        (rows, cols), (count, shapes) = self._explorer.gallery_size, answer
        for shape in shapes:
            shown = [1] if self._explorer.is_secret else shape
            card = self._card(self._list, "shape", shape, shown, (rows, cols), None)
            text = say("blocks_secret", count=sum(shape)) if self._explorer.is_secret else ""
            dom.add(card, "small", text=text or write_shape(shape, ", "))
        return say("lost_note", count=count, size=f"{rows}×{cols}")

    def _draw_openings(self, openings: list[list[int]], say: Say) -> str:
        labels: dict[int, list[str]] = {}
        for rows, cols, row, col in openings:
            labels.setdefault(100 * rows + cols, []).append(block_label(row, col, rows, cols))
        table = dom.add(self._list, "table")
        for rows in range(TABLE_SIZE[0] + 1):
            line = dom.add(table, "tr")
            dom.add(line, "th", text=str(rows or "×"))
            for cols in range(1, TABLE_SIZE[1] + 1):
                cell = dom.add(line, "td" if rows else "th", text="" if rows else str(cols))
                if found := labels.get(100 * rows + cols):
                    shown = ["?"] if self._explorer.is_secret else found
                    button = dom.add(cell, "button", "twofold" * (len(shown) > 1), "\n".join(shown))
                    button.name, button.value = "shape", write_shape([cols] * rows)
                    button.ariaLabel = f"{rows}×{cols}: " + ", ".join(shown)
        return say("openings_note")

    def _card(
        self,
        parent: Element,
        name: str,
        value: list[int],
        shape: list[int],
        size: tuple[int, int],
        bite: Bite | None,
    ) -> Element:
        card = dom.add(parent, "button")
        card.name, card.value = name, write_shape(value)
        picture(card, shape, size, self._state.is_flipped, bite)
        return card

    def _on_entry(self, button: Element) -> None:
        numbers = [int(part) for part in button.value.split(",")]
        if button.name == "bite":
            self._step_down((numbers[0], numbers[1]))
        else:
            self._open(numbers)

    def _toggle_full_screen(self) -> None:
        self._set_full_screen(not self._explorer.is_full_screen)
        js.guards.fullScreen(self._explorer.is_full_screen)

    def _follow_browser(self, _event: object) -> None:
        if not js.document.fullscreenElement:
            self._set_full_screen(False)
