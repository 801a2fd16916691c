"""Install PyScript and MicroPython, as pinned in pins.json, into one script file."""

import base64
import gzip
import hashlib
import http.client
import json
import shutil
import ssl
import subprocess
import tarfile
import tempfile
import urllib.request
from pathlib import Path, PurePosixPath

from gamekit.site.layout import read_text, runtime_file, write_whole

CDN = "https://cdn.jsdelivr.net/npm"
PINS: dict[str, dict[str, str]] = json.loads(read_text(Path(__file__).with_name("pins.json")))
RUNTIME_ID = hashlib.sha256(json.dumps(PINS).encode()).hexdigest()[:12]
_PREFIX = "globalThis.chompRuntime = "
_SUFFIX = ";\n"
_TIMEOUT_SECONDS = 60
_CERTIFICATE_REMEDY = (
    "Python does not trust its certificate. On a Mac, run “Install Certificates.command” in "
    "Python's folder under Applications. Behind a school's filter, set SSL_CERT_FILE to the "
    "filter's certificate file"
)


class InstallError(Exception):
    """The runtime could not be installed. The message says why."""


def loader_pins() -> dict[str, object]:
    """Tell the loader which runtime it needs, and where jsDelivr has each part."""
    files = {
        PurePosixPath(path).name: {"url": f"{CDN}/{package}/{path}", "integrity": integrity}
        for package, hashes in PINS.items()
        for path, integrity in hashes.items()
        if path != "LICENSE"
    }
    return {"id": RUNTIME_ID, "files": files}


def installed_runtime() -> str | None:
    """Return the installed script, unless it is missing, incomplete or for other pins."""
    try:
        script = read_text(runtime_file())
    except (OSError, UnicodeError):
        return None
    is_whole = script.startswith(f'{_PREFIX}{{"id": "{RUNTIME_ID}"') and script.endswith(_SUFFIX)
    return script if is_whole and '"gzippedWasm"' in script else None


def ensure_runtime() -> str:
    """Return the runtime's script, installing it first if need be."""
    if script := installed_runtime():
        return script
    print(f"Installing the browser's Python runtime into {runtime_file()} ...", flush=True)
    packages = [fetch_package(package, hashes) for package, hashes in PINS.items()]
    script = _bundle({name: data for files in packages for name, data in files.items()})
    try:
        write_whole(runtime_file(), script)
    except OSError as error:
        print(f"Cannot keep it there ({error.strerror}), so it will be fetched again next time.")
    return script


def runtime_files(script: str) -> dict[str, bytes]:
    """Take the runtime's script apart again, into its files by name."""
    bundle = json.loads(script.removeprefix(_PREFIX).removesuffix(_SUFFIX))
    files = {name: code.encode() for name, code in bundle["modules"].items()}
    files["LICENSE"] = bundle["licence"].encode()
    files["micropython.wasm"] = gzip.decompress(base64.b64decode(bundle["gzippedWasm"]))
    return files


def without_plug_ins(script: str) -> str:
    """The loader has stand-ins for PyScript's plug-ins, so a page needs only their names."""
    bundle = json.loads(script.removeprefix(_PREFIX).removesuffix(_SUFFIX))
    for name in bundle["modules"]:
        if not name.startswith(("core-", "micropython")):
            bundle["modules"][name] = ""
    return _PREFIX + json.dumps(bundle) + _SUFFIX


def _bundle(files: dict[str, bytes]) -> str:
    bundle = {
        "id": RUNTIME_ID,
        "licence": files.pop("LICENSE").decode(),
        # Base64 hides the WebAssembly's patterns from a server's gzip, so compress it first.
        "gzippedWasm": base64.b64encode(
            gzip.compress(files.pop("micropython.wasm"), mtime=0)
        ).decode(),
        "modules": {name: code.decode() for name, code in files.items()},
    }
    return _PREFIX + json.dumps(bundle) + _SUFFIX


def fetch_package(package: str, hashes: dict[str, str]) -> dict[str, bytes]:
    causes = []
    for source, fetch in (("npm", _from_npm), ("jsDelivr", _from_cdn)):
        try:
            return verified(hashes, fetch(package, list(hashes)))
        except (
            InstallError,
            OSError,
            KeyError,
            EOFError,
            http.client.HTTPException,
            subprocess.TimeoutExpired,
            tarfile.TarError,
        ) as error:
            is_distrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
            causes.append(f"{source}: {_CERTIFICATE_REMEDY if is_distrusted else error}")
    raise InstallError("; ".join(causes))


def verified(hashes: dict[str, str], files: dict[str, bytes]) -> dict[str, bytes]:
    for path, integrity in hashes.items():
        if "sha256-" + base64.b64encode(hashlib.sha256(files[path]).digest()).decode() != integrity:
            raise InstallError(f"{path} does not match its pinned hash")
    return {PurePosixPath(path).name: files[path] for path in hashes}


def _from_npm(package: str, paths: list[str]) -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise InstallError("not on PATH")
    with tempfile.TemporaryDirectory() as folder:
        result = subprocess.run(
            [npm, "pack", "--ignore-scripts", "--fetch-retries=0", "--loglevel=error", package],
            cwd=folder,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
        archives = list(Path(folder).glob("*.tgz"))
        if not archives:
            raise InstallError(result.stderr.strip().partition("\n")[0] or "no package came")
        with tarfile.open(archives[0]) as archive:
            members = {path: archive.extractfile(f"package/{path}") for path in paths}
            return {path: member.read() for path, member in members.items() if member}


def _from_cdn(package: str, paths: list[str]) -> dict[str, bytes]:
    files = {}
    for path in paths:
        with urllib.request.urlopen(f"{CDN}/{package}/{path}", timeout=_TIMEOUT_SECONDS) as reply:
            files[path] = reply.read()
    return files
