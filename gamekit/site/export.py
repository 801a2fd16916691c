"""Write the games as a static site, or Chomp as one file. Both hold the runtime."""

import html
import json
import re
import sys
from pathlib import Path

from gamekit.site import extras, libraries, offline
from gamekit.site.layout import page_files, read_text, write_whole
from gamekit.site.pack import hosted_scripts, pack
from gamekit.site.runtime import InstallError, ensure_runtime, runtime_files, without_plug_ins

_COMMENTS = {".html": "<!-- {} -->", ".css": "/* {} */", ".js": "// {}", ".txt": "{}"}


def export(destination: str) -> None:
    """Write to a folder, or to one file if the name ends in .html. Exit with the cause if not."""
    target = Path(destination).expanduser()
    try:
        runtime = ensure_runtime()
        if target.suffix.lower() in {".html", ".htm"}:
            files = {target: _signed(_single_page(runtime), ".html")}
            listing = ""
        else:
            files = {target / name: data for name, data in _site(runtime).items()}
            worker = target / offline.WORKER
            listing = worker.read_text("utf-8", "replace") if worker.is_file() else ""
        for path, data in files.items():
            _check_room(path, data, listing)
        for path, data in files.items():
            write_whole(path, data)
    except (InstallError, OSError, UnicodeError) as error:
        sys.exit(f"Cannot export to {target}: {error}")
    print(f"Exported. Open {next(iter(files))}")


def _site(runtime: str) -> dict[str, bytes]:
    """The service worker comes last, since writing it is what announces a new version."""
    texts = {name: read_text(file) for name, file in page_files().items()}
    pointer = "// The runtime's licence notices are in LICENSES.txt.\n"
    texts |= hosted_scripts() | libraries.scripts()
    texts["chomp.js"] = pointer + without_plug_ins(runtime) + texts["chomp.js"]
    version = offline.version_of(texts)
    files = {
        name: _signed(offline.stamped(name, text, version), Path(name).suffix)
        for name, text in texts.items()
    }
    files |= offline.app_files()
    worker = _signed(offline.service_worker(files, version), ".js")
    # The worker does not list these, since only a visitor who needs them should fetch them.
    files["LICENSES.txt"] = _signed(_notices(runtime, "notices.txt", "pyodide-notices.txt"), ".txt")
    for package in extras.PINS:
        files |= _extra_files(package)
    return files | {offline.WORKER: worker}


def _extra_files(package: str) -> dict[str, bytes]:
    try:
        return extras.site_files(package)
    except InstallError as error:
        print(f"Cannot install {package} ({error}). The page will look for it on jsDelivr.")
        return {}


def _single_page(runtime: str) -> str:
    files = page_files()
    small_extras = _extra_files(extras.EDITOR) | _extra_files(extras.QR_ENCODER)
    carried = {name: data.decode() for name, data in small_extras.items()}
    code = f"{runtime}globalThis.chompExtras = {json.dumps(carried)};\n{pack('more_games/')}"
    # Either of these inside a script would change where the HTML parser thinks that it ends.
    script = re.sub(r"<(?=!--|/script)", r"\\x3c", code, flags=re.IGNORECASE)
    notices = '<pre lang="en">' + html.escape(_notices(runtime, "notices.txt")) + "</pre>"
    summary = '<summary data-text="licences">Licences</summary>'
    replacements = {
        r"<!-- A double-clicked.*?</script>": "",
        r"<nav.*?</nav>": "",
        r'<link rel="stylesheet".*?>': f"<style>\n{read_text(files['chomp.css'])}</style>",
        r"</body>": f"<footer><details>{summary}{notices}</details></footer>\n"
        f"<script>\n{script}</script>\n</body>",
    }
    page = read_text(files["index.html"])
    for pattern, new in replacements.items():
        before, after = re.split(pattern, page, maxsplit=1, flags=re.DOTALL)
        page = before + new + after
    return page


def _notices(runtime: str, *names: str) -> str:
    """PyScript's own file comes last, with the text of the Apache License."""
    texts = [read_text(Path(__file__).with_name(name)).strip() for name in names]
    return "\n\n\n".join([*texts, runtime_files(runtime)["LICENSE"].decode()])


def _signed(text: str, suffix: str) -> bytes:
    """End a file with its own hash, by which a later export knows that nobody has changed it."""
    return f"{text}\n{_COMMENTS[suffix].format(_signature(text))}\n".encode()


def _signature(text: str) -> str:
    return f"Exported by Chomp, format 1, {offline.fingerprint(text.encode())}"


def _check_room(path: Path, new: bytes, listing: str) -> None:
    """Refuse to replace anything but an unchanged file of an earlier export."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file, where a folder is needed.")
    if not (path.exists() or path.is_symlink()):
        return
    if path.is_file() and not path.is_symlink():
        old = path.read_bytes()
        forms = (old, old.replace(b"\r\n", b"\n"))  # Git may have changed the line ends.
        is_known = any(form == new or offline.fingerprint(form) in listing for form in forms)
        whole = path.read_text(encoding="utf-8", errors="replace")
        text, _, last_line = whole.removesuffix("\n").rpartition("\n")
        if is_known or _signature(text) in last_line:
            return
    raise FileExistsError(f"{path} is in the way, and is no unchanged export. Nothing was written.")
