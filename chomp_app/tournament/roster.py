"""The entrants of a download, as the teacher ticks and renames them before the start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chomp_app.bots.fault import fault_from
from chomp_app.tournament.results import LEVEL_NAMES, MOST_ENTRANTS
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from chomp_app.bots.fault import BotFault
    from gamekit.language import Refusal

# Of a download.
MOST_MEGABYTES = 100
MOST_FILES = 20_000
LONGEST_NAME = 60
# With these, a pupil may be missing from the table. The other reasons only concern a file.
_ABSENCES = ("left_no_bot", "left_borrows", "left_zip")


class Entry:
    """`key` is the name as it was read. The games follow from it, so renaming changes none.

    `paths` are the pupil's bots, of which the one at `path` plays.
    """

    def __init__(self, key: str, paths: list[str]) -> None:
        self.key = key
        self.name = key
        self.paths = paths
        self.is_ticked = True
        self.choose(paths[0])

    def choose(self, path: str) -> None:
        self.path = path
        self.is_checked = False
        self.fault: BotFault | None = None


class Roster:
    """`left_out` pairs a name with the text key of its reason."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.entries: list[Entry] = []
        self.left_out: list[tuple[str, str]] = []

    def add(self, found: dict[str, Any]) -> None:
        """A new hand-in takes the place of one with the same name."""
        entries = {entry.key: entry for entry in self.entries}
        for key, paths in found["entrants"]:
            entries[key] = Entry(key, paths)
        self.entries = [entries[key] for key in sorted(entries)]
        arrived = [key for key, _ in found["entrants"]]
        still_out = [pair for pair in self.left_out if pair[0].split(" (")[0] not in arrived]
        self.left_out = still_out + found["left_out"]

    def choose_file(self, place: int, path: str) -> None:
        self.entries[place].choose(path)

    def reasons(self) -> list[tuple[str, str]]:
        """List what is left out, with each pupil's other bots."""
        others = [path for entry in self.entries for path in entry.paths if path != entry.path]
        found = [(name, cause) for name, cause in self.left_out if cause != "left_other_version"]
        return found + [(path, "left_other_version") for path in others]

    def tick(self, place: int, is_ticked: bool) -> None:
        self.entries[place].is_ticked = is_ticked

    def rename(self, place: int, text: str) -> None:
        entry = self.entries[place]
        name = excerpt(" ".join(text.split())[:LONGEST_NAME], LONGEST_NAME).strip()
        entry.name = name if name and name not in LEVEL_NAMES else entry.key

    def note_check(self, news: Sequence[Any]) -> None:
        place, fault = news
        self.entries[place].is_checked = True
        self.entries[place].fault = fault_from(fault) if fault else None

    def checked_count(self) -> int:
        return len([entry for entry in self.entries if entry.is_checked])

    def ticked(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_ticked]

    def check_names(self) -> None:
        names = [entry.name for entry in self.ticked()]
        for name in names:
            if names.count(name) > 1:
                raise TEXTS.refusal("same_names", name=name)


def too_large(name: str) -> Refusal:
    limits = {"megabytes": MOST_MEGABYTES, "files": MOST_FILES}
    return TEXTS.refusal("class_too_large", name=excerpt(name, 60), **limits)


def absentees(left_out: Sequence[tuple[str, str]]) -> list[str]:
    names = [excerpt(name, LONGEST_NAME) for name, cause in left_out if cause in _ABSENCES]
    return names[:MOST_ENTRANTS]
