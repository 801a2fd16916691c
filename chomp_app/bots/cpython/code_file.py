"""Read a bot's code from a .py file or a notebook."""

import json
import re
from importlib.util import decode_source

from chomp_app.bots.fault import BotFault

# In a notebook, such a line is for Jupyter or the shell.
_MAGIC = re.compile(r"^(?=%{1,2}[a-zA-Z]|![a-zA-Z])", re.MULTILINE)
_DECLARED_ENCODING = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


def read_code(name: str, data: bytes) -> str:
    """The code is saved as UTF-8 from here on, so a line that names its encoding follows suit."""
    try:
        text = decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        raise BotFault("bot_file_not_text", name=name) from None
    if "\0" in text:  # As in UTF-16.
        raise BotFault("bot_file_not_text", name=name)
    if name.lower().endswith(".ipynb") or re.match(r'\s*\{\s*"(cells|nbformat|metadata)"', text):
        text = _code_cells(name, text)
    return _DECLARED_ENCODING.sub(r"\1utf-8", text)


def _code_cells(name: str, notebook: str) -> str:
    try:
        cells = json.loads(notebook)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        code = "\n\n".join(source.rstrip() for source in sources if source.strip())
        code.encode()  # JSON can hold half a character.
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BotFault("bot_bad_notebook", name=name) from None
    return _MAGIC.sub("# ", code) + "\n"
