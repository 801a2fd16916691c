"""Try chomp_core.py with the project's own tests of it. This needs no browser and no install."""

import io
import runpy
import sys
import textwrap
import traceback
from pathlib import Path
from types import FrameType
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
CORE = str(ROOT / "chomp_core.py")
MOST_STEPS = 100_000  # For one call. The right functions take about a thousand.


class StepCounter:
    """It stops an endless loop in the rules, on any system."""

    def __init__(self) -> None:
        self._steps = 0

    def trace(self, frame: FrameType, event: str, _detail: object) -> Any:
        if frame.f_code.co_filename != CORE:
            return None
        if event == "call" and frame.f_back and frame.f_back.f_code.co_filename != CORE:
            self._steps = 0
        frame.f_trace_opcodes = True  # A loop on one line has no other events.
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise TimeoutError("it never ends. Is there an endless loop?")
        return self.trace


def place_of(error: BaseException | None) -> str:
    frames = traceback.extract_tb(error.__traceback__) if error else []
    lines = [frame.lineno for frame in frames if frame.filename == CORE]
    return f"\nThe error came from line {lines[-1]}." if lines else ""


def load_tests() -> dict[str, Any]:
    sys.settrace(StepCounter().trace)
    try:
        return runpy.run_path(str(ROOT / "tests/chomp_app/test_core.py"))
    except (Exception, SystemExit) as error:
        cause = "".join(traceback.format_exception_only(error)).rstrip()
        sys.exit(f"chomp_core.py cannot be loaded.\n{cause}{place_of(error)}")


def main() -> None:
    sys.path[:0] = [str(ROOT), str(ROOT / "tests/support")]
    sys.stdin = io.StringIO()  # Or a call of input() would wait for ever.
    tests = load_tests()
    faults: dict[str, str] = {}  # The first of each function.
    for test in [value for name, value in tests.items() if name.startswith("test_")]:
        sys.settrace(StepCounter().trace)
        try:
            test()
        except AssertionError as wrong:
            name, words, error = wrong.args  # See tests/support/calls.py.
            faults.setdefault(name, words + place_of(error))
    for name, words in faults.items():
        print(f"{name} is wrong.\n{textwrap.indent(words, '  ')}\n")
    if faults:
        sys.exit(f"Still to mend, in this order: {', '.join(faults)}.")
    print("Every function in chomp_core.py is right.")


if __name__ == "__main__":
    main()
