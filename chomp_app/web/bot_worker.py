"""The referee as the bot's worker runs it."""

from __future__ import annotations

import io
import json
import sys

import js

from chomp_app.teaching.referee import FILE_NAME, Referee


class Computer(Referee):
    def __init__(self) -> None:
        super().__init__(lambda line: js.postMessage(json.dumps([None, line])), _trace)


def _trace(error: BaseException) -> str:
    """Leave out the referee's own lines, which come before the learner's first."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    lines = text.getvalue().strip().split("\n")
    own = [index for index, line in enumerate(lines) if FILE_NAME in line]
    shown = lines[own[0] :] if own else lines[-1:]
    return "\n".join([line.strip()[:300] for line in shown[-8:]])
