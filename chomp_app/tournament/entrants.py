"""Find the bots in a folder."""

import unicodedata
from pathlib import Path

from chomp_app.bots.referee import FILE_NAME
from chomp_app.tournament.texts import TEXTS
from gamekit.language import excerpt

MOST_ENTRANTS = 100  # Each takes two open files, and a Mac allows 256.
_NOBODYS_WORK = (".csv", ".html", "thumbs.db", "desktop.ini")


def find_entrants(folder: Path) -> tuple[dict[str, Path], list[str]]:
    """Give each bot's file by its name, and the names of whatever else may be a pupil's work."""
    try:
        entries = sorted(entry for entry in folder.iterdir() if not _is_hidden(entry))
        in_folders = {entry: _bot_in(entry) for entry in entries if entry.is_dir()}
    except OSError as error:
        raise TEXTS.refusal("no_folder", name=error.filename, cause=error.strerror) from None
    entrants = {_shown(entry.name): file for entry, file in in_folders.items() if file}
    left_out = []
    for entry in entries:
        if in_folders.get(entry):
            continue
        if entry.suffix.lower() == ".py" and entry not in in_folders:
            name = _shown(entry.stem)
            while name in entrants:
                name += entry.suffix
            entrants[name] = entry
        elif not entry.name.lower().endswith(_NOBODYS_WORK):
            left_out.append(_shown(entry.name))
    return dict(sorted(entrants.items())), left_out


def check_count(entrants: dict[str, Path], folder: str) -> None:
    if len(entrants) < 2:
        raise TEXTS.refusal("too_few", name=folder, count=len(entrants))
    if len(entrants) > MOST_ENTRANTS:
        raise TEXTS.refusal("too_many", name=folder, count=len(entrants), limit=MOST_ENTRANTS)


def _bot_in(folder: Path) -> Path | None:
    return min((file for file in folder.iterdir() if file.name.lower() == FILE_NAME), default=None)


def _is_hidden(entry: Path) -> bool:
    """Python, and a Mac that makes a zip file, leave such things about."""
    return entry.name.startswith((".", "__"))


def _shown(name: str) -> str:
    """A Mac stores “å” as two characters."""
    return excerpt(unicodedata.normalize("NFC", name), len(name))
