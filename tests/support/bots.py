"""Bots that several tests use."""

import io
import re
import zipfile

from gamekit.site.layout import ROOT

GUIDE = (ROOT / "docs/learners.md").read_text("utf-8")
TWO_ROWS, MENACE = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
CASES = {
    path.stem: path.read_text("utf-8")
    for path in (ROOT / "tests/chomp_app/bots/cases").glob("*.txt")
}
# Each of these needs a part of Python that a smaller one lacks.
REAL_PYTHON = {name: CASES[name] for name in sorted(CASES) if name.startswith("bot_")}
PERFECT = """from chomp_core import row_lengths
from chomp_solver import best_bite
def choose_bite(bar):
    return best_bite(row_lengths(bar))
"""
LAST_BLOCK = "return len(bar) - 1, len(bar[-1]) - 1"


def bot(*lines, top=""):
    """Give a bot that runs some lines, and then takes the last block."""
    return f"{top}\ndef choose_bite(bar):\n" + "".join(f"    {n}\n" for n in [*lines, LAST_BLOCK])


DEEP = bot(
    "assert depth(200) == 200",
    top="import functools\n@functools.cache\ndef depth(n):\n    return n and depth(n - 1) + 1",
)
DICE = bot("return random.choice(legal_bites(bar))", top="import random\nfrom chomp_core import *")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
