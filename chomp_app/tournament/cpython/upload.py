"""One file of a download: whether it is a bot, and what it needs beside it."""

import ast
import re
from collections.abc import Callable

from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.draft import STARTER, SWEDISH_STARTER
from chomp_app.bots.fault import BotFault
from chomp_app.tournament.cpython.download import CODE, UNREADABLE, File
from chomp_app.tournament.cpython.hand_in import Parts, origin_of

MOST_BYTES_EACH = 20_000_000
USUAL_NAME = "mybot.py"
_DEFINES = re.compile(r"^[ \t]*def +choose_bite\b|^choose_bite *[:=]", re.MULTILINE)
_IMPORTS = re.compile(r"\bimport\b[\s\w,(]*\bchoose_bite\b|\bimport +\*")
_COPY = re.compile(r"(?:-(\d+)| ?\((\d+)\))(?=\.\w+$)")  # As in "mybot-1.py" and "mybot (1).py".
_SPARE = re.compile(r"(?<![a-z])(tests?|old|backup|gammal)(?![a-z])")
_COPIES_OF_A_STARTER = 3  # What so many have handed in came with the task.


class Upload:
    """`leave_out` gets its path and the text key of the reason, if it cannot be used."""

    def __init__(self, path: Parts, file: File, leave_out: Callable[[str, str], object]) -> None:
        self.path = path
        self.size = file.size
        self.origin = origin_of(path, ())
        self.plain_name = without_copy_number((self.origin.inner or path)[-1]).lower()
        self._file = file
        self._leave_out = leave_out
        self.code = self._read_code()

    def read(self, room: int = MOST_BYTES_EACH) -> bytes | None:
        if self.size > room:
            self._leave_out("/".join(self.path), "left_too_large")
            return None
        try:
            return self._file.read()
        except UNREADABLE:
            self._leave_out("/".join(self.path), "left_unreadable")
            return None

    def own_name(self) -> str:
        """Give its path among the pupil's files. On Windows a colon would name another drive."""
        return "/".join(self.origin.inner).replace(":", "_")

    def is_bot(self) -> bool:
        has_usual_name = self.plain_name == USUAL_NAME
        return bool(_DEFINES.search(self.code) or (has_usual_name and self.code))

    def borrows_its_function(self) -> bool:
        return "choose_bite" in self.code and bool(_IMPORTS.search(self.code))

    def names(self, stem: str) -> bool:
        """Tell whether its code imports this, or has it in the name of a file."""
        word = re.escape(stem)
        return bool(re.search(rf"""\b(from|import)\b.*\b{word}\b|["'/]{word}["'./]""", self.code))

    def merit(self, copies: int) -> tuple[object, ...]:
        """Of one pupil's bots, the last in this order plays. `copies` pupils have this code."""
        copy = _COPY.search(self.path[-1])
        return (
            self.origin.version,
            bool(_DEFINES.search(self.code) or _IMPORTS.search(self.code)),
            not _SPARE.search(self.plain_name),
            copies < _COPIES_OF_A_STARTER and self.code not in {STARTER, SWEDISH_STARTER},
            self.plain_name in {USUAL_NAME, "mybot.ipynb"},
            -len(self.origin.inner),
            int(copy[1] or copy[2]) if copy else 0,
            self.plain_name.endswith(".py"),
            -copies,
            self.origin.file_id,
            [int(number) for number in re.findall(r"\d{1,9}", self.plain_name)],
        )

    def _read_code(self) -> str:
        """Code that cannot be decoded still enters, so that its pupil learns why it forfeits."""
        name = self.plain_name
        is_code = name.endswith(CODE)
        may_be_code = is_code or name.endswith(".txt") or "." not in name
        data = self.read() if may_be_code and self.origin.inner else None
        if not data:
            return ""
        try:
            code = read_code(name, data)
        except BotFault:
            is_meant = is_code and b"def choose_bite" in data.replace(b"\0", b"")
            return "def choose_bite" if is_meant else ""
        return code if is_code or (_DEFINES.search(code) and _is_python(code)) else ""


def without_copy_number(name: str) -> str:
    return _COPY.sub("", name)


def _is_python(code: str) -> bool:
    try:
        ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
