"""Who enters with which file. A bot is a file that defines `choose_bite`, and the newest plays."""

import ast
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from chomp_app.bots.cpython.code_file import read_code
from chomp_app.bots.fault import BotFault
from chomp_app.tournament.cpython.download import CODE, UNREADABLE, Files, Parts
from chomp_app.tournament.cpython.hand_in import Origin, Owner, origin_of, task_in, wrapper_of
from chomp_app.tournament.results import LEVEL_NAMES

MOST_MEGABYTES_EACH = 20
_DEFINES = re.compile(r"^[ \t]*def +choose_bite\b|^choose_bite *[:=]", re.MULTILINE)
_IMPORTS = re.compile(r"\bimport\b[^:]*?(\bchoose_bite\b)|\bimport +\*")
_COPY = re.compile(r"(?:-(\d+)| ?\((\d+)\))(?=\.\w+$)")  # As in "mybot-1.py" and "mybot (1).py".
_USUAL_NAME = "mybot.py"
_OUR_RULES = {"chomp_core.py", "chomp_solver.py"}
_TEACHERS_OWN = (".csv", ".html")
# No bot reads these, so they are not copied.
_DOCUMENTS = (".doc", ".docx", ".jpeg", ".jpg", ".mov", ".mp4", ".odt", ".pdf", ".png", ".pptx")
_LEVEL_BOT = """import random
from chomp_app.computer.ai import Computer
from chomp_app.computer.turn import allowed_bite
from gamekit.jobs import finish
computer = Computer()
def choose_bite(bar):
    shape = [len(labels) for labels in bar]
    return allowed_bite(bar, finish(computer.choose_move(shape, "{}", random.getrandbits(30))))
"""


class Entrant(NamedTuple):
    """`path` is its bot's place in the download, and `main` its name among its own `files`."""

    name: str
    path: str
    main: str
    files: dict[str, bytes]


def level_entrants() -> list[Entrant]:
    return [
        Entrant(name, "", _USUAL_NAME, {_USUAL_NAME: _LEVEL_BOT.format(level).encode()})
        for name, level in LEVEL_NAMES.items()
    ]


