"""Short names for the few things that every page does with the DOM."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Element = Any
    Event = Any
    Action = Callable[[Callable[..., object]], Callable[..., None]]  # The type of `Page.action`.


def by_id(name: str) -> Element:
    return js.document.getElementById(name)


def find_all(selector: str, parent: Element = None) -> list[Element]:
    return list((parent or js.document).querySelectorAll(selector))


def add(parent: Element, tag: str, classes: str = "", text: str = "") -> Element:
    """Append a new element. Text goes in as text, never as HTML."""
    element = js.document.createElement(tag)
    if classes:
        element.className = classes
    if text:
        element.textContent = text
    parent.append(element)
    return element


def set_text(name: str, text: str) -> None:
    set_text_of(by_id(name), text)


def set_text_of(element: Element, text: str) -> None:
    """Leave an unchanged text alone, or a screen reader would announce it again."""
    if element.textContent != text:
        element.textContent = text


def fill_options(name: str, entries: list[tuple[str, str]]) -> None:
    """Make a drop-down list hold these values and texts."""
    element = by_id(name)
    element.replaceChildren()
    for value, text in entries:
        add(element, "option", text=text).value = value


def fill(name: str, lines: list[str]) -> None:
    """Make a list hold these items."""
    element = by_id(name)
    element.replaceChildren()
    for line in lines:
        add(element, "li", text=line)


def fill_buttons(name: str, entries: list[tuple[int, str]]) -> None:
    """Make a list hold a button for each value and text."""
    element = by_id(name)
    element.replaceChildren()
    for value, text in entries:
        add(add(element, "li"), "button", text=text).value = value


def show(name: str, visible: bool) -> None:
    by_id(name).hidden = not visible


def enable(name: str, enabled: bool) -> None:
    """Grey a button out. Unlike `disabled`, this lets it keep the keyboard's focus."""
    by_id(name).ariaDisabled = "false" if enabled else "true"


def press(name: str, pressed: bool) -> None:
    by_id(name).ariaPressed = "true" if pressed else "false"


def press_chosen(name: str, value: str) -> None:
    """Of the buttons inside an element, press the one with this value."""
    for button in find_all("button", by_id(name)):
        button.ariaPressed = "true" if button.value == value else "false"


def lead_with(name: str, is_primary: bool) -> None:
    by_id(name).classList.toggle("primary", is_primary)


def on_click(name: str, action: Callable[[], object]) -> None:
    button = by_id(name)

    def click(_event: Event) -> None:
        if button.ariaDisabled != "true":
            action()

    button.addEventListener("click", click)


def on_change(name: str, action: Callable[[str], object]) -> None:
    """Pass the new value of a list or the like to `action`."""
    control = by_id(name)
    control.addEventListener("change", lambda _event: action(control.value))


def on_text(name: str, event: str, longest: int, action: Callable[[str], object]) -> None:
    """Pass on a box's text, cut to `longest`, at each "input" or at its "change"."""
    box = by_id(name)
    box.addEventListener(event, lambda _event: action(js.guards.boxText(box, longest)))


def on_entry(name: str, button: str, longest: int, action: Callable[[str], object]) -> None:
    """Pass on a box's text at Enter or its button. A form would not work in a sandboxed frame."""
    box = by_id(name)

    def enter() -> object:
        return action(js.guards.boxText(box, longest))

    def on_key(event: Event) -> None:
        if event.key == "Enter" and not event.isComposing:
            event.preventDefault()  # Or it would also press the cell that the focus moves to.
            enter()

    on_click(button, enter)
    box.addEventListener("keydown", on_key)


def on_files(name: str, action: Callable[[Element], object]) -> None:
    """Pass on a file chooser once it has files."""
    chooser = by_id(name)

    def choose(_event: Event) -> None:
        action(chooser)
        chooser.value = ""  # Or choosing the same file again would be no change.

    chooser.addEventListener("change", choose)


def print_on_click(name: str) -> None:
    on_click(name, lambda: js.window.print())  # noqa: PLW0108 (It needs its `this`.)


def on_toggle(name: str, action: Callable[[bool], object]) -> None:
    box = by_id(name)
    box.addEventListener("change", lambda _event: action(box.checked))


def on_child(
    parent: Element, kind: str, selector: str, action: Callable[[Element], object]
) -> None:
    """Serve all children that match, present and future, with one listener."""

    def dispatch(event: Event) -> None:
        child = event.target.closest(selector)
        if child:
            action(child)

    parent.addEventListener(kind, dispatch)


def on_button(name: str, action: Callable[[str], object]) -> None:
    """Pass on the value of whichever button is pressed inside an element."""
    on_child(by_id(name), "click", "button", lambda button: action(button.value))


def claim_swipes(element: Element, is_claimed: Callable[[], bool]) -> None:
    """Chromium flings after a quick swipe in spite of `touch-action`, and eats the next tap."""

    def on_move(event: Event) -> None:
        if event.cancelable and is_claimed():
            event.preventDefault()

    element.addEventListener("touchmove", on_move)


def has_modifier(event: Event) -> bool:
    """Tell whether a key press is one of the browser's own shortcuts."""
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def page_address() -> str:
    """Give the address that a link's code is added to."""
    return str(js.location.href.split("#")[0].split("?")[0])


def new_seed() -> int:
    return int(js.Math.random() * 999_999_999)


class Timer:
    """One pending action at a time: starting a new one drops the old."""

    def __init__(self) -> None:
        self._turn = 0

    def start(self, milliseconds: int, action: Callable[[], object]) -> None:
        self.cancel()
        turn = self._turn

        def ring() -> None:
            if turn == self._turn:
                action()

        js.window.setTimeout(ring, milliseconds)

    def cancel(self) -> None:
        self._turn += 1
