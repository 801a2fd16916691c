"""What few visitors need, as pinned in extra-pins.json: Pyodide, the editor and the QR encoder."""

import json
from pathlib import Path, PurePosixPath
from typing import Any

from gamekit.site import runtime
from gamekit.site.layout import cache_folder, read_text, write_whole

# The editor's chunks stand in the order in which they import each other.
PINS: dict[str, dict[str, Any]] = json.loads(read_text(Path(__file__).with_name("extra-pins.json")))
PYTHON, EDITOR, QR_ENCODER = PINS


def loader_pins() -> dict[str, object]:
    """Tell the loader where a site has each file, and where jsDelivr has it."""

    def files(package: str) -> list[dict[str, object]]:
        return [
            {"path": name, "url": f"{runtime.CDN}/{package}/{path}"} | pin
            for name, (path, pin) in zip(site_names(package), PINS[package].items())
        ]

    return {"python": files(PYTHON), "editor": files(EDITOR), "qr": files(QR_ENCODER)}


def site_names(package: str) -> list[str]:
    """Scripts go by .txt, which every host sends, and none minifies so that the hash is wrong."""
    names = [PurePosixPath(path).name for path in PINS[package]]
    endings = [name if name.endswith((".wasm", ".zip")) else name + ".txt" for name in names]
    return [f"extras/{folder_name(package)}/{name}" for name in endings]


def site_files(package: str) -> dict[str, bytes]:
    """Give a package's files by their paths in the site, and install it first if need be."""
    return dict(zip(site_names(package), installed(package).values()))


def installed(package: str) -> dict[str, bytes]:
    folder = cache_folder() / "chomp" / folder_name(package)
    hashes = {path: pin["integrity"] for path, pin in PINS[package].items()}
    try:
        kept = {path: (folder / PurePosixPath(path).name).read_bytes() for path in hashes}
        return runtime.verified(hashes, kept)
    except (OSError, runtime.InstallError):
        print(f"Installing {package} into {folder} ...", flush=True)
    files = runtime.fetch_package(package, hashes)
    try:
        for name, data in files.items():
            write_whole(folder / name, data)
    except OSError as error:
        print(f"Cannot keep it there ({error.strerror}), so it will be fetched again next time.")
    return files


def folder_name(package: str) -> str:
    return package.lstrip("@").replace("/", "-").replace("@", "-")
