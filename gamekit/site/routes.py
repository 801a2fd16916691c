"""The fixed table of what the server sends, kept in step with the files on disk."""

import gzip
import hashlib
import json
import re
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from gamekit.site import extras, libraries, pack
from gamekit.site.layout import page_files, read_text
from gamekit.site.runtime import InstallError, without_plug_ins

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
# How each kind of file shows that a source cannot be read.
_FAULTS = {
    ".js": "failure.firstElementChild.textContent = {}; failure.hidden = false;",
    ".css": "body::before {{ content: {}; }}",
    ".html": "<body><script>document.body.textContent = {}</script>",
}
_NO_RUNTIME = "globalThis.chompRuntime = null;\n"
_EXTRA_TYPES = {".txt": "text/plain", ".wasm": "application/wasm", ".zip": "application/zip"}
_SECONDS_BETWEEN_INSTALLS = 5  # A page asks for several files of a package at once.


@dataclass(frozen=True)
class Resource:
    content_type: str
    plain: bytes
    gzipped: bytes
    etag: str
    moved_to: str = ""

    @classmethod
    def of(cls, name: str, text: str) -> "Resource":
        body = text.encode()
        content_type = f"{_TYPES[Path(name).suffix]}; charset=utf-8"
        return cls(content_type, body, gzip.compress(body, mtime=0), _etag(body))


def _etag(body: bytes) -> str:
    """It is weak because the plain and the gzipped body share it."""
    return f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'


def accepts_gzip(accept_encoding: str) -> bool:
    offers = accept_encoding.lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(?!0\.?0*$)[\d.]+)?", offer) for offer in offers)


class _Extra:
    """A package that few visitors need. It is installed when a page first asks for it."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._files: dict[str, Resource] = {}
        self._next_try = 0.0
        self._lock = threading.Lock()

    def get(self, name: str) -> Resource | None:
        with self._lock:
            if not self._files and time.monotonic() >= self._next_try:
                self._install()
            return self._files.get(name)

    def _install(self) -> None:
        try:
            files = extras.site_files(self._package)
        except InstallError as error:
            print(f"Cannot install {self._package} ({error}). The page will try jsDelivr.")
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_INSTALLS
            return
        for name, data in files.items():
            gzipped = gzip.compress(data, compresslevel=6, mtime=0)
            self._files[name] = Resource(
                _EXTRA_TYPES[Path(name).suffix], data, gzipped, _etag(data)
            )


class Routes:
    def __init__(self, runtime: str | None) -> None:
        self._runtime = without_plug_ins(runtime) if runtime else _NO_RUNTIME
        self._pages = page_files()
        late_scripts = [folder + pack.GAME_SCRIPT for folder in pack.game_folders()]
        late_scripts.append(pack.SANDBOX_SCRIPT)
        self._names = {f"/{name}": name for name in [*self._pages, "chomp.js", *late_scripts]}
        self._names |= {path.removesuffix("index.html"): n for path, n in self._names.items()}
        self._built: dict[str, Resource] = {}
        self._stamps: dict[str, object] = {}
        self._lock = threading.Lock()
        self._extras: dict[str, _Extra] = {}
        for package in extras.PINS:
            self._extras |= dict.fromkeys(extras.site_names(package), _Extra(package))
        # Where the runtime could not be installed, another try would only hold up the start.
        scripts = libraries.scripts() if runtime else {}
        self._libraries = {name: Resource.of(name, script) for name, script in scripts.items()}
        self.get("/chomp.js")

    def get(self, path: str) -> Resource | None:
        if extra := self._extras.get(path[1:]):
            return extra.get(path[1:])
        if library := self._libraries.get(path[1:]):
            return library
        name = self._names.get(path)
        if name is None:
            folder = path + "/"
            if path and folder in self._names:
                return Resource("text/plain", b"", gzip.compress(b""), '"moved"', folder)
            return None
        with self._lock:
            try:
                return self._current(name)
            except FileNotFoundError:
                # An editor that saves by renaming leaves a file missing for a moment.
                return self._built.get(name)
            except UnicodeError as error:
                print(error, flush=True)
                return Resource.of(name, _FAULTS[Path(name).suffix].format(json.dumps(str(error))))

    def _current(self, name: str) -> Resource:
        page = self._pages.get(name)
        files = [page] if page else pack.input_files()
        stamp = [(file, (stat := file.stat()).st_mtime_ns, stat.st_size) for file in files]
        if self._stamps.get(name) != stamp:
            text = read_text(page) if page else self._script(name)
            self._built[name] = Resource.of(name, text)
            self._stamps[name] = stamp
        return self._built[name]

    def _script(self, name: str) -> str:
        script = pack.hosted_scripts()[name]
        if name != "chomp.js":
            return script
        pack.refresh()  # Every page asks for this script, so the copy on disk keeps up.
        return self._runtime + script
