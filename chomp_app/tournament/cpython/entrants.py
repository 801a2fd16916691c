"""Who enters with which file. A bot is a file that defines `choose_bite`, and the newest plays."""

from collections import Counter, defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from chomp_app.tournament.cpython.download import Files
from chomp_app.tournament.cpython.hand_in import Owner, origin_of, task_in, wrapper_of
from chomp_app.tournament.cpython.own_files import copies_for, helpers_of
from chomp_app.tournament.cpython.upload import USUAL_NAME, Upload
from chomp_app.tournament.results import LEVEL_NAMES
from chomp_app.tournament.roster import LONGEST_NAME

_OUR_RULES = {"chomp_core.py", "chomp_solver.py"}
_TEACHERS_OWN = (".csv", ".html")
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
        Entrant(name, "", USUAL_NAME, {USUAL_NAME: _LEVEL_BOT.format(level).encode()})
        for name, level in LEVEL_NAMES.items()
    ]


class Entrants:
    """`left_out` pairs whatever else may be a pupil's work with the text key of the reason."""

    def __init__(self, files: Files) -> None:
        self.versions: dict[str, list[Entrant]] = {}  # Each pupil's bots, the one that plays first.
        self.left_out: list[tuple[str, str]] = []
        uploads = [Upload(path, files[path], self._leave_out) for path in sorted(files)]
        uploads = [upload for upload in uploads if self._may_be_used(upload)]
        bots = [upload.path for upload in uploads if upload.is_bot()]
        self._wrapper = wrapper_of([upload.path for upload in uploads], bots)
        hand_ins = self._by_owner(uploads)
        mains = {owner: bot for owner in hand_ins for bot in hand_ins[owner] if bot.is_bot()}
        self._task = task_in(mains)
        unowned = {owner: hand_ins[owner] for owner in hand_ins if owner not in mains}
        borrowed: set[Owner] = set()
        for owner in sorted(mains, key=lambda owner: (owner.is_loose, owner)):
            helpers = helpers_of(mains[owner], unowned) if owner.is_loose else []
            borrowed.update(helper.origin.owner for helper in helpers)
            self._enter(mains[owner], hand_ins[owner] + helpers)
        for owner in unowned.keys() - borrowed:
            self._explain_absence(owner, unowned[owner])
        self.all = [self.versions[name][0] for name in sorted(self.versions)]
        self.left_out = sorted(set(self.left_out))

    def _leave_out(self, name: str, cause: str) -> None:
        self.left_out.append((name, cause))

    def _may_be_used(self, upload: Upload) -> bool:
        if ".." in upload.path:
            self._leave_out("/".join(upload.path), "left_outside")
        elif upload.plain_name in _OUR_RULES:
            self._leave_out("/".join(upload.path), "left_rules")
        else:
            return True
        return False

    def _by_owner(self, uploads: list[Upload]) -> dict[Owner, list[Upload]]:
        """Each owner's files come with the best last."""
        for upload in uploads:
            upload.origin = origin_of(upload.path, self._wrapper)
        copies = Counter(code for code, _ in {(each.code, each.origin.owner) for each in uploads})
        hand_ins = defaultdict(list)
        for upload in sorted(uploads, key=lambda upload: upload.merit(copies[upload.code])):
            hand_ins[upload.origin.owner].append(upload)
        return hand_ins

    def _enter(self, main: Upload, uploads: list[Upload]) -> None:
        name = self._free_name(main)
        files = copies_for(main, uploads)
        self.versions[name] = [Entrant(name, self._shown(main), main.own_name(), files)]
        for other in reversed(uploads):
            stem = PurePosixPath(other.own_name()).stem
            is_helper = other.plain_name != main.plain_name and main.names(stem)
            if other.is_bot() and other is not main and not is_helper:
                self._leave_out(self._shown(other), "left_other_version")
                own = files | {other.own_name(): other.read() or b""}
                self.versions[name].append(Entrant(name, self._shown(other), other.own_name(), own))

    def _free_name(self, main: Upload) -> str:
        taken = self.versions.keys() | LEVEL_NAMES.keys()
        label = self._label(main.origin.owner)
        names = [label, main.path[-1]] if main.origin.owner.is_loose else [label]
        names += [f"{label} ({number})" for number in range(2, len(taken) + 2)]
        return next(name for name in names if name not in taken)

    def _label(self, owner: Owner) -> str:
        label = owner.label if owner.is_loose else owner.label.removeprefix(self._task)
        return (label or owner.label)[:LONGEST_NAME]

    def _explain_absence(self, owner: Owner, uploads: list[Upload]) -> None:
        if not owner.is_loose:
            file = (uploads[-1].origin.inner or uploads[-1].path)[-1]
            self._leave_out(f"{self._label(owner)} ({file})", "left_no_bot")
            return
        for upload in uploads:
            if upload.plain_name.endswith(".zip"):
                self._leave_out(self._shown(upload), "left_zip")
            elif upload.borrows_its_function():
                self._leave_out(self._shown(upload), "left_borrows")
            elif not upload.plain_name.endswith(_TEACHERS_OWN):
                self._leave_out(self._shown(upload), "left_no_bot")

    def _shown(self, upload: Upload) -> str:
        return "/".join(upload.path[len(self._wrapper) :] or upload.path[-1:])
