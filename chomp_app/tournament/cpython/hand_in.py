"""Whose a file is, going by its path: the part that differs between hand-ins, without ids."""

import os
import re
from collections.abc import Collection
from typing import NamedTuple

# What a platform puts between the pupil's name and the file's own.
_MARK = re.compile(
    r"""(?P<pupil>.*?)(?:
        (?:^|_)(?:late_)?(?P<canvas_id>\d+)_(?P<file_id>\d{3,})(?=_.+\.\w+$)
        | _(?P<moodle_id>\d+)_assignsubmission_[a-z]+
        | _attempt_(?P<time>\d{4}(?:-\d\d){5})
    )(?:_(?P<name>.*)|\.txt)?""",
    re.VERBOSE | re.IGNORECASE,
)
_VERSION = re.compile(r"vers\w*?[ _-]?(\d+)", re.IGNORECASE)
_SHORTEST_TASK = 8  # A shorter beginning that all names share, such as "anna-", is a part of them.

Parts = tuple[str, ...]  # Of a path.


class Owner(NamedTuple):
    """A file is `is_loose` if it lies in nobody's folder, and no platform has marked it."""

    label: str
    number: str  # The platform's, which tells namesakes apart.
    is_loose: bool
    is_marked: bool


class Origin(NamedTuple):
    """`inner` is the path as the pupil had it. The larger `version` is the newer one."""

    owner: Owner
    inner: Parts
    version: tuple[str, int]
    file_id: int


def read_mark(part: str) -> re.Match[str] | None:
    return _MARK.fullmatch(part)


def origin_of(path: Parts, wrapper: Parts) -> Origin:
    for depth, part in enumerate(path):
        if mark := read_mark(part):
            inner = tuple(filter(None, (mark["name"], *path[depth + 1 :])))
            number = mark["canvas_id"] or mark["moodle_id"] or ""
            owner = Owner(mark["pupil"] or number, number, False, True)
            version = (mark["time"] or "", _version_in(inner))
            return Origin(owner, _without_version(inner), version, int(mark["file_id"] or 0))
    top, *rest = path[min(len(wrapper), len(path) - 1) :]
    if rest:
        owner = Owner(re.sub(r"(?i)\.zip$", "", top), "", False, False)
        return Origin(owner, _without_version(tuple(rest)), ("", _version_in(tuple(rest))), 0)
    stem = re.sub(r"(?i)(\.py)?\.\w+$", "", top)
    return Origin(Owner(stem or top, "", True, False), (top,), ("", 0), 0)


def wrapper_of(paths: Collection[Parts], bots: Collection[Parts]) -> Parts:
    """Give the folders that hold the whole class, and so are nobody's."""
    distinct = set(map(_without_version, bots))
    wrapper: Parts = ()
    while len(distinct) > 1 and all(len(bot) > len(wrapper) + 1 for bot in bots):
        folders = {path[len(wrapper)] for path in paths if len(path) > len(wrapper) + 1}
        if len(folders) > 1:
            break
        wrapper += (folders.pop(),)
    return wrapper


def task_in(owners: Collection[Owner]) -> str:
    """Give the beginning with which Blackboard or GitHub Classroom names the task."""
    owners = [owner for owner in owners if not owner.is_loose]
    labels = [owner.label for owner in owners]
    shared = os.path.commonprefix(labels)  # noqa: RUF071 (They are names, not paths.)
    if all(owner.is_marked and not owner.number for owner in owners):
        return shared[: shared.rfind("_") + 1]
    task = shared[: shared.rfind("-") + 1]
    return task if len(labels) > 1 and len(task) >= _SHORTEST_TASK else ""


def _without_version(path: Parts) -> Parts:
    """So a file that was not handed in again is still beside the newest version."""
    return (*(folder for folder in path[:-1] if not _VERSION.fullmatch(folder)), *path[-1:])


def _version_in(inner: Parts) -> int:
    numbers = [int(found[1]) for folder in inner[:-1] if (found := _VERSION.fullmatch(folder))]
    return max(numbers, default=0)
