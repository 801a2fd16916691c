"""Where in its own files a bot was, in Python's own words and without the referee's lines."""

import os
import traceback
from pathlib import Path
from types import FrameType

_CALLS_SHOWN = 3  # Of a bot that is stopped in the middle of something.


class Tracer:
    """Each method gives the `line` and the `trace` of a fault."""

    def __init__(self, name: str, folder: Path) -> None:
        self._name = name
        self._folder = str(folder) + os.sep

    def of_error(self, error: BaseException) -> dict[str, object]:
        report = traceback.TracebackException.from_exception(error)
        details = self._details(self._own(report.stack), "".join(report.format_exception_only()))
        if isinstance(error, SyntaxError) and error.filename == self._name:
            details["line"] = error.lineno or ""
        return details

    def of_frame(self, frame: FrameType | None) -> dict[str, object]:
        return self._details(self._own(traceback.extract_stack(frame))[-_CALLS_SHOWN:], "")

    def _own(self, stack: traceback.StackSummary) -> list[traceback.FrameSummary]:
        return [
            call
            for call in stack
            if call.filename == self._name or call.filename.startswith(self._folder)
        ]

    def _details(self, calls: list[traceback.FrameSummary], message: str) -> dict[str, object]:
        lines = [call.lineno for call in calls if call.filename == self._name]
        trace = "".join(traceback.format_list(calls)) + message
        return {
            "line": lines[-1] if lines else "",
            "trace": trace.replace(self._folder, "").rstrip(),
        }