class Entrants:
    """`left_out` pairs whatever else may be a pupil's work with the text key of the reason."""

    def __init__(self, files: Files) -> None:
        self.left_out: list[tuple[str, str]] = []
        self._files = dict(sorted(files.items()))
        self._drop_unusable()
        self._code = {path: self._code_in(path) for path in list(self._files)}
        self._copies = Counter(self._code.values())
        bots = [path for path in self._files if self._is_bot(path)]
        self._wrapper = wrapper_of(self._files, bots)
        self._origins = {path: origin_of(path, self._wrapper) for path in self._files}
        self._hand_ins: dict[Owner, list[Parts]] = defaultdict(list)
        for path, origin in self._origins.items():
            self._hand_ins[origin.owner].append(path)
        mains = {self._origins[path].owner: path for path in sorted(bots, key=self._merit)}
        self._task = task_in(mains)
        self._unowned = {owner for owner in self._hand_ins if owner not in mains}
        self._borrowed: set[Owner] = set()
        entrants: dict[str, Entrant] = {}
        for owner in sorted(mains, key=lambda owner: (owner.is_loose, owner)):
            name = self._free_name(owner, mains[owner], entrants)
            own = self._files_of(owner, mains[owner])
            main = _file_name(self._origins[mains[owner]])
            entrants[name] = Entrant(name, self._shown(mains[owner]), main, own)
        self.all = [entrants[name] for name in sorted(entrants)]
        for path in bots:
            if path not in mains.values():
                self.left_out.append((self._shown(path), "left_other_version"))
        for owner in self._unowned - self._borrowed:
            self._explain_absence(owner)
        self.left_out = sorted(set(self.left_out))

    def _drop_unusable(self) -> None:
        for path in list(self._files):
            name = _COPY.sub("", (origin_of(path, ()).inner or path)[-1])
            if ".." in path:
                self._drop(path, "left_outside")
            elif name.lower() in _OUR_RULES:
                self._drop(path, "left_rules")

    def _drop(self, path: Parts, cause: str) -> None:
        self.left_out.append(("/".join(path), cause))
        del self._files[path]

    def _read(self, path: Parts) -> bytes | None:
        if self._files[path].size > MOST_MEGABYTES_EACH * 1e6:
            self.left_out.append(("/".join(path), "left_too_large"))
            return None
        try:
            return self._files[path].read()
        except UNREADABLE:
            self.left_out.append(("/".join(path), "left_unreadable"))
            return None

    def _code_in(self, path: Parts) -> str:
        """Code that cannot be decoded still enters, so that its pupil learns why it forfeits."""
        name = path[-1].lower()
        is_code = name.endswith(CODE)
        data = self._read(path) if is_code or name.endswith(".txt") or "." not in name else None
        if not data:
            return ""
        try:
            code = read_code(name, data)
        except BotFault:
            is_meant = is_code and b"def choose_bite" in data.replace(b"\0", b"")
            return "def choose_bite" if is_meant else ""
        return code if is_code or (_DEFINES.search(code) and _is_python(code)) else ""

    def _is_bot(self, path: Parts) -> bool:
        has_usual_name = _plain_name(origin_of(path, ())) == _USUAL_NAME
        return bool(_DEFINES.search(self._code[path])) or (
            has_usual_name and bool(self._code[path])
        )

    def _merit(self, path: Parts) -> tuple[object, ...]:
        """Of one pupil's bots, the last in this order plays."""
        origin = self._origins[path]
        code = self._code[path]
        name = _plain_name(origin)
        copy = _COPY.search(path[-1])
        return (
            origin.version,
            bool(_DEFINES.search(code) or _IMPORTS.search(code)),
            name.startswith(_USUAL_NAME.removesuffix("py")),
            not name.startswith("test"),
            -len(origin.inner),
            int(copy[1] or copy[2]) if copy else 0,
            name.endswith(".py"),
            -self._copies[code],  # What all have handed in came with the task.
            origin.file_id,
            [int(number) for number in re.findall(r"\d{1,9}", name)],
        )

    def _label(self, owner: Owner) -> str:
        return (
            owner.label if owner.is_loose else owner.label.removeprefix(self._task) or owner.label
        )

    def _free_name(self, owner: Owner, main: Parts, taken: dict[str, Entrant]) -> str:
        label = self._label(owner)
        names = [label, main[-1]] if owner.is_loose else [label]
        names += [f"{label} ({number})" for number in range(2, len(taken) + 3)]
        return next(name for name in names if name not in taken and name not in LEVEL_NAMES)

    def _files_of(self, owner: Owner, main: Parts) -> dict[str, bytes]:
        paths = self._hand_ins[owner] + (self._named_by(main) if owner.is_loose else [])
        paths.sort(key=self._merit)
        by_name = {self._name_beside(owner, path): path for path in paths}
        for name, path in reversed(list(by_name.items())):  # A platform has renamed the helper.
            if name.endswith(".py"):
                by_name.setdefault(_COPY.sub("", name), path)
        by_name[_file_name(self._origins[main])] = main
        own = {}
        room = MOST_MEGABYTES_EACH * 1e6
        wanted = [
            item for item in by_name.items() if item[0] and not item[0].lower().endswith(_DOCUMENTS)
        ]
        for name, path in sorted(
            wanted, key=lambda item: (item[1] != main, self._files[item[1]].size)
        ):
            room -= self._files[path].size
            if room < 0:
                self.left_out.append(("/".join(path), "left_too_large"))
            elif (data := self._read(path)) is not None:
                own[name] = data
        return own

    def _name_beside(self, owner: Owner, path: Parts) -> str:
        origin = self._origins[path]
        if origin.owner == owner or origin.owner.is_loose:
            return _file_name(origin)
        return origin.owner.label + "/" + _file_name(origin)

    def _named_by(self, main: Parts) -> list[Parts]:
        """A loose bot's helpers are what it names, of all that is no bot and nobody's hand-in."""
        found: list[Parts] = []
        others = {owner for owner in self._unowned if not owner.is_marked}
        unread = [main]
        while unread:
            code = self._code[unread.pop()]
            for owner in sorted(others):
                if re.search(rf"\b{re.escape(owner.label)}\b", code):
                    others.remove(owner)
                    self._borrowed.add(owner)
                    found += self._hand_ins[owner]
                    unread += self._hand_ins[owner]
        return found

    def _explain_absence(self, owner: Owner) -> None:
        if not owner.is_loose:
            self.left_out.append((self._label(owner), "left_no_bot"))
            return
        for path in self._hand_ins[owner]:
            name = path[-1].lower()
            if name.endswith(".zip"):
                self.left_out.append((self._shown(path), "left_zip"))
            elif "choose_bite" in self._code[path] and _IMPORTS.search(self._code[path]):
                self.left_out.append((self._shown(path), "left_borrows"))
            elif not name.endswith(_TEACHERS_OWN):
                self.left_out.append((self._shown(path), "left_no_bot"))

    def _shown(self, path: Parts) -> str:
        return "/".join(path[min(len(self._wrapper), len(path) - 1) :])


def _plain_name(origin: Origin) -> str:
    return _COPY.sub("", origin.inner[-1]).lower() if origin.inner else ""


def _file_name(origin: Origin) -> str:
    """On Windows a colon would name another drive."""
    return "/".join(origin.inner).replace(":", "_")


def _is_python(code: str) -> bool:
    try:
        ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
