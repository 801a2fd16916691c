"""What lets an exported site be installed and played offline: a manifest, icons, a worker."""

import hashlib
import json
import re
import struct
import zlib
from pathlib import Path

from gamekit.site.layout import read_text

WORKER = "service-worker.js"
_MANIFEST = "manifest.webmanifest"
_ICON_SIDES = (180, 192, 512)
_PAPER = "#faf3e8"


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def version_of(texts: dict[str, str]) -> str:
    return fingerprint(json.dumps(texts, sort_keys=True).encode())


def stamped(name: str, text: str, version: str) -> str:
    """Mark a file with its export's version, and let a page ask only for files of that version.

    The mark is code and no comment, since some hosts take the comments out.
    """
    if name.endswith(".css"):
        return f'{text}:root {{ --chomp-version: "{version}"; }}\n'
    if name.endswith(".js"):
        return f'{text}globalThis["chomp-version"] = "{version}";\n'
    if not name.endswith(".html"):
        return text
    top = "../" * name.count("/")
    text = re.sub(r'((?:href|src)="[\w./]+\.(?:css|js))"', rf'\1?{version}"', text)
    tags = (
        f'<link rel="manifest" href="{top}{_MANIFEST}" data-chomp-version="{version}">\n'
        f'  <link rel="apple-touch-icon" href="{top}icon-180.png">\n  '
    )
    return text.replace("<title", tags + "<title", 1)


def app_files() -> dict[str, bytes]:
    icons = {f"icon-{side}.png": side for side in _ICON_SIDES}
    manifest = {
        "name": "Chomp",
        "description": "The chocolate-bar game, with Xiangqi, Battleship and MiniPong",
        "start_url": "./index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for name, side in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    files = {name: _icon(side) for name, side in icons.items()}
    return files | {_MANIFEST: json.dumps(manifest, indent=2).encode()}


def service_worker(files: dict[str, bytes], version: str) -> str:
    """The fingerprints also tell the next export which files without a signature are ours."""
    listed = json.dumps({name: fingerprint(data) for name, data in files.items()}, indent=2)
    code = read_text(Path(__file__).with_name(WORKER))
    return f'const VERSION = "{version}";\nconst FILES = {listed};\n\n{code}'


def _icon(side: int) -> bytes:
    """Draw a bitten 3x3 bar, within the middle that a round mask leaves."""
    palette = bytes.fromhex(_PAPER[1:] + "3b1d0d 6e3c20 9fd63a")
    paper, groove, chocolate, poison = range(4)
    row_lengths = (3, 3, 1)

    def colour(x: int, y: int) -> int:
        row, down = divmod((y / side - 0.215) / 0.19, 1)
        col, right = divmod((x / side - 0.215) / 0.19, 1)
        if not (0 <= row < 3 and 0 <= col < row_lengths[int(row)]):
            return paper
        if min(down, right, 1 - down, 1 - right) < 0.07:
            return groove
        return poison if (row, col) == (0, 0) else chocolate

    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    pixels = b"".join(bytes([0, *(colour(x, y) for x in range(side))]) for y in range(side))
    header = struct.pack(">IIBBBBB", side, side, 8, 3, 0, 0, 0)
    parts = (
        (b"IHDR", header),
        (b"PLTE", palette),
        (b"IDAT", zlib.compress(pixels)),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*part) for part in parts)
