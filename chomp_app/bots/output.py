"""What a bot prints in the page: its first lines, and its last before a fault."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.arena import BotFault

if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_LINES_SHOWN = 100
_LAST_LINES_KEPT = 20
_LONGEST_LINE = 300
_MOST_PRINTED = 2_000_000
_COST_OF_A_WRITE = 10  # So that a flood of empty lines counts too.


class Output:
    """It can stand in for `sys.stdout`. `show` gets the text a line at a time."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self._show = show
        self.start_over()

    def start_over(self) -> None:
        self._line = ""
        self._lines = 0
        self._printed = 0
        self._last_lines: list[str] = []

    def print(self, *values: object, sep: str = " ", end: str = "\n", **_options: object) -> None:
        """MicroPython's own `print` cannot be led elsewhere."""
        self.write(sep.join([str(value) for value in values]) + end)

    def write(self, text: str) -> int:
        self._printed += len(text) + _COST_OF_A_WRITE
        if self._printed > _MOST_PRINTED:
            raise BotFault("bot_output", [])
        lines = (self._line + text).split("\n")
        self._line = lines.pop()[: _LONGEST_LINE + 1]
        for line in lines:
            self._pass_on(line, "\n")
        return len(text)

    def flush(self) -> None:
        if self._line:
            self._pass_on(self._line, "")
            self._line = ""

    def show_last_lines(self) -> None:
        self.flush()
        for text in self._last_lines:
            self._show(text)

    def isatty(self) -> bool:
        return False

    def _pass_on(self, line: str, end: str) -> None:
        self._lines += 1
        text = (line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…") + end
        if self._lines <= _MOST_LINES_SHOWN:
            self._show(text)
            return
        if not self._last_lines:
            self._show("…\n")
        elif len(self._last_lines) == _LAST_LINES_KEPT:
            self._last_lines.pop(0)
        self._last_lines.append(text)
