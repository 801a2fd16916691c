"""The editor for a learner's code. Until CodeMirror has arrived, the code is only shown."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import to_js

from chomp_app.bots.draft import LONGEST_CODE
from chomp_app.bots.source import indent_unit
from gamekit.web import dom

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gamekit.web.dom import Event

# PyScript's build of CodeMirror has shortened these names. They change with its pinned version.
_SHORT_NAMES = {
    "Decoration": ("codemirror_view", "a"),
    "EditorView": ("codemirror_view", "E"),
    "highlightSpecialChars": ("codemirror_view", "m"),
    "keymap": ("codemirror_view", "k"),
    "lineNumbers": ("codemirror_view", "i"),
    "bracketMatching": ("codemirror_language", "c"),
    "defaultHighlightStyle": ("codemirror_language", "d"),
    "indentOnInput": ("codemirror_language", "a"),
    "indentUnit": ("codemirror_language", "i"),
    "syntaxHighlighting": ("codemirror_language", "b"),
    "tags": ("codemirror_language", "t"),
}
_ESCAPE_MS = 60_000  # For this long after Escape, Tab leads out.


class Editor:
    """It never holds more than a save and a download can, since it refuses any longer edit."""

    def __init__(
        self,
        on_edit: Callable[[str], object],
        on_too_long: Callable[[], object],
        on_run: Callable[[], object],
    ) -> None:
        self._on_edit = on_edit
        self._on_too_long = on_too_long
        self._on_run = on_run
        self._code: str | None = None
        self._error_line = 0
        self._unit = ""
        self._view: Any = None
        self._is_fetching = False
        self._box: Any = None
        dom.by_id("editor-frame").addEventListener("keydown", self._on_key, True)
        dom.on_click("undo-code", lambda: self._chunks.codemirror_commands.undo(self._view))

    def fetch(self) -> None:
        if not (self._view or self._is_fetching):
            self._is_fetching = True
            js.extras.editor(self._take_over)

    def draw(self, code: str, error_line: int) -> None:
        if code != self._code:
            self._code = code
            if self._box:
                self._box.value = code
            else:
                dom.set_text("shown-code", code)
        if error_line != self._error_line:
            self._error_line = error_line
            self._mark_error()

    def _admit(self, change: Any) -> bool:
        document = change.newDoc  # Its own length is never too low, and costs no copy.
        if document.length <= LONGEST_CODE or len(_text_of(document)) <= LONGEST_CODE:
            return True
        js.window.setTimeout(self._on_too_long, 0)  # No draw may come in the middle of a change.
        return False

    def _report(self) -> None:
        code = _text_of(self._view.state.doc)
        if code != self._code:
            self._code = code
            self._on_edit(code)

    def _on_key(self, event: Event) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            self._on_run()
        elif event.key == "Escape" and self._view:
            self._view.setTabFocusMode(_ESCAPE_MS)

    def _take_over(self, chunks: Any) -> None:
        self._is_fetching = False
        dom.show("no-editor", not chunks)
        if not chunks:
            return
        self._chunks = chunks
        self._indenting = chunks.codemirror_state.Compartment.new()
        self._marking = chunks.codemirror_state.Compartment.new()
        settings = {"doc": self._code, "extensions": self._extensions()}
        self._view = self._part("EditorView").new(to_js(settings))
        dom.by_id("shown-code").replaceWith(self._view.dom)
        js.guards.adoptBlockedStyles()
        self._box = js.guards.actAsBox(self._view)
        self._follow_indentation()
        self._mark_error()
        dom.by_id("workshop").classList.add("has-editor")

    def _extensions(self) -> list[Any]:
        part = self._part
        commands = self._chunks.codemirror_commands
        attributes = {
            "id": "editor",
            "tabindex": "0",
            "aria-labelledby": "editor-label",
            "aria-describedby": "editor-keys",
        }
        keys = commands.defaultKeymap.concat(commands.historyKeymap, commands.indentWithTab)
        return [
            self._chunks.codemirror_lang.python(),
            commands.history(),
            part("keymap").of(keys),
            part("lineNumbers")(),
            part("bracketMatching")(),
            part("indentOnInput")(),
            part("highlightSpecialChars")(to_js({"addSpecialChars": js.RegExp.new("\\u00a0")})),
            part("syntaxHighlighting")(self._colours()),
            part("EditorView").contentAttributes.of(to_js(attributes)),
            self._chunks.codemirror_state.EditorState.changeFilter.of(self._admit),
            part("EditorView").updateListener.of(self._on_update),
            self._indenting.of(js.Array.new()),
            self._marking.of(js.Array.new()),
        ]

    def _colours(self) -> Any:
        """Give each kind of word a class, which chomp.css colours for light and for dark."""
        tags = self._part("tags")
        kinds = [
            (tags.keyword, "keyword"),
            (tags.literal, "literal"),
            (tags.string, "string"),
            (tags.comment, "comment"),
            (tags.function(tags.definition(tags.variableName)), "name"),
            (tags.definition(tags.className), "name"),
        ]
        styles = [{"tag": tag, "class": "code-" + kind} for tag, kind in kinds]
        return self._part("defaultHighlightStyle").constructor.define(to_js(styles))

    def _part(self, name: str) -> Any:
        chunk, short_name = _SHORT_NAMES[name]
        return getattr(getattr(self._chunks, chunk), short_name)

    def _on_update(self, update: Any) -> None:
        if update.docChanged:
            self._report()
        if update.docChanged or update.selectionSet:
            self._follow_indentation()

    def _follow_indentation(self) -> None:
        state = self._view.state
        unit = indent_unit(self._code or "", state.doc.lineAt(state.selection.main.head).number)
        if unit != self._unit:
            self._unit = unit
            self._change(self._indenting.reconfigure(self._part("indentUnit").of(unit)))

    def _mark_error(self) -> None:
        if not self._view:
            return
        view, decoration = self._part("EditorView"), self._part("Decoration")
        doc = self._view.state.doc
        marks = decoration.none
        if self._error_line:
            start = getattr(doc.line(min(self._error_line, doc.lines)), "from")
            marks = decoration.set(decoration.line(to_js({"class": "error-line"})).range(start))
            # Only the editor scrolls, since the page must keep the message in view.
            self._view.scrollDOM.scrollTop = self._view.lineBlockAt(start).top - 80
        self._change(self._marking.reconfigure(view.decorations.of(marks)))

    def _change(self, effect: Any) -> None:
        self._view.dispatch(to_js({"effects": effect}))


def _text_of(document: Any) -> str:
    """JavaScript counts some characters as two, so this cuts only a text that is too long."""
    return str(js.guards.editorText(document, 2 * LONGEST_CODE + 2))
