"""Where the site's files are, in a checkout and in an installed copy."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# pip may not put index.html at the top of site-packages, so the wheel moves it into this folder.
_INSTALLED_PAGE = ROOT / "chomp_site"
IS_INSTALLED = _INSTALLED_PAGE.is_dir()
SCRIPT = ROOT / "chomp.js"


def page_files() -> dict[str, Path]:
    """List every page, style sheet and script of a game's own by its path in the site."""
    top = _INSTALLED_PAGE if IS_INSTALLED else ROOT
    files = {name: top / name for name in ("index.html", "chomp.css")}
    for page in sorted(ROOT.glob("more_games/*/index.html")):
        for file in (page, page.with_name("style.css"), *page.parent.glob("script.js")):
            files[file.relative_to(ROOT).as_posix()] = file
    return files


def installed_file(name: str) -> Path:
    """A checkout keeps a download at its path in the site, where a double-clicked page finds it."""
    return (cache_folder() / "chomp" if IS_INSTALLED else ROOT) / name


def runtime_file() -> Path:
    return installed_file("chomp-runtime.js")


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen)
    usual = {"win32": os.environ.get("LOCALAPPDATA", "AppData/Local"), "darwin": "Library/Caches"}
    return Path.home() / usual.get(sys.platform, ".cache")


def read_text(path: Path) -> str:
    """Read a source the same whatever its line ends, and with or without a BOM."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UnicodeError(
            f"{path.name} is not UTF-8, from line {line}. Save it as UTF-8."
        ) from None


def write_whole(path: Path, text: str | bytes) -> None:
    """Write a file completely or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(text.encode() if isinstance(text, str) else text)
        partial.replace(path)
    finally:
        if partial.exists():  # On a read-only disk, even unlinking nothing fails.
            partial.unlink()
