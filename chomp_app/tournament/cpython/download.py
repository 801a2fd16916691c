"""The files of a class, from a folder or a zip. Nothing is unpacked to the disk."""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from chomp_app.tournament.cpython.hand_in import Parts, read_mark
from chomp_app.tournament.roster import MOST_FILES, MOST_MEGABYTES, too_large
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt

# What reading a file may raise, if it is damaged, locked, or packed in an unusual way.
UNREADABLE = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error)
CODE = (".py", ".ipynb")
# Python, git, editors, and a Mac that makes a zip, leave such things about.
_LITTER = re.compile(r"\.[^.].*|__macosx|__pycache__|venv|thumbs\.db|desktop\.ini", re.I)
_DEEPEST_ZIP = 2  # A pupil's, inside the platform's.


class File(NamedTuple):
    size: int
    read: Callable[[], bytes]


Files = dict[Parts, File]


def files_at(place: Path) -> Files:
    def refuse(error: OSError) -> None:
        raise TEXTS.refusal("no_folder", name=error.filename, cause=error.strerror)

    if place.is_file():
        return opened({place.name: File(place.stat().st_size, place.read_bytes)})
    found = {}
    folders = [place]
    if place.is_dir():  # A pupil's folder may be a link, but none inside it is followed.
        folders += [entry for entry in place.iterdir() if entry.is_symlink() and entry.is_dir()]
    for top in folders:
        for folder, inner, names in os.walk(top, onerror=refuse):
            inner[:] = [name for name in inner if not _LITTER.fullmatch(name)]
            for file in filter(Path.is_file, [Path(folder, name) for name in names]):
                found[str(file.relative_to(place))] = File(file.stat().st_size, file.read_bytes)
            _check_size(place.name, 0, len(found))
    return opened(found)


def in_memory(contents: dict[str, bytes]) -> Files:
    return opened({path: File(len(data), partial(bytes, data)) for path, data in contents.items()})


def opened(found: dict[str, File]) -> Files:
    """Leave out the litter, and open the zips. One that lies beside code is an old copy of it."""
    files = _tidied(found)
    zips = _Zips()
    if len(files) == 1 and _is_zip(path := next(iter(files))):
        try:
            files = zips.open(path[-1], files[path])
        except zipfile.BadZipFile:
            raise TEXTS.refusal("bad_zip", name=excerpt(path[-1], 60)) from None
    for _ in range(_DEEPEST_ZIP):
        code = [path for path in files if path[-1].lower().endswith(CODE)]
        with_code = {path[:depth] for path in code for depth in range(len(path))}
        for path in [path for path in files if _is_zip(path)]:
            if read_mark(path[-1]) or path[:-1] not in with_code:
                with suppress(zipfile.BadZipFile):  # It stays as a file, which is reported.
                    inner = zips.open(path[-1], files[path])
                    files |= {path + name: file for name, file in inner.items()}
                    del files[path]
    return files


class _Zips:
    """The limits hold for all zips together."""

    def __init__(self) -> None:
        self._bytes = 0
        self._count = 0

    def open(self, name: str, file: File) -> Files:
        _check_size(name, file.size, 0)
        try:
            archive = zipfile.ZipFile(io.BytesIO(file.read()))
        except UNREADABLE:
            raise zipfile.BadZipFile from None
        members = [
            member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))
        ]
        self._bytes += sum(member.file_size for member in members)
        self._count += len(members)
        _check_size(name, self._bytes, self._count)
        read = partial(_read_member, archive)
        return _tidied(
            {each.filename: File(each.file_size, partial(read, each)) for each in members}
        )


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """With no size, a member that lies about its own would be unpacked whole."""
    with archive.open(member) as stream:
        return stream.read(member.file_size)


def _check_size(name: str, size: int, count: int) -> None:
    if size > MOST_MEGABYTES * 1e6 or count > MOST_FILES:
        raise too_large(name)


def _tidied(found: dict[str, File]) -> Files:
    """A Mac stores “å” as two characters."""
    files = {}
    for name, file in found.items():
        parts = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
        path = tuple(excerpt(part, len(part)) for part in parts if part not in {"", "."})
        if path and not any(map(_LITTER.fullmatch, path)):
            files[path] = file
    return files


def _is_zip(path: Parts) -> bool:
    return path[-1].lower().endswith(".zip")
