"""What a bot prints in the page: its first lines, and its last before a fault."""

import io
from collections import deque
from collections.abc import Callable
from typing import Any

_MOST_LINES_SHOWN = 100
_LAST_LINES_KEPT = 20
_LONGEST_LINE = 300
_MOST_PRINTED = 2_000_000
_COST_OF_A_WRITE = 10  # So that a flood of empty lines counts too.


class Output(io.RawIOBase):
    """The file below `sys.stdout`. `show` gets the text a line at a time."""

    def __init__(self, show: Callable[[str], object], on_flood: Callable[[], object]) -> None:
        self._show = show
        self._on_flood = on_flood
        self.start_over()

    def start_over(self) -> None:
        self._line = ""
        self._lines = 0
        self._printed = 0
        self._last_lines: deque[str] = deque(maxlen=_LAST_LINES_KEPT)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._printed += len(data) + _COST_OF_A_WRITE
        if self._printed > _MOST_PRINTED:
            self._on_flood()
        lines = (self._line + str(data, "utf-8", "replace")).split("\n")
        self._line = lines.pop()[: _LONGEST_LINE + 1]
        for line in lines:
            self._pass_on(line, "\n")
        return len(data)

    def end_line(self) -> None:
        if self._line:
            self._pass_on(self._line, "")
            self._line = ""

    def show_last_lines(self) -> None:
        self.end_line()
        while self._last_lines:
            self._show(self._last_lines.popleft())

    def _pass_on(self, line: str, end: str) -> None:
        self._lines += 1
        text = (line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…") + end
        if self._lines <= _MOST_LINES_SHOWN:
            self._show(text)
            return
        if not self._last_lines:
            self._show("…\n")
        self._last_lines.append(text)
