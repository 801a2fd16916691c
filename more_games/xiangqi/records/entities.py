"""HTML's character references, such as &nbsp;, which stay in records that came from web pages.

No library can do this. Records are read in a worker, which has no DOMParser, by MicroPython, which
has no `html`. Nor can the page do it first, since `&#125;` would then close a comment.
"""

from __future__ import annotations

from gamekit.fields import whole_number

_NAMED = {
    "nbsp": " ",
    "ensp": " ",
    "emsp": " ",
    "quot": '"',
    "apos": "'",
    "lt": "<",
    "gt": ">",
    "ldquo": "“",
    "rdquo": "”",
    "lsquo": "‘",
    "rsquo": "’",
    "hellip": "…",
    "mdash": "—",
    "ndash": "–",
    "middot": "·",
}
# These would open or close a comment, or be a blank that is not stripped.
_STAND_INS = {"{": "｛", "}": "｝", "\u00a0": " "}
_LONGEST_NAME = 8


def without_entities(text: str) -> str:
    """`&amp;` goes first, since pages often escape twice. What is no reference stays."""
    if "&" not in text:
        return text
    parts = text.replace("&amp;", "&").split("&")
    return parts[0] + "".join([_resolved(part) for part in parts[1:]])


def _resolved(after_ampersand: str) -> str:
    name, semicolon, rest = after_ampersand.partition(";")
    char = _character(name.lower()) if semicolon and len(name) <= _LONGEST_NAME else ""
    return char + rest if char else "&" + after_ampersand


def _character(name: str) -> str:
    if not name.startswith("#"):
        return _NAMED.get(name, "")
    digits = name[2:]
    is_hex = name[1:2] == "x" and digits and all(char in "0123456789abcdef" for char in digits)
    code = int(digits, 16) if is_hex else whole_number(name[1:])
    if not code or 0xD800 <= code < 0xE000 or code > 0x10FFFF:
        return ""
    char = max(" ", chr(code))
    return _STAND_INS.get(char, char)
